"""A shared game: one append-only log of signed moves, from which the tiles are dealt.

Each turn uses the next two links of its writer's hash chain. The first, `show`, decides the tile.
The second, `give`, comes with the move and is stirred into the pool from which later tiles are
drawn. No computer can therefore know a tile that comes after another computer's next turn.
"""

from collections.abc import Iterator
from typing import Any

from hyperburg.core.engine.dealer import SeededDealer, TurnByTurnDealer
from hyperburg.core.errors import IllegalMoveError, RecordError, message_of
from hyperburg.core.formats.kind_lookup import AnyGame, AnyMove, as_tile_game, kind_for
from hyperburg.core.formats.shared_entries import (
    LINK_DIGITS,
    SIGNATURE_DIGITS,
    Json,
    Parent,
    Start,
    Verify,
    check_signature,
    digest,
    hex_digits,
    link_before,
    object_with_keys,
    unsigned_text,
)
from hyperburg.core.formats.values import (
    players_to_json,
    required,
    required_list,
    seat_with_level,
    to_json,
)
from hyperburg.core.formats.writing import FORMAT_NAME, SHARED_VERSION, WINDOW_KEY
from hyperburg.core.messages import Message
from hyperburg.core.seats import Seat

_TURN_KEYS = frozenset({"tile", "at", "beside", "chip", "recall", "pass", "link", "signature"})
_LONGEST_TURN = 400
_SEED_DIGITS = 14
_SPARE_SEED_BITS = 3  # Fourteen digits are 56 bits, and a seed has 53.


