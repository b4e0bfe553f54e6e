"""The thinking process's side: the messages that it gets, and how it works on them."""

import _thread
import signal
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple

from hyperburg.arena.worker import Pipe
from hyperburg.records import AnyGame
from hyperburg.records.game_kind import Setup
from hyperburg.records.kinds import kind_for
from hyperburg.records.writing import common_length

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


class Reply(NamedTuple):
    """The move for the question of that number, or why there is none."""

    number: int
    move: Any
    failure: str | None = None
    details: str = ""


Order = Moves | Question | None
"""What the process is sent. Each ends the thought before it; None does only that."""


class _Dropped(BaseException):
    """Raised inside a bot whose move is no longer wanted."""


def serve(pipe: Pipe) -> None:
    _Mind(pipe).run()


class _Mind:
    """The main thread thinks. A second one listens, and interrupts it."""

    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe
        self._questions: SimpleQueue[tuple[Question, tuple[Any, ...]] | None] = SimpleQueue()
        self._wanted: Question | None = None
        self._working_on: Question | None = None
        self._setup: Setup | None = None
        self._game: AnyGame

    def run(self) -> None:
        signal.signal(signal.SIGINT, self._drop_if_unwanted)
        threading.Thread(target=self._listen, daemon=True).start()
        for question, history in iter(self._questions.get, None):
            try:
                self._catch_up(question, history)
                reply = Reply(question.number, self._think(question))
            except _Dropped:
                continue
            except Exception as error:
                self._setup = None  # The game may be in any state.
                failure = f"{type(error).__name__}: {error}"
                reply = Reply(question.number, None, failure, traceback.format_exc())
            self._pipe.send(reply)

    def _listen(self) -> None:
        history: list[Any] = []
        with suppress(EOFError, OSError):
            while True:
                message = self._pipe.recv()
                self._wanted = message if isinstance(message, Question) else None
                _thread.interrupt_main()
                if isinstance(message, Moves):
                    history[message.start :] = message.moves
                elif message:
                    self._questions.put((message, tuple(history)))
        self._questions.put(None)

    def _catch_up(self, question: Question, history: tuple[Any, ...]) -> None:
        """Undo and replay to the position asked about. It stops only between whole moves."""
        kind, same_setup = kind_for(question.setup.rules), question.setup == self._setup
        kept = common_length(tuple(self._game.history), history) if same_setup else 0
        if not kept or kept < self._game.turn - kept:
            self._setup, self._game, kept = question.setup, kind.new(question.setup, _NO_SEED), 0
        game = self._game
        while game.turn > kept:
            game.undo()
        for move in history[kept:]:
            if question is not self._wanted:
                raise _Dropped
            kind.replay(game, move)
        kind.deal(game, question.drawn)

    def _think(self, question: Question) -> Any:
        self._working_on = question
        try:
            self._drop_if_unwanted()
            bot = kind_for(question.setup.rules).bot(question.level, question.seed)
            return bot.choose(self._game)
        finally:
            self._working_on = None

    def _drop_if_unwanted(self, *_: object) -> None:
        if self._working_on and self._working_on is not self._wanted:
            self._working_on = None
            raise _Dropped
