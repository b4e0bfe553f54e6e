"""Save screenshots of the main screens in one language, in the smallest window.

python tools/language_pictures.py ru FOLDER
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import isolation
from pictures.staging import game_between_bots
from PIL import ImageGrab
from virtual_display import restart_with_a_display

from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.game_kind import Setup
from hyperburg.gui.widgets.actions import Action
from hyperburg.net.plans import plan_new_game
from hyperburg.storage.settings import SMALLEST_WINDOW
from hyperburg.text.translation import available_languages, set_language

if TYPE_CHECKING:
    from hyperburg.gui.window.window import Window

_MENUS = "new game", "learn", "games", "settings"


def scenes(window: "Window") -> Iterator[str]:
    """Lead the window from one screen to the next, and yield a name for each."""
    from monkey import starts

    app = window.app
    app.show_tutorial(1)
    yield "lesson"
    app.play(SavedGame(game_between_bots(14), {}))
    for action in (Action.NEXT, Action.CONFIRM, Action.NEXT):
        app.act(action)
    yield "game"
    app.act(Action.HELP)
    starts.press_controls(window, "tab: rules", "page 4")
    yield "rules"
    app.play(SavedGame(game_between_bots(20, "hexagons", moves=21), {}))
    for action in (Action.NEXT, Action.CONFIRM, Action.SKIP):
        app.act(action)
    yield "result"
    app.close_dialog()
    starts.wait_for_the_coach(window)
    app.act(Action.COACH)
    yield "coach"
    app.show_menu()
    yield "main-menu"
    for control in _MENUS:
        app.show_menu()
        starts.press_controls(window, control)
        yield control.replace(" ", "-")
    if isolation.is_isolated():
        app.friends.host_game(plan_new_game(Setup("classic", 3, 60), ["Red"]))
        yield "waiting-room"


def save_pictures(folder: Path) -> None:
    """Open the window, and save a picture of each scene."""
    from hyperburg.gui.window.launch import make_window

    window = make_window()
    settings = window.app.settings
    settings.animations = False
    settings.sound = False
    settings.relays = []
    settings.bot_pace = 0
    settings.tutorial_offered = True
    window.native.set_size(*SMALLEST_WINDOW)
    window.native.dispatch_events()
    try:
        for name in scenes(window):
            window.wake()
            deadline = time.monotonic() + 3  # The coach may go on working for longer.
            while (window.tick() or window.refining) and time.monotonic() < deadline:
                time.sleep(0.02)
            left, top, width, height = window.native.box()
            path = folder / f"{name}.png"
            ImageGrab.grab((left, top, left + width, top + height)).save(path)
            print(path, flush=True)
    finally:
        window.close()


def main() -> None:
    """Read the language and the folder from the command line, and save the pictures."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("language", choices=available_languages())
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    if not isolation.isolate():
        print(isolation.NOTICE, file=sys.stderr)
    restart_with_a_display(1400, 900)
    args.folder.mkdir(parents=True, exist_ok=True)
    set_language(args.language)
    with tempfile.TemporaryDirectory() as home:
        os.environ["HYPERBURG_HOME"] = home
        save_pictures(args.folder)


if __name__ == "__main__":
    main()
