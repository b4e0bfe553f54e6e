"""A flat world, seen from above: it pans, zooms and keeps the field in frame."""

from collections.abc import Hashable
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from hyperburg.graphics.scene.land.charts.chart import ZOOM_STEP, Chart, Way, glided, saved_numbers
from hyperburg.graphics.scene.land.polygon import Numbers, Points, Polygon
from hyperburg.graphics.scene.land.projection import Frames
from hyperburg.graphics.scene.land.stage import LandStage

_LEAST = 2.0
_LEGIBLE = 26.0
_CLOSE_UP = 70.0
_FRAMED = 150.0
_MOST = 320.0
"""Sizes of a cell: the ends of the zoom, and the least and the most that a framing chooses."""
_GRID_FROM = 24.0


class PlanePose(NamedTuple):
    middle: complex
    scale: float


def across(polygon: Polygon, frame: Points, edge: int, back: int) -> Points:
    """The flat frame of the cell that touches an edge of this one with its own edge `back`."""
    middle, east = frame
    turned = -east * polygon.normals[edge] / polygon.normals[back]
    return np.array([middle + 2 * east * polygon.middles[edge], turned])


class Plane(Chart):
    name = "plane"
    title = "Plane"
    tip = "The field from above"
    shows_all = True
    signed_from = 9.0
    readable = 20.0
    claimable = 56.0
    _margin = 1.5
    """Cells' widths to frame round the tiles: room for the next ones."""

    def __init__(self, stage: LandStage) -> None:
        super().__init__(stage)
        self._frames: Points = np.array([[0j, 1]])
        """Each cell's, for a camera at the start with a scale of 1."""
        self.pose = self.goal = PlanePose(0j, _FRAMED)

    @property
    def stamp(self) -> Hashable:
        return self.pose, self.size

    def _placed(self) -> Points:
        first = len(self._frames)
        branches = self.stage.tree.branches
        if first < len(branches):
            frames = self._frames = np.resize(self._frames, (len(branches), 2))
            for number, (parent, edge, back) in enumerate(branches[first:], first):
                frames[number] = across(self.polygon, frames[parent], edge, back)
        return self._frames

    def _seen(self, frames: Points) -> tuple[Numbers, Frames]:
        frames = (frames - (self.pose.middle, 0)) * self.pose.scale
        width, height = (side / 2 + self.pose.scale * 1.2 for side in self.size)
        inside = np.flatnonzero(
            (abs(frames[:, 0].real) < width) & (abs(frames[:, 0].imag) < height)
        )
        return inside, frames[inside]

    def in_sight(self, least: float) -> tuple[Numbers, Frames]:
        return self._seen(self._placed())

    def vacant(self, least: float) -> Frames:
        if self.pose.scale < max(_GRID_FROM, 3 * least):
            return np.zeros((0, 2), complex)
        steps = 2 * self.polygon.middles
        odd = self.polygon.edges % 2
        first, second = steps[0] - steps[1:3] if odd else steps[:2]
        basis = np.array([[first.real, second.real], [first.imag, second.imag]])
        middle = np.linalg.solve(basis, (self.pose.middle.real, self.pose.middle.imag)).round()
        span = np.arange(-(reach := ceil(np.hypot(*self.size) / self.pose.scale * 0.7) + 2), reach)
        middles = ((middle[0] + span) * first + (middle[1] + span[:, None]) * second).ravel()
        frames = np.stack([middles, np.ones_like(middles)], axis=1)
        # Triangles come in pairs, of which one is upside down.
        return self._seen(np.vstack([frames, frames * (1, -1) + (steps[0], 0)]) if odd else frames)[
            1
        ]

    def way_to(self, number: int) -> Way:
        offset = complex(self._placed()[number, 0]) - self.pose.middle
        return Way(offset / abs(offset) if offset else 1j, abs(offset) / 2 / self.polygon.apothem)

    def drag(self, start: complex, end: complex) -> None:
        moved = self.pose.middle - (end - start) / self.pose.scale
        self.pose = self.goal = self._near_the_field(PlanePose(moved, self.pose.scale))

    def zoom(self, point: complex, steps: float) -> None:
        middle, old = self.goal
        least = min(self._framing(self._field()).scale, _LEGIBLE)
        scale = min(max(old * ZOOM_STEP**steps, min(least, old)), _MOST)
        self.goal = self._near_the_field(PlanePose(middle + point / old - point / scale, scale))

    def glide_to(self, numbers: Numbers) -> None:
        points = self._placed()[numbers, 0]
        framed = self._framing(points)
        if framed.scale < _LEGIBLE:
            framed = PlanePose(complex(points[0]), _CLOSE_UP)
        self.goal = framed._replace(scale=min(framed.scale, max(self.goal.scale, _CLOSE_UP)))

    def frame_field(self, whole: bool = False) -> None:
        field = self._field()
        self.goal = self._framing(field)
        if self.goal.scale < _LEGIBLE and not whole:  # Too large to play on, so its newest part.
            self.goal = PlanePose(complex(field[-1]), 1.5 * _LEGIBLE)

    def keep_in_frame(self) -> None:
        """A field that is still in frame stays put, so that the picture is not always moving."""
        before = self.goal
        field = self._field()
        self.frame_field()
        wanted = field if self._framing(field).scale >= _LEGIBLE else field[-1:]
        offsets = (wanted - before.middle) * before.scale
        width, height = (side / 2 - (self._margin - 0.2) * before.scale for side in self.size)
        fits = abs(offsets.real).max() <= width and abs(offsets.imag).max() <= height
        if fits and before.scale > 0.8 * self.goal.scale:
            self.goal = before

    def close_in(self, number: int) -> None:
        """The cell stays under the pointer that put the tile there, unless it is at the border."""
        place = complex(self._placed()[number, 0])
        scale = max(self.goal.scale, 1.5 * _CLOSE_UP)
        seen = (place - self.pose.middle) * self.pose.scale
        width, height = (max(side / 2 - scale, 0) for side in self.size)
        kept = complex(np.clip(seen.real, -width, width), np.clip(seen.imag, -height, height))
        self.goal = PlanePose(place - kept / scale, scale)

    @property
    def is_gliding(self) -> bool:
        return self.pose != self.goal

    def advance(self, seconds: float) -> bool:
        if not self.is_gliding:
            return False
        (middle, scale) = self.pose
        goal = self.goal
        share = glided(seconds)
        # Blending the reciprocal keeps the point that is zoomed at in its place.
        scale = 1 / (1 / scale + (1 / goal.scale - 1 / scale) * share)
        self.pose = PlanePose(middle + (goal.middle - middle) * share, scale)
        if abs(goal.middle - self.pose.middle) * scale < 1 and abs(scale / goal.scale - 1) < 0.003:
            self.pose = goal
        return True

    def state(self) -> list[float]:
        return [self.goal.middle.real, self.goal.middle.imag, self.goal.scale]

    def restore(self, saved: Any) -> bool:
        numbers = saved_numbers(saved, 3, 1e6)
        if not numbers or not 0 < numbers[2] <= _MOST:
            return False
        self.goal = self._near_the_field(PlanePose(complex(*numbers[:2]), max(numbers[2], _LEAST)))
        return True

    def _field(self) -> Points:
        return self._placed()[self.stage.laid, 0]

    def _framing(self, points: Points) -> PlanePose:
        low, high = (complex(end(points.real), end(points.imag)) for end in (np.min, np.max))
        span = high - low + 2 * self._margin * (1 + 1j)
        scale = min(self.size[0] / span.real, self.size[1] / span.imag, _FRAMED)
        return PlanePose((low + high) / 2, max(scale, _LEAST / 100))

    def _near_the_field(self, pose: PlanePose) -> PlanePose:
        """The picture's middle never leaves the field's box by much, so nobody gets lost."""
        field = self._field()
        (middle, scale) = pose
        x = min(max(middle.real, field.real.min() - 2), field.real.max() + 2)
        y = min(max(middle.imag, field.imag.min() - 2), field.imag.max() + 2)
        return PlanePose(complex(x, y), scale)
