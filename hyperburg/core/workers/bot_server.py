"""What runs inside the bots' process, and the messages that the window exchanges with it."""

import _thread
import signal
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple, Protocol, TypeVar

from hyperburg.core.engine.tile import Tile
from hyperburg.core.formats import AnyGame, AnyMove
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.kind_lookup import kind_for, kind_of
from hyperburg.core.formats.writing import common_length
from hyperburg.core.workers.worker import Pipe

GameT_contra = TypeVar("GameT_contra", contravariant=True)

_NO_SEED = 0  # The real seed stays with the window, so that no bot can see the coming tiles.


class Task(Protocol[GameT_contra]):
    """Some work on a game as it stood after `turn` moves, with the tile `drawn` in hand."""

    @property
    def turn(self) -> int:
        """The number of moves that the game must have made before the task is done."""

    @property
    def drawn(self) -> Tile | None:
        """The tile to put in hand first, or None in a game with no tiles."""

    def do(self, game: GameT_contra) -> object:
        """Do the work on the game, and return its result, which is sent back to the window.

        The work may be cut off at any moment, so it must leave the game unchanged.
        """


class ChooseMove(NamedTuple):
    """The task of finding the move that a bot would make."""

    turn: int
    drawn: Tile | None
    level: str
    seed: int | None

    def do(self, game: AnyGame) -> AnyMove:
        """Return the move that a bot of this level and seed would make; None is a pass."""
        return kind_of(game).bot(self.level, self.seed).choose_or_pass(game)


class HistoryUpdate(NamedTuple):
    """A message that replaces the game's moves from turn `start` on."""

    start: int
    moves: tuple[AnyMove, ...]


class Request(NamedTuple):
    """A message that asks for tasks to be done on the moves sent. Each task gets its own reply."""

    number: int
    setup: Setup
    tasks: tuple[Task[Any], ...]


class TaskReply(NamedTuple):
    """The result of one task of the request with this number, or the error that stopped it."""

    number: int
    result: Any
    failure: str | None = None
    traceback: str = ""


ServerInput = HistoryUpdate | Request | None
"""What the process can be sent. Each cancels the request in progress; None does nothing else."""


def serve(pipe: Pipe) -> None:
    """Answer the requests that arrive on the pipe, until it is closed."""
    _BotServer(pipe).run()


def seek_to_task(
    game: AnyGame,
    history: Sequence[AnyMove],
    task: Task[Any],
    between_moves: Callable[[], None] = lambda: None,
) -> None:
    """Undo moves, or replay them from `history`, until the game stands at the task's turn.

    The task's tile is then put in hand. `between_moves` can stop the work by raising.
    """
    kind = kind_of(game)
    while game.turn != task.turn:
        between_moves()
        if game.turn > task.turn:
            game.undo()
        else:
            kind.replay(game, history[game.turn])
    kind.deal(game, task.drawn)


class _Cancelled(BaseException):
    """Raised inside the work on a request that is no longer wanted."""


class _BotServer:
    """The main thread does the tasks. A second thread reads the pipe, and interrupts the first."""

    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe
        self._requests: SimpleQueue[tuple[Request, tuple[AnyMove, ...]] | None] = SimpleQueue()
        self._wanted: Request | None = None
        self._working_on: Request | None = None
        self._setup: Setup | None = None
        self._game: AnyGame

    def run(self) -> None:
        """Start the thread that reads the pipe, and answer requests until it is closed."""
        signal.signal(signal.SIGINT, self._interrupt_if_cancelled)
        threading.Thread(target=self._listen, daemon=True).start()
        for request, history in iter(self._requests.get, None):
            with suppress(_Cancelled):
                for reply in self._replies(request, history):
                    self._pipe.send(reply)

    def _listen(self) -> None:
        """Read the pipe and queue its requests. Every message interrupts the task in progress."""
        history: list[AnyMove] = []
        with suppress(EOFError, OSError):
            while True:
                message = self._pipe.recv()
                self._wanted = message if isinstance(message, Request) else None
                _thread.interrupt_main()
                if isinstance(message, HistoryUpdate):
                    history[message.start :] = message.moves
                elif message:
                    self._requests.put((message, tuple(history)))
        self._requests.put(None)

    def _replies(self, request: Request, history: tuple[AnyMove, ...]) -> Iterator[TaskReply]:
        """Do a request's tasks in order, and yield a reply for each. An error ends the request."""
        try:
            self._rewind_to_common_moves(request.setup, history)
            for task in request.tasks:
                seek_to_task(self._game, history, task, partial(self._raise_if_cancelled, request))
                yield TaskReply(request.number, self._do_task(request, task))
        except Exception as error:
            self._setup = None  # The game may be in any state, so the next request starts anew.
            failure = f"{type(error).__name__}: {error}"
            yield TaskReply(request.number, None, failure, traceback.format_exc())

    def _rewind_to_common_moves(self, setup: Setup, history: tuple[AnyMove, ...]) -> None:
        """Undo the moves that are not in `history`, or start a new game if that is quicker."""
        kept = common_length(tuple(self._game.history), history) if setup == self._setup else 0
        if not kept or kept < self._game.turn - kept:
            self._setup = setup
            self._game = kind_for(setup.rules).new(setup, _NO_SEED)
        while self._game.turn > kept:
            self._game.undo()

    def _do_task(self, request: Request, task: Task[Any]) -> object:
        """Do one task and return its result, or raise `_Cancelled` if it is no longer wanted.

        Only here can an interrupt strike, so it never cuts a move or a reply.
        """
        self._working_on = request
        try:
            self._interrupt_if_cancelled()
            return task.do(self._game)
        finally:
            self._working_on = None

    def _raise_if_cancelled(self, request: Request) -> None:
        """Raise `_Cancelled` if another message has arrived since this request."""
        if request is not self._wanted:
            raise _Cancelled

    def _interrupt_if_cancelled(self, *_: object) -> None:
        """Stop the task in progress if it is no longer wanted. This is the signal's handler."""
        if self._working_on and self._working_on is not self._wanted:
            self._working_on = None
            raise _Cancelled
