"""The help's pages on what the signs on the field mean."""

from functools import partial

from hyperburg.color import WHITE, Color
from hyperburg.rules.classic.terrain import Terrain
from hyperburg.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.learn.pages import Sign, TablePage
from hyperburg.screens.tile_game import gap_marks, last_tiles, outlines, signs, tags
from hyperburg.ui import draw, icons, theme
from hyperburg.ui.rect import Point

# A cube seen from a corner: the six corners of its outline, then the nearest one.
_CUBE = [(0, -22), (20, -11), (20, 11), (0, 22), (-20, 11), (-20, -11), (0, 0)]
_EDGES = [*((corner, (corner + 1) % 6) for corner in range(6)), (6, 1), (6, 3), (6, 5)]

_TERRAINS = {
    Terrain.ROAD: "Road: a viaduct or stairs. A doorway on the glass is an open end.",
    Terrain.RIVER: "River: a turquoise stream or a waterfall. A ring on the glass is an open end.",
    Terrain.CITY: "City: a castle, framed with battlements on an open face. A thatched hamlet only"
    " ends roads.",
    Terrain.SEA: "Sea: hanging water, with a lighthouse for each port, framed with waves on an open"
    " face. A pond only ends rivers.",
    Terrain.MONASTERY: "Monastery: a church with violet roofs. Once held, it has a dashed diamond"
    " toward each empty neighbor.",
    Terrain.PLAIN: "Plain: clear glass or turf. It matches only plain, and takes no chip.",
}


def _stars(at: Point) -> None:
    for player in range(len(PLAYER_LOOKS)):
        badges.star((at[0] + 22 * (player - 2), at[1]), 10.5, player)


def _diamonds(at: Point) -> None:
    signs.draw_diamond((at[0] - 32, at[1]), 0, yours=True)
    signs.draw_diamond(at, 1, yours=False)
    signs.draw_diamond((at[0] + 32, at[1]), 1, yours=False, hurts=True)


def _cube(color: Color, width: float, at: Point, share: float = 0.5) -> None:
    """Draw a cube, each edge for a `share` of its length from either end."""
    for edge in _EDGES:
        for start, end in (edge, edge[::-1]):
            (x, y), (far_x, far_y) = _CUBE[start], _CUBE[end]
            ends = [(x, y), (x + (far_x - x) * share, y + (far_y - y) * share)]
            draw.path([(at[0] + right, at[1] + down) for right, down in ends], color, width)


def _misfit(at: Point) -> None:
    _cube(CLASH, 1.7, at)
    icons.cross((at[0] + 10, at[1] + 6), 6, CLASH)


def _gap(color: Color, odds: str, at: Point) -> None:
    _cube(color, 1, at)
    outlines.tag(at, odds, color)


def _tag(label: tags.Label, at: Point) -> None:
    tags.draw_label((at[0] - sum(label.widths) / 2, at[1] - tags.HEIGHT / 2), label)


def _gap_marks(at: Point) -> None:
    gap_marks.draw_gap((at[0] - 16, at[1]), 0, yours=True)
    gap_marks.draw_gap((at[0] + 16, at[1]), 1, yours=False)


def _held_page() -> TablePage:
    rows: list[tuple[Sign, str]] = [
        (
            partial(_tag, tags.Label(Terrain.CITY, "3", "→8", 0, yours=True)),
            "A chip's tag: a city of 3 cells, which pays at least 8 once complete. Yours are filled"
            " with your color.",
        ),
        (
            partial(_tag, tags.Label(Terrain.SEA, "2", "→4", 1, yours=False)),
            "A sea's number is its ports, and a monastery's its neighbors, such as 4/6.",
        ),
        (
            partial(_tag, tags.Label(Terrain.ROAD, "5", "=5", 2, yours=False, doomed=True)),
            "This can never be finished, and pays 5 at the end. An outnumbered chip says =0.",
        ),
        (
            _gap_marks,
            "A square is a gap, tied to the open end that looks onto it; yours have a dot."
            " Click it to put the tile there, whatever lies in front.",
        ),
        (
            partial(gap_marks.draw_shared, players=(0, 1)),
            "A shared gap: one tile here could join these players' features.",
        ),
        (gap_marks.draw_hole, "A hole that no tile can ever fill."),
    ]
    return TablePage("Tags and gaps", rows)


def sign_pages() -> list[TablePage]:
    marks: list[tuple[Sign, str]] = [
        (_stars, "A star is a chip. Each player's has its own color and shape."),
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
        (
            partial(last_tiles.draw_arrow, angle=0),
            "An arrow points to a last tile that is out of sight. Click to go there.",
        ),
    ]
    cells: list[tuple[Sign, str]] = [
        (partial(_cube, WHITE, 2), "The ghost: your tile as it would lie on that cell."),
        (_misfit, "The tile fits there in no rotation. The crossed faces are to blame."),
        (partial(_cube, WHITE, 2, share=0.22), "White corners mark a player's last tile."),
        (
            partial(_gap, theme.TEXT, "31%"),
            "A gap: an empty cell that the lit feature needs filled, with the odds that a drawn"
            " tile fits there.",
        ),
        (
            partial(_gap, CLASH, "never"),
            "No tile fits this gap, so the feature can score only at the end, as unfinished.",
        ),
    ]
    terrains: list[tuple[Sign, str]] = [
        (partial(badges.terrain, radius=15, name=terrain), words)
        for terrain, words in _TERRAINS.items()
    ]
    return [
        _held_page(),
        TablePage("Stars, balls, diamonds", marks),
        TablePage("Outlines and odds", cells),
        TablePage("Terrains", terrains),
    ]
