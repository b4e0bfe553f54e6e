"""The few words that stand on the field and round it: tags, the scoreboard and the banner."""

from collections.abc import Sequence

from hyperburg.play.advice.holdings import FeatureFacts
from hyperburg.play.advice.recalls import RecallStake
from hyperburg.text.phrases import counted

END = "end"
"""It stands before the points that a player would have if the game ended now."""


def size_text(facts: FeatureFacts) -> str:
    """The number of what a feature is paid for, as in "4"; for a monastery, as in "4/6"."""
    kind, size, extras = facts.extent
    if kind.grows_by_neighbors:
        return f"{size - 1}/{size - 1 + len(facts.gaps)}"
    return f"{size if kind.pays_for_cells or kind.extras_by_cell else extras:,}"


def extras_text(facts: FeatureFacts) -> tuple[str, str] | None:
    """What a region counts beside its cells, which is its towns or oases, and their number."""
    kind, _, extras = facts.extent
    return (kind.extra, f"{extras:,}") if kind.extras_by_cell and kind.extra else None


def worth_text(facts: FeatureFacts, as_it_stands: bool = False) -> str:
    """The least that it pays once complete, as in "→8"; or else what it pays, as "=3".

    Where a chip can be recalled at any time, both: "4→12".
    """
    if as_it_stands or facts.doomed or not facts.gaps:
        return f"={facts.now:,}"
    return f"{'' if facts.extent.kind.scores_itself else facts.now}→{facts.if_completed:,}"


def stake_text(stake: RecallStake, moves_left: int) -> str:
    when = "This is your last move" if moves_left == 1 else f"You have {moves_left} moves left"
    return (
        f"{when}. A complete region that is left on the field pays as unfinished:"
        f" {stake.left}, not {stake.recalled}."
    )


def standing_text(name: str, bot: str | None, score: int, projected: int | None, chips: int) -> str:
    who = f"{name} ({bot} bot)" if bot else name
    at_the_end = "" if projected is None else f", or {projected:,} if the game ended now"
    return f"{who}: {counted(score, 'point')}{at_the_end}; {counted(chips, 'chip')} in hand"


def way_text(number: int, ways: int) -> str:
    return f"{number} of {ways}"


def cells_left_text(cells: int) -> str:
    return f"{counted(cells, 'cell')} left"


def ending_text(scores: Sequence[int], cells_left: int | None, out_of_room: bool) -> str:
    """Why the game is over, and by how much it was won."""
    why = "The game is over"
    if out_of_room:
        full = cells_left == 0
        why = f"It ended early, since {'every cell is filled' if full else 'no tile fits anywhere'}"
    best, second = sorted(scores, reverse=True)[:2]
    return f"{why}: {counted(best, 'point')} {'each' if best == second else f'to {second:,}'}."
