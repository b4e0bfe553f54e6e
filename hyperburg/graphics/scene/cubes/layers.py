"""The layers that a mesh of cubes is sorted into, and the levels of detail that it comes in."""

from enum import IntEnum
from typing import NamedTuple

from hyperburg.core.spaces.cubic import CENTER
from hyperburg.graphics.scene.geometry import Geometry

GLASS_SLOT = CENTER + 1
"""A *slot* is a row of the emphasis table, which tells the shaders how to color or hide a part.
A tile has one for each of its zones, and this one for its glass."""


class Layer(IntEnum):
    """Surfaces that are drawn in the same way."""

    # The plain style's zones.
    BODIES = 0  # Tubes and buildings, opaque.
    LINES = 1  # Tubes too thin to have a width.
    SOLIDS = 2  # Cities and seas, translucent.
    # Both styles.
    GLASS = 3  # The outer faces of the cubes.
    # The models.
    WALLS = 4  # All that is opaque.
    WATER = 5
    CUTOUTS = 6  # Leaves, lamps, arches and wheels: quads with holes in them.
    FRAMES = 7  # What is painted on the glass, and light.


class Detail(IntEnum):
    """How a tile is drawn: as its zones, or as models."""

    FAR_ZONES = 0  # Tubes are lines, and all else a few triangles.
    ROUGH_ZONES = 1  # Tubes have three sides and no flares, and buildings no doors.
    FINE_ZONES = 2
    DRAFT_MODELS = 3  # Rough ones whose faces share their corners, which leaves no pen lines.
    ROUGH_MODELS = 4  # The same outline, with no trimmings and no cutouts.
    FINE_MODELS = 5

    @property
    def has_models(self) -> bool:
        """Whether this level draws the storybook's models, and not the plain zones."""
        return self >= Detail.DRAFT_MODELS


class Part(NamedTuple):
    """A part of a tile at the origin."""

    layer: Layer
    geometry: Geometry
    slot: int
    """Its slot of emphasis within its tile: the first zone of its piece, or `GLASS_SLOT`."""
    open_face: int | None = None
    """If set, the part is drawn only while this face has no neighbor."""
