"""The five views, and the looks that the board, a close-up and a lone tile are drawn with."""

from typing import NamedTuple

from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.scene.palette import CLASH, GLASS


class Look(NamedTuple):
    """How strongly each kind of thing in and on the cubes is drawn. All shares go from 0 to 1."""

    solid: float = 0.86
    """The opacity of water, and of the plain style's cities."""
    frames: float = 0.9
    """The opacity of the frames on open faces."""
    large_frames: float = 1.0
    """How much of that is left to a frame that goes around a whole face."""
    panes: float = 0.16
    """The opacity of the color inside those frames."""
    glass: float = 0.08
    """The opacity of the cubes' outer faces."""
    edge: float = 0.55
    """The opacity of the cubes' nearest edges."""
    edge_color: Color = GLASS
    edge_width: float = 1.0
    dusk: float = 0.0
    """How far the scenery has faded toward dusk."""
    vivid_dusk: float = 0.0
    """How far the pieces that the stage calls vivid have faded."""
    fog: float = 0.0
    """How hazy the farthest tiles are."""
    veiled: bool = False
    """Whether the scenery is only a faint veil, through which the vivid pieces show."""
    night: float = 0.0
    """How far the sky is dimmed, so that white signs stand out against the clouds."""
    wash: float = 0.0
    """The opacity of the hidden parts of rimmed features. With 0, nothing gets a rim."""

    @property
    def frames_over_glass(self) -> bool:
        """Whether the glass is so thick that it would hide the frames behind it."""
        return self.glass > 0.3

    @property
    def has_lantern(self) -> bool:
        """Whether the faded scenery gets its color back in a circle around the pointer."""
        return self.dusk > 0.1 and not (self.vivid_dusk or self.veiled)

    def in_lantern(self) -> "Look":
        """Return this look with less fading and stronger edges, for use around the pointer."""
        lighter = self._replace(dusk=self.dusk * 0.22, fog=self.fog * 0.45)
        return lighter._replace(edge=0.95, glass=0.07, large_frames=self.large_frames * 1.7)


VIEWS = {
    "focus": Look(solid=0.94, glass=0.05, edge=0.7, large_frames=0.3, panes=0.08, wash=0.36),
    "normal": Look(),
    "faces": Look(glass=0.5, edge=0.9, solid=0.9, frames=1.0, panes=0.8),
    "shapes": Look(solid=1.0, glass=0.0, edge=0.1, frames=0.0),
    "chips": Look(glass=0.02, edge=0.13, frames=0.0, dusk=1.0, vivid_dusk=1.0),
}
USUAL_VIEW = "focus"

CLAIMING = Look(
    solid=0.94, glass=0.02, edge=0.25, frames=0.0, dusk=0.85, vivid_dusk=0.85, fog=0.62, night=0.15
)
CLOSE_UP = Look(
    solid=0.96,
    glass=0.02,
    edge=0.24,
    frames=1.0,
    panes=0.1,
    dusk=0.72,
    fog=0.2,
    veiled=True,
    night=0.45,
    wash=0.4,
)
PORTRAIT = Look(solid=1.0, glass=0.0, edge=0.0, frames=0.0)
INSET = Look(solid=0.94, glass=0.03, edge=0.34, frames=0.0, dusk=0.7, fog=0.4, night=0.4)
LIT = Look(solid=0.96, frames=1.0, large_frames=0.6, wash=0.5)
IN_HAND = Look(glass=0.08, edge=0.85, edge_width=1.3, solid=0.64, frames=1.0)
GHOST = Look(
    glass=0.08, edge=1.0, edge_color=WHITE, edge_width=1.6, solid=0.86, frames=1.0, large_frames=0.6
)
MISFIT = GHOST._replace(edge_color=CLASH, solid=0.4)

_DUSK_FALLS = range(30, 110)
"""The numbers of tiles over which the scenery fades."""
_DUSK_FALLS_WHEN_PACKED = range(20, 50)
_DEEPEST_DUSK = 0.78
_DEEPEST_DUSK_WHEN_PACKED = 0.66
"""Regions are told apart by their colors, and a packed board is thinned out besides."""


def look_of(view: str, tiles: int, packed: bool, full_color: bool) -> Look:
    """Return the `Look` of a named view on a board of so many tiles. Larger boards get more fog.

    Only the view "focus" also fades into dusk as the board grows, and not with `full_color`. A
    `packed` board has something built on every face, and so is crowded much sooner.
    """
    span = _DUSK_FALLS_WHEN_PACKED if packed else _DUSK_FALLS
    age = min(max(tiles - span.start, 0) / len(span), 1.0) ** 0.7
    look = VIEWS[view]._replace(fog=0.3 + 0.25 * age)
    if view != "focus" or full_color:
        return look
    return look._replace(
        dusk=(_DEEPEST_DUSK_WHEN_PACKED if packed else _DEEPEST_DUSK) * age,
        edge=look.edge * (1 - 0.66 * age),
        large_frames=0.5 if packed else look.large_frames,
        glass=look.glass * (1 - 0.7 * age),
    )
