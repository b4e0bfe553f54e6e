"""The words for terrains, and for what features count. The rules know only their ids.

A feature is named inside a sentence only through `feature_phrase`, and only as the direct object
of its verb. Each phrase is a message of its own, so that a translator can give it its case.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hyperburg.core.engine.feature import Extent
from hyperburg.core.messages import ContextMessage, Message
from hyperburg.text.translation import format_parts, ngettext, translate


class Whose(Enum):
    """How a sentence points to a feature."""

    ANY = auto()
    THIS = auto()
    FREE = auto()
    YOURS = auto()
    NAMED = auto()
    """One other player's."""
    SHARED = auto()


class _Words(NamedTuple):
    """A terrain's name on its own, and its phrases in the order of `Whose`."""

    name: Message
    phrases: Sequence[Message]


_FEATURES = {
    "road": _Words(
        Message("Road"),
        [
            ContextMessage("object", "a road"),
            ContextMessage("object", "this road"),
            ContextMessage("object", "a free road"),
            ContextMessage("object", "your road"),
            ContextMessage("object", "{name}'s road"),
            ContextMessage("object", "a shared road"),
        ],
    ),
    "river": _Words(
        Message("River"),
        [
            ContextMessage("object", "a river"),
            ContextMessage("object", "this river"),
            ContextMessage("object", "a free river"),
            ContextMessage("object", "your river"),
            ContextMessage("object", "{name}'s river"),
            ContextMessage("object", "a shared river"),
        ],
    ),
    "city": _Words(
        Message("City"),
        [
            ContextMessage("object", "a city"),
            ContextMessage("object", "this city"),
            ContextMessage("object", "a free city"),
            ContextMessage("object", "your city"),
            ContextMessage("object", "{name}'s city"),
            ContextMessage("object", "a shared city"),
        ],
    ),
    "sea": _Words(
        Message("Sea"),
        [
            ContextMessage("object", "a sea"),
            ContextMessage("object", "this sea"),
            ContextMessage("object", "a free sea"),
            ContextMessage("object", "your sea"),
            ContextMessage("object", "{name}'s sea"),
            ContextMessage("object", "a shared sea"),
        ],
    ),
    "monastery": _Words(
        Message("Monastery"),
        [
            ContextMessage("object", "a monastery"),
            ContextMessage("object", "this monastery"),
            ContextMessage("object", "a free monastery"),
            ContextMessage("object", "your monastery"),
            ContextMessage("object", "{name}'s monastery"),
            ContextMessage("object", "a shared monastery"),
        ],
    ),
    "canyon": _Words(
        Message("Canyon"),
        [
            ContextMessage("object", "a canyon"),
            ContextMessage("object", "this canyon"),
            ContextMessage("object", "a free canyon"),
            ContextMessage("object", "your canyon"),
            ContextMessage("object", "{name}'s canyon"),
            ContextMessage("object", "a shared canyon"),
        ],
    ),
    "meadow": _Words(
        Message("Meadow"),
        [
            ContextMessage("object", "a meadow"),
            ContextMessage("object", "this meadow"),
            ContextMessage("object", "a free meadow"),
            ContextMessage("object", "your meadow"),
            ContextMessage("object", "{name}'s meadow"),
            ContextMessage("object", "a shared meadow"),
        ],
    ),
    "grass": _Words(
        Message("Grassland"),
        [
            ContextMessage("object", "a grassland"),
            ContextMessage("object", "this grassland"),
            ContextMessage("object", "a free grassland"),
            ContextMessage("object", "your grassland"),
            ContextMessage("object", "{name}'s grassland"),
            ContextMessage("object", "a shared grassland"),
        ],
    ),
    "mountain": _Words(
        Message("Mountain"),
        [
            ContextMessage("object", "a mountain"),
            ContextMessage("object", "this mountain"),
            ContextMessage("object", "a free mountain"),
            ContextMessage("object", "your mountain"),
            ContextMessage("object", "{name}'s mountain"),
            ContextMessage("object", "a shared mountain"),
        ],
    ),
    "desert": _Words(
        Message("Desert"),
        [
            ContextMessage("object", "a desert"),
            ContextMessage("object", "this desert"),
            ContextMessage("object", "a free desert"),
            ContextMessage("object", "your desert"),
            ContextMessage("object", "{name}'s desert"),
            ContextMessage("object", "a shared desert"),
        ],
    ),
    "feature": _Words(
        Message("Feature"),
        [
            ContextMessage("object", "a feature"),
            ContextMessage("object", "this feature"),
            ContextMessage("object", "a free feature"),
            ContextMessage("object", "your feature"),
            ContextMessage("object", "{name}'s feature"),
            ContextMessage("object", "a shared feature"),
        ],
    ),
}
_ANY_FEATURE = _FEATURES["feature"]
"""For the terrains of a new world, until they have words of their own."""

