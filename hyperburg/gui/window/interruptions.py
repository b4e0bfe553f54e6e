"""What ends the main loop from outside it: a signal, or an error that could not reach it."""

import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from hyperburg.storage.log import log_failure

if TYPE_CHECKING:
    from sys import UnraisableHookArgs

# A logout or `kill`, a closed terminal, and Ctrl+Break. No system has all three.
_SIGNALS = "SIGTERM", "SIGHUP", "SIGBREAK"


@contextmanager
def stopping_on_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Within this block, call `stop` on each signal to quit that `nohup` has not disabled."""
    numbers = [getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)]
    before = {
        number: signal.signal(number, lambda *_: stop())
        for number in numbers
        if signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def raising_lost_errors(stop: Callable[[], None]) -> Iterator[None]:
    """Raise, after this block, the first error that a callback from C could not raise.

    Windows and macOS call our handlers from C, and ctypes only prints what those raise. Such an
    error calls `stop`. An error wholly inside pyglet is only logged, since pyglet expects to go on.
    """
    errors: list[BaseException] = []

    def catch(lost: "UnraisableHookArgs") -> None:
        error = lost.exc_value
        if error is None or "ctypes callback" not in (lost.err_msg or ""):
            before(lost)
        elif _is_ours(error) or not isinstance(error, Exception):
            errors.append(error)
            stop()
        else:
            log_failure("error in pyglet", error)

    before = sys.unraisablehook
    sys.unraisablehook = catch
    try:
        yield
    finally:
        sys.unraisablehook = before
    if errors:
        raise errors[0]


def _is_ours(error: BaseException) -> bool:
    """Return whether an error's traceback passes through the game's own code."""
    frames = traceback.walk_tb(error.__traceback__)
    return any(each.f_globals.get("__name__", "").startswith("hyperburg.") for each, _ in frames)
