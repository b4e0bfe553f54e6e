"""Who won a game of either kind."""

from hyperburg.records.formats import AnyGame
from hyperburg.school.game import SchoolGame


def winners(game: AnyGame) -> tuple[int, ...]:
    """The players who won or share the win; nobody in an unfinished or drawn game."""
    if isinstance(game, SchoolGame):
        return () if game.winner is None else (game.winner,)
    if not game.over:
        return ()
    best = max(game.scores)
    return tuple(player for player, points in enumerate(game.scores) if points == best)
