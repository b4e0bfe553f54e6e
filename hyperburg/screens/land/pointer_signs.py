"""How the pointers on the rim look. Each is a control: a click, or the keys, go where it leads."""

from collections.abc import Callable, Sequence
from functools import partial

from hyperburg.color import WHITE, Color
from hyperburg.engine.space import Cell
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.land.pointers import RADIUS, Goal, Place, Pointer
from hyperburg.ui import draw, icons, theme, widgets
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect
from hyperburg.wording.phrases import counted

SIDE = 2 * RADIUS + 4
"""Of the square that a pointer covers."""

_BARN = [(0, -1.28), (0.98, -0.55), (0.98, 0.9), (-0.98, 0.9), (-0.98, -0.55)]
"""A farmer's shape, as on the field."""


def draw_pointers(pointers: Sequence[Pointer], go_to: Callable[[Cell], object]) -> None:
    for place, way, point in pointers:
        rect, steps = Rect(*point, 0, 0).centered(SIDE, SIDE), round(way.steps)
        what = place.goal.value.format(terrain=place.terrain)
        tip = f"{what}, {counted(steps, 'cell')} away. Click to go there; B comes back"
        frame.covers.append(rect)
        pointed = widgets.item(place.name, rect, partial(go_to, place.cell), tip).pointed
        color = _color_of(place)
        if place.goal is Goal.LAST_GAP:
            draw.ring(point, RADIUS + 2.5, WHITE, 2.5)
        _draw_body(point, way.direction.conjugate(), WHITE if pointed else color)
        down = -1 if way.direction.imag < -0.6 else 1  # The distance keeps off the beak.
        _draw_sign((point[0], point[1] - 2 * down), place, color)
        _draw_distance((point[0], point[1] + (RADIUS - 1) * down), f"{steps:,}")


def _color_of(place: Place) -> Color:
    if place.player is not None:
        return PLAYER_LOOKS[place.player].color
    return {Goal.SCORING: theme.TEXT, Goal.FITTING: theme.ACCENT}.get(place.goal, theme.MUTED)


def _draw_body(point: Point, way: complex, color: Color) -> None:
    """A ring with a beak, which shows the true direction even where the ring had to give way."""
    beak = [complex(*point) + way * each * RADIUS for each in (1.55, 0.7 + 0.55j, 0.7 - 0.55j)]
    draw.fill([(corner.real, corner.imag) for corner in beak], color)
    draw.disc(point, RADIUS, color)
    draw.disc(point, RADIUS - 1.6, theme.INK)


def _draw_sign(middle: Point, place: Place, color: Color) -> None:
    if place.goal in (Goal.GAP, Goal.LAST_GAP) and place.player is not None:
        badges.terrain(middle, 7, place.terrain)
        corner = middle[0] + RADIUS - 1, middle[1]
        draw.disc(corner, 6, theme.INK)
        badges.star(corner, 5, place.player)
    elif place.goal is Goal.SCORING:
        draw.fill(icons.diamond(middle, 7), color)
    elif place.goal is Goal.FITTING:
        draw.disc(middle, 3.5, color)
    elif place.player is None:
        draw.border(Rect(*middle, 0, 0).inset(-5), WHITE, 1.6, 0)
    elif place.goal is Goal.FARMER:
        draw.fill(icons.placed(_BARN, middle, 7.5), color)
        badges.star(middle, 5, place.player, theme.INK)
    else:
        badges.star(middle, 7.5, place.player)


def _draw_distance(middle: Point, words: str) -> None:
    width, height = draw.measure(words, 12)
    rect = Rect(*middle, 0, 0).centered(width + 6, height + 1)
    draw.box(rect, theme.CONTROL, 5)
    draw.text((rect.x + 3, rect.y), words, theme.TEXT, 12)
