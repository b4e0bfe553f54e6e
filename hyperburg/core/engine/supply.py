"""Where a world's tiles come from: a deck, or dice of the world's own.

Saved games depend on every detail of `roll` and of each supply's `draw`. They must never change.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from hashlib import blake2b

MAX_SEED = 2**53 - 1


def roll(seed: int, turn: int, attempt: int) -> int:
    """The chance for one attempt in the stream of a turn, both counted from 0.

    It comes from a hash, since `random` does not promise the same numbers in every Python.
    """
    digest = blake2b(b"hyperburg %d %d %d" % (seed, turn, attempt), digest_size=16).digest()
    return int.from_bytes(digest, "big")


class Supply(ABC):
    """An endless supply of tiles, as text."""

    @property
    @abstractmethod
    def start(self) -> str:
        """The start tile."""

    @abstractmethod
    def draw(self, chance: int) -> str | None:
        """The tile for a `roll`; None if that attempt gives none."""

    @abstractmethod
    def weights(self) -> Mapping[str, int]:
        """Each tile that can be drawn, with its weight. The weights of its rotations add up."""

    @abstractmethod
    def fault(self, text: str, rotations: Iterable[str]) -> str | None:
        """Why there is no such tile, if there is none. Its letters are known to be allowed."""

    def gives(self, rotations: Iterable[str]) -> bool:
        """Whether a tile that exists can also be drawn."""
        return True

    def check(self, upright: Callable[[str], object]) -> None:
        """Raise ValueError if it is written wrongly. `upright` refuses or identifies a tile."""
        return
