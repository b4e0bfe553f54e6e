"""A sample of draws that stands for all of a world's tiles."""

from random import Random

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.tile import Tile


class TileSample:
    """Every tile with odds of at least 1 in `size`, and a systematic sample of the rarer ones."""

    def __init__(self, rules: RuleSet, size: int, rng: Random) -> None:
        self._matching = rules.matching
        self.tiles: list[Tile] = []
        self.odds: list[float] = []
        """The share of all draws that each tile stands for."""
        self._fitting: dict[int, list[tuple[int, list[Tile]]]] = {}
        step = 1 / size
        skipped_odds = rng.random() * step
        for tile, odds in sorted(rules.tiles.odds.items(), key=lambda item: _sort_key(item[0])):
            if odds < step:
                skipped_odds += odds
                if skipped_odds < step:
                    continue
                skipped_odds -= step
            self.tiles.append(tile)
            self.odds.append(max(odds, step))

    def fitting(self, need: int) -> list[tuple[int, list[Tile]]]:
        """Return the index of each sampled tile that fits a cell's need, with the ways it fits.

        A need is the terrains that an empty cell's neighbors require, packed into one number.
        """
        if need not in self._fitting:
            found = enumerate(self._matching.fitting(tile, need) for tile in self.tiles)
            self._fitting[need] = [(index, ways) for index, ways in found if ways]
        return self._fitting[need]

    def groups(self) -> dict[int, None]:
        """Return the groups of cells that any sampled tile fits, as the keys of a dict.

        These are keys for `Field.groups`, but a field need not have them all.
        """
        return {group: None for tile in self.tiles for group in self._matching.ways_by_group(tile)}

    def mean_of_best(self, gains_by_cell: list[list[float]]) -> float:
        """Return the expected gain of a draw, if each sampled tile is laid on its best cell.

        `gains_by_cell` has a list for each cell, with a gain for each tile of the sample.
        """
        total = 0.0  # Not `sum`, whose rounding depends on the version of Python.
        gains_by_tile = zip(*gains_by_cell, strict=True)
        for odds, gains in zip(self.odds, gains_by_tile, strict=False):
            total += odds * max(gains)
        return total


def _sort_key(tile: Tile) -> tuple[list[str], str]:
    """Return a key that keeps tiles with the same faces together, so each sort gets its share."""
    faces = str(tile).partition("/")[0]
    return sorted(faces), str(tile)
