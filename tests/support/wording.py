"""Ways to check a message without knowing its words."""

import re

NAMES = ("Bb", "Cc", "Dd", "Ff", "Gg")
"""Players' names with no vowel and no digit, so that neither check below sees them."""


def numbers_in(text):
    return [int(digits) for digits in re.findall(r"\d+", str(text))]


def is_untranslated(text):
    """Return whether a text in the pseudo-language has plain English, or a placeholder, in it."""
    without_and = text.replace(" kaj ", " ")  # Babel joins lists itself.
    return bool(re.search("[aeiouy{}]", without_and))
