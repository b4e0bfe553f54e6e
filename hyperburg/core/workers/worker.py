"""A second process that never outlives this one, and that ignores Ctrl+C."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeAlias

from hyperburg.core.messages import Message

Pipe: TypeAlias = Any  # One end of a pipe; its class differs between platforms.

# A forked copy of a process with a window or threads is not safe to run.
_SPAWN = multiprocessing.get_context("spawn")


class WorkerError(RuntimeError):
    """A bot's process could not start, died or failed."""


def start_failure(error: Exception) -> WorkerError:
    """Make the error that says that a process could not be started, and why."""
    return WorkerError(Message("the bots' process could not start: {error}", error=str(error)))


class Worker:
    """Runs `serve(pipe)` in a new process.

    Use `pipe` only after `wait_until_ready`. From then on, using it raises an error once the
    process has ended.
    """

    def __init__(self, serve: Callable[[Pipe], None]) -> None:
        self.pipe, self._far_end = _SPAWN.Pipe()
        self._process = _SPAWN.Process(
            target=_worker_main, args=(serve, self._far_end), daemon=True
        )

    def start(self) -> None:
        """Start the process, without waiting for it to be ready. Raises WorkerError."""
        try:
            with _ctrl_c_blocked():
                self._process.start()
        except OSError as error:
            raise start_failure(error) from error
        finally:
            self._far_end.close()

    def wait_until_ready(self) -> None:
        """Wait until the process holds its end of the pipe. Raises WorkerError if it ends first."""
        # Until then Windows keeps the far end open here, so the pipe alone would miss a death.
        wait([self.pipe, self._process.sentinel])
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                self.pipe.recv()
                return
        self._process.join()
        status = str(self._process.exitcode)
        raise WorkerError(
            Message(
                "the bots' process could not start: it ended with status {status}", status=status
            )
        )

    def kill(self) -> None:
        """End the process at once, and wait until it is gone."""
        if self._process.pid is not None:
            self._process.kill()
            self._process.join()


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Hold back Ctrl+C within a `with` block. On Windows, do nothing.

    A process that is started meanwhile inherits the block, and is safe too.
    """
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Left to `start`, this would let interrupts in again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _worker_main(serve: Callable[[Pipe], None], pipe: Pipe) -> None:
    """Report that the new process is ready, and serve until the pipe is closed.

    This runs in the new process, which ignores Ctrl+C and ends when its parent does.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_parent_ends, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        pipe.send("ready")
        serve(pipe)


def _exit_when_parent_ends() -> None:
    """Wait until the parent process ends, and then end this process at once."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
