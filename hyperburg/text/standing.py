"""The few words that stand on the field and round it: tags, the scoreboard and the banner."""

from collections.abc import Sequence

from hyperburg.play.advice.holdings import FeatureFacts
from hyperburg.play.advice.recalls import RecallStake
from hyperburg.text.translation import format_number, ngettext, tr

END = "end"
"""It stands before the points that a player would have if the game ended now."""


def size_text(facts: FeatureFacts) -> str:
    """Write the number that a feature is paid for, as in "4", or "4/6" for a monastery."""
    kind, size, extras = facts.extent
    if kind.grows_by_neighbors:
        return f"{size - 1}/{size - 1 + len(facts.gaps)}"
    return format_number(size if kind.pays_for_cells or kind.extras_by_cell else extras)


def extras_text(facts: FeatureFacts) -> tuple[str, str] | None:
    """Return the id of a region's extra, a town or an oasis, and how many the region has."""
    kind, _, extras = facts.extent
    return (kind.extra, format_number(extras)) if kind.extras_by_cell and kind.extra else None


def worth_text(facts: FeatureFacts, as_it_stands: bool = False) -> str:
    """Write the least that a feature pays once complete, as "→8", or else its points, as "=3".

    Where a chip can be recalled at any time, both are shown: "4→12".
    """
    if as_it_stands or facts.doomed or not facts.gaps:
        return f"={format_number(facts.now)}"
    now = "" if facts.extent.kind.scores_itself else format_number(facts.now)
    return f"{now}→{format_number(facts.if_completed)}"


def stake_text(stake: RecallStake, moves_left: int) -> str:
    """Warn that a complete region pays less unless its chip is recalled before the end."""
    if moves_left == 1:
        when = tr("This is your last move.")
    else:
        when = ngettext("You have {n} move left.", "You have {n} moves left.", moves_left)
    warning = tr(
        "A complete region that is left on the field pays as unfinished: {left}, not {recalled}.",
        left=stake.left,
        recalled=stake.recalled,
    )
    return f"{when} {warning}"


def standing_text(name: str, bot: str | None, score: int, projected: int | None, chips: int) -> str:
    """Describe one player's points and chips, for the scoreboard's tooltip."""
    who = tr("{name} ({level} bot)", name=name, level=bot) if bot else name
    if projected is None:
        points = ngettext("{who}: {n} point", "{who}: {n} points", score, who=who)
    else:
        points = ngettext(
            "{who}: {n} point, or {projected} if the game ended now",
            "{who}: {n} points, or {projected} if the game ended now",
            score,
            who=who,
            projected=projected,
        )
    in_hand = ngettext("{n} chip in hand", "{n} chips in hand", chips)
    return f"{points}; {in_hand}"


def way_text(number: int, ways: int) -> str:
    """Say which of a tile's fitting rotations is shown, as in "2 of 4"."""
    return tr("{number} of {total}", number=number, total=ways)


def cells_left_text(cells: int) -> str:
    """Say how many cells of a planet are still empty."""
    return ngettext("{n} cell left", "{n} cells left", cells)


def ending_text(scores: Sequence[int], cells_left: int | None, out_of_room: bool) -> str:
    """Say why the game is over, and by how much it was won."""
    if not out_of_room:
        reason = tr("The game is over")
    elif cells_left == 0:
        reason = tr("It ended early, since every cell is filled")
    else:
        reason = tr("It ended early, since no tile fits anywhere")
    best, second = sorted(scores, reverse=True)[:2]
    if best == second:
        result = ngettext("{n} point each", "{n} points each", best)
    else:
        result = ngettext("{n} point to {second}", "{n} points to {second}", best, second=second)
    return f"{reason}: {result}."
