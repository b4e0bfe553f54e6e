"""The window's handle on the process in which the bots and the coach think.

A thread would not do: it would share the interpreter's lock, and slow the window down.
"""

import atexit
import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.formats import AnyGame, AnyMove, kind_of
from hyperburg.core.formats.writing import common_length
from hyperburg.core.messages import Message
from hyperburg.core.workers.bot_server import (
    ChooseMove,
    HistoryUpdate,
    Request,
    ServerInput,
    Task,
    TaskReply,
    serve,
)
from hyperburg.core.workers.worker import Worker, WorkerError, start_failure

GameT = TypeVar("GameT", bound=AnyGame)

# Pickling a message holds the interpreter's lock, so a long history goes in small messages.
_MOVES_PER_MESSAGE = 100
_CLOSED = object()


class BotProcess:
    """Works on one request at a time: a bot's move, or the coach's tasks. Only `close` waits."""

    def __init__(self) -> None:
        self._connection: _Connection | None = None
        self._request: Request | None = None
        """The request in progress, with only the tasks that have had no reply yet."""
        self._history: tuple[AnyMove, ...] = ()
        self._requests_made = 0
        self._restarted = False

    @property
    def thinking(self) -> bool:
        """Whether a move was asked for, and `answer` has not returned it yet."""
        return self._request is not None and isinstance(self._request.tasks[0], ChooseMove)

    @property
    def studying(self) -> bool:
        """Whether the coach's tasks are under way, or `results` has yet to yield some of them."""
        return self._request is not None and not self.thinking

    def ask(self, game: AnyGame, level: str, seed: int | None) -> None:
        """Start looking for the move of a bot of this level and seed. Cancels any other request.

        `answer` returns the move later. Raises IllegalMoveError if the game is over, and ValueError
        for an unknown level.
        """
        kind = kind_of(game)
        kind.bot(level, seed)  # An unknown level is refused here, and not in the other process.
        if game.over:
            raise IllegalMoveError("the game is over")
        self.study(game, [ChooseMove(game.turn, kind.drawn(game), level, seed)])

    def study(self, game: GameT, tasks: Sequence[Task[GameT]]) -> None:
        """Start the other process on tasks about a game's moves. Cancels any other request.

        This does not wait: `results` yields each task's result later. There must be at least one
        task.
        """
        self._requests_made += 1
        self._history = tuple(game.history)
        self._restarted = False
        self._send(Request(self._requests_made, kind_of(game).setup_of(game), tuple(tasks)))

    def answer(self) -> AnyMove:
        """Return the move that was asked for, once, when it has arrived; otherwise None.

        A pass is None too: `thinking` is False once it has arrived. Raises WorkerError if the move
        will never arrive.
        """
        reply = self._next_reply() if self.thinking else None
        move: AnyMove = reply.result if reply else None
        return move

    def results(self) -> Iterator[Any]:
        """Yield the results of the tasks that have been done since the last call.

        Raises WorkerError if the rest will never arrive.
        """
        while self.studying and (reply := self._next_reply()):
            yield reply.result

    def cancel(self) -> None:
        """Stop the request in progress, if there is one. Its results never arrive."""
        if self._connection and self._request:
            self._connection.send(None)
        self._request = None

    def close(self) -> None:
        """End the process. A later request starts a new one."""
        connection = self._connection
        self._connection = None
        self._request = None
        if connection:
            connection.close()

    def _send(self, request: Request) -> None:
        """Make a request the current one, and send it after the game's moves.

        The process is started if it is not running.
        """
        self._request = request
        self._connection = self._connection or _Connection()
        self._connection.send_history(self._history)
        self._connection.send(request)

    def _next_reply(self) -> TaskReply | None:
        """Return the next reply to the request and strike off its task, or None if none has come.

        If the process has died, it is restarted once and given the remaining tasks. Raises
        WorkerError, and drops the request, if it dies again or a task has failed.
        """
        assert self._connection and self._request
        request = self._request
        try:
            reply = self._connection.reply_to(request)
        except (EOFError, OSError):
            failure = self._connection.start_error or WorkerError(self._stopped_message())
            self.close()
            if self._restarted:
                raise failure from None
            self._restarted = True
            self._send(request)
            return None
        if reply and reply.failure:
            message = self._failed_message(reply.failure)
            self._request = None
            logging.getLogger(__name__).error("%s\n%s", message, reply.traceback)
            raise WorkerError(message)
        if reply:
            remaining = request.tasks[1:]
            self._request = request._replace(tasks=remaining) if remaining else None
        return reply

    def _stopped_message(self) -> Message:
        """Return the `Message` that the process died twice while working on the request."""
        if self.thinking:
            return Message("the computer player stopped twice without making a move")
        return Message("the coach stopped twice")

    def _failed_message(self, error: str) -> Message:
        """Return the `Message` that the work on the request raised an error."""
        if self.thinking:
            return Message("the computer player failed: {error}", error=error)
        return Message("the coach failed: {error}", error=error)


class _Connection:
    """One process, with a thread that starts it and writes to it, since either can take a while."""

    def __init__(self) -> None:
        self.start_error: WorkerError | None = None
        self._worker = Worker(serve)
        self._history: tuple[AnyMove, ...] = ()
        self._outbox: SimpleQueue[object] = SimpleQueue()
        self._started = threading.Event()
        self._ready = threading.Event()
        self._writer = threading.Thread(target=self._write, name="bot process", daemon=True)
        self._writer.start()
        atexit.register(self.close)  # A process left half started would print a traceback.

    def send(self, message: ServerInput) -> None:
        """Queue a message for the process, without waiting."""
        self._outbox.put(message)

    def send_history(self, history: tuple[AnyMove, ...]) -> None:
        """Queue messages for the process with the moves that differ from the history sent last."""
        kept = common_length(self._history, history)
        self._history = history
        # At least one message is sent, even with no moves in it, to cut off any undone moves.
        for start in range(kept, len(history) + 1, _MOVES_PER_MESSAGE):
            self.send(HistoryUpdate(start, history[start : start + _MOVES_PER_MESSAGE]))

    def reply_to(self, request: Request) -> TaskReply | None:
        """Return the next reply to a request, if one has come. Older replies are dropped.

        Raises EOFError or OSError if the process has ended.
        """
        if self.start_error:
            raise EOFError
        while self._ready.is_set() and self._worker.pipe.poll():
            reply: TaskReply = self._worker.pipe.recv()
            if reply.number == request.number:
                return reply
        return None

    def close(self) -> None:
        """End the process and the writing thread, and wait until both are gone."""
        atexit.unregister(self.close)
        self._outbox.put(_CLOSED)
        self._started.wait()
        self._worker.kill()
        self._writer.join()
        self._worker.pipe.close()

    def _write(self) -> None:
        """Start the process, then write each queued message to it. The writing thread runs this.

        A failure to start is stored in `start_error`.
        """
        try:
            self._start()
        except Exception as error:  # If this thread just ended, the bot would think for ever.
            self.start_error = error if isinstance(error, WorkerError) else start_failure(error)
            return
        with suppress(OSError):  # `reply_to` notices when the process has died.
            for message in iter(self._outbox.get, _CLOSED):
                self._worker.pipe.send(message)

    def _start(self) -> None:
        """Start the process, and wait until it can be written to."""
        try:
            self._worker.start()
        finally:
            self._started.set()
        self._worker.wait_until_ready()
        self._ready.set()
