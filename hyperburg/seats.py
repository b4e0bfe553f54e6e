"""Who sits at a game: each seat's name, and the bot that plays it, if any."""

from collections.abc import Iterable
from typing import NamedTuple

MAX_NAME_LENGTH = 40


class Seat(NamedTuple):
    """A player's name, and the level of the bot that plays; None for a person."""

    name: str
    bot: str | None = None


class Seated:
    """A game with seats. Only the names are public; the rest goes through this module."""

    _seats: tuple[Seat, ...]

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, in the order of play."""
        return tuple(seat.name for seat in self._seats)


def seats_of(game: Seated) -> tuple[Seat, ...]:
    return game._seats


def people_in(seats: Iterable[Seat]) -> list[int]:
    """The players who are no bots."""
    return [player for player, seat in enumerate(seats) if not seat.bot]


def reseat(game: Seated, seats: Iterable[Seat]) -> None:
    """Replace all of a game's seats."""
    seats = tuple(seats)
    if len(seats) != len(game._seats):
        raise ValueError(f"the game has {len(game._seats)} seats, not {len(seats)}")
    for seat in seats:
        if len(seat.name) > MAX_NAME_LENGTH:
            raise ValueError(f"a name has at most {MAX_NAME_LENGTH} characters")
    game._seats = seats
