import numpy as np
from support.games import knotted_game

from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.meshes import ground_of
from hyperburg.graphics.scene.land.sight import Sight
from hyperburg.graphics.scene.land.stage import LandStage


def test_a_tiny_hexagon_is_one_triangle_that_just_covers_it():
    chart = charts_of(LandStage(knotted_game(0, rules="hexagons").position))[0]
    chart.size = 800, 600
    chart.frame_field(whole=True)
    chart.arrive()
    tiles = Sight(chart, 1).tiles
    whole, dot = (ground_of(chart, chart.polygon, tiles, dots_under=size) for size in (0, 1e9))
    corners = np.c_[dot.vertices[dot.indices, :2], np.ones(3)]
    shares = np.c_[whole.vertices[:, :2], np.ones(len(whole.vertices))] @ np.linalg.inv(corners)
    assert np.abs(shares.min(axis=0)).max() < 1e-3
