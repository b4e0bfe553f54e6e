import re
from itertools import chain, combinations

import numpy as np
import pytest

from hyperburg.core.engine.game import TileGame
from hyperburg.core.messages import ContextMessage
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.school.game import PaperGame
from hyperburg.play.lessons.classic_rules import TOPICS
from hyperburg.text.translation import available_languages, set_language, tr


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


def listed_inputs():
    """Return the left column of every world's lists of controls."""
    from hyperburg.gui.screens.learn.controls import control_pages

    pages = [page for rules in RULE_SETS.values() for page in control_pages(rules)]
    return {inputs for page in pages for inputs, _ in page.rows}


@pytest.mark.parametrize("language", available_languages())
def test_every_key_is_listed(display, language):
    from pyglet.window import key

    from hyperburg.gui.window.keys import BY_KEY

    set_language(language)
    listed = listed_inputs()
    # A letter, a digit or a sign is the same in every language. Other keys go by their row's id.
    rows_of_named_keys = {
        (key.TAB, key.ENTER): tr("Tab, Shift+Tab, then Enter"),
        (key.SPACE,): tr("Space"),
        (key.ESCAPE,): tr("Esc"),
        (key.HOME, key.END): tr("Home, End"),
        (key.PAGEUP, key.PAGEDOWN): tr("Page Up, Page Down"),
        (key.LEFT, key.RIGHT, key.UP, key.DOWN): tr("Drag; the arrows"),
    }
    assert set(rows_of_named_keys.values()) <= listed
    others = BY_KEY.keys() - chain(*rows_of_named_keys)
    labels = {key.symbol_string(symbol).lstrip("_") for symbol in others}
    assert len(labels) > 20
    words = re.findall(r"(?<!\w\+)\b\w+|(?<!\w)[+−]|\?", " ".join(listed), re.ASCII)
    assert labels | {"+", "−", "?"} <= set(words)


def test_macos_has_keys_of_its_own(monkeypatch):
    from hyperburg.gui.widgets import actions

    def undo_keys(command):
        return tr("{key}+Z, {key}+Shift+Z", key=command)

    control = ContextMessage("key", "Ctrl")
    command = ContextMessage("key", "Cmd")
    for is_mac, used, unused in ((False, control, command), (True, command, control)):
        monkeypatch.setattr(actions, "MAC", is_mac)
        monkeypatch.setattr(actions, "COMMAND", used)
        listed = listed_inputs()
        assert undo_keys(used) in listed and undo_keys(unused) not in listed
        assert any("Ctrl+Cmd+F" in inputs for inputs in listed) == is_mac
