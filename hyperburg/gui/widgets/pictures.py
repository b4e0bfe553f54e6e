"""Small pictures that the panels show. Whoever paints the panels makes textures of them."""

from collections.abc import Hashable
from itertools import count

_KEPT = 400


class Pictures:
    """The store of pictures.

    Each has a number, which stands for a texture, for as long as it is often used.
    """

    def __init__(self) -> None:
        self.by_number: dict[int, tuple[tuple[int, int], bytes]] = {}
        """Each one's size, and its rows of RGBA from the bottom."""
        self._numbers: dict[Hashable, int] = {}
        self._unused = count(2**32)  # No real texture has such a name.

    def get(self, key: Hashable) -> int | None:
        if key in self._numbers:
            self._numbers[key] = self._numbers.pop(key)  # The latest used come last.
        return self._numbers.get(key)

    def add(self, key: Hashable, size: tuple[int, int], rgba: bytes) -> int:
        number = self._numbers[key] = next(self._unused)
        self.by_number[number] = size, rgba
        return number

    def thin_out(self) -> None:
        """Call it before a pass, when none is waiting to be painted."""
        for key in list(self._numbers)[:-_KEPT]:
            del self.by_number[self._numbers.pop(key)]


pictures = Pictures()
