"""In every world, the game screen's texts fit the smallest window and come from the catalog."""

import pytest
from support.games import WORLDS, knotted_game
from support.screen_tour import LONG_NAMES, tour
from support.wording import NAMES, is_untranslated

from hyperburg.core.seats import Seat
from hyperburg.storage.settings import SMALLEST_WINDOW


def game_near_its_end(rules, names):
    game = knotted_game(38, players=len(names), moves=40, rules=rules)
    while game.over or game.turn > 38:
        game.undo()
    game.reseat(map(Seat, names))
    return game


@pytest.mark.parametrize("names", [LONG_NAMES, ["Yellow", "Violet"]], ids=["long", "short"])
@pytest.mark.parametrize("rules", WORLDS)
def test_no_text_is_shrunk_or_cut_off(bench, flat_screen, drawn_text, rules, names):
    bench.resize(*SMALLEST_WINDOW)
    for _ in tour(flat_screen(game_near_its_end(rules, names))):
        bench.settle()
    assert drawn_text.misfits(excusing=names if names is LONG_NAMES else ()) == {}


@pytest.mark.parametrize("rules", WORLDS)
@pytest.mark.usefixtures("pseudo_language")
def test_no_text_bypasses_the_catalog(bench, flat_screen, drawn_text, rules):
    for _ in tour(flat_screen(game_near_its_end(rules, NAMES))):
        bench.settle()
    assert len(drawn_text.strings) > 80
    assert {text: at for text, at in drawn_text.strings.items() if is_untranslated(text)} == {}
