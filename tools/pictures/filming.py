"""The real window on a clock of our own, so that every frame is smooth and at full quality."""

import time

from PIL import Image, ImageDraw, ImageGrab

from hyperburg.gui.widgets.rect import Point

FRAME_SECONDS = 0.08
_SWEEP_STEPS = 5
_ARROW = [(0, 0), (0, 24), (6, 19), (10, 28), (14, 26), (10, 17), (18, 17)]


class Studio:
    """The real window on a simulated clock, with a pointer, for taking stills and films."""

    def __init__(self) -> None:
        self._now = 100.0
        time.perf_counter = lambda: self._now  # Before the window's modules import it.
        from hyperburg.gui.window.launch import make_window

        self.window = make_window()
        self.app = self.window.app
        self.app.settings.sound = False
        self.pointer: Point = (640, 28)
        self.film: list[Image.Image] = []

    def tick(self) -> None:
        """Advance the clock by one frame, and draw that frame."""
        self._now += FRAME_SECONDS
        self.window.native.dispatch_events()
        self.app.notes.clear_passing()
        self.window.wake()
        self.window.tick()
        self.app.painter.finish()

    def still(self) -> Image.Image:
        """Wait for the camera to rest and for every picture to be finished, and grab the window."""
        for _ in range(25):
            self.tick()
        while self.app.screen.refine():
            self.tick()
        self.tick()
        return self._grab()

    def record(self, seconds: float) -> None:
        """Add some seconds of frames to `film`, each with the pointer drawn in."""
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.tick()
            shot = self._grab()
            x, y = self.pointer
            ImageDraw.Draw(shot).polygon([(x + dx, y + dy) for dx, dy in _ARROW], "white", "black")
            self.film.append(shot)

    def point_at(self, point: Point) -> None:
        """Move the pointer to a point of the window at once."""
        self.pointer = point
        self.window.input.on_mouse_motion(*self._pixel())

    def sweep_to(self, point: Point) -> None:
        """Move the pointer smoothly to a point, recording a frame at each step."""
        x, y = self.pointer
        for step in range(1, _SWEEP_STEPS + 1):
            share = 1 - (1 - step / _SWEEP_STEPS) ** 2
            self.point_at((x + (point[0] - x) * share, y + (point[1] - y) * share))
            self.record(FRAME_SECONDS)

    def click(self) -> None:
        """Click the left button where the pointer is."""
        self.window.input.on_mouse_press(*self._pixel(), 1, 0)
        self.window.input.on_mouse_release(*self._pixel(), 1, 0)

    def _pixel(self) -> tuple[int, int]:
        """Return the pointer's place as pyglet counts it, from the bottom left."""
        return round(self.pointer[0]), self.window.native.height - round(self.pointer[1])

    def _grab(self) -> Image.Image:
        """Return a screenshot of the window."""
        left, top = self.window.native.get_location()
        width, height = self.window.native.size
        return ImageGrab.grab((left, top, left + width, top + height)).convert("RGB")
