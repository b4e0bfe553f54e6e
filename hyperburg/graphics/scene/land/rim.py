"""Spreading signs along a closed line, so that none hides another and their order is kept."""

from collections.abc import Sequence

import numpy as np

from hyperburg.graphics.scene.land.polygon import Points, Reals


def spread_round(
    rim: Points, wanted: Reals, apart: float, blocked: Sequence[tuple[complex, complex]] = ()
) -> Points:
    """A place for each sign. `wanted` are shares of the rim's points, from 0 to 1.

    `blocked` boxes, each two opposite corners, are cut out of the rim.
    """
    lengths = abs(np.diff(rim))
    middles = (rim[1:] + rim[:-1]) / 2
    for low, high in blocked:
        x, y = middles.real, middles.imag
        covered = (low.real < x) & (x < high.real) & (low.imag < y) & (y < high.imag)
        lengths[covered] *= 1e-9
    way = np.concatenate([[0], np.cumsum(lengths)])
    at = np.interp(wanted, np.linspace(0, 1, len(rim)), way)
    whole = way[-1]
    at += 1e-3  # A sign that wants a blocked place goes to the end of the block.
    # The ring is opened in its widest gap, where no sign will be pushed across the ends.
    ordered = np.sort(at)
    gaps = np.diff(ordered, append=ordered[0] + whole)
    start = ordered[gaps.argmax()] + gaps.max() / 2
    order = np.argsort(opened := (at - start) % whole, kind="stable")
    apart = min(apart, whole / len(at))
    at[order] = _pushed_apart(opened[order].tolist(), apart, whole) + start
    stretch = np.minimum(np.searchsorted(way, at % whole, "right"), len(lengths)) - 1
    share = (at % whole - way[stretch]) / lengths[stretch]
    return np.asarray(rim[stretch] + np.diff(rim)[stretch] * share)


def _pushed_apart(wanted: list[float], apart: float, whole: float) -> Reals:
    """Signs that touch form a block, which stands at the mean of what its members want."""
    blocks: list[tuple[float, int]] = []
    for number, place in enumerate(wanted):
        total = place - number * apart
        count = 1
        while blocks and blocks[-1][0] / blocks[-1][1] > total / count:
            total = total + blocks[-1][0]
            count = count + blocks.pop()[1]
        blocks.append((total, count))
    firsts = np.concatenate([np.full(count, total / count) for total, count in blocks])
    room = whole - apart * (len(wanted) - 0.5)
    return np.asarray(np.clip(firsts, apart / 2, room) + apart * np.arange(len(wanted)))
