"""The opponents' reactions in the top bar."""

from itertools import product

import pytest
from support.games import knotted_game

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats.kind_lookup import TILE_GAMES
from hyperburg.core.seats import Seat
from hyperburg.gui.screens.bars import SpeechBubble
from hyperburg.gui.widgets.actions import Action
from hyperburg.play.reactions import LINES, Occasion, Reaction
from hyperburg.play.session import Play
from hyperburg.storage.settings import SMALLEST_WINDOW
from hyperburg.text.reactions import reaction_text

ANN = Seat("Ann")
SQUIRE = Seat("Yellow", "casual")


def test_a_reaction_passes_and_goes_with_its_move(bench, flat_screen, drawn_text):
    game = TileGame(2, 120, 3)
    game.reseat([ANN, SQUIRE])
    screen = flat_screen(game)

    def play_until_a_reaction():
        while not screen.speech():
            screen.table.session.submit_now(Play(TileBot("easy", 1).choose(game)))
            screen.follow()

    play_until_a_reaction()
    bench.settle()
    assert screen.speech().words in drawn_text.strings
    assert screen.advance(6) and not screen.speech()
    play_until_a_reaction()
    screen.act(Action.UNDO)
    assert not screen.speech()


@pytest.mark.usefixtures("pseudo_language")
def test_every_reaction_fits_the_top_bar_of_the_smallest_window(bench, flat_screen, drawn_text):
    bench.resize(*SMALLEST_WINDOW)
    game = knotted_game(2, players=2)
    game.reseat([ANN, SQUIRE])
    screen = flat_screen(game)
    for level, occasion, line in product(TILE_GAMES.ladder, Occasion, range(LINES)):
        reaction = SpeechBubble(level, reaction_text(level, Reaction(1, occasion, line)), False)
        screen.speech = lambda reaction=reaction: reaction
        bench.one_pass()
        assert reaction.words in drawn_text.strings
    assert not [at for at in drawn_text.misfits().values() if at.startswith("bars.py")]
