"""What a screen says about the confetti that it wants painted, in any world."""

from typing import NamedTuple

from hyperburg.graphics.color import Color


class Burst(NamedTuple):
    """A burst of confetti. Lengths are in points, from the picture's top left corner."""

    middle: tuple[float, float]
    radius: float
    share: float
    """How much of its life has passed, from 0 to 1."""
    color: Color
