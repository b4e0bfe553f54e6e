"""The worlds as a row of pictures, with a sentence on the chosen one and its options."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from hyperburg.screens.menus.album import Album, Painting
from hyperburg.ui import draw, theme, widgets
from hyperburg.ui.rect import Rect
from hyperburg.wording.worlds import World, families_of, world_named

_DELAY = 0.3
"""Whoever starts the usual game with Enter twice waits for no picture."""
_TITLE, _SENTENCE, _OPTION_WIDTH = 24, 36, 112


class Worlds(NamedTuple):
    """The worlds that the window can show, and what it has for them."""

    names: Sequence[str]
    portrait: Callable[[str, tuple[int, int]], Painting]
    lessons: Mapping[str, widgets.Deed]
    """What starts a world's lesson, if it has one."""
    rules: Callable[[str], object]
    """Opens the help on a world."""
    plain: bool = False
    """Whether the portraits are in the plain style."""


class WorldPicker:
    """`on_change` follows each choice of another world."""

    def __init__(self, worlds: Worlds, chosen: str, on_change: widgets.Deed) -> None:
        self._worlds, self._on_change = worlds, on_change
        self.album, self.chosen = Album(_DELAY), world_named(chosen)
        self._families = families_of(worlds.names)
        self._shown = {family: members[0] for family, members in self._families.items()}
        self._shown[self.chosen.family] = self.chosen

    def draw(self, rect: Rect) -> None:
        line, cards = rect.cut_bottom(_SENTENCE, 6)
        for world, card in zip(self._shown.values(), cards.columns(len(self._shown)), strict=True):
            self._draw_card(card, world)
        name, members = self.chosen.name, self._families[self.chosen.family]
        buttons, line = line.cut_right(150, 14)
        if len(members) > 1:
            place, line = line.cut_right(_OPTION_WIDTH * len(members), 14)
            labels = {each.name: each.option for each in members}
            widgets.segments("option", place.inset(0, 3), labels, name, self._choose)
        draw.text_in(line, self.chosen.sentence)
        left, right = buttons.inset(0, 3).columns(2, 3)
        lesson, tip = self._worlds.lessons.get(name), "Learn this world by playing"
        widgets.button("lesson", "Lesson", left, lesson, tip if lesson else "", size=15)
        rules = partial(self._worlds.rules, name)
        widgets.button("rules", "Rules", right, rules, "Its rules and its tiles", size=15)

    def _draw_card(self, card: Rect, world: World) -> None:
        is_chosen, choose = world == self.chosen, partial(self._choose, world.name)
        tip = "" if is_chosen else world.sentence
        pointed = widgets.item(f"world: {world.name}", card, choose, tip).pointed
        draw.box(card, theme.ACCENT if is_chosen else theme.HOVER if pointed else theme.CARD, 8)
        title, picture = card.inset(3).cut_bottom(_TITLE - 3)
        name = "world", world.name, self._worlds.plain
        self.album.show(picture, name, partial(self._worlds.portrait, world.name))
        color = theme.INK if is_chosen else theme.TEXT
        draw.text_in(title._replace(y=title.y + 1), world.family, color, 15, draw.MIDDLE)

    def _choose(self, name: str) -> None:
        if name != self.chosen.name:
            self.chosen = world = world_named(name)
            self._shown[world.family] = world
            self._on_change()
