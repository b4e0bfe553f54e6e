"""The help's words on the picture of a surface."""

from functools import partial
from math import inf

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.spaces.cube_surface import CubeSurface
from hyperburg.core.spaces.tiling import Tiling
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.view_help import (
    LAST_MOVE_ROW,
    LOOKING_ROWS,
    ZOOM_ROWS,
    KeyRow,
    Shape,
    SignRow,
    ViewHelp,
)
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Point, Rect

_LOOKING = [
    ("Point at anything on a tile", "Lights up its feature; a meadow, with its cities"),
    *LOOKING_ROWS,
]
_TERRAINS = {
    "road": "Road: a pale track. It ends at a hamlet, a gate or a monastery.",
    "city": "City: red roofs behind a wall. A blue banner in it pays extra.",
    "monastery": "Monastery: a church with violet roofs.",
    "meadow": "Meadow: the grass between roads and walls. Woods and fields on it mean nothing.",
}
_SQUARE = Shape([(-18, -18), (18, -18), (18, 18), (-18, 18)], [(n, n - 1) for n in range(4)])


class LandHelp(ViewHelp):
    place = "a marked cell"
    sides = "edges"
    cell = _SQUARE
    turns_examples = False
    looking_rows = _LOOKING
    terrain_looks = _TERRAINS

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        space = rules.space
        # Where paths never meet again, a cell has one neighbor, and any such cell can be filled.
        self.has_holes = not (isinstance(space, Tiling) and space.to_a_corner == inf)

    def camera_rows(self) -> list[KeyRow]:
        charts = charts_of(LandStage(Position(1, self._rules)))
        views = [(str(key), f"{each.title}. {each.tip}") for key, each in enumerate(charts, 1)]
        return [
            ("Drag; the arrows", "Turns the planet" if charts[0].is_solid else "Slides the plane"),
            *ZOOM_ROWS,
            ("F, Home", "Shows as much of the field as can be seen at once"),
            LAST_MOVE_ROW,
            (
                "Click a pointer on the rim",
                "Goes to a chip, a last tile or a place that is out of sight",
            ),
            ("B", "Comes back from the last such trip"),
            *(views if len(views) > 1 else ()),
        ]

    def sign_rows(self) -> list[SignRow]:
        meadow = self._rules.kind_by_terrain.get("meadow")
        pays = meadow.unfinished.extra if meadow else 0
        return [
            (_legal_cell, "A framed cell with a dot: your tile fits there."),
            (
                partial(outlines.tag, text=f"+{pays}", ground=theme.TEXT),
                "On a city beside a lit meadow: what it pays the farmer. With a question mark, what"
                " it would pay once complete.",
            ),
            (
                _pointer,
                "A pointer leads to a chip, a last tile or a useful place that is out of sight,"
                " so many cells away. Click to go there; B comes back.",
            ),
        ]

    def caption(self, name: str) -> str:
        space = self._rules.space
        words = f"{name}: {len(space.around(space.origin))} cells surround a monastery"
        return words + ", or one fewer at a corner" * isinstance(space, CubeSurface)


def _pointer(at: Point) -> None:
    (x, y) = at
    color = PLAYER_LOOKS[0].color
    icons.arrow((x + 15, y), 6, 0, color)
    draw.ring(at, 12, color, 1.6)
    badges.star((x, y - 2), 7.5, 0)
    outlines.tag((x, y + 14), "12", theme.CONTROL, theme.TEXT)


def _legal_cell(at: Point) -> None:
    draw.border(Rect(*at, 0, 0).centered(36, 36), theme.ACCENT, 1.5, 0)
    draw.disc(at, 2.5, theme.ACCENT)
