"""The window, which hands events to the application and draws only when something has changed."""

from pathlib import Path
from time import perf_counter

import pyglet
from pyglet.window import key

from hyperburg.core.engine.collector import collect_postponed_garbage
from hyperburg.graphics.render.panels import clear_window
from hyperburg.gui.widgets import art, draw, theme
from hyperburg.gui.widgets.actions import ANYWHERE, Action, Drag
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.window.application import App
from hyperburg.gui.window.bridge import ImguiBridge, layer
from hyperburg.gui.window.keys import BY_MOTION, BY_TEXT, action_of, is_control, is_paste
from hyperburg.gui.window.native.base import NativeWindow
from hyperburg.gui.window.pointer import ButtonPress, ClickGuard, drag_kind
from hyperburg.gui.window.window_place import WindowPlace
from hyperburg.gui.window.world_clock import WorldClock
from hyperburg.storage.settings import SMALLEST_WINDOW

_AMBIENT_SECONDS = 1 / 30
_IDLE_SECONDS = 1 / 15
_POINTS_PER_SCROLL_STEP = 30
_SHORTEST_MESSAGE = 60
"""Longer text that is pasted into a field may be a friend's message."""
_PASSES_TO_SETTLE = 4
"""Dear ImGui takes a pass each to ask for the focus, move it, enter a field and want text."""


