"""One position of a search: what the next draw is worth there, and where it would be played."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from random import Random
from typing import NamedTuple

from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.chances import ChanceCache
from hyperburg.core.bots.greedy import contested_cells, sampled_cells
from hyperburg.core.bots.mirror import Mirror
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile


class Reply(NamedTuple):
    """The next player's best move with one tile."""

    odds: float
    """The odds of drawing the tile."""
    gain: float
    """What the reply takes from the mover's lead."""
    move: Move


class SearchNode:
    """The mirror's position, and the cells on which draws are tried. Valid until the mirror moves.

    "The mover" is always the player to move at the root of the search.
    """

    def __init__(self, mirror: Mirror, chance_cache: ChanceCache) -> None:
        self.survey = chance_cache.new_survey(mirror.position)
        self._mirror = mirror
        self._cache = chance_cache
        self._needs = mirror.position.field.needs
        self._watched: dict[Cell, int] = {}

    @classmethod
    def root(cls, mirror: Mirror, chance_cache: ChanceCache, rng: Random) -> "SearchNode":
        """Return a search's first node, which tries draws on the cells that `medium` would try."""
        node = cls(mirror, chance_cache)
        groups = chance_cache.sample.groups()
        node.watch(contested_cells(node.survey, groups))
        node.watch(sampled_cells(mirror.position, groups, rng))
        return node

    @property
    def work(self) -> int:
        """The work done so far, in this node and all the others of the search."""
        return self._cache.work

    def watch(self, cells: list[Cell]) -> None:
        """Add cells to those on which draws are tried, or refresh their surroundings ids."""
        for cell in dict.fromkeys(cells):
            self._watched[cell] = self._cache.surroundings_id(self.survey, cell)

    def expected_gains(self) -> tuple[float, float]:
        """Return what an average draw could gain at best, for the mover and the next player."""
        chances = self._cache.chances(self.survey, self._watched)
        mean_of_best = self._cache.sample.mean_of_best
        return (
            mean_of_best([mine for mine, _ in chances]),
            mean_of_best([theirs for _, theirs in chances]),
        )

    def replies(self) -> dict[Tile, Reply]:
        """Return the next player's best `Reply` with each sampled tile that can gain, by tile."""
        sample = self._cache.sample
        cells = list(self._watched)
        chances = self._cache.chances(self.survey, self._watched)
        evaluator_on = cache(partial(CellEvaluator, self.survey))
        found = {}
        for index, tile in enumerate(sample.tiles):
            gains = [theirs[index] for _, theirs in chances]
            if any(gains):
                gain = max(gains)
                move = evaluator_on(cells[gains.index(gain)]).best_reply(tile)
                found[tile] = Reply(sample.odds[index], gain, move)
        return found

    @contextmanager
    def after(self, move: Move | None) -> Iterator["SearchNode"]:
        """Make a move or a pass on the mirror, and give a `with` block the resulting node.

        The move is undone when the block ends, unless it ends with an exception.
        """
        changed = self._cells_changed_by(move) if move else []
        self._mirror.play(move)
        child = SearchNode(self._mirror, self._cache)
        child._watched = self._watched.copy()
        if move:
            child._watched.pop(move.at, None)
        child._watch_changed(changed)
        yield child
        self._mirror.undo()

    def _cells_changed_by(self, move: Move) -> list[Cell]:
        """Return the empty cells whose prospects a move changes.

        They are the cells beside the move, and those that the features around it lead to.
        """
        tiles = self._mirror.position.field.tiles
        cells = [cell for cell in self._neighbors([move.at]) if cell not in tiles]
        ending_on = self.survey.features_ending_on
        touched = [feature for cell in (move.at, *cells) for feature in ending_on(cell)]
        gaps = (gap for feature in touched for gap in feature.gaps)
        cells += [gap for gap in gaps if gap != move.at and gap in self._needs]
        return list(dict.fromkeys(cells))

    def _watch_changed(self, changed: list[Cell]) -> None:
        """Update the cells on which draws are tried, after a move has changed some cells.

        A changed cell is added or refreshed if it is watched already, a feature leads to it, or it
        is beside a held feature's gap. So is each open cell from which a held feature could be
        blocked there.
        """
        cells = [
            cell
            for cell in changed
            if cell in self._watched
            or self.survey.features_ending_on(cell)
            or self._gaps_of_held_features(self._neighbors([cell]))
        ]
        blocking = self._neighbors(self._gaps_of_held_features(cells))
        self.watch(cells + [cell for cell in blocking if cell in self._needs])

    def _gaps_of_held_features(self, cells: list[Cell]) -> list[Cell]:
        """Return those of the cells on which a tile would add to a feature with chips."""
        ending_on = self.survey.features_ending_on
        return [
            cell
            for cell in cells
            if cell in self._needs and any(feature.chips for feature in ending_on(cell))
        ]

    def _neighbors(self, cells: list[Cell]) -> list[Cell]:
        """Return the cells that share a face with any of these, filled or not, with any repeats."""
        return [neighbor for cell in cells for neighbor, _ in self.survey.sides(cell)]
