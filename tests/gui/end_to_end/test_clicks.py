"""No control takes a click that was meant for the one before it."""

import time

import pytest

from hyperburg.core.engine.game import TileGame
from hyperburg.core.school.game import PaperGame
from hyperburg.gui.widgets import inputs, widgets
from hyperburg.gui.widgets.rect import Rect

PLACE = Rect(100, 100, 200, 40)


@pytest.fixture
def taken(player):
    """Show a button that a slider replaces once it is clicked. Return the list of their inputs."""
    screen = player.start()
    taken = []

    def draw(area):
        if taken:
            inputs.slider("slider", PLACE, 0, range(11), taken.append)
        else:
            widgets.button("button", "Button", PLACE, lambda: taken.append("click"))

    screen.draw = draw
    player.settle()
    return taken


def test_the_second_and_third_of_quick_clicks(player, taken):
    player.click("button", times=3)
    assert taken == ["click"]
    player.click("slider")
    assert taken[-1] == 5


def test_a_slow_frame_does_not_make_two_clicks_of_a_double_one(player, taken):
    player.window.native.push_handlers(on_mouse_release=lambda *_: time.sleep(0.5))
    player.click("button", times=2)
    assert taken == ["click"]


def test_a_control_that_appears_by_itself_just_before_the_click(player, taken, monkeypatch):
    player.point_at("button")
    now = time.perf_counter()
    monkeypatch.setattr("hyperburg.gui.window.window.perf_counter", lambda: now)
    player.screen.advance = lambda _: not taken and not taken.append("a bot moved")
    player.settle()
    player.click("slider")
    assert taken == ["a bot moved"]
    player.click("slider")
    assert taken[-1] == 5


def test_quick_clicks_on_one_control_all_count(player):
    screen = player.start()
    clicks = []
    screen.draw = lambda _: widgets.button("more", "More", PLACE, lambda: clicks.append(1))
    player.settle()
    player.click("more", times=3)
    assert len(clicks) == 3


def test_a_double_click_on_skip_ends_one_move_and_opens_nothing(player):
    screen = player.start(TileGame(2, 20, seed=5))
    player.press("Tab", "Return")
    player.click("end move", times=2)
    assert player.game.turn == 1 and not (screen.hand.down or screen.looking.shows_log)


def test_a_press_on_the_game_is_no_click_once_a_dialog_has_opened_over_it(player):
    screen = player.start(PaperGame(5))
    player.xdotool("mousemove", *player.point_of(screen.view.point_of((1, 1))), "mousedown", 1)
    player.xdotool("key", "Escape", "mouseup", 1)
    assert player.app.dialogs and player.game.turn == 0
