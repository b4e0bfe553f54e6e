"""The marks on empty cells: the gaps of held features, and the holes that no tile fits."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from math import cos, pi, sin
from typing import NamedTuple

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.gui.screens.tile_game.field_view import Locator
from hyperburg.gui.screens.tile_game.room import Room
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.holdings import FeatureFacts, holes, pays_as_it_stands

REACH = 10
"""How near a click must come to a mark."""

_MOST_OF_A_FEATURE = 12
_MOST_GAPS = 100
_MOST_HOLES = 40
_SMALLEST_CELL = 16
"""In points. On smaller cells the marks would be all that there is to see."""
_USUAL_CELL = 80
_APART = 20
_TICK = 19
_BEYOND = 13


class _End(NamedTuple):
    """Where a player's feature looks onto a gap: through a face of it, or from a cell beside it."""

    players: tuple[int, ...]
    """Its holders, the viewer first."""
    face: int | None
    source: Cell
    """The tile across that face, or else the monastery."""
    back: int | None = None
    """That tile's own side of the face."""


class _Spot(NamedTuple):
    ends: list[_End]
    fillable: bool
    rivals: tuple[int, ...]


class Stem(NamedTuple):
    """A line from a sign to a feature's open end, in the colors of that feature's holders."""

    players: tuple[int, ...]
    end: Point


class GapMark(NamedTuple):
    """The mark on a gap, or with no `stems` on a hole or between two meadows."""

    cell: Cell
    point: Point
    stems: list[Stem]
    fillable: bool
    rivals: tuple[int, ...]
    """The players whose features one tile here could merge."""
    scale: float
    """It grows a little with its cell."""


class GapMarks:
    """Which cells get a mark, found once a move; and where the marks are."""

    def __init__(self, position: Position, held: Iterable[FeatureFacts], viewer: int) -> None:
        spots: dict[Cell, _Spot] = {}
        # Where nothing needs finishing, only one's own room to grow and the fights are marked.
        sparing = pays_as_it_stands(position.rules)
        for facts in sorted(held, key=lambda facts: viewer not in facts.holders):
            players = tuple(sorted(facts.holders, key=lambda player: player != viewer))
            odds = {gap.cell: gap.odds for gap in facts.gaps[:_MOST_OF_A_FEATURE]}
            if sparing:
                odds = {cell: fit for cell, fit in odds.items() if fit and viewer in players}
            for cell in [*odds, *islice(facts.shared_gaps.keys() - odds, _MOST_OF_A_FEATURE)]:
                spot = spots.get(cell) or _Spot([], odds.get(cell) != 0, ())
                if facts.gaps:  # A meadow has none, though it may be about to meet another.
                    spot.ends.append(_end_on(position, cell, facts.feature, players))
                if rivals := facts.shared_gaps.get(cell):
                    spot = spot._replace(rivals=tuple(sorted({*spot.rivals, *rivals, *players})))
                spots[cell] = spot
        self._spots = dict(islice(spots.items(), _MOST_GAPS))
        self._holes = [] if sparing else [c for c in holes(position) if c not in self._spots]

    def bare(self, locator: Locator) -> list[GapMark]:
        """The marks in sight, each in the middle of its cell, with stems of no length."""
        points = locator.in_sight(list(self._spots))
        points |= islice(locator.in_sight(self._holes).items(), _MOST_HOLES)
        marks = []
        tiny = self._by_their_ends(locator, points)
        for cell, point in (points | tiny).items():
            if (size := locator.size_of(cell)) >= _SMALLEST_CELL or cell in tiny:
                ends, fillable, rivals = self._spots.get(cell) or _Spot([], False, ())
                stems = [Stem(end.players, point) for end in ends]
                scale = size / _USUAL_CELL
                marks.append(GapMark(cell, point, stems, fillable, rivals, min(max(scale, 1), 1.6)))
        return marks

    def _by_their_ends(self, locator: Locator, shown: Collection[Cell]) -> dict[Cell, Point]:
        """Where cells shrink toward a rim, a gap that is too small to see is marked just beyond
        the open end that looks onto it."""
        unseen = ((cell, spot) for cell, spot in self._spots.items() if cell not in shown)
        ends = [(cell, end) for cell, spot in unseen for end in spot.ends if end.back is not None]
        middles = locator.in_sight([end.source for _, end in ends]) if ends else {}
        points = {}
        for cell, (_, _, source, back) in ends:
            shrinks = source in middles and locator.size_of(cell) < locator.size_of(source)
            if shrinks and back is not None and (edge := locator.face_point(source, back)):
                way = complex(*edge) - complex(*middles[source])
                point = complex(*edge) + way * _BEYOND / (abs(way) or 1)
                if locator.rect.holds((point.real, point.imag)):
                    points[cell] = point.real, point.imag
        return points

    def placed(self, locator: Locator, room: Room, signs: Mapping[Cell, Point]) -> list[GapMark]:
        """The marks on their stems, clear of the chips. A cell that has a sign keeps its place."""
        marks = self.bare(locator)
        free = {mark.cell: mark.point for mark in marks if mark.cell not in signs}
        taken = [*locator.chip_points(), *signs.values()]
        moved = dict(zip(free, room.spread(list(free.values()), _APART, taken), strict=True))
        placed = []
        for mark in marks:
            ends = self._spots[mark.cell].ends if mark.stems else []
            point = signs.get(mark.cell) or moved[mark.cell]
            stems = [Stem(end.players, _point_of(locator, mark.cell, point, end)) for end in ends]
            placed.append(mark._replace(point=point, stems=stems))
        return placed