class SharedLog:
    """A game's starts and turns, each checked before it was added, and the game that they give.

    There are several starts if the players have gone on from a position with other seats or
    another length. Signatures are checked only where a `verify` function is given, since the
    standard library has no Ed25519.
    """

    def __init__(self, start: Start) -> None:
        if start.offer.parent:
            raise RecordError(Message("the game that this one goes on from is missing"))
        setup = start.offer.setup._replace(players=len(start.places))
        self.kind = kind_for(setup.rules)
        self.game = self.kind.new(setup)
        self.starts: list[Start] = []
        self.turns: list[Json] = []
        self.seeds: list[int] = []
        """The seed from which each turn's tile was drawn."""
        self._dealer = TurnByTurnDealer()
        self._notation = self.kind.notation(setup.rules)
        self._hashes: list[str] = []
        """The log's hash after each number of turns."""
        self._lines: list[bytes] = []
        self._pool = ""
        self._kept_seed: int | None = None
        """The next tile's seed, if that tile was shown before the latest start."""
        if tile_game := as_tile_game(self.game):
            tile_game.dealer = self._dealer
        self._begin(start)

    @property
    def start(self) -> Start:
        """The latest `Start`, which is the host's entry that set the present seats and length."""
        return self.starts[-1]

    @property
    def writer(self) -> int:
        """The number of the computer that may write the next turn, which is 0 for the host."""
        return self.writer_of(len(self.turns))

    def writer_of(self, turn: int) -> int:
        """Return the number of the computer that writes a turn (from 0) under the latest start."""
        return self._computers[turn % len(self._computers)]

    def hash_after(self, turns: int) -> str:
        """Return the hash of the log as it stood after this many turns.

        If a start was added at that point, this is the start's hash.
        """
        return self._hashes[turns]

    def links_used(self, computer: int) -> int:
        """Return the number of the last link of its hash chain that a computer has revealed."""
        return self._tips[computer][0]

    def seed_shown_by(self, show: str) -> int:
        """Return the seed from which the next turn's tile is drawn. The log is not changed.

        Raises RecordError unless `show` is the next link of the next writer's hash chain.
        """
        number, tip = self._tips[self.writer]
        if link_before(self._keys[self.writer], number + 1, show) != tip:
            raise RecordError(Message("the link is not the next of its chain"))
        if self._kept_seed is not None:
            return self._kept_seed
        return int(digest("tile", self._pool, show)[:_SEED_DIGITS], 16) >> _SPARE_SEED_BITS

    def show_of(self, give: str) -> str:
        """Return the next turn's first link (`show`), worked out from its second (`give`)."""
        return link_before(self._keys[self.writer], self.links_used(self.writer) + 2, give)

    def write_turn(self, move: AnyMove, give: str) -> tuple[Json, str]:
        """Return the next turn as unsigned JSON, and the hash to sign. The log is not changed.

        `give` is the link of the writer's hash chain that is revealed with the move.
        """
        turn = self._notation.write(move) | {"link": give}
        self._notation.forget([move])
        return turn, digest("turn", self._hashes[-1], unsigned_text(turn))

    def add(self, entry: object, verify: Verify | None) -> None:
        """Check the next turn, deal its tile, make its move and append it to the log.

        The signature is checked only if `verify` is given. A bad turn raises RecordError, and is
        not added.
        """
        if self.game.over:
            raise RecordError(Message("the game is over"))
        writer = self.writer
        turn, new_hash = self.check_turn(len(self.turns), entry, verify)
        give = turn["link"]
        seed = self.seed_shown_by(self.show_of(give))
        self._dealer.reveal(len(self.turns), seed)
        self._play(turn)
        self._tips[writer] = self.links_used(writer) + 2, give
        self._pool = digest("stir", self._pool, give)
        self._kept_seed = None
        self._hashes.append(new_hash)
        self.seeds.append(seed)
        self.turns.append(turn)

    def check_turn(self, number: int, entry: object, verify: Verify | None) -> tuple[Json, str]:
        """Check a turn's form, and return the turn with the log's hash after it. Nothing is added.

        `number` counts from 0. The signature is checked only if `verify` is given, and the move's
        legality never. Raises RecordError.
        """
        turn = object_with_keys(entry, _TURN_KEYS)
        hex_digits(turn, "link", LINK_DIGITS)
        hex_digits(turn, "signature", SIGNATURE_DIGITS)
        text = unsigned_text(turn) if all(map(_is_flat, turn.values())) else None
        if text is None or len(text) > _LONGEST_TURN:
            raise RecordError(Message("this is not a turn"))
        new_hash = digest("turn", self._hashes[number], text)
        if verify:
            check_signature(verify, self._keys[self.writer_of(number)], new_hash, turn)
        return turn, new_hash

    def check_last_signatures(self, verify: Verify) -> None:
        """Raise RecordError unless the latest start and the last round's turns are rightly signed.

        Each of those signatures covers all that came before it.
        """
        self.start.check_signatures(verify)
        count = len(self.turns)
        for number in range(max(self.first_turn, count - len(self._computers)), count):
            self.check_turn(number, self.turns[number], verify)

    def position(self, show: str | None) -> Parent:
        """Return the log's present end, as the `Parent` of an offer that continues from here.

        `show` is the link that showed the next tile, or None if nobody has seen that tile.
        """
        return Parent(self.start.offer.first_id, len(self.turns), self._hashes[-1], show)

    def continue_with(self, start: Start) -> None:
        """Continue the log under a new start. Raises RecordError unless it fits this position."""
        parent = start.offer.parent
        setup = start.offer.setup
        if (
            not parent
            or parent != self.position(parent.show)
            or self.game.over
            or setup.rules != self.start.offer.setup.rules
            or tuple(place.name for place in start.places) != self.game.names
            or self.kind.longest(setup.size) <= parent.turns
            or not (self.kind.has_length or setup.size == self.start.offer.setup.size)
        ):
            raise RecordError(Message("the new start does not fit the game that it goes on from"))
        if parent.show:
            self._kept_seed = self.seed_shown_by(parent.show)
        if self.kind.has_length:
            self.kind.set_length(self.game, setup.size)
        self._begin(start)

    def seat_players_in(self, game: AnyGame) -> None:
        """Give a game the names, the bots and the colors of the latest start."""
        places = self.start.places
        game.reseat(seat_with_level(each.name, each.bot, self.kind.levels) for each in places)
        if tile_game := as_tile_game(game):
            tile_game.position.colors = tuple(place.color for place in places)

    def ordinary_game(self) -> AnyGame:
        """Return the log's own game, to be played on at one computer with a fresh seed.

        The game is not copied, so the log must not be used afterwards.
        """
        if tile_game := as_tile_game(self.game):
            tile_game.dealer = SeededDealer(tile_game.seed)
        return self.game

    def encode(self, window: bytes | None = None) -> bytes:
        """Return the bytes of the shared game's file. `window` is the result of `encode_window`."""
        self._lines += [b"\n  " + to_json(turn) for turn in self.turns[len(self._lines) :]]
        summary = self._summary()
        players = summary.pop("players")
        head = {"format": FORMAT_NAME, "version": SHARED_VERSION} | summary
        parts = [to_json(head).removesuffix(b"}"), b'"players": ' + to_json(players)]
        parts.append(b'"start": ' + to_json(self.start.json))
        if earlier := [start.json for start in self.starts[:-1]]:
            parts.append(b'"earlier_starts": ' + to_json(earlier))
        if window:
            parts.append(to_json(WINDOW_KEY) + b": " + window)
        parts.append(b'"turns": [%s\n ]}\n' % b",".join(self._lines))
        return b",\n ".join(parts)

    def check_summary(self, fields: Json) -> None:
        """Raise RecordError unless a file's rules, size and players are those of its start."""
        for key, value in self._summary().items():
            if required(fields, key) != value:
                raise RecordError(Message('"{key}" is not what the start says', key=key))

    def _summary(self) -> Json:
        """Return a dict of the rules, the size and the players, as an ordinary file has them."""
        setup = self.start.offer.setup
        players = players_to_json(Seat(place.name, place.bot) for place in self.start.places)
        return {"rules": setup.rules, self.kind.size_key: setup.size, "players": players}

    def _begin(self, start: Start) -> None:
        """Append a start to the log, and seat its players in the game.

        Each computer's hash chain begins anew from the start, and so does the pool, which is the
        running hash from which the tiles' seeds come.
        """
        places = start.places
        self.starts.append(start)
        self.first_turn = len(self.turns)
        """The number of turns that were made before the latest start."""
        self._hashes[self.first_turn :] = [start.hash]
        self._computers = [start.computer_of(player) for player in range(len(places))]
        self._keys = [card.key for card in start.cards]
        self._tips = [(1, start.link), *((0, join.card.anchor) for join in start.joins)]
        self._pool = digest("pool", *sorted(card.anchor for card in start.cards), start.link)
        self.seat_players_in(self.game)

    def _play(self, turn: Json) -> None:
        """Make a turn's move with the tile that was dealt, or raise RecordError."""
        try:
            self.kind.play(self.game, self._notation.read(turn))
        except (RecordError, IllegalMoveError) as error:
            # The notation may have counted the refused tile, so it starts afresh.
            self._notation = self.kind.notation(self.start.offer.setup.rules)
            for earlier in self.turns:
                self._notation.read(earlier)
            raise RecordError(message_of(error)) from None


