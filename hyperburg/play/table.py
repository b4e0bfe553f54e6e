"""A session with everything that follows it: the bots, undo, review, results and saving."""

from collections.abc import Callable
from enum import Enum, auto
from math import ceil
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, cast

from hyperburg.core.engine.game import LENGTHS
from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.colors import colors_to_json
from hyperburg.core.messages import Message
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.play.bookkeeper import Bookkeeper
from hyperburg.play.bot_players import BotPlayers
from hyperburg.play.options import Assistance, Options
from hyperburg.play.review import Review
from hyperburg.play.session import Command, Controller, Deal, GameT, Session, TakeBack
from hyperburg.play.table_state import TableState, ViewState
from hyperburg.play.undo_history import UndoHistory
from hyperburg.storage.autosave import Autosave
from hyperburg.storage.results import Mark
from hyperburg.storage.results_store import Results


class Stamp(NamedTuple):
    """A value that changes whenever the game shown does. A screen compares it to notice news."""

    game: object
    turn: int
    revision: int
    is_dealt: bool


class Presence(Enum):
    """Whether the computer that plays a friend's seat can be reached."""

    HERE = auto()
    AWAY = auto()
    BY_MESSAGES = auto()


class Saver(Protocol):
    """What keeps a table's game in a file. `Autosave` explains each member."""

    @property
    def path(self) -> Path:
        """The file that holds the game."""

    @property
    def name(self) -> str:
        """The name that the game has in the games folder, or will have once it is saved."""

    @property
    def warning(self) -> Message | None:
        """Why the game is not being saved, or None while saving works."""

    @property
    def note(self) -> Message | None:
        """The message that tells the player why the game is now saved in a copy, or None."""

    def update(self, window: dict[str, Any], *, edited: bool = False) -> None:
        """Start saving the game as it now stands, with the window's state."""

    def flush(self) -> bool:
        """Wait until the last update is on the disk. Returns False if it could not be written."""

    def close(self) -> None:
        """Finish saving, and unlock the file for other windows."""

    def discard(self) -> None:
        """Delete the game's file. Call this after `close`."""


class Friends(Saver, Protocol):
    """The other computers of a shared game. It saves the game too, since moves wait for that."""

    allows_help: bool

    def presence(self, player: int) -> Presence | None:
        """Return whether a friend is connected, away or playing by messages; None for our seats."""

    def save_copy(self, path: Path) -> None:
        """Write the signed game to another file, to be sent to a friend. Raises RecordError."""

    def advance(self, seconds: float, pace: float) -> bool:
        """Exchange moves with the other computers, deal tiles, and play the friends' moves.

        Return whether anything else has changed that the screen shows.
        """


