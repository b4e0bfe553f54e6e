"""Keys and text on X11, in place of pyglet's handling.

pyglet raises on a key that types two letters, and loses a dead key while the pointer is over the
window. It also never releases a key that comes up under another name or in another window.
"""

from collections.abc import Sequence
from ctypes import byref, c_int, create_string_buffer
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key
from pyglet.window.xlib import ViewEventHandler, XlibEventHandler, XlibWindow

from hyperburg.gui.window.keys import SIGNS, X11_PLACES, shortcut_key

_NUM_LOCK_AND_LAYOUT = xlib.Mod2Mask | 0x6000
_BUFFER_SIZE = 1024  # Bytes, for what one key types.


class X11Keyboard(XlibWindow):
    """The part of the X11 window that turns key events into pyglet's."""

    def __init__(self, **options: Any) -> None:
        self._held_keys: dict[int, int] = {}
        """The name of each key that is held, by its code."""
        super().__init__(**options)
        # Xlib asks to hear of new layouts only at its first lookup, and is slow to send that.
        xlib.XKeysymToKeycode(self._x_display, key.SPACE)
        xlib.XSync(self._x_display, False)

    def _recreate(self, changes: Sequence[str]) -> None:
        """Replace the X11 window, as pyglet does to enter or leave full screen."""
        if self._x_ic:  # The input context belongs to the window that full screen replaces.
            xlib.XDestroyIC(self._x_ic)
            self._x_ic = None
        self._release_held_keys()
        super()._recreate(changes)

    def _release_held_keys(self) -> None:
        """Send a release event for every key that is held, since X11 will send none."""
        while self._held_keys:
            self.dispatch_event("on_key_release", self._held_keys.popitem()[1], 0)

    @XlibEventHandler(xlib.FocusOut)
    def _event_focusout(self, ev: Any) -> None:
        """Release the held keys when the window loses the keyboard, then let pyglet go on."""
        self._release_held_keys()
        super()._event_focusout(ev)

    @ViewEventHandler
    @XlibEventHandler(xlib.KeyPress)
    @XlibEventHandler(xlib.KeyRelease)
    def _event_key_view(self, ev: Any) -> None:
        """Turn an X11 key event into pyglet's key, motion and text events."""
        # The input method listens to the outer window only, not to the view under the pointer.
        ev.xkey.window = self._window
        # The input method makes up an event with no code for the letter that a dead key leads to.
        code = ev.xkey.keycode
        modifiers = self._translate_modifiers(ev.xkey.state)
        symbol = _shortcut_key_of(ev.xkey) if code else 0
        composing = xlib.XFilterEvent(ev, self._window)
        if ev.type == xlib.KeyRelease:
            if code in self._held_keys:
                self.dispatch_event("on_key_release", self._held_keys.pop(code), modifiers)
            return
        text = "" if composing else self._typed_text(ev.xkey)
        if symbol and code not in self._held_keys:
            self._held_keys[code] = symbol
            self.dispatch_event("on_key_press", symbol, modifiers)
        if motion := self._event_text_motion(symbol, modifiers):
            shift = modifiers & key.MOD_SHIFT
            self.dispatch_event("on_text_motion_select" if shift else "on_text_motion", motion)
        elif text and not modifiers & (key.MOD_CTRL | key.MOD_ALT):
            self.dispatch_event("on_text", text)

    def _typed_text(self, press: Any) -> str:
        """Return the text that a key press types, after dead keys and Compose."""
        buffer = create_string_buffer(_BUFFER_SIZE)
        symbol = xlib.KeySym()
        if not self._x_ic:  # The computer has no UTF-8 locale.
            count = xlib.XLookupString(press, buffer, _BUFFER_SIZE, byref(symbol), None)
            return buffer.raw[:count].decode("latin-1")
        count = xlib.Xutf8LookupString(
            self._x_ic, press, buffer, _BUFFER_SIZE, byref(symbol), c_int()
        )
        return buffer.raw[:count].decode("utf-8", "replace") if count <= _BUFFER_SIZE else ""


def _shortcut_key_of(press: Any) -> int:
    """Return the key symbol that shortcuts go by, for an X11 key event.

    That is the key without Shift, unless Shift makes it a shortcut's sign, such as "+".
    """
    typed = _keysym_with(press, press.state)
    bare = _keysym_with(press, press.state & _NUM_LOCK_AND_LAYOUT)
    return shortcut_key(typed if typed in SIGNS else bare, X11_PLACES.get(press.keycode))


def _keysym_with(press: Any, state: int) -> int:
    """Return the symbol that a pressed key would have with other modifiers."""
    changed = xlib.XKeyEvent.from_buffer_copy(press)
    symbol = xlib.KeySym()
    changed.state = state
    xlib.XLookupString(changed, None, 0, byref(symbol), None)
    return symbol.value
