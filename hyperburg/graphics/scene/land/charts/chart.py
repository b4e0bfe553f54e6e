"""The base class of the charts. A chart places a surface's cells in a picture, and has a camera."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from copy import copy
from math import exp, inf, tau
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from hyperburg.core.messages import Message
from hyperburg.graphics.scene.land.polygon import Numbers, Points, Reals
from hyperburg.graphics.scene.land.projection import Frames, LocalAxes, Projection
from hyperburg.graphics.scene.land.stage import LandStage

ZOOM_STEP = 1.15
CLAIMING_SIZE = 160.0
"""On a cell that is this large, the pieces of any tile are far enough apart to click."""

_RIM_OFFSET = 11
"""Markers on the rim stand this far outside the world's border."""
_GLIDE_SECONDS = 0.11
"""In this time, a gliding camera covers two thirds of the remaining distance."""


class Heading(NamedTuple):
    """The direction from the picture's middle to a cell, and the distance in cell widths."""

    direction: complex
    distance: float

    @classmethod
    def toward(cls, point: complex, distance: float) -> "Heading":
        """Return the heading toward a point of the picture. For the very middle, it is upward."""
        return cls(point / abs(point) if point else 1j, distance)


def glide_share(seconds: float) -> float:
    """Return the share of the remaining distance that a gliding camera covers in some time."""
    return 1 - exp(-seconds / _GLIDE_SECONDS)


class Chart(Projection, ABC):
    """A way of laying a surface out in the picture, such as a globe, with its camera.

    Cells are given by number, and lengths in the window's points. The three `min_` limits are
    compared with a cell's `prominence`.
    """

    name: str
    """The chart's id in saved games and on the command line."""
    title: Message
    tip: Message
    min_visible = 0.0
    """A less prominent cell counts as out of sight."""
    min_for_signs = 0.0
    """A less prominent cell has no room for a sign."""
    min_readable = 0.0
    """On a less prominent cell, a player cannot tell what the tile shows."""
    can_show_everything = False
    """Whether `frame_board` can bring the whole board into sight."""
    is_wide = False
    """Whether the chart needs the picture's whole width, and so should not be shifted."""

    def __init__(self, stage: LandStage) -> None:
        self.stage = stage
        self.polygon = stage.polygon
        self.size = 800.0, 600.0
        self.shift = 0.0
        """How far right of the picture's middle the chart is centered. Points count from there."""
        self.zoom_goal = 1.0
        """The magnification that a curved chart is gliding to. A flat one has its own scale."""

    @property
    @abstractmethod
    def stamp(self) -> Hashable:
        """A cache key that changes whenever the camera moves."""

    def copy(self) -> Self:
        """Return a chart of the same stage whose camera starts here, and moves independently."""
        return copy(self)

    # Where the cells are.

    @abstractmethod
    def cells_in_view(self, min_size: float) -> tuple[Numbers, Frames]:
        """Return the numbers of the known cells that may be in the picture, and their frames.

        A frame is the numbers that place a cell for `project`. A chart in which cells shrink with
        distance leaves out those below `min_size`.
        """

    @abstractmethod
    def grid_frames(self, min_size: float) -> Frames:
        """Return the frames that place the background grid's cells. Some may lie under tiles."""

    def prominence(self, axes: LocalAxes) -> Reals:
        """Return how well cells with these axes can be seen. By default, this is their size."""
        return axes.scale

    @abstractmethod
    def heading_to(self, number: int) -> Heading:
        """Return the direction and the distance from the picture's middle to any known cell."""

    def outline(self) -> Points | None:
        """Return the world's border as counterclockwise points, or None if it has no border."""
        return None

    def contains(self, points: Points, margin: Reals | float = 0) -> NDArray[np.bool_]:
        """Return a mask of the points inside the picture, at least `margin` from its sides."""
        width, height = self.size
        inside_across = abs(points.real + self.shift) < width / 2 - margin
        return np.asarray(inside_across & (abs(points.imag) < height / 2 - margin))

    def rim_points(self, directions: Points, inset: float) -> Points:
        """Return the point on the picture's rim for a marker in each of some directions.

        That is just outside the world's border, but at least `inset` inside the picture's sides.
        """
        half_width = np.maximum(self.size[0] / 2 - inset - self.shift * np.sign(directions.real), 1)
        half_height = max(self.size[1] / 2 - inset, 1)
        radii = 1 / np.maximum(
            abs(directions.real) / half_width, abs(directions.imag) / half_height
        )
        outline = self.outline()
        if outline is not None:
            to_border = np.interp(np.angle(directions), np.angle(outline), abs(outline), period=tau)
            radii = np.minimum(radii, to_border + _RIM_OFFSET)
        return np.asarray(directions * radii)

    def edge_letters(self) -> list[tuple[complex, str]]:
        """Return the places and letters that pair up the cut edges of an unfolded planet.

        Every other chart returns an empty list.
        """
        return []

    @property
    def _framing_size(self) -> tuple[float, float]:
        """The picture's width and height, less what `shift` makes unusable for framing cells."""
        return self.size[0] - 2 * self.shift, self.size[1]

    def _zoom_to_fit(self, points: Points) -> float:
        """Return the zoom factor at which some points of the picture would just fit inside it."""
        width, height = self._framing_size
        reach = np.maximum(abs(points.real) / width, abs(points.imag) / height)
        return 0.5 / max(float(reach.max()), 1e-6)

    # The camera.

    @abstractmethod
    def drag(self, start: complex, end: complex) -> None:
        """Move the camera at once, so that the ground that was at `start` is at `end`."""

    @abstractmethod
    def zoom(self, point: complex, steps: float) -> None:
        """Start zooming in (or out, for negative steps), at a point if the chart allows that."""

    @abstractmethod
    def glide_to(self, numbers: Numbers) -> None:
        """Start bringing some cells into sight, or only the first if they cannot all be seen."""

    @abstractmethod
    def frame_cells(self, numbers: Numbers, max_size: float) -> None:
        """Start filling the picture with as many of some cells as the surface lets one see.

        The zoom stops where a cell would be larger than `max_size`.
        """

    @abstractmethod
    def frame_board(self, whole: bool = False) -> None:
        """Start gliding to the best view of the board; with `whole`, however small it gets."""

    @abstractmethod
    def close_in(self, number: int) -> None:
        """Start gliding to where a cell is wholly in sight, and large enough to choose a piece."""

    def keep_board_in_frame(self) -> None:
        """Start zooming out if the board has outgrown the picture. By default this does nothing."""

    def follow_stage(self) -> None:
        """Update the camera after the stage's tiles have changed. By default this does nothing."""

    @abstractmethod
    def advance(self, seconds: float) -> bool:
        """Move a gliding camera on by some time. Returns whether the camera moved."""

    @property
    @abstractmethod
    def is_gliding(self) -> bool:
        """Whether the camera is still on its way to a place or a zoom."""

    def finish_glide(self) -> None:
        """Put the camera at once where it is gliding to."""
        self.advance(inf)

    @abstractmethod
    def state(self) -> list[float]:
        """Return where the camera is or is gliding to, as numbers that `restore` accepts."""

    @abstractmethod
    def restore(self, saved: Any) -> bool:
        """Start gliding to a saved state. Returns False, and does not move, if that is damaged."""
