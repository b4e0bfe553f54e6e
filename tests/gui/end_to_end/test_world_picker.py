from itertools import combinations

from hyperburg.core.engine.game import TileGame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.pictures import pictures


def test_enter_twice_starts_hyperburg_before_any_picture_is_begun(player, monkeypatch):
    begun = []
    monkeypatch.setattr(pictures, "get", lambda key: None)
    monkeypatch.setattr("hyperburg.gui.screens.menus.portraits.world_portrait", begun.append)
    player.start()
    player.press("Return", "Return")
    assert (player.game.rules, begun) == ("classic", [])


def test_the_worlds_are_painted_and_one_is_chosen_with_the_keys(player):
    player.start(TileGame(2, 20, 1, "cube-3"))
    player.resize(1024, 640)
    player.press("Escape")
    player.click("new game")
    dialog = player.app.top
    assert dialog.world == "cube-3"
    player.wait_for(lambda: dialog.picker.album.is_complete)
    shot = player.picture()
    assert not any(player.window.tick() for _ in range(5))
    cards = [rect for name, rect in player.controls.items() if name.startswith("world: ")]
    views = [shot[round(y) :, round(x) :][10:80, 10:100] for x, y, _, _ in cards]
    assert len(views) >= 6 and all(view.std(axis=(0, 1)).max() > 25 for view in views)
    assert all((one != other).mean() > 0.3 for one, other in combinations(views, 2))
    player.press("Tab", "Tab")
    assert keyboard.control == "world: classic"
    while keyboard.control != "world: hyperbolic":
        player.press("Right")
    player.press("Return")
    for control in ("option: hyperbolic-6", "start"):
        order = list(player.controls)
        player.press(*["Tab"] * (order.index(control) - order.index(keyboard.control)), "Return")
    assert (player.game.rules, player.game.moves) == ("hyperbolic-6", 72)
