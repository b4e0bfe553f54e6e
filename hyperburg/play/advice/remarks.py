"""The facts that the coach can state about a move, as data that the rules can verify.

To add a kind of remark:

1. Add it to `RemarkKind`.
2. Find it, and give it a weight: about how many points of lead it accounts for.

   - A remark on one feature needs a function in `_FINDERS`, in this file. It is given the weight
     of that feature's change. Usually only the first remark on a feature is told, so put the
     function above those that it should replace.
   - A remark on the whole move is a `Reason` with a weight of its own, made in reasons.py. Add it
     to `reasons` in `Explainer.describe` for a good move or a hint, and to `causes` in
     `Explainer.compare` for a mistake. `Explainer._chip_kept` is the shortest example, and the top
     of that file says which weights are told.

3. Give it a sentence in `remark_text`, in hyperburg/text/coach.py, and run tools/messages.py.
4. Give it a check against the rules in tests/play/advice/test_remarks.py.
5. Raise `EDITION` in kept_findings.py, or games that were analyzed before keep their old remarks.

The type checker insists on the sentence. The tests insist on the check, and that the coach really
tells the remark in one of their games, unless it is a threat. `hyperburg analyze FILE --json` shows
what is told of each move of a game, under "why".
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.move import Move
from hyperburg.play.advice.feature_changes import FeatureChange

_CLEARLY_FEWER = 0.75
"""A gap is clearly harder than another if less than this share as many tiles fit it."""


class RemarkKind(Enum):
    """What a remark says. The words in backquotes are the fields of `Remark` that it uses."""

    # About the move as a whole.
    WINS = auto()
    """The game ends with `points` for the mover, and at most `count` for the others."""
    SHARES_WIN = auto()
    """The game ends in a tie of `count` winners, the mover among them."""
    LOSES = auto()
    """The game ends with `points` for the mover, and `count` for the winner."""
    DISCARDS = auto()
    CHANGES_NO_POINTS = auto()
    """If the game ended now, everyone would get as much as before the move."""
    KEEPS_CHIP = auto()
    """The move claims nothing, and leaves the mover `count` chips in hand."""

    # About one feature.
    CLAIMS_AND_FINISHES = auto()
    """The move's own chip scores `points` at once."""
    FINISHES = auto()
    """The feature scores `points` for each of `holders`."""
    RECALLS = auto()
    """The mover takes a chip back, and scores `points`."""
    CLAIMS_FINISHED = auto()
    """The move claims a finished feature, from which a recall would score `points`."""
    FINISHES_FOR_RECALL = auto()
    """The feature is now finished, and a recall would score `points`."""
    CLAIMS_MEADOW = auto()
    """The move claims a meadow worth `points`, which the cities beside it can raise to `count`."""
    CLAIMS_BLOCKED = auto()
    """The move claims a feature that is worth `points`, and has a gap that no tile fits."""
    CLAIMS = auto()
    """The move claims a feature that is worth `points`."""
    TAKES_OVER = auto()
    """After a merge, `player` alone holds the feature, which is worth `points`."""
    SHARES = auto()
    """After a merge, `player` is one of several who hold the feature, worth `points`."""
    BLOCKS = auto()
    """The feature now has a gap that no tile fits."""
    THREATENS_TO_SHARE = auto()
    """One more tile could now make `player` a holder of the feature, which is worth `points`."""
    SHUTS_OUT = auto()
    """One tile could have made `player` a holder of the feature, and now none can."""
    MERGES = auto()
    """The feature merges with another held one, and the whole is worth `points`."""
    GROWS = auto()
    """The feature was worth `count` points, and is now worth `points`."""
    REACHES_CITIES = auto()
    """The meadow touches more cities than before: `count` in all."""
    MAKES_HARDER = auto()
    """The feature has more gaps or a harder one, and is no better off in the other respect."""
    MAKES_EASIER = auto()
    """The opposite of MAKES_HARDER."""
    LEAVES_GAPS = auto()
    """The feature has `count` gaps."""
    LEAVES_HARDEST_GAP = auto()
    """Of 100 tiles, `count` fit the feature's hardest gap."""

    # About what the next player could do. Each is in `THREATS`.
    COULD_CLAIM_AND_FINISH = auto()
    COULD_FINISH = auto()
    COULD_CLAIM_MEADOW = auto()
    COULD_CLAIM = auto()
    COULD_TAKE_OVER = auto()
    COULD_SHARE = auto()
    COULD_BLOCK = auto()
    COULD_THREATEN_TO_SHARE = auto()


