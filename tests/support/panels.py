"""Panels with no window, no GL and no application: Dear ImGui lays out and takes clicks alone."""

from slimgui import imgui

from hyperburg.gui.widgets.floating import Notes
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.typeface import load_fonts
from hyperburg.storage.results_store import Results
from hyperburg.storage.settings import Settings

AREA = Rect(0, 0, 1280, 800)


class Sounds(list):
    play = list.append


class RecordingHost:
    """A `Host` that only keeps what it is asked for."""

    def __init__(self):
        self.settings = Settings(animations=False)
        self.notes = Notes()
        self.sounds = Sounds()
        self.results = Results(self.notes.warn)
        self.full_screen = False
        self.keys_in_panels = False
        self.dialogs = []
        self.pressed = []
        self.played = []
        self.went_to = []
        self.saves = 0
        self.open = self.dialogs.append
        self.press = self.pressed.append
        self.play = self.played.append

    @property
    def dialog_open(self):
        return bool(self.dialogs)

    def close_dialog(self):
        self.dialogs.pop().closed()

    def save_settings(self):
        self.saves += 1

    def show_menu(self):
        self.went_to.append("menu")

    def show_tutorial(self, lesson=0, world="classic"):
        self.went_to.append(world)

    def quit(self):
        self.went_to.append("the end")


class Bench:
    """Passes over whatever `show` was given, with a pointer that can click its controls."""

    def __init__(self):
        self._context = imgui.create_context()
        imgui.set_current_context(self._context)
        self._io = io = imgui.get_io()
        io.ini_filename = None
        io.config_input_trickle_event_queue = False
        io.backend_flags |= imgui.BackendFlags.RENDERER_HAS_TEXTURES
        imgui.get_style().scrollbar_size = 9  # As in the window.
        load_fonts()
        self.resize(AREA.width, AREA.height)

    def resize(self, width, height):
        self._io.display_size = width, height
        frame.__init__(area=Rect(0, 0, width, height))

    @property
    def controls(self):
        return frame.controls

    def show(self, *steps):
        """Lay out some functions, each of which is called with the area in every pass."""
        self._steps = steps
        self.settle()

    def one_pass(self):
        """Lay out the controls once, and return their callbacks without calling them."""
        frame.restart()
        imgui.new_frame()
        imgui.set_next_window_pos(frame.area.start)
        imgui.set_next_window_size((frame.area.width, frame.area.height))
        imgui.begin("bench", flags=imgui.WindowFlags.NO_DECORATION | imgui.WindowFlags.NO_MOVE)
        for step in self._steps:
            step(frame.area)
        imgui.dummy((0, 0))
        imgui.end()
        imgui.render()
        callbacks = frame.deferred
        frame.deferred = []
        return callbacks

    def settle(self):
        for _ in range(3):
            for callback in self.one_pass():
                callback()

    def move_to(self, target):
        """Put the pointer on a control, by its name, or on a point; with no pass."""
        frame.pointer = frame.controls[target].middle if isinstance(target, str) else target
        self._io.add_mouse_pos_event(*frame.pointer)

    def point_at(self, target):
        self.move_to(target)
        self.settle()

    def click(self, target):
        self.point_at(target)
        for down in (True, False):
            self._io.add_mouse_button_event(0, down)
            self.settle()

    def close(self):
        imgui.destroy_context(self._context)
        frame.__init__()