def starts_in(fields: Json) -> list[Start]:
    """Return the `Start`s in a shared game's file, the earliest first, or raise RecordError."""
    earlier = required_list(fields, "earlier_starts") if "earlier_starts" in fields else []
    return [Start.read(start) for start in (*earlier, required(fields, "start"))]


def replay_log(starts: list[Start], turns: list[Any], verify: Verify | None) -> Iterator[SharedLog]:
    """Build a log from its starts and turns, and yield it at first and after each turn.

    It is complete once the iterator ends. Raises RecordError at the first fault.
    """
    if verify:
        for start in starts:
            start.check_signatures(verify)
    log = SharedLog(starts[0])
    yield log
    for following in (*starts[1:], None):
        parent = following and following.offer.parent
        for turn in turns[len(log.turns) : parent.turns if parent else None]:
            try:
                log.add(turn, verify)
            except RecordError as error:
                number = str(len(log.turns) + 1)
                reason = message_of(error)
                message = Message("turn {number}: {reason}", number=number, reason=reason)
                raise RecordError(message) from None
            yield log
        if following:
            log.continue_with(following)


def build_log(starts: list[Start], turns: list[Any], verify: Verify | None = None) -> SharedLog:
    """Build a whole log from its starts and turns. Raises RecordError at the first fault."""
    *_, log = replay_log(starts, turns, verify)
    return log


def _is_flat(value: object) -> bool:
    """Return whether a turn may hold a value: text, true, or a list of small integers."""
    if type(value) is list:
        return all(type(item) is int and abs(item) < 10**9 for item in value)
    return type(value) is str or value is True
