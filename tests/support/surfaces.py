"""Surfaces to test the pictures on."""

from hyperburg import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.spaces.surface import Surface

SURFACES = [name for name, rules in RULE_SETS.items() if isinstance(rules.space, Surface)]


def straight_road(rules, length):
    """A position with so many tiles in a line from the start, on a world of squares."""
    position = Position(2, rules := RULE_SETS[rules])
    road = rules.tiles.parse("RPRP/P")
    (cell, back) = (rules.space.origin, 3)
    for _ in range(length):
        cell, back = rules.space.sides(cell)[(back + 2) % 4]
        position.play(Move(rules.matching.fitting(road, position.field.needs[cell])[0], cell))
    return position
