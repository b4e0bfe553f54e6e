import ctypes
import signal

import pytest

from hyperburg.core.printable import printable
from hyperburg.gui.window.interruptions import raising_lost_errors, stopping_on_signals


def call_from_c(function):
    ctypes.CFUNCTYPE(None)(function)()


def test_our_error_in_a_callback_stops_the_loop_and_is_raised():
    stops = []
    with pytest.raises(TypeError), raising_lost_errors(lambda: stops.append(True)):
        call_from_c(lambda: printable(5))
    assert stops == [True]


def test_an_error_that_is_not_ours_is_logged(home):
    with raising_lost_errors(pytest.fail):
        call_from_c(lambda: 1 / 0)
    assert "ZeroDivisionError" in (home / "hyperburg.log").read_text()


def test_a_signal_that_is_ignored_stays_so():
    stops = []
    before = signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        with stopping_on_signals(lambda: stops.append(True)):
            signal.raise_signal(signal.SIGTERM)
    finally:
        signal.signal(signal.SIGTERM, before)
    assert not stops
