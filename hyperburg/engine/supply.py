"""Where a world's tiles come from: a deck, or dice of the world's own.

Saved games depend on every detail of `roll` and of each supply's `draw`. They must never change.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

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


class Deck(Supply):
    """A file with a tile and its weight on each line, the start tile first."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def _lines(self) -> dict[str, int]:
        lines: dict[str, int] = {}
        for number, line in enumerate(self._path.read_text("utf-8").splitlines(), 1):
            match line.split():
                case []:
                    pass
                case [text, weight] if weight.isdecimal() and text not in lines:
                    lines[text] = int(weight)
                case _:
                    raise ValueError(
                        f"{self._path.name}, line {number}: expected a new tile and its weight"
                    )
        return lines

    @cached_property
    def _cards(self) -> tuple[str, ...]:
        return tuple(text for text, weight in self._lines.items() for _ in range(weight))

    @property
    def start(self) -> str:
        return next(iter(self._lines))

    def draw(self, chance: int) -> str:
        return self._cards[chance % len(self._cards)]

    def weights(self) -> Mapping[str, int]:
        return {text: weight for text, weight in self._lines.items() if weight}

    def fault(self, text: str, rotations: Iterable[str]) -> str | None:
        return "it is not in the deck" if self._lines.keys().isdisjoint(rotations) else None

    def gives(self, rotations: Iterable[str]) -> bool:
        return any(map(self._lines.get, rotations))
