"""How the pointers on the rim look. Each is a control: a click, or the keys, go where it leads."""

from collections.abc import Callable, Sequence
from functools import partial

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.land.pointers import RADIUS, Place, Pointer, PointerTarget
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect

SIDE = 2 * RADIUS + 4
"""Of the square that a pointer covers."""

_BARN = [(0, -1.28), (0.98, -0.55), (0.98, 0.9), (-0.98, 0.9), (-0.98, -0.55)]
"""A farmer's shape, as on the field."""


def draw_pointers(
    pointers: Sequence[Pointer], mover: int, lit: Sequence[Feature], go_to: Callable[[Cell], object]
) -> None:
    """If some lead to features that are `lit`, the others give way."""
    singled_out = any(pointer.place.feature in lit for pointer in pointers)
    for place, way, point in pointers:
        rect = Rect(*point, 0, 0).centered(SIDE, SIDE)
        steps = round(way.steps)
        tip = f"{place.words(mover)}, {steps} away. Click to go; B comes back"
        frame.cover(rect)
        pointed = widgets.item(place.name, rect, partial(go_to, place.cell), tip).pointed
        color = _color_of(place)
        if singled_out and not pointed and place.feature not in lit:
            draw.ring(point, RADIUS / 2, theme.FAINT, 1.5)
            continue
        if place.goal is PointerTarget.LAST_GAP:
            draw.ring(point, RADIUS + 2.5, WHITE, 2.5)
        _draw_body(point, way.direction.conjugate(), WHITE if pointed else color)
        down = -1 if way.direction.imag < -0.6 else 1  # The distance keeps off the beak.
        _draw_sign((point[0], point[1] - 2 * down), place, color)
        _draw_distance((point[0], point[1] + (RADIUS - 1) * down), f"{steps:,}")


def _color_of(place: Place) -> Color:
    if place.player is not None:
        return PLAYER_LOOKS[place.player].color
    return {PointerTarget.SCORING: theme.TEXT, PointerTarget.FITTING: theme.ACCENT}.get(
        place.goal, theme.MUTED
    )


def _draw_body(point: Point, way: complex, color: Color) -> None:
    """A ring with a beak, which shows the true direction even where the ring had to give way."""
    beak = [complex(*point) + way * each * RADIUS for each in (1.55, 0.7 + 0.55j, 0.7 - 0.55j)]
    draw.fill([(corner.real, corner.imag) for corner in beak], color)
    draw.disc(point, RADIUS, color)
    draw.disc(point, RADIUS - 1.6, theme.INK)


def _draw_sign(middle: Point, place: Place, color: Color) -> None:
    """A chip is its star with a small terrain, and a gap is its terrain with a small star."""
    _, goal, _, player, feature, gain = place
    aside = middle[0] + RADIUS - 1, middle[1]
    if gain:
        draw.fill(icons.diamond(middle, RADIUS + 2), color)
        words = Rect(*middle, 0, 0).centered(26, 16)
        draw.text_in(words, f"+{gain}", theme.INK, 13, draw.MIDDLE, bold=True)
    elif goal is PointerTarget.FITTING:
        draw.disc(middle, 3.5, color)
    elif player is None or feature is None:
        draw.border(Rect(*middle, 0, 0).inset(-5), WHITE, 1.6, 0)
    elif goal is PointerTarget.FARMER:
        draw.fill(icons.placed(_BARN, middle, 7.5), color)
        badges.star(middle, 5, player, theme.INK)
    elif goal is PointerTarget.CHIP:
        badges.star(middle, 7.5, player)
        draw.disc(aside, 6.5, theme.INK)
        badges.terrain(aside, 4.8, feature.terrain)
    else:
        badges.terrain(middle, 7, feature.terrain)
        draw.disc(aside, 6, theme.INK)
        badges.star(aside, 5, player)


def _draw_distance(middle: Point, words: str) -> None:
    width, height = draw.measure(words, 12)
    rect = Rect(*middle, 0, 0).centered(width + 6, height + 1)
    draw.box(rect, theme.CONTROL, 5)
    draw.text((rect.x + 3, rect.y), words, theme.TEXT, 12)
