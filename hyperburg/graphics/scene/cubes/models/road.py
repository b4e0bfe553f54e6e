"""Roads: viaducts where they are level, stairs where they climb, and a lantern on each piece."""

from itertools import pairwise
from math import dist, pi

from hyperburg.core.spaces.cubic import CENTER
from hyperburg.graphics.color import mixed, shaded
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors, plans
from hyperburg.graphics.scene.cubes.models.builder import Builder
from hyperburg.graphics.scene.cubes.models.houses import block, lamp
from hyperburg.graphics.scene.cubes.models.plans import (
    SIDES,
    UP,
    ModelSpec,
    Point,
    Ring,
    between,
    turned,
)

_HALF = 0.062
"""Half a road's width."""
_ARCH = 0.16
_PIERS = -0.1
_PARAPET = 0.022
_RISE = 1 / 24
"""Of a winding stair's step: three turns to a cell, so that it meets the next cell's stair."""
_ALONG_THE_SIDES = (1, 0, 1, 0)


def build_road(builder: Builder, spec: ModelSpec) -> None:
    """Add a piece of road with its lantern to `builder`, and set the chip's spot on it."""
    piece = spec.piece
    level = [face for face in piece.faces if face in SIDES]
    if CENTER in piece.zones or len(piece.faces) == 1:
        _to_the_center(builder, piece.faces, 0 if CENTER in piece.zones else 0.07)
    elif len(level) == 2:
        builder.turn_to(plans.first_of_bend(level))
        line = plans.quarter_circle(8 if builder.fine else 4)
        left, right = (
            [between((0.5, 0.5, 0), point, 1 + way * 2 * _HALF) for point in line]
            for way in (1, -1)
        )
        _viaduct(builder, left, right)
        _lantern(builder, left[len(line) // 2])
        builder.set_spot(line[len(line) // 4])
    else:
        builder.turn_to(level[0])
        _climb(builder, 1 / 3 if UP in piece.faces else -1 / 3)


def _to_the_center(builder: Builder, faces: tuple[int, ...], inner: float) -> None:
    """Add to `builder` a road from each face, which ends `inner` short of the middle.

    It is a viaduct from a side, and a winding stair from the top or the bottom. This also adds the
    piece's lantern and sets the chip's spot.
    """
    for face in faces:
        builder.turn_to(face)
        if face in SIDES:
            _straight(builder, inner)
        else:
            _winding_stair(builder, *((0, 0.5) if face == UP else (-0.5, -inner)))
    if faces[0] in SIDES:
        _lantern(builder, (0.33, _HALF, 0))
        builder.set_spot((0.25 if inner else 0, 0, 0))
    else:
        z = (0.33 if faces[0] == UP else -0.33) if inner else 0
        _lantern(builder, (0.08, -0.08, z - 0.08))
        builder.set_spot((0, 0, z))


def _climb(builder: Builder, landing: float) -> None:
    """Add to `builder` a road from a side face to the top or bottom, by steps and a winding stair.

    The two meet at the height `landing`. This also adds the lantern and sets the chip's spot.
    """
    _straight(builder, 0.36)
    _flight(builder, 0.36, 0.07, landing)
    block(
        builder,
        plans.square(0.07),
        landing - 0.025,
        landing,
        Finish.SMOOTH,
        colors.BRIDGE,
        colors.DECK,
    )
    _winding_stair(builder, *sorted((landing, landing * 1.5)))
    _lantern(builder, (0.36, _HALF, 0))
    builder.set_spot((0.22, 0, landing / 2))


def _straight(builder: Builder, inner: float) -> None:
    """Add to `builder` a level viaduct from the +x face to `inner` short of the middle."""
    _viaduct(builder, *([(0.5, y, 0), (inner, y, 0)] for y in (-_HALF, _HALF)))


def _viaduct(builder: Builder, left: Ring, right: Ring) -> None:
    """Add to `builder` a road's bridge between its left and right edges, with arches if fine."""
    for (p, q), (r, s) in zip(pairwise(right), pairwise(left), strict=True):
        builder.sheet([p, q, s, r], colors.DECK, Finish.PAVED, _ALONG_THE_SIDES)
    segments = len(left) - 1
    arches = max(round(dist(left[0], left[1]) * segments / _ARCH), 1)
    for edge in (left, right):
        for i, (p, q) in enumerate(pairwise(edge)):
            low = _PIERS if builder.fine else _PIERS * 0.6
            four = (p, i, low), (q, i + 1, low), (q, i + 1, _PARAPET), (p, i, _PARAPET)
            corners = [(x, y, z) for (x, y, _), _, z in four]
            if not builder.fine:
                builder.sheet(corners, colors.BRIDGE)
                continue
            along = [(step * arches / segments, z, 0, 0) for _, step, z in four]
            for way in (1, -1):
                builder.quad(corners[::way], colors.BRIDGE, Finish.ARCADE, coordinates=along[::way])


def _flight(builder: Builder, outer: float, inner: float, rise: float) -> None:
    """Add to `builder` a flight of steps along x, from height 0 at `outer` to `rise` at `inner`.

    A rough model gets a ramp.
    """
    steps = 7
    for step in range(steps if builder.fine else 0):
        x1, x0 = (outer + (inner - outer) * k / steps for k in (step, step + 1))
        z = rise * (step + 0.5) / steps
        tread = plans.rectangle(x0, x1, -_HALF, _HALF)
        riser = shaded(colors.DECK, 0.9)
        block(builder, tread, z - abs(rise) / steps, z, Finish.SMOOTH, riser, colors.DECK)
    for y in (-_HALF - 0.002, _HALF + 0.002):
        side = [(outer, y, -0.07), (inner, y, rise - 0.07), (inner, y, rise), (outer, y, 0)]
        builder.sheet(side, colors.BRIDGE, Finish.PAVED)
    z = -0.06 if builder.fine else -0.005
    slope = [(outer, -_HALF, z), (outer, _HALF, z), (inner, _HALF, rise + z)]
    builder.sheet([*slope, (inner, -_HALF, rise + z)], colors.DECK, Finish.PAVED)


def _winding_stair(builder: Builder, low: float, high: float) -> None:
    """Add to `builder` a spiral stair around the vertical axis; in a rough model, a pillar."""
    if not builder.fine:
        builder.cone((0, 0), (0.095, low), (0.095, high), colors.DECK, Finish.MASONRY)
        return
    was = builder.angle
    builder.angle = 0.0
    builder.cone((0, 0), (0.04, low), (0.04, high), shaded(colors.BRIDGE, 0.9), Finish.MASONRY, 6)
    for step in range(round(low / _RISE), round(high / _RISE)):
        p, q = (turned((0.105, 0), k * pi / 4) for k in (step, step + 1))
        z = step * _RISE
        top = (step + 1) * _RISE
        builder.sheet([(*p, top), (*q, top), (0, 0, top), (0, 0, top)], colors.DECK, Finish.PAVED)
        rail = (p, z - 0.012), (q, top - 0.012), (q, top + 0.042), (p, z + 0.042)
        corners = [(*at, min(max(height, -0.5), 0.5)) for at, height in rail]
        builder.sheet(
            corners, mixed(colors.BRIDGE, colors.DECK, 0.6), Finish.PAVED, _ALONG_THE_SIDES
        )
    builder.angle = was


def _lantern(builder: Builder, foot: Point) -> None:
    """Add to `builder` a lamp in the owner's color, and in a fine model its post."""
    x, y, z = foot
    if builder.fine:
        builder.cone(foot, (0.008, z - 0.02), (0.007, z + 0.11), colors.WOOD, sides=4)
    builder.owned = True
    lamp(builder, (x, y, z + 0.13), 0.03)
    builder.owned = False
