"""What the cubes' surfaces are made of. The shaders get these as constants of the same names."""

from enum import IntEnum

from hyperburg.color import rgb
from hyperburg.rules.classic.terrain import Terrain
from hyperburg.scene.palette import GLASS, TERRAIN_COLORS


class Material(IntEnum):
    """A surface of the plain style's zones. Each has one color."""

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


class Finish(IntEnum):
    """The pattern on a model's surface, whatever its color. The order is that of the layers."""

    SMOOTH = 0
    MASONRY = 1
    SHINGLES = 2
    WINDOWS = 3
    ARCHES = 4
    GATE = 5
    ROCK = 6
    PAVED = 7
    SCAFFOLD = 8
    CARD = 9  # Unlit, and turned to the eye.
    FLAG = 10  # A card that haze spares.

    WATER_TOP = 11
    WATER_SIDE = 12
    FALL = 13
    STREAM = 14

    PUFF = 15  # A round card of leaves or spray.
    LAMP = 16  # A round card that shines.
    ARCADE = 17
    WHEEL = 18

    HALO = 19  # A card of light.
    COLLAR = 20
    DOORWAY_FRAME = 21
    RING_FRAME = 22
    BATTLEMENT_FRAME = 23
    WAVE_FRAME = 24
    DIAMOND_FRAME = 25


CARDS = Finish.CARD, Finish.FLAG, Finish.PUFF, Finish.LAMP, Finish.HALO

OWNED = 32
"""Added to the finish of a surface that takes the color of its feature's owner."""
