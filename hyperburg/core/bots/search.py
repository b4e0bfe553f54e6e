"""The `hard` level: expectimax over the next round's draws.

The first pass adds to each of `medium`'s best moves what the next draws are worth after that move,
and the invasions that the move starts or foils. The second pass takes the best few moves, plays the
next player's reply with every draw, and looks again: a reply can take or spoil a chance that the
first pass counted on, or set up another.

Each pass has its own sample of the tiles, and stops when its budget of work is spent. The budget
counts work and not time, so every machine finds the same move. `SearchLimits` has the numbers.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.chances import ChanceCache
from hyperburg.core.bots.endgame import Endgame
from hyperburg.core.bots.greedy import RatedMove, ranked_moves, survey_for_move
from hyperburg.core.bots.invasions import Invasions
from hyperburg.core.bots.mirror import Mirror, mirror_of
from hyperburg.core.bots.sample import TileSample
from hyperburg.core.bots.search_node import SearchNode
from hyperburg.core.bots.survey import Survey
from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.bots.weights import SearchLimits
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile


class DrawsCounted(NamedTuple):
    """How many draws' worth a position's chances count for: the mover's, and the next player's."""

    mine: float
    theirs: float


def hard_move(
    position: Position, tile: Tile, moves_left: int, rng: Random, limits: SearchLimits | None = None
) -> Move:
    """Return the `hard` bot's move, from a search of the next round's draws.

    A move that ends the game with a sure win is taken at once, as is the best if every move ends
    it. The search's limits are those of the world, unless given.
    """
    endgame = Endgame(position, tile, moves_left)
    if endgame.decisive_move:
        return endgame.decisive_move
    tuning = tuning_for(position.rules)
    limits = limits or tuning.search
    survey = survey_for_move(position, moves_left, tuning.weights._replace(plays_to_win=True))
    options = without_needless_losses(ranked_moves(survey, tile, rng, limits.ties), endgame, survey)
    with mirror_of(position) as mirror:
        return Lookahead(survey, mirror, moves_left, rng, limits).best_move(options)


def without_needless_losses(
    options: Iterable[RatedMove], endgame: Endgame, survey: Survey
) -> Iterator[RatedMove]:
    """Return an iterator of the options, without those that end the game in a needless loss.

    If a move ends the game and wins, or if every move ends it, the best such move is the only
    option returned. The same holds if every option is a needless loss.
    """
    if endgame.best is None:
        return iter(options)
    ending = RatedMove(CellEvaluator(survey, endgame.best.at).gain_of(endgame.best), endgame.best)
    if endgame.decisive_move:
        return iter([ending])
    return iter([each for each in options if not endgame.is_needless_loss(each.move)] or [ending])


class Lookahead:
    """One search from a surveyed position. Moves are tried on the position's mirror."""

    def __init__(
        self, survey: Survey, mirror: Mirror, moves_left: int, rng: Random, limits: SearchLimits
    ) -> None:
        players = survey.position.players
        self._survey = survey
        self._mirror = mirror
        self._moves_left = moves_left
        self._rng = rng
        self._limits = limits
        self._sample = TileSample(survey.position.rules, limits.draws, rng)
        self._invasions = Invasions(self._sample, (moves_left - 1) // players)
        self._counted = DrawsCounted(
            _draws_counted(moves_left - players, players, limits.my_lasting, limits.fading),
            _draws_counted(moves_left - 1, players, limits.their_lasting, limits.fading),
        )
        self._first_pass_work = 0

    def best_move(self, options: Iterator[RatedMove]) -> Move:
        """Search the rated options, which come best first, and return the best move."""
        moves = self.shortlist(options)
        if len(moves) == 1:
            return moves[0]
        values = self.first_pass(moves)
        finalists = finalists_among(values, self._limits)
        # If the mover has no further turn, the replies have nothing more to show.
        if len(finalists) == 1 or not self._counted.mine:
            return finalists[0]
        revised = self._second_pass({move: values[move] for move in finalists})
        return max(revised, key=revised.__getitem__)

    def shortlist(self, options: Iterator[RatedMove]) -> list[Move]:
        """Return the moves that are worth searching, the most promising first.

        Those are the `options`, which come best first, that are within a margin of the best. Where
        the limits say so, they are first ranked again with their invasions.
        """
        screened = [
            RatedMove(gain + self._invasions_after(move), move)
            for gain, move in islice(options, self._limits.screened)
        ]
        screened.sort(key=lambda option: -option.gain)
        return _close_to_the_best(screened or options, self._limits)

    def first_pass(self, moves: list[Move], required: Iterable[Move] = ()) -> dict[Move, float]:
        """Return a dict from move to value, which includes what the next round's draws could gain.

        The `moves` are valued in order until the work limit is passed, and then all of `required`.
        The values are points of lead, and only their differences mean anything.
        """
        root = self._root(self._sample)
        values = {}
        for move in moves:
            values[move] = self._first_pass_value(root, move)
            if root.work > self._limits.first_work:
                break
        for move in required:
            values[move] = self._first_pass_value(root, move)
        self._first_pass_work = root.work
        return values

    def _second_pass(self, values: dict[Move, float]) -> dict[Move, float]:
        """Return a new dict from move to value, corrected for the next player's replies.

        `values` comes from `first_pass`. The moves that the work limit leaves no time for are left
        out.
        """
        limits = self._limits
        revised = {}
        root = self._root(TileSample(self._survey.position.rules, limits.replies, self._rng))
        for move, value in values.items():
            revised[move] = value + limits.second_pass_weight * effect_of_replies(
                root, move, self._counted
            )
            if self._first_pass_work + root.work > limits.work:
                break
        return revised

    def _root(self, sample: TileSample) -> SearchNode:
        """Return the present position as the root of a search with this sample of tiles."""
        weights = self._survey.evaluation.weights
        chance_cache = ChanceCache(sample, self._survey.position, self._moves_left, weights)
        return SearchNode.root(self._mirror, chance_cache, self._rng)

    def _invasions_after(self, move: Move) -> float:
        """Return what the chances of merging held features add to the mover's lead after a move.

        The move is made on the mirror, and undone.
        """
        self._mirror.play(move)
        value = self._invasions.value(Survey(self._mirror.position, self._survey.evaluation))
        self._mirror.undo()
        return value

    def _first_pass_value(self, root: SearchNode, move: Move) -> float:
        """Return a move's gain, plus the gain of the mover's next draws, less the next player's.

        Where the limits screen for invasions, a share of their value is added too.
        """
        gain = CellEvaluator(root.survey, move.at).gain_of(move)
        with root.after(move) as after:
            mine, theirs = after.expected_gains()
            if self._limits.screened:
                gain += self._limits.invasion_weight * self._invasions.value(after.survey)
        return gain + self._counted.mine * mine - self._counted.theirs * theirs


def effect_of_replies(root: SearchNode, move: Move, counted: DrawsCounted) -> float:
    """Return how the next player's reply to a move changes the mover's lead from later draws.

    That is the average, in points, over the tiles that the next player may draw. The reply's own
    gain is left out.
    """
    change = 0.0
    with root.after(move) as after:
        mine, theirs = after.expected_gains()
        for reply in after.replies().values():
            with after.after(reply.move) as later:
                mine_later, theirs_later = later.expected_gains()
            change += reply.odds * counted.mine * (mine_later - mine)
            # The reply itself was one of the next player's draws.
            change -= reply.odds * (counted.theirs - 1) * (theirs_later - theirs)
    return change


def finalists_among(values: dict[Move, float], limits: SearchLimits) -> list[Move]:
    """Return the few best moves, which deserve a deeper search, the best first.

    Moves of almost equal value mostly do the same thing, so only one of them is kept.
    """
    best, *others = sorted(values, key=values.__getitem__, reverse=True)
    found = [best]
    for move in others:
        if (
            values[best] - limits.final_margin
            < values[move]
            < values[found[-1]] - limits.same_value
        ):
            found.append(move)
    return found


def _draws_counted(moves_left: int, players: int, lasting: float, fading: float) -> float:
    """Return how many times to count what one draw could gain in a position.

    It is more than once, since a chance that one draw misses is often still there for the next. It
    is 0 if no move is left.
    """
    if moves_left <= 0:
        return 0.0
    further_turns = (moves_left - 1) // players
    lasting /= players - 1  # Each other player may take the chance, or spoil it.
    return 1 + lasting * further_turns / (further_turns + fading)


def _close_to_the_best(ranked: Iterable[RatedMove], limits: SearchLimits) -> list[Move]:
    """Return the `Move`s of the rated options that are within the limits' margin of the first.

    `limits` also caps their number, in all and on any one cell.
    """
    taken: Counter[Cell] = Counter()
    options = iter(ranked)
    best = next(options)
    found: list[Move] = []
    for gain, move in chain([best], options):
        if gain < best.gain - limits.margin or len(found) == limits.moves:
            break
        taken[move.at] += 1
        if taken[move.at] <= limits.moves_on_a_cell:
            found.append(move)
    return found
