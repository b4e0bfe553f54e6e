"""The rigid motions of the Lobachevsky plane, as Möbius transformations of the Poincaré disk."""

from cmath import phase, rect, sqrt
from math import acosh, atanh, tanh
from typing import Any, NamedTuple


class Motion(NamedTuple):
    """The motion that takes z to (az + b) / (b̄z + ā), where |a|² − |b|² = 1.

    `a` and `b` are complex numbers, or arrays of them for many motions at once.
    """

    a: Any
    b: Any

    def __matmul__(self, first: "Motion") -> "Motion":
        """Return the motion that does `first`, and then this one."""
        a, b = self
        c, d = first
        return Motion(a * c + b * d.conjugate(), a * d + b * c.conjugate())

    def __call__(self, z: Any) -> Any:
        """Return where the motion takes a point of the disk."""
        return (self.a * z + self.b) / (self.b.conjugate() * z + self.a.conjugate())

    @property
    def inverse(self) -> "Motion":
        """The motion that undoes this one."""
        return Motion(self.a.conjugate(), -self.b)

    @property
    def middle(self) -> Any:
        """The point to which the motion takes the middle of the disk."""
        return self.b / self.a.conjugate()

    @property
    def distance(self) -> float:
        """The hyperbolic distance by which the motion moves the middle of the disk."""
        return 2 * acosh(max(abs(self.a), 1))

    @property
    def angle(self) -> float:
        """The angle of the motion's rotation, if it is seen as a rotation and then a slide."""
        return phase(self.a * self.a)

    def normalized(self) -> "Motion":
        """Return the same motion without the rounding errors that have built up in it."""
        return slide_to(complex(self.middle)) @ rotation(self.angle)

    def fraction(self, share: float) -> "Motion":
        """Return a motion that slides and rotates by a share (0 to 1) of what this one does.

        The slide comes first, so that the eye goes straight to its goal. If it came last, a large
        rotation would send the eye the wrong way.
        """
        goal = complex(self.inverse.middle)
        partway = rect(tanh(share * atanh(abs(goal))), phase(goal))
        return rotation(share * self.angle) @ slide_to(-partway)


IDENTITY = Motion(1 + 0j, 0j)


def rotation(angle: float) -> Motion:
    """Return the counterclockwise rotation about the middle of the disk."""
    return Motion(rect(1, angle / 2), 0j)


def slide_to(point: complex) -> Motion:
    """Return the slide that takes the middle of the disk straight to a point."""
    a = 1 / sqrt(1 - abs(point) ** 2)
    return Motion(a, a * point)


def slide_by(distance: float, angle: float) -> Motion:
    """Return the slide that moves the middle of the disk a hyperbolic distance in a direction."""
    return slide_to(rect(tanh(distance / 2), angle))


def slide_between(start: complex, end: complex) -> Motion:
    """Return the slide, along a line through the middle, that takes one point to another."""
    start_squared = abs(start) ** 2
    end_squared = abs(end) ** 2
    weighted = end * (1 - start_squared) - start * (1 - end_squared)
    return slide_to(weighted / (1 - start_squared * end_squared))
