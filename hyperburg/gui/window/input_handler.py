"""The mouse and the keyboard: handing each event to the controls, the board or the shortcuts."""

from time import perf_counter
from typing import Protocol

from pyglet.window import key, mouse

from hyperburg.gui.widgets.actions import ANYWHERE, Action, Drag
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.rect import Point
from hyperburg.gui.window.application import App
from hyperburg.gui.window.bridge import ImguiBridge
from hyperburg.gui.window.keys import BY_MOTION, BY_TEXT, action_of, is_control, is_paste
from hyperburg.gui.window.native.base import NativeWindow
from hyperburg.gui.window.pointer import ButtonPress, ClickGuard, drag_kind
from hyperburg.gui.window.world_clock import WorldClock

_POINTS_PER_SCROLL_STEP = 30
_SHORTEST_MESSAGE = 60
"""Longer text that is pasted into a field may be a friend's message."""
_PASSES_TO_SETTLE = 4
"""Dear ImGui takes a pass each to ask for the focus, move it, enter a field and want text."""


class FrameMaker(Protocol):
    """What input needs from the window. `Window` explains both methods."""

    def wake(self, for_a_drag: bool = False) -> None:
        """Ask for a frame."""

    def layout_pass(self) -> bool:
        """Lay out the controls once, so that they see the input so far, and run their callbacks.

        Return whether any callback ran.
        """


