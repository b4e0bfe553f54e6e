"""The tally of a school game and its rematches."""

from typing import Any, NamedTuple

from hyperburg.core.school.game import BLUE, RED, PaperGame

_MOST_GAMES = 1_000_000


class Series(NamedTuple):
    """Games won by whoever now plays Red, by whoever now plays Blue, and drawn."""

    red: int = 0
    blue: int = 0
    draws: int = 0

    @classmethod
    def from_json(cls, stored: Any) -> "Series":
        """A damaged tally starts again from nothing."""
        whole = isinstance(stored, list) and len(stored) == len(cls._fields)
        if whole and all(type(count) is int and 0 <= count <= _MOST_GAMES for count in stored):
            return cls(*stored)
        return cls()

    def including(self, game: PaperGame) -> "Series":
        """The tally with that game's result, if it has one yet."""
        return Series(
            self.red + (game.winner == RED),
            self.blue + (game.winner == BLUE),
            self.draws + (game.over and game.winner is None),
        )

    def swapped(self) -> "Series":
        """The same people's tally, once they have changed colors."""
        return Series(self.blue, self.red, self.draws)
