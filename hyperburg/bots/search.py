"""`hard`: expectimax over the next round's draws.

A first pass adds to each of `medium`'s best moves what the next draws are worth after it. A second
pass takes the best few, plays out the next player's reply with every draw, and looks again: a reply
can take or spoil a chance that the first pass counted on, or set up another.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from random import Random
from typing import NamedTuple

from hyperburg.bots.appraisal import Appraisal
from hyperburg.bots.cell_evaluator import CellEvaluator
from hyperburg.bots.chances import ChanceCatalog
from hyperburg.bots.greedy import Option, first_look, ranked_options
from hyperburg.bots.mirror import mirror_of
from hyperburg.bots.sample import Sample
from hyperburg.bots.search_node import SearchNode
from hyperburg.bots.tuning import tuning_for
from hyperburg.bots.weights import Search, Weights
from hyperburg.engine.move import Move
from hyperburg.engine.position import Position
from hyperburg.engine.space import Cell
from hyperburg.engine.tile import Tile


class _Shares(NamedTuple):
    """How many draws' worth the chances in a position count for."""

    mine: float
    theirs: float


def hard_move(
    position: Position,
    tile: Tile,
    moves_left: int,
    rng: Random,
    weights: Weights | None = None,
    search: Search | None = None,
) -> Move:
    rules = position.rules
    weights, search = weights or tuning_for(rules).weights, search or tuning_for(rules).search
    survey = first_look(position, moves_left, weights)
    moves = _shortlist(ranked_options(survey, tile, rng, search.twins), search)
    if len(moves) == 1 or moves_left == 1:
        return moves[0]
    shares = _shares(moves_left, position.players, search)
    appraise = partial(Appraisal, position, moves_left, weights, 1 + position.players)
    with mirror_of(position) as mirror:
        node = SearchNode.start(
            mirror, ChanceCatalog(Sample(rules, search.draws, rng), appraise), rng
        )
        values = _first_pass(node, moves, shares, search)
        finalists = _finalists(values, search)
        if len(finalists) == 1 or not shares.mine:  # With no turn to come, there is no more to see.
            return finalists[0]
        work_left = search.work - node.work
        node = SearchNode.start(
            mirror, ChanceCatalog(Sample(rules, search.replies, rng), appraise), rng
        )
        revised: dict[Move, float] = {}
        for move in finalists:
            revised[move] = values[move] + search.trust * _revision(node, move, shares)
            if node.work > work_left:
                break
    return max(revised, key=revised.__getitem__)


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
    weights, search = (
        tuning_for(position.rules).weights,
        search or tuning_for(position.rules).search,
    )
    survey = first_look(position, moves_left)
    moves = _shortlist(ranked_options(survey, tile, rng, search.twins), search)
    shares = _shares(moves_left, position.players, search)
    appraise = partial(Appraisal, position, moves_left, weights, 1 + position.players)
    with mirror_of(position) as mirror:
        catalog = ChanceCatalog(Sample(position.rules, search.draws, rng), appraise)
        node = SearchNode.start(mirror, catalog, rng)
        values = _first_pass(node, moves, shares, search)
        return values | {move: _first_value(node, move, shares) for move in also}


def _first_pass(
    node: SearchNode, moves: list[Move], shares: _Shares, search: Search
) -> dict[Move, float]:
    values: dict[Move, float] = {}
    for move in moves:
        values[move] = _first_value(node, move, shares)
        if node.work > search.first_work:
            break
    return values


def _first_value(node: SearchNode, move: Move, shares: _Shares) -> float:
    gain = CellEvaluator(node.survey, move.at).gain_of(move)
    with node.after(move) as after:
        mine, theirs = after.worth()
    return gain + shares.mine * mine - shares.theirs * theirs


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


def _shares(moves_left: int, players: int, search: Search) -> _Shares:
    return _Shares(
        _lasting(moves_left - players, players, search.my_lasting, search.fading),
        _lasting(moves_left - 1, players, search.their_lasting, search.fading),
    )


def _lasting(moves_left: int, players: int, lasting: float, fading: float) -> float:
    """How many draws' worth a chance is: one not taken at once is often still there later."""
    if moves_left <= 0:
        return 0.0
    further_turns = (moves_left - 1) // players
    lasting /= players - 1  # Each other player may take it, or spoil it.
    return 1 + lasting * further_turns / (further_turns + fading)


def _shortlist(options: Iterator[Option], search: Search) -> list[Move]:
    taken: Counter[Cell] = Counter()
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