class InputHandler:
    """Its `on_…` methods are the handlers of pyglet's mouse and keyboard events."""

    def __init__(
        self,
        native: NativeWindow,
        app: App,
        bridge: ImguiBridge,
        world_clock: WorldClock,
        frames: FrameMaker,
    ) -> None:
        self._native = native
        self._app = app
        self._bridge = bridge
        self._world_clock = world_clock
        self._frames = frames
        self._press: ButtonPress | None = None
        self._pressed_on: object = None
        """The screen or the dialog that was on top at the last press."""
        self._pressed_on_board = False
        self.click_guard = ClickGuard()
        self._press_is_meant = True
        self._space_pressed_a_control = False
        self._held_keys: set[int] = set()

    def rescale_pointer(self, factor: float) -> None:
        """Keep the pointer and its last press on their pixels when the size of a point changes."""
        if frame.pointer:
            frame.pointer = frame.pointer[0] * factor, frame.pointer[1] * factor
            self._bridge.move_pointer(frame.pointer)
        if self._press:
            self._press.start = self._press.start[0] * factor, self._press.start[1] * factor

    def _move_pointer(self, x: float, y: float, is_held: bool = False) -> Point:
        """Record the pointer at a pixel of the window, and return its place in points.

        This also counts as the player being active, and asks for a frame.
        """
        frame.pointer = x / frame.scale, frame.area.height - y / frame.scale
        self._bridge.move_pointer(frame.pointer)
        self._app.notes.notice_input()
        self._world_clock.notice_input()
        self._frames.wake(for_a_drag=self._pressed_on_board and is_held)
        return frame.pointer

    def _is_board_at(self, point: Point) -> bool:
        """Return whether a point is on the board, with no dialog or control over it."""
        free = not self._app.dialogs and not frame.covered(point)
        return free and self._app.screen.pointer_input.contains(point)

    def on_mouse_motion(self, x: int, y: int, *_: int) -> None:
        """Record the pointer's place, tell the screen that it moved, and ask for a frame."""
        self._move_pointer(x, y)
        self._app.screen.hover()

    def on_mouse_leave(self, *_: int) -> None:
        """Forget the pointer, so that nothing stays lit, and ask for a frame."""
        frame.pointer = None
        self._bridge.move_pointer(None)
        self._frames.wake()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        """Begin a click or a drag, on the board or on a control.

        A note under the pointer is dismissed. A press on a control that has only just replaced
        another is ignored.
        """
        point = self._move_pointer(x, y)
        if self._pressed_on_board and self._press and self._press.dragged:
            self._app.screen.pointer_input.drop()  # A second button ends the drag of the first.
        self._press = ButtonPress(
            point, self._native.click_time(), drag_kind(button, modifiers), self._press
        )
        frame.double_click = self._press.double
        self._app.keys_in_panels = False
        self._app.screen.hover()
        self._frames.layout_pass()
        self._pressed_on = self._app.top
        self._pressed_on_board = self._is_board_at(point)
        target = self._app.top, frame.control_at(point), self._pressed_on_board
        self._press_is_meant = self.click_guard.is_meant_for(self._press, target, perf_counter())
        if self._press_is_meant:
            self._app.notes.click(point)
            self._bridge.report_button(button, modifiers, True)
        self._frames.layout_pass()

    def on_mouse_drag(self, x: int, y: int, *_: int) -> None:
        """Record the pointer's place, and drag the board if the press began there."""
        point = self._move_pointer(x, y, is_held=True)
        if self._press and (by := self._press.move_to(point)) and self._pressed_on_board:
            self._app.screen.pointer_input.drag(self._press.start, by, self._press.drag)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        """End a drag, or complete a click on the board or on a control."""
        self.on_mouse_drag(x, y)
        self._frames.wake()
        press = self._press
        on_board = self._pressed_on_board
        self._pressed_on_board = False
        # A key may have opened a dialog while the button was held.
        meant = self._press_is_meant and self._app.top is self._pressed_on
        if press and on_board and press.dragged:
            self._app.screen.pointer_input.drop()
        elif press and on_board and press.drag is Drag.TURN and meant:
            self._app.screen.pointer_input.click(press.start)
        elif press and on_board and button == mouse.RIGHT and meant:
            self._app.screen.pointer_input.right_click(press.start)
        if not on_board:  # A slider must see where a quick drag ended while it is still held.
            self._frames.layout_pass()
        self._bridge.report_button(button, modifiers, False)
        self._frames.layout_pass()
        frame.double_click = False

    def on_mouse_scroll(self, x: int, y: int, right: float, up: float) -> None:
        """Scroll a list or zoom the board. Sideways scrolling drags the board."""
        point = self._move_pointer(x, y)
        if not self._is_board_at(point):
            self._bridge.scroll(up)
            self._frames.layout_pass()
        elif abs(up) >= abs(right):  # Fingers on a trackpad never move exactly straight.
            self._app.screen.pointer_input.scroll(point, up)
        elif not self._pressed_on_board:  # A drag with a button held goes on undisturbed.
            self._app.screen.pointer_input.drag(
                point, (-right * _POINTS_PER_SCROLL_STEP, 0), Drag.TURN
            )
            self._app.screen.pointer_input.drop()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        """Give a key to the focused control, or else carry out its shortcut.

        A held Enter or Space does not repeat. Always returns True, so that pyglet does nothing
        more.
        """
        self._app.notes.notice_input()
        self._app.notes.shorten_passing()
        self._world_clock.notice_input()
        action = action_of(symbol, modifiers)
        if is_paste(symbol, modifiers) and not self._bridge.typing:
            action = Action.PASTE
        repeated = symbol in self._held_keys
        # A held key must never end a move. With Cmd, macOS would not report its release.
        if symbol in (key.ENTER, key.SPACE) and not modifiers & key.MOD_COMMAND:
            self._held_keys.add(symbol)
        if not repeated:
            taken = self._bridge.typing or (self._bridge.busy and self._app.navigating)
            if self._app.navigating:
                # Enter may close a dialog, and must not then go on to the game.
                taken = taken or action not in (Action.ESCAPE, Action.PANELS)
                self._send_key_to_controls(symbol, modifiers)
            if action and (not taken or action in ANYWHERE):
                self._app.act(action)
                self._frames.layout_pass()
        self._frames.wake()
        return True  # Otherwise pyglet closes the window on Esc.

    def _send_key_to_controls(self, symbol: int, modifiers: int) -> None:
        """Pass a key press to Dear ImGui, and lay out the controls so that it takes effect.

        Ctrl+V in a field first types the clipboard's text, or opens it if it is a friend's message.
        """
        if self._bridge.typing and is_paste(symbol, modifiers):
            text = self._native.get_clipboard_text()
            if len(text) < _SHORTEST_MESSAGE or not self._app.friends.paste(text):
                self._bridge.type(text)
        self._space_pressed_a_control = symbol == key.SPACE and not self._bridge.typing
        self._bridge.report_key(symbol, modifiers, True)
        in_a_field = self._bridge.typing and symbol not in (key.TAB, key.ENTER, key.ESCAPE)
        for _ in range(1 if in_a_field else _PASSES_TO_SETTLE):
            self._frames.layout_pass()
        if modifiers & key.MOD_COMMAND:  # macOS does not report such a key's release.
            self._bridge.report_key(symbol, modifiers, False)
        self.update_clipboard()

    def update_clipboard(self) -> None:
        """Put copied text on the system's clipboard, or hand its text to a control that asks."""
        if paste_into := keyboard.paste_into:
            keyboard.paste_into = None
            paste_into(self._native.get_clipboard_text())
            frame.request_redraw()
        if copied := self._bridge.take_copied():
            self._native.set_clipboard_text(copied)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        """Tell the controls that a key has come up, and lay them out again."""
        self._held_keys.discard(symbol)
        self._bridge.report_key(symbol, modifiers, False)
        self._frames.layout_pass()
        self._frames.wake()

    def on_text(self, text: str) -> None:
        """Type into the active field, or carry out a shortcut such as +.

        Text follows its key press, except on macOS, where it comes first.
        """
        if text == " " and self._space_pressed_a_control and key.SPACE in self._held_keys:
            return  # The space may have entered a text field, and must not be typed there.
        if self._bridge.typing and not is_control(text):
            self._bridge.type(text)
            self._frames.layout_pass()
        elif text in BY_TEXT:
            self._app.act(BY_TEXT[text])
        self._frames.wake()

    def on_text_motion(self, motion: int, shift: bool = False) -> None:
        """Carry out an arrow key's action. Unlike a key press, this event repeats while held."""
        if motion in BY_MOTION:
            self._app.act(BY_MOTION[motion][shift])
        self._frames.wake()

    def on_text_motion_select(self, motion: int) -> None:
        """Carry out the action of an arrow key that is pressed with Shift."""
        self.on_text_motion(motion, shift=True)

    def on_activate(self) -> None:
        """Tell the controls that the window has the keyboard again."""
        self._bridge.report_focus(True)
        self._world_clock.has_focus = True
        self._world_clock.notice_input()

    def on_deactivate(self) -> None:
        """Treat every held key as released, since the window has lost the keyboard."""
        self._held_keys.clear()
        self._bridge.report_focus(False)
        self._world_clock.has_focus = False
