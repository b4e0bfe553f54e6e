"""The help's pages on what the signs on the field mean."""

from functools import partial

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.learn.pages import TablePage
from hyperburg.gui.screens.learn.world_signs import tag_rows, terrain_rows
from hyperburg.gui.screens.picture_table import picture_kind_of
from hyperburg.gui.screens.tile_game import gap_marks, outlines, signs
from hyperburg.gui.screens.view_help import Shape, SignRow, ViewHelp
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Point


def _stars(at: Point) -> None:
    for player in range(len(PLAYER_LOOKS)):
        badges.star((at[0] + 22 * (player - 2), at[1]), 10.5, player)


def _diamonds(at: Point) -> None:
    signs.draw_diamond((at[0] - 32, at[1]), 0, yours=True)
    signs.draw_diamond(at, 1, yours=False)
    signs.draw_diamond((at[0] + 32, at[1]), 1, yours=False, hurts=True)


def _cell(shape: Shape, color: Color, width: float, at: Point, share: float = 0.5) -> None:
    """Draw a cell, each edge for a `share` of its length from either end."""
    corners, edges = shape
    for edge in edges:
        for start, end in (edge, edge[::-1]):
            (x, y) = corners[start]
            (far_x, far_y) = corners[end]
            ends = [(x, y), (x + (far_x - x) * share, y + (far_y - y) * share)]
            draw.path([(at[0] + right, at[1] + down) for right, down in ends], color, width)


def _misfit(shape: Shape, at: Point) -> None:
    _cell(shape, CLASH, 1.7, at)
    icons.cross((at[0] + 10, at[1] + 6), 6, CLASH)


def _gap(shape: Shape, color: Color, odds: str, at: Point) -> None:
    _cell(shape, color, 1, at)
    outlines.tag(at, odds, color)


def _gap_marks(at: Point) -> None:
    gap_marks.draw_gap((at[0] - 16, at[1]), 0, yours=True)
    gap_marks.draw_gap((at[0] + 16, at[1]), 1, yours=False)


def _held_page(rules: RuleSet, own: ViewHelp) -> TablePage:
    gap = "A square is a gap, tied to the open end that looks onto it; yours have a dot. Click it"
    rows = [*tag_rows(rules), (_gap_marks, f"{gap} to put the tile there.")]
    if own.has_holes:
        shared = partial(gap_marks.draw_shared, players=(0, 1))
        rows.append((shared, "A shared gap: one tile here could join these players' features."))
        rows.append((gap_marks.draw_hole, "A hole that no tile can ever fill."))
    return TablePage("Tags and gaps", rows)


def _marks_page(rules: RuleSet, own: ViewHelp) -> TablePage:
    farmer = " One on a barn is a farmer." * ("meadow" in rules.kind_by_terrain)
    rows: list[SignRow] = [
        (_stars, f"A star is a chip. Each player's has its own color and shape.{farmer}"),
        (
            partial(badges.ball, radius=signs.BALL_RADIUS, number=1),
            "A blue ball is a piece that you can claim on the tile you have just put down.",
        ),
        (
            _diamonds,
            "A hollow diamond is a cell where your tile continues the feature of the player"
            " of its color and star. With a cross, the tile makes it hard to finish.",
        ),
        (
            partial(signs.draw_diamond, holder=0, yours=True, points=8),
            "A filled diamond scores you that much at once; a white one, if you claim the feature."
            " A hollow one with a number gives those points to the player of its color.",
        ),
    ]
    return TablePage("Stars, balls, diamonds", rows + own.sign_rows())


def _cells_page(own: ViewHelp) -> TablePage:
    shape = own.cell
    rows: list[SignRow] = [
        (partial(_cell, shape, WHITE, 2), "The ghost: your tile as it would lie on that cell."),
        (
            partial(_misfit, shape),
            f"The tile fits there in no rotation. The crossed {own.sides} are to blame.",
        ),
        (partial(_cell, shape, WHITE, 2, share=0.22), "White corners mark a player's last tile."),
        (
            partial(_gap, shape, theme.TEXT, "31%"),
            "A gap: an empty cell that the lit feature needs filled, with the odds that a drawn"
            " tile fits there.",
        ),
    ]
    if own.has_holes:
        words = "No tile fits this gap, so the feature can score only at the end, as unfinished."
        rows.append((partial(_gap, shape, CLASH, "never"), words))
    return TablePage("Outlines and odds", rows)


def sign_pages(rules: RuleSet) -> list[TablePage]:
    """They show only the signs that the world can have."""
    own = picture_kind_of(rules).help(rules)
    terrains = TablePage("Terrains", terrain_rows(rules, own.terrain_looks))
    return [_held_page(rules, own), _marks_page(rules, own), _cells_page(own), terrains]
