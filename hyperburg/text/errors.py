"""Errors, as the window shows them."""

from hyperburg.core.errors import message_of
from hyperburg.core.printable import printable
from hyperburg.text.translation import translate


def error_text(error: Exception) -> str:
    """Translate an error's message, and give it the capital and the full stop of a sentence."""
    text = printable(translate(message_of(error)))
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "。")) else ".")
