"""The small field beside the main menu: a real game, played the same way every time."""

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens.cubes.viewport import CubeViewport
from hyperburg.storage.settings import Settings

_SEED = 146
_MOVES = 26


def showpiece(painter: Painter, settings: Settings) -> CubeViewport:
    game = TileGame(4, seed=_SEED)
    while game.turn < _MOVES:
        move = min(game.placements(), key=_remoteness)
        claims = game.claims(move)
        game.play(claims[0] if claims and game.turn % 3 else move)
    return CubeViewport(painter, settings, game.position, {"view": "normal"})


def _remoteness(move: Move) -> tuple[object, ...]:
    """An order of moves that keeps the field compact, whatever order they came in."""
    x, y, z = move.at
    return x * x + 2 * y * y + z * z, move.at, str(move.tile)
