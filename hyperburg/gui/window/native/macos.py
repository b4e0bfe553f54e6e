"""The window on macOS: keys by their place, sizes in points, Quit, and a main loop that rests."""

import signal
from typing import Any

import pyglet
from pyglet.app.cocoa import CocoaAlternateEventLoop, _AppDelegate_Implementation
from pyglet.libs import darwin
from pyglet.window.cocoa import CocoaWindow

from hyperburg.gui.window.keys import MAC_PLACES, plain_key
from hyperburg.gui.window.native.base import Native, State
from hyperburg.gui.window.native.desk import Box, Monitor

cocoapy: Any = darwin.cocoapy
_APPLICATION = cocoapy.ObjCClass("NSApplication")
_SCREEN = cocoapy.ObjCClass("NSScreen")
_FULL_SCREEN_STYLE = 1 << 14  # From the window's green button.
_CANCEL = 0
_TERMINATE = 1


@_AppDelegate_Implementation._AppDelegate.method("Q@")  # type: ignore[untyped-decorator]
def applicationShouldTerminate_(delegate: object, sender: object) -> int:
    """Cmd+Q, Quit in the Dock, or a logout. If we agree, Cocoa ends the process at once."""
    endings = [each.ending for each in pyglet.app.windows if isinstance(each, MacWindow)]
    return _TERMINATE if all(each.end_now(may_refuse=True) for each in endings if each) else _CANCEL


class MacWindow(Native, CocoaWindow):
    _nswindow: Any

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        application = _APPLICATION.sharedApplication()
        delegate = application.delegate()
        application.setDelegate_(None)
        application.setDelegate_(delegate)  # So that Cocoa sees the method added above.
        signal.signal(signal.SIGINT, signal.default_int_handler)  # pyglet has made it Quit.
        if isinstance(pyglet.app.event_loop, CocoaAlternateEventLoop):
            # On an M1 the loop is a timer, which with no interval fires 10,000 times a second.
            self.loop_interval = 1 / 120

    def dispatch_event(self, *args: Any) -> None:
        if args[0] in ("on_key_press", "on_key_release"):
            # pyglet names a key by its character, and one that is not ASCII as None.
            event = _APPLICATION.sharedApplication().currentEvent()
            is_key = event is not None and event.type() in (cocoapy.NSKeyDown, cocoapy.NSKeyUp)
            place = MAC_PLACES.get(event.keyCode()) if is_key else None
            args = args[0], plain_key(args[1] or 0, place), args[2]
        super().dispatch_event(*args)

    def click_time(self) -> float:
        event = _APPLICATION.sharedApplication().currentEvent()
        return super().click_time() if event is None else float(event.timestamp())

    def monitors(self) -> list[Monitor]:
        screens = _SCREEN.screens()
        areas = (screens.objectAtIndex_(n).visibleFrame() for n in range(screens.count()))
        return [Monitor(_box_of(area), 1.0) for area in areas]

    def box(self) -> Box:
        return _box_of(self._nswindow.contentRectForFrameRect_(self._nswindow.frame()))

    def get_location(self) -> tuple[int, int]:
        return self.box()[:2]

    def set_location(self, x: int, y: int) -> None:
        """pyglet counts from whichever monitor the window is on, and not from the main one."""
        self._nswindow.setFrameOrigin_(cocoapy.NSPoint(x, _main_height() - y - self.box().height))

    def state(self) -> State:
        window = self._nswindow
        if self.fullscreen or window.isMiniaturized() or window.styleMask() & _FULL_SCREEN_STYLE:
            return State.OTHER
        return State.MAXIMIZED if window.isZoomed() else State.NORMAL

    def maximize(self) -> None:
        if not self._nswindow.isZoomed():  # Zooming goes back and forth.
            super().maximize()


def _main_height() -> float:
    return float(_SCREEN.screens().objectAtIndex_(0).frame().size.height)


def _box_of(rect: Any) -> Box:
    """Cocoa counts upwards, from the bottom of the main monitor."""
    top = _main_height() - rect.origin.y - rect.size.height
    return Box(*map(round, (rect.origin.x, top, rect.size.width, rect.size.height)))
