"""What the school game's screen says: the banner, a refusal, the recap."""

from collections.abc import Sequence

from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.school.board import Square
from hyperburg.core.school.game import COLOR_NAMES, PaperGame
from hyperburg.gui.screens.bars import Headline
from hyperburg.play.school_interaction import SchoolInteraction
from hyperburg.text.phrases import counted, shown_names
from hyperburg.text.school import school_result_text

_DOTS = "red dot", "blue diamond"


def headline_of(interaction: SchoolInteraction) -> Headline:
    game = interaction.game
    names = shown_names(interaction.table.game.names)
    if interaction.table.review:
        moved = 1 - game.current if game.turn else None
        story = "The start" if moved is None else f"{names[moved]} filled the ringed square"
        return Headline(moved, "Review", f"{school_result_text(game, names) or story}.")
    if game.over:
        title = "A draw" if game.winner is None else f"{names[game.winner]} wins"
        return Headline(game.winner, title, f"{school_result_text(game, names)}.")
    return Headline(game.current, names[game.current], _instruction(interaction))


def _instruction(interaction: SchoolInteraction) -> str:
    table = interaction.table
    if table.bots.to_move:
        return "Paused. Resume (P) lets the bot move." if table.bots.paused else "Thinking…"
    if interaction.refused:
        return refusal_of(interaction.game, interaction.refused)
    if table.bots.seeking_hint:
        return "Looking for a good move…"
    if table.bots.hint:
        return "Hint: the yellow square."
    if interaction.can_finish:
        return "No square is contested any more. Play on, or press Finish."
    return (
        f"Click a square that has a {_DOTS[interaction.game.current]}, or use the arrows and Enter."
    )


def refusal_of(game: PaperGame, square: Square) -> str:
    """Why the rules refuse a square, or nothing. The page has no numbers, so they are left out."""
    try:
        game.copy().play(square)
    except IllegalMoveError as error:
        return f"{str(error).replace(f'square {square}', 'That square')}."
    return ""


def recap_of(game: PaperGame, names: Sequence[str]) -> str:
    mover = names[game.current]
    color = COLOR_NAMES[game.current]
    pen = "" if mover.startswith(color) else f", as {color}"
    last = f"{names[1 - game.current]} filled the ringed square"
    return f"{counted(game.turn, 'move')} so far. {last}, and {mover} is to move{pen}."
