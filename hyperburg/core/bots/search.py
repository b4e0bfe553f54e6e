"""`hard`: expectimax over the next round's draws.

A first pass adds to each of `medium`'s best moves what the next draws are worth after it, and the
invasions that it starts or foils. A second pass takes the best few, plays out the next player's
reply with every draw, and looks again: a reply can take or spoil a chance that the first pass
counted on, or set up another.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.chances import ChanceCatalog
from hyperburg.core.bots.greedy import Option, first_look, ranked_options
from hyperburg.core.bots.invasions import Invasions
from hyperburg.core.bots.mirror import Mirror, mirror_of
from hyperburg.core.bots.sample import Sample
from hyperburg.core.bots.search_node import SearchNode
from hyperburg.core.bots.survey import Survey
from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.bots.weights import Search
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile


class _Shares(NamedTuple):
    """How many draws' worth the chances in a position count for."""

    mine: float
    theirs: float


def hard_move(
    position: Position, tile: Tile, moves_left: int, rng: Random, search: Search | None = None
) -> Move:
    with mirror_of(position) as mirror:
        return _Lookahead(position, mirror, tile, moves_left, rng, search).best_move()


def move_values(
    position: Position,
    tile: Tile,
    moves_left: int,
    rng: Random,
    also: Iterable[Move] = (),
    search: Search | None = None,
) -> dict[Move, float]:
    """The first pass's values, in points of lead: for the shortlist, and `also` for other moves.

    Only their differences mean anything.
    """
    with mirror_of(position) as mirror:
        lookahead = _Lookahead(position, mirror, tile, moves_left, rng, search)
        return lookahead.first_pass(lookahead.shortlist(), also)[0]


class _Lookahead:
    """One search. It tries its moves on the mirror."""

    def __init__(
        self,
        position: Position,
        mirror: Mirror,
        tile: Tile,
        moves_left: int,
        rng: Random,
        search: Search | None,
    ) -> None:
        rules = position.rules
        players = position.players
        self._position = position
        self._mirror = mirror
        self._moves_left = moves_left
        self._rng = rng
        self._search = search = search or tuning_for(rules).search
        self._first_look = first_look(position, moves_left)
        self._options = ranked_options(self._first_look, tile, rng, search.twins)
        self._sample = Sample(rules, search.draws, rng)
        self._invasions = Invasions(self._sample, (moves_left - 1) // players)
        self._shares = _Shares(
            _lasting(moves_left - players, players, search.my_lasting, search.fading),
            _lasting(moves_left - 1, players, search.their_lasting, search.fading),
        )

    def best_move(self) -> Move:
        moves = self.shortlist()
        if len(moves) == 1 or self._moves_left == 1:
            return moves[0]
        values, work = self.first_pass(moves)
        finalists = _finalists(values, self._search)
        # With no turn to come, there is no more to see.
        if len(finalists) == 1 or not self._shares.mine:
            return finalists[0]
        revised = self._second_pass({move: values[move] for move in finalists}, work)
        return max(revised, key=revised.__getitem__)

    def shortlist(self) -> list[Move]:
        """The moves to look into, the likeliest first. Ask only once."""
        screened = [
            Option(gain + self._invading(move), move)
            for gain, move in islice(self._options, self._search.screened)
        ]
        screened.sort(key=lambda option: -option.gain)
        return _within_margin(screened or self._options, self._search)

    def first_pass(
        self, moves: list[Move], also: Iterable[Move] = ()
    ) -> tuple[dict[Move, float], int]:
        """The values of as many moves as there is work for, and of all the others; the work."""
        node = self._start(self._sample)
        values = {}
        for move in moves:
            values[move] = self._first_value(node, move)
            if node.work > self._search.first_work:
                break
        return values | {move: self._first_value(node, move) for move in also}, node.work

    def _second_pass(self, values: dict[Move, float], work_done: int) -> dict[Move, float]:
        search = self._search
        revised = {}
        node = self._start(Sample(self._position.rules, search.replies, self._rng))
        for move, value in values.items():
            revised[move] = value + search.trust * _revision(node, move, self._shares)
            if work_done + node.work > search.work:
                break
        return revised

    def _start(self, sample: Sample) -> SearchNode:
        catalog = ChanceCatalog(sample, self._position, self._moves_left)
        return SearchNode.start(self._mirror, catalog, self._rng)

    def _invading(self, move: Move) -> float:
        self._mirror.play(move)
        worth = self._invasions.worth(Survey(self._mirror.position, self._first_look.appraisal))
        self._mirror.undo()
        return worth

    def _first_value(self, node: SearchNode, move: Move) -> float:
        gain = CellEvaluator(node.survey, move.at).gain_of(move)
        with node.after(move) as after:
            mine, theirs = after.worth()
            if self._search.screened:
                gain += self._search.invading * self._invasions.worth(after.survey)
        return gain + self._shares.mine * mine - self._shares.theirs * theirs


def _revision(node: SearchNode, move: Move, shares: _Shares) -> float:
    """What the reply to a move does to the chances that are left, on average."""
    change = 0.0
    with node.after(move) as after:
        mine, theirs = after.worth()
        for odds, reply in after.replies():
            with after.after(reply) as later:
                my_later, their_later = later.worth()
            change += odds * shares.mine * (my_later - mine)
            # The reply itself was one of their draws.
            change -= odds * (shares.theirs - 1) * (their_later - theirs)
    return change


def _lasting(moves_left: int, players: int, lasting: float, fading: float) -> float:
    """How many draws' worth a chance is: one not taken at once is often still there later."""
    if moves_left <= 0:
        return 0.0
    further_turns = (moves_left - 1) // players
    lasting /= players - 1  # Each other player may take it, or spoil it.
    return 1 + lasting * further_turns / (further_turns + fading)


def _within_margin(ranked: Iterable[Option], search: Search) -> list[Move]:
    taken: Counter[Cell] = Counter()
    options = iter(ranked)
    best = next(options)
    found: list[Move] = []
    for gain, move in chain([best], options):
        if gain < best.gain - search.margin or len(found) == search.moves:
            break
        taken[move.at] += 1
        if taken[move.at] <= search.moves_on_a_cell:
            found.append(move)
    return found


def _finalists(values: dict[Move, float], search: Search) -> list[Move]:
    """The best first. Moves of all but equal value mostly do the same, so one stands for them."""
    best, *others = sorted(values, key=values.__getitem__, reverse=True)
    found = [best]
    for move in others:
        if values[best] - search.final_margin < values[move] < values[found[-1]] - search.alike:
            found.append(move)
    return found
