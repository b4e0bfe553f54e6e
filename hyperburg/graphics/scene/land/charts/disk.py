"""The charts of the Lobachevsky plane: the Poincaré disk, and the band that the disk unrolls into.

A tile's polygon is first laid into Klein's model, where straight edges stay straight, so that
neighbors agree on every point of the edge between them. A frame is the `a` and `b` of a `Motion`.
"""

from cmath import phase
from collections.abc import Hashable
from copy import copy
from math import cos, inf, pi, sqrt, tan, tanh, tau
from typing import Any, Self

import numpy as np

from hyperburg.core.messages import ContextMessage, Message
from hyperburg.core.spaces.tiling import Tiling
from hyperburg.graphics.scene.land.charts.chart import (
    CLAIMING_SIZE,
    ZOOM_STEP,
    Chart,
    Heading,
    glide_share,
)
from hyperburg.graphics.scene.land.charts.hyperbolic_camera import UNKNOWN, HyperbolicCamera
from hyperburg.graphics.scene.land.charts.moebius import (
    Motion,
    rotation,
    slide_between,
    slide_by,
    slide_to,
)
from hyperburg.graphics.scene.land.polygon import Numbers, Points, Reals
from hyperburg.graphics.scene.land.projection import Frames, LocalAxes, flat_axes, to_2d, to_3d
from hyperburg.graphics.scene.land.stage import EMPTY, LandStage
from hyperburg.graphics.scene.saved_camera import read_numbers

_MARGIN = 38
"""The room between the disk and the picture's sides, for the markers on the rim."""
_THUMBNAIL_SIDE = 200
"""A picture up to this size crops the disk's rim, where it could show nothing legible."""
_MAX_GRIP = 0.9
"""A drag that starts nearer to the rim would fling the plane, so it takes hold at this radius."""
_MAX_DRAG_END = 0.97
_MAX_ZOOM = 2.2
_CLAIMING_DISTANCE = 0.6
"""Closing in stops this far from the cell, so that more of the board stays in sight."""
_FRAMING_DISTANCE = 4.2
"""Cells that are farther than this from the center of a group are too small to be worth framing."""
_DETAIL_SIZES = (9, 22, 70)
_DETAIL_SEGMENTS = np.array((0, 2, 4, 10))
"""The segments of an edge, for cells below, between and above those sizes."""


