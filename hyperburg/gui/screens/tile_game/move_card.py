"""Drawing the card beside the tile: a title, the points, a few lines, and odds as a grid."""

from hyperburg.graphics.color import Color
from hyperburg.graphics.scene.palette import CLASH
from hyperburg.gui.screens import badges
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.text.cards import Card, points_text
from hyperburg.text.shelf import Line, Tone, odds_text, tiles_in_100
from hyperburg.text.translation import tr

TONE_COLORS = {Tone.PLAIN: theme.MUTED, Tone.GOOD: theme.GOOD, Tone.WARNING: theme.ACCENT}

_WIDTH = 304
_PADDING = 16
_TITLE = 19
_POINTS = 30
_SIGN = 22
"""The room for a terrain's sign before a line."""
_GRID = 100
_ODDS_HEADING = 30
"""High enough for two lines."""
_ODDS_HEIGHT = _ODDS_HEADING + _GRID + 40


def line_height(line: Line, width: float, size: int = theme.BODY) -> float:
    """Return the height of a line that is wrapped to a width, with the space under it."""
    return draw.measure(line.text, size, width - _SIGN * bool(line.terrain))[1] + size // 5


def draw_line(line: Line, rect: Rect, size: int = theme.BODY) -> Rect:
    """Draw a line at the top of a rectangle, and return the room that is left under it."""
    row, rest = rect.cut_top(line_height(line, rect.width, size))
    color = TONE_COLORS[line.tone]
    if line.terrain:
        sign, row = row.cut_left(_SIGN)
        badges.terrain((sign.x + 8, sign.y + size / 2), 7, line.terrain)
        color = theme.TEXT
    draw.text(row.start, line.text, color, size, row.width)
    return rest


def draw_card(card: Card, board: Rect, subject: Point | None, color: Color) -> None:
    """Draw a card at the side of the board that is away from its subject."""
    width = _WIDTH - 2 * _PADDING
    indent = 26 * bool(card.terrain)
    title_height = draw.measure(card.title, _TITLE, width - indent, bold=True)[1] + 10
    points = "" if card.points is None else points_text(card.points)
    points_height = draw.measure(points, _POINTS, width, bold=True)[1] + 10 if points else 0
    footer = Line(card.footer)
    height = title_height + points_height + sum(line_height(line, width) for line in card.lines)
    height += _ODDS_HEIGHT * bool(card.odds) + (line_height(footer, width) + 12) * bool(card.footer)
    rect = _place(board, subject, height + 2 * _PADDING - 4)
    draw.box(rect, theme.PANEL, 12, 0.96)
    draw.border(rect, CLASH if card.id == "misfit" else theme.BORDER, 1, 12)
    title, rest = rect.inset(_PADDING).cut_top(title_height)
    if card.terrain:
        badges.terrain((title.x + 9, title.y + 9), 9, card.terrain)
    draw.text((title.x + indent, title.y), card.title, theme.TEXT, _TITLE, width - indent, True)
    if points:
        row, rest = rest.cut_top(points_height)
        draw.text(row.start, points, theme.GOOD, _POINTS, width, bold=True)
    for line in card.lines:
        rest = draw_line(line, rest)
    if card.odds:
        row, rest = rest.cut_top(_ODDS_HEIGHT)
        _draw_odds(row, card.odds, color)
    if card.footer:
        rule, rest = rest.cut_top(12)
        draw.path([(rule.x, rule.y + 4), (rule.right, rule.y + 4)], theme.BORDER)
        draw_line(footer, rest)


def _place(board: Rect, subject: Point | None, height: float) -> Rect:
    """Return the card's rectangle: at the lower right, or lower left if its subject is near."""
    room = board.inset(12).cut_bottom(52)[1]
    right = Rect(room.right - _WIDTH, room.bottom - height, _WIDTH, height)
    return right._replace(x=room.x) if subject and right.inset(-90).contains(subject) else right


def _draw_odds(rect: Rect, odds: tuple[float, float], color: Color) -> None:
    """Show the odds before and after as two grids of a hundred tiles."""
    icons.arrow((rect.middle[0] - 8, rect.y + _ODDS_HEADING + 2 + _GRID / 2), 6, 0, theme.MUTED)
    headings = tr("Now"), tr("After your tile")
    for heading, share, column in zip(headings, odds, rect.columns(2, 16), strict=True):
        top, rest = column.cut_top(_ODDS_HEADING, 2)
        draw.text_in(top, heading, size=15, bold=True)
        for number in range(100):
            row, place = divmod(number, 10)
            square = Rect(rest.x + 10 * place, rest.y + _GRID - 10 * (row + 1), 8, 8)
            draw.box(square, color if number < tiles_in_100(share) else theme.CONTROL, 0)
        draw.text((rest.x, rest.y + _GRID + 4), odds_text(share), theme.TEXT, 15, rest.width)
