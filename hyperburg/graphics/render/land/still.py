"""Stills of a whole board on a surface."""

from hyperburg.core.engine.game import TileGame
from hyperburg.graphics.picture_style import Background, PictureStyle
from hyperburg.graphics.render.canvas import Canvas
from hyperburg.graphics.render.land.land_picture import draw_backdrop, draw_grid, grid_mesh
from hyperburg.graphics.render.land.renderer import LandRenderer, clip_transform_for
from hyperburg.graphics.render.land.tile_drawer import TileDrawer
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.refining import Steps, drawn_on
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.chips import all_markers
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.land.visible_cells import VisibleCells
from hyperburg.graphics.scene.palette import BACKGROUND

_SHORT_SIDE_IN_POINTS = 720
"""Chips and margins are sized for a window, so every picture is laid out this large and scaled."""


class LandStillCamera:
    """Paints a board on a surface, from where the most of its last position can be seen."""

    def __init__(self, painter: Painter, game: TileGame, style: PictureStyle) -> None:
        self._style = style
        self._stage = LandStage(game.position)
        charts = charts_of(self._stage)
        chart = next((each for each in charts if each.name == style.view), charts[0])
        scale = _SHORT_SIDE_IN_POINTS / min(style.size)
        chart.size = style.size[0] * scale, style.size[1] * scale
        chart.frame_board(whole=True)
        chart.finish_glide()
        self._chart = chart
        self._renderer = LandRenderer(painter, self._stage.paintings)
        self._renderer.plain = style.plain
        self._shadows = Canvas(smooth=False, filtered=True)
        self.canvas = Canvas(smooth=True)

    def paint(self, game: TileGame) -> Steps:
        """Yield steps that paint the game's position on `canvas`, from the fixed camera."""
        chart = self._chart
        renderer = self._renderer
        size = self._style.size
        self._stage.show(game.position)
        visible = VisibleCells(chart, min_size=1.2)
        for kind in visible.kinds:
            yield from renderer.paintings.finish_in_steps([kind])
            renderer.atlas.upload([kind])
        transform = clip_transform_for(chart.size)
        drawer = TileDrawer(renderer, chart, visible.tiles, transform)
        yield from drawer.cast_shadows(self._shadows, size)
        has_ground = self._style.background is Background.SKY
        self.canvas.start(size, BACKGROUND if has_ground else None)
        # In a world with a border, the empty grid gives the picture its shape.
        if has_ground or chart.outline() is not None:
            draw_behind = draw_backdrop if has_ground else draw_grid  # The glow needs the dark.
            with self.canvas.resumed():
                draw_behind(renderer, chart, grid_mesh(chart, 1.5 * visible.min_size))
        yield
        yield from drawn_on(self.canvas, drawer.draw(seconds=self._style.seconds))
        with self.canvas.resumed():
            renderer.draw_chips(all_markers(visible), transform)
            self.canvas.resolve()

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        for owned in (self._renderer, self._shadows, self.canvas):
            owned.release()
