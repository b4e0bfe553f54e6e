from itertools import combinations

import numpy as np

from hyperburg import Game
from hyperburg.school import SchoolGame


def pixels_in(player, name):
    x, y, width, height = map(round, player.controls[name].inset(24))
    return player.picture()[y : y + height, x : x + width]


def test_it_opens_on_the_tab_that_suits_the_screen(player):
    for game, tab in ((None, "rules"), (Game(2, 20, 1), "controls"), (SchoolGame(), "school")):
        player.start(game)
        player.press("F1")
        assert player.app.dialogs[-1].tab == tab
        player.press("F1")
        assert not player.app.dialogs


def test_enter_alone_reads_every_page_and_each_fits_the_smallest_window(player):
    from hyperburg.ui.rect import Rect

    player.start(Game(2, 20, 1))
    player.resize(1024, 640)
    player.press("F1")
    dialog, window = player.app.dialogs[-1], Rect(0, 0, 1024, 640)
    for page in dialog.pages:
        assert dialog.page is page
        rects = player.controls.values()
        assert all(window.holds(rect.start) and window.holds(rect.end) for rect in rects)
        assert not any(one.overlaps(other) for one, other in combinations(rects, 2))
        player.press("Return")
    assert dialog.page is dialog.pages[0]


def test_a_picture_is_whole_can_be_turned_and_is_released(player):
    from OpenGL import GL

    from hyperburg.ui import theme

    player.start()
    player.press("F1")
    titles = [page.title for page in player.app.top.tabs["rules"]]
    player.click(f"page {titles.index('Cities') + 1}")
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


def test_every_key_is_listed_and_macos_has_its_own(player, monkeypatch):
    from pyglet.window import key

    from hyperburg.app import keys
    from hyperburg.screens.learn.controls import control_pages
    from hyperburg.ui import actions

    def listed():
        inputs = " ".join(what for page in control_pages() for what, _ in page.rows)
        return set(
            inputs.upper().replace("PAGE ", "PAGE").replace(",", " ").replace(";", " ").split()
        )

    symbols = [value for name, value in vars(key).items() if name.isupper() or name[1:].isdigit()]
    bound = {key.symbol_string(each).lstrip("_") for each in symbols if _is_bound(keys, each)}
    assert len(bound) > 20
    assert {name.replace("ESCAPE", "ESC").replace("RETURN", "ENTER") for name in bound} <= listed()
    assert {"+", "=", "−", "?", "ARROWS", f"{actions.COMMAND.upper()}+Z"} <= listed()
    monkeypatch.setattr(actions, "MAC", True)
    monkeypatch.setattr(actions, "COMMAND", "Cmd")
    assert {"CMD+Z", "CMD+SHIFT+Z", "CTRL+CMD+F"} <= listed()
    assert "CTRL+Z" not in listed()


def _is_bound(keys, symbol):
    return isinstance(symbol, int) and keys.action_of(symbol, 0)
