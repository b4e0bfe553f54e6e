"""Another program on the X server, from which something is dragged into the game's window."""

from pyglet.libs.x11 import xlib

_XDND_VERSION = 5


class DragSource:
    """A connection of its own to the X server, with a window that owns what is dragged."""

    def __init__(self):
        self._display = xlib.XOpenDisplay(None)
        root = xlib.XDefaultRootWindow(self._display)
        self._window = xlib.XCreateSimpleWindow(self._display, root, 0, 0, 1, 1, 0, 0, 0)
        selection = self._atom("XdndSelection")
        xlib.XSetSelectionOwner(self._display, selection, self._window, xlib.CurrentTime)

    def drop_on(self, window, offered):
        """Drag something of one type into a window, and let it go there."""
        self._send(window, "XdndEnter", _XDND_VERSION << 24, self._atom(offered))
        self._send(window, "XdndDrop", 0, xlib.CurrentTime)
        xlib.XSync(self._display, False)

    def is_asked_for(self, offered):
        """Return whether a request has come for what was dropped, which must name its type."""
        xlib.XSync(self._display, False)
        event = xlib.XEvent()
        if not xlib.XCheckTypedEvent(self._display, xlib.SelectionRequest, event):
            return False
        assert event.xselectionrequest.target == self._atom(offered)
        return True

    def close(self):
        xlib.XCloseDisplay(self._display)

    def _atom(self, name):
        return xlib.XInternAtom(self._display, name.encode(), False)

    def _send(self, window, name, *numbers):
        message = xlib.XEvent(type=xlib.ClientMessage)
        message.xclient.window = window
        message.xclient.message_type = self._atom(name)
        message.xclient.format = 32
        message.xclient.data.l[:3] = self._window, *numbers
        xlib.XSendEvent(self._display, window, False, 0, message)
