"""Making text from files and keyboards safe to show."""

import unicodedata

# Control characters, lone surrogates, and line and paragraph separators.
_UNPRINTABLE = frozenset({"Cc", "Cs", "Zl", "Zp"})
_TEXT_DIRECTION = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """Return the text on one line, with a space for each control or direction character."""
    return "".join(
        " " if char in _TEXT_DIRECTION or unicodedata.category(char) in _UNPRINTABLE else char
        for char in text
    )
