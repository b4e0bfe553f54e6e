"""Lines as a hand draws them. The unevenness is seeded by the place, so it never flickers.

Lengths are in squares of the paper.
"""

from functools import cache
from random import Random

import numpy as np

from hyperburg.core.school.board import Square
from hyperburg.core.school.game import RED
from hyperburg.graphics.scene.geometry import Floats

_ALONG = np.linspace(0, 1, 5)
_PRESSURE = np.array([0.85, 1.1, 1.05, 0.9, 0.5])
"""A stroke lands firmly and lifts off."""


def _unevenness(seed: str, *shape: int) -> Floats:
    """Return an array of seeded random numbers from -1 to 1."""
    chance = Random(seed)
    return np.reshape([2 * chance.random() - 1 for _ in range(np.prod(shape))], shape)


@cache
def hatching(square: Square, player: int, strokes: int) -> tuple[Floats, Floats]:
    """Return the points and pressures of the pen strokes that fill a square for a player.

    Red's strokes rise, and Blue's fall.
    """
    shake = _unevenness(f"{square} {player}", 7, strokes)
    # On each stroke x + y is constant; it runs from one side of the square to another.
    sums = 2 * (np.arange(strokes) + 0.5 + 0.16 * shake[0]) / strokes
    low = np.maximum(sums - 1, 0)
    high = np.minimum(sums, 1)
    starts = np.stack([low, high], axis=-1) + 0.022 * shake[1:3].T
    ends = np.stack([high, low], axis=-1) + 0.03 * shake[3:5].T
    bow = (high - low) * (0.014 + 0.012 * shake[5])
    points = starts[:, None] + (ends - starts)[:, None] * _ALONG[:, None]
    points -= (bow[:, None] * np.sin(np.pi * _ALONG))[..., None]
    points = (points - 0.5) * (0.92 if player == RED else -0.92, 0.92) + 0.5
    return points + square, _PRESSURE * (1 + 0.16 * shake[6, :, None])


@cache
def frame_lines(size: int) -> Floats:
    """Return the points of four hand-drawn lines around a board, which overshoot at the corners."""
    steps = 2 * size + 1
    along = np.linspace(-0.02 * size**0.8, size + 0.02 * size**0.8, steps)
    waver = 0.009 * _unevenness(f"frame {size}", 4, steps)
    lines = np.stack([np.tile(along, (4, 1)), waver + [[0], [size], [0], [size]]], axis=-1)  # noqa: RUF005
    lines[2:] = lines[2:, :, ::-1].copy()
    return lines


@cache
def loop(square: Square) -> Floats:
    """Return the points of a hand-drawn ring around a square, whose ends pass each other."""
    start, squeeze = _unevenness(f"loop {square}", 2)
    turned = np.linspace(0, 1.12, 40)
    angles = 2 * np.pi * turned + start - 2
    radii = 0.54 + 0.09 * turned
    ring = np.stack([np.cos(angles) * (1 + 0.04 * squeeze), np.sin(angles)], axis=-1)
    return np.array(ring * radii[:, None] + square + 0.5)
