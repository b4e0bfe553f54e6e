"""Who sits at a game: each seat's name, and the bot that plays it, if any."""

from collections.abc import Iterable
from typing import NamedTuple

MAX_NAME_LENGTH = 40


class Seat(NamedTuple):
    """One player's place in a game."""

    name: str
    bot: str | None = None
    """The level of the bot that plays here, or None for a person."""
    unknown_level: str | None = None
    """The level in the saved game, if this release lacks it and `bot` is only standing in."""


class SeatedGame:
    """The part that both kinds of game share: their seats."""

    seats: tuple[Seat, ...]

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, in the order of play."""
        return tuple(seat.name for seat in self.seats)

    def reseat(self, seats: Iterable[Seat]) -> None:
        """Replace all the seats. Raises ValueError for a wrong count, or too long a name."""
        seats = tuple(seats)
        if len(seats) != len(self.seats):
            raise ValueError(f"the game has {len(self.seats)} seats, not {len(seats)}")
        for seat in seats:
            if len(seat.name) > MAX_NAME_LENGTH:
                raise ValueError(f"a name has at most {MAX_NAME_LENGTH} characters")
        self.seats = seats

    def change_seat(self, player: int, seat: Seat) -> None:
        """Replace one player's seat. A bot that is only renamed keeps its `unknown_level`."""
        seats = list(self.seats)
        if seat.bot == seats[player].bot:
            seat = seats[player]._replace(name=seat.name)
        seats[player] = seat
        self.reseat(seats)


def people_in(seats: Iterable[Seat]) -> list[int]:
    """Return the indices of the seats that no bot plays."""
    return [player for player, seat in enumerate(seats) if not seat.bot]
