"""The help's one page on the signs over the board."""

from collections.abc import Callable
from functools import partial

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.learn.pages import Sign, TablePage
from hyperburg.gui.screens.tile_game import board_signs, outlines
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Point
from hyperburg.text.translation import tr

_SQUARE: list[list[Point]] = [[(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]]
_CUBE: list[list[Point]] = [
    [(0, -1.1), (1, -0.55), (1, 0.55), (0, 1.1), (-1, 0.55), (-1, -0.55), (0, -1.1)],
    [(-1, -0.55), (0, 0), (1, -0.55)],
    [(0, 0), (0, 1.1)],
]


def signs_page(rules: RuleSet) -> TablePage:
    """Return the help's page that explains the signs drawn over the board in a world."""
    on_cubes = rules.space.dimensions == 3
    cell = partial(_draw_cell, _CUBE if on_cubes else _SQUARE)
    rows: list[tuple[str | Sign, str]] = []
    if on_cubes:
        chips = tr("A chip. Yours are large. A hollow one is behind something.")
        white = tr("A white space: a useful place for your tile. A faint one is behind something.")
    else:
        chips = tr(
            "A chip. Yours are large. One on a barn is in a meadow. A hollow one is out of sight."
        )
        white = tr("A white space: your tile fits here.")
    rows += [
        (_draw_chips, chips),
        (partial(cell, draw.path, WHITE, 12 if on_cubes else 18), white),
        (
            partial(cell, draw.dashed_path, outlines.GAP_COLOR, 18),
            tr(
                "A gap: an empty space that must be filled to finish something."
                " It is bold while you point at its row, and purple if no tile fits."
            ),
        ),
        (_draw_clash, tr("This side of your tile does not match the tile beside it.")),
        (
            partial(badges.ball, radius=board_signs.BALL_RADIUS),
            tr("A blue ball: click it to put your chip there."),
        ),
    ]
    if rules.recalls:
        recall = partial(badges.recall, radius=14, color=0, points=4)
        rows.append((recall, tr("Click it to take your chip back, and get that many points.")))
    if not on_cubes:
        pointer = tr(
            "The way to the last tile, or to a space where your tile fits. Click to go there."
        )
        scenery = tr("Trees, flowers, crops and sheep mean nothing. They are part of a meadow.")
        rows.append((_draw_pointer, pointer))
        rows.append(
            (partial(_draw_flag, theme.BALL), tr("A blue banner in a city makes it worth more."))
        )
        rows.append((partial(badges.terrain, radius=14, name="meadow"), scenery))
    if on_cubes:
        rim = tr(
            "A rim in your color: you have a chip on this. A white rim only points something out."
            " A rim is dashed where it is hidden."
        )
        side = tr(
            "A frame or stripes on the glass: this side is open, and more can be built on it."
        )
        flag = tr(
            "A flag shows who scored here. Roofs and lamps take their owner's color."
            " Mills, boats and little islands of trees mean nothing."
        )
        dusk = tr(
            "As the board grows, what is not yours fades."
            " While you choose a chip, tiles in the way are hidden."
        )
        rows.append((partial(cell, draw.path, theme.FAINT, 18), dusk))
        rows += [
            (_draw_rim, rim),
            (_draw_open_side, side),
            (partial(_draw_flag, PLAYER_LOOKS[1].color), flag),
        ]
    advice = tr("A good place and its points. It shows only if you switch on the Advisor.")
    rows.append((partial(board_signs.draw_diamond, points=8), advice))
    return TablePage(tr("Signs"), rows)


def _draw_cell(
    shape: list[list[Point]],
    draw_line: Callable[[list[Point], Color, float], None],
    color: Color,
    size: float,
    at: Point,
) -> None:
    """Draw the legend's sample of a cell's outline, a cube or a square, with `draw_line`."""
    for line in shape:
        draw_line(icons.placed(line, at, size), color, 1.7)


def _draw_chips(at: Point) -> None:
    """Draw the legend's sample of chips: a row of stars, one for each player's color."""
    for color in range(len(PLAYER_LOOKS)):
        badges.star((at[0] + 22 * (color - 2), at[1]), 10.5, color)


def _draw_rim(at: Point) -> None:
    """Draw the legend's sample of a held feature: a city in a partly dashed outline."""
    color = PLAYER_LOOKS[0].color
    badges.terrain(at, 9, "city")
    draw.path(icons.placed([(0, -1), (-1, -1), (-1, 1), (0, 1)], at, 15), color, 2.5)
    draw.dashed_path(icons.placed([(0, -1), (1, -1), (1, 1), (0, 1)], at, 15), color, 2.5)


def _draw_open_side(at: Point) -> None:
    """Draw a frame around the sign of the sea, centered on a point."""
    draw.path(icons.placed(_SQUARE[0], at, 14), outlines.GAP_COLOR, 4)
    badges.terrain(at, 8, "sea")


def _draw_flag(color: Color, at: Point) -> None:
    """Draw the legend's sample of a flag on a pole."""
    draw.fill(icons.placed([(-0.6, -1), (1, -0.5), (-0.6, 0)], at, 15), color)
    draw.path(icons.placed([(-0.6, -1), (-0.6, 1)], at, 15), WHITE, 1.7)


def _draw_clash(at: Point) -> None:
    """Draw the legend's sample of a side that does not match: a crossed square."""
    draw.path(icons.placed(_SQUARE[0], at, 15), CLASH, 2.5)
    icons.cross(at, 15, CLASH)


def _draw_pointer(at: Point) -> None:
    """Draw the legend's sample of the pointer to something that is out of sight."""
    color = PLAYER_LOOKS[0].color
    icons.arrow((at[0] + 17, at[1]), 7, 0, color)
    draw.ring(at, 14, color, 2)
    badges.terrain(at, 7, "city")
