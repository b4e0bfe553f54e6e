"""Keys and text on X11, in place of pyglet's handling.

That raises on a key that types two letters, loses a dead key while the pointer is over the window,
and takes a key for held for ever if it comes up under another name or in another window.
"""

from collections.abc import Sequence
from ctypes import byref, c_int, create_string_buffer
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key
from pyglet.window.xlib import ViewEventHandler, XlibEventHandler, XlibWindow

from hyperburg.gui.window.keys import SIGNS, X11_PLACES, plain_key

_NUM_LOCK_AND_LAYOUT = xlib.Mod2Mask | 0x6000
_ROOM = 1024  # Bytes, for what one key types.


class X11Keyboard(XlibWindow):
    def __init__(self, **options: Any) -> None:
        self._down: dict[int, int] = {}
        """The name of each key that is held, by its code."""
        super().__init__(**options)
        # Xlib asks to hear of new layouts only at its first lookup, and is slow to send that.
        xlib.XKeysymToKeycode(self._x_display, key.SPACE)
        xlib.XSync(self._x_display, False)

    def _recreate(self, changes: Sequence[str]) -> None:
        if self._x_ic:  # It belongs to the window that full screen replaces.
            xlib.XDestroyIC(self._x_ic)
            self._x_ic = None
        self._release_all()
        super()._recreate(changes)

    def _release_all(self) -> None:
        while self._down:
            self.dispatch_event("on_key_release", self._down.popitem()[1], 0)

    @XlibEventHandler(xlib.FocusOut)
    def _event_focusout(self, ev: Any) -> None:
        self._release_all()
        super()._event_focusout(ev)

    @ViewEventHandler
    @XlibEventHandler(xlib.KeyPress)
    @XlibEventHandler(xlib.KeyRelease)
    def _event_key_view(self, ev: Any) -> None:
        # The input method listens to the outer window only, not to the view under the pointer.
        ev.xkey.window = self._window
        # It makes up an event with no code for the letter that a dead key leads to.
        code = ev.xkey.keycode
        modifiers = self._translate_modifiers(ev.xkey.state)
        symbol = _name_of(ev.xkey) if code else 0
        composing = xlib.XFilterEvent(ev, self._window)
        if ev.type == xlib.KeyRelease:
            if code in self._down:
                self.dispatch_event("on_key_release", self._down.pop(code), modifiers)
            return
        text = "" if composing else self._text_of(ev.xkey)
        if symbol and code not in self._down:
            self._down[code] = symbol
            self.dispatch_event("on_key_press", symbol, modifiers)
        if motion := self._event_text_motion(symbol, modifiers):
            shift = modifiers & key.MOD_SHIFT
            self.dispatch_event("on_text_motion_select" if shift else "on_text_motion", motion)
        elif text and not modifiers & (key.MOD_CTRL | key.MOD_ALT):
            self.dispatch_event("on_text", text)

    def _text_of(self, press: Any) -> str:
        room = create_string_buffer(_ROOM)
        symbol = xlib.KeySym()
        if not self._x_ic:  # The computer has no UTF-8 locale.
            count = xlib.XLookupString(press, room, _ROOM, byref(symbol), None)
            return room.raw[:count].decode("latin-1")
        count = xlib.Xutf8LookupString(self._x_ic, press, room, _ROOM, byref(symbol), c_int())
        return room.raw[:count].decode("utf-8", "replace") if count <= _ROOM else ""


def _name_of(press: Any) -> int:
    """A key is named by what it is without Shift, unless Shift makes it a sign that we use."""
    typed = _symbol(press, press.state)
    bare = _symbol(press, press.state & _NUM_LOCK_AND_LAYOUT)
    return plain_key(typed if typed in SIGNS else bare, X11_PLACES.get(press.keycode))


def _symbol(press: Any, state: int) -> int:
    changed = xlib.XKeyEvent.from_buffer_copy(press)
    symbol = xlib.KeySym()
    changed.state = state
    xlib.XLookupString(changed, None, 0, byref(symbol), None)
    return symbol.value
