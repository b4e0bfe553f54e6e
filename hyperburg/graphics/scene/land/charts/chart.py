"""What every way of laying out a surface offers: where its cells are, and a camera."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from math import exp, inf, isfinite
from typing import Any, NamedTuple

import numpy as np

from hyperburg.graphics.scene.land.polygon import Numbers, Points, Reals
from hyperburg.graphics.scene.land.projection import Frames, Projection, Stance
from hyperburg.graphics.scene.land.stage import LandStage

RIM_MARGIN = 22
"""Pointers to what is out of sight stand this far inside the picture's border."""
ZOOM_STEP = 1.15
_GLIDE_SECONDS = 0.11
"""In this time a glide covers two thirds of what is left."""


class Way(NamedTuple):
    """The direction to a cell from the picture's middle, and how many cells' widths it is away."""

    direction: complex
    steps: float


def glided(seconds: float) -> float:
    """The share of the remaining way that a camera goes in this time."""
    return 1 - exp(-seconds / _GLIDE_SECONDS)


def saved_numbers(saved: Any, count: int, limit: float) -> list[float] | None:
    """So many numbers from a saved game, none beyond a limit; None if they are damaged."""
    if not (isinstance(saved, list) and len(saved) == count):
        return None
    sound = all(
        type(each) in (int, float) and abs(each) <= limit and isfinite(each) for each in saved
    )
    return [float(each) for each in saved] if sound else None


class Chart(Projection, ABC):
    """One view of a stage. Cells are given by their numbers, and lengths in the window's points."""

    name: str
    """Its name in saved games and on the command line."""
    title: str
    tip: str
    smallest = 0.0
    """A cell of less `prominence` than this counts as out of sight."""
    signed_from = 0.0
    """One that is smaller than this gets a pointer on the rim in place of its signs."""
    readable = 0.0
    """The camera comes nearer to a smaller one that is asked for."""
    claimable = 0.0
    """And to a smaller one on which the tile is put down."""
    shows_all = False
    """Whether `frame_field` brings the whole field into sight."""

    def __init__(self, stage: LandStage) -> None:
        self.stage = stage
        self.polygon = stage.polygon
        self.size = 800.0, 600.0

    @property
    @abstractmethod
    def stamp(self) -> Hashable:
        """A value that changes whenever the camera moves."""

    # Where the cells are.

    @abstractmethod
    def in_sight(self, least: float) -> tuple[Numbers, Frames]:
        """The known cells that may show, leaving out those that shrink below `least`."""

    @abstractmethod
    def vacant(self, least: float) -> Frames:
        """The cells of the bare grid. Some may lie under tiles."""

    def prominence(self, stance: Stance) -> Reals:
        """How well cells can be seen, for comparing with `smallest` and the like: their sizes."""
        return stance.scale

    @abstractmethod
    def way_to(self, number: int) -> Way: ...

    def outline(self) -> Points | None:
        """The world's own border, counterclockwise, if it has one."""
        return None

    def rim(self, directions: Points) -> Points:
        """Where pointers stand that point in these directions."""
        width, height = (max(side / 2 - RIM_MARGIN, 1) for side in self.size)
        reach = np.maximum(abs(directions.real) / width, abs(directions.imag) / height)
        return np.asarray(directions / reach)

    def legends(self) -> list[tuple[complex, str]]:
        """Any letters that belong to the chart itself, and their places."""
        return []

    # The camera.

    @abstractmethod
    def drag(self, start: complex, end: complex) -> None:
        """Move at once, so that what was at one point is at another."""

    @abstractmethod
    def zoom(self, point: complex, steps: float) -> None: ...

    @abstractmethod
    def glide_to(self, numbers: Numbers) -> None:
        """Bring cells into sight; if they cannot all be, then the first."""

    @abstractmethod
    def frame_field(self, whole: bool = False) -> None:
        """Glide to the best view of the field. With `whole`, however small that makes it."""

    def close_in(self, number: int) -> None:
        """Make one cell `claimable`."""
        self.glide_to(np.array([number]))

    def keep_in_frame(self) -> None:
        """Let the picture grow with the field, where it can."""

    def catch_up(self) -> None:
        """Follow a change of the stage."""

    @abstractmethod
    def advance(self, seconds: float) -> bool:
        """Glide on. Returns whether the camera has moved."""

    @property
    @abstractmethod
    def is_gliding(self) -> bool: ...

    def arrive(self) -> None:
        self.advance(inf)

    @abstractmethod
    def state(self) -> list[float]:
        """Where the camera is going, to be saved with the game."""

    @abstractmethod
    def restore(self, saved: Any) -> bool:
        """Glide to a saved state. Returns False, and stays, if that is damaged."""
