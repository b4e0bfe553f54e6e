"""Dear ImGui in a pyglet window: its context and style, the input it is fed, and its layers."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyglet.window import key, mouse
from slimgui import imgui

from hyperburg.graphics.render.panels import PanelPainter
from hyperburg.gui.widgets import theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import LESS, MORE, keyboard
from hyperburg.gui.widgets.pictures import pictures
from hyperburg.gui.widgets.rect import Point
from hyperburg.gui.widgets.typeface import load_fonts

_SAME_NAME = [*"ACXYZ", "TAB", "HOME", "END", "DELETE", "BACKSPACE", "SPACE", "ESCAPE"]
_KEYS = {getattr(key, name): imgui.Key[f"KEY_{name}"] for name in _SAME_NAME} | {
    key.ENTER: imgui.Key.KEY_ENTER,
    key.LEFT: imgui.Key.KEY_LEFT_ARROW,
    key.RIGHT: imgui.Key.KEY_RIGHT_ARROW,
    key.UP: imgui.Key.KEY_UP_ARROW,
    key.DOWN: imgui.Key.KEY_DOWN_ARROW,
    key.PAGEUP: imgui.Key.KEY_PAGE_UP,
    key.PAGEDOWN: imgui.Key.KEY_PAGE_DOWN,
}
_SLIDER_KEYS = {key.LEFT: LESS, key.RIGHT: MORE}
_LONGEST_PASS_WITH_KEY_HELD = 0.05
"""In seconds. A key's release waits behind slow passes, and the key must not repeat meanwhile."""
_MODIFIERS = {
    key.MOD_CTRL: imgui.Key.MOD_CTRL,
    key.MOD_SHIFT: imgui.Key.MOD_SHIFT,
    key.MOD_ALT: imgui.Key.MOD_ALT,
    key.MOD_COMMAND: imgui.Key.MOD_SUPER,
}
_COLORS = {
    imgui.Col.TEXT: (*theme.TEXT, 1.0),
    imgui.Col.FRAME_BG: (*theme.CONTROL, 1.0),
    imgui.Col.FRAME_BG_HOVERED: (*theme.HOVER, 1.0),
    imgui.Col.FRAME_BG_ACTIVE: (*theme.HOVER, 1.0),
    imgui.Col.SLIDER_GRAB: (*theme.ACCENT, 0.75),
    imgui.Col.SLIDER_GRAB_ACTIVE: (*theme.ACCENT, 1.0),
    imgui.Col.SCROLLBAR_BG: (0.0, 0.0, 0.0, 0.0),
    imgui.Col.SCROLLBAR_GRAB: (*theme.FAINT, 1.0),
    imgui.Col.SCROLLBAR_GRAB_HOVERED: (*theme.MUTED, 1.0),
    imgui.Col.SCROLLBAR_GRAB_ACTIVE: (*theme.TEXT, 1.0),
    imgui.Col.INPUT_TEXT_CURSOR: (0.0, 0.0, 0.0, 0.0),
    imgui.Col.NAV_CURSOR: (0.0, 0.0, 0.0, 0.0),  # The widgets draw both themselves.
}
_BARE_WINDOW = (
    imgui.WindowFlags.NO_DECORATION
    | imgui.WindowFlags.NO_BACKGROUND
    | imgui.WindowFlags.NO_MOVE
    | imgui.WindowFlags.NO_SCROLL_WITH_MOUSE
)


