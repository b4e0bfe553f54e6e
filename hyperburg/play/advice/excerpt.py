"""A part of the board to be shown by itself."""

from typing import NamedTuple

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell


class Excerpt(NamedTuple):
    """What a close-up, a picture on the shelf or the inset of a last move shows."""

    features: tuple[Feature, ...] = ()
    """Shown in full color. The first is the subject; the others could merge with it, or pay it."""
    gaps: tuple[Cell, ...] = ()
    """Empty cells that belong in the frame. A small picture draws them dashed."""
    spaces: tuple[Cell, ...] = ()
    """Empty cells where the tile in hand can go. A small picture draws them white."""
    tiles: tuple[Cell, ...] = ()
    """Other tiles to show, faintly: those beside the gaps, or around the last tile."""
    last_tile: Cell | None = None
    """The tile that an inset is about. It is in the middle, in full color and outlined."""
    player: int | None = None
    """Who laid that tile."""
