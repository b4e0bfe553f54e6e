"""The coach's numbers: what a move lost beside the best one, and how lucky its tile was.

Like a bot, the judge sees only the position, the tile in hand and the game's length. Its numbers
are estimates of the mover's final lead in points, which `tools/calibrate.py` checks by play-outs.

Points that the rules pay at once count in full. Later prospects and luck are discounted by each
world's numbers in `tuning.py`. A move that ends the game is judged exactly, and in the rest of the
last round a loss is measured against the rivals who can still win. The high price that bots put on
their last chips in a long game is left out of the numbers, but the judge does not recommend
spending a chip that `hard` would keep, unless the move played spent one too, or the claim is huge.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from random import Random
from typing import NamedTuple

from hyperburg.core.bots.bot import expected_moves_left
from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.chances import ChanceCache
from hyperburg.core.bots.endgame import Endgame
from hyperburg.core.bots.glance import CellPicker
from hyperburg.core.bots.greedy import (
    RatedMove,
    candidate_cells,
    ranked_moves,
    ranked_moves_on,
    survey_for_move,
)
from hyperburg.core.bots.mirror import mirror_of
from hyperburg.core.bots.sample import TileSample
from hyperburg.core.bots.search import Lookahead, without_needless_losses
from hyperburg.core.bots.search_node import Reply, SearchNode
from hyperburg.core.bots.survey import Survey
from hyperburg.core.bots.tuning import tuning_for
from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import lead_of
from hyperburg.core.engine.tile import Tile

__all__ = ["Judge", "MoveVerdict", "Reply", "WinShares"]

_MOVES_SEARCHED = 24
_MOVES_SEARCHED_ON_A_CELL = 8
_SHARE_OF_HARDS_WORK = 0.35
_SEARCH_WEIGHT = 0.6
"""How much of what the search adds to a move's gain counts. The search takes a lasting chance as
several draws' worth, which helps to choose a move but overstates the points."""
_NEGLIGIBLE_LOSS = 0.05
_HIGHEST_RESERVE_PRICE = 80
"""The most points for which the judge lets a player keep a chip, other than the last. `hard` asks
up to 576, and leaves meadows of 150 points unclaimed, which play-outs show to be a real loss."""


class WinShares(NamedTuple):
    """The mover's exact share of the win after a move that ends the game: 1, 1/2, ... or 0."""

    played: float
    best: float
    """The greatest share that any game-ending move would have got."""
    worst: float
    """The least."""

    @property
    def thrown_away(self) -> bool:
        """Whether another move would have got more of the win."""
        return self.best > self.played

    @property
    def secured(self) -> bool:
        """Whether the move got the greatest share, where another would have got less."""
        return self.played == self.best > self.worst


class MoveVerdict(NamedTuple):
    """One move, compared with the best that was found."""

    best: Move | None
    """The move played, if none was better. None where a pass is better than every placement."""
    loss: float
    """The points of lead that the move gave up. A move that threw away the win may lose none."""
    merit: float
    """What the move gained over an ordinary one: the best move on the median cell."""
    win: WinShares | None = None
    """Given if the move ended the game."""


