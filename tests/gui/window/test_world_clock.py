"""When the world's time passes."""

import pytest

from hyperburg.gui.window.world_clock import WorldClock

FRAME = 1 / 32


def steps_of(clock, seconds):
    """Run a clock for some real seconds, and return how far its time goes in each frame."""
    steps = []
    for _ in range(round(seconds / FRAME)):
        before = clock.seconds
        has_passed = clock.advance(FRAME, wanted=True)
        steps.append(clock.seconds - before)
        assert has_passed == (steps[-1] > 0)
    return steps


def test_the_world_slows_to_rest_in_half_a_minute_and_input_wakes_it():
    clock = WorldClock()
    assert set(steps_of(clock, 28)) == {FRAME}
    slowing = steps_of(clock, 2)
    assert slowing == sorted(slowing, reverse=True) and 0 < slowing[-1] < FRAME / 10
    assert not any(steps_of(clock, 60))
    clock.notice_input()
    assert steps_of(clock, FRAME) == [FRAME]


def test_the_world_does_not_jump_after_a_slow_frame():
    clock = WorldClock()
    clock.advance(3, wanted=True)
    assert clock.seconds == pytest.approx(0.1)
