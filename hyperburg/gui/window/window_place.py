"""Where the window opens, and remembering where the player has put it."""

from collections.abc import Sequence

import pyglet

from hyperburg.desktop.resources import asset_path
from hyperburg.gui.window.native.base import Box, Monitor, NativeWindow, WindowMode
from hyperburg.storage.settings import FIRST_WINDOW, LARGEST_WINDOW, SMALLEST_WINDOW, Settings

_MINIMUM_SIZE = 640, 400
# Points to allow for the window's frame, which is not known before the window is shown.
_TITLE_BAR = 40
_EDGE = 8
_SETTLING_SECONDS = 0.3
"""A window that is being maximized gets its new size before the system reports the new mode."""


def opening_box(
    size: tuple[int, int], place: tuple[int, int] | None, monitors: Sequence[Monitor]
) -> Box:
    """Return where to open the window: the remembered box, or the nearest that is wholly visible.

    With no place, or one on a monitor that has gone, the window is centered on the main monitor.
    """
    wanted = Box(*(place or (0, 0)), *size)
    nearest = max(monitors, key=lambda each: each.work_area.intersection(wanted).area)
    on_a_monitor = place is not None and nearest.work_area.intersection(wanted).area > 0
    free, scale = nearest if on_a_monitor else monitors[0]
    top = round(_TITLE_BAR * scale)
    edge = round(_EDGE * scale)
    visible_area = sum(each.work_area.intersection(wanted).area for each in monitors)
    title_bar = wanted._replace(y=wanted.y - edge, height=1)
    if on_a_monitor and visible_area >= wanted.area and free.intersection(title_bar).area:
        return wanted
    if place is None and size == FIRST_WINDOW:
        size = round(size[0] * scale), round(size[1] * scale)
    room = Box(free.x + edge, free.y + top, free.width - 2 * edge, free.height - top - edge)
    width = max(min(size[0], room.width), 1)
    height = max(min(size[1], room.height), 1)
    spare_x = room.width - width
    spare_y = room.height - height
    if not on_a_monitor:
        return Box(room.x + spare_x // 2, room.y + spare_y // 2, width, height)
    x = min(max(wanted.x - room.x, 0), spare_x)
    y = min(max(wanted.y - room.y, 0), spare_y)
    return Box(room.x + x, room.y + y, width, height)


class WindowPlace:
    """Shows the window where it was last, and tracks its normal box and whether it is maximized."""

    def __init__(self, native: NativeWindow, settings: Settings) -> None:
        self._native = native
        self._settings = settings
        self._box = opening_box(settings.window_size, settings.window_place, native.monitors())
        self._maximized = settings.window_maximized
        native.set_minimum_size(*_MINIMUM_SIZE)
        move = settings.window_place is not None or not native.chooses_place
        native.place(self._box, self._maximized, move)
        self.record_soon()

    def record_soon(self) -> None:
        """Record the window's box and mode once it has stopped moving or changing size."""
        pyglet.clock.unschedule(self._record)
        pyglet.clock.schedule_once(self._record, _SETTLING_SECONDS)

    def _record(self, _: float = 0) -> None:
        """Record whether the window is maximized, and its box if it is in its normal mode."""
        pyglet.clock.unschedule(self._record)
        mode = self._native.mode()
        if mode is WindowMode.NORMAL:
            self._box = self._native.box()
        if mode is not WindowMode.OTHER:
            self._maximized = mode is WindowMode.MAXIMIZED

    def toggle_full_screen(self) -> None:
        """Enter or leave full screen, remembering the normal box and setting the icon again."""
        self._record()
        self._native.toggle_full_screen(self._box, self._maximized)
        self.show_icon()  # On X11 the window has been replaced by a new one.

    def show_icon(self) -> None:
        """Give the window the game's icon, except on macOS, where the launcher has it."""
        if pyglet.compat_platform != "darwin":
            self._native.set_icon(pyglet.image.load(str(asset_path("icon.png"))).get_image_data())

    def remember(self) -> bool:
        """Put the window's place, size and mode in the settings, but do not save those.

        Return whether that has changed them.
        """
        self._record()
        settings = self._settings
        before = settings.window_size, settings.window_place, settings.window_maximized
        settings.window_size = (
            min(max(self._box.width, SMALLEST_WINDOW[0]), LARGEST_WINDOW),
            min(max(self._box.height, SMALLEST_WINDOW[1]), LARGEST_WINDOW),
        )
        settings.window_place = self._box.x, self._box.y
        settings.window_maximized = self._maximized
        return (settings.window_size, settings.window_place, settings.window_maximized) != before
