"""The main menu's large picture, which goes from one world to the next."""

from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.color import rgb
from hyperburg.gui.widgets import art
from hyperburg.gui.widgets.rect import Rect
from hyperburg.storage.settings import Settings

SHOWN_WORLDS = "classic", "cube-3", "discovery", "hexagons", "canyons", "hyperbolic"
_SECONDS_A_WORLD = 9.0
_FADE_SECONDS = 0.7
_ATTENTIVE_SECONDS = 30.0
"""How long the show goes on after the last input, so that an idle window costs nothing."""
_GLOW = rgb("#C98AD8")


class WorldShow:
    """Shows the last world that was chosen, and then the others in turn if animations are on."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.world = settings.world if settings.world in SHOWN_WORLDS else SHOWN_WORLDS[0]
        self._seconds_shown = 0.0
        self._seconds_idle = 0.0

    @property
    def _next_world(self) -> str:
        """The world whose picture follows the one shown."""
        return SHOWN_WORLDS[(SHOWN_WORLDS.index(self.world) + 1) % len(SHOWN_WORLDS)]

    @property
    def _fade(self) -> float:
        """How far the next world's picture has faded in over this one, from 0 to 1."""
        return max(self._seconds_shown - _SECONDS_A_WORLD, 0) / _FADE_SECONDS

    @property
    def _is_next_due(self) -> bool:
        """Whether it is time to load the next world's picture."""
        return self._seconds_shown > _SECONDS_A_WORLD - 2

    def notice_input(self) -> None:
        """Note that the player has moved the pointer, so that the slide show goes on."""
        self._seconds_idle = 0.0

    def advance(self, seconds: float) -> bool:
        """Move the slide show of worlds on by some seconds. Return whether it needs a new frame."""
        was_due = self._is_next_due
        self._seconds_idle += seconds
        is_watched = self._settings.animations and self._seconds_idle < _ATTENTIVE_SECONDS
        if is_watched or self._fade:
            self._seconds_shown += seconds
        if self._fade >= 1:
            self.world = self._next_world
            self._seconds_shown = 0.0
            return True
        return self._fade > 0 or self._is_next_due != was_due

    def draw(self, rect: Rect) -> None:
        """Draw the present world's picture, fading into the next when its time is up."""
        art.show("glow", rect.inset(-90), _GLOW, 0.3)
        _draw_scene(self.world, rect, 1 - self._fade)
        if self._is_next_due:  # Drawing it while it is still invisible has it loaded in time.
            _draw_scene(self._next_world, rect, self._fade)


def _draw_scene(world: str, rect: Rect, alpha: float) -> None:
    """Draw a world's large picture, with a margin around it if the world is a surface."""
    is_surface = RULE_SETS[world].space.dimensions == 2
    art.show(f"scene-{world}", rect.inset(44 * is_surface), alpha=alpha)