_SIDES: dict[str, Callable[[int], str]] = {
    "road": lambda n: ngettext("{n} road side", "{n} road sides", n),
    "river": lambda n: ngettext("{n} river side", "{n} river sides", n),
    "city": lambda n: ngettext("{n} city side", "{n} city sides", n),
    "sea": lambda n: ngettext("{n} sea side", "{n} sea sides", n),
    "canyon": lambda n: ngettext("{n} canyon side", "{n} canyon sides", n),
    "meadow": lambda n: ngettext("{n} meadow side", "{n} meadow sides", n),
    "grass": lambda n: ngettext("{n} grass side", "{n} grass sides", n),
    "mountain": lambda n: ngettext("{n} mountain side", "{n} mountain sides", n),
    "desert": lambda n: ngettext("{n} desert side", "{n} desert sides", n),
    "plain": lambda n: ngettext("{n} empty side", "{n} empty sides", n),
}
_EXTRAS: dict[str | None, Callable[[int], str]] = {
    "port": lambda n: ngettext("{n} port", "{n} ports", n),
    "banner": lambda n: ngettext("{n} banner", "{n} banners", n),
    "town": lambda n: ngettext("{n} town", "{n} towns", n),
    "oasis": lambda n: ngettext("{n} oasis", "{n} oases", n),
    "complete city": lambda n: ngettext("{n} finished city", "{n} finished cities", n),
}


def terrain_name(terrain: str) -> str:
    """Return a terrain's name as a label, such as "City"."""
    return translate(_FEATURES[terrain].name) if terrain in _FEATURES else terrain.capitalize()


def feature_phrase(terrain: str, whose: Whose = Whose.ANY, name: str = "") -> str:
    """Name a feature as the object of a verb, as in "your city" or "Ben's city"."""
    phrase = _FEATURES.get(terrain, _ANY_FEATURE).phrases[list(Whose).index(whose)]
    return translate(ContextMessage(str(phrase.context), phrase.english, name=name))


def held_feature_phrase(
    terrain: str, holders: Sequence[int], names: Sequence[str], you: int | None
) -> str:
    """Return a feature's phrase by who holds it, such as "your city" or "a shared road".

    `you` is the player who reads it. The phrase is the object of a verb.
    """
    if len(holders) != 1:
        return feature_phrase(terrain, Whose.SHARED if holders else Whose.FREE)
    whose = Whose.YOURS if holders[0] == you else Whose.NAMED
    return feature_phrase(terrain, whose, names[holders[0]])


def sides_text(terrain: str, count: int) -> str:
    """Return a number of sides of one terrain as text, such as "2 road sides"."""
    if terrain in _SIDES:
        return _SIDES[terrain](count)
    return ngettext("{n} side: {name}", "{n} sides: {name}", count, name=terrain_name(terrain))


def tiles_text(count: int) -> str:
    """Return a number of tiles as text, such as "3 tiles"."""
    return ngettext("{n} tile", "{n} tiles", count)


def extras_text(extra: str | None, count: int) -> str:
    """Return a number of a feature's extras as text, such as "2 ports"."""
    if extra in _EXTRAS:
        return _EXTRAS[extra](count)
    return ngettext("{n} extra", "{n} extras", count)


def feature_label(extent: Extent, with_extras: bool = False) -> str:
    """Return a feature's label with its kind and its size, such as "City, 3 tiles".

    A monastery's has no size. `with_extras` adds any extras, such as "2 ports".
    """
    kind, size, extras = extent
    parts = [terrain_name(kind.terrain)]
    if not kind.grows_by_neighbors:
        parts.append(tiles_text(size))
    if with_extras and extras:
        parts.append(extras_text(kind.extra, extras))
    return format_parts(parts)
