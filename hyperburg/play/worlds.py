"""The facts about each world that the menus need. Its names and sentence are in `text.worlds`."""

from collections.abc import Iterable
from typing import NamedTuple

from hyperburg.core.engine.game import DEFAULT_LENGTH, LENGTHS
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.rules import RULE_SETS

_LENGTH_ON_A_SURFACE = 72
"""As many moves as a box of Carcassonne has tiles."""


class World(NamedTuple):
    """One rule set, as the menus offer it."""

    name: str
    family: str
    """The name of the first world of its family. The worlds of a family are variants of one."""
    length: int
    """The usual number of moves."""


def world_named(name: str) -> World:
    """Return the `World`, with its family and usual length, that has a name in `RULE_SETS`."""
    rules = RULE_SETS[name]
    on_a_surface = rules.space.dimensions == 2
    length = _LENGTH_ON_A_SURFACE if on_a_surface else DEFAULT_LENGTH
    if rules.space.size:
        length = min(max(rules.space.size, LENGTHS[0]), LENGTHS[-1])
    family = next(other for other in RULE_SETS.values() if _are_variants(other, rules))
    return World(name, family.name, length)


def families_of(names: Iterable[str]) -> dict[str, list[World]]:
    """Return the named worlds in lists by family, such as the two cube planets, in order.

    Each key is the name of the family's first world.
    """
    families: dict[str, list[World]] = {}
    for world in map(world_named, names):
        families.setdefault(world.family, []).append(world)
    return families


def _are_variants(one: RuleSet, other: RuleSet) -> bool:
    """Return whether two worlds' titles agree up to a comma, as in "Cube planet, small"."""
    return one.title.partition(", ")[0] == other.title.partition(", ")[0]
