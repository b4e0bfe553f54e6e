"""The few words that stand on the field and round it: tags, the scoreboard and the banner."""

from collections.abc import Sequence

from hyperburg.advice.holdings import FeatureFacts
from hyperburg.wording.phrases import counted


def size_text(facts: FeatureFacts) -> str:
    """The number of what a feature is paid for, as in "4"; for a monastery, as in "4/6"."""
    kind, size, extras = facts.extent
    if kind.grows_by_neighbors:
        return f"{size - 1}/{size - 1 + len(facts.gaps)}"
    return f"{size if kind.pays_for_cells else extras:,}"


def worth_text(facts: FeatureFacts, player: int) -> str:
    """The least that it pays a player once complete, as in "→8"; or else what it pays, as "=3"."""
    if player not in facts.holders:
        return "=0"
    return f"→{facts.if_completed:,}" if facts.gaps and not facts.doomed else f"={facts.now:,}"


def bordering_texts(facts: FeatureFacts, hopeful: Sequence[FeatureFacts]) -> list[str]:
    """What a meadow pays, and what the `hopeful` cities beside it could add."""
    texts = [f"Worth {facts.now} at the end, as things stand"]
    if hopeful:
        more = len(hopeful) * facts.extent.kind.unfinished.extra
        texts.append(
            f"Up to {more} more from {counted(len(hopeful), f'unfinished {hopeful[0].terrain}')}"
        )
    return texts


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
