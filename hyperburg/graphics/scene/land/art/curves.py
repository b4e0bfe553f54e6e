"""Lines of points, and the distances of a grid's points to them."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.land.polygon import Points, Reals

Mask = NDArray[np.bool_]


def unit(vectors: Any) -> Any:
    return vectors / np.maximum(abs(vectors), 1e-9)


def leftward(line: Points) -> Points:
    """Unit vectors to the left of a line, at each of its points."""
    left: Points = 1j * unit(np.gradient(line))
    return left


def bezier(a: complex, b: complex, c: complex, d: complex) -> Points:
    """A curve of 25 points, so that it has a middle one."""
    t = np.linspace(0, 1, 25)
    return np.asarray((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)


def middle(line: Points) -> complex:
    return complex(line[len(line) // 2])


def length(line: Points) -> float:
    return float(abs(np.diff(line)).sum())


def evenly(line: Points, count: int) -> Points:
    """So many points at equal steps along a line."""
    way = np.concatenate([[0], np.cumsum(abs(np.diff(line)))])
    return np.asarray(np.interp(np.linspace(0, way[-1], count), way, line))


def distance(grid: Points, line: Points) -> Reals:
    """From each point of an upright grid to a line."""
    x = grid.real[:1]
    y = grid.imag[:, :1]
    nearest = np.full(grid.shape, np.inf, np.float32)
    for start, end in pairwise(line.tolist()):  # One stretch at a time stays in the cache.
        right = x - start.real
        up = y - start.imag
        way = (end - start) / abs(end - start)
        along = right * way.real + up * way.imag
        across = right * way.imag - up * way.real
        along -= np.minimum(np.maximum(along, 0), abs(end - start))
        np.minimum(nearest, along * along + across * across, out=nearest)
    return np.sqrt(nearest)


def inside(grid: Points, ring: Points) -> Mask:
    """Which points of an upright grid a closed line goes round."""
    starts = ring[:, None, None]
    ends = np.roll(ring, 1)[:, None, None]
    y = grid.imag[:, :1]
    step = ends - starts
    spanned = (starts.imag > y) != (ends.imag > y)
    crossing = starts.real + (y - starts.imag) * step.real / (step.imag + 1e-12)
    return np.asarray(np.logical_xor.reduce(grid.real < np.where(spanned, crossing, -np.inf)))


def ramp(value: Any, low: float, high: float) -> Reals:
    """From 0 at `low` smoothly to 1 at `high`."""
    share: Reals = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def enlarged(values: Reals, size: int) -> Reals:
    """A square grid with more points, between which it is blended."""
    at = np.clip((np.arange(size) + 0.5) * len(values) / size - 0.5, 0, len(values) - 1.001)
    first = at.astype(int)
    share = (at % 1).astype(np.float32)
    columns = values[:, first] * (1 - share) + values[:, first + 1] * share
    return np.asarray(columns[first] * (1 - share[:, None]) + columns[first + 1] * share[:, None])


def grown(mask: Mask) -> Mask:
    out = mask.copy()
    out[1:] |= mask[:-1]
    out[:-1] |= mask[1:]
    out[:, 1:] |= mask[:, :-1]
    out[:, :-1] |= mask[:, 1:]
    return out


def flooded(free: Mask, start: tuple[int, int]) -> Mask:
    """The free points that are connected with one. The grid's own border must not be free."""
    # As the bits of one number, a whole grid grows in a few operations.
    width = free.shape[1]
    bits = int.from_bytes(np.packbits(free, bitorder="little"), "little")
    reached = 1 << (start[0] * width + start[1])
    before = 0
    while reached != before:
        before = reached
        reached |= (reached << 1 | reached >> 1 | reached << width | reached >> width) & bits
    packed = np.frombuffer(reached.to_bytes(-(-free.size // 8), "little"), np.uint8)
    return np.unpackbits(packed, count=free.size, bitorder="little").reshape(free.shape) > 0
