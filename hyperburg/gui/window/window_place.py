"""Where the window opens, and remembering where the player has put it."""

from collections.abc import Sequence

import pyglet

from hyperburg.desktop.resources import asset_path
from hyperburg.gui.window.native.base import Native, State
from hyperburg.gui.window.native.desk import Box, Monitor
from hyperburg.storage.settings import FIRST_WINDOW, LARGEST_WINDOW, SMALLEST_WINDOW, Settings

_LEAST = 640, 400
# Points to allow for the frame, which is not known before the window is shown.
_TITLE_BAR = 40
_EDGE = 8
_SETTLING_SECONDS = 0.3
"""A window that is being maximized has its new size before the system says why."""


def opening_box(
    size: tuple[int, int], place: tuple[int, int] | None, monitors: Sequence[Monitor]
) -> Box:
    """The remembered box if it is still in sight. Otherwise, the nearest that is."""
    wanted = Box(*(place or (0, 0)), *size)
    best = max(monitors, key=lambda each: each.work_area.shared_with(wanted).area)
    in_sight = place is not None and best.work_area.shared_with(wanted).area > 0
    free, scale = best if in_sight else monitors[0]
    shown = sum(each.work_area.shared_with(wanted).area for each in monitors)
    title = wanted._replace(y=wanted.y - round(_EDGE * scale), height=1)
    if in_sight and shown >= wanted.area and free.shared_with(title).area:
        return wanted
    if place is None and size == FIRST_WINDOW:
        size = round(size[0] * scale), round(size[1] * scale)
    top = round(_TITLE_BAR * scale)
    edge = round(_EDGE * scale)
    room = Box(free.x + edge, free.y + top, free.width - 2 * edge, free.height - top - edge)
    width, height = max(min(size[0], room.width), 1), max(min(size[1], room.height), 1)
    spare_x = room.width - width
    spare_y = room.height - height
    if not in_sight:
        return Box(room.x + spare_x // 2, room.y + spare_y // 2, width, height)
    x, y = min(max(wanted.x - room.x, 0), spare_x), min(max(wanted.y - room.y, 0), spare_y)
    return Box(room.x + x, room.y + y, width, height)


class WindowPlace:
    """The window's box in its normal state, and whether it is maximized."""

    def __init__(self, native: Native, settings: Settings) -> None:
        """Shows the window."""
        self._native = native
        self._settings = settings
        self._box = opening_box(settings.window_size, settings.window_place, native.monitors())
        self._maximized = settings.window_maximized
        native.set_minimum_size(*_LEAST)
        move = settings.window_place is not None or not native.chooses_place
        native.place(self._box, self._maximized, move)
        self.changed()

    def changed(self) -> None:
        """The window has moved or has another size."""
        pyglet.clock.unschedule(self._look)
        pyglet.clock.schedule_once(self._look, _SETTLING_SECONDS)

    def _look(self, _: float = 0) -> None:
        pyglet.clock.unschedule(self._look)
        state = self._native.state()
        if state is State.NORMAL:
            self._box = self._native.box()
        if state is not State.OTHER:
            self._maximized = state is State.MAXIMIZED

    def toggle_full_screen(self) -> None:
        native = self._native
        self._look()
        if native.fullscreen:
            # Left to itself, pyglet takes pixels for points on macOS, and forgets being maximized.
            native.set_fullscreen(False, width=self._box.width, height=self._box.height)
            native.place(self._box, self._maximized)
        else:
            box = native.box()
            screen = max(
                native.display.get_screens(),
                key=lambda each: box.shared_with(Box(each.x, each.y, each.width, each.height)).area,
            )
            native.set_fullscreen(True, screen)
        self.show_icon()  # On X11 it is a new window.

    def show_icon(self) -> None:
        if pyglet.compat_platform != "darwin":  # There the icon belongs to the launcher.
            self._native.set_icon(pyglet.image.load(str(asset_path("icon.png"))).get_image_data())

    def remember(self) -> bool:
        """Put it in the settings, for good. Returns whether they have changed."""
        self._look()
        settings = self._settings
        box = self._box
        before = settings.window_size, settings.window_place, settings.window_maximized
        width, height = (
            min(max(now, least), LARGEST_WINDOW)
            for now, least in zip(box[2:], SMALLEST_WINDOW, strict=True)
        )
        after = (width, height), (box.x, box.y), self._maximized
        settings.window_size, settings.window_place, settings.window_maximized = after
        return after != before
