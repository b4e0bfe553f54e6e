"""A world's tiles with their odds: each of a deck, or by kind where they are too many."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.tile import Tile, face_letters
from hyperburg.text.phrases import counted

_TO_A_SHEET = 24
_MOST_LISTED = 96
_MANY_FACES = 4
_CENTERS = {"a plain": "Plain", "a center": "No town", "a town": "Town"}


class TileOdds(NamedTuple):
    """A tile, or the likeliest of a kind, and the odds of drawing it or any of that kind."""

    tile: Tile
    odds: float
    kind: str = ""

    @property
    def caption(self) -> str:
        odds = f"{self.odds:.1%}" if self.odds >= 0.001 else "under 0.1%"
        return f"{self.kind}: {odds}" if self.kind else odds


class Sheet(NamedTuple):
    """One page of tiles."""

    title: str
    entries: Sequence[TileOdds]
    remark: str


@cache
def sheets_of(rules: RuleSet) -> list[Sheet]:
    entries = [TileOdds(*each) for each in rules.tiles.odds.items()]
    count = len(entries)
    remark = f"There are {count:,} tiles. The supply never runs out, so the odds never change."
    if count <= _TO_A_SHEET:
        return [Sheet("Every tile", entries, remark)]
    if count <= _MOST_LISTED:
        return [
            Sheet(
                f"Tiles {n + 1} to {min(n + _TO_A_SHEET, count)}", entries[n:][:_TO_A_SHEET], remark
            )
            for n in range(0, count, _TO_A_SHEET)
        ]
    by_faces = [
        entry
        for terrain in dict.fromkeys(rules.design.face_terrains.values())
        if terrain in rules.kind_by_terrain
        for entry in sorted(
            _grouped(entries, partial(_faces, rules, terrain)), key=lambda e: e.kind
        )
    ]
    by_center = _grouped(entries, partial(_center, rules))
    example = f"Each picture is the likeliest of its kind. {remark}"
    return [
        Sheet("By their faces", by_faces, example),
        Sheet("By their center", by_center, example),
        Sheet("The likeliest", entries[:_TO_A_SHEET], remark),
    ]


def _grouped(entries: Sequence[TileOdds], kind_of: Callable[[Tile], str]) -> list[TileOdds]:
    """One entry for each kind. A tile of no kind is left out."""
    groups: dict[str, TileOdds] = {}
    for tile, odds, _ in entries:
        if kind := kind_of(tile):
            first = groups.get(kind, TileOdds(tile, 0, kind))
            groups[kind] = first._replace(odds=first.odds + odds)
    return sorted(groups.values(), key=lambda entry: -entry.odds)


def _faces(rules: RuleSet, terrain: str, tile: Tile) -> str:
    faces = face_letters(tile)
    count = sum(rules.design.face_terrains[letter] == terrain for letter in faces)
    if count >= _MANY_FACES:
        return f"{_MANY_FACES}+ {terrain} faces"
    return counted(count, f"{terrain} face") if count else ""


def _center(rules: RuleSet, tile: Tile) -> str:
    center = rules.space.zone_numbers["center"]
    if piece := rules.tiles.pieces_by_zone(tile)[center]:
        return (piece.terrain if piece.takes_chip else piece.kind.landmark or "").capitalize()
    bare = rules.design.bare_zone(str(tile), center)
    return _CENTERS.get(bare, bare.capitalize())
