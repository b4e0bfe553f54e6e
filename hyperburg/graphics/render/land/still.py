"""A game on a surface in one picture."""

from hyperburg.core.engine.game import TileGame
from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.render.land.brush import LandBrush, placing_for
from hyperburg.graphics.render.land.land_picture import LandPicture
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.sight import Sight
from hyperburg.graphics.scene.land.stage import LandStage

_POINTS = 900
"""A picture with a longer short side than this is drawn as on a dense display."""


class LandStill:
    """A finished picture of a game on a surface.

    A view that the world does not have stands for its usual one.
    """

    def __init__(
        self, game: TileGame, size: Size, view: str, painter: Painter | None = None
    ) -> None:
        stage = LandStage(game.position)
        density = max(min(size) / _POINTS, 1)
        charts = charts_of(stage)
        chart = next((each for each in charts if each.name == view), charts[0])
        chart.size = size[0] / density, size[1] / density
        chart.frame_field(whole=True)
        chart.arrive()
        self._brush = LandBrush(painter or Painter(), stage.gallery)
        sight = Sight(chart, 1.2)
        self._picture = LandPicture(self._brush)
        self._picture.paint(sight, size)
        self.canvas = self._picture.canvas
        with self.canvas.retouching():
            self._brush.chips(list(sight.chips.values()), placing_for(chart.size))

    def release(self) -> None:
        self._picture.release()
        self._brush.release()
