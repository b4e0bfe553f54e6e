"""A player at the real window, with real mouse and key events sent through the X server.

The window runs in the test's own process, so a test can find its controls and read its game.
"""

import re
import subprocess
import time
from math import dist

import numpy as np
from PIL import ImageGrab

from hyperburg.core.formats import SavedGame
from hyperburg.gui.widgets.frame import frame

PATIENCE = 90  # Seconds. Only a test that is failing waits this long.
DOUBLE_CLICK = 0.5


class Player:
    def __init__(self, window, display):
        self.window = window
        self.app = window.app
        self.display = display
        self._clicked = (-99, -99), 0.0

    @property
    def screen(self):
        return self.app.screen

    @property
    def game(self):
        return self.screen.table.game

    @property
    def controls(self):
        """The rectangle of each control in sight, by name; a dialog's alone while one is open."""
        return dict(frame.controls)

    def window_id(self):
        """Ask the X server for the number of the game's window, which full screen changes."""
        native = self.window.native
        native.get_location()  # A round trip, so that the server knows of a new window.
        command = ["xwininfo", "-children", "-id", str(native.canvas.x_window)]
        family = subprocess.check_output(command, text=True, timeout=PATIENCE)
        return int(re.search(r"Parent window id: (\w+)", family)[1], 16)

    def start(self, game=None, **window_state):
        """Show a game, as a new one, or the menu."""
        if game:
            self.app.play(SavedGame(game, window_state))
        else:
            self.app.show_menu()
        self.xdotool("windowfocus", self.window_id(), "mousemove", 0, 0)
        return self.screen

    def resize(self, width, height, scale=1.0):
        self.app.settings.ui_scale = scale
        self.window.native.set_size(width, height)
        self.xdotool("windowmove", self.window_id(), 0, 0)

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True, timeout=PATIENCE)
        self.settle()

    def settle(self):
        """Handle what has arrived, and let the camera and the animations come to rest."""
        self.window.native.get_location()  # A round trip, so that every event has arrived.
        self.window.wake()
        self.wait_for(lambda: not self.drew)

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            self.window.native.dispatch_events()
            self.drew = self.window.tick()
            if condition():
                return
            assert time.monotonic() < deadline, "the window never got there"
            time.sleep(0.004)

    def point_of(self, target):
        """Return the screen's pixel at a point of the window, or at a named control."""
        x, y = self.controls[target].middle if isinstance(target, str) else target
        left, top = self.window.native.get_location()
        return left + round(x * frame.scale), top + round(y * frame.scale)

    def point_at(self, target):
        self.xdotool("mousemove", *self.point_of(target))

    def click(self, target, times=1):
        pixel = self.point_of(target)
        last, when = self._clicked
        if dist(pixel, last) < 20:  # Or it would be a double click.
            time.sleep(max(when + DOUBLE_CLICK - time.monotonic(), 0))
        self.xdotool("mousemove", *pixel, "click", "--repeat", times, "--delay", 1, 1)
        self._clicked = pixel, time.monotonic()

    def drag(self, start, by, button=1, holding=None):
        x, y = self.point_of(start)
        moves = [
            ("mousemove", x + by[0] * step // 4, y + by[1] * step // 4) for step in range(1, 5)
        ]
        down, up = (["keydown", holding], ["keyup", holding]) if holding else ([], [])
        self.xdotool(
            "mousemove", x, y, *down, "mousedown", button, *sum(moves, ()), "mouseup", button, *up
        )

    def wheel(self, target, steps, sideways=False):
        """Turn the wheel up (or to the right) by some notches, or back if they are negative."""
        forwards, backwards = (7, 6) if sideways else (4, 5)
        clicks = "click", "--repeat", abs(steps), "--delay", 1, forwards if steps > 0 else backwards
        self.xdotool("mousemove", *self.point_of(target), *clicks)

    def press(self, *keys):
        self.xdotool("key", "--delay", 2, *keys)

    def type(self, text):
        self.xdotool("type", "--delay", 2, "--", text)

    def picture(self):
        """Return the window as the X server shows it, at full quality, as rows of RGB."""
        self.settle()
        for _ in range(2):  # A draft is replaced after a moment of rest.
            time.sleep(0.08)
            self.wait_for(lambda: not (self.drew or self.window.refining))
        left, top, width, height = self.window.native.box()
        shot = ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.display)
        return np.asarray(shot.convert("RGB"))
