"""A second process that never outlives this one, and leaves Ctrl+C to it."""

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

Pipe: TypeAlias = Any  # One end of a pipe; its class differs between platforms.

# A forked copy of a process with a window or threads is not safe to run.
_SPAWN = multiprocessing.get_context("spawn")


class WorkerError(RuntimeError):
    """A bot's process could not start, died or failed."""


class Worker:
    """Runs `serve(pipe)` in a new process.

    Use `pipe` only after `wait_until_ready`. From then on it fails once the process has ended.
    """

    def __init__(self, serve: Callable[[Pipe], None]) -> None:
        self.pipe, self._far_end = _SPAWN.Pipe()
        self._process = _SPAWN.Process(target=_run, args=(serve, self._far_end), daemon=True)

    def start(self) -> None:
        try:
            with _interrupts_held():
                self._process.start()
        except OSError as error:
            raise WorkerError(f"could not start: {error}") from error
        finally:
            self._far_end.close()

    def wait_until_ready(self) -> None:
        """Wait until the process holds its end of the pipe. Raises WorkerError if it ends first."""
        # Until then Windows keeps that end open in this process, so the pipe would show no death.
        wait([self.pipe, self._process.sentinel])
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                self.pipe.recv()
                return
        self._process.join()
        raise WorkerError(f"could not start: it ended with status {self._process.exitcode}")

    def kill(self) -> None:
        """End the process at once, and wait until it is gone."""
        if self._process.pid is not None:
            self._process.kill()
            self._process.join()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new process inherits this, so Ctrl+C cannot strike before it is ready to ignore it."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Left to `start`, this would let interrupts in again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _run(serve: Callable[[Pipe], None], pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        pipe.send("ready")
        serve(pipe)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
