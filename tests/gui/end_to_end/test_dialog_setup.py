from itertools import combinations

from support.games import knotted_game

from hyperburg.core.seats import Seat
from hyperburg.gui.screens.menus.settings_dialog import SettingsDialog
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.storage.settings import load_settings

NAMES = ["W" * 40, "%s ## ../", "Александра Константиновна Преображенская", "two\nlines", "x " * 20]


def tab_to(player, control):
    order = list(player.controls)
    steps = (order.index(control) - order.index(keyboard.control)) % len(order)
    player.press(*["Tab"] * steps)
    assert keyboard.control == control


def test_a_game_is_set_up_with_the_mouse_and_remembered(player):
    player.start()
    player.click("new game")
    player.click("seat 1")
    player.type("%s ## ? " + "x" * 40)
    for control in ("done", "seat 2", "level: hard", "add a player", "done", "length 3"):
        player.click(control)
    for control in ("more options", "assistance 3: full", "done", "start"):
        player.click(control)
    name = "%s ## ? " + "x" * 32
    assert [seat.bot for seat in player.game.seats] == [None, "hard", None]
    assert player.game.names[0] == name and len(set(player.game.names)) == 3
    options = player.screen.table.options
    assert (player.game.moves, options.take_backs, options.assistance[2]) == (120, "last", "full")
    kept = load_settings()[0]
    assert kept.lengths == {"classic": 120}
    assert (kept.players, kept.names[0], kept.bots[1]) == (3, name, "hard")


def test_a_game_is_set_up_with_the_keys_alone(player):
    player.start()
    player.press("Return")
    page = player.app.top
    tab_to(player, "family: hyperbolic")
    player.press("Return", "Right", "Return")
    tab_to(player, "seat 1")
    player.press("Return")
    player.type("Ann\r")
    assert keyboard.control == "seat 1"
    tab_to(player, "more options")
    player.press("Return")
    tab_to(player, "length")
    player.press("Right", "Right", "Left")
    assert (keyboard.control, page.moves) == ("length", 78)
    player.press("shift+Tab")
    player.type("10001\t")
    assert page.moves == 78
    player.press("shift+Tab")
    player.type("1,001\t\t ")
    tab_to(player, "take-backs: none")
    player.type(" ")
    player.press("Escape")
    player.press("Down", "Return")
    player.press("Left", "Return")
    game = player.game
    assert (game.rules, game.names[0], game.moves) == ("hyperbolic-6", "Ann", 1001)
    assert player.screen.table.options.take_backs == "none"


def test_school_games_take_any_size_and_bot_and_vary(player):
    seeds = set()
    for choices in (("size: 19", "seat 2", "level: mirror"), ()):
        player.start()
        for control in ("school game", *choices, "start"):
            player.click(control)
        assert (player.game.size, player.game.seats[1].bot) == (19, "mirror")
        seeds.add(player.screen.table.options.bot_seed)
    assert len(seeds) == 2 and max(seeds) < 2**31


def test_a_dialog_is_painted_at_its_fitted_height_from_its_first_frame(player, monkeypatch):
    monkeypatch.setattr(SettingsDialog, "size", (700, 200))
    painted = []
    monkeypatch.setattr(SettingsDialog, "paint", lambda _: painted.append(dict(frame.controls)))
    player.start()
    player.app.open(SettingsDialog(player.app))
    player.picture()
    player.settle()
    assert player.app.top.size[1] > 200
    assert painted[0]["close"] == painted[-1]["close"] == player.controls["close"]


def test_settings_apply_at_once_and_a_drag_saves_once(player, monkeypatch):
    player.start()
    player.click("settings")
    player.click("animations")
    assert load_settings()[0].animations
    saves = []
    sounds = []
    save = player.app.save_settings
    monkeypatch.setattr(player.app, "save_settings", lambda: saves.append(save()))
    monkeypatch.setattr(player.app.sounds, "play", sounds.append)
    player.settle()
    player.drag("volume", (400, 0))
    assert (len(saves), len(sounds), load_settings()[0].volume) == (1, 1, 1.0)
    player.press("Left", "Down", "Right")
    assert (load_settings()[0].volume, load_settings()[0].bot_pace) == (0.95, 0.1)
    player.click("scale: 1.25")
    assert frame.scale == load_settings()[0].ui_scale == 1.25
    player.press("Escape")
    assert keyboard.control == "settings"


def test_no_control_overlaps_another_or_leaves_the_window(player):
    def check():
        controls = player.controls
        for name, rect in controls.items():
            assert frame.area.contains(rect.start) and frame.area.contains(rect.end), name
            assert min(rect.width, rect.height) >= 20, name
        for (first, here), (second, there) in combinations(controls.items(), 2):
            assert not here.overlaps(there), (first, second)

    def visit(*routes):
        for route in routes:
            controls = route.split(" > ")
            depth = len(player.app.dialogs)
            for control in controls:
                player.click(control)
                check()
            player.press(*["Escape"] * (len(player.app.dialogs) - depth))

    game = knotted_game(1, players=5)
    settings = player.app.settings
    game.reseat(map(Seat, NAMES))
    player.start(game)
    settings.players = 5
    settings.names = NAMES.copy()
    settings.bots = [""] * 5
    settings.tutorial_offered = False
    player.resize(1024, 640, scale=2)
    player.press("Escape")
    check()
    visit("options > seat 5", "new game > more options", "settings", "save a copy")
    player.click("main menu")
    assert "continue" in player.controls
    check()
    visit("school game > seat 2", "opponents > world", "deal of the day")
    visit("games > tab: records > open a file", "new game > family: cube-3 > close > start")
