"""What each world is called, and the sentence that introduces it.

A world that is missing from the table gets its rule set's English title and a plain sentence.
"""

from typing import NamedTuple

from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.messages import ContextMessage, Message
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.worlds import world_named
from hyperburg.text.translation import ngettext, pgettext, tr, translate


class _WorldWords(NamedTuple):
    title: Message
    sentence: Message
    variant: Message | None = None
    """What tells the world from the others of its family."""


_WORDS = {
    "classic": _WorldWords(
        Message("Hyperburg"),
        Message("Cities, roads, rivers and seas on cubes. Most are small, and quick to finish."),
    ),
    "canyons": _WorldWords(
        ContextMessage("world", "Canyons"),
        Message("Cubes with a few large features to fight over. Most points come at the end."),
    ),
    "discovery": _WorldWords(
        ContextMessage("world", "Discovery"),
        Message("Cubes of grass, mountain, sea and desert. A chip scores when you take it back."),
    ),
    "hyperbolic": _WorldWords(
        Message("Lobachevsky plane"),
        Message("Five squares meet at each corner. With so much room, it is hard to block."),
        Message("5 to a corner"),
    ),
    "hyperbolic-6": _WorldWords(
        Message("Lobachevsky plane, six to a corner"),
        Message("Six squares meet at each corner. Monasteries take long to surround."),
        Message("6 to a corner"),
    ),
    "hyperbolic-infinite": _WorldWords(
        Message("Lobachevsky plane, endless"),
        Message("Paths never meet again, so no road makes a ring and nobody can block you."),
        Message("Infinitely many"),
    ),
    "cube-3": _WorldWords(
        Message("Cube planet, small"),
        Message("The tightest world. Everyone is in everyone's way, until the planet is full."),
        ContextMessage("planet", "Small"),
    ),
    "cube-5": _WorldWords(
        Message("Cube planet, large"),
        Message("There is room at first. It gets tight when the tiles meet around the back."),
        ContextMessage("planet", "Large"),
    ),
    "hexagons": _WorldWords(
        ContextMessage("world", "Hexagons"),
        Message("Each tile has six neighbors. Cities grow large, and take long to finish."),
    ),
    "triangles": _WorldWords(
        ContextMessage("world", "Triangles"),
        Message("Each tile has three neighbors. Features are small, and quick to finish."),
    ),
    "squares": _WorldWords(
        ContextMessage("world", "Squares"),
        Message("The flat game that it all comes from: roads, cities, monasteries and meadows."),
    ),
}
_FAMILY_TITLES = {"cube-3": Message("Cube planet")}
"""The families that are not simply called after their first world."""


def world_title(name: str) -> str:
    """Return a world's full title, such as "Cube planet, small"."""
    return translate(_WORDS[name].title) if name in _WORDS else RULE_SETS[name].title


def game_title(rules: str) -> str:
    """Return the title of a world, or of the school game."""
    return tr("School game") if rules == SCHOOL_RULES else world_title(rules)


def family_title(name: str) -> str:
    """Return the title that a world shares with its variants, such as "Cube planet"."""
    family = world_named(name).family
    if family in _FAMILY_TITLES:
        return translate(_FAMILY_TITLES[family])
    return world_title(family) if family in _WORDS else world_title(family).partition(", ")[0]


def variant_label(name: str) -> str:
    """Return what tells a world from the others of its family, such as "Small"."""
    if name in _WORDS and (variant := _WORDS[name].variant):
        return translate(variant)
    return RULE_SETS[name].title.partition(", ")[2].capitalize() or pgettext("variant", "Usual")


def world_sentence(name: str) -> str:
    """Return the sentence that introduces a world."""
    if name in _WORDS:
        return translate(_WORDS[name].sentence)
    return ngettext(
        "Put tiles down, and claim what they make with your {n} chip.",
        "Put tiles down, and claim what they make with your {n} chips.",
        RULE_SETS[name].chips,
    )
