"""A shared game at this computer: its log, our keys for it, and its file.

A turn is written to the disk before anyone else may hear of it. Otherwise a crash could lead to two
signed moves for one turn. For the same reason only one window may have the game open.
"""

import os
from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from hyperburg.core.errors import RecordError
from hyperburg.core.formats import AnyMove
from hyperburg.core.formats.atomic import write_atomically
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.reading import window_in
from hyperburg.core.formats.shared_entries import HOST, Json, Offer, Parent, Start
from hyperburg.core.formats.shared_log import SharedLog, build_log, replay_log, starts_in
from hyperburg.core.formats.values import required_list
from hyperburg.core.formats.writing import Snapshot, encode_window, is_shared
from hyperburg.core.messages import Message
from hyperburg.net.keys import Keys, verify
from hyperburg.net.letters import Letter
from hyperburg.net.membership import Membership, find_membership, forget_membership, game_file
from hyperburg.storage import provenance
from hyperburg.storage.folders import GAME_SUFFIX, friends_folder, make_folder, write_failure_cause
from hyperburg.storage.leftovers import remove_temporaries_of
from hyperburg.storage.locks import WriteLock
from hyperburg.storage.results import Mark

ResultT = TypeVar("ResultT")
Steps = Generator[float, None, ResultT]
"""A long job in small steps. It yields the share that is done, and returns its result."""


