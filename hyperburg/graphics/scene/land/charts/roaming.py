"""The camera on the Lobachevsky plane, which is exact however far out it goes.

Floats lose their way some thirty cells from where they count. So the camera keeps only an *anchor*,
the cell in the middle of the picture, and one small motion; every other cell is placed by walking
from there.
"""

from cmath import phase, rect
from math import log, sqrt, tanh, tau
from typing import Any, NamedTuple

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.core.spaces.tiling import Tiling
from hyperburg.graphics.scene.land.charts.chart import glided, saved_numbers
from hyperburg.graphics.scene.land.charts.moebius import STILL, Motion, slide, slide_by, turn
from hyperburg.graphics.scene.land.charts.neighborhood import neighborhood_of
from hyperburg.graphics.scene.land.polygon import Numbers
from hyperburg.graphics.scene.land.stage import EMPTY, LandStage

UNKNOWN = -1
"""The number of a cell that the stage has not met."""

_UNWALKED = -2
_LEASH = 2.4
"""The picture's middle stays this near to a tile, since a field once lost is never found again."""
_NEAR = 5.2
"""Cells are always walked to this far out, and a longer glide skips all but this much."""
_HUGE = 1e5


class _Far(NamedTuple):
    """A frame that may be too far out for floats: `beyond` is the distance that it lacks."""

    frame: Motion
    beyond: float

    def after(self, step: Motion) -> "_Far":
        (a, b) = self.frame @ step
        beyond = self.beyond
        if (size := abs(a)) <= _HUGE:
            return _Far(Motion(a, b), beyond)
        nearer = Motion(a / size * _HUGE, rect(sqrt(_HUGE**2 - 1), phase(b)))
        return _Far(nearer, beyond + 2 * log(size / _HUGE))


