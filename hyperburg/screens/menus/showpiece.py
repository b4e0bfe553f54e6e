"""The small field beside the main menu: a real game, played the same way every time."""

from typing import TYPE_CHECKING

from hyperburg.rules.game import Game, position_of
from hyperburg.rules.move import Move
from hyperburg.screens.tile_game.field_view import FieldView

if TYPE_CHECKING:
    from hyperburg.app.application import App

_SEED, _MOVES = 146, 26


def showpiece(app: "App") -> FieldView:
    game = Game(4, seed=_SEED)
    while game.turn < _MOVES:
        move = min(game.placements(), key=_remoteness)
        claims = game.claims(move)
        game.play(claims[0] if claims and game.turn % 3 else move)
    return FieldView(app, position_of(game), {"view": "normal"})


def _remoteness(move: Move) -> tuple[object, ...]:
    """Keeps the field compact. Ties do not depend on the order of the placements."""
    x, y, z = move.at
    return x * x + 2 * y * y + z * z, move.at, str(move.tile)
