"""The worlds' pictures and cards, and the dialog that chooses among some worlds."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from random import Random
from typing import NamedTuple

from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.color import WHITE, rgb
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import art, draw, slabs, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.worlds import world_named

_SKIES = {
    "classic": ("#34398F", "#E08F92"),
    "canyons": ("#6A2F6E", "#F7A85E"),
    "discovery": ("#1F5A9A", "#8FDCD8"),
    "cube-3": ("#17174A", "#5B47B0"),
    "squares": ("#23508F", "#62A8DC"),
    "hexagons": ("#7A3E62", "#EDA862"),
    "triangles": ("#4A3196", "#C57BC4"),
    "hyperbolic": ("#12344F", "#2A9A9A"),
}
"""The top and the bottom color of each family's sky."""
_GAP = 10


def world_tile(rect: Rect, rules: str) -> None:
    """Draw a world's ready-made picture on a starry sky. A world without one gets an emblem."""
    is_school = rules == SCHOOL_RULES
    family = rules if is_school else world_named(rules).family
    top, bottom = _SKIES.get(family, _SKIES["classic"])
    slabs.gradient(rect, rgb(top), rgb(bottom), min(rect.height / 8, 9))
    stars = Random(family)
    for _ in range(round(rect.width / 14)):
        at = stars.uniform(rect.x + 6, rect.right - 6), stars.uniform(rect.y + 6, rect.middle[1])
        draw.disc(at, stars.uniform(0.5, 0.9), WHITE, 0.6)
    art.show("glow", rect, alpha=0.3)
    side = min(rect.width, rect.height)
    if art.exists(f"world-{rules}"):
        is_solid = RULE_SETS[rules].space.dimensions == 3  # Its glass is margin enough.
        art.show(f"world-{rules}", rect.inset(side * (0.01 if is_solid else 0.06)))
    else:
        art.show("emblem-school" if is_school else "emblem-play", rect.inset(side * 0.15))


def world_card(
    name: str, rect: Rect, rules: str, choose: widgets.Callback, chosen: bool, caption: float
) -> tuple[Rect, slabs.SlabStyle]:
    """Draw a button with a world's picture, and room for a caption `caption` points high.

    A `chosen` one has a glow and a tick. Return the caption's rectangle, and the button's style for
    the caption's colors.
    """
    style = slabs.PAPER if chosen else slabs.QUIET
    if chosen:
        slabs.halo(rect)
    words, picture = widgets.raised(name, rect, choose, style).inset(4).cut_bottom(caption)
    world_tile(picture, rules)
    if chosen:
        slabs.tick((rect.right - 7, rect.y + 7), 10)
    return words._replace(y=words.y + 2), style


def grid(area: Rect, count: int, columns: int) -> list[Rect]:
    """Divide an area into `count` equal rectangles in some columns, and return them row by row."""
    rows = ceil(count / columns)
    height = (area.height - _GAP * (rows - 1)) / rows
    lines = (area._replace(y=area.y + row * (height + _GAP), height=height) for row in range(rows))
    return [card for line in lines for card in line.columns(columns, _GAP)][:count]


class _CardLayout(NamedTuple):
    """The sizes in a dialog of worlds' cards."""

    columns: int
    card_width: int
    height: int
    label_size: int
    label_height: int
    small_height: int


_FEW_CARDS = _CardLayout(3, 270, 330, theme.LARGE, label_height=32, small_height=70)
_MANY_CARDS = _CardLayout(4, 235, 520, theme.BODY, label_height=36, small_height=22)


class WorldChooser(Dialog):
    """A dialog of cards. `captions` has each world's label, and the small text under the label."""

    def __init__(
        self,
        host: Host,
        title: str,
        captions: Mapping[str, tuple[str, str]],
        chosen: str,
        choose: Callable[[str], object],
    ) -> None:
        self.title = title
        self.first_control = f"world: {chosen}"
        self._host = host
        self._captions = captions
        self._chosen = chosen
        self._choose = choose
        self._layout = _FEW_CARDS if len(captions) <= _FEW_CARDS.columns else _MANY_CARDS
        self._columns = min(len(captions), self._layout.columns)
        self.size = self._columns * self._layout.card_width, self._layout.height

    def draw(self, area: Rect) -> None:
        """Draw a card for each world, which a click chooses."""
        layout = self._layout
        cards = grid(area, len(self._captions), self._columns)
        for (rules, (label, small)), card in zip(self._captions.items(), cards, strict=True):
            choose = partial(self._close_and_choose, rules)
            chosen = rules == self._chosen
            height = layout.label_height + layout.small_height
            caption, style = world_card(f"world: {rules}", card, rules, choose, chosen, height)
            top, bottom = caption.inset(6, 0).cut_top(layout.label_height)
            draw.text_in(top, label, style.text, layout.label_size, draw.MIDDLE, bold=True)
            draw.text_in(bottom.cut_bottom(4)[1], small, style.small_text, 15, draw.MIDDLE)

    def _close_and_choose(self, rules: str) -> None:
        """Close the dialog, and hand the clicked world's name to the callback."""
        self._host.close_dialog()
        self._choose(rules)