class Window:
    """The window around an `App`. Its `on_…` methods are the handlers of pyglet's events."""

    def __init__(self, native: NativeWindow, app: App) -> None:
        self.native = native
        self.app = app
        self.place = WindowPlace(native, app.settings)
        # Mesa's software renderer learns of the window's size only by showing a frame.
        clear_window(native.get_framebuffer_size(), theme.PANEL)
        native.flip()
        self._bridge = ImguiBridge()
        self._press: ButtonPress | None = None
        self._pressed_on: object = None
        """The screen or the dialog that was on top at the last press."""
        self._pressed_on_board = False
        self._guard = ClickGuard()
        self._press_is_meant = True
        self._space_pressed_a_control = False
        self._held_keys: set[int] = set()
        self._frame_seconds = 1 / native.refresh_rate()
        self._frame_wanted = True
        self.refining = False
        """Whether the last tick worked on a finer picture. That needs no frame until it ends."""
        self.world_clock = WorldClock()
        self._stopping = False
        self._finished = False
        self._last_tick = perf_counter()
        native.push_handlers(self)
        native.shutdown_handler = self
        self.wake()

    def announce(self, words: str) -> None:
        """Show a text on an empty window at once, while there is no screen yet."""
        self._measure_frame()
        with self._bridge.one_pass(navigating=False), layer("announcement", False, False):
            draw.text_in(frame.area, words, theme.MUTED, theme.LARGE, draw.MIDDLE)
        self.native.switch_to()
        size = self.native.get_framebuffer_size()
        clear_window(size, theme.PANEL)
        self._bridge.paint(size)
        self.native.flip()

    def wake(self) -> None:
        """Draw a frame as soon as the waiting events have been handled."""
        self._frame_wanted = True
        pyglet.clock.unschedule(self.tick)
        due = self._last_tick + self._frame_seconds
        pyglet.clock.schedule_once(self.tick, due - perf_counter())

    def tick(self, _: float = 0) -> bool:
        """Advance the application, and draw if anything has changed. Return whether it has.

        If only the world's time has passed, the last layout is painted again, which is no change.
        """
        now = perf_counter()
        seconds = now - self._last_tick
        self._last_tick = now
        frame.now = now
        self.native.switch_to()
        may_move = self.app.settings.animations and not (self.app.dialogs or self._stopping)
        world_moved = self.world_clock.advance(seconds, frame.wants_motion and may_move)
        frame.world_seconds = self.world_clock.seconds
        changed = not self._stopping and self._advance_and_draw(seconds)
        if world_moved and not changed:
            self._paint()
            self.native.flip()
        self.refining = not (changed or self._stopping) and self.app.screen.refine()
        if self.world_clock.is_unattended and not (changed or self.refining):
            collect_postponed_garbage()
        pyglet.clock.unschedule(self.tick)
        pause = _AMBIENT_SECONDS if world_moved else _IDLE_SECONDS
        if changed or self.refining:
            pause = self._frame_seconds
        pyglet.clock.schedule_once(self.tick, max(now + pause - perf_counter(), 0.001))
        if self._stopping or self.app.quitting:
            pyglet.app.exit()
        return changed

    def _advance_and_draw(self, seconds: float) -> bool:
        """Advance the application, and draw a frame if one is needed. Return whether it drew."""
        changed_by_itself = self.app.advance(seconds)
        art_is_loading = art.loader.advance()
        if not (changed_by_itself or art_is_loading or self._frame_wanted):
            return False
        self._frame_wanted = False
        point = frame.pointer
        control = frame.control_at(point) if point and changed_by_itself else None
        self._draw()
        if point and control and frame.control_at(point) != control:
            self._guard.replaced(point, perf_counter())
        return True

    def end_soon(self) -> None:
        """Ask the main loop to end. Any thread or signal handler may call this."""
        self._stopping = True

    def end_now(self, may_refuse: bool = False) -> bool:
        """Save the game and the settings, and stop. Return whether the window has stopped.

        With `may_refuse`, it asks the player instead if moves would be lost.
        """
        if may_refuse and not self._finished:
            self.on_close()
            if not self.app.quitting:
                return False
        if not self._finished:
            self._stopping = True
            self._finished = True
            self.native.remove_handlers(self)
            try:
                self.app.close()
            finally:
                if self.place.remember():
                    self.app.save_settings()
        return True

    def close(self) -> None:
        """Save everything, and destroy the window."""
        pyglet.clock.unschedule(self.tick)
        try:
            self.end_now()
        finally:
            self._bridge.close()
            self.native.close()

    def _measure_frame(self) -> None:
        """Set the frame's scale, area and time from the window and the settings."""
        width, height = self.native.get_framebuffer_size()
        largest_that_fits = min(width / SMALLEST_WINDOW[0], height / SMALLEST_WINDOW[1])
        # A game leaves its room to the board, but in a huge window its words must stay readable.
        in_a_game = max(self.native.scale, largest_that_fits / 2)
        automatic = largest_that_fits if self.app.shows_a_menu else in_a_game
        scale = max(min(self.app.settings.ui_scale or automatic, largest_that_fits), 0.25)
        if scale != frame.scale:
            self._rescale_pointer(frame.scale / scale)
        frame.scale = scale
        frame.area = Rect(0, 0, width / frame.scale, height / frame.scale)
        frame.now = perf_counter()

    def _rescale_pointer(self, factor: float) -> None:
        """Keep the pointer and its last press on their pixels when the size of a point changes."""
        if frame.pointer:
            frame.pointer = frame.pointer[0] * factor, frame.pointer[1] * factor
            self._bridge.point(frame.pointer)
        if self._press:
            self._press.start = self._press.start[0] * factor, self._press.start[1] * factor

    def _layout_pass(self) -> bool:
        """Lay out the controls without painting, and run their callbacks. Return whether any ran.

        Each event gets a pass of its own, so that events take effect in their order.
        """
        self._measure_frame()
        with self._bridge.one_pass(self.app.navigating):
            self.app.draw()
        callbacks = frame.deferred
        frame.deferred = []
        for callback in callbacks:
            callback()
        if callbacks or frame.again:
            self._frame_wanted = True
        return bool(callbacks)

    def _draw(self) -> None:
        """Lay out, paint and show one frame, and carry out the application's requests."""
        self.app.full_screen = self.native.is_full_screen()  # On macOS the system changes it too.
        if self._layout_pass():  # A callback may have removed what the pass drew.
            self._layout_pass()
        self._paint()
        self._update_clipboard()
        requests = self.app.requests.copy()
        self.app.requests.clear()
        if requests or frame.again:  # Painting may have asked for another frame too.
            self._frame_wanted = True
        if Action.SCREENSHOT in requests:
            from hyperburg.gui.window.screenshot import take_screenshot  # Late: it needs numpy.

            take_screenshot(self.native.get_framebuffer_size(), self.app.notes)
        self.native.flip()
        if Action.PASTE in requests:
            self.app.friends.paste_outside_a_field(self.native.get_clipboard_text())
        if requests.count(Action.FULL_SCREEN) % 2:
            self.place.toggle_full_screen()
        if self.native.caption != self.app.screen.title:
            self.native.set_caption(self.app.screen.title)

    def _paint(self) -> None:
        """Paint the screen's pictures, and over them the controls of the last layout pass."""
        size = self.native.get_framebuffer_size()
        frame.wants_motion = False
        clear_window(size, self.app.screen.ground)
        self.app.paint()
        self._bridge.paint(size)

    def _move_pointer(self, x: float, y: float) -> Point:
        """Record the pointer at a pixel of the window, and return its place in points."""
        frame.pointer = x / frame.scale, frame.area.height - y / frame.scale
        self._bridge.point(frame.pointer)
        self.app.notes.notice_input()
        self.world_clock.notice_input()
        self.wake()
        return frame.pointer

    def _is_board_at(self, point: Point) -> bool:
        """Return whether a point is on the board, with no dialog or control over it."""
        free = not self.app.dialogs and not frame.covered(point)
        return free and self.app.screen.has_surface_at(point)

    def on_mouse_motion(self, x: int, y: int, *_: int) -> None:
        """Record the pointer's place, tell the screen that it moved, and ask for a frame."""
        self._move_pointer(x, y)
        self.app.screen.hover()

    def on_mouse_leave(self, *_: int) -> None:
        """Forget the pointer, so that nothing stays lit, and ask for a frame."""
        frame.pointer = None
        self._bridge.point(None)
        self.wake()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        """Begin a click or a drag, on the board or on a control."""
        point = self._move_pointer(x, y)
        if self._pressed_on_board and self._press and self._press.dragged:
            self.app.screen.drop()  # A second button ends the drag of the first.
        self._press = ButtonPress(
            point, self.native.click_time(), drag_kind(button, modifiers), self._press
        )
        frame.double_click = self._press.double
        self.app.keys_in_panels = False
        self.app.screen.hover()
        self._layout_pass()
        self._pressed_on = self.app.top
        self._pressed_on_board = self._is_board_at(point)
        target = self.app.top, frame.control_at(point), self._pressed_on_board
        self._press_is_meant = self._guard.hits(self._press, target, perf_counter())
        if self._press_is_meant:
            self.app.notes.click(point)
            self._bridge.press(button, modifiers, True)
        self._layout_pass()

    def on_mouse_drag(self, x: int, y: int, *_: int) -> None:
        """Record the pointer's place, and drag the board if the press began there."""
        point = self._move_pointer(x, y)
        if self._press and (by := self._press.move_to(point)) and self._pressed_on_board:
            self.app.screen.drag(self._press.start, by, self._press.drag)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        """End a drag, or complete a click on the board or on a control."""
        self.on_mouse_drag(x, y)
        press = self._press
        on_board = self._pressed_on_board
        self._pressed_on_board = False
        # A key may have opened a dialog while the button was held.
        meant = self._press_is_meant and self.app.top is self._pressed_on
        if press and on_board and press.dragged:
            self.app.screen.drop()
        elif press and on_board and press.drag is Drag.TURN and meant:
            self.app.screen.click(press.start)
        elif press and on_board and button == pyglet.window.mouse.RIGHT and meant:
            self.app.screen.right_click(press.start)
        if not on_board:  # A slider must see where a quick drag ended while it is still held.
            self._layout_pass()
        self._bridge.press(button, modifiers, False)
        self._layout_pass()
        frame.double_click = False

    def on_mouse_scroll(self, x: int, y: int, right: float, up: float) -> None:
        """Scroll a list or zoom the board. Sideways scrolling drags the board."""
        point = self._move_pointer(x, y)
        if not self._is_board_at(point):
            self._bridge.scroll(up)
            self._layout_pass()
        elif abs(up) >= abs(right):  # Fingers on a trackpad never move exactly straight.
            self.app.screen.scroll(point, up)
        elif not self._pressed_on_board:  # A drag with a button held goes on undisturbed.
            self.app.screen.drag(point, (-right * _POINTS_PER_SCROLL_STEP, 0), Drag.TURN)
            self.app.screen.drop()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        """Give a key to the focused control, or else carry out its shortcut."""
        self.app.notes.notice_input()
        self.app.notes.hurry()
        self.world_clock.notice_input()
        action = action_of(symbol, modifiers)
        if is_paste(symbol, modifiers) and not self._bridge.typing:
            action = Action.PASTE
        repeated = symbol in self._held_keys
        # A held key must never end a move. With Cmd, macOS would not report its release.
        if symbol in (key.ENTER, key.SPACE) and not modifiers & key.MOD_COMMAND:
            self._held_keys.add(symbol)
        if not repeated:
            taken = self._bridge.typing or (self._bridge.busy and self.app.navigating)
            if self.app.navigating:
                # Enter may close a dialog, and must not then go on to the game.
                taken = taken or action not in (Action.ESCAPE, Action.PANELS)
                self._send_key_to_controls(symbol, modifiers)
            if action and (not taken or action in ANYWHERE):
                self.app.act(action)
                self._layout_pass()
        self.wake()
        return True  # Otherwise pyglet closes the window on Esc.

    def _send_key_to_controls(self, symbol: int, modifiers: int) -> None:
        """Pass a key press to Dear ImGui, pasting first if the key asks for that."""
        if self._bridge.typing and is_paste(symbol, modifiers):
            text = self.native.get_clipboard_text()
            if len(text) < _SHORTEST_MESSAGE or not self.app.friends.paste(text):
                self._bridge.type(text)
        self._space_pressed_a_control = symbol == key.SPACE and not self._bridge.typing
        self._bridge.key(symbol, modifiers, True)
        in_a_field = self._bridge.typing and symbol not in (key.TAB, key.ENTER, key.ESCAPE)
        for _ in range(1 if in_a_field else _PASSES_TO_SETTLE):
            self._layout_pass()
        if modifiers & key.MOD_COMMAND:  # macOS does not report such a key's release.
            self._bridge.key(symbol, modifiers, False)
        self._update_clipboard()

    def _update_clipboard(self) -> None:
        """Put copied text on the system's clipboard, or hand its text to a control that asks."""
        if paste_into := keyboard.paste_into:
            keyboard.paste_into = None
            paste_into(self.native.get_clipboard_text())
            frame.request_redraw()
        if copied := self._bridge.take_copied():
            self.native.set_clipboard_text(copied)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        """Tell the controls that a key has come up, and lay them out again."""
        self._held_keys.discard(symbol)
        self._bridge.key(symbol, modifiers, False)
        self._layout_pass()
        self.wake()

    def on_text(self, text: str) -> None:
        """Type into the active field, or carry out a shortcut such as +.

        Text follows its key press, except on macOS, where it comes first.
        """
        if text == " " and self._space_pressed_a_control and key.SPACE in self._held_keys:
            return  # The space may have entered a text field, and must not be typed there.
        if self._bridge.typing and not is_control(text):
            self._bridge.type(text)
            self._layout_pass()
        elif text in BY_TEXT:
            self.app.act(BY_TEXT[text])
        self.wake()

    def on_text_motion(self, motion: int, shift: bool = False) -> None:
        """Carry out an arrow key's action. Unlike a key press, this event repeats while held."""
        if motion in BY_MOTION:
            self.app.act(BY_MOTION[motion][shift])
        self.wake()

    def on_text_motion_select(self, motion: int) -> None:
        """Carry out the action of an arrow key that is pressed with Shift."""
        self.on_text_motion(motion, shift=True)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        """Open the first of the files dropped on the window as a saved game."""
        if paths:
            self.app.open_file(Path(paths[0]))
            self.wake()

    def on_activate(self) -> None:
        """Tell the controls that the window has the keyboard again."""
        self._bridge.focus(True)
        self.world_clock.has_focus = True
        self.world_clock.notice_input()

    def on_deactivate(self) -> None:
        """Treat every held key as released, since the window has lost the keyboard."""
        self._held_keys.clear()
        self._bridge.focus(False)
        self.world_clock.has_focus = False

    def on_move(self, *_: int) -> None:
        """Record the window's new place, once it has stopped moving."""
        self.place.record_soon()

    def on_resize(self, *_: int) -> None:
        """Draw at the new size, and record that size once it has stopped changing."""
        self.place.record_soon()
        self.wake()

    def on_expose(self) -> None:
        """Draw again, since a part of the window has been uncovered."""
        self.wake()

    def on_close(self) -> bool:
        """Quit, asking first if anything would be lost. Returns True to keep the window open."""
        self.app.quit()
        self.wake()
        return True
