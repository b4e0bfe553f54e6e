"""The camera on the Lobachevsky plane, which stays exact however far out it goes.

Floats run out of precision about thirty cells from their origin. The camera therefore keeps only
an *anchor*, which is the cell in the middle of the picture, and one small motion. Every other cell
is placed by walking from the anchor.
"""

from cmath import phase, rect
from math import log, sqrt, tanh, tau
from typing import Any, NamedTuple

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.core.spaces.tiling import Tiling
from hyperburg.graphics.scene.land.charts.chart import glide_share
from hyperburg.graphics.scene.land.charts.moebius import (
    IDENTITY,
    Motion,
    rotation,
    slide_by,
    slide_to,
)
from hyperburg.graphics.scene.land.charts.neighborhood import neighborhood_of
from hyperburg.graphics.scene.land.polygon import Numbers
from hyperburg.graphics.scene.land.stage import EMPTY, LandStage
from hyperburg.graphics.scene.saved_camera import read_numbers

UNKNOWN = -1
"""In place of a cell's number: the stage has not given this cell one."""

_NOT_LOOKED_UP = -2
_MAX_DISTANCE_FROM_TILES = 2.4
"""The picture's middle stays this near to a tile, since a board once lost is never found again."""
_NEAR = 5.2
"""Cells within this distance are always looked up, and a longer glide jumps most of its way."""
_MAX_COEFFICIENT = 1e5


class _DistantFrame(NamedTuple):
    """A frame that may be too far out for floats, stored as a nearer one in the same direction."""

    frame: Motion
    extra_distance: float

    def after(self, step: Motion) -> "_DistantFrame":
        """Return this frame moved on by one step, scaled down if it would lose precision."""
        a, b = self.frame @ step
        size = abs(a)
        if size <= _MAX_COEFFICIENT:
            return _DistantFrame(Motion(a, b), self.extra_distance)
        nearer = Motion(a / size * _MAX_COEFFICIENT, rect(sqrt(_MAX_COEFFICIENT**2 - 1), phase(b)))
        return _DistantFrame(nearer, self.extra_distance + 2 * log(size / _MAX_COEFFICIENT))


