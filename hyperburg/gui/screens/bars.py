"""The bars across a game's screen: the top bar, a warning, and the review's timeline."""

from collections.abc import Callable, Sequence
from functools import partial
from math import cos, pi
from typing import Any, NamedTuple

from hyperburg.graphics.color import Color
from hyperburg.gui.widgets import draw, icons, inputs, theme, widgets
from hyperburg.gui.widgets.actions import Action, Press
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.review import Review
from hyperburg.text.translation import pgettext, tr

TOP_BAR_HEIGHT = 48
TIMELINE_HEIGHT = 38
_SWEEP_SECONDS = 0.5
_TITLE_TEXT = 22
_BUTTON_TEXT = 17

Badge = Callable[[Point, float, int, Color | None], None]
"""Draws a player's sign, given its center, its radius, the player and perhaps one flat color."""


class Headline(NamedTuple):
    """The top bar's words, and the player whose color its title has."""

    player: int | None
    title: str
    instruction: str


class TimelineMark(NamedTuple):
    """A move that the coach points out, by its number."""

    turn: int
    good: bool


class Tool(NamedTuple):
    """A button that does what a key does. `name` is its id."""

    name: str
    label: str
    action: Action
    tip: str
    lit: bool = False
    enabled: bool = True


def column_width(window: Rect) -> float:
    """Return the width of the column at the right, and of the buttons above it."""
    return 340 if window.width >= 1200 else 312


def draw_tool(tool: Tool, rect: Rect, press: Press) -> None:
    """Draw a tool as a button, whose click calls `press` with the tool's action."""
    on_click = partial(press, tool.action) if tool.enabled else None
    widgets.button(tool.name, tool.label, rect, on_click, tool.tip, tool.lit, _BUTTON_TEXT)


def draw_headline(
    rect: Rect,
    headline: Headline,
    progress: str,
    color: Color,
    badge: Badge,
    age: float | None,
) -> None:
    """Draw the top bar's colored title with its player's badge, the instruction and `progress`.

    The bar flashes while the turn's `age`, in seconds, is small, and never if that is None.
    """
    player, title, instruction = headline
    if age is not None and age < _SWEEP_SECONDS:
        draw.box(rect, color, 0, round(0.5 * (1 - age / _SWEEP_SECONDS), 2))
        frame.request_redraw()
    sign_width = 0 if player is None else 32
    title = draw.shortened(title, _TITLE_TEXT, rect.width * 0.3, bold=True)
    width = draw.measure(title, _TITLE_TEXT, bold=True)[0] + sign_width + 28
    block, rest = rect.cut_left(width, 32)
    tip = block.right + 16, block.middle[1]
    draw.fill([block.start, (block.right, block.y), tip, block.end, (block.x, block.bottom)], color)
    sign, words = block.cut_left(14)[1].cut_left(sign_width)
    if player is not None:
        badge((sign.x + 12, sign.middle[1]), 12, player, theme.INK)
    draw.text_in(words, title, theme.INK, _TITLE_TEXT, bold=True)
    counter, rest = rest.cut_right(draw.measure(progress, 15)[0] + 6, 12)
    draw.text_in(counter, progress, theme.MUTED, 15)
    # A long instruction takes two lines, in a size at which they fit.
    size = 20 if draw.measure(instruction, 20)[0] <= rest.width else 16
    draw.text_in(rest, instruction, theme.TEXT, size)


def warning_height(text: str, width: float) -> float:
    """Return the height of the strip for a warning, whose text is wrapped to a width."""
    return draw.measure(text, theme.BODY, width - 24)[1] + 12


def draw_warning(strip: Rect, text: str) -> None:
    """Draw a warning's text on a red strip."""
    draw.box(strip, theme.BAD, 0)
    draw.text_in(strip.inset(12, 4), text, theme.INK)


def draw_timeline(
    rect: Rect,
    review: Review[Any],
    verdicts: Sequence[TimelineMark],
    badge: Badge,
    press: Press,
    on_play_on: widgets.Callback | None,
) -> None:
    """Draw the review's buttons, and the track that goes to any move."""
    draw.box(rect, theme.PANEL, 0)
    rest = _draw_steps(rect.inset(8, 4), press)
    label = tr("Stop") if review.playing else pgettext("a recording", "Play")
    tools = [Tool("play", label, Action.SKIP, tr("Play through the game (Space)"))]
    if review.scoring_moments:
        tip = tr("The next move that scored (N)")
        tools.append(Tool("next score", tr("Next score"), Action.NEXT_CELL, tip))
    for tool in tools:
        place, rest = rest.cut_left(max(_width_of(tool.label), 64), 4)
        draw_tool(tool, place, press)
    label = tr("End review")
    place, rest = rest.cut_right(_width_of(label), 4)
    draw_tool(
        Tool("end review", label, Action.END_REVIEW, tr("Back to the game (Esc)"), True),
        place,
        press,
    )
    label = tr("Play on from here")
    place, rest = rest.cut_right(_width_of(label), 12)
    tip = tr("Starts a new game. This one stays as it is.")
    widgets.button("play on from here", label, place, on_play_on, tip, size=_BUTTON_TEXT)
    _draw_track(rest.cut_left(8)[1], review, verdicts, badge)


def _width_of(label: str) -> float:
    """Return the width, in points, of a button that fits a label."""
    return draw.measure(label, _BUTTON_TEXT)[0] + 24


def _draw_steps(rest: Rect, press: Press) -> Rect:
    """Draw the timeline's four arrows from the left, and return the room that is left."""
    for name, angle, action, tip in (
        ("to the start", pi, Action.START, tr("To the start (Home)")),
        ("backward", pi, Action.PREVIOUS, tr("One move back (Shift+Tab)")),
        ("forward", 0, Action.NEXT, tr("One move forward (Tab)")),
        ("to the end", 0, Action.END, tr("To the end (End)")),
    ):
        place, rest = rest.cut_left(32, 4)
        widgets.button(name, "", place, partial(press, action), tip)
        icons.arrow(place.middle, 7, angle)
        if action in (Action.START, Action.END):
            stop = place.centered(2, 12)
            draw.box(stop._replace(x=stop.x + 8 * cos(angle)), theme.TEXT, 0)
    return rest


def _draw_track(
    track: Rect, review: Review[Any], verdicts: Sequence[TimelineMark], badge: Badge
) -> None:
    """Draw the slider that seeks a move, with marks for scores and the coach's verdicts."""
    inputs.slider("timeline", track, review.game.turn, range(review.length + 1), review.seek)
    margin = max(track.width / (review.length + 1), 12) / 2 + 2
    per_move = (track.width - 2 * margin) / max(review.length, 1)
    # One mark to a few points of width is all that can be told apart.
    marks = {round(turn * per_move / 4) * 4: player for turn, player in review.scoring_moments}
    for offset, player in marks.items():
        badge((track.x + margin + offset, track.middle[1]), 5.5, player, None)
    for turn, good in verdicts:
        y = track.bottom - 2 if good else track.y + 2
        icons.verdict((track.x + margin + turn * per_move, y), 5.5, good)
