"""Where a world's tiles come from: a deck, or dice of the world's own.

Saved games depend on every detail of `roll` and of each supply's `draw`. They must never change.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from hashlib import blake2b

from hyperburg.core.messages import Message

MAX_SEED = 2**53 - 1
_HASHER = blake2b(b"hyperburg ", digest_size=16)


def roll(seed: int, turn: int, attempt: int) -> int:
    """Return the random number for one attempt to draw a turn's tile, both counted from 0.

    It comes from a hash, since `random` does not promise the same numbers in every Python.
    """
    hasher = _HASHER.copy()  # Quicker than setting up a new one.
    hasher.update(b"%d %d %d" % (seed, turn, attempt))
    return int.from_bytes(hasher.digest(), "big")


class Supply(ABC):
    """An endless supply of tiles, as text."""

    @property
    @abstractmethod
    def start(self) -> str:
        """The start tile's text."""

    @abstractmethod
    def draw(self, chance: int) -> str | None:
        """Return the text of the tile for a number from `roll`, or None if it gives no tile."""

    @abstractmethod
    def weights(self) -> Mapping[str, int]:
        """Return the text of each tile that can be drawn, with the weight of all its rotations."""

    @abstractmethod
    def why_invalid(self, text: str, rotations: Iterable[str]) -> Message | None:
        """Return a `Message` of why this supply has no such tile, or None if it has the tile.

        The caller has already checked that the text's letters are valid.
        """

    def can_draw(self, rotations: Iterable[str]) -> bool:
        """Return whether an existing tile, given as the texts of its rotations, can be drawn."""
        return True

    def check(self, upright: Callable[[str], object]) -> None:
        """Raise ValueError if the supply is written wrongly.

        `upright` returns the same object for every rotation of a tile, or raises ValueError.
        """
        return
