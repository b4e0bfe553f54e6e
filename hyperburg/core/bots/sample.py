"""A sample of draws that stands for all of a world's tiles."""

from random import Random

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.tile import Tile


class Sample:
    """Each tile with odds of 1 in `size` or more, and the rest at even steps through their odds."""

    def __init__(self, rules: RuleSet, size: int, rng: Random) -> None:
        self._matching = rules.matching
        self.tiles: list[Tile] = []
        self.odds: list[float] = []
        self._ways: dict[int, list[tuple[int, list[Tile]]]] = {}
        step = 1 / size
        owed = rng.random() * step
        for tile, odds in sorted(rules.tiles.odds.items(), key=lambda item: _likeness(item[0])):
            if odds < step:
                owed += odds
                if owed < step:
                    continue
                owed -= step
            self.tiles.append(tile)
            self.odds.append(max(odds, step))

    def ways(self, need: int) -> list[tuple[int, list[Tile]]]:
        """The number of each tile that meets a need, with the orientations in which it does."""
        if need not in self._ways:
            found = enumerate(self._matching.fitting(tile, need) for tile in self.tiles)
            self._ways[need] = [(number, ways) for number, ways in found if ways]
        return self._ways[need]

    def groups(self) -> dict[int, None]:
        """The groups of cells that any of the tiles fits, as an ordered set."""
        return {group: None for tile in self.tiles for group in self._matching.ways_by_group(tile)}

    def mean_of_best(self, gains_by_cell: list[list[float]]) -> float:
        total = 0.0  # Not `sum`, whose rounding depends on the version of Python.
        for odds, gains in zip(self.odds, zip(*gains_by_cell, strict=True), strict=False):
            total += odds * max(gains)
        return total


def _likeness(tile: Tile) -> tuple[list[str], str]:
    """Tiles of the same faces go side by side, so that each sort gets its fair share of steps."""
    return sorted(str(tile)[:-2]), str(tile)
