"""Positions written by hand, for the tutorial and for the pictures in the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.engine.game import LENGTHS, TileGame
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats.scripts import moves_in
from hyperburg.core.seats import Seat


class Setting(NamedTuple):
    """The position that a lesson is staged in, with the tile in hand."""

    script: str
    """The moves made so far, as `records.scripts` reads them."""
    tile: str
    length: int = LENGTHS.start
    swing: float = 0.0
    """How far to turn the camera, in radians, from where it usually looks."""
    world: str = DEFAULT_RULES
    framed: slice | None = None
    """Which of the tiles, in the order laid, the camera opens on, if not on all."""
    continues: "Setting | None" = None
    """The setting that this one is a few moves on from. Its lesson must admit only that move."""


def staged(
    script: str,
    names: Sequence[str],
    length: int = LENGTHS.start,
    world: str = DEFAULT_RULES,
) -> TileGame:
    """A game in which the players have made a script's moves in turn, under the real rules."""
    game = TileGame(len(names), length, seed=0, rules=world)
    game.reseat(map(Seat, names))
    for move in moves_in(script, world):
        game.replay(move)
    return game
