"""The small board beside the main menu: a real game, played the same way every time."""

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens.cubes.viewport import TURN_PER_POINT, CubeViewport
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.storage.settings import Settings

_SEED = 146
_MOVES = 26


class Showpiece(CubeViewport):
    """A board that keeps itself in frame, and can be turned."""

    def __init__(self, painter: Painter, settings: Settings) -> None:
        game = TileGame(4, seed=_SEED)
        while game.turn < _MOVES:
            move = min(game.placements(), key=_remoteness)
            claims = game.claims(move)
            game.play(claims[0] if claims and game.turn % 3 else move)
        super().__init__(painter, settings, game.position, {"view": "normal"})

    def place(self, rect: Rect) -> None:
        resized = rect != self.rect
        super().place(rect)
        if resized:
            self.frame_all()
            self.camera.arrive()

    def drag(self, by: Point) -> None:
        """Turn the board by a drag of so many points."""
        self.camera.turn(-by[0] * TURN_PER_POINT, by[1] * TURN_PER_POINT)


def _remoteness(move: Move) -> tuple[object, ...]:
    """Return a key that sorts moves near the middle first, whatever order they came in."""
    x, y, z = move.at
    return x * x + 2 * y * y + z * z, move.at, str(move.tile)
