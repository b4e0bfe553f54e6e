"""The texts of the menus and the rules fit the smallest window, and come from the catalog."""

import re

import pytest
from support.results import duel, result

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import save_game
from hyperburg.core.seats import Seat
from hyperburg.gui.screens.thumbnail_cache import ThumbnailCache
from hyperburg.storage.folders import games_folder

# What to click after each of the main menu's buttons, to bring out the other texts.
ROUTES = {
    "new game": [
        *("seat 2", "done", "more options", "assistance 1: full", "done", "family: cube-3"),
        *("world: cube-5", "family: hyperbolic", "world: hyperbolic-6", "start"),
    ],
    "opponents": ["world", "world: classic", "world", "world: school"],
    "games": ["tab: records", "open a file"],
    "school game": ["seat 2"],
    "deal of the day": [],
    "settings": ["scale: 3.0"],
}
# A path, the players' names, and Babel's "and", days of the week and dates.
NOT_FROM_THE_CATALOG = re.compile(r"^/.*|Ann|Bo| kaj |^(di|lu|ma|me|ĵa|ve|sa)$|\d+ Jan \d{4}")


@pytest.fixture
def menu(player, drawn_text, monkeypatch):
    monkeypatch.setattr(ThumbnailCache, "paint", lambda _: None)  # Pictures take long to paint.
    monkeypatch.setattr(ThumbnailCache, "is_complete", True)
    player.app.settings.tutorial_offered = False
    player.start()
    player.resize(1024, 640)
    drawn_text.clear()
    player.settle()
    return player


def visit_the_menus(player):
    games_folder().mkdir(parents=True, exist_ok=True)
    save_game(duel(20), games_folder() / "over.hyperburg")
    game = TileGame(2, 1000, 1, "hyperbolic-6")
    game.reseat([Seat("Red"), Seat("Yellow", "steady")])
    save_game(game, games_folder() / "begun.hyperburg")
    player.app.results.add(result(None, "casual"))
    player.app.results.add(result(None, "steady", marks=("hint",)))
    player.app.settings.players = 5
    for entry, controls in ROUTES.items():
        player.start()
        for control in (entry, *controls):
            player.click(control)


def read_the_help(player, worlds):
    player.start()
    player.press("F1")
    for world in worlds:
        player.click(f"world: {world}")
        for tab in ("rules", "tiles"):
            player.click(f"tab: {tab}")
            for number in range(1, len(player.app.top.tabs[tab])):
                player.click(f"page {number + 1}")


def test_nothing_in_the_help_is_shrunk_or_cut_off(menu, drawn_text):
    read_the_help(menu, ["discovery", "hyperbolic"])
    assert len(drawn_text.strings) > 100 and drawn_text.misfits() == {}


def test_longer_texts_fit_and_none_bypasses_the_catalog(pseudo_language, menu, drawn_text):
    visit_the_menus(menu)
    assert drawn_text.misfits() == {}
    read_the_help(menu, ["discovery"])
    ours = [NOT_FROM_THE_CATALOG.sub("", text) for text in drawn_text.strings]
    assert len(ours) > 200 and [text for text in ours if re.search("[aeiouy]", text)] == []
