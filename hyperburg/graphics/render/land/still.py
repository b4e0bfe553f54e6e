"""One finished picture of a game on a surface, as `hyperburg render` saves it."""

from hyperburg.core.engine.game import TileGame
from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.render.land.land_picture import LandPicture
from hyperburg.graphics.render.land.renderer import LandRenderer, clip_transform_for
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.chips import all_markers
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.land.visible_cells import VisibleCells

_MAX_SHORT_SIDE_IN_POINTS = 900
"""A larger picture is drawn as on a dense display, with several pixels to a point."""


class LandStill:
    """A finished picture of a game on a surface, on its own canvas.

    If the world has no chart named `view`, its default chart is used.
    """

    def __init__(
        self, game: TileGame, size: Size, view: str, painter: Painter | None = None
    ) -> None:
        stage = LandStage(game.position)
        density = max(min(size) / _MAX_SHORT_SIDE_IN_POINTS, 1)
        charts = charts_of(stage)
        chart = next((each for each in charts if each.name == view), charts[0])
        chart.size = size[0] / density, size[1] / density
        chart.frame_board(whole=True)
        chart.finish_glide()
        visible = VisibleCells(chart, min_size=1.2)
        self._renderer = LandRenderer(painter or Painter(), stage.paintings)
        self._picture = LandPicture(self._renderer)
        self._picture.paint_whole(visible, size)
        self.canvas = self._picture.canvas
        with self.canvas.retouching():
            self._renderer.draw_chips(all_markers(visible), clip_transform_for(chart.size))

    def release(self) -> None:
        self._picture.release()
        self._renderer.release()
