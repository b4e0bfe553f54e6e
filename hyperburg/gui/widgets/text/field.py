"""The text field that has the keys: what they and the pointer do to it, and how it looks."""

from slimgui import imgui

from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.actions import MAC
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.text.editor import Editor
from hyperburg.gui.widgets.text.letters import reads_leftwards
from hyperburg.gui.widgets.text.lines import line_of
from hyperburg.gui.widgets.text.stamps import stamp

_KEY = imgui.Key
_SIZE = theme.BODY


class ActiveField:
    def __init__(self, text: str) -> None:
        self.editor = Editor(text)
        self._scrolled = 0.0
        self._dragging = False

    def take_keys(self) -> None:
        editor = self.editor
        io = imgui.get_io()
        pressed = imgui.is_key_pressed
        # On macOS, Dear ImGui reports Cmd as Ctrl.
        command = io.key_ctrl and not io.key_alt
        by_word = io.key_alt if MAC else io.key_ctrl
        way = pressed(_KEY.KEY_RIGHT_ARROW) - pressed(_KEY.KEY_LEFT_ARROW)
        way *= -1 if way and reads_leftwards(editor.text) else 1
        if keyboard.typed:
            editor.type(keyboard.typed)
        elif end := pressed(_KEY.KEY_END) - pressed(_KEY.KEY_HOME) or way * (MAC and command):
            editor.move_to(len(editor.text) if end > 0 else 0, io.key_shift)
        elif way:
            editor.step(way, by_word, io.key_shift)
        elif way := pressed(_KEY.KEY_DELETE) - pressed(_KEY.KEY_BACKSPACE):
            editor.erase(way, by_word)
        elif command and pressed(_KEY.KEY_A):
            editor.select_all()
        elif command and (pressed(_KEY.KEY_C) or pressed(_KEY.KEY_X)):
            keyboard.copied = editor.text[editor.selection] or editor.text
            if pressed(_KEY.KEY_X):
                editor.type("")
        elif command and (pressed(_KEY.KEY_Z) or pressed(_KEY.KEY_Y)):
            editor.undo(again=io.key_shift or pressed(_KEY.KEY_Y))

    def take_pointer(self, room: Rect) -> None:
        clicked = imgui.is_item_clicked()
        self._dragging = clicked or (self._dragging and imgui.is_mouse_down(imgui.MouseButton.LEFT))
        if self._dragging:
            place = (imgui.get_mouse_pos()[0] - room.x + self._scrolled) / _SIZE
            caret = line_of(self.editor.text).caret_at(place)
            self.editor.move_to(caret, not clicked or imgui.get_io().key_shift)
        if clicked and imgui.is_mouse_double_clicked(imgui.MouseButton.LEFT):
            self.editor.select_word()
            self._dragging = False

    def draw(self, room: Rect) -> None:
        editor = self.editor
        line = line_of(editor.text)
        selection = editor.selection
        caret = line.place_of(editor.caret) * _SIZE
        furthest = max(line.width * _SIZE - room.width, 0)
        self._scrolled = min(max(self._scrolled, caret - room.width), caret, furthest)
        left = round(room.x - self._scrolled)
        top = round(room.middle[1] - _SIZE / 2)
        with draw.clipped(room.inset(-2, 0)):
            for span in line.spans:
                if selection.start <= span.start < selection.stop:
                    x, end = sorted(round(left + each * _SIZE) for each in span[2:])
                    draw.box(Rect(x, top, end - x, _SIZE), theme.BALL, 0, 0.55)
            stamp(draw.sheet(), (left, top), line, _SIZE, draw.ink(theme.TEXT))
            draw.box(Rect(round(left + caret), top, 1, _SIZE), theme.TEXT, 0)
