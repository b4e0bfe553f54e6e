"""The window on Windows: work areas, emoji, sideways scrolling, and logging off."""

import ctypes
import sys
import threading
from ctypes import wintypes
from typing import Any

assert sys.platform == "win32"

from pyglet.libs.win32 import _user32, constants
from pyglet.libs.win32.types import MONITORINFOEX
from pyglet.window.win32 import Win32EventHandler, Win32Window

from hyperburg.gui.window.keys import shortcut_key
from hyperburg.gui.window.native.base import Box, Monitor, NativeWindow, WindowMode
from hyperburg.gui.window.native.utf16 import SurrogateJoiner, split_into_surrogates

_CONSOLE_CLOSED = 2
_WM_MOUSEHWHEEL = 0x020E
_SECONDS_TO_CLOSE = 4.5  # Windows allows five.
_ConsoleHandler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)


class WindowsWindow(NativeWindow, Win32Window):
    """pyglet's window on Windows, with its faults corrected."""

    _click_time: float | None = None

    def __init__(self, **options: Any) -> None:
        self._surrogates = SurrogateJoiner()
        self._closed = threading.Event()
        super().__init__(**options)
        self._on_console = _ConsoleHandler(self._console_event)  # Kept alive here.
        ctypes.windll.kernel32.SetConsoleCtrlHandler(self._on_console, True)

    def close(self) -> None:
        """Close the window, and let a console that is being closed stop waiting for the game."""
        self._closed.set()
        ctypes.windll.kernel32.SetConsoleCtrlHandler(self._on_console, False)
        super().close()

    def _console_event(self, event: int) -> bool:
        """Stop the game when its console is closed, and wait a few seconds for it to save.

        Windows calls this on another thread. Returns False for any other event, which is not
        handled.
        """
        if event != _CONSOLE_CLOSED or not self.shutdown_handler:
            return False
        self.shutdown_handler.end_soon()
        self._closed.wait(_SECONDS_TO_CLOSE)
        return True

    @Win32EventHandler(constants.WM_ENDSESSION)
    def _event_end_session(self, msg: int, is_ending: int, _: int) -> int:
        """Save the game when Windows logs off or shuts down."""
        if is_ending and self.shutdown_handler:
            self.shutdown_handler.end_now()
        return 0

    @Win32EventHandler(_WM_MOUSEHWHEEL)
    def _event_sideways_wheel(self, msg: int, wheel_and_keys: int, _: int) -> int:
        """Report sideways scrolling, which pyglet ignores on Windows."""
        notches = ctypes.c_short(wheel_and_keys >> 16).value / constants.WHEEL_DELTA
        self.dispatch_event("on_mouse_scroll", self._mouse_x, self._mouse_y, notches, 0)
        return 0

    def dispatch_event(self, *args: Any) -> None:
        """Correct pyglet's text and key events, and pass every event on."""
        if args[0] == "on_text":
            if text := self._surrogates.join(args[1]):
                super().dispatch_event("on_text", text)
        elif args[0] in ("on_key_press", "on_key_release"):
            # Windows itself names letters and digits as a Latin keyboard does.
            super().dispatch_event(args[0], shortcut_key(args[1], None), args[2])
        else:
            super().dispatch_event(*args)

    def click_time(self) -> float:
        """Return the time in seconds of the mouse message in progress, or else the present time."""
        return super().click_time() if self._click_time is None else self._click_time

    def _event_mousebutton(self, ev: str, button: int, place: int) -> int:
        """Handle a mouse button as pyglet does, with the message's own time in `click_time`."""
        self._click_time = ctypes.windll.user32.GetMessageTime() / 1000
        result = super()._event_mousebutton(ev, button, place)
        self._click_time = None
        return result

    def set_clipboard_text(self, text: str) -> None:
        """Copy text, split into UTF-16 units so that pyglet keeps emoji whole."""
        # pyglet reserves one UTF-16 unit for each character, and an emoji needs two.
        super().set_clipboard_text(split_into_surrogates(text))

    def monitors(self) -> list[Monitor]:
        """Return each `Monitor`, the main one first. Its work area leaves out the taskbar."""
        monitors = []
        screens: list[Any] = self.display.get_screens()
        for screen in sorted(screens, key=lambda each: not each.is_primary):
            info = MONITORINFOEX(cbSize=ctypes.sizeof(MONITORINFOEX))
            _user32.GetMonitorInfoW(screen._handle, ctypes.byref(info))
            free = info.rcWork
            area = Box(free.left, free.top, free.right - free.left, free.bottom - free.top)
            monitors.append(Monitor(area, screen.get_scale()))
        return monitors

    def mode(self) -> WindowMode:
        """Return the window's `WindowMode`, which is OTHER if it is minimized or in full screen."""
        user32 = ctypes.windll.user32
        handle = wintypes.HWND(self._hwnd)
        if self.fullscreen or user32.IsIconic(handle):
            return WindowMode.OTHER
        return WindowMode.MAXIMIZED if user32.IsZoomed(handle) else WindowMode.NORMAL

    def place(self, box: Box, maximized: bool, move: bool = True) -> None:
        """Show the window in a box, and maximize it if that is asked for. `move` is ignored.

        A window that is maximized already is restored first.
        """
        if self.mode() is WindowMode.MAXIMIZED:
            _user32.ShowWindow(self._hwnd, constants.SW_RESTORE)
        # Move first, since arriving on a monitor with another scale changes the size.
        self.set_location(box.x, box.y)
        super().place(box, maximized)
