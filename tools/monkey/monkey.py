"""A player who clicks, drags and types at random, and checks what must hold whatever is done."""

import os
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from pyglet.window import key, mouse

from hyperburg.core.formats import load_game
from hyperburg.gui.screens.menus.file_chooser import FileChooser
from hyperburg.gui.screens.table_screen import TableScreen
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets import focus, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.window.keys import BY_MOTION
from hyperburg.gui.window.window import Window
from hyperburg.play.table import Table
from monkey.strokes import Stroke, strokes

_INPUTS_A_FRAME = 8
_BUTTONS = mouse.LEFT, mouse.LEFT, mouse.RIGHT
_HELD = 0, 0, key.MOD_SHIFT, key.MOD_CTRL


class Monkey:
    """Sends random events straight to the window's handlers, so that many take little time.

    It never quits, never fills the screen, and chooses files only inside `home`.
    """

    def __init__(self, window: Window, home: Path, seed: int) -> None:
        self._window = window
        self._app = window.app
        self._home = home
        self._rng = Random(seed)
        self._strokes = strokes(self._rng)
        self._table: Table[Any] | None = None
        self.inputs: Counter[str] = Counter()
        """How many it has made on each kind of screen and dialog."""
        self.pressed: set[Stroke] = set()

    def play(self, inputs: int) -> None:
        """Make a number of random inputs, and a last frame. Any error in the window is raised."""
        ways = {
            self._click_a_control: 26,
            self._click_anywhere: 8,
            self._click_a_sign: 10,
            self._right_click: 3,
            self._drag: 5,
            self._point: 8,
            self._scroll: 3,
            self._press_a_key: 50,
            self._leave_a_dialog: 6,
        }
        with patch.object(widgets, "begin_control", _begin_unique_control):
            for number in range(inputs):
                self._keep_in_bounds()
                if number % _INPUTS_A_FRAME == 0:
                    self._app.advance(self._rng.choice((0.02, 0.2, 2)))
                    self._window.wake()
                    self._window.tick()
                self.inputs[self._name_of_top()] += 1
                self._rng.choices(list(ways), list(ways.values()))[0]()
            self._keep_in_bounds()
            # A paste waits for the next frame, and must not replace the screen of the next start.
            self._window.wake()
            self._window.tick()
            self._keep_in_bounds()

    def leave(self) -> None:
        """Go to the main menu, so that the last game's file is checked too."""
        self._app.show_menu()
        self._keep_in_bounds()

    def _name_of_top(self) -> str:
        """Name the dialog or the screen on top; a lesson, a puzzle or a second try by its mode."""
        top = self._app.top
        shown = top.mode if isinstance(top, GameScreen) and top.mode.is_staged else top
        return type(shown).__name__

    def _keep_in_bounds(self) -> None:
        """Cancel quitting, full screen and files outside `home`; check a game that was left.

        The saved file of that game must hold all its moves.
        """
        app = self._app
        top = self._app.top
        app.quitting = False
        app.requests = [each for each in app.requests if each is not Action.FULL_SCREEN]
        if isinstance(top, FileChooser):
            elsewhere = any(part in top.typed for part in (os.sep, "..", "~"))
            if elsewhere or not top.folder.path.is_relative_to(self._home):
                app.close_dialog()
        table = app.screen.table if isinstance(app.screen, TableScreen) else None
        left = self._table
        self._table = table
        if left and left is not table and left.autosave and left.game.turn:
            saved = load_game(left.autosave.path)
            assert saved.history == left.game.history, "a saved game differs"

    def _click_a_control(self) -> None:
        """Click the middle of a random control."""
        self._click(self._on_a_control())

    def _click_anywhere(self) -> None:
        """Click a random point of the window."""
        self._click(self._anywhere())

    def _click_a_sign(self) -> None:
        """Click a ball, a white space or a chip, which a click just anywhere seldom hits."""
        screen = self._app.top
        points: list[Point | None] = []
        if isinstance(screen, GameScreen):
            interaction = screen.interaction
            locator = screen.view.locator
            spaces = interaction.close_up.openings if interaction.close_up else ()
            points += [ball.point for ball in screen.layer.signs.balls]
            points += [mark.point for mark in screen.layer.signs.gap_marks]
            points += map(locator.point_of, spaces)
            points += map(locator.chip_point, interaction.position.placed()[:3])
        in_sight = [point for point in points if point and frame.area.contains(point)]
        self._click(self._rng.choice(in_sight or [self._anywhere()]))

    def _right_click(self) -> None:
        """Click the right button on a random control or point."""
        self._click(self._somewhere(), mouse.RIGHT)

    def _click(self, point: Point, button: int = mouse.LEFT) -> None:
        """Press and release a mouse button at a point."""
        self._window.input.on_mouse_press(*_pixel(point), button, 0)
        self._window.input.on_mouse_release(*_pixel(point), button, 0)

    def _drag(self) -> None:
        """Drag in two random steps with a random button, perhaps pressing a key on the way."""
        window = self._window
        rng = self._rng
        x, y = _pixel(self._somewhere())
        button = rng.choice(_BUTTONS)
        held = rng.choice(_HELD)
        window.input.on_mouse_press(x, y, button, held)
        for _ in range(2):
            x += rng.randint(-150, 150)
            y += rng.randint(-150, 150)
            window.input.on_mouse_drag(x, y)
            if rng.random() < 0.15:
                self._press_a_key()
                self._keep_in_bounds()
        window.input.on_mouse_release(x, y, button, held)

    def _point(self) -> None:
        """Move the pointer to a random control or point."""
        self._window.input.on_mouse_motion(*_pixel(self._somewhere()))

    def _scroll(self) -> None:
        """Turn the wheel by a random amount, over a random control or point."""
        notches = self._rng.randint(-9, 9)
        right, up = (notches, 0) if notches % 3 == 0 else (0, notches)
        self._window.input.on_mouse_scroll(*_pixel(self._somewhere()), right, up)

    def _press_a_key(self) -> None:
        """Press the next key of the shuffled sequence."""
        self._press(next(self._strokes))

    def _leave_a_dialog(self) -> None:
        """Press Esc in a dialog. Otherwise the help would take a third of all input."""
        self._press(Stroke(key.ESCAPE) if self._app.dialogs else next(self._strokes))

    def _press(self, stroke: Stroke) -> None:
        """Send the window the events of one key: its press, any text or motion, and its release."""
        window = self._window
        symbol, modifiers, text = stroke
        self.pressed.add(stroke)
        window.input.on_key_press(symbol, modifiers)
        if symbol in BY_MOTION:
            window.input.on_text_motion(symbol, shift=bool(modifiers))
        elif text:
            window.input.on_text(text)
        window.input.on_key_release(symbol, modifiers)

    def _somewhere(self) -> Point:
        """Return the middle of a random control, or a random point of the window."""
        return self._on_a_control() if self._rng.random() < 0.4 else self._anywhere()

    def _on_a_control(self) -> Point:
        """Return the middle of a random control."""
        return frame.controls[self._rng.choice(sorted(frame.controls))].middle

    def _anywhere(self) -> Point:
        """Return a point of the window, more often near the middle, where the tiles are."""
        area = frame.area
        rng = self._rng
        return rng.triangular(0, area.width, 0.4 * area.width), rng.triangular(0, area.height)


def _pixel(point: Point) -> tuple[int, int]:
    """Convert a point of the layout to pyglet's pixel, which counts from the bottom left."""
    return round(point[0] * frame.scale), round((frame.area.height - point[1]) * frame.scale)


def _begin_unique_control(name: str, rect: Rect) -> None:
    """Refuse a second control of one name, since only the first could be clicked."""
    assert name not in frame.controls, f"two controls are named {name!r}"
    focus.begin_control(name, rect)
