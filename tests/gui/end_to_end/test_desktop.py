"""The window among others: where it opens, and the ways in which the system ends it."""

import gc
import json
import os
import signal
import time
import weakref
from contextlib import closing
from types import SimpleNamespace

import pytest
from support.desktop import Desktop, desktop
from support.display import private_display
from support.games import knotted_game
from support.processes import until

from hyperburg.core.engine.collector import long_lived_objects_frozen
from hyperburg.storage.folders import games_folder

pytestmark = pytest.mark.linux
MENU = "-m", "hyperburg"
GAME = "-m", "hyperburg", "school"


def close(desk, game):
    desk.run("wmctrl", "-i", "-c", desk.window())
    assert game.communicate(timeout=90)[1] == "" and game.returncode == 0


def test_its_place_and_being_maximized_are_kept_through_full_screen_and_a_restart():
    def toggle_maximized():
        desk.run("wmctrl", "-i", "-r", desk.window(), "-b", "toggle,maximized_vert,maximized_horz")

    def full_screen_and_back(box):
        for wanted in (0, 0, 1600, 1000), box:
            desk.run("xdotool", "windowactivate", "--sync", desk.window(), "key", "F11")
            until(lambda: desk.box() == wanted)  # noqa: B023

    with desktop(1600, 1000) as desk:
        with desk.python(*MENU) as game:
            desk.run("wmctrl", "-i", "-r", desk.window(), "-e", "10,300,200,1100,700")
            until(lambda: desk.box() == (300, 200, 1100, 700))
            full_screen_and_back((300, 200, 1100, 700))
            time.sleep(0.5)
            toggle_maximized()
            until(lambda: desk.box()[2] == 1600)
            full_screen_and_back(desk.box())
            close(desk, game)
        with desk.python(*MENU) as game:
            assert desk.is_maximized()
            toggle_maximized()
            until(lambda: desk.box() == (300, 200, 1100, 700))
            close(desk, game)
        with desk.python(*MENU):
            assert desk.box() == (300, 200, 1100, 700) and not desk.is_maximized()


def test_the_first_window_follows_the_displays_scale():
    with desktop(3840, 2160) as desk:
        desk.set_on_root("RESOURCE_MANAGER", "8s", "Xft.dpi:\t192.0\n")
        with desk.python(*MENU):
            assert desk.box()[2:] == (2560, 1600)


def test_a_window_from_a_monitor_that_has_gone_opens_clear_of_the_taskbar(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"window_place": [2000, 100]}))
    with desktop(1366, 768) as desk:
        desk.set_on_root("_NET_WORKAREA", "32c", "0,0,1366,720")
        with desk.python(*MENU):
            left, top, width, height = desk.box()
    assert (left, width) == (43, 1280) and top >= 20 and 690 < top + height <= 720


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_the_game_closes_properly_on_a_signal(display, home, name):
    desk = Desktop(display)
    with desk.python(*GAME) as game:
        desk.window()
        until(lambda: list(games_folder().glob("*.hyperburg")))
        game.send_signal(getattr(signal, name))
        assert game.communicate(timeout=90)[1] == "" and game.returncode == 0
    assert not list(games_folder().glob("*.hyperburg"))  # No move was made.
    assert json.loads((home / "settings.json").read_text())["window_place"] == [0, 0]


def test_the_game_closes_properly_when_the_x_server_ends():
    server = private_display()
    desk = Desktop(server.__enter__())
    with desk.python(*GAME) as game:
        try:
            desk.window()
            until(lambda: list(games_folder().glob("*.hyperburg")))
        finally:
            server.__exit__(None, None, None)
        assert "Traceback" not in game.communicate(timeout=90)[1]
    assert not list(games_folder().glob("*.hyperburg"))


