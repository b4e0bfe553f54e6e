"""The opponents' reactions under the scores."""

from support.games import knotted_game

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.seats import Seat
from hyperburg.gui.widgets.actions import Action
from hyperburg.play.reactions import Occasion, Reaction
from hyperburg.play.session import Play
from hyperburg.text.players import player_names
from hyperburg.text.reactions import reaction_text

SEATS = [Seat("Ann"), Seat("Yellow", "casual")]


def test_a_reaction_passes_and_goes_with_its_move(bench, flat_screen):
    game = TileGame(2, 120, 3)
    game.reseat(SEATS)
    screen = flat_screen(game)

    def play_until_a_reaction():
        while not screen.bubble.shown:
            screen.table.session.submit_now(Play(TileBot("easy", 1).choose(game)))
            screen.follow()

    play_until_a_reaction()
    assert screen.advance(6) and not screen.bubble.shown
    play_until_a_reaction()
    screen.act(Action.UNDO)
    assert not screen.bubble.shown


def test_a_reaction_names_its_speaker_and_leaves_the_move_number_in_sight(
    bench, flat_screen, drawn_text
):
    game = knotted_game(2, players=2)
    game.reseat(SEATS)
    screen = flat_screen(game)
    screen.bubble.shown = Reaction(1, Occasion.PRAISE, 0)
    bench.one_pass()
    assert reaction_text("casual", screen.bubble.shown) in drawn_text.strings
    assert screen.progress() in drawn_text.strings
    drawn_text.strings.clear()
    bench.show(screen.bubble.draw)
    assert player_names(game.seats)[1] in drawn_text.strings
