"""The bars across a game's screen: the banner, a warning, the review's timeline, the toolbar."""

from functools import partial
from math import pi
from typing import TYPE_CHECKING, NamedTuple

from hyperburg.scene.palette import mixed
from hyperburg.table.review import Review
from hyperburg.ui import draw, icons, inputs, theme, widgets
from hyperburg.ui.actions import Action
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Rect

if TYPE_CHECKING:
    from hyperburg.screens.table_screen import TableScreen

_SWEEP_SECONDS = 0.5


class Tool(NamedTuple):
    label: str
    on_click: widgets.Deed | None
    tip: str
    lit: bool = False


def draw_banner(screen: "TableScreen", rect: Rect) -> None:
    """In the color of the player to move, so that a change of turn is plain across the table."""
    player, title, instruction = screen.headline()
    color = theme.MUTED if player is None else screen.color_of(player)
    draw.box(rect, mixed(theme.PANEL, color, 0.2), 0)
    sweep = (frame.now - screen.turn_began) / _SWEEP_SECONDS
    if sweep < 1 and screen.app.settings.animations and not screen.review:
        draw.box(rect, color, 0, round(0.7 * (1 - sweep), 2))
        frame.again = True
    width = min(max(draw.measure(title, theme.TITLE)[0] + 84, 270), rect.width * 0.42)
    block, rest = rect.cut_left(width, 34)
    tip = block.right + 20, block.middle[1]
    draw.fill([block.start, (block.right, block.y), tip, block.end, (0, block.bottom)], color)
    badge, words = block.inset(8, 4).cut_left(44 if player is not None else 4, 6)
    if player is not None:
        screen.draw_badge(badge.middle, 18, player, theme.INK)
    draw.text_in(words, title, theme.INK, theme.TITLE, bold=True)
    count, share = screen.progress()
    counter, rest = rest.inset(0, 4).cut_right(draw.measure(count, theme.LARGE)[0] + 18, 14)
    draw.text_in(counter, count, theme.TEXT, theme.LARGE)
    draw.text_in(rest, instruction, theme.TEXT, 18)
    progress = rect.cut_bottom(3)[0]
    draw.box(progress._replace(width=rect.width * share), color, 0)


def draw_warning(area: Rect, text: str) -> Rect:
    """A strip that stays for as long as its cause does. Returns the area left under it."""
    strip, area = area.cut_top(draw.measure(text, theme.BODY, area.width - 24)[1] + 12)
    draw.box(strip, theme.BAD, 0)
    draw.text_in(strip.inset(12, 4), text, theme.INK)
    return area


def draw_toolbar(rect: Rect, groups: list[list[Tool]], at_right: list[Tool]) -> None:
    draw.box(rect, theme.PANEL, 0)
    rest = rect.inset(8, 6)
    for group in groups:
        for tool in group:
            place, rest = rest.cut_left(_width_of(tool), 3)
            _draw_tool(place, tool)
        rest = rest.cut_left(12)[1]
    rest = rest.cut_right(sum(_width_of(tool) + 3 for tool in at_right) - 3)[0]
    for tool in at_right:
        place, rest = rest.cut_left(_width_of(tool), 3)
        _draw_tool(place, tool)


def _width_of(tool: Tool) -> float:
    return draw.measure(tool.label)[0] + 20


def _draw_tool(rect: Rect, tool: Tool) -> None:
    widgets.button(tool.label, rect, tool.on_click, tool.tip, tool.lit)


def draw_timeline(screen: "TableScreen", rect: Rect, review: Review) -> None:
    draw.box(rect, theme.PANEL, 0)
    rest, press = rect.inset(8, 6), screen.app.press
    for name, angle, action in (("Back", pi, Action.PREVIOUS), ("Forward", 0, Action.NEXT)):
        place, rest = rest.cut_left(36, 3)
        tip = f"One move {name.lower()} ({'Tab' if action is Action.NEXT else 'Shift+Tab'})"
        widgets.button("", place, partial(press, action), tip, name=name)
        icons.arrow(place.middle, 7, angle)
    place, rest = rest.cut_left(64, 3)
    label = "Stop" if review.playing else "Play"
    widgets.button(label, place, review.toggle_playing, "Play through (Space)", name="Play")
    if review.scoring_moments:
        place, rest = rest.cut_left(96, 3)
        widgets.button(
            "Next score",
            place,
            partial(press, Action.NEXT_CELL),
            "N, or Shift+N for the one before",
        )
    place, rest = rest.cut_right(104, 3)
    widgets.button("End review", place, screen.end_review, "Back to the game (Esc)", lit=True)
    place, rest = rest.cut_right(144, 12)
    play_on = None if review.game.over else screen.play_on_from_review
    widgets.button("Play on from here", place, play_on, "As a new game; this one is left alone")
    track = rest.cut_left(9)[1]
    inputs.slider("Timeline", track, review.game.turn, range(review.length + 1), review.seek)
    # One mark to a few points of width is all that can be told apart.
    grab = max(track.width / (review.length + 1), 12) / 2 + 2
    span = (track.width - 2 * grab) / max(review.length, 1)
    marks = {round(turn * span / 4) * 4: player for turn, player in review.scoring_moments}
    for offset, player in marks.items():
        screen.draw_badge((track.x + grab + offset, track.middle[1]), 5.5, player, None)
