"""One position of a search: what the next draw is worth there, and where it would be played."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from random import Random
from typing import NamedTuple

from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.chances import ChanceCatalog
from hyperburg.core.bots.greedy import contested_cells, other_cells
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
    """A position with the cells that are watched in it. Valid while the mirror is as it was."""

    def __init__(self, mirror: Mirror, catalog: ChanceCatalog) -> None:
        self.survey = catalog.survey(mirror.position)
        self._mirror = mirror
        self._catalog = catalog
        self._needs = mirror.position.field.needs
        self._settings: dict[Cell, int] = {}

    @classmethod
    def start(cls, mirror: Mirror, catalog: ChanceCatalog, rng: Random) -> "SearchNode":
        """Before any move is tried: it watches the cells that `medium` would."""
        node = cls(mirror, catalog)
        groups = catalog.sample.groups()
        node._watch(contested_cells(node.survey, groups))
        node._watch(other_cells(mirror.position, groups, rng))
        return node

    @property
    def work(self) -> int:
        """All done so far, here and in the other positions of the search."""
        return self._catalog.work

    def worth(self) -> tuple[float, float]:
        """The mean over the draws of the best gain anywhere: for me, and for the next player."""
        chances = self._catalog.chances(self.survey, self._settings)
        mean_of_best = self._catalog.sample.mean_of_best
        return (
            mean_of_best([mine for mine, _ in chances]),
            mean_of_best([theirs for _, theirs in chances]),
        )

    def replies(self) -> dict[Tile, Reply]:
        """The next player's best move with each draw that can gain anything, and its odds."""
        sample = self._catalog.sample
        cells = list(self._settings)
        chances = self._catalog.chances(self.survey, self._settings)
        evaluator_on = cache(partial(CellEvaluator, self.survey))
        found = {}
        for number, tile in enumerate(sample.tiles):
            gains = [theirs[number] for _, theirs in chances]
            if any(gains):
                cell = cells[gains.index(max(gains))]
                reply = evaluator_on(cell).best_reply(tile)
                found[tile] = Reply(sample.odds[number], max(gains), reply)
        return found

    @contextmanager
    def after(self, move: Move | None) -> Iterator["SearchNode"]:
        """The node with a move made, for as long as the context lasts."""
        changed = self._changed_by(move) if move else []
        self._mirror.play(move)
        after = SearchNode(self._mirror, self._catalog)
        after._settings = self._settings.copy()
        if move:
            after._settings.pop(move.at, None)
        after._look_again(changed)
        yield after
        self._mirror.undo()

    def _changed_by(self, move: Move) -> list[Cell]:
        """The cells beside a move, and the other ends of all that it adds to or narrows."""
        tiles = self._mirror.position.field.tiles
        cells = [cell for cell, _ in self.survey.sides(move.at) if cell not in tiles]
        touched = [
            estimate for cell in (move.at, *cells) for estimate in self.survey.ending_on(cell)
        ]
        ends = (cell for estimate in touched for cell in estimate.cells)
        cells += [cell for cell in ends if cell != move.at and cell in self._needs]
        return list(dict.fromkeys(cells))

    def _look_again(self, changed: list[Cell]) -> None:
        """Watch those of the cells that matter, and the ones from which to block a held feature."""
        ending_on = self.survey.ending_on
        cells = [
            cell
            for cell in changed
            if cell in self._settings or ending_on(cell) or self._held_ends(self._beside([cell]))
        ]
        cells += [cell for cell in self._beside(self._held_ends(cells)) if cell in self._needs]
        self._watch(cells)

    def _watch(self, cells: list[Cell]) -> None:
        for cell in dict.fromkeys(cells):
            self._settings[cell] = self._catalog.setting(self.survey, cell)

    def _held_ends(self, cells: list[Cell]) -> list[Cell]:
        ending_on = self.survey.ending_on
        return [
            cell
            for cell in cells
            if cell in self._needs and any(estimate.chips for estimate in ending_on(cell))
        ]

    def _beside(self, cells: list[Cell]) -> list[Cell]:
        return [neighbor for cell in cells for neighbor, _ in self.survey.sides(cell)]
