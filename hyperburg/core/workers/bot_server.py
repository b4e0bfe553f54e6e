"""The thinking process's side: the messages that it gets, and how it works on them."""

import _thread
import signal
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple, Protocol

from hyperburg.core.formats import AnyGame
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.kinds import kind_for, kind_of
from hyperburg.core.formats.writing import common_length
from hyperburg.core.workers.worker import Pipe

_NO_SEED = 0  # The real one stays with the window. No bot looks at what this one would draw.


class Moves(NamedTuple):
    """From turn `start` on, the history is now `moves`."""

    start: int
    moves: tuple[Any, ...]


class Question(NamedTuple):
    """A request for the move that a bot would make after the moves sent."""

    number: int
    setup: Setup
    drawn: Any
    level: str
    seed: int | None


class Task(Protocol):
    """Some work on a game as it stood after `turn` moves, with `drawn` in hand."""

    @property
    def turn(self) -> int: ...

    @property
    def drawn(self) -> Any: ...

    def do(self, game: Any) -> Any:
        """Its result. It may be interrupted at any moment, so it must not change the game."""


class Study(NamedTuple):
    """A request for some errands on the moves sent. Each gets a reply of its own."""

    number: int
    setup: Setup
    tasks: tuple[Task, ...]


class Reply(NamedTuple):
    """A move or an errand's result, for the request of that number; or why there is none."""

    number: int
    result: Any
    failure: str | None = None
    details: str = ""


Request = Question | Study
Order = Moves | Request | None
"""What the process is sent. Each ends the thought before it; None does only that."""


class _Dropped(BaseException):
    """Raised inside a thought that is no longer wanted."""


def serve(pipe: Pipe) -> None:
    _Mind(pipe).run()


def bring_to(
    game: AnyGame, history: Sequence[Any], task: Task, check: Callable[[], None] = lambda: None
) -> None:
    """Undo or replay a game whose moves begin `history`. `check` may raise between two moves."""
    kind = kind_of(game)
    while game.turn != task.turn:
        check()
        if game.turn > task.turn:
            game.undo()
        else:
            kind.replay(game, history[game.turn])
    kind.deal(game, task.drawn)


class _Choosing(NamedTuple):
    """A question, as an errand."""

    turn: int
    drawn: Any
    level: str
    seed: int | None

    def do(self, game: Any) -> Any:
        return kind_of(game).bot(self.level, self.seed).choose(game)


class _Mind:
    """The thinking process. Its main thread thinks; a second one listens, and interrupts it."""

    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe
        self._requests: SimpleQueue[tuple[Request, tuple[Any, ...]] | None] = SimpleQueue()
        self._wanted: Request | None = None
        self._working_on: Request | None = None
        self._setup: Setup | None = None
        self._game: AnyGame

    def run(self) -> None:
        signal.signal(signal.SIGINT, self._drop_if_unwanted)
        threading.Thread(target=self._listen, daemon=True).start()
        for request, history in iter(self._requests.get, None):
            with suppress(_Dropped):
                for reply in self._replies(request, history):
                    self._pipe.send(reply)

    def _listen(self) -> None:
        history: list[Any] = []
        with suppress(EOFError, OSError):
            while True:
                message = self._pipe.recv()
                self._wanted = None if isinstance(message, Moves) else message
                _thread.interrupt_main()
                if isinstance(message, Moves):
                    history[message.start :] = message.moves
                elif message:
                    self._requests.put((message, tuple(history)))
        self._requests.put(None)

    def _replies(self, request: Request, history: tuple[Any, ...]) -> Iterator[Reply]:
        tasks: Sequence[Task]
        if isinstance(request, Study):
            tasks = request.tasks
        else:
            tasks = [_Choosing(len(history), request.drawn, request.level, request.seed)]
        check = partial(self._check_wanted, request)
        try:
            self._keep_what_agrees(request.setup, history)
            for task in tasks:
                bring_to(self._game, history, task, check)
                yield Reply(request.number, self._think(request, task))
        except Exception as error:
            self._setup = None  # The game may be in any state.
            failure = f"{type(error).__name__}: {error}"
            yield Reply(request.number, None, failure, traceback.format_exc())

    def _keep_what_agrees(self, setup: Setup, history: tuple[Any, ...]) -> None:
        """Go back to where the game and this history part, or start afresh if that is quicker."""
        kept = common_length(tuple(self._game.history), history) if setup == self._setup else 0
        if not kept or kept < self._game.turn - kept:
            self._setup = setup
            self._game = kind_for(setup.rules).new(setup, _NO_SEED)
        while self._game.turn > kept:
            self._game.undo()

    def _think(self, request: Request, task: Task) -> Any:
        """The only place where an interruption strikes, so none cuts a move or a reply in two."""
        self._working_on = request
        try:
            self._drop_if_unwanted()
            return task.do(self._game)
        finally:
            self._working_on = None

    def _check_wanted(self, request: Request) -> None:
        if request is not self._wanted:
            raise _Dropped

    def _drop_if_unwanted(self, *_: object) -> None:
        if self._working_on and self._working_on is not self._wanted:
            self._working_on = None
            raise _Dropped
