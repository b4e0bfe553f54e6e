"""Sideways scrolling and warnings, in the real window."""

import numpy as np
import pytest
from support.games import knotted_game

from hyperburg.core.engine.game import TileGame

ON_THE_BOARD = 420, 420


@pytest.mark.parametrize("rules", ["classic", "squares"])
def test_sideways_scrolling_moves_the_board_as_a_drag_does(player, rules):
    def board_after(move):
        player.start(TileGame(2, 20, seed=3, rules=rules))
        move()
        player.point_at((5, 5))
        return player.picture()[150:650, 100:800].astype(int)

    still = board_after(lambda: None)
    scrolled = board_after(lambda: player.wheel(ON_THE_BOARD, 2, sideways=True))
    dragged = board_after(lambda: player.drag(ON_THE_BOARD, (-60, 0)))
    assert np.abs(scrolled - dragged).mean() < np.abs(scrolled - still).mean() / 5


def test_a_warning_outlasts_screens_and_dialogs_until_it_is_clicked(player):
    notes = player.app.notes
    player.start(knotted_game(10))
    notes.warn("A long warning, which takes a good while to read. " * 8)
    player.press("Tab", "Return", "F1", "Escape")
    player.start()
    assert len(notes.warnings) == 1
    player.click(notes.places[0].middle)
    assert not notes.warnings
