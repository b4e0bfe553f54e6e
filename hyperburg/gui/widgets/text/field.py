"""The text field that is being typed in: how the keys and the pointer edit it, and how it looks."""

from slimgui import imgui

from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.actions import MAC
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.text.editor import Editor
from hyperburg.gui.widgets.text.letters import is_right_to_left
from hyperburg.gui.widgets.text.lines import shape_line
from hyperburg.gui.widgets.text.raster import draw_line

_KEY = imgui.Key
_SIZE = theme.BODY


class ActiveField:
    """An `Editor` that is connected to Dear ImGui's input, and scrolls to show its caret."""

    def __init__(self, text: str) -> None:
        self.editor = Editor(text)
        self._scrolled = 0.0
        self._dragging = False

    def handle_keys(self) -> None:
        """Apply this layout pass's typed text or key press to the editor."""
        editor = self.editor
        io = imgui.get_io()
        pressed = imgui.is_key_pressed
        command = io.key_ctrl and not io.key_alt  # On macOS, Dear ImGui reports Cmd as Ctrl.
        by_word = io.key_alt if MAC else io.key_ctrl
        arrow = pressed(_KEY.KEY_RIGHT_ARROW) - pressed(_KEY.KEY_LEFT_ARROW)
        if arrow and is_right_to_left(editor.text):
            arrow = -arrow
        to_end = arrow if MAC and command else 0
        if keyboard.typed:
            editor.type(keyboard.typed)
        elif pressed(_KEY.KEY_END) or to_end > 0:
            editor.move_to(len(editor.text), io.key_shift)
        elif pressed(_KEY.KEY_HOME) or to_end < 0:
            editor.move_to(0, io.key_shift)
        elif arrow:
            editor.step(arrow, by_word, io.key_shift)
        elif direction := pressed(_KEY.KEY_DELETE) - pressed(_KEY.KEY_BACKSPACE):
            editor.erase(direction, by_word)
        elif command:
            self._handle_shortcuts(io.key_shift)

    def _handle_shortcuts(self, shift: bool) -> None:
        """Select all, copy, cut, undo or redo, if this pass has the key for one of those.

        With nothing selected, the whole text is copied. The window does the pasting.
        """
        editor = self.editor
        pressed = imgui.is_key_pressed
        if pressed(_KEY.KEY_A):
            editor.select_all()
        elif pressed(_KEY.KEY_C) or pressed(_KEY.KEY_X):
            keyboard.copied = editor.text[editor.selection] or editor.text
            if pressed(_KEY.KEY_X):
                editor.type("")
        elif pressed(_KEY.KEY_Y) or (pressed(_KEY.KEY_Z) and shift):
            editor.redo()
        elif pressed(_KEY.KEY_Z):
            editor.undo()

    def handle_pointer(self, room: Rect) -> None:
        """Move the caret or select text by a click, a drag or a double click."""
        clicked = imgui.is_item_clicked()
        self._dragging = clicked or (self._dragging and imgui.is_mouse_down(imgui.MouseButton.LEFT))
        if self._dragging:
            position = (imgui.get_mouse_pos()[0] - room.x + self._scrolled) / _SIZE
            caret = shape_line(self.editor.text).caret_at(position)
            self.editor.move_to(caret, selecting=not clicked or imgui.get_io().key_shift)
        if clicked and imgui.is_mouse_double_clicked(imgui.MouseButton.LEFT):
            self.editor.select_word()
            self._dragging = False

    def draw(self, room: Rect) -> None:
        """Draw the text, the selection and the caret, scrolled so that the caret is visible."""
        editor = self.editor
        line = shape_line(editor.text)
        selection = editor.selection
        caret = line.caret_position(editor.caret) * _SIZE
        furthest = max(line.width * _SIZE - room.width, 0)
        self._scrolled = min(max(self._scrolled, caret - room.width), caret, furthest)
        left = round(room.x - self._scrolled)
        top = round(room.middle[1] - _SIZE / 2)
        with draw.clipped(room.inset(-2, 0)):
            for span in line.spans:
                if selection.start <= span.start < selection.stop:
                    start, end = sorted(round(left + x * _SIZE) for x in (span.enters, span.leaves))
                    draw.box(Rect(start, top, end - start, _SIZE), theme.BALL, 0, 0.55)
            draw_line(draw.draw_list(), (left, top), line, _SIZE, draw.packed_color(theme.TEXT))
            draw.box(Rect(round(left + caret), top, 1, _SIZE), theme.TEXT, 0)
