"""Old names, for the code that has not moved to the engine yet."""

from collections.abc import Mapping

from hyperburg.engine.tile import Tile
from hyperburg.rules.classic import CLASSIC


def tile_odds() -> Mapping[Tile, float]:
    return CLASSIC.tiles.odds