class SharedGame:
    """One open shared game. Get one from `open_game`, and `close` it."""

    def __init__(
        self, log: SharedLog, membership: Membership, window: Json, lock: WriteLock
    ) -> None:
        self.log = log
        self.membership = membership
        self.keys = Keys(membership.secret)
        self.me = [card.key for card in log.start.cards].index(self.keys.key)
        """This computer's number."""
        self.others = [each for each in range(len(log.start.cards)) if each != self.me]
        self.path = game_file(log.start.offer)
        self.window = window
        self.saved_turns = len(log.turns)
        """The turns that are on the disk. No others are sent or confirmed."""
        self.warning: Message | None = None
        """Why the game is not being saved, for as long as saving fails."""
        self.is_reopened = False
        self._lock = lock
        self._written = b""
        self._shown: tuple[int, str] | None = None
        self._confirm_writers(log.first_turn)

    @property
    def friends(self) -> tuple[str, ...]:
        """For each seat, the id of the friend who sits there; "" for our people and for bots."""
        start = self.log.start
        computers = [place.computer for place in start.places]
        return tuple(start.cards[each].friend if each in self.others else "" for each in computers)

    @property
    def show(self) -> str | None:
        """The link of a hash chain that decides the next tile, as text.

        It is None if a friend has not shown it yet, a move is unsaved, or the game is over.
        """
        log = self.log
        if log.game.over or self.saved_turns < len(log.turns):
            return None
        if log.writer == self.me:
            return self.keys.link(log.links_used(self.me) + 1)
        return self._shown[1] if self._shown and self._shown[0] == len(log.turns) else None

    def computers_behind(self) -> list[int]:
        """Return the numbers of the other computers that are not known to have every turn."""
        confirmed = self.membership.confirmed
        return [each for each in self.others if confirmed.get(each, -1) < len(self.log.turns)]

    @property
    def is_undelivered(self) -> bool:
        """Whether the game is over, and someone may still be waiting for us to send its end.

        In play by messages, only the computer that made the last move sends it. This is False once
        the player has chosen to stop waiting.
        """
        log = self.log
        is_ours_to_send = self.membership.is_live or log.writer_of(len(log.turns) - 1) == self.me
        is_wanted = is_ours_to_send and not self.membership.is_dismissed
        return log.game.over and is_wanted and bool(self.computers_behind())

    def play(self, move: AnyMove) -> None:
        """Sign the next move, which must be ours to make, add it to the log, and save the game."""
        give = self.keys.link(self.log.links_used(self.me) + 2)
        self.log.add(self.keys.signed(*self.log.write_turn(move, give)), None)
        self.save()

    def merge(self, first: int, turns: Sequence[Any]) -> None:
        """Check and save received turns, of which the first has the number `first`, from 0.

        Turns that we have are skipped. A second signed move for one of our log's turns sets
        `membership.fork`, and no turn is added after that. Raises RecordError if earlier turns are
        missing, or at the first invalid turn, keeping those before it.
        """
        log = self.log
        before = len(log.turns)
        if first > before:
            raise RecordError(Message("earlier moves are missing"))
        try:
            for number, turn in enumerate(turns, first):
                if self.membership.fork is not None and number >= self.membership.fork:
                    break
                if number == len(log.turns):
                    log.add(turn, verify)
                elif number >= log.first_turn and turn != log.turns[number]:
                    self._check_for_fork(number, turn)
        finally:
            if len(log.turns) > before:
                self._confirm_writers(before)
                self.save()

    def note_show(self, show: str) -> None:
        """Keep a friend's link that decides the next tile. Raises RecordError if it is wrong."""
        if not self.log.game.over:
            self.log.seed_shown_by(show)
            self._shown = len(self.log.turns), show

    def confirm(self, computer: int, turns: int) -> None:
        """Record that another computer has the start, and at least this many turns.

        The membership is changed in memory, and is not saved.
        """
        confirmed = self.membership.confirmed
        if computer != self.me:
            confirmed[computer] = max(turns, confirmed.get(computer, 0))

    def letter(self) -> Letter:
        """Return a `Letter` with the saved turns that any other computer may lack.

        It has the start only if some computer is not known to have that. After a fork it includes
        the disputed turn.
        """
        log = self.log
        known = [self.membership.confirmed.get(each, -1) for each in self.others]
        least = min(known, default=self.saved_turns)
        first = min(max(least, log.first_turn), self.saved_turns)
        if self.membership.fork is not None:
            first = min(first, self.membership.fork)  # The others must see the proof.
        start = log.start.json if least < 0 else None
        turns = log.turns[first : self.saved_turns]
        return Letter(log.start.offer.id, start=start, first=first, turns=turns)

    @property
    def is_letter_copied(self) -> bool:
        """Whether the player has copied the letter with the latest move."""
        return self.membership.copied_turns == self.saved_turns

    def note_letter_copied(self) -> None:
        """Remember, also after a restart, that the player has copied the present letter."""
        self.membership.copied_turns = self.saved_turns
        self.save_membership()

    def recipients(self) -> list[int]:
        """Return the numbers of the computers to which a letter should go now.

        That is the next mover's computer if it lacks a turn. Once the game is over, it is all who
        lack the end, if that is ours to send.
        """
        if self.log.game.over:
            return self.computers_behind() if self.is_undelivered else []
        return [self.log.writer] if self.log.writer in self.computers_behind() else []

    def position_after(self, turns: int | None) -> Parent:
        """Return the `Parent` by which an offer names the position after this many turns.

        With None it is the latest position. It never lies beyond a fork, and it includes the next
        tile if that was shown.
        """
        log = self.log
        limits = turns, self.membership.fork, len(log.turns)
        count = min(limit for limit in limits if limit is not None)
        if count == len(log.turns):
            return log.position(self.show)
        earlier = build_log(log.starts, log.turns[:count])
        return earlier.position(earlier.show_of(log.turns[count]["link"]))

    def update_provenance(self) -> None:
        """Put in `window` the game's id, its friends, and whether its last move is undelivered."""
        stored = self.window.get(provenance.KEY)
        facts = (stored if isinstance(stored, dict) else {}) | {
            "id": self.log.start.offer.first_id,
            "friends": list(self.friends),
            "undelivered": self.is_undelivered,
        }
        self.window = self.window | {provenance.KEY: facts}

    def save(self) -> bool:
        """Write the game if it has changed. Return False, and set `warning`, if that fails."""
        self.update_provenance()
        content = self.log.encode(encode_window(self.window))
        try:
            if content != self._written:
                make_folder(self.path.parent)
                write_atomically(self.path, content)
        except OSError as error:
            self.warning = Message(
                "The game cannot be saved: {cause}. It waits until it can be, so no move is lost.",
                cause=write_failure_cause(self.path.parent, error),
            )
            return False
        self._written = content
        self.saved_turns = len(self.log.turns)
        self.warning = None
        return True

    def save_membership(self) -> None:
        """Save the membership, ignoring a failure: at worst, some moves are sent again."""
        with suppress(RecordError):
            self.membership.save()

    def close(self) -> None:
        """Save the game and the membership, and let other windows have the file."""
        self.save()
        self.save_membership()
        self._lock.release()

    def _confirm_writers(self, first: int) -> None:
        """Record that the computer that signed each turn from `first` on has the log that far.

        The host is recorded as having the start.
        """
        self.confirm(HOST, self.log.first_turn)
        for number in range(first, len(self.log.turns)):
            self.confirm(self.log.writer_of(number), number + 1)

    def _check_for_fork(self, number: int, entry: object) -> None:
        """Compare a received entry with our turn `number`, and record a fork if they differ.

        A fork sets `membership.fork`, which stops the game, and the other version is saved to a
        file of its own. Raises RecordError if the entry is not a valid, signed turn.
        """
        log = self.log
        turn, turn_hash = log.check_turn(number, entry, verify)
        if turn_hash != log.hash_after(number + 1):
            other = build_log(log.starts, [*log.turns[:number], turn])
            _save_abandoned_version(other.start.offer, other.encode())
            self.membership.fork = number
            self.save_membership()


