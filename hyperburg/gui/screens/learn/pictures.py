"""The pictures in the rules, drawn as the game draws. The help and the manual both show them."""

from collections.abc import Sequence

from hyperburg.core.engine.tile import Tile
from hyperburg.core.school.board import Square
from hyperburg.core.school.game import PaperGame
from hyperburg.graphics.render.canvas import Canvas, Size
from hyperburg.graphics.render.cubes.board_picture import BoardPicture
from hyperburg.graphics.render.cubes.overlay import CubeOverlay, LoneTile
from hyperburg.graphics.render.page_picture import PagePicture
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.camera import OrbitCamera
from hyperburg.graphics.scene.cubes.angles import pose_filled_by_stage
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.views import IN_HAND
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.palette import BACKGROUND
from hyperburg.graphics.scene.paper.page import Page
from hyperburg.play.lessons.examples import Example
from hyperburg.text.translation import translate


class ExamplePicture:
    """The picture of an example on cubes. It stays filled however its `camera` is turned."""

    def __init__(self, painter: Painter, example: Example, plain: bool = False) -> None:
        self.camera = OrbitCamera()
        self.camera.turn(example.swing, 0)
        self.caption = translate(example.caption)
        self._stage = CubeStage(example.game().position, plain)
        self._lone: LoneTile | None = None
        self._picture: CubeOverlay | BoardPicture
        if example.tile:
            self._lone = LoneTile(Tile.parse(example.tile, example.world), IN_HAND)
            self._picture = CubeOverlay(painter, BACKGROUND, sky=True)
        else:
            self._picture = BoardPicture(painter)
        # The chips that scored have gone home, but the picture is about them.
        for award in example.awards():
            if award.score.complete:
                self._stage.stars += map(self._stage.star_of, award.chips)

    @property
    def canvas(self) -> Canvas:
        """The canvas whose texture holds the rendered picture."""
        return self._picture.canvas

    def paint(self, size: Size, line: float) -> None:
        """Render the picture at a size in pixels, with lines `line` pixels wide."""
        lens = Lens(pose_filled_by_stage(self._stage, self.camera.pose, size[0] / size[1]), size)
        if isinstance(self._picture, CubeOverlay):
            self._picture.paint(lens, line, self._lone, plain=self._stage.plain)
        else:
            self._picture.paint(self._stage, lens, "normal", line)

    def release(self) -> None:
        """Free the picture's OpenGL objects."""
        self._picture.release()


class SchoolPicture:
    """A picture of a school game after some moves."""

    def __init__(self, size: int, moves: Sequence[Square], caption: str) -> None:
        self.caption = caption
        self._game = PaperGame(size)
        for square in moves:
            self._game.play(square)
        self._picture = PagePicture()
        self.canvas = self._picture.canvas

    def paint(self, size: Size, line: float) -> None:
        """Render the picture, if its size in pixels has changed."""
        if size != self.canvas.size:
            self._picture.paint(Page(self._game.size, *size).marks(self._game), size)

    def release(self) -> None:
        """Free the picture's OpenGL objects."""
        self._picture.release()
