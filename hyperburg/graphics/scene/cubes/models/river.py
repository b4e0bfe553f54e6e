"""Rivers: ribbons of water and waterfalls, with a mill wheel on each piece."""

from math import copysign, pi

import numpy as np

from hyperburg.core.spaces.cubic import CENTER
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors, plans
from hyperburg.graphics.scene.cubes.models.builder import NONE, Builder
from hyperburg.graphics.scene.cubes.models.plans import SIDES, UP, ModelSpec, Point, circle
from hyperburg.graphics.scene.cubes.models.sea import SEA_LEVEL
from hyperburg.graphics.scene.geometry import Floats, unit

_HALF = 0.072
"""Half a river's width where it is level."""
_WHEEL = 0.09
_ACROSS = np.array([0.0, -1, 0])
_DIAGONAL = unit((1, -1, 0))
_DOWNSTREAM = 1, 0.3, -9
"""Water flows downward, and where it is level, the same way on every tile."""


def build_river(builder: Builder, spec: ModelSpec) -> None:
    """Add a piece of river and its mill wheel to `builder`, and set the chip's spot there."""
    piece = spec.piece
    mouth = next((other for other in spec.others if CENTER in other.zones), None)
    if CENTER in piece.zones:
        line, left = _stretches(builder, piece.faces, (0, 0), (0, 0))
        if len(piece.faces) > 2:
            builder.floor(circle(0.12, 8), 0.02, colors.RAPIDS, Finish.WATER_TOP)
            builder.cone((0, 0), (0.04, -0.05), (0.12, 0.02), colors.RAPIDS, Finish.FALL)
    elif len(piece.faces) == 2:
        line, left = _bend(builder, piece.faces)
    elif mouth and mouth.faces:
        line, left = _stretches(builder, piece.faces, (0.16, SEA_LEVEL - 0.01), (SEA_LEVEL, -0.1))
    else:  # From a spring.
        line, left = _stretches(builder, piece.faces, (0.1, 0.008), (0.02, -0.1))
    middle = len(line) // 2
    _wheel(builder, line[middle], left[middle])
    builder.set_spot(tuple(line[middle]))


def _bend(builder: Builder, faces: tuple[int, ...]) -> tuple[Floats, Floats]:
    """Add to `builder` a river that curves between two touching faces, and return its course.

    The result is two arrays: the points of its middle line, and the direction across it at each.
    """
    line = np.array(plans.quarter_circle(10 if builder.fine else 4))
    level = [face for face in faces if face in SIDES]
    if len(level) == 2:
        builder.turn_to(plans.first_of_bend(level))
        left = unit(line - (0.5, 0.5, 0))
    else:
        builder.turn_to(level[0])
        line = line[:, [0, 2, 1]] * (1, 1, 1 if UP in faces else -1)
        left = np.tile(_ACROSS, (len(line), 1))
    _stream(builder, line, left)
    return line, left


def _stretches(
    builder: Builder, faces: tuple[int, ...], level_end: Point, fall_ends: Point
) -> tuple[Floats, Floats]:
    """Add to `builder` a river from each face toward the center, and return the last one's course.

    The result is two arrays: the points of its middle line, and the direction across it at each. A
    level stretch ends at the x and z of `level_end`. `fall_ends` is the z at which a fall ends from
    above, and from below.
    """
    t = np.linspace(0, 1, 7 if builder.fine else 3)
    for face in faces:
        builder.turn_to(face)
        if face in SIDES:
            meander = 0.04 * np.sin(pi * t) ** 2 * builder.shared_random.choice((-1, 1))
            x = 0.5 + (level_end[0] - 0.5) * t
            z = level_end[1] * t * t * (3 - 2 * t)
            line = np.stack([x, meander, z], axis=1)
        else:
            start, end = (0.5, fall_ends[0]) if face == UP else (-0.5, fall_ends[1])
            line = np.outer(start + (end - start) * t, (0, 0, 1))
            if face == UP and end:
                _spray(builder, end)
        left = np.tile(_ACROSS if face in SIDES else _DIAGONAL, (len(t), 1))
        _stream(builder, line, left)
    return line, left


def _stream(builder: Builder, line: Floats, left: Floats) -> None:
    """Add to `builder` a ribbon of water along a line: flat where level, and fuller where it falls.

    An end that falls through the bottom face gets spray.
    """
    ahead = np.gradient(line, axis=0)
    for end in (0, -1):
        if (at_face := np.abs(line[end]) > 0.499).any():
            ahead[end] *= at_face  # Square to the face, so that it meets the next one flush.
        if line[end, 2] < -0.499:
            _spray(builder, -0.455)
    ahead = unit(ahead)
    steep = ahead[:, 2:] ** 2
    up = np.cross(ahead, left)
    t = np.linspace(0, 1, len(line))[:, None]
    swell = 1 + 0.2 * np.sin(pi * t) * np.sin(9 * t + builder.shared_random.random() * 6)
    wide = (_HALF + (0.06 - _HALF) * steep) * swell
    thick = 0.024 + 0.024 * steep
    ring = circle(1, 6 if builder.fine else 4)
    points = [(line + left * wide * x + up * thick * y).tolist() for x, y in ring]
    normals = [(left * thick * x + up * wide * y).tolist() for x, y in ring]
    steps = np.linalg.norm(np.diff(line, axis=0, prepend=line[:1]), axis=1)
    # The sign tells the shader whether the water flows with the line or against it.
    way = copysign(1, np.dot(plans.turned(tuple(line[-1] - line[0]), builder.angle), _DOWNSTREAM))
    along = (way * (np.cumsum(steps) + builder.shared_random.random() * 9)).tolist()
    steepness = steep.ravel().tolist()
    for i in range(len(line) - 1):
        for j in range(len(ring)):
            four = (j, i), ((j + 1) % len(ring), i), ((j + 1) % len(ring), i + 1), (j, i + 1)
            builder.quad(
                [points[r][k] for r, k in four],
                colors.RAPIDS,
                Finish.STREAM,
                normals=[normals[r][k] for r, k in four],
                coordinates=[(along[k], ring[r][0], steepness[k], ring[r][1]) for r, k in four],
            )


def _spray(builder: Builder, z: float) -> None:
    """Add to `builder` the spray where a fall on the vertical axis lands, in a fine model only."""
    if builder.fine:
        for x, y in circle(0.055, 5, start=builder.detail_random.random() * 6):
            height = z + builder.detail_random.uniform(0, 0.02)
            builder.disc((x, y, height), builder.detail_random.uniform(0.022, 0.036), WHITE)


def _wheel(builder: Builder, at: Floats, left: Floats) -> None:
    """Add to `builder` a mill wheel beside a stream. Its hub takes the owner's color.

    A rough model gets only the hub.
    """
    hub = at + left * (_HALF + 0.012)
    up = np.array([0, 0, _WHEEL])
    if builder.fine:
        along = np.cross(left, up)
        corners = hub - along - up, hub + along - up, hub + along + up, hub - along + up
        builder.sheet([tuple(corner) for corner in corners], colors.TIMBER, Finish.WHEEL, NONE)
    builder.owned = True
    builder.disc(tuple(hub), 0.026, colors.GOLD, Finish.LAMP)
    builder.owned = False
