"""The cache of features' shapes gives what a new one would."""

from random import Random

import pytest
from support.games import knotted_move

from hyperburg.core.bots.outlines import Outlines, outlines_of
from hyperburg.core.engine.game import TileGame


def everything_in(outlines, position):
    met = {cell: outlines.met_on(cell) for cell in position.field.needs}
    features = {feature for by_link in met.values() for feature in by_link.values()}
    features.update(position.held())
    meadows = [feature for feature in features if feature.kind.counts_borders]
    gaps = {feature: outlines.gaps(feature) for feature in features}
    cities = {meadow: list(outlines.open_cities_beside(meadow)) for meadow in meadows}
    return met, gaps, cities


@pytest.mark.parametrize("world", ["classic", "hexagons", "squares"])
def test_kept_outlines_equal_new_ones_after_moves_and_undos(world):
    game = TileGame(2, 200, 5, world)
    position = game.position
    kept = outlines_of(position)
    rng = Random(5)
    for step in range(1, 150):
        if step % 25 < 2 and game.turn:
            game.undo()
        else:
            game.play(knotted_move(game, rng))
        assert everything_in(kept, position) == everything_in(Outlines(position), position)
