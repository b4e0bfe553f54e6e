"""Old names, for the code that has not moved to the engine yet."""

from hyperburg.engine.tile import Tile as Tile
from hyperburg.rules.classic import CLASSIC
from hyperburg.rules.classic.centers import entering as entering
from hyperburg.rules.classic.terrain import BY_LETTER, Terrain

orientations, upright, turned = (
    CLASSIC.tiles.orientations,
    CLASSIC.tiles.upright,
    CLASSIC.tiles.turned,
)
nearest_first, START_TILE = CLASSIC.tiles.nearest_first, CLASSIC.tiles.start


def terrains(tile: Tile) -> tuple[Terrain, ...]:
    return tuple(BY_LETTER[letter] for letter in str(tile) if letter != "/")
