"""What the cubes' surfaces are made of. The shaders get these as constants of the same names."""

from enum import IntEnum

from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.graphics.color import rgb
from hyperburg.graphics.scene.palette import GLASS, TERRAIN_COLORS


class Material(IntEnum):
    """A surface of the plain style's zones. Each has one color."""

    CITY = 0
    SEA = 1
    OPEN_CITY = 2
    OPEN_SEA = 3
    GLASS = 4
    ROAD = 5
    RIVER = 6
    CANYON = 7
    OPEN_CANYON = 8
    GRASS = 9
    OPEN_GRASS = 10
    MOUNTAIN = 11
    OPEN_MOUNTAIN = 12
    DESERT = 13
    OPEN_DESERT = 14
    # From here on, parts of buildings: they stay upright while a tile turns.
    TOWN_WALL = 15
    TOWN_ROOF = 16
    MONASTERY_WALL = 17
    MONASTERY_ROOF = 18
    DOOR = 19


MATERIAL_COLORS = {
    Material.CITY: TERRAIN_COLORS[Terrain.CITY],
    Material.SEA: TERRAIN_COLORS[Terrain.SEA],
    Material.OPEN_CITY: rgb("#FFB05E"),
    Material.OPEN_SEA: rgb("#4F9BFF"),
    Material.GLASS: GLASS,
    Material.ROAD: TERRAIN_COLORS[Terrain.ROAD],
    Material.RIVER: TERRAIN_COLORS[Terrain.RIVER],
    Material.CANYON: TERRAIN_COLORS["canyon"],
    Material.OPEN_CANYON: rgb("#FF9A78"),
    Material.GRASS: TERRAIN_COLORS["grass"],
    Material.OPEN_GRASS: rgb("#98E670"),
    Material.MOUNTAIN: TERRAIN_COLORS["mountain"],
    Material.OPEN_MOUNTAIN: rgb("#D6D0F0"),
    Material.DESERT: TERRAIN_COLORS["desert"],
    Material.OPEN_DESERT: rgb("#FFD98E"),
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
    FLAG = 10  # A card that the dusk spares a little.
    FROND = 11  # A card so slender that an outline would drown it.

    WATER_TOP = 12
    WATER_SIDE = 13
    FALL = 14
    STREAM = 15

    PUFF = 16  # A round card of leaves or spray.
    LAMP = 17  # A round card that shines.
    ARCADE = 18
    WHEEL = 19

    HALO = 20  # A card of light.
    COLLAR = 21
    DOORWAY_FRAME = 22
    RING_FRAME = 23
    BATTLEMENT_FRAME = 24
    WAVE_FRAME = 25
    SLIT_FRAME = 26
    SCALLOP_FRAME = 27
    TRIANGLE_FRAME = 28
    OCTAGON_FRAME = 29


CARDS = Finish.CARD, Finish.FLAG, Finish.FROND, Finish.PUFF, Finish.LAMP, Finish.HALO

OWNED = 32
"""Added to the finish of a surface that takes the color of its feature's owner."""
