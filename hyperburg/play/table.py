"""Either game as it is played: its moves, bots, take-backs and saving."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, cast

from hyperburg.core.arena.thinker import Thinker
from hyperburg.core.arena.worker import WorkerError
from hyperburg.core.engine.game import LENGTHS
from hyperburg.core.errors import IllegalMoveError, RecordError
from hyperburg.core.formats import SavedGame, kind_of, move_from_json, move_to_json
from hyperburg.core.seats import Seat, people_in
from hyperburg.play.bookkeeper import Bookkeeper
from hyperburg.play.options import Options, TakeBacks
from hyperburg.play.review import GameT, Review
from hyperburg.storage import provenance
from hyperburg.storage.autosave import Autosave
from hyperburg.storage.ledger import Results
from hyperburg.storage.results import Mark
from hyperburg.text.phrases import sentence, shown_names

HINT_LEVEL = "hard"


class Stamp(NamedTuple):
    """What a table shows at one moment. While it is equal, there is no need to look again."""

    game: object
    turn: int
    revision: int


class Table(Generic[GameT]):
    """A game in progress. Every change to it is made by a method here, and ends in `_changed`."""

    def __init__(
        self, record: SavedGame, thinker: Thinker, saved: bool = True, ledger: Results | None = None
    ) -> None:
        self.game = cast(GameT, record.game)
        self.kind = kind_of(record.game)
        self.names = shown_names(self.game.names)
        self.review: Review[GameT] | None = None
        self.options = Options.from_json(record.window.get("table"), self.game)
        self.screen_state: Callable[[], dict[str, Any]] = dict
        """What the screen wants saved with the game, such as its camera."""
        self.revision = 0
        # Otherwise the bots would finish a game that someone has opened to look at, or to join.
        self.paused = self.only_bots and self.game.turn > 0 and not self.game.over
        self.failure: str | None = None
        """Why the bots have stopped, if they have."""
        self.hint: Any = None
        self.autosave = Autosave(self.game, record.source) if saved else None
        self.bookkeeper = Bookkeeper(record, ledger)
        self.resumed = record.source is not None
        """Whether the game came from a file."""
        self.thinker = thinker
        undone = record.window.get("undone")
        self._undone: list[Any] = undone if isinstance(undone, list) else []
        start = None if self.kind.has_length else record.window.get("played_out_from")
        self._played_out_from = start if type(start) is int and start >= 0 else None
        self._reply: Any = None
        self._waited = 0.0

    @property
    def shown(self) -> GameT:
        """The game to draw: the table's own, or in a review its copy."""
        return self.review.game if self.review else self.game

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.shown, self.shown.turn, self.revision)

    @property
    def bot_to_move(self) -> str | None:
        return None if self.game.over else self.game.seats[self.game.current].bot

    @property
    def person_to_move(self) -> bool:
        return not self.game.over and not self.bot_to_move

    @property
    def only_bots(self) -> bool:
        return not people_in(self.game.seats)

    @property
    def seeking_hint(self) -> bool:
        return self.person_to_move and self.thinker.thinking

    def commit(self, move: Any) -> None:
        """End the move of whoever is to play. In a tile game, None is a pass."""
        self.kind.play(self.game, move)
        self._undone = []
        self._played_out_from = None
        self._changed()

    def play_out(self, moves: Sequence[Any]) -> None:
        """Make the moves that end a school game, as one step for undo and redo."""
        self._undone, self._played_out_from = [], self.game.turn
        for move in moves:
            self.game.play(move)
        self._changed()

    def advance(self, seconds: float, pace: float) -> None:
        """Let time pass: a bot thinks meanwhile, and moves once `pace` seconds have gone by."""
        try:
            if self.review:
                self.review.advance(seconds)
            elif self.seeking_hint:
                self.hint = self.thinker.answer()
            elif (level := self.bot_to_move) and not self.paused:
                self._waited += seconds
                if self._reply is None and not self.thinker.thinking:
                    self.thinker.ask(self.game, level, self.options.bot_seed + self.game.current)
                self._reply = self._reply or self.thinker.answer()
                if self._reply and self._waited >= pace:
                    self.commit(self._reply)
        except WorkerError as error:
            self.failure = sentence(str(error))
            self.paused = bool(self.bot_to_move)

    def pause(self, paused: bool) -> None:
        """Stop or start the bots. Starting also tries again one that has failed."""
        self.paused = paused
        self.failure = None

    def start_review(self) -> None:
        self.review = self.review or Review(self.game)

    def end_review(self) -> None:
        self.review = None

    def ask_for_hint(self) -> None:
        if self.person_to_move and not self.thinker.thinking:
            self.thinker.ask(self.game, HINT_LEVEL, self.options.bot_seed)
            self.mark(Mark.HINT)

    def mark(self, mark: Mark) -> None:
        """Note for the record what has happened in a game that is still going on."""
        if not self.game.over:
            self.bookkeeper.mark(mark)
            self.save(edited=True)

    @property
    def can_undo(self) -> bool:
        if self.options.take_backs is TakeBacks.LAST:
            return not self._undone and self.moves_to_undo() > 0
        return self.options.take_backs is TakeBacks.ANY and self.moves_to_undo() > 0

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.game.over

    def moves_to_undo(self) -> int:
        """How far an undo would go back, were the table to allow it."""
        turn = self.game.turn
        seats = self.game.seats
        least = max(self._moves_played_out(), 1)
        if self.only_bots:
            return min(turn, least)
        backs = range(least, min(turn + 1, least + len(seats)))
        return next((back for back in backs if not seats[(turn - back) % len(seats)].bot), 0)

    def undo(self) -> None:
        """Go back to a person's last move, past any bots' replies."""
        if self.can_undo:
            for _ in range(self.moves_to_undo()):
                move = self.game.history[-1]
                self.game.undo()
                self._undone.append(move_to_json(self.game, move))
            self.paused = self.paused or self.only_bots
            self.bookkeeper.mark(Mark.TAKE_BACK)
            self._changed()

    def redo(self) -> None:
        """Make a move that was taken back again, with the replies that it got."""
        if not self.can_redo:
            return
        try:
            while True:
                self.kind.replay(self.game, move_from_json(self.game, self._undone.pop()))
                replies = self.bot_to_move and not self.only_bots
                if not (self.can_redo and (replies or self._moves_played_out())):
                    break
        except (RecordError, IllegalMoveError):  # The list came from an edited file.
            self._undone = []
        self._changed()

    def seat(self, player: int, seat: Seat) -> None:
        """Rename a seat, hand it to a bot or take it back."""
        seats = list(self.game.seats)
        if self.game.turn and seat.bot != seats[player].bot:
            self.bookkeeper.mark(Mark.SEATS)
        seats[player] = seat
        self.game.reseat(seats)
        self._changed()

    @property
    def length(self) -> int:
        """The most moves that the game can have."""
        return self.kind.most_moves(self.game)

    @property
    def can_set_length(self) -> bool:
        return self.kind.has_length

    def lengths(self) -> range:
        """The lengths that a tile game can be given now. The move in hand stays."""
        return range(max(LENGTHS.start, self.game.turn + (not self.game.over)), LENGTHS.stop)

    def end_of_round(self) -> int:
        """The shortest length at which everyone has had equally many moves."""
        players = len(self.game.names)
        return min(-(-self.lengths().start // players) * players, LENGTHS[-1])

    def set_length(self, moves: int) -> None:
        self.kind.set_length(self.game, moves)
        if self.game.turn:
            self.bookkeeper.mark(Mark.LENGTH)
        self._changed()

    def set_options(self, options: Options) -> None:
        self.options = options
        self._changed()

    def window_state(self) -> dict[str, Any]:
        state = {**self.screen_state(), "table": self.options.to_json(), "undone": self._undone}
        state[provenance.KEY] = self.bookkeeper.provenance.to_json()
        if self._played_out_from is not None:
            state["played_out_from"] = self._played_out_from
        return state

    def save(self, *, edited: bool = False) -> None:
        """Hand the game to the autosave. Looking around does not make it `edited`."""
        if self.autosave:
            self.autosave.update(self.window_state(), edited=edited)

    def close(self) -> None:
        self.thinker.cancel()
        if self.autosave:
            self.save()
            self.autosave.close()
            if not (self.resumed or self.game.turn or self._undone):
                self.autosave.discard()  # Or it would be what Continue offers.

    def _moves_played_out(self) -> int:
        start = self._played_out_from
        return 0 if start is None else max(self.game.turn - start, 0)

    def _changed(self) -> None:
        self.thinker.cancel()
        self._reply = self.hint = self.failure = None
        self.review = None  # Its copy of the game would not show the change.
        self.names = shown_names(self.game.names)
        self._waited = 0.0
        self.revision += 1
        self.bookkeeper.follow(self.autosave.name if self.autosave else "")
        self.save(edited=True)
