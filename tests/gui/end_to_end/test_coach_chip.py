"""The chip that the coach suggests is drawn on the piece that it claims, in the real window."""

from math import dist

import numpy as np
import pytest

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import piece_claimed
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.scene.palette import PLAYER_LOOKS


@pytest.mark.parametrize(("world", "city_cap"), [("squares", "CPPP/P"), ("classic", "CPPPPP/P")])
def test_the_suggested_chip_stands_on_its_piece_and_not_in_the_middle(player, world, city_cap):
    game = TileGame(2, 20, seed=1, rules=world)
    game.deal(Tile.parse(city_cap, rules=world))
    game.play(game.placements()[0])
    screen = player.start(game)
    coach = screen.coaching.coach
    coach.show(0)
    player.wait_for(lambda: coach.comparison)
    picture = player.picture()

    move = coach.comparison.move
    piece = piece_claimed(move, game.position.rules)
    locator = screen.view.locator
    x, y = locator.piece_point(move.at, piece)
    assert piece.terrain == "city"
    assert dist((x, y), locator.point_of(move.at)) > 0.1 * locator.size_of(move.at)
    around = picture[round(y) - 4 : round(y) + 5, round(x) - 4 : round(x) + 5] / 255
    assert np.abs(around - PLAYER_LOOKS[0].color[:3]).max(axis=2).min() < 0.05
