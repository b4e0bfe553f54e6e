"""The pyglet window: it hands events to the program, and draws only when something has changed."""

from datetime import datetime
from pathlib import Path
from time import perf_counter

import pyglet
from pyglet.window import key
from slimgui import imgui

from hyperburg.app.application import App
from hyperburg.app.bridge import Bridge
from hyperburg.app.keys import BY_MOTION, BY_TEXT, action_of, is_azerty, plain_key
from hyperburg.app.pointer import Press, drag_of
from hyperburg.render.panels import clear_window
from hyperburg.seats import printable
from hyperburg.storage.folders import screenshots_folder
from hyperburg.storage.settings import SMALLEST_WINDOW
from hyperburg.ui.actions import ANYWHERE, Action, Drag
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect

_FRAME_SECONDS, _IDLE_SECONDS = 1 / 60, 1 / 15
_PASSES_TO_SETTLE = 4
"""Dear ImGui takes a pass each to ask for the focus, move it, enter a field and want text."""


class Window:
    """Its `on_…` methods are the handlers of pyglet's events."""

    def __init__(self, native: pyglet.window.BaseWindow, app: App) -> None:
        self.native, self.app = native, app
        self._bridge = Bridge()
        self._press: Press | None = None
        self._on_surface = False
        self._pressed_on: object = None
        self._space_is_a_press = False
        self._held: set[int] = set()
        self._frame_wanted = True
        self._ticked = perf_counter()
        native.push_handlers(self)
        self.wake()

    def wake(self) -> None:
        """Draw as soon as the waiting events are handled."""
        self._frame_wanted = True
        pyglet.clock.unschedule(self.tick)
        pyglet.clock.schedule_once(self.tick, self._ticked + _FRAME_SECONDS - perf_counter())

    def tick(self, _: float = 0) -> bool:
        """Let time pass, and draw if anything has changed. Returns whether it drew."""
        now = perf_counter()
        seconds, self._ticked = now - self._ticked, now
        changed = self.app.advance(seconds) or self._frame_wanted
        if changed:
            self._frame_wanted = False
            self._draw()
        pyglet.clock.unschedule(self.tick)
        if self.app.quitting:
            pyglet.app.exit()
        else:
            pause = _FRAME_SECONDS if changed else _IDLE_SECONDS
            pyglet.clock.schedule_once(self.tick, max(now + pause - perf_counter(), 0.001))
        return changed

    def close(self) -> None:
        pyglet.clock.unschedule(self.tick)
        try:
            self.app.close()
        finally:
            self._bridge.close()
            self.native.close()

    def _pass(self) -> bool:
        """Run the panels once without painting, so that events take effect in their order.

        Returns whether a control did something.
        """
        width, height = self.native.get_framebuffer_size()
        wanted = self.app.settings.ui_scale or self.native.scale
        smallest = SMALLEST_WINDOW
        frame.scale = max(min(wanted, width / smallest[0], height / smallest[1]), 0.25)
        frame.area = Rect(0, 0, width / frame.scale, height / frame.scale)
        frame.now = perf_counter()
        with self._bridge.one_pass(self.app.navigating):
            self.app.draw()
        deeds, frame.deferred = frame.deferred, []
        for deed in deeds:
            deed()
        if deeds or frame.again:
            self._frame_wanted = True
        return bool(deeds)

    def _draw(self) -> None:
        if self._pass():  # It may have shown a dialog or pictures that are gone now.
            self._pass()
        self.native.switch_to()
        size = self.native.get_framebuffer_size()
        clear_window(size, self.app.screen.ground)
        self.app.paint()
        self._bridge.paint(size)
        while self.app.requests:
            self._frame_wanted = True
            if self.app.requests.pop() is Action.SCREENSHOT:
                self._take_screenshot(size)
            else:
                self.native.set_fullscreen(not self.native.fullscreen)
                self.app.full_screen = self.native.fullscreen
        self.native.flip()
        if self.native.caption != self.app.screen.title:
            self.native.set_caption(self.app.screen.title)

    def _take_screenshot(self, size: tuple[int, int]) -> None:
        from hyperburg.render.canvas import read_pixels  # Late: they bring PyOpenGL and numpy.
        from hyperburg.render.png import write_png

        path = screenshots_folder() / f"hyperburg-{datetime.now():%Y-%m-%d-%H%M%S-%f}.png"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_png(path, read_pixels(size))
            self.app.notes.add(printable(f"Screenshot saved as {path}"))
        except OSError as error:
            self.app.notes.add(printable(f"Cannot save {path}: {error.strerror}."))

    def _point(self, x: float, y: float) -> Point:
        frame.pointer = x / frame.scale, frame.area.height - y / frame.scale
        self._bridge.point(frame.pointer)
        self.wake()
        return frame.pointer

    def _surface_at(self, point: Point) -> bool:
        free = not self.app.dialogs and not frame.covered(point)
        return free and self.app.screen.has_surface_at(point)

    def on_mouse_motion(self, x: int, y: int, *_: int) -> None:
        self._point(x, y)
        self.app.screen.hover()

    def on_mouse_leave(self, *_: int) -> None:
        frame.pointer = None
        self._bridge.point(None)
        self.wake()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        point = self._point(x, y)
        if self._on_surface and self._press and self._press.dragged:
            self.app.screen.drop()  # A second button ends the drag of the first.
        self._press = Press(point, perf_counter(), drag_of(button, modifiers), self._press)
        frame.double_click = self._press.double
        self.app.keys_in_panels = False
        self.app.screen.hover()
        self._pass()
        self._on_surface = self._surface_at(point)
        self.app.notes.click(point)
        # A double click's first half may have put another dialog or screen under the pointer.
        before, self._pressed_on = self._pressed_on, self.app.top
        if not self._press.double or before is self._pressed_on:
            self._bridge.press(button, True)
        self._pass()

    def on_mouse_drag(self, x: int, y: int, *_: int) -> None:
        point = self._point(x, y)
        if self._press and (by := self._press.move_to(point)) and self._on_surface:
            self.app.screen.drag(self._press.start, by, self._press.drag)

    def on_mouse_release(self, x: int, y: int, button: int, _: int) -> None:
        self.on_mouse_drag(x, y)
        press, on_surface, self._on_surface = self._press, self._on_surface, False
        if press and on_surface and press.dragged:
            self.app.screen.drop()
        elif press and on_surface and press.drag is Drag.TURN:
            self.app.screen.click(press.start)
        if not on_surface:  # A slider must see where a quick drag ended while it is still held.
            self._pass()
        self._bridge.press(button, False)
        self._pass()
        frame.double_click = False

    def on_mouse_scroll(self, x: int, y: int, _: float, steps: float) -> None:
        point = self._point(x, y)
        if self._surface_at(point):
            self.app.screen.scroll(point, steps)
        else:
            self._bridge.scroll(steps)
            self._pass()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self.app.notes.hurry()
        symbol = plain_key(symbol, modifiers, is_azerty(self.native))
        action, repeated = action_of(symbol, modifiers), symbol in self._held
        if symbol in (key.ENTER, key.SPACE):  # A held key must never end a move.
            self._held.add(symbol)
        if not repeated:
            taken = self._bridge.typing or (self._bridge.busy and self.app.navigating)
            if self.app.navigating:
                # Enter may close a dialog, and must not then go on to the game.
                taken = taken or action not in (Action.ESCAPE, Action.PANELS)
                self._key_to_panels(symbol, modifiers)
            if action and (not taken or action in ANYWHERE):
                self.app.act(action)
                self._pass()
        self.wake()
        return True  # Otherwise pyglet closes the window on Esc.

    def _key_to_panels(self, symbol: int, modifiers: int) -> None:
        clipboard = self._bridge.typing and modifiers & key.MOD_ACCEL
        if clipboard and symbol == key.V:
            imgui.set_clipboard_text(self.native.get_clipboard_text())
        self._space_is_a_press = symbol == key.SPACE and not self._bridge.typing
        self._bridge.key(symbol, modifiers, True)
        in_a_field = self._bridge.typing and symbol not in (key.TAB, key.ENTER, key.ESCAPE)
        for _ in range(1 if in_a_field else _PASSES_TO_SETTLE):
            self._pass()
        if modifiers & key.MOD_COMMAND:  # macOS does not report such a key's release.
            self._bridge.key(symbol, modifiers, False)
        if clipboard and symbol in (key.C, key.X):
            self.native.set_clipboard_text(imgui.get_clipboard_text())

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        symbol = plain_key(symbol, modifiers, is_azerty(self.native))
        self._held.discard(symbol)
        # If Shift comes up before Tab, X11 names the key differently, and pyglet would take it
        # for still held and ignore its next press.
        held: set[int] = getattr(self.native, "pressed_keys", set())
        held -= {other for other in held if plain_key(other, 0) == symbol}
        self._bridge.key(symbol, modifiers, False)
        self._pass()
        self.wake()

    def on_text(self, text: str) -> None:
        if self._space_is_a_press:  # It may have entered a text field, and is not its first text.
            self._space_is_a_press = False
        elif self._bridge.typing:
            self._bridge.type(text)
            self._pass()
        elif text in BY_TEXT:
            self.app.act(BY_TEXT[text])
        self.wake()

    def on_text_motion(self, motion: int, shift: bool = False) -> None:
        if motion in BY_MOTION:
            self.app.act(BY_MOTION[motion][shift])
        self.wake()

    def on_text_motion_select(self, motion: int) -> None:
        self.on_text_motion(motion, shift=True)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.app.open_file(Path(paths[0]))
            self.wake()

    def on_activate(self) -> None:
        self._bridge.focus(True)

    def on_deactivate(self) -> None:
        self._held.clear()
        self._bridge.focus(False)

    def on_resize(self, *_: int) -> None:
        self.wake()

    def on_expose(self) -> None:
        self.wake()

    def on_close(self) -> bool:
        self.app.quit()
        self.wake()
        return True
