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
    SAIL = 11  # A windmill's, which turns about the card's point.
    FROND = 12  # A card so slender that an outline would drown it.

    WATER_TOP = 13
    WATER_SIDE = 14
    FALL = 15
    STREAM = 16

    PUFF = 17  # A round card of leaves or spray.
    LAMP = 18  # A round card that shines.
    ARCADE = 19
    WHEEL = 20

    HALO = 21  # A card of light.
    BEAM = 22  # A lighthouse's. The shader spreads its card out, and sweeps it around.
    COLLAR = 23
    DOORWAY_FRAME = 24
    RING_FRAME = 25
    BATTLEMENT_FRAME = 26
    WAVE_FRAME = 27
    SLIT_FRAME = 28
    SCALLOP_FRAME = 29
    TRIANGLE_FRAME = 30
    OCTAGON_FRAME = 31


CARDS = (
    Finish.CARD,
    Finish.FLAG,
    Finish.SAIL,
    Finish.FROND,
    Finish.PUFF,
    Finish.LAMP,
    Finish.HALO,
    Finish.BEAM,
)

OWNED = 32
"""Added to the finish of a surface that takes the color of its feature's owner."""
