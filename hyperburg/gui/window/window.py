"""The window, which advances the application and draws only when something has changed."""

from pathlib import Path
from time import perf_counter

import pyglet

from hyperburg.graphics.render.panels import check_for_errors, clear_window
from hyperburg.gui.widgets import art, draw, theme
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.window.application import App
from hyperburg.gui.window.bridge import ImguiBridge, layer
from hyperburg.gui.window.input_handler import InputHandler
from hyperburg.gui.window.native.base import NativeWindow
from hyperburg.gui.window.window_place import WindowPlace
from hyperburg.gui.window.world_clock import WorldClock
from hyperburg.storage.settings import SMALLEST_WINDOW

_AMBIENT_SECONDS = 1 / 30
_IDLE_SECONDS = 1 / 15


class Window:
    """The window around an `App`. Its `on_…` methods and its `input` handle pyglet's events."""

    def __init__(self, native: NativeWindow, app: App) -> None:
        self.native = native
        self.app = app
        self.place = WindowPlace(native, app.settings)
        # Mesa's software renderer learns of the window's size only by showing a frame.
        clear_window(native.get_framebuffer_size(), theme.PANEL)
        native.flip()
        self._bridge = ImguiBridge()
        self._frame_seconds = 1 / native.refresh_rate()
        self._frame_wanted = True
        self._drag_wants_frame = False
        """Whether the board has been dragged on, which changes no panel."""
        self._panels_lack_signs = False
        """Whether the panels were last laid out without the board's signs, and so can be kept."""
        self.refining = False
        """Whether the last tick worked on a finer picture. That needs no frame until it ends."""
        self.world_clock = WorldClock()
        self._stopping = False
        self._finished = False
        self._last_tick = perf_counter()
        self.input = InputHandler(native, app, self._bridge, self.world_clock, self)
        native.push_handlers(self, self.input)
        native.shutdown_handler = self
        self.wake()

    def announce(self, words: str) -> None:
        """Show a text on an empty window at once, while there is no screen yet."""
        self._measure_frame()
        with self._bridge.one_pass(navigating=False), layer("announcement", False, False):
            draw.text_in(frame.area, words, theme.MUTED, theme.LARGE, draw.MIDDLE)
        self.native.switch_to()
        size = self.native.get_framebuffer_size()
        self._bridge.keep_as_panels()
        clear_window(size, theme.PANEL)
        self._bridge.paint(size)
        self.native.flip()

    def wake(self, for_a_drag: bool = False) -> None:
        """Schedule a frame, after the waiting events and no sooner than the monitor can show it.

        A frame that is wanted only `for_a_drag` of the board keeps the panels as they are.
        """
        if for_a_drag and self._panels_lack_signs:
            self._drag_wants_frame = True
        else:
            self._frame_wanted = True
        pyglet.clock.unschedule(self.tick)
        due = self._last_tick + self._frame_seconds
        pyglet.clock.schedule_once(self.tick, due - perf_counter())

    def tick(self, _: float = 0) -> bool:
        """Advance the application, draw if anything has changed, and schedule the next tick.

        With nothing to draw, it refines the picture or frees closed games. It ends the main loop if
        that was asked for. Return whether it drew a frame, not counting one in which only the water
        and flags moved.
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
        if not (changed or self.refining):
            self.app.free_closed_games()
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
        panels_changed = changed_by_itself or art_is_loading or self._frame_wanted
        if not (panels_changed or self._drag_wants_frame):
            return False
        self._frame_wanted = False
        self._drag_wants_frame = False
        point = frame.pointer
        control = frame.control_at(point) if point and changed_by_itself else None
        if panels_changed:
            self._lay_out_panels()
        if self._panels_lack_signs:
            self._lay_out_signs()
        self._show_frame()
        if point and control and frame.control_at(point) != control:
            self.input.click_guard.note_replaced_control(point, perf_counter())
        return True

    def end_soon(self) -> None:
        """Ask the main loop to end. Any thread or signal handler may call this."""
        self._stopping = True

    def end_now(self, may_refuse: bool = False) -> bool:
        """Close the application, saving the game and the window's place. Return whether it closed.

        With `may_refuse`, it asks the player instead if moves would be lost, and returns False. The
        window itself stays until `close`.
        """
        if may_refuse and not self._finished:
            self.on_close()
            if not self.app.quitting:
                return False
        if not self._finished:
            self._stopping = True
            self._finished = True
            self.native.remove_handlers(self, self.input)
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
        """Set the global `frame`'s scale, area and time from the window's size and the settings."""
        width, height = self.native.get_framebuffer_size()
        largest_that_fits = min(width / SMALLEST_WINDOW[0], height / SMALLEST_WINDOW[1])
        # A game leaves its room to the board, but in a huge window its words must stay readable.
        in_a_game = max(self.native.scale, largest_that_fits / 2)
        automatic = largest_that_fits if self.app.shows_a_menu else in_a_game
        scale = max(min(self.app.settings.ui_scale or automatic, largest_that_fits), 0.25)
        if scale != frame.scale:
            self.input.rescale_pointer(frame.scale / scale)
        frame.scale = scale
        frame.area = Rect(0, 0, width / frame.scale, height / frame.scale)
        frame.now = perf_counter()

    def layout_pass(self) -> bool:
        """Lay out the controls without painting, and run their callbacks. Return whether any ran.

        Each event gets a pass of its own, so that events take effect in their order.
        """
        self._measure_frame()
        frame.restart()
        with self._bridge.one_pass(self.app.navigating):
            self.app.draw()
        callbacks = frame.deferred
        frame.deferred = []
        for callback in callbacks:
            callback()
        if callbacks or frame.wants_redraw:
            self._frame_wanted = True
        return bool(callbacks)

    def _lay_out_panels(self) -> None:
        """Lay out the whole window, and keep the result for painting."""
        self.app.full_screen = self.native.is_full_screen()  # On macOS the system changes it too.
        if self.layout_pass():  # A callback may have removed what the pass drew.
            self.layout_pass()
        self._bridge.keep_as_panels()
        self._panels_lack_signs = self.app.draws_signs_apart

    def _lay_out_signs(self) -> None:
        """Lay out only the signs on a board that is being dragged, to go under the kept panels."""
        with frame.records_kept(), self._bridge.one_pass(self.app.navigating):
            self.app.draw_signs()
        if not self._bridge.keep_as_signs():
            self._frame_wanted = True

    def _show_frame(self) -> None:
        """Paint and show the last layout, and carry out the application's requests.

        Those are a screenshot, a paste or a switch of full screen. The clipboard and the window's
        title are updated too.
        """
        self._paint()
        self.input.update_clipboard()
        requests = self.app.requests.copy()
        self.app.requests.clear()
        if requests or frame.wants_redraw:  # Painting may have asked for another frame too.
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
        check_for_errors()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        """Open the first of the files dropped on the window: a saved game or a friend's message."""
        if paths:
            self.app.open_file(Path(paths[0]))
            self.wake()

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
