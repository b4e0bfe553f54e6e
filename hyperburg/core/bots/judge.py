"""What a move was worth beside the others, and what its tile was worth beside the other draws.

Like a bot, the judge is shown only the position and the tile in hand. All is in points of lead.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from hyperburg.core.bots.bot import moves_left_in
from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.chances import ChanceCatalog
from hyperburg.core.bots.greedy import contested_cells, first_look, other_cells, ranked_options
from hyperburg.core.bots.mirror import mirror_of
from hyperburg.core.bots.sample import Sample
from hyperburg.core.bots.search import move_values
from hyperburg.core.bots.search_node import SearchNode
from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move

_MOVES_SEARCHED = 24
_MOVES_ON_A_CELL = 8
_SHARE_OF_HARDS_WORK = 0.35
_TRUST = 0.6
"""The part of what the search adds to a move's gain that counts. It takes a lasting chance as
several draws' worth, which serves to choose a move but overstates the points."""
_ALIKE = 0.05
"""A move that is no further behind is as good as the best."""

Replies = list[tuple[float, Move]]
"""The next player's best move with each draw that can gain anything, and the draw's odds."""


class Foresight(Enum):
    """What a better move mostly does for the draws to come."""

    PREPARES = auto()
    """The player's own can gain more."""
    GUARDS = auto()
    """The next player's can gain less."""


class Verdict(NamedTuple):
    """One move, beside the best that was found."""

    best: Move
    """The move itself, if none was better."""
    loss: float
    foresight: Foresight | None
    """None if most of the loss shows without looking at the next draws."""
    merit: float
    """What it gained over the best move on an ordinary cell: the median one."""


class Judge:
    """The judge of the move that is next in a game. Valid while that is unchanged."""

    def __init__(self, game: TileGame) -> None:
        self._position = position = game.position
        self._tile = position.rules.tiles.upright(game.tile_to_play())
        self._moves_left = moves_left_in(position, game.moves - game.turn)
        self._survey = first_look(position, self._moves_left)

    def verdict(self, played: Move | None, searching: bool) -> Verdict:
        """By `medium`'s evaluation, or if `searching` by `hard`'s first pass. None is a pass."""
        options = list(ranked_options(self._survey, self._tile, self._rng()))
        gain = self._gain_of(played)
        best = options[0].move
        by_cell = sorted({each.move.at: each.gain for each in reversed(options)}.values())
        merit = gain - by_cell[len(by_cell) // 2]
        loss = options[0].gain - gain
        if searching and self._moves_left > 1:
            values = self._searched(played)
            for move, value in values.items():
                values[move] = _TRUST * value + (1 - _TRUST) * self._gain_of(move)
            best = max(values, key=values.__getitem__)
            # The search has no value for a pass.
            loss = values[best] - values[played] if played else self._gain_of(best)
        if played and loss < _ALIKE:
            return Verdict(played, 0.0, None, merit)
        foreseen = searching and self._gain_of(best) - gain < loss / 2
        foresight = self._foresight(best, played) if played and foreseen else None
        return Verdict(best, max(loss, 0.0), foresight, merit)

    def luck(self, draws: int) -> float:
        """The most that the tile in hand could gain, less the mean of that over so many draws.

        It is weighed just as they are, so its mean is nil however well the evaluation judges.
        """
        position = self._position
        rng = self._rng()
        sample = Sample(position.rules, draws, rng)
        matching = position.rules.matching
        groups = position.field.groups
        cells = contested_cells(self._survey, groups) + other_cells(position, groups, rng)
        gains = [0.0] * len(sample.tiles)
        drawn = 0.0
        for cell in dict.fromkeys(cells):
            evaluator = CellEvaluator(self._survey, cell)
            need = position.field.needs[cell]
            drawn = max(drawn, evaluator.best_gains(matching.fitting(self._tile, need))[0])
            for number, ways in sample.ways(need):
                gains[number] = max(gains[number], evaluator.best_gains(ways)[0])
        total = weight = 0.0
        for tile, odds, gain in zip(sample.tiles, sample.odds, gains, strict=True):
            if position.field.has_room_for(tile):  # Any other is drawn again.
                total = total + odds * gain
                weight = weight + odds
        return drawn - total / weight if weight else 0.0

    def replies(self, move: Move) -> Replies:
        with self._search_node() as node, node.after(move) as after:
            return after.replies()

    def _gain_of(self, move: Move | None) -> float:
        return CellEvaluator(self._survey, move.at).gain_of(move) if move else 0.0

    def _searched(self, played: Move | None) -> dict[Move, float]:
        hards = tuning_for(self._position.rules).search
        search = hards._replace(
            moves=_MOVES_SEARCHED,
            moves_on_a_cell=_MOVES_ON_A_CELL,
            first_work=int(hards.first_work * _SHARE_OF_HARDS_WORK),
        )
        also = [played] if played else []
        return move_values(self._position, self._tile, self._moves_left, self._rng(), also, search)

    @contextmanager
    def _search_node(self) -> Iterator[SearchNode]:
        position = self._position
        rng = self._rng()
        sample = Sample(position.rules, tuning_for(position.rules).search.replies, rng)
        catalog = ChanceCatalog(sample, position, self._moves_left)
        with mirror_of(position) as mirror:
            yield SearchNode.start(mirror, catalog, rng)

    def _foresight(self, best: Move, played: Move) -> Foresight | None:
        with self._search_node() as node:
            with node.after(best) as after:
                mine, theirs = after.worth()
            with node.after(played) as after:
                my_own, their_own = after.worth()
        prepared = (mine - my_own) * (self._moves_left > self._position.players)
        if max(prepared, their_own - theirs) <= 0:
            return None
        return Foresight.PREPARES if prepared > their_own - theirs else Foresight.GUARDS

    def _rng(self) -> Random:
        """It depends on neither the move played nor the tile, so all are judged alike."""
        return Random(f"judge {len(self._position.steps)}")
