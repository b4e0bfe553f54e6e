"""A cache of small pictures for the panels, such as shaped text. The window uploads them."""

from collections.abc import Hashable
from itertools import count

_KEPT = 400


class PictureCache:
    """The most recently used pictures. Each has a number, which Dear ImGui takes for a texture."""

    def __init__(self) -> None:
        self.sizes: dict[int, tuple[int, int]] = {}
        self.to_upload: dict[int, bytes] = {}
        """Each picture's rows of RGBA from the bottom, until the window has made its texture."""
        self._numbers: dict[Hashable, int] = {}
        self._new_numbers = count(2**32)  # No real texture has such a name.

    def get(self, key: Hashable) -> int | None:
        """Return the number of the picture with a key, and mark it as used; None if not cached."""
        if key in self._numbers:
            self._numbers[key] = self._numbers.pop(key)  # The latest used come last.
        return self._numbers.get(key)

    def add(self, key: Hashable, size: tuple[int, int], rgba: bytes) -> int:
        """Cache a picture under a key, and return its number. A known key keeps its number."""
        number = self.get(key) or next(self._new_numbers)
        self._numbers[key] = number
        self.sizes[number] = size
        self.to_upload[number] = rgba
        return number

    def evict_old(self, kept: int = _KEPT) -> None:
        """Drop all but the `kept` most recently used pictures. Call this only between frames."""
        while len(self._numbers) > kept:
            number = self._numbers.pop(next(iter(self._numbers)))
            del self.sizes[number]
            self.to_upload.pop(number, None)


pictures = PictureCache()
