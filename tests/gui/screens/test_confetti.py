"""The celebration of a finished feature."""

from support.games import knotted_game

from hyperburg.gui.screens.tile_game.scoring import Scoring


def bursts_of(scoring, locator):
    """Play a scoring to its end, and return the bursts of all its frames."""
    bursts = []
    while not scoring.done:
        bursts += scoring.confetti(locator)
        scoring.advance(0.05)
    return bursts


def test_a_finished_feature_gets_confetti_in_its_owners_colors(flat_screen):
    game = knotted_game(60)
    while not game.position.steps[-1].awards:
        game.undo()
    screen = flat_screen(game)
    awards = game.position.steps[-1].awards
    bursts = bursts_of(Scoring(game.position), screen.view.locator)
    owners = {player for award in awards for player in award.score.players}
    assert {burst.color for burst in bursts} == set(map(screen.color_of, owners))
    assert max(burst.share for burst in bursts) > 0.9
