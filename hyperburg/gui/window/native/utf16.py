"""Characters such as emoji, which Windows passes as two halves (surrogates)."""

import struct


class Halves:
    """Text that arrives a half at a time."""

    def __init__(self) -> None:
        self._first = ""

    def join(self, unit: str) -> str:
        """The character that this completes, if any. A half on its own is dropped."""
        if "\ud800" <= unit <= "\udbff":
            self._first = unit
            return ""
        both = self._first + unit
        self._first = ""
        return both.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")


def split(text: str) -> str:
    data = text.encode("utf-16-le", "surrogatepass")
    return "".join(chr(unit) for (unit,) in struct.iter_unpack("<H", data))