class HyperbolicCamera:
    """The camera on the Lobachevsky plane. The disk and the band share one.

    A shallow copy moves independently, because moving replaces the caches and never edits them.
    """

    def __init__(self, stage: LandStage) -> None:
        assert isinstance(stage.surface, Tiling)
        self._stage = stage
        self._edges = stage.polygon.edges
        self.neighborhood = neighborhood_of(self._edges, stage.surface.to_a_corner)
        self._goal: tuple[int, Motion] | None = None
        """While gliding: a cell's number, and the frame that the cell will have at the end."""
        self._nearest_tile = 0, IDENTITY
        """The number and the frame of the tile that is nearest to the picture's middle."""
        self._distant: dict[int, _DistantFrame] = {}
        self._distant_origin = UNKNOWN
        """The tile that the frames in `_distant` are relative to."""
        self._set_anchor(stage.surface.origin)
        self._set_view(IDENTITY)

    @property
    def stamp(self) -> tuple[Cell, Motion]:
        """A value that changes whenever the camera moves."""
        return self._anchor, self._view

    # Placing cells.

    def cells_in_slots(self, slots: Numbers) -> tuple[Numbers, Motion]:
        """Return the numbers and placing motions of the cells at some places near the anchor.

        `slots` are indices into the `Neighborhood`. A cell with no number gets `UNKNOWN`.
        """
        for slot in slots[self._number_by_slot[slots] == _NOT_LOOKED_UP].tolist():
            self._cell_in_slot(slot)
        spin = np.exp(0.5j * tau / self._edges * self._first_edge_by_slot[slots])
        frames = Motion(self.slot_frames.a[slots] * spin, self.slot_frames.b[slots] / spin)
        return self._number_by_slot[slots], frames

    def locate(self, number: int) -> tuple[Motion, float]:
        """Return the motion that places a cell in the picture, and its distance from the middle."""
        slot = self._slot_by_number.get(number)
        if slot is not None:
            frame = self._frame_in_slot(slot)
            return frame, frame.distance
        distant = self._frame_from_nearest_tile(number)
        frame = self._nearest_tile[1] @ distant.frame
        return frame, frame.distance + distant.extra_distance

    def _frame_in_slot(self, slot: int) -> Motion:
        """Return the motion that places the cell in a slot of the neighborhood in the picture."""
        frame = Motion(complex(self.slot_frames.a[slot]), complex(self.slot_frames.b[slot]))
        return frame @ rotation(tau / self._edges * self._cell_in_slot(slot)[1])

    def _cell_in_slot(self, slot: int) -> tuple[Cell, int]:
        """Return the cell in a slot of the neighborhood, and its edge that is the slot's edge 0."""
        if slot not in self._cell_by_slot:
            parent, first_edge = self._cell_in_slot(self.neighborhood.parents[slot])
            edge = (first_edge + self.neighborhood.parent_edges[slot]) % self._edges
            self._fill_slot(slot, *self._stage.surface.sides(parent)[edge])
        return self._cell_by_slot[slot]

    def _fill_slot(self, slot: int, cell: Cell, first_edge: int) -> None:
        """Record which cell is in a slot of the neighborhood, and how it is turned there."""
        number = self._stage.tree.numbers.get(cell, UNKNOWN)
        self._cell_by_slot[slot] = (cell, first_edge)
        self._slot_by_number[number] = slot
        self._number_by_slot[slot] = number
        self._first_edge_by_slot[slot] = first_edge

    def _frame_from_nearest_tile(self, number: int) -> _DistantFrame:
        """Return a cell's `_DistantFrame`, relative to the tile nearest to the picture's middle.

        It is found by walking the stage's cell tree, and so is exact at any distance.
        """
        branches = self._stage.tree.branches
        steps = self.neighborhood.steps
        here = self._nearest_tile[0]
        if self._distant_origin != here:
            self._distant_origin = here
            self._distant = {here: _DistantFrame(IDENTITY, 0)}
            while here != 0:
                parent, edge, back = branches[here]
                self._distant[parent] = self._distant[here].after(steps[back][edge])
                here = parent
        path = []
        ancestor = number
        while ancestor not in self._distant:
            path.append(ancestor)
            ancestor = branches[ancestor].parent
        for child in reversed(path):
            parent, edge, back = branches[child]
            self._distant[child] = self._distant[parent].after(steps[edge][back])
        return self._distant[number]

    # Moving.

    def move(self, motion: Motion) -> None:
        """Move the plane at once by a motion, which ends any glide.

        The move stops short if the tiles would go out of sight.
        """
        self._goal = None
        number, frame = self._nearest_tile
        if not self._set_view(motion @ self._view):
            self._jump(number, frame)
        self._stay_near_tiles()

    def glide_to(self, number: int, frame: Motion | None = None) -> None:
        """Start gliding until a cell has a given frame, or by default is in the middle.

        If the cell is far away, the camera first jumps most of the way.
        """
        now, distance = self.locate(number)
        self._goal = number, frame or rotation(now.angle)
        if distance > _NEAR - 0.5:
            self._jump(number, slide_by(_NEAR - 1.5, phase(now.middle)) @ rotation(now.angle))

    @property
    def is_gliding(self) -> bool:
        """Whether the camera is still on its way to a cell."""
        return self._goal is not None

    def advance(self, seconds: float) -> bool:
        """Move a gliding camera on by some time. Returns whether the camera moved."""
        if not self._goal:
            return False
        number, wanted = self._goal
        remaining = wanted @ self.locate(number)[0].inverse
        share = glide_share(seconds)
        if (abs(remaining.middle) + abs(remaining.angle)) * (1 - share) < 0.003:
            self._jump(number, wanted)
            self._goal = None
            self.follow_stage()  # The tiles there may have been taken back during the glide.
        else:
            self._set_view(remaining.fraction(share) @ self._view)
        return True

    def follow_stage(self) -> None:
        """Update the camera after tiles were laid or taken back, and keep it near the tiles."""
        self._set_anchor(self._anchor)
        if self._set_view(self._view):
            self._stay_near_tiles()
        else:
            self._goal = None
            self._jump(self._stage.laid[-1], IDENTITY)

    def _stay_near_tiles(self) -> None:
        """Slide back toward the nearest tile if the picture's middle is too far from it."""
        frame = self._nearest_tile[1]
        excess = frame.distance - _MAX_DISTANCE_FROM_TILES
        if excess > 0:
            self._set_view(slide_by(-excess, phase(frame.middle)) @ self._view)

    def _jump(self, number: int, frame: Motion) -> None:
        """Move the camera at once, so that the cell with this number is placed by `frame`."""
        self._set_anchor(self._stage.tree.cells[number])
        self._set_view(frame)

    def _set_anchor(self, cell: Cell) -> None:
        """Make a cell the one that all others are placed from, and clear the cached neighbors."""
        slots = len(self.neighborhood.parents)
        self._anchor = cell
        self._cell_by_slot: dict[int, tuple[Cell, int]] = {}
        self._slot_by_number: dict[int, int] = {}
        self._number_by_slot = np.full(slots, _NOT_LOOKED_UP)
        self._first_edge_by_slot = np.zeros(slots, np.intp)
        self._fill_slot(0, cell, 0)

    def _set_view(self, view: Motion) -> bool:
        """Place the anchor cell by a motion, then anchor on the cell nearest to the middle.

        Returns whether any tile is near the middle of the picture. If so, the nearest is recorded.
        """
        self._view = view.normalized()
        self.slot_frames = self._view @ self.neighborhood.frames
        """The frame in the picture of each slot of the neighborhood."""
        remoteness = abs(self.slot_frames.a)
        nearest = int(remoteness.argmin())
        if remoteness[nearest] < remoteness[0] - 0.01:
            frame = self._frame_in_slot(nearest)
            self._set_anchor(self._cell_in_slot(nearest)[0])
            return self._set_view(frame)
        near = np.flatnonzero(remoteness < np.cosh(_NEAR / 2))
        numbers = self.cells_in_slots(near)[0]
        with_tiles = near[(numbers != UNKNOWN) & (self._stage.kinds[numbers] != EMPTY)]
        if not len(with_tiles):
            return False
        slot = int(with_tiles[remoteness[with_tiles].argmin()])
        self._nearest_tile = int(self._number_by_slot[slot]), self._frame_in_slot(slot)
        return True

    # Saving.

    def state(self) -> list[float]:
        """Return where the camera is or is gliding to, as four numbers that `restore` accepts.

        They are a nearby tile's index in the order of play, and its x, y and angle in the disk.
        """
        number, frame = self._goal or self._nearest_tile
        while self._stage.kinds[number] == EMPTY:
            number, edge, back = self._stage.tree.branches[number]
            frame = frame @ self.neighborhood.steps[back][edge]
        middle = complex(frame.middle)
        return [self._stage.laid.index(number), middle.real, middle.imag, frame.angle]

    def restore(self, saved: Any) -> bool:
        """Start gliding to a saved state. Returns False, and does not move, if that is damaged."""
        numbers = read_numbers(saved, 4, 1e6)
        if not numbers:
            return False
        index, x, y, angle = numbers
        laid = self._stage.laid
        middle = complex(x, y)
        if index not in range(len(laid)) or abs(middle) > tanh(_MAX_DISTANCE_FROM_TILES / 2) + 0.01:
            return False
        self.glide_to(laid[int(index)], slide_to(middle) @ rotation(angle))
        return True