class Table(Generic[GameT]):
    """Connects a session to its observers. It makes no move itself.

    A game that is not `saved`, such as a lesson, has no autosave. With no `results`, its end is
    not recorded. A shared game comes with its own `session`, and with `friends`.
    """

    def __init__(
        self,
        saved_game: SavedGame,
        bot_process: BotProcess,
        saved: bool = True,
        results: Results | None = None,
        session: Session[GameT] | None = None,
        friends: Friends | None = None,
    ) -> None:
        self.session = session or Session(cast(GameT, saved_game.game))
        self.game = self.session.game
        self.kind = self.session.kind
        self.bot_process = bot_process
        self.state = TableState.of(saved_game)
        self.bots = BotPlayers(self.session, bot_process, self.options.bot_seed)
        self.history = UndoHistory(self.session, self.state)
        self.friends = friends
        self.autosave: Saver | None = Autosave(self.game, saved_game.source) if saved else friends
        self.bookkeeper = Bookkeeper(saved_game, self.state.provenance, results)
        self.review: Review[GameT] | None = None
        self.resumed = saved_game.source is not None
        """Whether the game came from a file."""
        self.view_state: Callable[[], ViewState] = dict
        """Returns what the screen wants saved with the game, such as its camera."""
        self.revision = 0
        # A game from a file was marked when the Advisor was chosen, or began before that counted.
        self._advised = self._people_with_the_advisor() if self.resumed else set()
        self._mark_the_advisor()
        self.session.observe(self._after_command)

    @property
    def options(self) -> Options:
        """The game's limit of take-backs, each seat's assistance, and the bots' seed."""
        return self.state.options

    @property
    def shown(self) -> GameT:
        """The game to draw: the session's own, or in a review its copy."""
        return self.review.game if self.review else self.game

    @property
    def stamp(self) -> Stamp:
        """A value that changes whenever a screen has something new to show."""
        return Stamp(self.shown, self.shown.turn, self.revision, self.session.is_dealt)

    @property
    def person_to_move(self) -> bool:
        """Whether a person at this computer can move now."""
        return self.session.waiting_for is Controller.PERSON

    @property
    def allows_help(self) -> bool:
        """Whether Hint, the coach and the Advisor may be used now."""
        return not self.friends or self.friends.allows_help or self.game.over

    @property
    def length(self) -> int:
        """The most moves that the game can have."""
        return self.kind.most_moves(self.game)

    def lengths(self) -> range:
        """Return the range of lengths, in moves, to which a running tile game can be changed."""
        return range(max(LENGTHS.start, self.game.turn + (not self.game.over)), LENGTHS.stop)

    def end_of_round(self) -> int:
        """Return the shortest length that the game can get with equally many moves for everyone."""
        players = len(self.game.seats)
        rounds = ceil(self.lengths().start / players)
        return min(rounds * players, LENGTHS[-1])

    def advance(self, seconds: float, pace: float) -> bool:
        """Let the friends, the bots and a replaying review go on. Return whether to draw again.

        `pace` is how many seconds a bot waits before it moves.
        """
        before = self.stamp
        if self.review:
            self.review.advance(seconds)
        has_news = bool(self.friends and self.friends.advance(seconds, pace))
        return self.bots.advance(seconds, pace) or has_news or self.stamp != before

    def start_review(self) -> None:
        """Start showing a copy of the game for stepping through its moves.

        The real game goes on, unless only bots play in it.
        """
        self.review = self.review or Review(self.game)
        if self.bots.play_alone and self.bots.to_move:
            self.bots.pause(True)

    def end_review(self) -> None:
        """Leave the review, so that the live game is shown. Paused bots stay paused."""
        self.review = None

    def ask_for_hint(self) -> None:
        """Start looking for a hint for the person to move, and mark the game as helped.

        Nothing happens if help is not allowed, no person is to move, or the bots' process is busy.
        """
        if self.allows_help and self.bots.ask_for_hint():
            self.mark(Mark.HINT)

    def mark(self, mark: Mark) -> None:
        """Add a mark of help, such as a hint, to the game and save it, unless the game is over."""
        if not self.game.over:
            self.bookkeeper.mark(mark)
            self.save(edited=True)

    def set_options(self, options: Options) -> None:
        """Replace the options and save. Turning the Advisor on marks the game as helped."""
        self.state.options = options
        self._mark_the_advisor()
        self.revision += 1
        self.save(edited=True)

    def window_state(self) -> dict[str, Any]:
        """Return all that is saved beside the moves: camera, options, id, redo list and colors."""
        return self.view_state() | self.state.to_json() | colors_to_json(self.game)

    def save(self, *, edited: bool = False) -> None:
        """Have the game saved in the background, if it is one that is saved.

        `edited` says that more has changed than the camera.
        """
        if self.autosave:
            self.autosave.update(self.window_state(), edited=edited)

    def close(self) -> None:
        """Stop the bots and save. A new game in which nobody has moved is deleted instead."""
        self.bot_process.cancel()
        if self.autosave:
            self.save()
            self.autosave.close()
            if not (self.resumed or self.game.turn or self.state.undone):
                self.autosave.discard()  # Otherwise Continue would offer an empty game.

    def _people_with_the_advisor(self) -> set[int]:
        """Return the people at this computer who have the Advisor turned on."""
        assistance = self.options.assistance
        return {each for each in self.session.people if assistance[each] is Assistance.ADVISOR}

    def _mark_the_advisor(self) -> None:
        """Mark an unfinished game as helped, if a person here has just turned the Advisor on."""
        advised = self._people_with_the_advisor()
        if advised - self._advised and not self.game.over:
            self.bookkeeper.mark(Mark.ADVISOR)
        self._advised = advised

    def _after_command(self, command: Command) -> None:
        """Bring the review, the marks, the result and the saved file up to date with a command.

        A take-back also pauses bots that play alone. A `Deal` changes nothing here.
        """
        if isinstance(command, Deal):
            return
        if isinstance(command, TakeBack) and self.bots.play_alone:
            self.bots.pause(True)
        if self.review:
            self.review.follow(self.game)
        self._mark_the_advisor()
        self.revision += 1
        self.bookkeeper.follow(command, self.autosave.name if self.autosave else "")
        self.save(edited=True)
