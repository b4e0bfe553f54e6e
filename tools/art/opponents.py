"""Each bot level's character, put together as a whole figure or as a bust."""

from collections.abc import Callable
from typing import NamedTuple

from art.characters import baron, jester, knight, mirror, page, queen, squire
from art.sketch import (
    Sketch,
    oval,
)

FIGURE_BOX = -145, -144, 145, 140
BUST_BOX = -108, -120, 108, 96
"""A bust's disc has a third of this box's width for a radius, and hats stick out above it."""


class Character(NamedTuple):
    """How one opponent is painted."""

    paint: Callable[[Sketch, Sketch, Sketch, bool], None]
    height: float
    """The figure's size beside the others."""
    head_tilt: float
    disc_color: str


CHARACTERS = {
    "random": Character(jester, 0.86, -7, "#F7B6D8"),
    "easy": Character(page, 0.84, 5, "#FFDF8E"),
    "casual": Character(squire, 0.92, 3, "#9ADFF0"),
    "steady": Character(knight, 0.98, 0, "#FFC978"),
    "medium": Character(baron, 1.02, -3, "#8FDDB8"),
    "hard": Character(queen, 1.06, 0, "#C9B2FF"),
    "mirror": Character(mirror, 1.0, 0, "#8C9BE8"),
}
"""Each bot level's character."""


def figure(character: Character, beaten: bool) -> Sketch:
    """Return a whole character at its own height, with its feet at y = 134."""
    person, held = _person_and_held(character, beaten)
    person.add(held)
    sketch = Sketch()
    sketch.add(person, dy=134 * (1 - character.height), scale=character.height)
    return sketch


def bust(character: Character, beaten: bool) -> Sketch:
    """Return a character's head and shoulders on a colored disc."""
    disc = oval(0, 4, 72)
    sketch = Sketch()
    sketch.flat(disc, character.disc_color)
    sketch.add(_person_and_held(character, beaten)[0])
    sketch.clip([*disc[:37], (-92, -6), (-92, -150), (92, -150), (92, -6)])
    return sketch


def _person_and_held(character: Character, beaten: bool) -> tuple[Sketch, Sketch]:
    """Return a character's body with its head, and separately what it holds."""
    person = Sketch()
    head = Sketch()
    held = Sketch()
    character.paint(person, head, held, beaten)
    person.add(head, turn=character.head_tilt)
    return person, held
