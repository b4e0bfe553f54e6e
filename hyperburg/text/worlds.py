"""The worlds as they are offered: a sentence and a length for each, and which belong together."""

from collections.abc import Iterable
from typing import NamedTuple

from hyperburg.core.engine.game import DEFAULT_LENGTH, LENGTHS
from hyperburg.core.rules import RULE_SETS
from hyperburg.text.phrases import counted, listed

_BOX_OF_CARCASSONNE = 72
_SENTENCES = {
    "classic": "Cities, roads, rivers and seas on cubes in space: many small features, quickly"
    " completed.",
    "canyons": "Cubes with few, large features, and fights over them. Most points come at the end.",
    "discovery": "Cubes of grass, mountain, sea and desert. A chip scores when you choose to take"
    " it back.",
    "hyperbolic": "Five squares meet at each corner, so there is room everywhere: hard to block,"
    " and hard to invade.",
    "hyperbolic-6": "Six squares meet at each corner: roomier still, and monasteries are slow to"
    " surround.",
    "hyperbolic-infinite": "Paths never meet again: no road makes a ring, and nothing can be"
    " blocked or invaded.",
    "cube-3": "The tightest world: everyone is in everyone's way, until the planet is full.",
    "cube-5": "Room to spread out at first, and a squeeze when the two sides meet round the back.",
    "hexagons": "Six neighbors to a tile: more ways to meet, and large cities that are slow to"
    " close.",
    "triangles": "Three neighbors to a tile: small features that close quickly.",
    "squares": "The flat game that it all comes from: roads, cities, monasteries and meadows.",
}
_OPTIONS = {
    "hyperbolic": "5 to a corner",
    "hyperbolic-6": "6 to a corner",
    "hyperbolic-infinite": "Infinitely many",
}


class World(NamedTuple):
    """One rule set, as it is offered."""

    name: str
    family: str
    """Its title up to a comma. Worlds that share it are options of one another."""
    option: str
    sentence: str
    length: int
    """A sensible number of moves."""
    all_in_sight: bool
    """Whether no tile can hide another, as on a surface."""


def world_named(name: str) -> World:
    """How a world is offered. One with no sentence of its own gets a plain one."""
    rules = RULE_SETS[name]
    family, _, option = rules.title.partition(", ")
    terrains = listed([kind.terrain for kind in rules.kinds])
    plain = f"Claim {terrains}, with {counted(rules.chips, 'chip')} each."
    on_a_surface = rules.space.dimensions == 2
    length = _BOX_OF_CARCASSONNE if on_a_surface else DEFAULT_LENGTH
    if rules.space.size:
        length = min(max(rules.space.size, LENGTHS[0]), LENGTHS[-1])
    option = _OPTIONS.get(name, option.capitalize() or "Usual")
    return World(name, family, option, _SENTENCES.get(name, plain), length, on_a_surface)


def families_of(names: Iterable[str]) -> dict[str, list[World]]:
    """Those worlds by family, in their order."""
    families: dict[str, list[World]] = {}
    for world in map(world_named, names):
        families.setdefault(world.family, []).append(world)
    return families
