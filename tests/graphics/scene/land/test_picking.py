"""What is picked on a surface is what is drawn there."""

import numpy as np
import pytest
from support.games import knotted_game
from support.surfaces import SURFACES

from hyperburg import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.picking import ground_at, piece_at
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.land.visible_cells import VisibleCells


def framed(chart):
    """Frame the board, and return the visible cells."""
    chart.size = 940, 750
    chart.frame_board()
    chart.finish_glide()
    return VisibleCells(chart)


@pytest.mark.parametrize("rules", SURFACES)
def test_pointing_at_the_middle_of_any_readable_piece_finds_that_piece(rules):
    position = knotted_game(25, rules=rules).position
    for chart in charts_of(LandStage(position)):
        visible = framed(chart)
        readable = [
            cell for cell in position.field.tiles if visible.shows(cell, chart.min_readable)
        ]
        assert len(readable) > 3
        for cell in readable:
            tile = position.field.tiles[cell]
            for piece in position.rules.tiles.pieces(tile):
                rows = np.array([visible.row_of(cell)])
                (point,) = visible.piece_points(rows, [(tile, piece.zones[0])])
                assert piece_at(visible, point, with_props=False) == (cell, piece)


def test_a_steeple_that_rises_over_the_meadow_is_picked_as_the_monastery():
    rules = RULE_SETS["squares"]
    position = Position(2, rules)
    below_start = rules.space.sides(rules.space.origin)[2][0]
    monastery = rules.tiles.parse("PPPP/M")
    position.play(Move(monastery, below_start))
    (chart,) = charts_of(LandStage(position))
    paintings = chart.stage.paintings
    paintings.painting(paintings.kind_and_turn(monastery)[0]).finish()
    visible = framed(chart)
    row = visible.row_of(below_start)
    above_yard = visible.middles[row] + visible.sizes[row] * (np.linspace(-0.2, 0.2, 41) + 0.29j)

    def terrains(with_props):
        return {piece_at(visible, point, with_props)[1].terrain for point in above_yard}

    assert terrains(with_props=False) == {"meadow"}
    assert terrains(with_props=True) == {"meadow", "monastery"}
    assert all(ground_at(visible, point)[0] == below_start for point in above_yard)