THREATS = {
    RemarkKind.CLAIMS_AND_FINISHES: RemarkKind.COULD_CLAIM_AND_FINISH,
    RemarkKind.FINISHES: RemarkKind.COULD_FINISH,
    RemarkKind.CLAIMS_MEADOW: RemarkKind.COULD_CLAIM_MEADOW,
    RemarkKind.CLAIMS_BLOCKED: RemarkKind.COULD_CLAIM,
    RemarkKind.CLAIMS: RemarkKind.COULD_CLAIM,
    RemarkKind.TAKES_OVER: RemarkKind.COULD_TAKE_OVER,
    RemarkKind.SHARES: RemarkKind.COULD_SHARE,
    RemarkKind.BLOCKS: RemarkKind.COULD_BLOCK,
    RemarkKind.THREATENS_TO_SHARE: RemarkKind.COULD_THREATEN_TO_SHARE,
}
"""For a remark that is true of the next player's reply, the kind that warns of it beforehand."""


@dataclass(frozen=True)
class Remark:
    """One fact about a move. Two remarks are equal if a player would be told the same."""

    kind: RemarkKind
    terrain: str = ""
    holders: tuple[int, ...] = ()
    """The players by whom the sentence names the feature, as in "Ann's city"."""
    points: int = 0
    """What the rules pay. A feature's worth is what it would pay if the game ended now."""
    count: int = 0
    player: int | None = None
    hurts_holders: bool = field(default=False, compare=False)
    """Whether this is bad news for `holders`."""
    chip: Chip | None = field(default=None, compare=False)
    """A chip that is or was on the feature, which tells the feature from others like it."""
    reply: Move | None = field(default=None, compare=False)
    """For a threat, a move with which `player` could carry it out."""

    def helps(self, player: int) -> bool:
        """Return whether this remark on a feature is good news for a player."""
        return (player in self.holders) != self.hurts_holders


def remarks_on(change: FeatureChange) -> list[Remark]:
    """Return every `Remark` that is true of a change to a feature, the most telling first."""
    return [remark for find in _FINDERS if (remark := find(change))]


def threat_of(change: FeatureChange, rival: int, reply: Move) -> Remark | None:
    """Return the remark which warns that a rival's reply could make this change to a feature.

    Return None if the change is not worth a warning.
    """
    after = change.after
    if change.is_claim and (after.size == 1 or after.kind.grows_by_neighbors):
        return None  # The feature would come with the rival's tile, so nobody left it free.
    for remark in remarks_on(change):
        if remark.kind in THREATS and remark.helps(rival) and remark.player in (None, rival):
            return replace(remark, kind=THREATS[remark.kind], player=rival, reply=reply)
    return None


def _remark(
    kind: RemarkKind,
    change: FeatureChange,
    *,
    holders: tuple[int, ...] | None = None,
    points: int = 0,
    count: int = 0,
    player: int | None = None,
    hurts_holders: bool = False,
) -> Remark:
    """Make a remark on a changed feature. By default it is named by its holders after the move."""
    terrain = change.after.kind.terrain
    holders = change.after.holders if holders is None else holders
    return Remark(kind, terrain, holders, points, count, player, hurts_holders, change.chip)


def _find_scoring(change: FeatureChange) -> Remark | None:
    """Return a remark on points that the move pays at once, or None."""
    if not change.award:
        return None
    if change.is_claim:
        kind = RemarkKind.CLAIMS_AND_FINISHES
    elif change.after.kind.scores_itself:
        kind = RemarkKind.FINISHES
    else:
        kind = RemarkKind.RECALLS
    score = change.award.score
    return _remark(kind, change, holders=score.players, points=score.points)


def _find_ready_for_recall(change: FeatureChange) -> Remark | None:
    """Return a remark on a newly finished feature whose chips wait to be taken back, or None."""
    points = change.after.finished_points
    was_finished = any(part.finished_points is not None for part in change.before)
    if points is None or was_finished or not change.after.chips:
        return None
    kind = RemarkKind.CLAIMS_FINISHED if change.is_claim else RemarkKind.FINISHES_FOR_RECALL
    return _remark(kind, change, points=points)


def _find_claim(change: FeatureChange) -> Remark | None:
    """Return a remark on a claim of an unfinished feature, or None."""
    after = change.after
    if not change.is_claim or change.award or after.finished_points is not None:
        return None
    most_points = after.kind.points(after.size, after.cities, False) if after.cities else 0
    if most_points > after.points:
        return _remark(RemarkKind.CLAIMS_MEADOW, change, points=after.points, count=most_points)
    kind = RemarkKind.CLAIMS_BLOCKED if after.is_blocked else RemarkKind.CLAIMS
    return _remark(kind, change, points=after.points)


def _find_new_holder(change: FeatureChange) -> Remark | None:
    """Return a remark on a merge that lets a player into a feature that others held, or None."""
    after = change.after
    for part in change.before if after.chips else ():
        newcomers = [player for player in after.holders if player not in part.holders]
        if newcomers:
            kind = RemarkKind.TAKES_OVER if len(after.holders) == 1 else RemarkKind.SHARES
            return _remark(
                kind,
                change,
                holders=part.holders,
                points=after.points,
                player=newcomers[0],
                hurts_holders=True,
            )
    return None


