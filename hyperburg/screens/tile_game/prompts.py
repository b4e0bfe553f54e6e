"""What the screen tells the players: whose turn it is, what to do next, and what just happened."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hyperburg.advice.doings import Doings
from hyperburg.records.standing import winners
from hyperburg.rules.game import Game, position_of
from hyperburg.wording.phrases import counted, result_text
from hyperburg.wording.story import lines_of_move

if TYPE_CHECKING:
    from hyperburg.screens.tile_game.game_screen import GameScreen

VIEW_TIPS = {
    "focus": "What is held, and what the tile in hand could continue",
    "normal": "Everything alike",
    "faces": "The outer faces, to see where one can build",
    "shapes": "The objects, solid",
    "chips": "Only the chips",
}


def headline_of(screen: "GameScreen") -> tuple[int | None, str, str]:
    game, names = screen.game, screen.names
    if screen.review:
        return None, "Review", "Drag the timeline, or step with Tab and Shift+Tab."
    if game.over:
        won = winners(game)
        best, second = sorted(game.scores, reverse=True)[:2]
        if len(won) > 1:
            return None, "A shared win", f"{result_text(won, names)}, with {best} each."
        lead = f"The game is over: {counted(best, 'point')} to {second}."
        return won[0], result_text(won, names), lead
    return game.current, names[game.current], _next_step(screen)


def _next_step(screen: "GameScreen") -> str:
    hand, table = screen.hand, screen.table
    if screen.inspecting:
        return "Inspecting: point at anything, and click to pin it. Press I again to go on."
    if not hand and screen.app.dialogs:
        return "The bots wait while the menu is open."
    if not hand:
        return "The bots are paused. P lets them play." if table.paused else "The bot is thinking…"
    if hand.claim:
        return "Enter ends the move with this chip, and Space without it."
    if hand.at_once:
        return f"A chip scores {hand.at_once} at once: click its ball, or press Tab and then Enter."
    if hand.down and table.hint in [claim.move for claim in hand.claims]:
        return "The hint has a chip too: click its ball, or choose it with Tab and then Enter."
    if hand.down and hand.claims:
        return "Click a blue ball to claim it with a chip, or Skip. Esc lifts the tile."
    if hand.down:
        return "Press Done or Space to end the move. Esc lifts the tile."
    last = "Your last move. " if screen.game.moves - screen.game.turn <= len(screen.names) else ""
    if hand.ghost and not hand.ghost.clashes:
        return f"{last}Click or press Enter to put the tile down. R turns it."
    ways = "pick from the list" if hand.choices else "press Tab"
    return f"{last}Place the tile: click an outer face, or {ways}."


def recap_of(game: Game, names: Sequence[str], doings: Doings) -> str:
    """The last round, for a game that is taken up again."""
    turns = range(max(game.turn - len(names), 0) + 1, game.turn + 1)
    position = position_of(game)
    lines = [line for turn in turns for line in lines_of_move(position, turn, names, doings)]
    return "\n".join(
        ["Where you left off:", *(("      " if n.award else "") + n.text for n in lines)]
    )