class Judge:
    """Judges the next move in a position. Valid until the position changes."""

    def __init__(self, position: Position, tile: Tile, moves_left: int, is_last_turn: bool) -> None:
        self._position = position
        self._tile = position.rules.tiles.upright(tile)
        self._is_last_turn = is_last_turn
        self._moves_left = moves_left
        self._tuning = tuning_for(position.rules)
        hards_weights = self._tuning.weights._replace(plays_to_win=True)
        # In a long game the bots raise a chip's price up to fortyfold, to keep some chips in hand.
        # That is a rule of conduct: play-outs show that none of it turns into points.
        self._weights = hards_weights._replace(long_game_factor=1)
        self._survey = survey_for_move(position, self._moves_left, self._weights)
        self._evaluator_on = cache(partial(CellEvaluator, self._survey))
        if position.chips[position.current] > 1:
            factor = _HIGHEST_RESERVE_PRICE / hards_weights.chip
            hards_weights = hards_weights._replace(long_game_factor=factor)
        hards_survey = survey_for_move(position, self._moves_left, hards_weights)
        self._hards_chip_price = hards_survey.evaluation.chip_values[position.current]
        self._hards_evaluator_on = cache(partial(CellEvaluator, hards_survey))

    @classmethod
    def of(cls, game: TileGame) -> "Judge":
        """Return the judge of a game's next move, which is made with the tile in hand."""
        is_last_turn = game.moves - game.turn == 1
        return cls(game.position, game.tile_to_play(), expected_moves_left(game), is_last_turn)

    def verdict(self, played: Move | None, searching: bool) -> MoveVerdict:
        """Return a `MoveVerdict` on `played`: the best move found, and the lead lost beside it.

        It also has the move's merit over an ordinary one and, if the move ends the game, the shares
        of the win. None is a pass. The moves are only evaluated, unless `searching` adds a look at
        the next round's draws.
        """
        options = list(ranked_moves(self._survey, self._tile, self._rng()))
        merit = self._merit(played, options)
        endgame = Endgame(self._position, self._tile, self._moves_left)
        win = self._win_shares(endgame, played)
        if endgame.is_forced or (win and win.best):
            best, loss = self._exact_loss(endgame, played)
            return MoveVerdict(best, loss, merit, win)
        candidates = without_needless_losses(options, endgame, self._survey)
        best, advantage = self._best_estimated(candidates, played, searching)
        loss = self._in_points(advantage, best, played)
        if played and loss < _NEGLIGIBLE_LOSS:
            return MoveVerdict(played, 0.0, merit, win)
        return MoveVerdict(best, max(loss, 0.0), merit, win)

    def rough_loss(self, played: Move | None, least: float) -> float:
        """Return a quick guess at the points of lead that a move lost beside the best move.

        Only one or two of `verdict`'s cells are evaluated. If the best move is on one of them, the
        guess is the verdict's loss, and otherwise it is usually too low. A guess that is clearly
        under `least` is not worked out, and 0 is returned.
        """
        position = self._position
        rng = self._rng()
        groups = position.rules.matching.ways_by_group(self._tile)
        cells = candidate_cells(self._survey, groups, rng)
        cells = CellPicker(position, self._tile, cells, self._hards_chip_price).promising_cells()
        options = list(ranked_moves_on(cells, self._survey, self._tile, rng))
        if options[0].gain - self._gain_of(played) < least:
            return 0.0
        best, advantage = self._best_estimated(iter(options), played, searching=False)
        return self._in_points(advantage, best, played)

    def luck(self, draws: int) -> float:
        """Return what the tile in hand adds to the mover's final lead, beside an average tile.

        The average is over a sample of about `draws` tiles, each weighed just as the tile in hand
        is. So the mean luck is zero, however well the evaluation judges.
        """
        position = self._position
        # The chart shows the lead over the mean of the rivals, in the last round too.
        survey = survey_for_move(
            position, self._moves_left, self._weights._replace(plays_to_win=False)
        )
        rng = self._rng()
        sample = TileSample(position.rules, draws, rng)
        cells = candidate_cells(survey, position.field.groups, rng)
        gains = [0.0] * len(sample.tiles)
        drawn_gain = 0.0
        for cell in dict.fromkeys(cells):
            evaluator = CellEvaluator(survey, cell)
            need = position.field.needs[cell]
            drawn_ways = position.rules.matching.fitting(self._tile, need)
            drawn_gain = max(drawn_gain, evaluator.best_gains(drawn_ways)[0])
            for index, ways in sample.fitting(need):
                gains[index] = max(gains[index], evaluator.best_gains(ways)[0])
        total_gain = 0.0
        total_odds = 0.0
        for tile, odds, gain in zip(sample.tiles, sample.odds, gains, strict=True):
            if position.field.has_room_for(tile):  # Any other tile is drawn again.
                total_gain += odds * gain
                total_odds += odds
        if not total_odds:
            return 0.0
        return self._lasting_share_of_luck() * (drawn_gain - total_gain / total_odds)

    def replies_by_tile(self, move: Move | None) -> dict[Tile, Reply]:
        """Return the next player's best reply to a move or a pass, with each tile that can gain.

        The tiles come from one sample, which is the same for every move. Each is a `Reply`, whose
        gain is discounted to what tends to come true.
        """
        with self._search_node() as node, node.after(move) as after:
            replies = after.replies()
        realized = self._tuning.prospects_realized
        return {tile: each._replace(gain=realized * each.gain) for tile, each in replies.items()}

    def feature_values(self, position: Position, features: list[Feature]) -> list[float]:
        """Return what each feature adds to the judged player's lead, possible merges included.

        The features are those of `position`, which may be a copy on which moves were tried. The
        values are points, in the order of `features`, with their uncertain part discounted.
        """
        survey = Survey(position, self._survey.evaluation)
        values = []
        for estimate in map(survey.estimate, features):
            gaps = survey.gap_odds(estimate)
            partners = survey.partners(gaps, (estimate,))
            value = survey.evaluation.value(estimate, gaps.values(), partners)
            certain = estimate.stake.point_value * (estimate.points - estimate.from_cities)
            values.append(self._discounted(value, certain))
        return values

    def chip_value(self, player: int) -> float:
        """Return what one more chip in this player's hand adds to the judged player's lead."""
        return self._tuning.prospects_realized * self._survey.evaluation.chip_values[player]

    def _lasting_share_of_luck(self) -> float:
        """Return the share of a lucky tile's gain that is still there at the end of the game."""
        share = self._tuning.luck_realized
        share += (1 - share) / self._moves_left  # On the last move, all of it lasts.
        remoteness = (self._moves_left - 1) / self._tuning.luck_horizon
        return share / (1 + remoteness * remoteness)

    def _merit(self, played: Move | None, ranked: list[RatedMove]) -> float:
        """Return how many points better a move is than an ordinary one.

        The ordinary move is the best move on the cell that ranks in the middle of `ranked`.
        """
        best_by_cell = {option.move.at: option for option in reversed(ranked)}
        by_gain = sorted(best_by_cell.values(), key=lambda option: option.gain)
        ordinary = by_gain[len(by_gain) // 2]
        return self._in_points(self._gain_of(played) - ordinary.gain, played, ordinary.move)

    def _in_points(self, advantage: float, move: Move | None, other: Move | None) -> float:
        """Convert one move's estimated advantage over another into points of final lead.

        The part that the rules pay at once counts in full. The rest is discounted, since the best
        of many uncertain estimates tends to be too high.
        """
        at_once = self._lead_gained(move) - self._lead_gained(other)
        low, high = sorted((0.0, advantage))
        return self._discounted(advantage, certain=min(max(at_once, low), high))

    def _discounted(self, estimate: float, certain: float) -> float:
        """Return an estimate with all but its certain part reduced to what tends to come true."""
        return certain + self._tuning.prospects_realized * (estimate - certain)

    def _lead_gained(self, move: Move | None) -> float:
        """Return what a move would add to the mover's lead if the game ended with it."""
        if move is None:
            return 0.0
        joins, step = self._position.preview(move)
        return lead_of(self._position.projected_change(joins, step.awards), self._position.current)

    def _win_shares(self, endgame: Endgame, played: Move | None) -> WinShares | None:
        """Return the mover's share of the win after a move, with the best and worst possible.

        Return None unless the move ends the game.
        """
        if not (endgame.is_ended_by(played) if played else self._is_last_turn):
            return None
        shares = [endgame.best_result.share, endgame.worst_share]
        if self._is_last_turn:
            shares.append(endgame.result_of(None).share)
        return WinShares(endgame.result_of(played).share, max(shares), min(shares))

    def _exact_loss(self, endgame: Endgame, played: Move | None) -> tuple[Move | None, float]:
        """Return the move that ends the game best, and how many more points of lead it gets.

        The move is None if a pass is best. If `played` is as good, or gets all of the win that is
        to be had, the loss is 0 and a placement is itself returned as the best.
        """
        best = endgame.best
        if endgame.favors_passing(self._is_last_turn) and (self._is_last_turn or not played):
            best = None
        own_result = endgame.result_of(played)
        best_result = endgame.result_of(best)
        # Once a move has all of the win that is to be had, more points are worth nothing.
        if own_result >= best_result or own_result.share == best_result.share > 0:
            return played or best, 0.0
        return best, max(best_result.lead - own_result.lead, 0.0)

    def _best_estimated(
        self, options: Iterator[RatedMove], played: Move | None, searching: bool
    ) -> tuple[Move, float]:
        """Return the best of the options, and how much more lead it promises than `played`.

        The options come best first. With `searching`, the leading ones are searched a round ahead.
        The best may be `played` itself, and is never a move that `hard` would reject beside it.
        """
        gain = self._gain_of(played)
        if played:
            options = self._acceptable_to_hard(options, RatedMove(gain, played))
        if not searching:
            best_gain, best = next(options)
            return best, best_gain - gain
        values = self._searched_values(options, played)
        best = max(values, key=values.__getitem__)
        # The search has no value for a pass.
        return best, values[best] - values[played] if played else self._gain_of(best)

    def _acceptable_to_hard(
        self, options: Iterator[RatedMove], played: RatedMove
    ) -> Iterator[RatedMove]:
        """Yield the options that the `hard` bot would not reject, and then the move played.

        In a long game that bot puts a higher price on its chips. Without this filter, the coach
        would fault a hint for keeping a chip in reserve. The price is taken as no more than
        `_HIGHEST_RESERVE_PRICE`, except for the last chip.
        """
        hards_gain = self._hards_gain_of(played.move)
        for option in options:
            advantage = min(option.gain - played.gain, 0.0)
            if self._hards_gain_of(option.move) - hards_gain > advantage - _NEGLIGIBLE_LOSS:
                yield option
        yield played

    def _hards_gain_of(self, move: Move) -> float:
        """Return what a move adds to the mover's expected lead, at `hard`'s price for chips."""
        return self._hards_evaluator_on(move.at).gain_of(move)

    def _gain_of(self, move: Move | None) -> float:
        """Return what a move adds to the mover's expected lead. A pass adds nothing."""
        return self._evaluator_on(move.at).gain_of(move) if move else 0.0

    def _searched_values(
        self, options: Iterator[RatedMove], played: Move | None
    ) -> dict[Move, float]:
        """Return a dict of the best options and the move played, with their searched values.

        The values are points of lead, and only their differences mean anything. A pass has no
        entry.
        """
        hards_limits = self._tuning.search
        limits = hards_limits._replace(
            moves=_MOVES_SEARCHED,
            moves_on_a_cell=_MOVES_SEARCHED_ON_A_CELL,
            first_work=int(hards_limits.first_work * _SHARE_OF_HARDS_WORK),
        )
        with mirror_of(self._position) as mirror:
            lookahead = Lookahead(self._survey, mirror, self._moves_left, self._rng(), limits)
            values = lookahead.first_pass(lookahead.shortlist(options), [played] if played else [])
        return {
            move: _SEARCH_WEIGHT * value + (1 - _SEARCH_WEIGHT) * self._gain_of(move)
            for move, value in values.items()
        }

    @contextmanager
    def _search_node(self) -> Iterator[SearchNode]:
        """Provide the present position as the root of a search, on a copy to try moves on."""
        position = self._position
        rng = self._rng()
        sample = TileSample(position.rules, self._tuning.search.replies, rng)
        chance_cache = ChanceCache(sample, position, self._moves_left, self._weights)
        with mirror_of(position) as mirror:
            yield SearchNode.root(mirror, chance_cache, rng)

    def _rng(self) -> Random:
        """Return a new `Random` that is seeded by the turn alone, so all moves are judged alike."""
        return Random(f"judge {len(self._position.steps)}")
