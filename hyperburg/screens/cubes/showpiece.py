"""The small field beside the main menu: a real game, played the same way every time."""

from hyperburg.engine.game import Game, position_of
from hyperburg.engine.move import Move
from hyperburg.render.painter import Painter
from hyperburg.screens.cubes.viewport import Viewport
from hyperburg.storage.settings import Settings

_SEED, _MOVES = 146, 26


def showpiece(painter: Painter, settings: Settings) -> Viewport:
    game = Game(4, seed=_SEED)
    while game.turn < _MOVES:
        move = min(game.placements(), key=_remoteness)
        claims = game.claims(move)
        game.play(claims[0] if claims and game.turn % 3 else move)
    return Viewport(painter, settings, position_of(game), {"view": "normal"})


def _remoteness(move: Move) -> tuple[object, ...]:
    """An order of moves that keeps the field compact, whatever order they came in."""
    x, y, z = move.at
    return x * x + 2 * y * y + z * z, move.at, str(move.tile)