class DiskChart(Chart):
    """The whole Lobachevsky plane in the Poincaré disk."""

    name = "disk"
    title = ContextMessage("view of the board", "Disk")
    tip = Message("The whole plane in a circle. Far tiles look small.")
    min_visible = 16.0
    min_for_signs = 30.0
    min_readable = 55.0

    def __init__(self, stage: LandStage, camera: HyperbolicCamera) -> None:
        super().__init__(stage)
        assert isinstance(stage.surface, Tiling)
        self._camera = camera
        inradius = camera.neighborhood.inradius
        self.has_cusps = stage.surface.to_a_corner == inf
        self.reach = 2.5 if self.has_cusps else 1.0
        self._to_klein = tanh(inradius) / self.polygon.apothem
        # Klein's model stretches a square's outskirts. Swelling its middle evens that out.
        corner = tanh(inradius) / cos(pi / self.polygon.edges)
        self._swell = 0.3 * corner**3 if self.polygon.edges == 4 else 0
        self._unit_length = min(sqrt(camera.neighborhood.area), 1.9)
        """The length on the plane of one unit of a tile's models."""
        self._zoom = 1.0

    @property
    def stamp(self) -> Hashable:
        """A value that changes whenever the camera, the zoom or the picture's size does."""
        return self._camera.stamp, self._zoom, self.size

    def copy(self) -> Self:
        """Return a copy of the chart with a camera of its own, which moves independently."""
        other = copy(self)
        other._camera = copy(self._camera)
        return other

    @property
    def _radius(self) -> float:
        """The disk's radius in the picture, at the present zoom."""
        side = min(self.size)
        margin = _MARGIN if side > _THUMBNAIL_SIDE else -0.12 * side
        return self._zoom * (side / 2 - margin)

    def _to_picture(self, z: Points) -> Points:
        """Scale complex points of the unit disk to offsets from the picture's middle, with y up."""
        return z * self._radius

    def _derivative(self, z: Points) -> Any:
        """Return the factor by which `_to_picture` scales things: here just the disk's radius."""
        return self._radius

    def _to_disk(self, points: Points) -> tuple[Points, Reals]:
        """Return a tile's points mapped onto the middle cell of the unit disk, and their nearness.

        A point's nearness is 1 in the middle, and 0 at infinity.
        """
        x = points.real
        y = points.imag
        swollen = points + self._swell * (x * (1 - 4 * x * x) + 1j * y * (1 - 4 * y * y))
        klein = swollen * self._to_klein
        nearness = np.sqrt(np.maximum(1 - klein.real**2 - klein.imag**2, 1e-12))
        return klein / (1 + nearness), nearness

    def project(self, frames: Frames, points: Points) -> Reals:
        """Return where points of cells are in the picture, with z = 0."""
        motion = Motion(frames[..., 0], frames[..., 1])
        return to_3d(self._to_picture(motion(self._to_disk(points)[0])))

    def axes(self, frames: Frames, points: Points, spins: Points) -> LocalAxes:
        """Return the ground's scale and directions at points on cells, smaller near the rim."""
        motion = Motion(frames[..., 0], frames[..., 1])
        z, nearness = self._to_disk(points)
        unit = (1 - abs(z) ** 2) / 2 * self._unit_length
        if self.has_cusps:  # A cusp is narrow, so its props must shrink to fit.
            unit = unit * np.minimum(2.4 * nearness, 1)
        motion_derivative = 1 / (motion.b.conjugate() * z + motion.a.conjugate()) ** 2
        return flat_axes(spins * unit * motion_derivative * self._derivative(motion(z)))

    def edge_segments(self, scales: Reals) -> Numbers:
        """Return how many straight segments draw a cell's curved edge, at each of some sizes."""
        segments = _DETAIL_SEGMENTS[np.searchsorted(_DETAIL_SIZES, scales * self.reach**2)]
        return np.asarray(2 * segments if self.has_cusps else segments)

    def _all_in_view(self, min_size: float) -> tuple[Numbers, Frames]:
        """Return the numbers and frames of the cells in view that are at least `min_size` large.

        A cell that the stage has not numbered gets `UNKNOWN`.
        """
        frames = self._camera.slot_frames
        middles = frames.middle
        stretch = abs(self._derivative(middles))
        sizes = stretch * self._unit_length / 2 * self.reach / abs(frames.a) ** 2
        large = np.flatnonzero(sizes >= min_size)
        in_view = self.contains(self._to_picture(middles[large]), -1.5 * sizes[large])
        numbers, motions = self._camera.cells_in_slots(large[in_view])
        return numbers, np.stack(motions, axis=1)

    def cells_in_view(self, min_size: float) -> tuple[Numbers, Frames]:
        """Return the numbers and frames of the known cells in view, down to `min_size`."""
        numbers, frames = self._all_in_view(min_size)
        return numbers[numbers != UNKNOWN], frames[numbers != UNKNOWN]

    def grid_frames(self, min_size: float) -> Frames:
        """Return the frames that place the empty cells in view, down to the size `min_size`."""
        numbers, frames = self._all_in_view(min_size)
        return np.asarray(frames[(numbers == UNKNOWN) | (self.stage.kinds[numbers] == EMPTY)])

    def heading_to(self, number: int) -> Heading:
        """Return a cell's direction from the middle, and its hyperbolic distance in cell widths."""
        frame, distance = self._camera.locate(number)
        point = complex(self._to_picture(np.array(frame.middle * (1 - 1e-9))))
        return Heading.toward(point, distance / 2 / self._camera.neighborhood.inradius)

    def outline(self) -> Points:
        """Return the circle at infinity, as points of the picture."""
        return np.asarray(np.exp(1j * np.linspace(0, tau, 161)) * self._radius)

    def drag(self, start: complex, end: complex) -> None:
        """Slide the plane at once with the pointer. A grip near the rim counts as farther in."""
        by = (end - start) / self._radius
        grip = start / self._radius
        grip *= _MAX_GRIP / max(abs(grip), _MAX_GRIP)
        target = grip + by
        target *= _MAX_DRAG_END / max(abs(target), _MAX_DRAG_END)
        self._camera.move(slide_between(grip, target))

    def zoom(self, point: complex, steps: float) -> None:
        """Start zooming about the middle. `point` is ignored."""
        self._set_zoom_goal(self.zoom_goal * ZOOM_STEP**steps)

    def _set_zoom_goal(self, zoom: float) -> None:
        """Start zooming, within the limits. A zoom below 1 would show no more of the plane."""
        self.zoom_goal = min(max(zoom, 1), _MAX_ZOOM)

    def _zoom_for_size(self, cell_size: float) -> float:
        """Return the zoom at which the cell in the middle would be drawn `cell_size` wide."""
        size_now = abs(self._derivative(np.array(0j))) * self._unit_length / 2
        return float(cell_size / size_now * self._zoom)

    def glide_to(self, numbers: Numbers) -> None:
        """Start bringing the first of some cells to the middle, with a jump first if it is far."""
        self._camera.glide_to(int(numbers[0]))

    def frame_cells(self, numbers: Numbers, max_size: float) -> None:
        """Start centering on the central ones of some cells, and zooming to fit them."""
        # Floats can place only nearby cells, so measure from a second camera among them.
        central = self.stage.most_central(numbers)
        among_them = copy(self._camera)
        among_them.glide_to(central)
        among_them.advance(inf)
        reach = max(_FRAMING_DISTANCE, 4.1 * self._camera.neighborhood.inradius)
        slots = np.flatnonzero(abs(among_them.slot_frames.a) < np.cosh(reach / 2))
        near, frames = among_them.cells_in_slots(slots)
        wanted = np.isin(near, numbers)
        frames = Motion(frames.a[wanted], frames.b[wanted])
        centering = slide_to(-_centroid(frames))
        self._camera.glide_to(central, centering @ among_them.locate(central)[0])
        centered = np.stack(centering @ frames, axis=1)
        corners = self.project(centered[:, None], 0.9 * self.polygon.corners)
        fitting = 0.94 * self._zoom * self._zoom_to_fit(to_2d(corners))
        self._set_zoom_goal(min(fitting, self._zoom_for_size(max_size)))

    def frame_board(self, whole: bool = False) -> None:
        """Start gliding to the tile with most tiles near it, unzoomed. `whole` is ignored."""
        # No view shows the whole board, so go to where the most tiles can be seen.
        self._camera.glide_to(self.stage.most_central(np.array(self.stage.laid)))
        self.zoom_goal = 1.0

    def close_in(self, number: int) -> None:
        """Start bringing a cell near the middle, zoomed in enough to choose one of its pieces."""
        frame, distance = self._camera.locate(number)
        nearer = slide_by(min(distance, _CLAIMING_DISTANCE), phase(frame.middle))
        self._camera.glide_to(number, nearer @ rotation(frame.angle))
        self._set_zoom_goal(max(self.zoom_goal, self._zoom_for_size(1.1 * CLAIMING_SIZE)))

    def follow_stage(self) -> None:
        """Update the camera after tiles were laid or taken back, and keep it near the tiles."""
        self._camera.follow_stage()

    @property
    def is_gliding(self) -> bool:
        """Whether the camera or the zoom is still on its way."""
        return self._camera.is_gliding or self._zoom != self.zoom_goal

    def advance(self, seconds: float) -> bool:
        """Move the camera and the zoom on by some time. Returns whether either changed."""
        before = self._zoom
        self._zoom += (self.zoom_goal - self._zoom) * glide_share(seconds)
        if abs(self._zoom - self.zoom_goal) < 0.004:
            self._zoom = self.zoom_goal
        return self._camera.advance(seconds) or self._zoom != before

    def state(self) -> list[float]:
        """Return the camera's four numbers, and after them the zoom unless that is 1."""
        zoom = [] if self.zoom_goal == 1 else [self.zoom_goal]
        return self._camera.state() + zoom

    def restore(self, saved: Any) -> bool:
        """Start gliding to a saved camera and zoom. Returns False if those are damaged."""
        zoom = 1.0
        if zoomed := read_numbers(saved, 5, 1e6):
            *saved, zoom = zoomed
        if not self._camera.restore(saved):
            return False
        self._set_zoom_goal(zoom)
        return True


