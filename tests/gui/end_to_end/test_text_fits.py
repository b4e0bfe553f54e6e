"""In the smallest window, no text in the menus or the school game is shrunk or cut off."""

import pytest

from hyperburg.core.school.game import PaperGame
from hyperburg.storage.settings import SMALLEST_WINDOW


@pytest.fixture
def misfits(player, drawn_text, tmp_path):
    """Show the menu in the smallest window. Calling the result returns the texts that misfit."""
    player.start()
    player.resize(*SMALLEST_WINDOW)
    drawn_text.clear()
    player.settle()
    return lambda: drawn_text.misfits(excusing=[str(tmp_path)])  # A path has any length.


def test_the_main_menu_and_all_that_it_opens(player, drawn_text, misfits):
    for entry in sorted(player.controls.keys() - {"quit"}):
        player.start()
        player.click(entry)
        for tab in [name for name in player.controls if name.startswith("tab: ")]:
            player.click(tab)
    assert len(drawn_text.strings) > 150
    assert misfits() == {}


def test_the_school_game_and_its_menu(player, misfits):
    player.start(PaperGame(5))
    player.press("Escape")
    assert player.app.dialogs
    assert misfits() == {}
