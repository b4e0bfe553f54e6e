"""The Lobachevsky plane in the Poincaré disk, and in the band that the disk unrolls into.

A tile's polygon is first laid into Klein's model, where straight edges stay straight, so that
neighbors agree on every point of the edge between them. A frame is a `Motion`.
"""

from cmath import phase
from collections.abc import Hashable
from math import cos, inf, pi, sqrt, tanh, tau
from typing import Any

import numpy as np

from hyperburg.core.spaces.tiling import Tiling
from hyperburg.graphics.scene.land.charts.chart import RIM_MARGIN, ZOOM_STEP, Chart, Way, glided
from hyperburg.graphics.scene.land.charts.moebius import (
    Motion,
    slide,
    slide_between,
    slide_by,
    turn,
)
from hyperburg.graphics.scene.land.charts.roaming import UNKNOWN, Roaming
from hyperburg.graphics.scene.land.polygon import Numbers, Points, Reals
from hyperburg.graphics.scene.land.projection import Frames, Stance, in_space, upright
from hyperburg.graphics.scene.land.stage import EMPTY, LandStage

_GRIP = 0.9
"""Nearer to the rim than this a drag would fling the plane, so it takes hold here."""
_MOST_ZOOM = 2.2
_CLOSE = 1.2
_SIZES = (9, 22, 70)
_CUTS = np.array((0, 2, 4, 10))


class Disk(Chart):
    name = "disk"
    title = "Disk"
    tip = "The whole plane in Poincaré's disk"
    smallest = 22.0
    signed_from = 30.0
    readable = 55.0
    claimable = 64.0

    def __init__(self, stage: LandStage, roaming: Roaming) -> None:
        super().__init__(stage)
        assert isinstance(stage.surface, Tiling)
        self._roaming = roaming
        shape = roaming.shape
        self.has_cusps = stage.surface.to_a_corner == inf
        self.reach = 2.5 if self.has_cusps else 1.0
        self._to_klein = tanh(shape.inradius) / self.polygon.apothem
        # Klein's model stretches a square's outskirts. Swelling its middle evens that out.
        corner = tanh(shape.inradius) / cos(pi / self.polygon.edges)
        self._swell = 0.3 * corner**3 * (self.polygon.edges == 4)
        self._side = min(sqrt(shape.area), 1.9)
        """The length that a model's unit has on the plane."""
        self._zoom = self._zoom_goal = 1.0

    @property
    def stamp(self) -> Hashable:
        return self._roaming.stamp, self._zoom, self.size

    @property
    def _radius(self) -> float:
        return self._zoom * max(min(self.size) / 2 - RIM_MARGIN, 1)

    # The model: from the unit disk to the picture, and how that stretches it.

    def _shown(self, z: Points) -> Points:
        return z * self._radius

    def _stretch(self, z: Points) -> Any:
        return self._radius

    def _on_disk(self, points: Points) -> tuple[Points, Reals]:
        """A tile's points on a cell in the middle of the disk, and how far from infinity."""
        x, y = points.real, points.imag
        swollen = points + self._swell * (x * (1 - 4 * x * x) + 1j * y * (1 - 4 * y * y))
        klein = swollen * self._to_klein
        room = np.sqrt(np.maximum(1 - klein.real**2 - klein.imag**2, 1e-12))
        return klein / (1 + room), room

    def project(self, frames: Frames, points: Points) -> Reals:
        return in_space(
            self._shown(Motion(frames[..., 0], frames[..., 1])(self._on_disk(points)[0]))
        )

    def stance(self, frames: Frames, points: Points, spins: Points) -> Stance:
        motion = Motion(frames[..., 0], frames[..., 1])
        (z, room) = self._on_disk(points)
        unit = (1 - abs(z) ** 2) / 2 * self._side * np.minimum(2.4 * room, 1) ** self.has_cusps
        slope = 1 / (motion.b.conjugate() * z + motion.a.conjugate()) ** 2
        return upright(spins * unit * slope * self._stretch(motion(z)))

    def cuts(self, scales: Reals) -> Numbers:
        return np.asarray(
            _CUTS[np.searchsorted(_SIZES, scales * self.reach**2)] * (1 + self.has_cusps)
        )

    def _places(self, least: float) -> tuple[Numbers, Motion]:
        frames = self._roaming.places
        middles = frames.middle
        scales = abs(self._stretch(middles)) * self._side / 2 * self.reach / abs(frames.a) ** 2
        large = np.flatnonzero(scales >= least)
        shown = self._shown(middles[large])
        margin = 1.5 * scales[large]
        width, height = (side / 2 + margin for side in self.size)
        return self._roaming.walk_to(large[(abs(shown.real) < width) & (abs(shown.imag) < height)])

    def in_sight(self, least: float) -> tuple[Numbers, Frames]:
        numbers, frames = self._places(least)
        return numbers[numbers != UNKNOWN], np.stack(frames, axis=1)[numbers != UNKNOWN]

    def vacant(self, least: float) -> Frames:
        numbers, frames = self._places(least)
        return np.asarray(
            np.stack(frames, axis=1)[(numbers == UNKNOWN) | (self.stage.kinds[numbers] == EMPTY)]
        )

    def way_to(self, number: int) -> Way:
        frame, distance = self._roaming.frame_of(number)
        shown = complex(self._shown(np.array(frame.middle * (1 - 1e-9))))
        steps = distance / 2 / self._roaming.shape.inradius
        return Way(shown / abs(shown) if shown else 1j, steps)

    def outline(self) -> Points:
        return np.asarray(np.exp(1j * np.linspace(0, tau, 161)) * self._radius)

    def rim(self, directions: Points) -> Points:
        border = super().rim(directions)
        round_it = self._radius + RIM_MARGIN
        return np.asarray(np.where(abs(border) < round_it, border, directions * round_it))

    def drag(self, start: complex, end: complex) -> None:
        start, by = start / self._radius, (end - start) / self._radius
        start *= _GRIP / max(abs(start), _GRIP)
        end = start + by
        self._roaming.move(slide_between(start, end * 0.97 / max(abs(end), 0.97)))

    def zoom(self, point: complex, steps: float) -> None:
        """It only magnifies: no zoom shows more of the plane."""
        self._zoom_goal = min(max(self._zoom_goal * ZOOM_STEP**steps, 1), _MOST_ZOOM)

    def glide_to(self, numbers: Numbers) -> None:
        self._roaming.glide_to(int(numbers[0]))

    def close_in(self, number: int) -> None:
        """Only part of the way to the middle, so that more of the field stays in sight."""
        frame, distance = self._roaming.frame_of(number)
        nearer = slide_by(min(distance, _CLOSE), phase(frame.middle)) @ turn(frame.angle)
        self._roaming.glide_to(number, nearer if self._zoom_goal == 1 else None)

    def frame_field(self, whole: bool = False) -> None:
        """No view shows the whole field, so it goes where the most can be seen."""
        self._roaming.glide_to(self.stage.heart())
        self._zoom_goal = 1.0

    def catch_up(self) -> None:
        self._roaming.catch_up()

    @property
    def is_gliding(self) -> bool:
        return self._roaming.is_gliding

    def advance(self, seconds: float) -> bool:
        before = self._zoom
        self._zoom += (self._zoom_goal - self._zoom) * glided(seconds)
        if abs(self._zoom - self._zoom_goal) < 0.004:
            self._zoom = self._zoom_goal
        return self._roaming.advance(seconds) or self._zoom != before

    def state(self) -> list[float]:
        return self._roaming.state()

    def restore(self, saved: Any) -> bool:
        return self._roaming.restore(saved)


