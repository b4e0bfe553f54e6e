"""The worlds as a row of pictures, with a sentence on the chosen one and its variants."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from hyperburg.gui.screens.album import PictureSteps, ThumbnailCache
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.worlds import World, families_of, world_named
from hyperburg.text.translation import tr
from hyperburg.text.worlds import family_title, variant_label, world_sentence

DELAY = 0.3
"""Seconds before the pictures are begun, so that pressing Enter twice waits for none of them."""
_TITLE = 24
_SENTENCE = 40
_OPTION_WIDTH = 120


class Worlds(NamedTuple):
    """The worlds that the window can show, and what it has for them."""

    names: Sequence[str]
    portrait: Callable[[str, tuple[int, int]], PictureSteps]
    lessons: Mapping[str, widgets.Callback]
    """The callback that starts each world's lesson, for the worlds that have one."""
    chosen: Callable[[str | None], object]
    """Called with each chosen world, and with None on closing, so that the help can follow."""
    plain: bool = False
    """Whether the portraits are in the plain style."""


def show_world(album: ThumbnailCache, rect: Rect, worlds: Worlds, name: str) -> None:
    """Draw a world's picture in a rectangle, through a cache of thumbnails."""
    album.show(rect, ("world", name, worlds.plain), partial(worlds.portrait, name))


class WorldPicker:
    """The row of worlds. `on_change` is called after each choice of another world."""

    def __init__(
        self, worlds: Worlds, chosen: str, on_change: widgets.Callback, show_help: widgets.Callback
    ) -> None:
        self._worlds = worlds
        self._on_change = on_change
        self._help = show_help
        self.album = ThumbnailCache(DELAY)
        self.chosen = world_named(chosen)
        self._families = families_of(worlds.names)
        self._shown = {family: members[0] for family, members in self._families.items()}
        self._shown[self.chosen.family] = self.chosen
        worlds.chosen(chosen)

    def close(self) -> None:
        """Report that no world is being chosen any more."""
        self._worlds.chosen(None)

    def draw(self, rect: Rect) -> None:
        line, cards = rect.cut_bottom(_SENTENCE, 6)
        for world, card in zip(self._shown.values(), cards.columns(len(self._shown)), strict=True):
            self._draw_card(card, world)
        name = self.chosen.name
        members = self._families[self.chosen.family]
        buttons, line = line.cut_right(150, 14)
        if len(members) > 1:
            place, line = line.cut_right(_OPTION_WIDTH * len(members), 14)
            labels = {each.name: variant_label(each.name) for each in members}
            widgets.segments("option", place.inset(0, 3), labels, name, self._choose)
        draw.text_in(line, world_sentence(name))
        left, right = buttons.inset(0, 3).columns(2, 3)
        lesson = self._worlds.lessons.get(name)
        tip = tr("Learn this world by playing")
        widgets.button("lesson", tr("Lesson"), left, lesson, tip if lesson else "", size=15)
        widgets.button(
            "rules",
            tr("Rules"),
            right,
            self._help,
            tr("Read this world's rules, and see its tiles"),
            size=15,
        )

    def _draw_card(self, card: Rect, world: World) -> None:
        """Draw the button of one family of worlds, with the picture of its chosen variant."""
        is_chosen = world == self.chosen
        choose = partial(self._choose, world.name)
        tip = "" if is_chosen else world_sentence(world.name)
        pointed = widgets.item(f"world: {world.name}", card, choose, tip).pointed
        draw.box(card, theme.ACCENT if is_chosen else theme.HOVER if pointed else theme.CARD, 8)
        title, picture = card.inset(3).cut_bottom(_TITLE - 3)
        show_world(self.album, picture, self._worlds, world.name)
        color = theme.INK if is_chosen else theme.TEXT
        draw.text_in(
            title._replace(y=title.y + 1), family_title(world.name), color, 13, draw.MIDDLE
        )

    def _choose(self, name: str) -> None:
        """Make a world the chosen one, and the one that its family's button shows."""
        if name != self.chosen.name:
            self.chosen = world = world_named(name)
            self._shown[world.family] = world
            self._worlds.chosen(name)
            self._on_change()
