"""Pointers on the rim: each leads to a chip, a last tile or a useful place that is out of sight."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial
from math import atan2, tau
from typing import NamedTuple

import numpy as np

from hyperburg.color import WHITE, Color
from hyperburg.engine.space import Cell
from hyperburg.scene.land.charts.chart import Way
from hyperburg.scene.land.rim import spread_round
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.land.viewport import Viewport
from hyperburg.ui import draw, icons, theme, widgets
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect
from hyperburg.wording.phrases import counted

_RADIUS, _APART = 13, 33
_MOST_USEFUL, _MOST_WEIGHED = 4, 60
_BARN = [(0, -1.28), (0.98, -0.55), (0.98, 0.9), (-0.98, 0.9), (-0.98, -0.55)]


class Goal(Enum):
    """What a pointer leads to, in the words of its tip."""

    CHIP = "A chip on a {terrain}"
    FARMER = "A farmer"
    LAST_TILE = "A last tile"
    USEFUL = "A useful place for this tile"


class Place(NamedTuple):
    """Something that may need a pointer. `name` is that control's."""

    name: str
    goal: Goal
    cell: Cell
    player: int | None = None
    terrain: str = ""


class Pointer(NamedTuple):
    place: Place
    way: Way
    point: Point


def places_of(viewport: Viewport, last_tiles: Sequence[tuple[int, Cell]]) -> Iterator[Place]:
    """The chips and the last tiles. A chip on a last tile stands for both."""
    stage = viewport.stage
    for chip in stage.chips:
        kind = stage.position.features.under(chip).kind
        goal, number = Goal.FARMER if kind.counts_borders else Goal.CHIP, stage.number_of(chip.cell)
        yield Place(f"far chip {number}", goal, chip.cell, chip.player, kind.terrain)
    for player, cell in last_tiles:
        yield Place(f"last tile {player}", Goal.LAST_TILE, cell)


def pointers_to(
    viewport: Viewport, places: Sequence[Place], useful: Sequence[Cell], covers: Sequence[Rect]
) -> list[Pointer]:
    """Pointers for those that are out of sight. Of the `useful` cells, only the nearest get one."""
    chart, sight, numbers = viewport.chart, viewport.sight, viewport.stage.tree.numbers

    def far(some: Sequence[Place], least: float) -> list[tuple[Place, Way]]:
        unseen = (place for place in some if not sight.shows(place.cell, least))
        return [(place, chart.way_to(numbers[place.cell])) for place in unseen]

    cells = [Place(f"far place {numbers[c]}", Goal.USEFUL, c) for c in useful[:_MOST_WEIGHED]]
    nearest = sorted(far(cells, chart.signed_from), key=lambda each: each[1].steps)
    found = far(places, chart.signed_from) + nearest[:_MOST_USEFUL]
    if not found:
        return []
    rim = chart.rim(np.exp(1j * np.linspace(0, tau, 181)))
    wanted = np.angle([way.direction for _, way in found]) % tau / tau
    blocked = [_in_chart(viewport, cover.inset(-_RADIUS - 4)) for cover in covers]
    points = spread_round(rim, wanted, _APART, blocked).tolist()
    return [Pointer(*each, viewport.in_window(at)) for each, at in zip(found, points, strict=True)]


def _in_chart(viewport: Viewport, rect: Rect) -> tuple[complex, complex]:
    return viewport.in_chart((rect.x, rect.bottom)), viewport.in_chart((rect.right, rect.y))


def draw_pointers(pointers: Sequence[Pointer], go_to: Callable[[Cell], object]) -> None:
    for place, way, point in pointers:
        rect, steps = (
            Rect(*point, 0, 0).centered(2 * _RADIUS + 4, 2 * _RADIUS + 4),
            round(way.steps),
        )
        what = place.goal.value.format(terrain=place.terrain)
        tip = f"{what}, {counted(steps, 'cell')} away. Click to go there; B comes back"
        frame.covers.append(rect)
        pointed = widgets.item(place.name, rect, partial(go_to, place.cell), tip).pointed
        color = _color_of(place)
        _draw_body(
            point, atan2(-way.direction.imag, way.direction.real), WHITE if pointed else color
        )
        _draw_sign(point, place, color)
        _draw_distance((point[0], point[1] + _RADIUS - 1), f"{steps:,}")


def _color_of(place: Place) -> Color:
    if place.player is not None:
        return PLAYER_LOOKS[place.player].color
    return theme.ACCENT if place.goal is Goal.USEFUL else theme.MUTED


def _draw_body(point: Point, angle: float, color: Color) -> None:
    """A ring with a beak, which shows the true direction even where the ring had to give way."""
    middle, way = complex(*point), np.exp(1j * angle)
    beak = [middle + way * corner * _RADIUS for corner in (1.55, 0.7 + 0.55j, 0.7 - 0.55j)]
    draw.fill([(corner.real, corner.imag) for corner in beak], color)
    draw.disc(point, _RADIUS, color)
    draw.disc(point, _RADIUS - 1.6, theme.INK)


def _draw_sign(point: Point, place: Place, color: Color) -> None:
    x, y = middle = point[0], point[1] - 2
    if place.player is None and place.goal is Goal.USEFUL:
        draw.fill(icons.diamond(middle, 7), color)
    elif place.player is None:
        draw.border(Rect(x - 5, y - 5, 10, 10), WHITE, 1.6, 0)
    elif place.goal is Goal.FARMER:
        draw.fill(icons.placed(_BARN, (x, y + 0.5), 7.5), color)
        badges.star(middle, 5, place.player, theme.INK)
    else:
        badges.star(middle, 7.5, place.player)


def _draw_distance(middle: Point, words: str) -> None:
    width, height = draw.measure(words, 12)
    rect = Rect(*middle, 0, 0).centered(width + 6, height + 1)
    draw.box(rect, theme.CONTROL, 5)
    draw.text((rect.x + 3, rect.y), words, theme.TEXT, 12)
