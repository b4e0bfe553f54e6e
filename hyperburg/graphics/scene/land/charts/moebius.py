"""The motions of the Lobachevsky plane, as they act on the Poincaré disk.

A motion is two numbers with |a|² − |b|² = 1, and takes z to (az + b) / (b̄z + ā). Either may be
an array of many.
"""

from cmath import phase, rect, sqrt
from math import acosh, atanh, tanh
from typing import Any, NamedTuple


class Motion(NamedTuple):
    a: Any
    b: Any

    def __matmul__(self, first: "Motion") -> "Motion":
        (a, b) = self
        (c, d) = first
        return Motion(a * c + b * d.conjugate(), a * d + b * c.conjugate())

    def __call__(self, z: Any) -> Any:
        return (self.a * z + self.b) / (self.b.conjugate() * z + self.a.conjugate())

    @property
    def inverse(self) -> "Motion":
        return Motion(self.a.conjugate(), -self.b)

    @property
    def middle(self) -> Any:
        """Where it takes the middle of the disk."""
        return self.b / self.a.conjugate()

    @property
    def distance(self) -> float:
        """How far it moves the middle."""
        return 2 * acosh(max(abs(self.a), 1))

    @property
    def angle(self) -> float:
        """It is a turn by this, and then a slide."""
        return phase(self.a * self.a)

    def mended(self) -> "Motion":
        """The same, without the rounding errors that would let it drift off being a motion."""
        return slide(complex(self.middle)) @ turn(self.angle)

    def part(self, share: float) -> "Motion":
        middle = complex(self.middle)
        return slide(rect(tanh(share * atanh(abs(middle))), phase(middle))) @ turn(
            share * self.angle
        )


STILL = Motion(1 + 0j, 0j)


def turn(angle: float) -> Motion:
    return Motion(rect(1, angle / 2), 0j)


def slide(to: complex) -> Motion:
    """The middle goes straight to a point."""
    a = 1 / sqrt(1 - abs(to) ** 2)
    return Motion(a, a * to)


def slide_by(distance: float, angle: float) -> Motion:
    return slide(rect(tanh(distance / 2), angle))


def slide_between(start: complex, end: complex) -> Motion:
    """The one slide, along a line through the middle, that takes one point to another."""
    first = abs(start) ** 2
    second = abs(end) ** 2
    return slide((end * (1 - first) - start * (1 - second)) / (1 - first * second))
