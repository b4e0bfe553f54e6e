"""The window on macOS: keys, scrolling, full screen, Quit, and a main loop that can rest."""

import signal
from math import ceil, copysign
from typing import Any

import pyglet
from pyglet.app.cocoa import CocoaAlternateEventLoop, _AppDelegate_Implementation
from pyglet.libs import darwin
from pyglet.window.cocoa import CocoaWindow

from hyperburg.gui.window.keys import MAC_PLACES, shortcut_key
from hyperburg.gui.window.native.base import Box, Monitor, NativeWindow, WindowMode

cocoapy: Any = darwin.cocoapy
_APPLICATION = cocoapy.ObjCClass("NSApplication")
_SCREEN = cocoapy.ObjCClass("NSScreen")
_SCROLL_WHEEL_EVENT = 22  # NSEventTypeScrollWheel
_FULL_SCREEN_STYLE = 1 << 14  # NSWindowStyleMaskFullScreen
_FULL_SCREEN_PRIMARY = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary
_TRACKPAD_POINTS_PER_NOTCH = 40
_CANCEL = 0
_TERMINATE = 1


@_AppDelegate_Implementation._AppDelegate.method("Q@")  # type: ignore[untyped-decorator]
def applicationShouldTerminate_(delegate: object, sender: object) -> int:
    """Answer Cmd+Q, Quit in the Dock, or a logout, with Cocoa's code to terminate or to cancel.

    Everything is saved first, since Cocoa then ends the process at once. If that would lose
    anything, the answer is to cancel, and the player is asked.
    """
    handlers = [each.shutdown_handler for each in pyglet.app.windows if isinstance(each, MacWindow)]
    agreed = all(handler.end_now(may_refuse=True) for handler in handlers if handler)
    return _TERMINATE if agreed else _CANCEL


class MacWindow(NativeWindow, CocoaWindow):
    """pyglet's window on macOS, with its faults corrected."""

    _nswindow: Any

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        application = _APPLICATION.sharedApplication()
        delegate = application.delegate()
        application.setDelegate_(None)
        application.setDelegate_(delegate)  # So that Cocoa sees the method added above.
        signal.signal(signal.SIGINT, signal.default_int_handler)  # pyglet has made Ctrl+C quit.
        if isinstance(pyglet.app.event_loop, CocoaAlternateEventLoop):
            # On an M1 the loop is a timer, which with no interval fires 10,000 times a second.
            self.loop_interval = 1 / 120

    def dispatch_event(self, *args: Any) -> None:
        """Correct pyglet's key and scroll events, and pass every event on."""
        if args[0] in ("on_key_press", "on_key_release"):
            # pyglet names a key by its character, and one that is not ASCII as None.
            event = _APPLICATION.sharedApplication().currentEvent()
            is_key = event is not None and event.type() in (cocoapy.NSKeyDown, cocoapy.NSKeyUp)
            place = MAC_PLACES.get(event.keyCode()) if is_key else None
            args = args[0], shortcut_key(args[1] or 0, place), args[2]
        elif args[0] == "on_mouse_scroll":
            args = *args[:3], *_scroll_notches(*args[3:])
        super().dispatch_event(*args)

    def click_time(self) -> float:
        """Return the time in seconds of Cocoa's current event, or else the present time."""
        event = _APPLICATION.sharedApplication().currentEvent()
        return super().click_time() if event is None else float(event.timestamp())

    def monitors(self) -> list[Monitor]:
        """Return each `Monitor`, whose work area leaves out the Dock and the menu bar."""
        screens = _SCREEN.screens()
        areas = (screens.objectAtIndex_(n).visibleFrame() for n in range(screens.count()))
        return [Monitor(_to_box(area), 1.0) for area in areas]

    def box(self) -> Box:
        """Return the place and size of the window's content, from the main monitor's top left."""
        return _to_box(self._nswindow.contentRectForFrameRect_(self._nswindow.frame()))

    def get_location(self) -> tuple[int, int]:
        """Return the content's top left corner, counted from that of the main monitor."""
        return self.box()[:2]

    def set_location(self, x: int, y: int) -> None:
        """Move the window. pyglet would count from the window's monitor, not from the main one."""
        self._nswindow.setFrameOrigin_(
            cocoapy.NSPoint(x, _main_monitor_height() - y - self.box().height)
        )

    def mode(self) -> WindowMode:
        """Return MAXIMIZED if zoomed, OTHER if minimized or in full screen, and else NORMAL."""
        window = self._nswindow
        if self.is_full_screen() or window.isMiniaturized():
            return WindowMode.OTHER
        return WindowMode.MAXIMIZED if window.isZoomed() else WindowMode.NORMAL

    def is_full_screen(self) -> bool:
        """Return whether the window is in Cocoa's own full screen, which pyglet does not know."""
        return bool(self._nswindow.styleMask() & _FULL_SCREEN_STYLE)

    def toggle_full_screen(self, normal_box: Box, maximized: bool) -> None:
        """Do what the window's green button does. Cocoa itself remembers the normal box.

        pyglet's way captures the display, which disables Cmd+Tab and hides alerts.
        """
        window = self._nswindow
        window.setCollectionBehavior_(window.collectionBehavior() | _FULL_SCREEN_PRIMARY)
        window.toggleFullScreen_(None)

    def maximize(self) -> None:
        """Zoom the window unless it is zoomed, since Cocoa's zoom is a toggle."""
        if not self._nswindow.isZoomed():  # pyglet's `maximize` toggles.
            super().maximize()


def _scroll_notches(pyglet_x: float, pyglet_y: float) -> tuple[float, float]:
    """Convert the current scroll event into notches of a wheel, to the right and upwards.

    pyglet reports both directions the other way round than it does on the other systems.
    """
    event = _APPLICATION.sharedApplication().currentEvent()
    is_scroll = event is not None and event.type() == _SCROLL_WHEEL_EVENT
    if is_scroll and event.hasPreciseScrollingDeltas():
        right = -event.scrollingDeltaX() / _TRACKPAD_POINTS_PER_NOTCH
        return right, event.scrollingDeltaY() / _TRACKPAD_POINTS_PER_NOTCH
    # A wheel that is turned slowly reports a tenth for each notch.
    return copysign(ceil(abs(pyglet_x)), -pyglet_x), copysign(ceil(abs(pyglet_y)), -pyglet_y)


def _main_monitor_height() -> float:
    """Return the main monitor's whole height in points."""
    return float(_SCREEN.screens().objectAtIndex_(0).frame().size.height)


def _to_box(rect: Any) -> Box:
    """Convert a Cocoa rectangle, which counts upwards from the bottom of the main monitor."""
    top = _main_monitor_height() - rect.origin.y - rect.size.height
    return Box(*map(round, (rect.origin.x, top, rect.size.width, rect.size.height)))
