"""The surfaces in the real window."""

import pytest
from support.games import knotted_game

from hyperburg.advice.choices import cells_fitted_by
from hyperburg.rules import RULE_SETS
from hyperburg.spaces.surface import Surface

SURFACES = [name for name, rules in RULE_SETS.items() if isinstance(rules.space, Surface)]


def largest_marked(screen):
    locator, hand = screen.field.locator, screen.hand
    return max(locator.in_sight(cells_fitted_by(hand.position, hand.tile)), key=locator.size_of)


@pytest.mark.parametrize("rules", SURFACES)
def test_a_move_with_a_chip_is_made_by_two_clicks(player, rules):
    screen = player.start(knotted_game(4, rules=rules))
    cell = largest_marked(screen)
    player.click(screen.field.locator.point_of(cell))
    assert screen.hand.down.at == cell
    ball = screen.overlay.signs.balls[0]
    player.click(ball.point)
    assert player.game.history[-1] == ball.claim.move
    assert player.game.turn == 5
