"""Canyons: layers of red rock round a wide opening, through which all that lies behind is seen.

A level sheet is a gorge between cliffs, and an upright one a natural arch.
"""

from itertools import pairwise
from math import cos, pi, sin, sqrt

from hyperburg.graphics.color import Color, shaded
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors, plans
from hyperburg.graphics.scene.cubes.models.builder import BOTTOM, NONE, Builder
from hyperburg.graphics.scene.cubes.models.houses import lamp
from hyperburg.graphics.scene.cubes.models.nature import jittered
from hyperburg.graphics.scene.cubes.models.plans import (
    DOWN,
    SIDES,
    UP,
    ModelSpec,
    Point,
    Ring,
    circle,
    edges,
    lifted,
)

_SPAN = 0.3
"""Half the length of a slit."""
_RIM = 0.07
_CLIFFS = (_RIM, 0.395), (0.025, 0.377), (-0.02, 0.358), (-0.06, 0.38), (-0.1, 0.42)
"""Each layer of a gorge: the height of its top, and how far it keeps from the middle."""
_FLOOR = -0.135
_LEVELS = -0.5, -0.43, -0.36, -0.3, -0.21, -0.11, 0.0, 0.11, 0.21, 0.3, 0.36, 0.43, 0.5
_DEPTHS = 0.085, 0.105, 0.08, 0.095, 0.07, 0.085, 0.065, 0.08, 0.1, 0.075, 0.105, 0.085
"""Half the thickness of each layer of an arch. The first and the last meet the next cell's."""
_OPENING = 0.365
_OWNED_STRATA = colors.STRATA[1], colors.STRATA[3]
"""These layers take the color of whoever holds the canyon."""


def build_canyon(builder: Builder, spec: ModelSpec) -> None:
    """Add a piece of canyon to `builder`, and set the chip's spot on its tent.

    The canyon is an arch if it stands upright, and otherwise a gorge.
    """
    faces = spec.piece.faces
    if UP in faces or DOWN in faces:
        _arch(builder, faces)
        return
    for face in faces:
        builder.turn_to(face)
        _cliff(builder, [plans.beside(face, way) in faces for way in (-1, 1)])
        if face == faces[0]:
            _camp(builder, (0.44, 0.0, _RIM))
            _cactus(builder, (0.44, -0.17, _RIM))
        else:
            way = builder.shared_random.choice((-1, 1))
            _butte(builder, (0.425, 0.15 * way, _RIM), builder.shared_random.uniform(0.1, 0.17))
            _cactus(builder, (0.44, -0.1 * way, _RIM))


def _stratum(layer: int) -> Color:
    """Return the color of a canyon's rock layer with this number."""
    return colors.STRATA[layer % len(colors.STRATA)]


def _slab(builder: Builder, low: Ring, high: Ring, color: Color, lids: bool = True) -> None:
    """Add to `builder` one layer of rock between two rings, closed above and below with `lids`.

    A layer in one of the `_OWNED_STRATA` takes the owner's color.
    """
    builder.owned = color in _OWNED_STRATA
    for (p, q), (r, s) in zip(edges(low), edges(high), strict=True):
        light = builder.detail_random.uniform(0.95, 1.05)
        builder.quad([p, q, s, r], shaded(color, light), ink=BOTTOM, foot=0.86)
    builder.owned = False
    if not lids:
        return
    for ring in (high, low[::-1]):
        for i in range(1, len(ring) - 1, 2):
            corners = [ring[0], ring[i], ring[i + 1], ring[min(i + 2, len(ring) - 1)]]
            builder.quad(corners, shaded(color, 1.06), ink=NONE)


def _cliff(builder: Builder, fused: list[bool]) -> None:
    """Add one side's quarter of a gorge to `builder`.

    `fused` says at which of its two ends the next side joins it.
    """
    right, left = ((0.41, 0.41) if each else (0.44, 0.37) for each in fused)
    outer = [(right[0], -right[1]), (0.5, -_SPAN), (0.5, -0.1), (0.5, 0.1), (0.5, _SPAN), left]
    bottoms = [top for top, _ in _CLIFFS[1:]] + [_FLOOR]
    for layer, ((top, reach), bottom) in enumerate(zip(_CLIFFS, bottoms, strict=True)):
        angles = [pi / 4 * share for share in (-1, -0.62, -0.2, 0.2, 0.62, 1)]
        inner: list[Point] = [(reach * cos(a), 1.06 * reach * sin(a)) for a in angles]
        inner[1:-1] = jittered(builder, inner[1:-1], 0.016)
        for end, way, goes_on in zip((0, -1), (-1, 1), fused, strict=True):
            inner[end] = (0.78 * reach, way * 0.78 * reach) if goes_on else (0.9 * reach, way * 0.3)
        color = _stratum(layer)
        plan = [*outer, *inner[::-1]]
        _slab(builder, lifted(plan, bottom), lifted(plan, top), color, lids=False)
        for (p, q), (r, s) in zip(pairwise(outer), pairwise(inner), strict=True):
            lid = colors.MESA if layer == 0 else shaded(color, 1.06)
            builder.quad(lifted([p, q, s, r], top), lid, ink=(0, 0, 1, 0))
            builder.quad(lifted([r, s, q, p], bottom), shaded(color, 0.9), ink=NONE)


