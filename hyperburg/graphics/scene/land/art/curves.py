"""Geometry for painting tiles: lines made of points, and operations on square grids."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.land.polygon import Points, Reals

Mask = NDArray[np.bool_]


def normalize(vectors: Any) -> Any:
    """Return complex vectors scaled to length 1."""
    return vectors / np.maximum(abs(vectors), 1e-9)


def left_normals(line: Points) -> Points:
    """Return the unit vector that points to the left of a line, at each of its points."""
    left: Points = 1j * normalize(np.gradient(line))
    return left


def bezier(a: complex, b: complex, c: complex, d: complex) -> Points:
    """Return a cubic Bézier curve as 25 points: an odd number, so that one is in the middle."""
    t = np.linspace(0, 1, 25)
    return np.asarray((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)


def midpoint(line: Points) -> complex:
    """Return the point that is in the middle of a line's list of points."""
    return complex(line[len(line) // 2])


def line_length(line: Points) -> float:
    """Return the length of a line, measured along all its points."""
    return float(abs(np.diff(line)).sum())


def resample(line: Points, count: int) -> Points:
    """Return `count` points at equal distances along a line."""
    distances = np.concatenate([[0], np.cumsum(abs(np.diff(line)))])
    return np.asarray(np.interp(np.linspace(0, distances[-1], count), distances, line))


def distance_to_line(grid: Points, line: Points) -> Reals:
    """Return the distance from each point of an axis-aligned grid to a line."""
    x = grid.real[:1]
    y = grid.imag[:, :1]
    nearest = np.full(grid.shape, np.inf, np.float32)
    for start, end in pairwise(line.tolist()):  # One segment at a time fits the CPU's cache.
        right = x - start.real
        up = y - start.imag
        direction = (end - start) / abs(end - start)
        along = right * direction.real + up * direction.imag
        across = right * direction.imag - up * direction.real
        along -= np.minimum(np.maximum(along, 0), abs(end - start))
        np.minimum(nearest, along * along + across * across, out=nearest)
    return np.sqrt(nearest)


def inside_outline(grid: Points, ring: Points) -> Mask:
    """Return a mask of the points of an axis-aligned grid that lie inside a closed line."""
    starts = ring[:, None, None]
    ends = np.roll(ring, 1)[:, None, None]
    y = grid.imag[:, :1]
    step = ends - starts
    spanned = (starts.imag > y) != (ends.imag > y)
    crossing = starts.real + (y - starts.imag) * step.real / (step.imag + 1e-12)
    return np.asarray(np.logical_xor.reduce(grid.real < np.where(spanned, crossing, -np.inf)))


def smoothstep(value: Any, low: float, high: float) -> Reals:
    """Return 0 for a value up to `low` and 1 from `high` on, with a smooth curve between.

    The value may be an array. If `low` is the greater, the curve falls as the value rises.
    """
    share: Reals = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def upscale(values: Reals, size: int) -> Reals:
    """Return a square grid of values enlarged to `size` by `size`, with linear interpolation."""
    at = np.clip((np.arange(size) + 0.5) * len(values) / size - 0.5, 0, len(values) - 1.001)
    first = at.astype(int)
    share = (at % 1).astype(np.float32)
    columns = values[:, first] * (1 - share) + values[:, first + 1] * share
    return np.asarray(columns[first] * (1 - share[:, None]) + columns[first + 1] * share[:, None])


def upscale_nearest(values: NDArray[np.uint8], size: int) -> NDArray[np.uint8]:
    """Return a square grid of bytes enlarged to `size` by `size`, without interpolation."""
    nearest = np.arange(size) * len(values) // size
    return values.take(nearest, axis=1).take(nearest, axis=0)


def dilate(mask: Mask) -> Mask:
    """Return a mask grown by one point up, down, left and right."""
    out = mask.copy()
    out[1:] |= mask[:-1]
    out[:-1] |= mask[1:]
    out[:, 1:] |= mask[:, :-1]
    out[:, :-1] |= mask[:, 1:]
    return out


def flood_fill(free: Mask, start: tuple[int, int]) -> Mask:
    """Return a mask of the free points that are connected to `start`, a row and a column.

    The grid's border must not be free.
    """
    # With the grid packed into one big integer, a few shifts grow the whole area.
    width = free.shape[1]
    bits = int.from_bytes(np.packbits(free, bitorder="little"), "little")
    reached = 1 << (start[0] * width + start[1])
    before = 0
    while reached != before:
        before = reached
        reached |= (reached << 1 | reached >> 1 | reached << width | reached >> width) & bits
    packed = np.frombuffer(reached.to_bytes(-(-free.size // 8), "little"), np.uint8)
    return np.unpackbits(packed, count=free.size, bitorder="little").reshape(free.shape) > 0
