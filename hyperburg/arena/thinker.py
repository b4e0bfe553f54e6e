"""A bot's thought, kept away from the window: a thread would share the interpreter's lock."""

import atexit
import logging
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from hyperburg.arena.thoughts import Moves, Order, Question, Reply, serve
from hyperburg.arena.worker import Worker, WorkerError
from hyperburg.errors import IllegalMoveError
from hyperburg.records import AnyGame, kind_of
from hyperburg.records.writing import common_length

# Packing a message holds the interpreter's lock, so a long history goes in small ones.
_MOVES_TO_A_MESSAGE = 100
_CLOSED = object()


class Thinker:
    """Works out one move at a time, for either game. Only `close` ever waits."""

    def __init__(self) -> None:
        self._link: _Link | None = None
        self._question: Question | None = None
        self._history: tuple[Any, ...] = ()
        self._asked = 0
        self._restarted = False

    @property
    def thinking(self) -> bool:
        """Whether an answer is still to be collected."""
        return self._question is not None

    def ask(self, game: AnyGame, level: str, seed: int | None) -> None:
        """Start on the move that a bot of this level and seed would make, in place of any other."""
        kind = kind_of(game)
        kind.bot(level, seed)  # Refuses an unknown level here and now.
        if game.over:
            raise IllegalMoveError("the game is over")
        self._asked += 1
        self._question = Question(self._asked, kind.setup_of(game), kind.drawn(game), level, seed)
        self._history = tuple(game.history)
        self._restarted = False
        self._send_question()

    def answer(self) -> Any:
        """The move, once; None before and after. Raises WorkerError if there will be none."""
        if not (self._link and self._question):
            return None
        try:
            reply = self._link.reply_to(self._question)
        except (EOFError, OSError):
            self._restart(self._link)
            return None
        if reply is None:
            return None
        self._question = None
        if reply.failure:
            logging.getLogger(__name__).error("a bot failed:\n%s", reply.details)
            raise WorkerError(f"the computer player failed: {reply.failure}")
        return reply.move

    def cancel(self) -> None:
        """Stop the thought, if there is one. Its answer never arrives."""
        if self._link and self._question:
            self._link.send(None)
        self._question = None

    def close(self) -> None:
        """End the process. A later `ask` starts a new one."""
        link, self._link, self._question = self._link, None, None
        if link:
            link.close()

    def _send_question(self) -> None:
        self._link = self._link or _Link()
        self._link.send_history(self._history)
        self._link.send(self._question)

    def _restart(self, dead: "_Link") -> None:
        question = self._question
        self.close()
        if self._restarted:
            what = dead.why_not_started or "stopped twice without making a move"
            raise WorkerError(f"the computer player's process {what}")
        self._question, self._restarted = question, True
        self._send_question()


class _Link:
    """One process, with a thread that starts it and writes to it, since either can take a while."""

    def __init__(self) -> None:
        self.why_not_started: str | None = None
        self._worker = Worker(serve)
        self._history: tuple[Any, ...] = ()
        self._outbox: SimpleQueue[object] = SimpleQueue()
        self._started = threading.Event()
        self._ready = threading.Event()
        self._writer = threading.Thread(target=self._write, name="thinker", daemon=True)
        self._writer.start()
        atexit.register(self.close)  # A process left half started would print a traceback.

    def send(self, message: Order) -> None:
        self._outbox.put(message)

    def send_history(self, history: tuple[Any, ...]) -> None:
        """Send what differs from the history sent last."""
        kept = common_length(self._history, history)
        self._history = history
        # At least one message, even with no moves in it: it cuts off those that were undone.
        for start in range(kept, len(history) + 1, _MOVES_TO_A_MESSAGE):
            self.send(Moves(start, history[start : start + _MOVES_TO_A_MESSAGE]))

    def reply_to(self, question: Question) -> Reply | None:
        """Raises EOFError or OSError if the process has ended."""
        if self.why_not_started:
            raise EOFError
        while self._ready.is_set() and self._worker.pipe.poll():
            reply: Reply = self._worker.pipe.recv()
            if reply.number == question.number:
                return reply
        return None

    def close(self) -> None:
        atexit.unregister(self.close)
        self._outbox.put(_CLOSED)
        self._started.wait()
        self._worker.kill()
        self._writer.join()
        self._worker.pipe.close()

    def _write(self) -> None:
        try:
            self._start()
        except Exception as error:  # If this thread just ended, the bot would think for ever.
            known = isinstance(error, WorkerError)
            self.why_not_started = str(error) if known else f"could not start: {error!r}"
            return
        with suppress(OSError):  # The reading side is the one to notice a death.
            for message in iter(self._outbox.get, _CLOSED):
                self._worker.pipe.send(message)

    def _start(self) -> None:
        try:
            self._worker.start()
        finally:
            self._started.set()
        self._worker.wait_until_ready()
        self._ready.set()
