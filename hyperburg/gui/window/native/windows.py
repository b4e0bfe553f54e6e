"""The window on Windows: work areas, characters in two halves, and the end of a session."""

import ctypes
import sys
import threading
from ctypes import wintypes
from typing import Any

assert sys.platform == "win32"

from pyglet.libs.win32 import _user32, constants
from pyglet.libs.win32.types import MONITORINFOEX
from pyglet.window.win32 import Win32EventHandler, Win32Window

from hyperburg.gui.window.keys import plain_key
from hyperburg.gui.window.native.base import Native, State
from hyperburg.gui.window.native.desk import Box, Monitor
from hyperburg.gui.window.native.utf16 import Halves, split

_CONSOLE_CLOSED = 2
_GRACE = 4.5  # Seconds. Windows allows five.
_ConsoleHandler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)


class WindowsWindow(Native, Win32Window):
    _click_time: float | None = None

    def __init__(self, **options: Any) -> None:
        self._halves = Halves()
        self._closed = threading.Event()
        super().__init__(**options)
        self._on_console = _ConsoleHandler(self._console_event)  # Kept alive here.
        ctypes.windll.kernel32.SetConsoleCtrlHandler(self._on_console, True)

    def close(self) -> None:
        self._closed.set()
        ctypes.windll.kernel32.SetConsoleCtrlHandler(self._on_console, False)
        super().close()

    def _console_event(self, event: int) -> bool:
        """Called on a thread of its own. The process ends when it returns."""
        if event != _CONSOLE_CLOSED or not self.ending:
            return False
        self.ending.end_soon()
        self._closed.wait(_GRACE)
        return True

    @Win32EventHandler(constants.WM_ENDSESSION)
    def _event_end_session(self, msg: int, really: int, _: int) -> int:
        if really and self.ending:
            self.ending.end_now()
        return 0

    def dispatch_event(self, *args: Any) -> None:
        if args[0] == "on_text":
            if text := self._halves.join(args[1]):
                super().dispatch_event("on_text", text)
        elif args[0] in ("on_key_press", "on_key_release"):
            # Windows itself names letters and digits as a Latin keyboard does.
            super().dispatch_event(args[0], plain_key(args[1], None), args[2])
        else:
            super().dispatch_event(*args)

    def click_time(self) -> float:
        return super().click_time() if self._click_time is None else self._click_time

    def _event_mousebutton(self, ev: str, button: int, place: int) -> int:
        self._click_time = ctypes.windll.user32.GetMessageTime() / 1000
        result = super()._event_mousebutton(ev, button, place)
        self._click_time = None
        return result

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(split(text))  # pyglet allows one half for each character.

    def monitors(self) -> list[Monitor]:
        monitors = []
        screens: list[Any] = self.display.get_screens()
        for screen in sorted(screens, key=lambda each: not each.is_primary):
            info = MONITORINFOEX(cbSize=ctypes.sizeof(MONITORINFOEX))
            _user32.GetMonitorInfoW(screen._handle, ctypes.byref(info))
            free = info.rcWork
            area = Box(free.left, free.top, free.right - free.left, free.bottom - free.top)
            monitors.append(Monitor(area, screen.get_scale()))
        return monitors

    def state(self) -> State:
        user32 = ctypes.windll.user32
        handle = wintypes.HWND(self._hwnd)
        if self.fullscreen or user32.IsIconic(handle):
            return State.OTHER
        return State.MAXIMIZED if user32.IsZoomed(handle) else State.NORMAL

    def place(self, box: Box, maximized: bool, move: bool = True) -> None:
        if self.state() is State.MAXIMIZED:
            _user32.ShowWindow(self._hwnd, constants.SW_RESTORE)
        # First, since arriving on a monitor with another scale changes the size.
        self.set_location(box.x, box.y)
        super().place(box, maximized)
