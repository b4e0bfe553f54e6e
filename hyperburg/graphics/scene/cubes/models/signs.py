"""The signs among the models: a frame on each open face, and a pennant on what was completed."""

from functools import cache
from math import pi
from typing import NamedTuple

from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.scene.cubes.layers import Layer
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors
from hyperburg.graphics.scene.cubes.models.builder import Builder
from hyperburg.graphics.scene.cubes.models.plans import SIDES, UP, circle, edges, square
from hyperburg.graphics.scene.geometry import Geometry
from hyperburg.graphics.scene.palette import PLAYER_LOOKS

_COLLAR = 0.045
_MARGIN = 0.04
"""Room round a frame for its line, which never gets thinner than a pixel."""


class FaceFrame(NamedTuple):
    """The frame on an open face. Each terrain has its own outline as well as its own color."""

    outline: Finish
    color: Color
    half: float
    """Half its width."""


NO_FRAME = FaceFrame(Finish.SMOOTH, WHITE, 0)
"""For a building, which has no faces."""


@cache
def frame_on(face: int, frame: FaceFrame, sheet_axis: int | None = None) -> Geometry:
    """Return the geometry of the frame that marks a piece's open end on a face.

    A canyon's slit runs across the face, within the sheet that is perpendicular to `sheet_axis`.
    """
    builder = Builder()
    builder.turn_to(face)
    corners = square(frame.half + _MARGIN)
    turned = sheet_axis is not None and sheet_axis != (1 if face in SIDES else 2)
    places = [(v, u, frame.half, 0) if turned else (u, v, frame.half, 0) for u, v in corners]
    if face in SIDES:
        builder.quad(
            [(0.5, u, v) for u, v in corners], frame.color, frame.outline, coordinates=places
        )
        return builder.model().layers[Layer.FRAMES]
    way = 1 if face == UP else -1
    lying = [(u, v * way, way / 2) for u, v in corners]
    builder.quad(lying, frame.color, frame.outline, coordinates=places)
    # These two faces are mostly seen at a slant, so their frames also stand out from the glass.
    if frame.outline < Finish.SLIT_FRAME:
        round_ = frame.outline is Finish.RING_FRAME
        for p, q in edges(circle(frame.half, 12, start=pi / 12) if round_ else square(frame.half)):
            four = (p, -1, 0), (q, 1, 0), (q, 1, 1), (p, -1, 1)
            wall = [(*at, way * (0.5 - _COLLAR * down)) for at, _, down in four]
            places = [(along * frame.half, down, frame.outline, 0) for _, along, down in four]
            builder.quad(wall, frame.color, Finish.COLLAR, coordinates=places)
    return builder.model().layers[Layer.FRAMES]


@cache
def pennant(flags: tuple[int, ...], pole: float) -> Geometry:
    """Return the geometry of a pole at the origin, with a flag in each of some players' colors.

    `flags` are places in `PLAYER_LOOKS`, and `pole` is the height of the bare part.
    """
    builder = Builder(fine=False)
    top = pole + 0.13 * len(flags)
    builder.card((0, 0, 0), [(-0.006, 0), (0.006, 0), (0.006, top), (-0.006, top)], colors.PLASTER)
    for place, flag in enumerate(flags):
        middle = top - 0.065 - 0.13 * place
        for color, grow, near in ((WHITE, 0.011, 0.03), (PLAYER_LOOKS[flag].color, 0, 0.04)):
            for way in (1, -1):  # Its upper half and its lower one.
                hoist = way * (0.052 + grow)
                tip = way * (0.044 + grow * 1.1)
                half = [(0.012 - grow, 0), (0.14 + grow, 0), (0.2 + 2.6 * grow, tip)]
                half.append((0.012 - grow, hoist))
                outline = [(x, middle + y - 0.1 * x, near) for x, y in half[::way]]
                builder.card((0, 0, 0), outline, color, Finish.FLAG)
    return builder.model().layers[Layer.WALLS]
