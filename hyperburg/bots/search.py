"""`hard`: expectimax over the next round's draws, for each of `medium`'s best few moves."""

from collections import Counter
from random import Random

from hyperburg.bots.appraisal import Appraisal
from hyperburg.bots.greedy import Option, other_cells, ranked_options
from hyperburg.bots.mirror import mirror_of
from hyperburg.bots.outlook import Draws, Outlook
from hyperburg.bots.site import Site
from hyperburg.bots.survey import Survey
from hyperburg.bots.weights import SEARCH, TUNED, Search, Weights
from hyperburg.rules.move import Move
from hyperburg.rules.position import Position
from hyperburg.rules.space import Cell
from hyperburg.rules.tile import Tile


def hard_move(
    position: Position,
    tile: Tile,
    moves_left: int,
    rng: Random,
    weights: Weights = TUNED,
    search: Search = SEARCH,
) -> Move:
    first_look = Survey(position, Appraisal(position, moves_left, weights, depth=1))
    moves = _shortlist(ranked_options(first_look, tile, rng), search)
    if len(moves) == 1 or moves_left == 1:
        return moves[0]
    depth = 1 + position.players
    later = Survey(position, Appraisal(position, moves_left, weights, depth))
    draws = Draws(search.draws, rng)
    cells = other_cells(position, sorted(draws.by_group), rng)
    my_share = _lasting(moves_left - position.players, position.players, search)
    their_share = _lasting(moves_left - 1, position.players, search)
    outlooks: dict[tuple[int, ...], Outlook] = {}
    values: dict[Move, float] = {}
    with mirror_of(position) as mirror:
        for move in moves:
            mirror.play(move)
            chips = tuple(mirror.position.chips)
            mirror.undo()
            if chips not in outlooks:
                appraisal = Appraisal(position, moves_left, weights, depth, chips)
                outlooks[chips] = Outlook(mirror, appraisal, draws, cells)
            mine, theirs = outlooks[chips].after(move)
            gain = Site(later, move.at).gain_of(move)
            values[move] = round(gain + my_share * mine - their_share * theirs, 6)
            if sum(outlook.work for outlook in outlooks.values()) > search.work:
                break
    return max(values, key=values.__getitem__)


def _lasting(moves_left: int, players: int, search: Search) -> float:
    """How many draws' worth a chance is: one not taken at once is often still there later."""
    if moves_left <= 0:
        return 0.0
    further_turns = (moves_left - 1) // players
    lasting = search.lasting / (players - 1)  # Each other player may take it, or spoil it.
    return 1 + lasting * further_turns / (further_turns + search.fading)


def _shortlist(options: list[Option], search: Search) -> list[Move]:
    taken: Counter[Cell] = Counter()
    found = []
    for gain, move in options:
        taken[move.at] += 1
        if taken[move.at] <= search.moves_on_a_cell and gain >= options[0].gain - search.margin:
            found.append(move)
    return found[: search.moves]