def _arch(builder: Builder, faces: tuple[int, ...]) -> None:
    """Add an upright canyon to `builder` as a rock arch, without the parts on faces that it lacks.

    The arch gets the tent that has the chip's spot.
    """
    side = next(face for face in faces if face in SIDES)
    builder.turn_to(side)
    ways = (1, -1) if plans.beside(side, 2) in faces else (1,)
    for layer, (low, high) in enumerate(pairwise(_LEVELS)):
        beyond_the_piers = abs(low + high) / 2 > _SPAN
        if beyond_the_piers and (UP if low > 0 else DOWN) not in faces:
            continue
        color = _stratum(layer)
        depth = _DEPTHS[layer]
        for way in (1, -1):
            if way not in ways and abs(low + high) / 2 < _OPENING:
                continue
            rings = [_section(z, depth, way, way in ways) for z in (low, high)]
            _slab(builder, rings[0], rings[1], color)
    if DOWN in faces:
        _camp(builder, (0.0, 0.0, -0.36))
        _cactus(builder, (0.15, 0.05, -0.36))
    else:  # There is no room on the span, so it is a ledge.
        ledge = circle(0.075, 6, (0.31, 0))
        _slab(builder, lifted(circle(0.03, 6, (0.36, 0)), -0.2), lifted(ledge, -0.11), _stratum(1))
        _camp(builder, (0.29, 0.0, -0.11))
    if UP not in faces:
        for way in ways:
            _butte(builder, (0.37 * way, 0, _SPAN), builder.shared_random.uniform(0.07, 0.13))


def _section(z: float, depth: float, way: int, has_pier: bool) -> list[Point]:
    """Return the ring of points around one half of a rock arch, cut level at the height z."""
    inner = sqrt(max(_OPENING**2 - z * z, 0))
    outer = min(0.5, 0.5 + _SPAN - abs(z)) if has_pier else _SPAN
    nose = 0.035 if abs(z) < _OPENING else 0
    half = [(inner, depth * (0.4 if nose else 1)), (inner + nose, depth), (outer, depth)]
    ring = [(x, -y) for x, y in half] + half[::-1]
    return [(x * way, y * way, z) for x, y in ring]


def _butte(builder: Builder, at: Point, height: float) -> None:
    """Add to `builder` a stack of rock with a broad foot and a flat cap."""
    rows = (0.068, 0), (0.045, 0.35), (0.04, 0.8), (0.046, 1)
    plan = jittered(builder, circle(1, 6), 0.08)
    rings = [
        [(at[0] + x * r, at[1] + y * r, at[2] + height * up) for x, y in plan] for r, up in rows
    ]
    for layer, (low, high) in enumerate(pairwise(rings)):
        _slab(builder, low, high, _stratum(layer + 2), lids=layer == 2)


def _cactus(builder: Builder, at: Point) -> None:
    """Add a cactus with two arms to `builder`, in a fine model only."""
    if builder.fine:
        limbs = (0, 0, 0.11, 0.011), (-0.03, 0.04, 0.085, 0.008), (0.03, 0.05, 0.1, 0.008)
        for x, low, high, half in limbs:
            stem = plans.rectangle(x - half, x + half, low, high)
            elbow = plans.rectangle(min(x, -half), max(x, half), low, low + 0.014)
            for outline in (stem, elbow):
                builder.card(at, outline, colors.LEAVES[2], Finish.FROND)


def _camp(builder: Builder, at: Point) -> None:
    """Add to `builder` a canyon's tent in the owner's color, and set the chip's spot on it."""
    x, y, z = at
    builder.owned = True
    builder.cone(at, (0.055, z), (0, z + 0.125), colors.PLASTER, Finish.SMOOTH, 6)
    builder.owned = False
    if builder.fine:
        lamp(builder, (x, y, z + 0.13), 0.012)
    builder.set_spot((x, y, z + 0.125))
