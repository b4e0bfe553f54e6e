"""The help's words on the picture of the cubes."""

from functools import partial

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.gui.screens.tile_game import last_tiles
from hyperburg.gui.screens.view_help import (
    LAST_MOVE_ROW,
    LOOKING_ROWS,
    ZOOM_ROWS,
    KeyRow,
    Shape,
    SignRow,
    ViewHelp,
)

_CAMERA = [
    ("Drag; the arrows", "Turns the field"),
    ("Right drag; Shift + drag", "Moves the camera sideways"),
    ("Shift + the arrows", "The same, with keys"),
    *ZOOM_ROWS,
    ("F, Home", "Shows the whole field, and follows it; again, from the first angle"),
    LAST_MOVE_ROW,
    ("The pad in the field's corner", "Turns, moves and zooms with one mouse button"),
]
_LOOKING = [
    ("Point at a chip or its tag", "Lights up its feature, with its worth and its gaps"),
    *LOOKING_ROWS,
    ("1, 2, 3, 4, 5", "The views: focus, normal, faces, shapes, chips"),
    ("S", "Slice: shows one layer of the field, or all of it again"),
    ("Page Up, Page Down", "Moves the slice"),
    ("Shift+Page Up, Shift+Page Down", "Makes the slice thicker or thinner"),
    ("X", "Slices along the next axis"),
]
_TERRAINS = {
    "road": "Road: a viaduct or stairs. A doorway on the glass is an open end.",
    "river": "River: a turquoise stream or a waterfall. A ring on the glass is an open end.",
    "city": "City: a castle, framed with battlements on an open face. A thatched hamlet only ends"
    " roads.",
    "sea": "Sea: hanging water, with a lighthouse for each port, framed with waves on an open face."
    " A pond only ends rivers.",
    "canyon": "Canyon: layered red rock round a gorge or an arch. A turquoise slot on an open face"
    " shows which way its slit runs.",
    "monastery": "Monastery: a church with violet roofs. Once held, it has a dashed diamond toward"
    " each empty neighbor.",
    "plain": "Plain: clear glass or turf. It matches only plain, and takes no chip.",
}
_REGIONS = {
    "grass": "Grass: trees and a windmill, with a scalloped ring on an open face. It pays for"
    " its cells.",
    "mountain": "Mountain: snowy peaks, with a triangle on an open face. It pays for its towns.",
    "sea": "Sea: water and a sail, with waves on an open face. It pays for its towns, and once"
    " complete for its cells too.",
    "desert": "Desert: dunes, with an octagon on an open face. It pays for its oases.",
    "town": "Town: red roofs in a tile's center. Every mountain and sea of that tile counts it.",
    "oasis": "Oasis: a pond with palms, where desert touches sea within one tile.",
}
# Seen from a corner: the six corners of its outline, then the nearest one.
_CUBE = Shape(
    [(0, -22), (20, -11), (20, 11), (0, 22), (-20, 11), (-20, -11), (0, 0)],
    [*((corner, (corner + 1) % 6) for corner in range(6)), (6, 1), (6, 3), (6, 5)],
)


class CubeHelp(ViewHelp):
    place = "an outer face, or a gap's mark"
    sides = "faces"
    cell = _CUBE
    turns_examples = True
    looking_rows = _LOOKING

    def __init__(self, rules: RuleSet) -> None:
        self.terrain_looks = _REGIONS if rules.recalls else _TERRAINS
        self.has_holes = not rules.recalls  # Where dice throw every face, any cell can be filled.

    def camera_rows(self) -> list[KeyRow]:
        return _CAMERA

    def sign_rows(self) -> list[SignRow]:
        words = "An arrow points to a last tile that is out of sight. Click to go there."
        return [(partial(last_tiles.draw_arrow, angle=0), words)]
