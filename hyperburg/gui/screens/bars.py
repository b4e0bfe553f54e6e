"""The bars across a game's screen: the banner, a warning, the review's timeline, the toolbar."""

from collections.abc import Callable, Sequence
from functools import partial
from math import cos, pi
from typing import Any, NamedTuple

from hyperburg.graphics.color import Color, mixed
from hyperburg.gui.widgets import draw, icons, inputs, theme, widgets
from hyperburg.gui.widgets.actions import Action, Press
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.review import Review

Badge = Callable[[Point, float, int, Color | None], None]
"""Draws a player's sign, given its center, its radius, the player and perhaps one flat color."""

_SWEEP_SECONDS = 0.5
_TITLE_TEXT = 22
_TOOL_TEXT = 15


class Layout(NamedTuple):
    """The parts of a game's screen, from the top."""

    banner: Rect
    warnings: list[tuple[Rect, str]]
    body: Rect
    timeline: Rect
    toolbar: Rect


class Headline(NamedTuple):
    """The banner's words, and the player whose color it has."""

    player: int | None
    title: str
    instruction: str


class Progress(NamedTuple):
    """How far a game has come, in words and as a share."""

    text: str
    share: float


class TimelineMark(NamedTuple):
    """A move to look at, by its number: where its points are marked too."""

    turn: int
    good: bool


class Tool(NamedTuple):
    """A button of the toolbar. It does what a key does."""

    name: str
    label: str
    action: Action
    tip: str
    lit: bool = False
    enabled: bool = True


def draw_banner(
    rect: Rect,
    headline: Headline,
    progress: Progress,
    color: Color,
    badge: Badge,
    turn_age: float | None,
) -> None:
    """Draw the banner in a player's color, so that a change of turn is plain across the table.

    It flashes while `turn_age`, in seconds, is small.
    """
    player, title, instruction = headline
    draw.box(rect, mixed(theme.PANEL, color, 0.2), 0)
    if turn_age is not None and turn_age < _SWEEP_SECONDS:
        draw.box(rect, color, 0, round(0.7 * (1 - turn_age / _SWEEP_SECONDS), 2))
        frame.request_redraw()
    width = min(max(draw.measure(title, _TITLE_TEXT, bold=True)[0] + 60, 180), rect.width * 0.42)
    block, rest = rect.cut_left(width, 24)
    tip = block.right + 13, block.middle[1]
    draw.fill([block.start, (block.right, block.y), tip, block.end, (0, block.bottom)], color)
    sign, words = block.inset(8, 2).cut_left(28 if player is not None else 2, 4)
    if player is not None:
        badge(sign.middle, 13, player, theme.INK)
    draw.text_in(words, title, theme.INK, _TITLE_TEXT, bold=True)
    counter, rest = rest.inset(0, 3).cut_right(draw.measure(progress.text)[0] + 12, 14)
    draw.text_in(counter, progress.text)
    draw.text_in(rest, instruction, theme.TEXT, 17)
    draw.box(rect.cut_bottom(2)[0]._replace(width=rect.width * progress.share), color, 0)


def warning_height(text: str, width: float) -> float:
    return draw.measure(text, theme.BODY, width - 24)[1] + 12


def draw_warning(strip: Rect, text: str) -> None:
    draw.box(strip, theme.BAD, 0)
    draw.text_in(strip.inset(12, 4), text, theme.INK)


def draw_toolbar(
    rect: Rect, groups: Sequence[Sequence[Tool]], at_right: Sequence[Tool], press: Press
) -> None:
    draw.box(rect, theme.PANEL, 0)
    rest = rect.inset(6, 3)
    for group in filter(None, groups):
        rest = _draw_tools(rest, group, press).cut_left(9)[1]
    _draw_tools(rest.cut_right(sum(_width_of(t) + 3 for t in at_right) - 3)[0], at_right, press)


def _width_of(tool: Tool) -> float:
    return draw.measure(tool.label, _TOOL_TEXT)[0] + 16


def _draw_tools(rest: Rect, tools: Sequence[Tool], press: Press) -> Rect:
    """Draw tools from the left. Returns the room that is left."""
    for tool in tools:
        place, rest = rest.cut_left(_width_of(tool), 3)
        on_click = partial(press, tool.action) if tool.enabled else None
        widgets.button(tool.name, tool.label, place, on_click, tool.tip, tool.lit, _TOOL_TEXT)
    return rest


def draw_timeline(
    rect: Rect,
    review: Review[Any],
    verdicts: Sequence[TimelineMark],
    badge: Badge,
    press: Press,
    on_end: widgets.Callback,
    on_play_on: widgets.Callback | None,
) -> None:
    draw.box(rect, theme.PANEL, 0)
    rest = rect.inset(6, 3)
    for name, angle, action, tip in (
        ("to the start", pi, Action.START, "To the start (Home)"),
        ("backward", pi, Action.PREVIOUS, "One move back (Shift+Tab)"),
        ("forward", 0, Action.NEXT, "One move forward (Tab)"),
        ("to the end", 0, Action.END, "To the end (End)"),
    ):
        place, rest = rest.cut_left(32, 3)
        widgets.button(name, "", place, partial(press, action), tip)
        icons.arrow(place.middle, 7, angle)
        if action in (Action.START, Action.END):
            draw.box(
                place.centered(2, 12)._replace(x=place.middle[0] - 1 + 8 * cos(angle)),
                theme.TEXT,
                0,
            )
    place, rest = rest.cut_left(64, 3)
    label = "Stop" if review.playing else "Play"
    widgets.button("play", label, place, review.toggle_playing, "Play through (Space)")
    if review.scoring_moments:
        place, rest = rest.cut_left(96, 3)
        tip = "N, or Shift+N for the one before"
        widgets.button("next score", "Next score", place, partial(press, Action.NEXT_CELL), tip)
    place, rest = rest.cut_right(104, 3)
    widgets.button("end review", "End review", place, on_end, "Back to the game (Esc)", lit=True)
    place, rest = rest.cut_right(144, 12)
    tip = "As a new game; this one is left alone"
    widgets.button("play on from here", "Play on from here", place, on_play_on, tip)
    track = rest.cut_left(9)[1]
    inputs.slider("timeline", track, review.game.turn, range(review.length + 1), review.seek)
    # One mark to a few points of width is all that can be told apart.
    grab = max(track.width / (review.length + 1), 12) / 2 + 2
    span = (track.width - 2 * grab) / max(review.length, 1)
    marks = {round(turn * span / 4) * 4: player for turn, player in review.scoring_moments}
    for offset, player in marks.items():
        badge((track.x + grab + offset, track.middle[1]), 5.5, player, None)
    for turn, good in verdicts:
        y = track.bottom - 2 if good else track.y + 2
        icons.verdict((track.x + grab + turn * span, y), 5.5, good)
