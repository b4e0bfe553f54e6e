"""The chart that parts a player's lead into choices and the luck of the draw."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

from hyperburg.graphics.color import Color, rgb
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.analysis import LeadParts
from hyperburg.text.coach import signed_text, whole_parts

HEIGHT = 128

_MOST_POINTS = 200
_DOTS_APART = 4.5


class _Line(NamedTuple):
    """One of the three lines. They differ in stroke as well as in color."""

    name: str
    color: Color
    width: float
    tip: str
    dotted: bool = False


_LINES = (
    _Line("lead", theme.TEXT, 1, "Over the others, had the game ended there"),
    _Line("choices", theme.ACCENT, 2.6, "The lead, without what the draws gave or took"),
    _Line("luck", rgb("#6FC3FF"), 1.3, "What everyone's tiles were worth beside usual draws", True),
)


def move_at(rect: Rect, point: Point | None, turns: int) -> int | None:
    """The move that a point of the chart stands for."""
    plot = _plot_in(rect)
    if not (point and rect.holds(point) and point[1] >= plot.y):
        return None
    return min(max(round((point[0] - plot.x) / plot.width * turns), 0), turns)


def draw_lead_chart(
    rect: Rect,
    parts: Sequence[LeadParts],
    turns: int,
    players: int,
    current: int | None,
    pointed: int | None,
) -> None:
    """`parts` may stop short of the game's `turns`, while the draws are being weighed."""
    draw.box(rect, theme.CARD)
    if len(parts) < 2:
        words = "The lead, parted into choices and luck, is still to come."
        draw.text_in(rect.inset(20), words, theme.MUTED, 13, draw.MIDDLE)
        return
    _draw_legend(rect.inset(6, 4).cut_top(18)[0], parts[-1])
    plot = _plot_in(rect)
    # After whole rounds, since within one the lead only swings with whoever has just moved.
    shown = [*parts[: -1 : players * (len(parts) // (players * _MOST_POINTS) + 1)], parts[-1]]
    values = [(each.lead, each.choices, each.luck) for each in shown]
    top = 5 * ceil(max(max(map(max, values)), 1) / 5)
    bottom = -5 * ceil(max(-min(map(min, values)), 1) / 5)

    def height_of(points: float) -> float:
        return plot.bottom - plot.height * (points - bottom) / (top - bottom)

    for level in (0, top, bottom):
        y = height_of(level)
        draw.path([(plot.x, y), (plot.right, y)], theme.BORDER if level else theme.FAINT)
        if not level or abs(y - height_of(0)) > 12:
            label = Rect(rect.x, y - 8, plot.x - rect.x - 4, 16)
            draw.text_in(label, signed_text(level), theme.MUTED, 12, draw.RIGHT)
    _draw_moves(plot, turns, current, pointed)
    across = [plot.x + plot.width * each.turn / turns for each in shown]
    for line, points in zip(_LINES, zip(*values, strict=True), strict=True):
        _stroke(line, list(zip(across, map(height_of, points), strict=True)))


def _plot_in(rect: Rect) -> Rect:
    return Rect(rect.x + 34, rect.y + 30, rect.width - 44, rect.height - 52)


def _draw_moves(plot: Rect, turns: int, current: int | None, pointed: int | None) -> None:
    """Draw a line at each of the two moves, and name as many moves as have room."""
    named: list[Rect] = []
    for move, color in (
        (pointed, theme.MUTED),
        (current, theme.TEXT),
        (0, theme.MUTED),
        (turns, theme.MUTED),
    ):
        if move is None:
            continue
        x = plot.x + plot.width * move / turns
        words = f"move {move:,}"
        if move in (current, pointed):
            draw.path([(x, plot.y - 3), (x, plot.bottom + 3)], color, 1 + (move == current))
        width = draw.measure(words, 12)[0] + 2
        left = min(max(x - width / 2, plot.x), plot.right - width)
        if all(left > other.right + 4 or left + width + 4 < other.x for other in named):
            named.append(Rect(left, plot.bottom + 4, width, 14))
            draw.text_in(named[-1], words, color, 12)


def _draw_legend(rect: Rect, parts: LeadParts) -> None:
    numbers = map(signed_text, whole_parts(parts))
    labels = [f"{line.name} {number}" for line, number in zip(_LINES, numbers, strict=True)]
    widths = [draw.measure(label, 13)[0] + 15 for label in labels]
    scale = min(rect.width / sum(widths), 1)
    spare = max(rect.width - sum(widths), 0)
    for line, label, width in zip(_LINES, labels, widths, strict=True):
        place, rect = rect.cut_left(width * scale, spare / 2)
        sample, words = place.cut_left(10, 3)
        _stroke(line, [(sample.x, sample.middle[1]), (sample.right, sample.middle[1])])
        draw.text_in(words, label, line.color, 13)
        if frame.pointer and place.holds(frame.pointer):
            frame.show_tip(line.tip, place)


def _stroke(line: _Line, points: list[Point]) -> None:
    if not line.dotted:
        draw.path(points, line.color, line.width)
        return
    along = 0.0
    for (x, y), (next_x, next_y) in pairwise(points):
        length = dist((x, y), (next_x, next_y))
        while along < length:
            share = along / length
            draw.disc((x + (next_x - x) * share, y + (next_y - y) * share), line.width, line.color)
            along += _DOTS_APART
        along -= length
