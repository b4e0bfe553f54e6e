"""A supply that is written in a file."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path

from hyperburg.core.engine.supply import Supply
from hyperburg.core.messages import Message


class Deck(Supply):
    """A file with a tile and its weight on each line, the start tile first.

    Saved games depend on `draw`. It must never change.
    """

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def _entries(self) -> list[tuple[int, str, int]]:
        """Each tile's line number, text and weight. The file is read on first use."""
        lines = []
        for number, line in enumerate(self._path.read_text("utf-8-sig").upper().splitlines(), 1):
            match line.split():
                case [text, weight] if weight.isdecimal():
                    lines.append((number, text, int(weight)))
                case [_, *_]:
                    raise self._error(number, "expected a tile and its weight, as in CRPR/P 4")
        if not any(weight for _, _, weight in lines):
            raise ValueError(f"{self._path.name} has no tile that can be drawn")
        return lines

    @cached_property
    def _weights(self) -> dict[str, int]:
        """Each tile's text with its weight, even where the weight is 0."""
        return {text: weight for _, text, weight in self._entries}

    @cached_property
    def _cards(self) -> tuple[str, ...]:
        """Each tile's text, repeated as often as its weight says."""
        return tuple(text for _, text, weight in self._entries for _ in range(weight))

    @property
    def start(self) -> str:
        """The start tile's text, which is the first in the file."""
        return self._entries[0][1]

    def draw(self, chance: int) -> str:
        """Return the text of the tile that a random number picks, by the tiles' weights."""
        return self._cards[chance % len(self._cards)]

    def weights(self) -> Mapping[str, int]:
        """Return the weight of each tile's text, leaving out the tiles of weight 0."""
        return {text: weight for text, weight in self._weights.items() if weight}

    def why_invalid(self, text: str, rotations: Iterable[str]) -> Message | None:
        """Return a `Message` that the deck lacks a tile, or None if it lists any rotation of it."""
        if self._weights.keys().isdisjoint(rotations):
            return Message("the deck does not have this tile")
        return None

    def can_draw(self, rotations: Iterable[str]) -> bool:
        """Return whether the deck gives one of a tile's rotations a weight above 0."""
        return any(map(self._weights.get, rotations))

    def check(self, upright: Callable[[str], object]) -> None:
        """Raise ValueError, with the line's number, for a tile that is invalid or repeated.

        Also raises if the start tile has a face that no drawn tile could match.
        """
        seen: dict[object, int] = {}
        for number, text, _ in self._entries:
            try:
                first = seen.setdefault(upright(text), number)
            except ValueError as error:
                raise self._error(number, str(error)) from None
            if first != number:
                raise self._error(number, f"{text} is the tile of line {first} again")
        # If no drawn tile could touch the start tile, a game would draw for ever.
        drawn = {letter for text in self.weights() for letter in text.partition("/")[0]}
        if lacking := set(self.start.partition("/")[0]) - drawn:
            raise self._error(
                self._entries[0][0], f"no tile that is drawn has a face {min(lacking)}"
            )

    def _error(self, number: int, cause: str) -> ValueError:
        """Make the error for a wrong line of the deck's file."""
        return ValueError(f"{self._path.name}, line {number}: {cause}")