def _end_on(position: Position, gap: Cell, feature: Feature, players: tuple[int, ...]) -> _End:
    source = feature.pieces[0][0]
    if feature.kind.grows_by_neighbors:
        sides = enumerate(position.rules.space.sides(gap))
        faces = (face for face, (beside, _) in sides if beside == source)
    else:
        faces = (link.face for link, each in position.gaps.met_on(gap).items() if each is feature)
    if (face := next(faces, None)) is None:
        return _End(players, None, source)
    return _End(players, face, *position.rules.space.sides(gap)[face])


def _point_of(locator: Locator, gap: Cell, mark: Point, end: _End) -> Point:
    """On the gap's face; or, for a monastery that only shares a corner, a short way toward it."""
    if end.face is not None and end.back is not None:
        return locator.face_point(gap, end.face) or locator.face_point(end.source, end.back) or mark
    way = complex(*(locator.point_of(end.source) or mark)) - complex(*mark)
    tip = complex(*mark) + way * min(0.4, _TICK / (abs(way) or 1))
    return tip.real, tip.imag


def draw_stems(stems: Iterable[Stem], point: Point) -> None:
    """Draw each, with a stretch for each of its players; in white if it has none."""
    for players, end in stems:
        if end != point:
            draw.path([end, point], theme.INK, 3.5, 0.55)
            colors = [PLAYER_LOOKS[player].color for player in players] or [WHITE]
            (x, y) = point
            (far_x, far_y) = end
            for number in reversed(range(len(colors))):  # The sign itself covers the first third.
                share = 1 - (len(colors) - 1 - number) * 0.65 / len(colors)
                tip = x + (far_x - x) * share, y + (far_y - y) * share
                draw.path([tip, point], colors[number], 1.5 if len(colors) == 1 else 2)


def draw_marks(marks: Sequence[GapMark], viewer: int, signed: Collection[Cell]) -> None:
    """Draw each on its stems, the viewer's larger. A `signed` cell has a sign of its own."""
    for mark in marks:
        draw_stems(mark.stems, mark.point)
    for cell, point, stems, fillable, rivals, scale in reversed(marks):
        if rivals:
            draw_shared(point, rivals, 19 if cell in signed else 13 * scale)
        if not fillable:
            draw_hole(point, scale)
        elif stems and cell not in signed:
            player = stems[0].players[0]
            draw_gap(point, player, player == viewer, scale)


def draw_gap(point: Point, player: int, yours: bool, scale: float = 1) -> None:
    square = Rect(*point, 0, 0).inset((-6.5 if yours else -4.5) * scale)
    draw.box(square.inset(-1.5), theme.INK, 0, 0.8)
    draw.border(square, PLAYER_LOOKS[player].color, 2.4 if yours else 1.6, 0)
    if yours:
        draw.disc(point, 2.5 * scale, WHITE)


def draw_hole(point: Point, scale: float = 1) -> None:
    draw.disc(point, 8 * scale, CLASH)
    draw.ring(point, 8 * scale, theme.INK, 1.5)
    icons.cross(point, 3.2 * scale, WHITE, 2)


def draw_shared(point: Point, players: Sequence[int], radius: float = 13) -> None:
    """Draw a ring of which each of the players has a part."""
    draw.ring(point, radius, theme.INK, 7, 0.85)
    for number, player in enumerate(players):
        angles = (2 * pi * (number + 0.06 + step * 0.11) / len(players) for step in range(9))
        arc = icons.placed(((-sin(angle), cos(angle)) for angle in angles), point, radius)
        draw.path(arc, PLAYER_LOOKS[player].color, 3.5)
