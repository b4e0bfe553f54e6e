"""The school game in words."""

from collections.abc import Sequence

from hyperburg.core.school.game import PaperGame


def school_result_text(game: PaperGame, names: Sequence[str]) -> str:
    """The result and its reason; empty until the end."""
    if not game.over:
        return ""
    if game.winner is None:
        return "The board is full: a draw"
    return f"{names[game.current]} has no move: {names[game.winner]} wins"
