"""The top bar's words in a tile game: whose turn it is, and the one thing to do next."""

from typing import NamedTuple

from hyperburg.play.advice.close_up import CloseUp
from hyperburg.play.advice.useful_cells import Purpose
from hyperburg.play.coach import Comparison
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Interaction
from hyperburg.play.session import Controller
from hyperburg.text.players import player_names, winners_text
from hyperburg.text.terrains import held_feature_phrase
from hyperburg.text.translation import tr


class Prompt(NamedTuple):
    """A title in a player's color, or with None in no player's, and an instruction."""

    player: int | None
    title: str
    instruction: str


def final_scoring_prompt() -> Prompt:
    """Return the prompt that is shown while the final points are counted."""
    return Prompt(None, tr("Final scoring"), tr("Everything that still has a chip is counted."))


def prompt_for(interaction: Interaction) -> Prompt:
    """Return the top bar's `Prompt`: whose turn it is and what to do, or how the game ended.

    In a review it tells how to step through the game, or which of the coach's moves is shown.
    """
    game = interaction.game
    names = player_names(game.seats)
    if comparison := interaction.comparison:
        return Prompt(game.current, names[game.current], _comparison_text(comparison))
    if interaction.table.review:
        return Prompt(None, tr("Review"), tr("Drag the bar below, or use its arrows."))
    if game.over:
        winners = interaction.table.kind.winners(game)
        if len(winners) > 1:
            return Prompt(None, tr("A shared win"), winners_text(winners, names))
        return Prompt(winners[0], winners_text(winners, names), _ending_text(interaction))
    title = tr("{name}'s turn", name=names[game.current])
    return Prompt(game.current, title, _instruction(interaction))


def _comparison_text(comparison: Comparison) -> str:
    """Say whether the coach's ghost is the best move or the move played, and how to switch."""
    judgement = comparison.judgement
    if judgement.played in (None, judgement.best):
        return tr("This is the best move.")
    if comparison.move == judgement.best:
        return tr("This is the better move. R shows the one that was played.")
    return tr("This move was played. R shows the better one.")


def _ending_text(interaction: Interaction) -> str:
    """Return the sentence with the two best final scores, and whether the room ran out."""
    best, second = sorted(interaction.game.scores, reverse=True)[:2]
    if interaction.game.out_of_room:
        return tr(
            "No tile fits any more. The score is {best} to {second}.", best=best, second=second
        )
    return tr("The final score is {best} to {second}.", best=best, second=second)


def _instruction(interaction: Interaction) -> str:
    """Return the sentence that tells the player what to do now, or why to wait."""
    hand = interaction.hand
    table = interaction.table
    if interaction.inspecting:
        return tr("Point at anything, and click to look closer. Esc goes back.")
    if not hand:
        if table.session.waiting_for is Controller.BOT and table.bots.paused:
            return tr("The game is paused.")
        return tr("Thinking…")
    if hand.down:
        return _claiming_instruction(hand)
    if table.bots.hint_is_pass:
        return tr("Wherever this tile goes, it gives the win away. The menu can discard it.")
    if table.bots.hint and hand.selected and hand.selected.cell == table.bots.hint.at:
        return tr("Here is a good place. Click it, or press Put down.")
    if interaction.close_up:
        return _close_up_instruction(interaction, interaction.close_up)
    if hand.moves_left == 1:
        return tr("This is your last tile. Choose its place well.")
    if hand.position.rules.space.dimensions == 3 and hand.marked:
        return tr("Click a white space, or a side of any cube. Drag to turn the board.")
    if hand.position.rules.space.dimensions == 3:
        return tr("Click a side of a cube to try your tile there. Drag to turn the board.")
    return tr("Click a white space to try your tile there.")


def _claiming_instruction(hand: Hand) -> str:
    """Return the sentence that tells the player how to end the move, once the tile is down."""
    if hand.claim and hand.claim.recalled:
        return tr("Click the ringed number, or press Enter, to take that chip back.")
    if hand.claim:
        return tr("Click the ringed ball, or press Enter, to put your chip there.")
    if hand.recalls and len(hand.recalls) == len(hand.claims):
        return tr("Click a number to take that chip back, or Skip.")
    if hand.recalls:
        return tr("Click a blue ball to put a chip there, a number to take one back, or Skip.")
    if hand.claims:
        return tr("Click a blue ball to put a chip there, or Skip.")
    if not hand.position.chips[hand.player]:
        return tr("You have no chips left. Press Done.")
    return tr("Nothing on this tile can take a chip. Press Done.")


def _close_up_instruction(interaction: Interaction, close_up: CloseUp) -> str:
    """Return the sentence on what the tile in hand can do for the close-up's feature or gap."""
    purposes = {opening.purpose for opening in close_up.openings.values()}
    facts = close_up.facts
    if not purposes:
        if interaction.assisted_tile:
            return tr("Your tile cannot help here this turn.")
        return tr("The dashed spaces are the gaps.")
    if not facts:
        return tr("Your tile can go on a white space.")
    names = player_names(interaction.game.seats)
    feature = held_feature_phrase(facts.terrain, facts.holders, names, interaction.you)
    if Purpose.BLOCK in purposes:
        return tr("Put your tile beside a gap to make {feature} harder to finish.", feature=feature)
    if Purpose.INVADE in purposes:
        return tr("Put your tile on a white space to try to share {feature}.", feature=feature)
    if interaction.row_for(facts.feature).finishes:
        return tr("Put your tile on the white space to finish {feature}.", feature=feature)
    if not facts.holders:
        return tr("Put your tile on a white space to join {feature}.", feature=feature)
    return tr("Put your tile on a white space to make {feature} bigger.", feature=feature)