def stored_fields(offer: Offer) -> Json | None:
    """Return the JSON of our saved file for an offer's game, or None if there is none.

    For a continued game, that may still be the file of the game before.
    """
    path = game_file(offer)
    fields = read_json(path) if path.exists() else None
    return fields if is_shared(fields) else None


def open_game(membership: Membership, start: Start | None = None) -> Steps[SharedGame]:
    """Lock and load our file of a shared game, in steps. Raises RecordError.

    If the game has no file yet, it is created from `start`.
    """
    offer = Offer.read(membership.offer)
    lock = WriteLock(game_file(offer))
    if not lock.acquire():
        raise RecordError(Message("This game is open in another window. Play it there."))
    try:
        remove_temporaries_of(game_file(offer))
        fields = stored_fields(offer)
        if fields and starts_in(fields)[-1].offer.id == offer.id:
            log = yield from _replay(starts_in(fields), required_list(fields, "turns"))
            log.check_last_signatures(verify)
            latest = find_membership(offer.id) or membership
            game = SharedGame(log, latest, window_in(fields), lock)
            game.is_reopened = True
        elif start:
            game = yield from _begin(membership, start, fields, lock)
        else:
            raise RecordError(Message("This game's file is gone. Ask a friend for the saved game."))
    except BaseException:
        lock.release()
        raise
    game.membership.has_started = True
    game.save_membership()
    return game


def run_all(steps: Steps[ResultT]) -> ResultT:
    """Do all the steps of a job at once, and return its result."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: ResultT = end.value
        return result


def _begin(
    membership: Membership, start: Start, earlier: Json | None, lock: WriteLock
) -> Steps[SharedGame]:
    """Check a start, save its game's file, and return the `SharedGame`, in steps.

    `earlier` is the JSON of the game that this one continues, if any. That game's membership is
    deleted, and if moves are taken back a copy of it is saved. Raises RecordError if the start is
    not valid or leaves us out, or if saving fails.
    """
    start.check_signatures(verify)
    is_seated = membership.join is None or membership.join in start.json["joins"]
    if start.offer.json != membership.offer or not is_seated:
        raise RecordError(Message("This game has started without you."))
    parent = start.offer.parent
    if not parent and not earlier:
        game = SharedGame(SharedLog(start), membership, {}, lock)
    elif parent and earlier:
        starts = starts_in(earlier)
        turns = required_list(earlier, "turns")
        log = yield from _replay([*starts, start], turns[: parent.turns])
        window = window_in(earlier)
        if len(turns) > parent.turns:
            _save_abandoned_version(start.offer, build_log(starts, turns).encode())
            marked = provenance.Provenance.of(Snapshot.of(log.game), window)
            marked.marks = tuple({*marked.marks, Mark.TAKE_BACK.value})
            window[provenance.KEY] = marked.to_json()
        game = SharedGame(log, membership, window, lock)
    else:
        raise RecordError(Message("the game that this one goes on from is missing"))
    if not game.save():
        raise RecordError(game.warning)
    for closed in game.log.starts[:-1]:
        forget_membership(closed.offer.id)
    return game


def _replay(starts: list[Start], turns: list[Any]) -> Steps[SharedLog]:
    """Build a log from its starts and turns, one turn at each step. No signature is checked."""
    for log in replay_log(starts, turns, None):
        yield len(log.turns) / (len(turns) or 1)
    return log


def _save_abandoned_version(offer: Offer, content: bytes) -> None:
    """Write a version of a game that will not be played on to a new file in `friends/`."""
    path = friends_folder() / f"{offer.first_id}-{os.urandom(4).hex()}{GAME_SUFFIX}"
    with suppress(OSError):
        write_atomically(path, content)
