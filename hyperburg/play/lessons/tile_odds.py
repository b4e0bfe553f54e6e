"""A world's tiles with their odds: every tile of a deck, or groups where they are too many."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.tile import Tile, face_letters
from hyperburg.core.messages import Message

MANY_SIDES = 4
"""Tiles with this many sides of one terrain, or more, are one group."""
_TO_A_SHEET = 24
_MOST_LISTED = 96


class TileGroup(NamedTuple):
    """The tiles with some number of sides of a terrain, or with no `sides`, with some center."""

    terrain: str | None
    """A terrain or a landmark. None is an empty center."""
    sides: int = 0


class TileOdds(NamedTuple):
    """A tile and the odds of drawing it; or the likeliest of a group, and the group's odds."""

    tile: Tile
    odds: float
    group: TileGroup | None = None


class TileSheet(NamedTuple):
    """One page of tiles."""

    title: Message
    entries: Sequence[TileOdds]


@cache
def sheets_of(rules: RuleSet) -> list[TileSheet]:
    """Return the help's pages of a world's tiles and their odds, grouped if there are many."""
    entries = [TileOdds(tile, odds) for tile, odds in rules.tiles.odds.items()]
    if len(entries) <= _TO_A_SHEET:
        return [TileSheet(Message("Every tile"), entries)]
    if len(entries) <= _MOST_LISTED:
        return [_sheet_from(entries, start) for start in range(0, len(entries), _TO_A_SHEET)]
    by_sides = []
    for terrain in dict.fromkeys(rules.design.face_terrains.values()):
        if terrain in rules.kind_by_terrain:
            by_sides += _grouped(entries, partial(_group_by_sides, rules, terrain))
    by_center = _grouped(entries, partial(_group_by_center, rules))
    return [
        TileSheet(Message("By their sides"), by_sides),
        TileSheet(Message("By their center"), sorted(by_center, key=lambda entry: -entry.odds)),
        TileSheet(Message("The most common"), entries[:_TO_A_SHEET]),
    ]


def _sheet_from(entries: Sequence[TileOdds], start: int) -> TileSheet:
    """Return the page of a deck that begins with the entry at index `start`."""
    shown = entries[start : start + _TO_A_SHEET]
    title = Message("Tiles {first} to {last}", first=start + 1, last=start + len(shown))
    return TileSheet(title, shown)


def _grouped(
    entries: Sequence[TileOdds], group_of: Callable[[Tile], TileGroup | None]
) -> list[TileOdds]:
    """Return one entry for each group of tiles, with its first tile and its summed odds.

    The entries are sorted by their number of sides. Tiles in no group are left out.
    """
    groups: dict[TileGroup, TileOdds] = {}
    for tile, odds, _ in entries:
        if group := group_of(tile):
            first = groups.get(group, TileOdds(tile, 0, group))
            groups[group] = first._replace(odds=first.odds + odds)
    return [groups[group] for group in sorted(groups, key=lambda group: group.sides)]


def _group_by_sides(rules: RuleSet, terrain: str, tile: Tile) -> TileGroup | None:
    """Return a tile's `TileGroup` key: a terrain, and how many of its sides have that terrain.

    The count stops at `MANY_SIDES`. Return None if the tile has no such side.
    """
    sides = sum(rules.design.face_terrains[letter] == terrain for letter in face_letters(tile))
    return TileGroup(terrain, min(sides, MANY_SIDES)) if sides else None


def _group_by_center(rules: RuleSet, tile: Tile) -> TileGroup:
    """Return a tile's `TileGroup` key by what is in its center, which may be nothing."""
    pieces = rules.tiles.pieces_by_zone(tile)
    if piece := pieces[rules.space.zone_numbers["center"]]:
        return TileGroup(piece.terrain if piece.takes_chip else piece.kind.landmark)
    # Discovery's towns are in no piece.
    return TileGroup("town" if str(tile).endswith("/T") else None)
