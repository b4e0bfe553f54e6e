"""Stills of a whole board of cubes."""

from math import prod

import numpy as np

from hyperburg.core.engine.game import TileGame
from hyperburg.graphics.picture_style import Background, PictureStyle
from hyperburg.graphics.render.canvas import LARGEST_WHOLE, Canvas
from hyperburg.graphics.render.cubes.stage_painter import Shot, StagePainter
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.refining import Steps, painting
from hyperburg.graphics.scene.camera import pose_framing_cells
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.views import USUAL_VIEW, VIEWS
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.graphics.scene.palette import BACKGROUND

_PIXELS_A_POINT = 800
"""Outlines and chips are sized as in a window whose shorter side has so many pixels."""


class CubesStillCamera:
    """Paints a board of cubes in full color, from where its last position fills the picture."""

    def __init__(self, painter: Painter, game: TileGame, style: PictureStyle) -> None:
        self._style = style
        self._stage: CubeStage | None = None
        self._stage_painter = StagePainter(painter)
        self.canvas = Canvas(smooth=True)
        cells = np.array(list(game.position.field.tiles), float)
        width, height = style.size
        self._lens = Lens(pose_framing_cells(cells, Pose(), width / height), style.size)
        # The haze has the color of the sky. It must not thicken from frame to frame either.
        fog = 0.2 if style.background is Background.SKY else 0.0
        self._look = VIEWS.get(style.view, VIEWS[USUAL_VIEW])._replace(fog=fog)

    def paint(self, game: TileGame) -> Steps:
        """Yield steps that paint the game's position on `canvas`, from the fixed camera."""
        style = self._style
        if self._stage:
            self._stage.show(game.position)
        else:
            self._stage = CubeStage(game.position, style.plain)
        yield
        has_ground = style.background is Background.SKY
        line = max(min(style.size) / _PIXELS_A_POINT, 0.75)
        shot = Shot.of(self._stage, self._lens, self._look, line)
        shot = shot._replace(sky=shot.sky and has_ground, seconds=style.seconds)
        self._stage_painter.release_idle(shot)
        yield from self._stage_painter.building(shot)
        in_bands = style.spares_memory and prod(style.size) > LARGEST_WHOLE
        if in_bands:
            yield from self._stage_painter.finding_depths(shot)

        def drawing() -> Steps:
            yield from self._stage_painter.drawing(shot, short_steps=True, has_depths=in_bands)
            self._stage_painter.draw_stars(shot)

        ground = BACKGROUND if has_ground else None
        yield from painting(self.canvas, style.size, drawing, in_bands, ground)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self._stage_painter.release()
        self.canvas.release()
