from itertools import combinations

import numpy as np

from hyperburg.core.engine.game import TileGame
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.school.game import PaperGame
from hyperburg.play.lessons.classic_rules import TOPICS


def pixels_in(player, name):
    x, y, width, height = map(round, player.controls[name].inset(24))
    return player.picture()[y : y + height, x : x + width]


def test_it_opens_on_the_tab_that_suits_the_screen(player):
    for game, tab, world in (
        (None, "rules", "classic"),
        (TileGame(2, 20, 1), "controls", "classic"),
        (TileGame(2, 20, 1, "triangles"), "rules", "triangles"),
        (PaperGame(), "school", "classic"),
    ):
        player.start(game)
        player.press("F1")
        assert (player.app.top.tab, player.app.top.world.name) == (tab, world)
        player.press("F1")
        assert not player.app.dialogs


def test_enter_alone_reads_every_page_and_each_fits_the_smallest_window(player):
    from hyperburg.gui.widgets.rect import Rect

    player.start(TileGame(2, 20, 1))
    player.resize(1024, 640)
    player.press("F1")
    dialog = player.app.dialogs[-1]
    window = Rect(0, 0, 1024, 640)
    for page in dialog.pages:
        assert dialog.page is page
        rects = player.controls.values()
        assert all(window.contains(rect.start) and window.contains(rect.end) for rect in rects)
        assert not any(one.overlaps(other) for one, other in combinations(rects, 2))
        player.press("Return")
    assert dialog.page is dialog.pages[0]


def test_a_picture_is_whole_can_be_turned_and_is_released(player):
    from OpenGL import GL

    from hyperburg.gui.widgets import theme

    player.start()
    player.press("F1")
    player.click(f"page {[topic.name for topic in TOPICS].index('cities') + 1}")
    before = pixels_in(player, "picture 2")
    red, _, blue = np.moveaxis(before.astype(int), 2, 0)
    assert (red > blue + 60).mean() > 0.05  # The city.
    assert not (before == np.round(np.multiply(theme.PANEL, 255))).all(axis=2).any()
    player.drag("picture 2", (90, 0))
    assert (pixels_in(player, "picture 2") != before).any(axis=2).mean() > 0.1
    textures = [picture.canvas.texture for picture in player.app.dialogs[-1].page.pictures]
    assert [bool(GL.glIsTexture(texture)) for texture in textures] == [True, True]
    player.press("Escape")
    assert not any(map(GL.glIsTexture, textures))


def test_it_follows_new_game_and_shows_each_tile_of_the_world_chosen_in_it(player):
    player.start()
    for control in ("new game", "family: squares", "rules"):
        player.click(control)
    assert (player.app.top.tab, player.app.top.world.name) == ("rules", "squares")
    for control in ("world: triangles", "tab: tiles", "page 2"):
        player.click(control)
    page = player.app.top.page
    assert (
        len(page.figures) == len(RULE_SETS["triangles"].tiles.odds) and page.thumbnails.is_complete
    )
    red, green, blue = np.moveaxis(player.picture().astype(int), 2, 0)
    assert ((green > red + 15) & (green > blue + 50)).mean() > 0.01  # Their meadows.


def test_each_world_lists_the_signs_and_keys_that_it_has():
    from hyperburg.gui.screens.learn.controls import control_pages
    from hyperburg.gui.screens.learn.legend import signs_page

    def keys_of(world):
        return {keys for page in control_pages(RULE_SETS[world]) for keys, _ in page.rows}

    def signs_of(world):
        return len(signs_page(RULE_SETS[world]).rows)

    assert "S" in keys_of("classic") - keys_of("hexagons")
    assert signs_of("discovery") == signs_of("classic") + 1  # For taking a chip back.


def test_every_key_is_listed_and_macos_has_its_own(player, monkeypatch):
    from pyglet.window import key

    from hyperburg.gui.screens.learn.controls import control_pages
    from hyperburg.gui.widgets import actions
    from hyperburg.gui.window import keys

    def listed():
        pages = [page for rules in RULE_SETS.values() for page in control_pages(rules)]
        inputs = " ".join(what for page in pages for what, _ in page.rows)
        return set(
            inputs.upper().replace("PAGE ", "PAGE").replace(",", " ").replace(";", " ").split()
        )

    symbols = [value for name, value in vars(key).items() if name.isupper() or name[1:].isdigit()]
    bound = {key.symbol_string(each).lstrip("_") for each in symbols if _is_bound(keys, each)}
    assert len(bound) > 20
    assert {name.replace("ESCAPE", "ESC").replace("RETURN", "ENTER") for name in bound} <= listed()
    assert {"+", "−", "?", "ARROWS", f"{str(actions.COMMAND).upper()}+Z"} <= listed()
    monkeypatch.setattr(actions, "MAC", True)
    monkeypatch.setattr(actions, "COMMAND", "Cmd")
    assert {"CMD+Z", "CMD+SHIFT+Z", "CTRL+CMD+F"} <= listed()
    assert "CTRL+Z" not in listed()


def _is_bound(keys, symbol):
    return isinstance(symbol, int) and keys.action_of(symbol, 0)