def _centroid(frames: Motion) -> complex:
    """Return the point of the unit disk at the hyperbolic center of mass of some cells."""
    # On the hyperboloid, the center of mass lies in the direction of the points' sum.
    across = complex((2 * frames.a * frames.b).sum())
    height = float((abs(frames.a) ** 2 + abs(frames.b) ** 2).sum())
    return across / (height + sqrt(height**2 - abs(across) ** 2))


class BandChart(DiskChart):
    """The disk, unrolled. One line of the plane keeps its true length, from left to right."""

    name = "band"
    title = ContextMessage("view of the board", "Band")
    tip = Message("The plane unrolled from left to right, to fill the window")
    is_wide = True

    @property
    def _radius(self) -> float:
        """Half the band's height in the picture."""
        width, height = self.size
        return self._zoom * max(min(height / 2 - _MARGIN, width / 3.4), 1)

    def _to_picture(self, z: Points) -> Points:
        """Map points of the unit disk onto the band in the picture."""
        return np.asarray(np.log((1 + z) / (1 - z)) * (2 / pi * self._radius))

    def _derivative(self, z: Points) -> Any:
        """Return the complex factors by which `_to_picture` scales and turns at some points."""
        return 4 / pi * self._radius / (1 - z * z)

    def outline(self) -> Points:
        """Return the band's top and bottom as one closed line, wider than the picture."""
        # The band's two ends lie outside the picture.
        top = self.size[0] * np.linspace(1, -1, 41) + 1j * self._radius
        return np.concatenate([top, -top, top[:1]])

    def drag(self, start: complex, end: complex) -> None:
        """Slide the plane at once with the pointer, along the band and across it."""
        # Sideways the band slides along itself, and up or down it slides across.
        start /= self._radius
        end /= self._radius
        grip_y = min(max(start.imag, -_MAX_GRIP), _MAX_GRIP)
        target_y = min(max(grip_y + (end - start).imag, -_MAX_DRAG_END), _MAX_DRAG_END)
        from_start = slide_to(tanh(start.real * pi / 4)).inverse
        across = slide_between(1j * tan(grip_y * pi / 4), 1j * tan(target_y * pi / 4))
        to_end = slide_to(tanh(end.real * pi / 4))
        self._camera.move(to_end @ across @ from_start)
