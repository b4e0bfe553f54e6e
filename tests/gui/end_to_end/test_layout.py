"""With five long names, nothing on the game screen overlaps, is shrunk or is cut off."""

from itertools import combinations

import pytest
from support.games import knotted_game
from support.screen_tour import LONG_NAMES, tour
from support.wording import NAMES, is_untranslated

from hyperburg.core.seats import Seat
from hyperburg.gui.widgets.frame import frame
from hyperburg.storage.settings import SMALLEST_WINDOW

ROWS = ("coach move", "try again ", "lead chart", "held ", "gap ", "subject", "log ", "choice ")
ROWS += ("final ", "tile in hand")
"""The controls that a list may scroll out of its frame, or that lie under others."""


def start(player, rules, names):
    game = knotted_game(38, players=5, moves=40, rules=rules)
    game.reseat(map(Seat, names))
    return player.start(game, view="chips")


def check_the_controls(player, state):
    fixed = {name: rect for name, rect in player.controls.items() if not name.startswith(ROWS)}
    window = frame.area.inset(-1)
    assert all(window.contains(rect.start) and window.contains(rect.end) for rect in fixed.values())
    pairs = combinations(fixed, 2)
    assert [(a, b) for a, b in pairs if fixed[a].inset(0.1).overlaps(fixed[b])] == [], state
    assert player.screen.view.locator.rect.width >= 440


@pytest.mark.parametrize(
    ("rules", "size", "scale"),
    [
        ("classic", SMALLEST_WINDOW, 1),
        ("hyperbolic", SMALLEST_WINDOW, 2),
        ("discovery", (1536, 960), 1.5),
    ],
)
def test_nothing_overlaps_is_shrunk_or_is_cut_off(player, drawn_text, rules, size, scale):
    screen = start(player, rules, LONG_NAMES)
    player.resize(*size, scale)
    assert frame.area[2:] == SMALLEST_WINDOW
    drawn_text.clear()
    for state in tour(screen):
        player.settle()
        check_the_controls(player, state)
    assert drawn_text.misfits(excusing=LONG_NAMES) == {}


@pytest.mark.parametrize("rules", ["classic", "cube-5"])
@pytest.mark.usefixtures("pseudo_language")
def test_no_text_of_the_real_views_bypasses_the_catalog(player, drawn_text, rules):
    screen = start(player, rules, NAMES)
    player.resize(*SMALLEST_WINDOW)
    player.press("s")
    for _ in tour(screen):
        player.settle()
    assert {text: at for text, at in drawn_text.strings.items() if is_untranslated(text)} == {}


def test_a_games_words_grow_in_a_huge_window(player):
    start(player, "classic", LONG_NAMES)
    player.resize(2560, 1600, 0)
    assert frame.scale == 1.25
