"""How large drafts are and when the world may move, with a driver's queue and times simulated."""

from itertools import count
from math import prod
from typing import NamedTuple

import pytest

SIZE = 2880, 1800
FAST_CARD = 0.004
SOFTWARE = 0.9
"""Seconds for a picture of the full size."""


class View(NamedTuple):
    size: tuple[int, int]
    angle: int


class SimulatedDriver:
    """Drags a picture on a driver whose work takes time only when it is waited for."""

    def __init__(self, painter, monkeypatch):
        from hyperburg.graphics.render import refining

        monkeypatch.setattr(refining.gl, "glFinish", self.finish)
        self.seconds_per_picture = FAST_CARD
        self.now = 0.0
        self.queued = 0.0
        self.draft_pixels = []
        self.renderer = refining.ProgressiveRenderer(painter, lambda: self.now)
        self._job = refining.Job
        self._bands = refining.bands_of(SIZE)
        self._painter = painter
        self._numbers = count()

    def finish(self):
        self.now += self.queued
        self.queued = 0.0

    def compile_a_shader(self):
        self._painter.program("shaders/copy.vert", "shaders/copy.frag", f"// {next(self._numbers)}")
        self.now += 0.5

    def drag(self, frames=1, during_draft=None, during_fine=None):
        def draft(scale):
            self.draft_pixels.append(round(prod(SIZE) * scale**2))
            self.queued += 0.002 + self.seconds_per_picture * scale**2
            if during_draft:
                during_draft()

        def drawing():
            bands = len(self._bands) if self.renderer.draws_in_bands else 1
            self.queued += self.seconds_per_picture / bands
            if during_fine:
                during_fine()
            yield

        for _ in range(frames):
            view = View(SIZE, next(self._numbers))
            self.renderer.start(view, self._job(draft, iter(()), drawing))

    def animate(self, frames):
        """Draw up to so many frames of ambient motion, and return how many were allowed."""

        def drawing():
            self.queued += self.seconds_per_picture
            yield

        for drawn in range(frames):
            if not self.renderer.can_animate:
                return drawn
            self.renderer.animate(drawing())
            assert not self.renderer.unfinished
        return frames

    def show(self, seconds_per_picture, **during):
        """Move the camera once at some speed of the driver, and let the picture be finished."""
        self.seconds_per_picture = seconds_per_picture
        self.drag(**during)
        self.rest()

    def rest(self):
        self.now += 1
        while self.renderer.refine():
            pass


@pytest.fixture
def driver(player, monkeypatch):
    from hyperburg.graphics.render.canvas import Canvas

    start = Canvas.start  # Real canvases of the full size would only make the test slow.
    monkeypatch.setattr(Canvas, "start", lambda self, _, ground, box: start(self, (8, 8), ground))
    driver = SimulatedDriver(player.app.painter, monkeypatch)
    yield driver
    driver.renderer.release()


def test_the_first_drag_on_a_fast_card_has_the_full_size_within_a_few_frames(driver):
    driver.drag(during_draft=driver.compile_a_shader, during_fine=driver.compile_a_shader)
    driver.rest()
    driver.drag(5)
    assert driver.draft_pixels[-2:] == [prod(SIZE)] * 2


@pytest.mark.parametrize("delay", ["shader", "queue"])
def test_what_is_not_the_pictures_own_time_does_not_count(driver, delay):
    driver.drag()
    driver.rest()
    if delay == "shader":
        driver.drag(during_fine=driver.compile_a_shader)
    else:
        driver.queued += 0.5
        driver.drag()
    driver.rest()
    driver.drag()
    assert not driver.renderer.unfinished


@pytest.mark.parametrize("seconds", [SOFTWARE, SOFTWARE / 5])
def test_a_software_renderer_keeps_the_smallest_drafts_and_is_seldom_waited_for(driver, seconds):
    driver.seconds_per_picture = seconds
    waits = 0
    for _ in range(36):
        driver.drag()
        waits += driver.queued == 0
    assert set(driver.draft_pixels) == {190_000}
    assert waits == 3


def test_drafts_follow_the_measured_time_and_hold_steady(driver):
    for seconds in 0.05, 0.1:
        driver.seconds_per_picture = seconds
        driver.drag(60)
        (pixels,) = set(driver.draft_pixels[-30:])
        assert 0.011 < 0.002 + seconds * pixels / prod(SIZE) < 0.018


@pytest.mark.parametrize(("seconds", "frames"), [(FAST_CARD, 50), (0.03, 10), (SOFTWARE, 0)])
def test_the_world_moves_only_where_frames_are_quick(driver, seconds, frames):
    driver.show(seconds)
    assert driver.animate(50) == frames


@pytest.mark.parametrize("seconds", [FAST_CARD, SOFTWARE])
def test_a_first_picture_that_could_not_be_timed_is_drawn_once_more(driver, seconds):
    driver.show(seconds, during_fine=driver.compile_a_shader)
    assert driver.renderer.wants_motion and not driver.renderer.can_animate
    driver.show(seconds)
    assert driver.renderer.wants_motion == (seconds == FAST_CARD)


def test_a_hiccup_neither_stops_the_world_nor_brings_a_draft(driver):
    driver.show(FAST_CARD)
    for _ in range(20):
        driver.seconds_per_picture = 0.3
        driver.animate(2)
        driver.seconds_per_picture = FAST_CARD
        assert driver.animate(5) == 5
    driver.seconds_per_picture = 0.3
    driver.animate(1)
    driver.seconds_per_picture = FAST_CARD
    driver.drag()
    assert not driver.renderer.unfinished


def test_a_driver_near_the_limit_does_not_switch_the_world_on_and_off(driver):
    driver.show(0.018)
    driver.animate(50)
    for seconds in (0.014, 0.018, 0.012, 0.015):
        driver.show(seconds)
        assert not driver.animate(50)
    driver.show(FAST_CARD)
    assert driver.animate(50) == 50
