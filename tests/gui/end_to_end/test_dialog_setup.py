import re
from itertools import combinations

from support.games import knotted_game

from hyperburg.core.seats import Seat
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.storage.settings import load_settings

NAMES = ["W" * 40, "%s ## ../", "Александра Константиновна Преображенская", "two\nlines", "x " * 20]


def numbers_in(text):
    return re.findall(r"\d+(?:,\d+)*", text)


def test_a_game_is_set_up_with_the_mouse_and_remembered(player):
    player.start()
    player.click("new game")
    dialog = player.app.dialogs[-1]
    assert dialog.take_backs == "any"
    player.click("add a player")
    assert dialog.take_backs == "last"
    player.click("name 1")
    player.type("%s ## ? " + "x" * 40)
    for control in ("seat 2: hard", "assistance 3: full", "length: 200"):
        player.click(control)
    assert numbers_in(dialog.summary) == ["201", "67", "70"]  # Moves, turns each, and minutes.
    player.click("start")
    name = "%s ## ? " + "x" * 32
    assert player.game.seats == (Seat(name), Seat("Yellow", "hard"), Seat("Green"))
    options = player.screen.table.options
    assert (player.game.moves, options.take_backs, options.assistance[2]) == (201, "last", "full")
    kept = load_settings()[0]
    assert kept.lengths == {"classic": 200}
    assert (kept.players, kept.names[0], kept.bots[1]) == (3, name, "hard")


def test_a_game_is_set_up_with_the_keys_alone(player):
    player.start()
    player.press("Return")
    dialog = player.app.dialogs[-1]

    def tab_to(control):
        order = list(player.controls)
        steps = (order.index(control) - order.index(keyboard.control)) % len(order)
        player.press(*["Tab"] * steps)
        assert keyboard.control == control

    tab_to("name 1")
    player.type("Ann\t")
    tab_to("length")
    player.press("Right", "Right", "Left")
    assert (keyboard.control, dialog.moves) == ("length", 66)
    player.type("\t10001\t")
    assert dialog.moves == 66
    tab_to("start")
    player.press("Return")
    assert player.app.dialogs == [dialog]
    player.press(*["shift+Tab"] * 4)
    player.type("1,001\t ")
    assert numbers_in(dialog.summary)[:3] == ["1,001", "500", "501"]
    tab_to("take-backs: none")
    player.type(" ")
    tab_to("start")
    player.press("Return")
    assert (player.game.names, player.game.moves) == (("Ann", "Yellow"), 1001)
    assert player.screen.table.options.take_backs == "none"


def test_school_games_take_any_size_and_bot_and_vary(player):
    seeds = set()
    for choices in (("size: 19", "seat 2: mirror"), ()):
        player.start()
        for control in ("school game", *choices, "start"):
            player.click(control)
        assert (player.game.size, player.game.seats[1]) == (19, Seat("Blue", "mirror"))
        seeds.add(player.screen.table.options.bot_seed)
    assert len(seeds) == 2 and max(seeds) < 2**31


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
            assert frame.area.holds(rect.start) and frame.area.holds(rect.end), name
            assert min(rect.width, rect.height) >= 20, name
        for (first, here), (second, there) in combinations(controls.items(), 2):
            assert not here.overlaps(there), (first, second)

    def visit(*dialogs):
        for control in dialogs:
            player.click(control)
            check()
            player.press("Escape")

    game = knotted_game(1, players=5)
    settings = player.app.settings
    game.reseat(map(Seat, NAMES))
    player.start(game)
    settings.players = 5
    settings.names = NAMES.copy()
    settings.tutorial_offered = False
    player.resize(1024, 640, scale=2)
    player.press("Escape")
    check()
    visit("options", "new game", "settings", "save a copy")
    player.click("main menu")
    assert "continue" in player.controls
    check()
    visit("school game", "delete 1")
