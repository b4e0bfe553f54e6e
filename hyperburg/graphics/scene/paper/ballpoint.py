"""The two ballpoints that lie on the page."""

from collections.abc import Sequence
from math import cos, sin

import numpy as np

from hyperburg.graphics.color import WHITE, Color, mixed, rgb
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.paper.marks import Fills, PageMark, solid

_BARREL = rgb("#E9EDF2")
_STEEL = rgb("#B79A55")
_SHADOW = rgb("#2A2A40")

# Each part is its half width at some distances from the tip, in hundredths of the pen's length.
_POINT = [(0, 0.2), (3.4, 0.9)]
_CONE = [(3.4, 1.1), (11, 2.6)]
_BODY = [(11, 2.8), (80, 2.8)]
_FACET = [(11, 1.3), (80, 1.3)]
_REFILL = [(11, 0.6), (66, 0.6)]
_CAP = [(72, 3.4), (88, 3.2), (96, 2.3), (99.3, 1.4), (100, 0.6)]
_CLIP = [(58, 0.35), (60, 0.7), (86, 0.8)]
_GLEAM = [(74, 0.3), (90, 0.35), (94, 0.1)]


def ballpoint(tip: tuple[float, float], length: float, lean: float, ink: Color) -> list[PageMark]:
    """Return the marks that draw a ballpoint pen, tip down, leaning `lean` to the right."""
    axes = np.array([(cos(lean), sin(lean)), (sin(lean), -cos(lean))]) * length / 100

    def part(profile: Sequence[tuple[float, float]], aside: float = 0) -> Floats:
        """Return the outline of one part of the pen, moved `aside` from the pen's axis."""
        outline = [(half, up) for up, half in profile] + [(-half, up) for up, half in profile[::-1]]
        return np.array([np.add(outline, (aside, 0)) @ axes + tip])

    silhouette = [(0, 0.2), (11, 2.8), (90, 3.2), (99, 1.2)]
    marks: list[PageMark] = [
        Fills(part(silhouette, step / 4), _SHADOW, 0.03) for step in range(2, 11)
    ]
    for profile, aside, color in (
        (_POINT, 0, _STEEL),
        (_CONE, 0, mixed(ink, WHITE, 0.12)),
        (_BODY, 0, mixed(_BARREL, _SHADOW, 0.2)),
        (_FACET, -1.2, WHITE),
        (_FACET, 0, _BARREL),
        (_REFILL, 0, mixed(ink, _BARREL, 0.2)),
        (_CLIP, 3.7, mixed(ink, _SHADOW, 0.25)),
        (_CAP, 0, ink),
        (_GLEAM, -1.4, mixed(ink, WHITE, 0.5)),
    ):
        marks += solid(part(profile, aside), color)
    return marks
