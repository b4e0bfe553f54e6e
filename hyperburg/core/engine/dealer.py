"""Where each turn's tile comes from. A dealer gives a seed, and the supply draws from it."""

from typing import NamedTuple, Protocol


class Dealer(Protocol):
    """The source of a game's luck."""

    def seed_for(self, turn: int) -> int | None:
        """Return the seed from which this turn's tile is drawn, or None if it is not dealt yet."""


class SeededDealer(NamedTuple):
    """One seed for the whole game. Whoever has the saved game can work out every tile."""

    seed: int

    def seed_for(self, turn: int) -> int:
        """Return the game's one seed, whatever the turn."""
        return self.seed


class TurnByTurnDealer:
    """A dealer that is told each turn's seed when that turn begins, so it knows no later tile."""

    def __init__(self) -> None:
        self._seeds: dict[int, int] = {}

    def seed_for(self, turn: int) -> int | None:
        """Return the seed that was revealed for a turn, or None until it is revealed."""
        return self._seeds.get(turn)

    def reveal(self, turn: int, seed: int) -> None:
        """Store a turn's seed, so that the game can draw that turn's tile."""
        self._seeds[turn] = seed
