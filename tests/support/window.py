"""Fixtures for the tests that need a display. `conftest.py` loads them."""

import pytest

from support.display import private_display


@pytest.fixture(scope="session")
def display():
    """One X server for all of a process's tests, since pyglet keeps its first for good."""
    with private_display(3840, 2160) as name, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", name)
        # Hold the renderer to what macOS allows.
        patch.setenv("MESA_GL_VERSION_OVERRIDE", "3.3FC")
        patch.setenv("MESA_GLSL_VERSION_OVERRIDE", "330")
        patch.setenv("LP_NUM_THREADS", "0")  # Each core has a test process already.
        yield name


@pytest.fixture
def time_pictures_by(monkeypatch):
    """Return a function that gives a clock to every renderer that is made afterwards."""
    from hyperburg.graphics.render.refining import ProgressiveRenderer

    make = ProgressiveRenderer.__init__

    def use(clock):
        def make_with_the_clock(renderer, painter, _=None):
            make(renderer, painter, clock)

        monkeypatch.setattr(ProgressiveRenderer, "__init__", make_with_the_clock)

    return use


@pytest.fixture
def player(display, home):
    """A player at a new 1280x800 window, which shows nothing until `player.start`."""
    import pyglet

    from hyperburg.gui.window.launch import make_window

    window = make_window()
    settings = window.app.settings
    settings.animations = False
    settings.sound = False
    settings.bot_pace = 0.0
    settings.tutorial_offered = True
    from support.player import Player

    yield Player(window, display)
    window.close()
    pyglet.clock.tick()  # No main loop has cleared out the ticks that were called off.
