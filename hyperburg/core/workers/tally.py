"""Adding up a match: win shares with their intervals, and mean scores."""

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from hyperburg.core.workers.match import GameOutcome

_DEVIATIONS_FOR_95_PERCENT = 1.959964


class EntrantTotals(NamedTuple):
    """How one entrant did. With no game finished there is no share and no mean."""

    level: str
    wins: int
    ties: int
    win_share: float | None
    interval: tuple[float, float]
    mean_score: float | None


def tally(levels: Sequence[str], outcomes: Sequence[GameOutcome]) -> list[EntrantTotals]:
    """The results in the entrants' order. Exact sums make the games' order irrelevant."""
    games = len(outcomes)
    if not games:
        return [EntrantTotals(level, 0, 0, None, (0.0, 1.0), None) for level in levels]
    results = []
    for entrant, level in enumerate(levels):
        sharers = [len(outcome.winners) for outcome in outcomes if entrant in outcome.winners]
        share = float(sum(Fraction(1, count) for count in sharers) / games)
        mean = sum(outcome.scores[entrant] for outcome in outcomes) / games
        wins = sharers.count(1)
        results.append(
            EntrantTotals(level, wins, len(sharers) - wins, share, wilson(share, games), mean)
        )
    return results


def wilson(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which unlike the usual one still holds near 0% and 100%."""
    prior = _DEVIATIONS_FOR_95_PERCENT**2 / games
    middle = (share + prior / 2) / (1 + prior)
    reach = sqrt(prior * share * (1 - share) + prior * prior / 4) / (1 + prior)
    # Rounding must not leave the share itself outside, or an end beyond 0 or 1.
    return min(share, max(0.0, middle - reach)), max(share, min(1.0, middle + reach))
