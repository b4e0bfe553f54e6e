"""The tile in hand as it is dragged around, and settles on the nearest of the 24 rotations."""

from math import exp
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.cubic import ROTATIONS
from hyperburg.graphics.scene.cubes.parts import AXES
from hyperburg.graphics.scene.cubes.tile_sets import turned
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.rotations import partial_rotation, rotation_about, rotation_angle

# For column vectors: row i is the direction that the rotation brings to axis i.
_MATRICES = np.array([AXES[list(rotation[::2])] for rotation in ROTATIONS])
_SETTLE_RATE = 14.0
_FADE_GAP = 1.0
"""The fade begins where the traces of two ways differ by this: 20° before halfway."""


class Orientation(NamedTuple):
    """An orientation, and how far it is drawn turned from there."""

    tile: Tile
    offset: Floats


class Spin:
    """A tile as it turns.

    `tile` is always one of the rotations; `offset` is how far it is drawn turned from there.
    """

    def __init__(self, tile: Tile) -> None:
        self.tile = tile
        self.offset: Floats = np.eye(3)

    @property
    def settled(self) -> bool:
        """Whether the tile is drawn exactly as it lies, with no turning left."""
        return bool(np.array_equal(self.offset, np.eye(3)))

    def nearest_orientations(self) -> tuple[Orientation, Orientation, float]:
        """Return the two exact `Orientation`s nearest to the drawn tile, and the second's opacity.

        Models stay upright, so a turning tile's picture must fade from one orientation's models to
        the next one's. The opacity goes from 0 to 0.5, which it reaches halfway between them.
        """
        nearness = (_MATRICES * self.offset).sum(axis=(1, 2))
        order = np.argsort(-nearness)[:2].tolist()
        first, second = (
            Orientation(turned(self.tile, way), self.offset @ _MATRICES[way].T) for way in order
        )
        return first, second, max(0.5 - float(np.ptp(nearness[order])) / _FADE_GAP / 2, 0)

    def drag(self, axis: Floats, angle: float) -> None:
        """Turn the drawn tile about an axis. `tile` becomes the nearest exact orientation."""
        self.offset = rotation_about(axis, angle).T @ self.offset
        self._rebase(int((_MATRICES * self.offset).sum(axis=(1, 2)).argmax()))

    def show(self, tile: Tile) -> None:
        """Start turning to another orientation of the same tile, or switch at once to a new tile.

        `tile` changes at once, and `settle` then animates the turn. Nothing is drawn.
        """
        if tile is self.tile:
            return
        ways = [way for way in range(len(ROTATIONS)) if turned(self.tile, way) is tile]
        if ways:
            self._rebase(ways[0])
        else:
            self.tile = tile
            self.offset = np.eye(3)

    def settle(self, seconds: float) -> None:
        """Advance by some seconds the animation that turns the tile to its exact orientation."""
        if rotation_angle(self.offset) < 0.01:
            self.offset = np.eye(3)
        else:
            self.offset = partial_rotation(self.offset, exp(-_SETTLE_RATE * seconds))

    def _rebase(self, rotation: int) -> None:
        """Apply a rotation to `tile` and its inverse to `offset`, so the picture stays put."""
        self.tile = turned(self.tile, rotation)
        self.offset = self.offset @ _MATRICES[rotation].T