class ImguiBridge:
    """Owns Dear ImGui's context, feeds it pyglet's input, and paints what it lays out."""

    def __init__(self) -> None:
        self._context = imgui.create_context()
        io = imgui.get_io()
        self._io = io
        io.ini_filename = None
        io.backend_flags |= imgui.BackendFlags.RENDERER_HAS_VTX_OFFSET
        io.backend_flags |= imgui.BackendFlags.RENDERER_HAS_TEXTURES
        # Every event gets a pass of its own, so none has to wait its turn.
        io.config_input_trickle_event_queue = False
        io.config_input_text_cursor_blink = False  # A blink would keep an idle window busy.
        io.config_nav_escape_clear_focus_item = False
        load_fonts()
        style = imgui.get_style()
        style.window_padding = (0, 0)
        style.item_spacing = (0, 0)
        style.window_border_size = 0
        style.frame_rounding = theme.ROUNDING
        style.grab_rounding = theme.ROUNDING
        style.scrollbar_size = 9
        for part, color in _COLORS.items():
            style.colors[part] = color
        self._painter = PanelPainter()
        platform = imgui.get_platform_io()
        platform.renderer_texture_max_width = self._painter.largest_texture
        platform.renderer_texture_max_height = platform.renderer_texture_max_width
        self._last_pass = 0.0
        self._held_keys: dict[int, imgui.Key] = {}

    @property
    def typing(self) -> bool:
        """Whether a text field has the keyboard."""
        return self._io.want_text_input

    @property
    def busy(self) -> bool:
        """Whether a control is held down or being typed in, so that Esc belongs to it."""
        return imgui.is_any_item_active()

    def move_pointer(self, point: Point | None) -> None:
        """Move Dear ImGui's pointer, or with None take it out of the window."""
        self._io.add_mouse_pos_event(*(point or (-1e6, -1e6)))

    def report_button(self, button: int, modifiers: int, down: bool) -> None:
        """Tell Dear ImGui that the left button has gone down or come up; it needs no other.

        Any button hides the keyboard focus's outline.
        """
        self._io.add_key_event(imgui.Key.MOD_SHIFT, bool(modifiers & key.MOD_SHIFT))
        keyboard.in_use = False
        if button == mouse.LEFT:
            self._io.add_mouse_button_event(0, down)

    def scroll(self, steps: float) -> None:
        """Scroll the list under the pointer by some notches of the wheel."""
        self._io.add_mouse_wheel_event(0, steps)

    def report_key(self, symbol: int, modifiers: int, down: bool) -> None:
        """Tell Dear ImGui that a key has gone down or come up, if it is one that controls use.

        Any key makes the keyboard focus's outline show.
        """
        keyboard.in_use = True
        for bit, modifier in _MODIFIERS.items():
            self._io.add_key_event(modifier, bool(modifiers & bit))
        if down and symbol in _KEYS and symbol not in self._held_keys:
            keys = _KEYS | _SLIDER_KEYS if keyboard.on_slider else _KEYS
            self._held_keys[symbol] = keys[symbol]
            self._io.add_key_event(keys[symbol], True)
        elif not down and symbol in self._held_keys:
            self._io.add_key_event(self._held_keys.pop(symbol), False)

    def type(self, text: str) -> None:
        """Queue text for the active text field."""
        keyboard.typed += text

    def take_copied(self) -> str:
        """Return and forget the text that a control has copied since the last call, or ""."""
        copied = keyboard.copied
        keyboard.copied = ""
        return copied

    def report_focus(self, focused: bool) -> None:
        """Tell Dear ImGui that the window has gained the keyboard, or lost it and its held keys."""
        self._io.add_focus_event(focused)
        while not focused and self._held_keys:  # Their release goes to another window.
            self._io.add_key_event(self._held_keys.popitem()[1], False)

    @contextmanager
    def one_pass(self, navigating: bool) -> Iterator[None]:
        """Run this block as one layout pass, which Dear ImGui calls a frame.

        With `navigating`, the arrow keys and Tab move among the controls.
        """
        io = self._io
        io.display_size = frame.area.width, frame.area.height
        io.display_framebuffer_scale = frame.scale, frame.scale
        longest = _LONGEST_PASS_WITH_KEY_HELD if self._held_keys else 1.0
        io.delta_time = min(max(frame.now - self._last_pass, 1e-4), longest)
        self._last_pass = frame.now
        flags = imgui.ConfigFlags
        io.config_flags = flags.NAV_ENABLE_KEYBOARD if navigating else flags.NONE
        frame.wants_redraw = bool(self._held_keys)  # A held key repeats only while passes go on.
        keyboard.control = None
        keyboard.on_slider = False
        pictures.evict_old()
        imgui.new_frame()
        yield
        imgui.render()
        keyboard.typed = ""

    def keep_as_panels(self) -> None:
        """Keep what the last layout pass drew for `paint`, in place of all that was kept."""
        self._painter.panels.upload(imgui.get_draw_data())
        self._painter.signs.clear()

    def keep_as_signs(self) -> bool:
        """Keep what the last layout pass drew for `paint`, to go under the kept panels.

        Return False if the panels must be laid out again, because Dear ImGui has moved its glyphs
        to a new texture.
        """
        data = imgui.get_draw_data()
        has_new_atlas = any(
            texture.status == imgui.TextureStatus.WANT_CREATE for texture in data.textures or ()
        )
        self._painter.signs.upload(data)
        return not has_new_atlas

    def paint(self, size: tuple[int, int]) -> None:
        """Paint the kept passes on the window, whose size is given in pixels."""
        self._painter.sync_textures(pictures.sizes, pictures.to_upload)
        pictures.to_upload.clear()
        self._painter.paint(size, frame.scale)

    def close(self) -> None:
        """Destroy Dear ImGui's context. Nothing can be laid out afterwards."""
        pictures.evict_old(kept=0)  # Their textures go with the window.
        imgui.destroy_context(self._context)


@contextmanager
def layer(name: str, active: bool, take_focus: bool) -> Iterator[None]:
    """Draw this block on a window-sized layer, which takes input only if it is `active`."""
    imgui.set_next_window_pos((0, 0))
    imgui.set_next_window_size((frame.area.width, frame.area.height))
    if take_focus:
        imgui.set_next_window_focus()
    imgui.begin(name, flags=_BARE_WINDOW if active else _BARE_WINDOW | imgui.WindowFlags.NO_INPUTS)
    yield
    imgui.dummy((0, 0))
    imgui.end()
