"""What the school game's screen says in its top bar."""

from collections.abc import Sequence

from hyperburg.core.messages import Message
from hyperburg.core.school.game import RED, PaperGame
from hyperburg.gui.screens.bars import Headline
from hyperburg.play.school_interaction import SchoolInteraction, SquareRefusal
from hyperburg.text.players import player_names, winners_text
from hyperburg.text.school import school_result_text
from hyperburg.text.translation import tr, translate

_REFUSALS = {
    SquareRefusal.CENTER: Message("That is the center. It belongs to both of you already."),
    SquareRefusal.FILLED: Message("That square is filled already."),
    SquareRefusal.NOT_TOUCHING: Message("That square does not touch any of yours."),
}


def headline_of(interaction: SchoolInteraction) -> Headline:
    """Return the top bar's `Headline`: whose turn it is and what to do, or the result.

    In a review, it says who made the last move.
    """
    game = interaction.game
    names = player_names(interaction.table.game.seats)
    result = school_result_text(game, names)
    if interaction.table.review:
        if not game.turn:
            return Headline(None, tr("Review"), tr("This is the start of the game."))
        return Headline(1 - game.current, tr("Review"), result or _last_move_text(game, names))
    if game.over:
        title = tr("A draw") if game.winner is None else winners_text([game.winner], names)
        return Headline(game.winner, title, result)
    title = tr("{name}'s turn", name=names[game.current])
    return Headline(game.current, title, _instruction(interaction))


def _last_move_text(game: PaperGame, names: Sequence[str]) -> str:
    """Return the sentence that says who made the last move, and that a ring marks it."""
    return tr("The ring marks the last move, by {name}.", name=names[1 - game.current])


def _instruction(interaction: SchoolInteraction) -> str:
    """Return the top bar's line on what the player should do, or what the game is waiting for."""
    bots = interaction.table.bots
    if bots.to_move:
        return tr("Paused. Press P to let the bot move.") if bots.paused else tr("Thinking…")
    if interaction.refusal:
        return translate(_REFUSALS[interaction.refusal])
    if bots.seeking_hint:
        return tr("Looking for a good move…")
    if bots.hint:
        return tr("Try the yellow square.")
    if interaction.can_finish:
        return tr("Nothing can change the result now. Play on, or press Finish.")
    if interaction.game.current == RED:
        return tr("Click a square with a red dot, or use the arrows and Enter.")
    return tr("Click a square with a blue diamond, or use the arrows and Enter.")
