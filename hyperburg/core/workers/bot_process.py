"""A bot's thought, kept away from the window: a thread would share the interpreter's lock."""

import atexit
import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.formats import AnyGame, kind_of
from hyperburg.core.formats.writing import common_length
from hyperburg.core.workers.bot_server import (
    Moves,
    Order,
    Question,
    Reply,
    Request,
    Study,
    Task,
    serve,
)
from hyperburg.core.workers.worker import Worker, WorkerError

# Packing a message holds the interpreter's lock, so a long history goes in small ones.
_MOVES_TO_A_MESSAGE = 100
_CLOSED = object()
_FAILURES = {
    Question: ("the computer player", "stopped twice without making a move"),
    Study: ("the coach", "stopped twice"),
}


class BotProcess:
    """Works on one request at a time, for either game: a move, or a study. Only `close` waits."""

    def __init__(self) -> None:
        self._link: _Link | None = None
        self._request: Request | None = None
        self._history: tuple[Any, ...] = ()
        self._asked = self._replies_due = 0
        self._restarted = False

    @property
    def thinking(self) -> bool:
        """Whether a move is still to be collected."""
        return isinstance(self._request, Question)

    @property
    def studying(self) -> bool:
        """Whether the results of some errands are."""
        return isinstance(self._request, Study)

    def ask(self, game: AnyGame, level: str, seed: int | None) -> None:
        """Start on the move that a bot of this level and seed would make, in place of any other."""
        kind = kind_of(game)
        kind.bot(level, seed)  # Refuses an unknown level here and now.
        if game.over:
            raise IllegalMoveError("the game is over")
        self._begin(Question(self._asked, kind.setup_of(game), kind.drawn(game), level, seed), game)

    def study(self, game: AnyGame, tasks: Sequence[Task]) -> None:
        """Start on one or more errands about a game's moves, in place of any other request."""
        self._begin(Study(self._asked, kind_of(game).setup_of(game), tuple(tasks)), game)

    def answer(self) -> Any:
        """The move, once; None before and after. Raises WorkerError if there will be none."""
        reply = self._next_reply() if self.thinking else None
        return reply.result if reply else None

    def results(self) -> Iterator[Any]:
        """Those of the errands that are done by now. Raises WorkerError if no more will come."""
        while self.studying and (reply := self._next_reply()):
            yield reply.result

    def cancel(self) -> None:
        """Stop the thought, if there is one. Its answer never arrives."""
        if self._link and self._request:
            self._link.send(None)
        self._request = None

    def close(self) -> None:
        """End the process. A later request starts a new one."""
        link = self._link
        self._link = None
        self._request = None
        if link:
            link.close()

    def _begin(self, request: Request, game: AnyGame) -> None:
        self._asked += 1
        self._history = tuple(game.history)
        self._restarted = False
        self._send(request)

    def _send(self, request: Request) -> None:
        self._request = request
        self._replies_due = len(request.tasks) if isinstance(request, Study) else 1
        self._link = self._link or _Link()
        self._link.send_history(self._history)
        self._link.send(request)

    def _next_reply(self) -> Reply | None:
        assert self._link and self._request
        who, what = _FAILURES[type(self._request)]
        try:
            reply = self._link.reply_to(self._request)
        except (EOFError, OSError):
            request = self._request
            why = self._link.why_not_started
            self.close()
            if self._restarted:
                raise WorkerError(f"{who}'s process {why or what}") from None
            if isinstance(request, Study):
                request = request._replace(tasks=request.tasks[-self._replies_due :])
            self._restarted = True
            self._send(request)
            return None
        if reply:
            self._replies_due -= 1
            if reply.failure or not self._replies_due:
                self._request = None
        if reply and reply.failure:
            logging.getLogger(__name__).error("%s failed:\n%s", who, reply.details)
            raise WorkerError(f"{who} failed: {reply.failure}")
        return reply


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

    def reply_to(self, request: Request) -> Reply | None:
        """The next reply, if one has come. Raises EOFError or OSError if the process has ended."""
        if self.why_not_started:
            raise EOFError
        while self._ready.is_set() and self._worker.pipe.poll():
            reply: Reply = self._worker.pipe.recv()
            if reply.number == request.number:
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
