"""The five views, and the looks that they and the ghost are drawn with."""

from typing import NamedTuple

from hyperburg.scene.palette import CLASH, GLASS, WHITE, Color


class Look(NamedTuple):
    solid: float = 0.86
    """The opacity of cities and seas."""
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


VIEWS = {
    "focus": Look(glass=0.06, edge=0.34, scenery=0.24),
    "normal": Look(),
    "faces": Look(glass=0.55, edge=0.9, solid=0.9),
    "shapes": Look(solid=1.0, glass=0.0, edge=0.1),
    "chips": Look(glass=0.02, edge=0.13, scenery=0.13, white=1.0),
}

HELD = Look(solid=0.9, holders=True, fog=0.45)
LIT = Look(solid=0.92, holders=True, fog=0.0)
IN_HAND = Look(glass=0.08, edge=0.85, edge_width=1.3, solid=0.64, fog=0.0)
GHOST = Look(glass=0.14, edge=1.0, edge_color=WHITE, edge_width=1.7, solid=0.72, fog=0.0)
MISFIT = GHOST._replace(edge_color=CLASH, solid=0.4)


def look_of(view: str, tiles: int, sliced: bool) -> Look:
    """A view's look on a field of some size. In a small one or a slice, little recedes."""
    look = VIEWS[view]
    crowd = 0.0 if sliced else min(tiles / 110, 1.0) ** 0.75
    look = look._replace(fog=0.25 + 0.7 * crowd)
    if view == "focus":
        scenery, edge = 0.85 + (look.scenery - 0.85) * crowd, 0.6 + (look.edge - 0.6) * crowd
        huge = 0.0 if sliced else min(tiles / 3000, 1.0)
        return look._replace(scenery=scenery * (1 - 0.35 * huge), edge=edge * (1 - 0.35 * huge))
    return look
