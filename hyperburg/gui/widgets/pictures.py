"""A cache of small pictures for the panels, such as shaped text. The window uploads them."""

from collections.abc import Hashable
from itertools import count

_KEPT = 400


class PictureCache:
    """The most recently used pictures. Each has a number, which Dear ImGui takes for a texture."""

    def __init__(self) -> None:
        self.by_number: dict[int, tuple[tuple[int, int], bytes]] = {}
        """Each picture's size, and its rows of RGBA from the bottom."""
        self._numbers: dict[Hashable, int] = {}
        self._new_numbers = count(2**32)  # No real texture has such a name.

    def get(self, key: Hashable) -> int | None:
        """Return the number of the picture with a key, if it is cached, and mark it as used."""
        if key in self._numbers:
            self._numbers[key] = self._numbers.pop(key)  # The latest used come last.
        return self._numbers.get(key)

    def add(self, key: Hashable, size: tuple[int, int], rgba: bytes) -> int:
        """Cache a picture under a key, and return its number. A known key keeps its number."""
        number = self.get(key) or next(self._new_numbers)
        self._numbers[key] = number
        self.by_number[number] = size, rgba
        return number

    def evict_old(self) -> None:
        """Drop the least recently used pictures. Call this only between frames."""
        for key in list(self._numbers)[:-_KEPT]:
            del self.by_number[self._numbers.pop(key)]


pictures = PictureCache()
