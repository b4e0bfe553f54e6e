"""The five views, and the looks that they and the ghost are drawn with."""

from typing import NamedTuple

from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.scene.palette import CLASH, GLASS


class Look(NamedTuple):
    """How strongly each kind of thing in and on the cubes is drawn."""

    solid: float = 0.86
    """The opacity of water, and of the plain style's cities."""
    clearness: float = 0.0
    """How much shows through a sea besides, so that a held one hides no held city."""
    frames: float = 0.9
    """The opacity of the frames on open faces."""
    panes: float = 0.16
    """The opacity of the color inside those frames."""
    glass: float = 0.08
    """The opacity of the cubes' outer faces."""
    edge: float = 0.55
    """The opacity of the cubes' nearest edges."""
    edge_color: Color = GLASS
    edge_width: float = 1.0
    scenery: float = 1.0
    """How much is left of what has no emphasis."""
    white: float = 0.0
    fog: float = 1.0
    holders: bool = False
    """Whether features are outlined in their holders' colors."""
    all_outlined: bool = False
    """Whether the other models are too: in the color of who completed them, or else in white."""

    @property
    def frames_over_glass(self) -> bool:
        """Glass that is hardly clear would hide them."""
        return self.glass > 0.3


VIEWS = {
    "focus": Look(glass=0.04, edge=0.42, scenery=0.2),
    "normal": Look(),
    "faces": Look(glass=0.5, edge=0.9, solid=0.9, frames=1.0, panes=0.8),
    "shapes": Look(solid=1.0, glass=0.0, edge=0.1, frames=0.0),
    "chips": Look(glass=0.02, edge=0.13, scenery=0.13, white=1.0, frames=0.0),
}

HELD = Look(solid=0.96, clearness=0.45, frames=1.0, holders=True, fog=0.45)
LIT = Look(solid=0.96, frames=1.0, holders=True, all_outlined=True, fog=0.0)
IN_HAND = Look(glass=0.08, edge=0.85, edge_width=1.3, solid=0.64, frames=1.0, fog=0.0)
GHOST = Look(
    glass=0.08, edge=1.0, edge_color=WHITE, edge_width=1.7, solid=0.72, frames=1.0, fog=0.0
)
MISFIT = GHOST._replace(edge_color=CLASH, solid=0.4)


def look_of(view: str, tiles: int, sliced: bool, packed: bool = False, plain: bool = False) -> Look:
    """A view's look on a field of some size. In a small one or a slice, little recedes.

    A field that is `packed` on every face is crowded much sooner.
    """
    look = VIEWS[view]
    crowd = 0.0 if sliced else min(tiles / 110, 1.0) ** 0.75
    look = look._replace(fog=0.25 + 0.7 * crowd)
    if view == "focus" and packed:
        hint = min(tiles / 24, 1.0) * (0.6 if sliced else 1)
        least = 0.22 if plain else 0.09  # Zones fade away, where models only darken.
        return look._replace(
            scenery=0.85 + (least - 0.85) * hint, edge=0.7 - 0.44 * hint, glass=0.02
        )
    if view == "focus":
        scenery = 0.95 + (look.scenery - 0.95) * crowd
        edge = 0.75 + (look.edge - 0.75) * crowd
        huge = 0.0 if sliced else min(max(tiles - 200, 0) / 1000, 1.0)
        return look._replace(scenery=scenery * (1 - 0.5 * huge), edge=edge * (1 - 0.35 * huge))
    return look
