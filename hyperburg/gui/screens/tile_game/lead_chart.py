"""The chart that splits a player's lead into choices and the luck of the draw."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from hyperburg.core.messages import Message
from hyperburg.graphics.color import Color, rgb
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.analysis import LeadParts
from hyperburg.text.coach import signed_number
from hyperburg.text.translation import pgettext, tr, translate

HEIGHT = 164

_MOST_POINTS_PLOTTED = 200
_AXIS_STEP = 5
_AXIS_TEXT_SIZE = 12
_LEGEND_TEXT_SIZE = 14
_LEGEND_ROW_HEIGHT = 17


class _Line(NamedTuple):
    """One of the chart's three lines. They differ in stroke as well as in color."""

    label: Message
    tip: Message
    color: Color
    width: float
    dashed: bool = False


_LINES = (
    _Line(
        Message("Lead"),
        Message("How far ahead of the others, if the game had ended there"),
        theme.TEXT,
        width=1,
    ),
    _Line(
        Message("From choices"),
        Message("The lead, without the luck"),
        theme.ACCENT,
        width=2.6,
    ),
    _Line(
        Message("From luck"),
        Message("How much better the tiles drawn were than everyone else's"),
        rgb("#6FC3FF"),
        width=1.8,
        dashed=True,
    ),
)


def move_at(rect: Rect, point: Point | None, moves: int) -> int | None:
    """Return the number of the move nearest to a point of the chart, from 0 to `moves`.

    It is None if there is no point, or the point is outside the chart or on its legend.
    """
    plot = _plot_area(rect)
    if not (point and rect.contains(point) and point[1] >= plot.y):
        return None
    move = round((point[0] - plot.x) / plot.width * moves)
    return min(max(move, 0), moves)


def draw_lead_chart(
    rect: Rect,
    parts: Sequence[LeadParts],
    moves: int,
    players: int,
    current: int | None,
    pointed: int | None,
) -> None:
    """Draw the chart, with a line at the `current` move and at the move that is `pointed` at.

    While the draws are being weighed, `parts` stops short of the game's `moves`.
    """
    draw.box(rect, theme.CARD)
    if len(parts) < 2:
        waiting = tr("A chart of choices and luck will appear here.")
        draw.text_in(rect.inset(20), waiting, theme.MUTED, _LEGEND_TEXT_SIZE, draw.MIDDLE)
        return
    _draw_legend(rect.inset(8, 5), parts[-1])
    plot = _plot_area(rect)
    # Only whole rounds are plotted: within a round, the lead swings to whoever has just moved.
    rounds_a_point = len(parts) // (players * _MOST_POINTS_PLOTTED) + 1
    plotted = [*parts[: -1 : players * rounds_a_point], parts[-1]]
    series = (
        [part.lead for part in plotted],
        [part.choices for part in plotted],
        [part.luck for part in plotted],
    )
    top = _axis_limit(max(map(max, series)))
    bottom = -_axis_limit(-min(map(min, series)))

    def y_of(points: float) -> float:
        return plot.bottom - plot.height * (points - bottom) / (top - bottom)

    for level in (0, top, bottom):
        y = y_of(level)
        draw.path([(plot.x, y), (plot.right, y)], theme.BORDER if level else theme.FAINT)
        if level == 0 or abs(y - y_of(0)) > _AXIS_TEXT_SIZE:
            label = Rect(rect.x, y - 8, plot.x - rect.x - 4, 16)
            draw.text_in(label, signed_number(level), theme.MUTED, _AXIS_TEXT_SIZE, draw.RIGHT)
    _draw_move_axis(plot, moves, current, pointed)
    xs = [plot.x + plot.width * part.turn / moves for part in plotted]
    for line, values in zip(_LINES, series, strict=True):
        _draw_line(line, [(x, y_of(value)) for x, value in zip(xs, values, strict=True)])


def _plot_area(rect: Rect) -> Rect:
    """Return the part of the chart that the lines are drawn in, without the legend and the axes."""
    above = len(_LINES) * _LEGEND_ROW_HEIGHT + 15
    return Rect(rect.x + 44, rect.y + above, rect.width - 54, rect.height - above - 22)


def _axis_limit(points: float) -> int:
    """Return the smallest positive multiple of the axis's step that is at least `points`."""
    return _AXIS_STEP * ceil(max(points, 1) / _AXIS_STEP)


def _draw_move_axis(plot: Rect, moves: int, current: int | None, pointed: int | None) -> None:
    """Mark the current and the pointed move, and label them and both ends where there is room."""
    labels: list[Rect] = []
    for move in (pointed, current, 0, moves):
        if move is None:
            continue
        color = theme.TEXT if move == current else theme.MUTED
        x = plot.x + plot.width * move / moves
        if move in (current, pointed):
            thickness = 2 if move == current else 1
            draw.path([(x, plot.y - 3), (x, plot.bottom + 3)], color, thickness)
        text = tr("Move {move}", move=move) if move else pgettext("before the first move", "Start")
        width = draw.measure(text, _AXIS_TEXT_SIZE)[0] + 2
        left = min(max(x - width / 2, plot.x), plot.right - width)
        label = Rect(left, plot.bottom + 4, width, 14)
        if not any(label.inset(-4, 0).overlaps(other) for other in labels):
            labels.append(label)
            draw.text_in(label, text, color, _AXIS_TEXT_SIZE)


def _draw_legend(rect: Rect, parts: LeadParts) -> None:
    """Draw a row for each line, with a sample of its stroke, its label and its latest value."""
    for line, points in zip(_LINES, parts.rounded(), strict=True):
        row, rect = rect.cut_top(_LEGEND_ROW_HEIGHT)
        sample, text = row.cut_left(18, 6)
        _draw_line(line, [(sample.x, sample.middle[1]), (sample.right, sample.middle[1])])
        draw.text_in(text, translate(line.label), line.color, _LEGEND_TEXT_SIZE)
        draw.text_in(text, signed_number(points), line.color, _LEGEND_TEXT_SIZE, draw.RIGHT)
        widgets.tip_over(row, translate(line.tip))


def _draw_line(line: _Line, points: list[Point]) -> None:
    """Draw a path through some points, in a line's color and stroke."""
    if line.dashed:
        draw.dashed_path(points, line.color, line.width, dash=4, gap=3)
    else:
        draw.path(points, line.color, line.width)