class Roaming:
    """The camera on the Lobachevsky plane. The disk and the band share one."""

    def __init__(self, stage: LandStage) -> None:
        assert isinstance(stage.surface, Tiling)
        self._stage = stage
        self._edges = stage.polygon.edges
        self.shape = neighborhood_of(self._edges, stage.surface.to_a_corner)
        self._goal: tuple[int, Motion] | None = None
        """A cell, and the frame that it is to have."""
        self._far: dict[int, _Far] = {}
        self._far_from = UNKNOWN
        self._foothold = 0, STILL
        """The tile that is nearest to the middle, and its frame."""
        self._anchor_at(stage.surface.origin)
        self._settle(STILL)

    @property
    def stamp(self) -> tuple[Cell, Motion]:
        return self._walked[0][0], self._view

    # Placing cells.

    def walk_to(self, places: Numbers) -> tuple[Numbers, Motion]:
        """The cells at some places of the neighborhood, and their frames."""
        for place in places[self._numbers[places] == _UNWALKED].tolist():
            self._walk(place)
        spin = np.exp(0.5j * tau / self._edges * self._firsts[places])
        return self._numbers[places], Motion(
            self.places.a[places] * spin, self.places.b[places] / spin
        )

    def frame_of(self, number: int) -> tuple[Motion, float]:
        """Any known cell's frame, and its distance from the middle."""
        if (place := self._places.get(number)) is not None:
            frame = self._frame_at(place)
            return frame, frame.distance
        far = self._by_the_tree(number)
        frame = self._foothold[1] @ far.frame
        return frame, frame.distance + far.beyond

    def _frame_at(self, place: int) -> Motion:
        frame = Motion(complex(self.places.a[place]), complex(self.places.b[place]))
        return frame @ turn(tau / self._edges * self._walk(place)[1])

    def _walk(self, place: int) -> tuple[Cell, int]:
        """The cell at a place, and which of its edges is the place's edge 0."""
        if place not in self._walked:
            parent, first = self._walk(self.shape.parents[place])
            edge = (first + self.shape.edges[place]) % self._edges
            self._note(place, *self._stage.surface.sides(parent)[edge])
        return self._walked[place]

    def _note(self, place: int, cell: Cell, first: int) -> None:
        number = self._stage.tree.numbers.get(cell, UNKNOWN)
        self._walked[place] = (cell, first)
        self._places[number] = place
        self._numbers[place] = number
        self._firsts[place] = first

    def _by_the_tree(self, number: int) -> _Far:
        """A cell's frame as seen from the foothold, by the way that the field has grown."""
        branches = self._stage.tree.branches
        steps = self.shape.steps
        if self._far_from != self._foothold[0]:
            here = self._far_from = self._foothold[0]
            self._far = {here: _Far(STILL, 0)}
            while here:
                parent, edge, back = branches[here]
                self._far[parent] = self._far[here].after(steps[back][edge])
                here = parent
        way = []
        while number not in self._far:
            way.append(number)
            number = branches[number].parent
        for number in reversed(way):
            parent, edge, back = branches[number]
            self._far[number] = self._far[parent].after(steps[edge][back])
        return self._far[number]

    # Moving.

    def move(self, motion: Motion) -> None:
        """Move the plane at once, as far as the leash lets it."""
        self._goal = None
        (held, frame) = self._foothold
        if not self._settle(motion @ self._view):
            self._put(held, frame)
        self._pull_in()

    def glide_to(self, number: int, frame: Motion | None = None) -> None:
        """Without a frame, the cell comes straight to the middle."""
        now, distance = self.frame_of(number)
        self._goal = number, frame or turn(now.angle)
        if distance > _NEAR - 0.5:
            self._put(number, slide_by(_NEAR - 1.5, phase(now.middle)) @ turn(now.angle))

    @property
    def is_gliding(self) -> bool:
        return self._goal is not None

    def advance(self, seconds: float) -> bool:
        if not self._goal:
            return False
        number, wanted = self._goal
        left = wanted @ self.frame_of(number)[0].inverse
        share = glided(seconds)
        if (abs(left.middle) + abs(left.angle)) * (1 - share) < 0.003:
            self._put(number, wanted)
            self._goal = None
            self.catch_up()  # The tiles there may have been taken back meanwhile.
        else:
            self._settle(left.part(share) @ self._view)
        return True

    def catch_up(self) -> None:
        """The stage has changed: it has new cells, or the tiles in sight may be gone."""
        self._anchor_at(self._walked[0][0])
        if self._settle(self._view):
            self._pull_in()
        else:
            self._goal = None
            self._put(self._stage.laid[-1], STILL)

    def _pull_in(self) -> None:
        frame = self._foothold[1]
        if frame.distance > _LEASH:
            self._settle(slide_by(_LEASH - frame.distance, phase(frame.middle)) @ self._view)

    def _put(self, number: int, frame: Motion) -> None:
        self._anchor_at(self._stage.tree.cells[number])
        self._settle(frame)

    def _anchor_at(self, cell: Cell) -> None:
        self._walked: dict[int, tuple[Cell, int]] = {}
        self._places: dict[int, int] = {}
        self._numbers = np.full(len(self.shape.parents), _UNWALKED)
        self._firsts = np.zeros(len(self.shape.parents), np.intp)
        self._note(0, cell, 0)

    def _settle(self, view: Motion) -> bool:
        """Give the anchor a frame, and pass the role on. Returns whether any tile is near."""
        self._view = view.mended()
        self.places = self._view @ self.shape.frames
        """The frame of each place of the neighborhood."""
        remoteness = abs(self.places.a)
        if remoteness[nearest := int(remoteness.argmin())] < remoteness[0] - 0.01:
            frame = self._frame_at(nearest)
            self._anchor_at(self._walk(nearest)[0])
            return self._settle(frame)
        near = np.flatnonzero(remoteness < np.cosh(_NEAR / 2))
        numbers = self.walk_to(near)[0]
        tiles = near[(numbers != UNKNOWN) & (self._stage.kinds[numbers] != EMPTY)]
        if len(tiles):
            place = int(tiles[remoteness[tiles].argmin()])
            self._foothold = int(self._numbers[place]), self._frame_at(place)
        return bool(len(tiles))

    # Saving.

    def state(self) -> list[float]:
        """A tile, counted in the order of play, and its place and angle in the picture."""
        number, frame = self._goal or self._foothold
        while self._stage.kinds[number] == EMPTY:
            number, edge, back = self._stage.tree.branches[number]
            frame = frame @ self.shape.steps[back][edge]
        middle = complex(frame.middle)
        return [self._stage.laid.index(number), middle.real, middle.imag, frame.angle]

    def restore(self, saved: Any) -> bool:
        numbers = saved_numbers(saved, 4, 1e6)
        laid = self._stage.laid
        if not numbers or numbers[0] not in range(len(laid)):
            return False
        if abs(middle := complex(*numbers[1:3])) > tanh(_LEASH / 2) + 0.01:
            return False
        self.glide_to(laid[int(numbers[0])], slide(middle) @ turn(numbers[3]))
        return True