class Band(Disk):
    """The disk, unrolled. One line of the plane keeps its true length, from left to right."""

    name = "band"
    title = "Band"
    tip = "The plane unrolled along one line, which fills the window"

    @property
    def _radius(self) -> float:
        return self._zoom * max(min(self.size[1] / 2 - 2 * RIM_MARGIN, self.size[0] / 3.4), 1)

    def _shown(self, z: Points) -> Points:
        return np.asarray(np.log((1 + z) / (1 - z)) * (2 / pi * self._radius))

    def _stretch(self, z: Points) -> Any:
        return 4 / pi * self._radius / (1 - z * z)

    def outline(self) -> Points:
        """Its ends lie outside the picture."""
        top = self.size[0] * np.linspace(1, -1, 9) + 1j * self._radius
        return np.concatenate([top, -top, top[:1]])

    def rim(self, directions: Points) -> Points:
        border = Chart.rim(self, directions)
        height = self._radius + RIM_MARGIN
        return np.asarray(border * height / np.maximum(abs(border.imag), height))

    def drag(self, start: complex, end: complex) -> None:
        """Sideways the band slides along itself, and up or down it slides across."""
        start, end = start / self._radius, end / self._radius
        low = min(max(start.imag, -_GRIP), _GRIP)
        high = min(max(low + (end - start).imag, -0.97), 0.97)
        before, after = (slide(tanh(point.real * pi / 4)) for point in (start, end))
        upward = slide_between(*(complex(np.tanh(1j * y * pi / 4)) for y in (low, high)))
        self._roaming.move(after @ upward @ before.inverse)
