"""What the screen tells the players: whose turn it is, what to do next, and what just happened."""

from hyperburg.gui.screens.bars import Headline
from hyperburg.play.coach import Comparison
from hyperburg.play.interaction import Interaction
from hyperburg.text.log import lines_of_move
from hyperburg.text.phrases import result_text, shown_names
from hyperburg.text.standing import ending_text

FINAL_SCORING = Headline(None, "Final scoring", "What still holds chips is counted. Space skips.")


def headline_of(interaction: Interaction, how_to_place: str, dialog_open: bool) -> Headline:
    game = interaction.game
    names = shown_names(interaction.table.game.names)
    if comparison := interaction.comparison:
        return Headline(game.current, names[game.current], _about(comparison))
    if interaction.table.review:
        return Headline(None, "Review", "Drag the timeline, or step with Tab and Shift+Tab.")
    if game.over:
        won = interaction.table.kind.winners(game)
        why = ending_text(game.scores, interaction.cells_left, game.out_of_room)
        if len(won) > 1:
            return Headline(None, "A shared win", f"{result_text(won, names)}. {why}")
        return Headline(won[0], result_text(won, names), why)
    instruction = _next_step(interaction, how_to_place, dialog_open)
    return Headline(game.current, names[game.current], instruction)


def _about(comparison: Comparison) -> str:
    if not comparison.other:
        return "Review: the ghost is the best move found."
    if comparison.move == comparison.judgement.best:
        return "Review: the ghost is the better move. R shows the move played."
    return "Review: the ghost is the move played. R shows the better move."


def _next_step(interaction: Interaction, how_to_place: str, dialog_open: bool) -> str:
    hand = interaction.hand
    table = interaction.table
    game = interaction.game
    if interaction.inspecting:
        return "Inspecting: point at anything, and click to pin it. Press I again to go on."
    if not hand and dialog_open:
        return "The bots wait while the menu is open."
    if not hand:
        return (
            "The bots are paused. P lets them play."
            if table.bots.paused
            else "The bot is thinking…"
        )
    if hand.claim and hand.claim.recalled:
        return f"Enter takes this chip back and scores {hand.claim.points}. Space leaves it."
    if hand.claim:
        return "Enter ends the move with this chip, and Space without it."
    if hand.at_once:
        return f"A chip scores {hand.at_once} at once: click its ball, or press Tab and then Enter."
    if table.bots.hint in [claim.move for claim in hand.recalls]:
        return "The hint recalls a chip too: click its points, or choose it with Tab and Enter."
    if hand.down and table.bots.hint in [claim.move for claim in hand.claims]:
        return "The hint has a chip too: click its ball, or choose it with Tab and then Enter."
    if hand.recalls:
        claim = "a blue ball to claim, or " * (len(hand.claims) > len(hand.recalls))
        return f"Click {claim}a chip's points to recall it, or Skip. Tab steps through them."
    if hand.down and hand.claims:
        return "Click a blue ball to claim it with a chip, or Skip. Esc lifts the tile."
    if hand.down:
        return "Press Done or Space to end the move. Esc lifts the tile."
    last = (
        "Your last move. " if game.moves - game.turn <= len(shown_names(table.game.names)) else ""
    )
    if hand.ghost and not hand.ghost.clashes:
        return f"{last}Click or press Enter to put the tile down. R turns it."
    gap = " or a gap's mark" if any(interaction.holdings) else ""
    return f"{last}Place the tile: {how_to_place}{gap}, or press Tab."


def recap_of(interaction: Interaction) -> str:
    """The last round, for a game that is taken up again."""
    position = interaction.position
    names = shown_names(interaction.table.game.names)
    turn = interaction.game.turn
    turns = range(max(turn - len(names), 0) + 1, turn + 1)
    lines = [line for n in turns for line in lines_of_move(position, n, names, interaction.notes)]
    return "\n".join(
        ["Where you left off:", *(("      " if n.award else "") + n.text for n in lines)]
    )
