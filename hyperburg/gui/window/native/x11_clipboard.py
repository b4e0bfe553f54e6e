"""The clipboard on X11, where the program that copied hands the text over when it is pasted.

pyglet's version spins until that program answers. It also truncates the text that it hands over,
because it counts characters instead of bytes.
"""

import select
from ctypes import POINTER, byref, c_ubyte, cast, string_at
from time import monotonic
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window.xlib import XA_ATOM, XlibEventHandler, XlibWindow

_PASTE_TIMEOUT = 1.0  # Seconds.
_ENCODINGS = {"UTF8_STRING": "utf-8", "text/plain;charset=utf-8": "utf-8", "STRING": "latin-1"}


class X11Clipboard(XlibWindow):
    """The part of the X11 window that copies and pastes."""

    _window: Any

    def _atom(self, name: str) -> Any:
        """Return the X server's number for a name."""
        return xlib.XInternAtom(self._x_display, name.encode(), False)

    def get_clipboard_text(self) -> str:
        """Return the clipboard's text, or "" if its owner has none or does not answer in time."""
        display = self._x_display
        clipboard = self._clipboard_atom
        if xlib.XGetSelectionOwner(display, clipboard) == self._window:
            return self._clipboard_str or ""
        deadline = monotonic() + _PASTE_TIMEOUT
        for name, encoding in _ENCODINGS.items():
            kind = self._atom(name)
            xlib.XConvertSelection(
                display, clipboard, kind, clipboard, self._window, xlib.CurrentTime
            )
            if (answer := self._wait_for_selection(deadline)) is None:
                break
            if answer.property:
                data, size, _ = self.get_single_property(self._window, answer.property, kind)
                text = string_at(data, size).decode(encoding, "replace") if size else ""
                xlib.XFree(data)
                if text:
                    return text
        return ""

    def _wait_for_selection(self, deadline: float) -> Any:
        """Return the answer of the clipboard's owner, or None if the deadline passes first."""
        display = self._x_display
        event = xlib.XEvent()
        while not xlib.XCheckTypedWindowEvent(
            display, self._window, xlib.SelectionNotify, byref(event)
        ):
            if (left := deadline - monotonic()) <= 0:
                return None
            select.select([xlib.XConnectionNumber(display)], [], [], left)
        return event.xselection

    @XlibEventHandler(xlib.SelectionRequest)
    def _event_selection_request(self, ev: Any) -> None:
        """Hand the copied text to a program that is pasting it."""
        request = ev.xselectionrequest
        reply = xlib.XEvent(type=xlib.SelectionNotify)
        for name in ("requestor", "selection", "target", "time"):
            setattr(reply.xselection, name, getattr(request, name))
        if offer := self._copied_text_as(request.target):
            kind, bits, items = offer
            where = request.property or request.target
            reply.xselection.property = where
            data = cast(items, POINTER(c_ubyte))
            mode = xlib.PropModeReplace
            xlib.XChangeProperty(
                self._x_display, request.requestor, where, kind, bits, mode, data, len(items)
            )
        xlib.XSendEvent(self._x_display, request.requestor, False, 0, byref(reply))
        xlib.XFlush(self._x_display)

    def _copied_text_as(self, target: int) -> tuple[int, int, Any] | None:
        """Return the copied text in the format `target`, as its type, bits per item and items.

        For the target TARGETS the items are the formats on offer. Return None if there is no text,
        or the format is not one of ours.
        """
        encodings = {self._atom(name): encoding for name, encoding in _ENCODINGS.items()}
        if target == self._target_atom:
            return XA_ATOM, 32, (xlib.Atom * (len(encodings) + 1))(target, *encodings)
        if self._clipboard_str is None or target not in encodings:
            return None
        data = self._clipboard_str.encode(encodings[target], "replace")
        return target, 8, (c_ubyte * len(data)).from_buffer_copy(data)
