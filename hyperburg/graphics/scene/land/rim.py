"""Placing markers along the rim of a picture, in their order and without overlap."""

from collections.abc import Sequence
from math import tau

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.scene.land.polygon import Points, Reals

ALL_DIRECTIONS = np.exp(1j * np.linspace(0, tau, 181))
"""Unit vectors once around, counterclockwise. A rim has one point for each."""

Area = tuple[complex, complex]
"""A rectangle of the picture: its bottom left and its top right corner."""


def is_in_any(points: Points, areas: Sequence[Area], margin: float = 0) -> NDArray[np.bool_]:
    """Return a mask of the points that lie in one of the areas, each enlarged by a margin."""
    found = np.zeros(points.shape, bool)
    for low, high in areas:
        across = (low.real - margin < points.real) & (points.real < high.real + margin)
        found |= across & (low.imag - margin < points.imag) & (points.imag < high.imag + margin)
    return found


def spread_along_rim(
    rim: Points, directions: Points, spacing: float, blocked: Sequence[Area] = ()
) -> Points:
    """Return a point on the picture's rim for a marker in each direction, without overlaps.

    The points stay `spacing` apart along the rim, and half of that away from the blocked areas.
    """
    if not len(directions):
        return directions
    lengths = abs(np.diff(rim))
    lengths[is_in_any((rim[1:] + rim[:-1]) / 2, blocked, spacing / 2)] *= 1e-9
    distances = np.concatenate([[0], np.cumsum(lengths)])
    total = distances[-1]
    wanted = np.interp(np.angle(directions) % tau, np.linspace(0, tau, len(rim)), distances)
    wanted += 1e-3  # This moves a marker that wants a blocked place to the end of the block.
    # Cut the ring open in its widest gap, so that no marker is pushed across the cut.
    ordered = np.sort(wanted)
    gaps = np.diff(ordered, append=ordered[0] + total)
    cut = ordered[gaps.argmax()] + gaps.max() / 2
    from_cut = (wanted - cut) % total
    order = np.argsort(from_cut, kind="stable")
    placed = np.empty(len(wanted))
    placed[order] = _push_apart(from_cut[order].tolist(), min(spacing, total / len(wanted)), total)
    placed = (placed + cut) % total
    segment = np.minimum(np.searchsorted(distances, placed, "right"), len(lengths)) - 1
    share = (placed - distances[segment]) / lengths[segment]
    return np.asarray(rim[segment] + np.diff(rim)[segment] * share)


def _push_apart(wanted: list[float], spacing: float, total: float) -> Reals:
    """Return the positions between 0 and `total` that are nearest to sorted ones, but spaced out.

    Markers that would touch form a group, which is centered on what its members want.
    """
    groups: list[tuple[float, int]] = []
    for index, position in enumerate(wanted):
        summed = position - index * spacing
        count = 1
        while groups and groups[-1][0] / groups[-1][1] > summed / count:
            earlier_sum, earlier_count = groups.pop()
            summed += earlier_sum
            count += earlier_count
        groups.append((summed, count))
    starts = np.concatenate([np.full(count, summed / count) for summed, count in groups])
    last_start = total - spacing * (len(wanted) - 0.5)
    return np.asarray(np.clip(starts, spacing / 2, last_start) + spacing * np.arange(len(wanted)))
