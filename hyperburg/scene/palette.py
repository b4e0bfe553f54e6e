"""The colors of the field and the look of each player."""

from enum import IntEnum
from typing import NamedTuple

from hyperburg.rules.terrain import Terrain

Color = tuple[float, float, float]


def rgb(code: str) -> Color:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def mixed(first: Color, second: Color, share: float) -> Color:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue


BACKGROUND = rgb("#151C33")
GLASS = rgb("#A9BEEA")
WHITE = rgb("#FFFFFF")
CLASH = rgb("#FF5A5A")

TERRAIN_COLORS = {
    Terrain.PLAIN: GLASS,
    Terrain.ROAD: rgb("#F5EBD0"),
    Terrain.RIVER: rgb("#4FE0F0"),
    Terrain.CITY: rgb("#FF9A4A"),
    Terrain.SEA: rgb("#2F7CF5"),
    Terrain.MONASTERY: rgb("#A56BF0"),
}


class Material(IntEnum):
    """What a surface is made of. The shaders get these as constants with the same names."""

    CITY = 0
    SEA = 1
    OPEN_CITY = 2
    OPEN_SEA = 3
    GLASS = 4
    ROAD = 5
    RIVER = 6
    # From here on, parts of buildings: they stay upright while a tile turns.
    TOWN_WALL = 7
    TOWN_ROOF = 8
    MONASTERY_WALL = 9
    MONASTERY_ROOF = 10
    DOOR = 11


MATERIAL_COLORS = {
    Material.CITY: TERRAIN_COLORS[Terrain.CITY],
    Material.SEA: TERRAIN_COLORS[Terrain.SEA],
    Material.OPEN_CITY: rgb("#FFB05E"),
    Material.OPEN_SEA: rgb("#4F9BFF"),
    Material.GLASS: GLASS,
    Material.ROAD: TERRAIN_COLORS[Terrain.ROAD],
    Material.RIVER: TERRAIN_COLORS[Terrain.RIVER],
    Material.TOWN_WALL: rgb("#FFB468"),
    Material.TOWN_ROOF: rgb("#E2602C"),
    Material.MONASTERY_WALL: rgb("#F6F0FF"),
    Material.MONASTERY_ROOF: TERRAIN_COLORS[Terrain.MONASTERY],
    Material.DOOR: rgb("#3A2A44"),
}


class PlayerLook(NamedTuple):
    """A player's star differs by its number of points too, so that color is never the only sign."""

    color: Color
    star_points: int


# In the order of `STAR_NAMES` in play/starting.py, which names these colors.
PLAYER_LOOKS = (
    PlayerLook(rgb("#FF5468"), 5),
    PlayerLook(rgb("#FFE14D"), 4),
    PlayerLook(rgb("#4FE8A2"), 6),
    PlayerLook(rgb("#B08CFF"), 3),
    PlayerLook(rgb("#FFB8E6"), 9),
)