def _find_block(change: FeatureChange) -> Remark | None:
    """Return a remark on a feature that could be finished, and now cannot, or None."""
    was_open = all(part.gap_odds and not part.is_blocked for part in change.before)
    if change.before and was_open and change.after.is_blocked and change.after.chips:
        return _remark(RemarkKind.BLOCKS, change, hurts_holders=True)
    return None


def _find_new_invader(change: FeatureChange) -> Remark | None:
    """Return a remark on a player who has come within one tile of sharing a feature, or None."""
    invaders = change.after.invaders or frozenset()
    for part in change.before:
        invaders -= invaders if part.invaders is None else part.invaders
    if not invaders:
        return None
    kind = RemarkKind.THREATENS_TO_SHARE
    points = change.after.points
    return _remark(kind, change, points=points, player=min(invaders), hurts_holders=True)


def _find_invader_shut_out(change: FeatureChange) -> Remark | None:
    """Return a remark on a player who is no longer one tile from sharing a feature, or None."""
    after = change.after
    if len(change.before) != 1 or after.invaders is None or not after.chips:
        return None
    shut_out = (change.before[0].invaders or frozenset()) - after.invaders
    return _remark(RemarkKind.SHUTS_OUT, change, player=min(shut_out)) if shut_out else None


def _find_growth(change: FeatureChange) -> Remark | None:
    """Return a remark on a held feature that merges with another, or gains in worth, or None."""
    after = change.after
    if change.is_claim or not after.chips:
        return None
    if len(change.before) > 1:
        return _remark(
            RemarkKind.MERGES, change, holders=change.holders_before, points=after.points
        )
    if after.points > change.before[0].points:
        return _remark(RemarkKind.GROWS, change, points=after.points, count=change.before[0].points)
    return None


def _find_more_cities(change: FeatureChange) -> Remark | None:
    """Return a remark on a held meadow that touches more cities than before, or None."""
    cities = change.after.cities
    if cities and change.before and all(cities > (part.cities or 0) for part in change.before):
        return _remark(RemarkKind.REACHES_CITIES, change, count=cities)
    return None


def _find_change_of_difficulty(change: FeatureChange) -> Remark | None:
    """Return a remark on a feature that has become harder, or easier, to finish, or None."""
    before = change.before[0].gap_odds if len(change.before) == 1 else None
    after = change.after.gap_odds
    if not (before and after and before[0] and after[0] and change.after.chips):
        return None
    if _is_harder(after, before):
        return _remark(RemarkKind.MAKES_HARDER, change, hurts_holders=True)
    if _is_harder(before, after):
        return _remark(RemarkKind.MAKES_EASIER, change)
    return None


def _is_harder(gap_odds: tuple[float, ...], other: tuple[float, ...]) -> bool:
    """Return whether one feature is harder to finish than another, and in no way easier.

    Each tuple has the odds that a tile fits each empty cell that the feature leads to, the
    lowest first. Harder means more such cells, or clearly lower odds for the hardest.
    """
    if len(gap_odds) < len(other) or gap_odds[0] > other[0]:
        return False
    return len(gap_odds) > len(other) or gap_odds[0] < _CLEARLY_FEWER * other[0]


def _find_gaps_left(change: FeatureChange) -> Remark | None:
    """Return a remark on how many empty cells a changed feature still needs filled, or None."""
    gap_odds = _new_gap_odds(change)
    return _remark(RemarkKind.LEAVES_GAPS, change, count=len(gap_odds)) if gap_odds else None


def _find_hardest_gap(change: FeatureChange) -> Remark | None:
    """Return a remark on how many tiles fit a changed feature's hardest empty cell, or None."""
    gap_odds = _new_gap_odds(change)
    tiles_in_100 = round(100 * gap_odds[0]) if gap_odds else 0
    if 0 < tiles_in_100 < 100:
        return _remark(RemarkKind.LEAVES_HARDEST_GAP, change, count=tiles_in_100)
    return None


def _new_gap_odds(change: FeatureChange) -> tuple[float, ...]:
    """Return the odds that a tile fits each empty cell that a feature with chips leads to.

    The result is empty unless the move changed those odds and the feature can still be
    finished.
    """
    gap_odds = change.after.gap_odds
    is_unchanged = len(change.before) == 1 and change.before[0].gap_odds == gap_odds
    if not (gap_odds and change.after.chips) or change.after.is_blocked or is_unchanged:
        return ()
    return gap_odds


_FINDERS: tuple[Callable[[FeatureChange], Remark | None], ...] = (
    _find_scoring,
    _find_ready_for_recall,
    _find_claim,
    _find_new_holder,
    _find_block,
    _find_new_invader,
    _find_invader_shut_out,
    _find_growth,
    _find_more_cities,
    _find_change_of_difficulty,
    _find_gaps_left,
    _find_hardest_gap,
)
"""The most telling first: the coach says the first that tells two moves apart."""
