"""The school game in words."""

from collections.abc import Sequence

from hyperburg.core.school.game import PaperGame
from hyperburg.text.translation import tr


def school_result_text(game: PaperGame, names: Sequence[str]) -> str:
    """Say who won a school game and why. The text is empty until the game is over."""
    if not game.over:
        return ""
    if game.winner is None:
        return tr("The board is full: a draw")
    return tr(
        "{loser} has no move: {winner} wins", loser=names[game.current], winner=names[game.winner]
    )
