"""The window on X11: its place on the desktop, dropped files, and losing the display."""

import os
from collections.abc import Sequence
from ctypes import POINTER, byref, c_long, cast
from typing import Any

from pyglet.display.xlib import XlibScreen
from pyglet.gl import glx
from pyglet.gl.xlib import XlibDisplayConfig
from pyglet.libs.x11 import xlib
from pyglet.window.xlib import ViewEventHandler, XlibEventHandler

from hyperburg.gui.window.native.base import Box, Monitor, NativeWindow, WindowMode
from hyperburg.gui.window.native.x11_clipboard import X11Clipboard
from hyperburg.gui.window.native.x11_keyboard import X11Keyboard

_MAXIMIZED = "_NET_WM_STATE_MAXIMIZED_HORZ", "_NET_WM_STATE_MAXIMIZED_VERT"
_FULL_SCREEN_OR_HIDDEN = "_NET_WM_STATE_FULLSCREEN", "_NET_WM_STATE_HIDDEN"
_ANY_TYPE = 0


def _read_dpi(screen: Any) -> int:
    """Return the desktop's dots per inch, or 96 if that is unset or not believable.

    This replaces pyglet's own version, which raises on a value like "144.0".
    """
    try:
        dpi = float(xlib.XGetDefault(screen.display._display, b"Xft", b"dpi") or 96)
    except ValueError:
        return 96
    return round(dpi) if 24 <= dpi <= 960 else 96


XlibScreen.get_dpi = _read_dpi  # type: ignore[method-assign,assignment]
# pyglet reads 24 attributes of each of the display's hundreds of configurations, which delays the
# start. This is the only one that the game asks for, and that pyglet uses afterwards.
XlibDisplayConfig.attribute_ids = {"double_buffer": glx.GLX_DOUBLEBUFFER}


class X11Window(NativeWindow, X11Keyboard, X11Clipboard):
    """pyglet's window on X11, with its faults corrected."""

    chooses_place = True
    _click_time: float | None = None
    _display_lost = False

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._on_lost_display = xlib.XIOErrorHandler(self._save_and_exit)  # Kept alive here.
        xlib.XSetIOErrorHandler(self._on_lost_display)

    def close(self) -> None:
        """Give Xlib back its usual handler for a lost display, and close the window."""
        xlib.XSetIOErrorHandler(xlib.XIOErrorHandler())
        super().close()

    def _save_and_exit(self, _: object) -> int:
        """Save the game when the X server has gone, as at a logout, and end the process at once."""
        try:
            if self.shutdown_handler and not self._display_lost:
                self._display_lost = True
                self.shutdown_handler.end_now()
        finally:
            os._exit(1)  # A driver's exit handlers would talk to the display again.

    def dispatch_events(self) -> None:
        """Handle waiting events as the main loop does. pyglet's version reorders and drops some."""
        self.dispatch_pending_events()
        self._allow_dispatch_event = True
        try:
            self.display.select()  # type: ignore[attr-defined]
        finally:
            self._allow_dispatch_event = False

    def click_time(self) -> float:
        """Return the time in seconds of the button event in progress, or else the present time."""
        return super().click_time() if self._click_time is None else self._click_time

    @ViewEventHandler
    @XlibEventHandler(xlib.ButtonPress)
    @XlibEventHandler(xlib.ButtonRelease)
    def _event_button(self, ev: Any) -> None:
        """Handle a mouse button as pyglet does, with the event's own time in `click_time`."""
        self._click_time = ev.xbutton.time / 1000
        super()._event_button(ev)
        self._click_time = None

    def monitors(self) -> list[Monitor]:
        """Return each `Monitor`, with its share of the desktop's work area, the main one first."""
        root = self._get_root()
        desktop = (self._read_property(root, "_NET_CURRENT_DESKTOP") or [0])[0]
        free = self._read_property(root, "_NET_WORKAREA")[4 * desktop : 4 * desktop + 4]
        monitors = []
        screens = self.display.get_screens()
        for screen in sorted(screens, key=lambda each: not getattr(each, "is_primary", False)):
            whole = Box(screen.x, screen.y, screen.width, screen.height)
            part = whole.intersection(Box(*free)) if len(free) == 4 else whole
            monitors.append(Monitor(part if part.area else whole, self.scale))
        return monitors

    def mode(self) -> WindowMode:
        """Ask the window manager for the window's mode. Maximized one way only counts as OTHER."""
        if self._display_lost or self.fullscreen:
            return WindowMode.OTHER
        states = self._read_property(self._window, "_NET_WM_STATE")
        maximized = [self._atom(name) in states for name in _MAXIMIZED]
        if any(self._atom(name) in states for name in _FULL_SCREEN_OR_HIDDEN):
            return WindowMode.OTHER
        if any(maximized):
            return WindowMode.MAXIMIZED if all(maximized) else WindowMode.OTHER
        return WindowMode.NORMAL

    def place(self, box: Box, maximized: bool, move: bool = True) -> None:
        """Show the window in a box, and maximize it if that is asked for.

        Without `move`, only the box's size is used, and the window manager picks the place.
        """
        # With static gravity, a place is that of the window's inside, whatever its frame.
        hints = xlib.XSizeHints(flags=xlib.PMinSize)
        hints.min_width, hints.min_height = self._minimum_size or (1, 1)
        if move:
            hints.flags |= xlib.USPosition | xlib.PWinGravity
            hints.x = box.x
            hints.y = box.y
            hints.win_gravity = xlib.StaticGravity
        xlib.XSetWMNormalHints(self._x_display, self._window, byref(hints))
        self.set_size(box.width, box.height)
        if move:
            xlib.XMoveWindow(self._x_display, self._window, box.x, box.y)
        if maximized:
            self.maximize()
        self.set_visible()

    def _read_property(self, window: Any, name: str) -> Sequence[int]:
        """Return a window's property that is a list of numbers or atoms."""
        data, count, _ = self.get_single_property(window, self._atom(name), _ANY_TYPE)
        numbers: list[int] = cast(data, POINTER(c_long))[:count] if data else []
        xlib.XFree(data)
        return numbers

    def _event_drag_enter(self, ev: Any) -> None:
        """Note whether a drag offers files. pyglet's version raises on three types or fewer."""
        source, flags, *offered = ev.xclient.data.l
        self._xdnd_source = source
        self._xdnd_version = flags >> 24
        types = self._read_property(source, "XdndTypeList") if flags & 1 else offered
        files = self._atom("text/uri-list")
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, ev: Any) -> None:
        """Accept dropped files, and ignore anything else that is dropped."""
        if self._xdnd_format:  # pyglet raises on anything else, which it has already declined.
            super()._event_drag_drop(ev)