def test_an_error_in_a_handler_that_c_calls_is_reported(display, home):
    program = """
import ctypes, pyglet
from hyperburg.gui.window.window import Window
from hyperburg.cli import main
def from_c(seconds):
    (native,) = pyglet.app.windows
    ctypes.CFUNCTYPE(None)(lambda: native.dispatch_event("on_text", "?"))()
pyglet.clock.schedule_once(from_c, 0)
Window.wake = lambda self, wake=Window.wake: 1 / 0 if self.app.dialogs else wake(self)
raise SystemExit(main([]))
"""
    (home / "games").mkdir(parents=True)
    (home / "settings.json").write_text('{"tutorial_offered": true}')
    with Desktop(display).python("-c", program) as game:
        message = game.communicate(timeout=90)[1]
    assert game.returncode == 1 and "ZeroDivisionError" in message and message.count("\n") == 1
    assert "on_text" in (home / "hyperburg.log").read_text()


def test_a_bug_in_opening_the_window_is_not_blamed_on_the_driver(display, monkeypatch):
    from hyperburg.gui.window.launch import make_window
    from hyperburg.gui.window.native.x11 import X11Window

    monkeypatch.setattr(X11Window, "__init__", lambda *_, **__: os.no_such_thing)
    with pytest.raises(AttributeError):
        make_window()


def test_the_timer_that_runs_during_a_drag_on_windows_shows_no_undrawn_buffer(player, monkeypatch):
    import pyglet

    player.start()
    native = player.window.native
    flips = []
    native.flip = lambda: flips.append(True)
    timers = []
    system_loop = pyglet.app.platform_event_loop
    monkeypatch.setattr(system_loop, "set_timer", lambda timer, _: timers.append(timer))
    pyglet.app.event_loop.enter_blocking()
    timers.pop()()
    assert not flips
    player.window.wake()
    time.sleep(0.02)
    timers.pop()()
    assert len(flips) == 1


@pytest.mark.parametrize(
    ("rates", "wanted"), [([60, 144], 144), ([119.88], 119.88), ([0], 60), ([None], 60), ([30], 60)]
)
def test_frames_follow_the_fastest_monitor(display, home, monkeypatch, rates, wanted):
    import pyglet

    from hyperburg.gui.window import launch, window
    from hyperburg.gui.window.application import App

    native = launch.hidden_window()
    monitors = native.monitors()
    modes = [None if rate is None else SimpleNamespace(rate=rate) for rate in rates]
    screens = [SimpleNamespace(get_mode=lambda mode=mode: mode) for mode in modes]
    delays = []
    monkeypatch.setattr(native, "monitors", lambda: monitors)
    monkeypatch.setattr(native.display, "get_screens", lambda: screens)
    monkeypatch.setattr(window, "perf_counter", lambda: 0.0)
    monkeypatch.setattr(pyglet.clock, "schedule_once", lambda _, delay: delays.append(delay))
    opened = window.Window(native, App())
    try:
        assert delays[-1] == pytest.approx(1 / wanted)
        opened.app.show_menu()
        assert opened.tick()
        assert delays[-1] == pytest.approx(1 / wanted)
    finally:
        opened.close()


def test_a_frozen_game_is_freed_once_the_next_screen_is_at_rest(player):
    with long_lived_objects_frozen():
        player.start(knotted_game(3))
        game = weakref.ref(player.app.screen.table.game)
        for _ in range(10):
            gc.collect()
        player.app.show_menu()
        player.window.wake()
        until(lambda: not player.window.tick() and game() is None)


def test_the_system_may_be_refused_only_while_moves_would_be_lost(player, home):
    home.mkdir(exist_ok=True)
    games_folder().write_text("in the way")
    player.start(knotted_game(3))
    assert not player.window.end_now(may_refuse=True)
    assert len(player.app.dialogs) == 1
    games_folder().unlink()
    assert player.window.end_now(may_refuse=True)
    assert len(list(games_folder().glob("*.hyperburg"))) == 1


@pytest.mark.parametrize(("offered", "is_taken"), [("text/uri-list", True), ("UTF8_STRING", False)])
def test_a_drag_from_a_program_that_offers_few_types(player, offered, is_taken):
    from support.drag_source import DragSource

    player.start()
    with closing(DragSource()) as source:
        source.drop_on(player.window_id(), offered)
        player.settle()
        player.window.native.get_location()  # A round trip, so that any request has been passed on.
        assert source.is_asked_for(offered) == is_taken
