"""The texts of the menus and the rules fit the smallest window, and come from the catalog."""

import re

import pytest

from hyperburg.gui.screens.album import ThumbnailCache

# What to click in each dialog of the main menu, to bring out its other texts.
DIALOGS = {
    "new game": ["players: 5", "world: hyperbolic", "option: hyperbolic-infinite", "world: cube-3"],
    "school game": [],
    "settings": ["scale: 3.0"],
    "tutorial": [],
    "puzzles": ["level: medium", "level: hard"],
}


@pytest.fixture
def menu(player, drawn_text, monkeypatch):
    monkeypatch.setattr(ThumbnailCache, "show", lambda *_: None)  # Pictures take long to paint.
    player.app.settings.tutorial_offered = False
    player.start()
    player.resize(1024, 640)
    drawn_text.clear()
    return player


def visit_the_dialogs(player):
    for dialog, controls in DIALOGS.items():
        for control in (dialog, *controls):
            player.click(control)
        player.press("Escape")


def read_the_help(player, worlds):
    player.press("F1")
    for world in worlds:
        player.click(f"world: {world}")
        for tab in ("rules", "tiles"):
            player.click(f"tab: {tab}")
            for number in range(1, len(player.app.top.tabs[tab])):
                player.click(f"page {number + 1}")


def test_nothing_is_shrunk_or_cut_off_in_english(menu, drawn_text):
    visit_the_dialogs(menu)
    read_the_help(menu, ["discovery", "hyperbolic"])
    assert len(drawn_text.strings) > 200 and drawn_text.misfits() == {}


def test_nothing_bypasses_the_catalog(pseudo_language, menu, drawn_text):
    visit_the_dialogs(menu)
    read_the_help(menu, ["discovery"])
    texts = [text.replace(" kaj ", " ") for text in drawn_text.strings]  # Babel's word for "and".
    assert len(texts) > 200 and [text for text in texts if re.search("[aeiouy]", text)] == []
