"""The two buildings that can stand at a tile's center in the plain style."""

from functools import cache

import numpy as np

from hyperburg.graphics.scene.cubes.materials import Material
from hyperburg.graphics.scene.geometry import Floats, Geometry, combined, convex, polygon

Span = tuple[float, float]


def _level_rectangle(x: Span, y: float, z: Span) -> Floats:
    """Return the corners of a level rectangle at the height y."""
    return np.array([(x[0], y, z[0]), (x[1], y, z[0]), (x[1], y, z[1]), (x[0], y, z[1])])


def _walls(x: Span, y: Span, z: Span, material: Material) -> Geometry:
    """Return the geometry of the floor and four walls of a building that spans these ranges."""
    floor = _level_rectangle(x, y[0], z)
    top = _level_rectangle(x, y[1], z)
    sides = [[floor[i - 1], floor[i], top[i], top[i - 1]] for i in range(4)]
    return convex([floor, *sides], material)


def _roof(x: Span, y: Span, z: Span, material: Material, ridge: bool) -> Geometry:
    """Return the geometry of a gabled roof with its `ridge` along x, or else of a spire."""
    eaves = _level_rectangle((x[0] - 0.015, x[1] + 0.015), y[0], (z[0] - 0.015, z[1] + 0.015))
    if not ridge:
        tip = (sum(x) / 2, y[1], sum(z) / 2)
        return convex([eaves, *([eaves[i - 1], eaves[i], tip] for i in range(4))], material)
    west, east = ((end, y[1], sum(z) / 2) for end in x)
    slopes = [[eaves[0], eaves[1], east, west], [eaves[3], eaves[2], east, west]]
    gables = [[eaves[0], eaves[3], west], [eaves[1], eaves[2], east]]
    return convex([eaves, *slopes, *gables], material)


def _openings(x: float, y: Span, z: Span, width: float) -> list[Geometry]:
    """Return the polygons of a pointed door or window in each of the front and back walls."""
    half = width / 2
    shoulder = y[1] - width / 2
    outline = [(-half, y[0]), (half, y[0]), (half, shoulder), (0, y[1]), (-half, shoulder)]
    return [
        polygon(
            [(x + dx, dy, wall + 0.003 * side) for dx, dy in outline], (0, 0, side), Material.DOOR
        )
        for wall, side in zip(z, (-1, 1), strict=True)
    ]


@cache
def monastery(fine: bool) -> Geometry:
    """Return the geometry of the plain style's monastery, with windows and a door if `fine`."""
    wall = Material.MONASTERY_WALL
    roof = Material.MONASTERY_ROOF
    nave_x = (-0.08, 0.2)
    nave_z = (-0.1, 0.1)
    tower_x = (-0.2, -0.06)
    tower_z = (-0.07, 0.07)
    shapes = [
        _walls(nave_x, (-0.16, 0.02), nave_z, wall),
        _roof(nave_x, (0.02, 0.14), nave_z, roof, ridge=True),
        _walls(tower_x, (-0.16, 0.16), tower_z, wall),
        _roof(tower_x, (0.16, 0.37), tower_z, roof, ridge=False),
    ]
    if fine:
        for x in (-0.02, 0.06, 0.14):
            shapes += _openings(x, (-0.11, -0.02), nave_z, 0.036)
        shapes += _openings(-0.135, (0.05, 0.13), tower_z, 0.045)
        shapes += _openings(-0.135, (-0.16, -0.05), tower_z, 0.06)
    return combined(shapes)


@cache
def town(fine: bool) -> Geometry:
    """Return the geometry of the plain style's house, which stands for a hamlet or a town.

    A `fine` one has a gabled roof, a door and a window, and any other a bare pointed roof.
    """
    x = (-0.115, 0.115)
    z = (-0.1, 0.1)
    roof = _roof(x, (0.05, 0.17), z, Material.TOWN_ROOF, ridge=fine)
    shapes = [_walls(x, (-0.1, 0.05), z, Material.TOWN_WALL), roof]
    if fine:
        shapes += _openings(-0.055, (-0.1, 0.01), z, 0.05)
        shapes += _openings(0.06, (-0.045, 0.015), z, 0.045)
    return combined(shapes)
