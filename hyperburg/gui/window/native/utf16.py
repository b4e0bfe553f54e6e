"""Characters such as emoji, which Windows passes as two halves (surrogates)."""

import struct


class SurrogateJoiner:
    """Rebuilds whole characters from text that arrives one UTF-16 unit at a time."""

    def __init__(self) -> None:
        self._first = ""

    def join(self, unit: str) -> str:
        """Return the character that a unit completes, or "". A lone surrogate is dropped."""
        if "\ud800" <= unit <= "\udbff":
            self._first = unit
            return ""
        both = self._first + unit
        self._first = ""
        return both.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")


def split_into_surrogates(text: str) -> str:
    """Return a text with one character for each of its UTF-16 units."""
    data = text.encode("utf-16-le", "surrogatepass")
    return "".join(chr(unit) for (unit,) in struct.iter_unpack("<H", data))
