"""A game on a surface in one picture."""

from hyperburg.engine.game import Game, position_of
from hyperburg.render.canvas import Size
from hyperburg.render.land.brush import Brush, placing_for
from hyperburg.render.land.land_picture import LandPicture
from hyperburg.render.painter import Painter
from hyperburg.scene.land.charts import charts_of
from hyperburg.scene.land.sight import Sight
from hyperburg.scene.land.stage import Stage

_POINTS = 900
"""A picture with a longer short side than this is drawn as on a dense display."""


class LandStill:
    """A finished picture of a game on a surface.

    A view that the world does not have stands for its usual one.
    """

    def __init__(self, game: Game, size: Size, view: str, painter: Painter | None = None) -> None:
        stage, density = Stage(position_of(game)), max(min(size) / _POINTS, 1)
        charts = charts_of(stage)
        chart = next((each for each in charts if each.name == view), charts[0])
        chart.size = size[0] / density, size[1] / density
        chart.frame_field(whole=True)
        chart.arrive()
        self._brush, sight = Brush(painter or Painter(), stage.gallery), Sight(chart, 1.2)
        self._picture = LandPicture(self._brush)
        self._picture.paint(sight, size)
        self.canvas = self._picture.canvas
        with self.canvas.retouching():
            self._brush.chips(list(sight.chips.values()), placing_for(chart.size))

    def release(self) -> None:
        self._picture.release()
        self._brush.release()
