"""The decks: a file each, with a tile and its weight on each line, and the start tile first.

Saved games draw from them, so a deck that has been released never changes, not even in its order.
"""

from pathlib import Path

from hyperburg.core.engine.deck import Deck


def deck_named(name: str) -> Deck:
    """Return the deck in the file of this name in this folder. It is read on first use."""
    return Deck(Path(__file__).with_name(f"{name}.txt"))
