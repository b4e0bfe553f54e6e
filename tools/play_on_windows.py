"""Play a whole game against a bot in the real window on Windows, with the keyboard.

Run: python tools/play_on_windows.py PICTURE.png
`python3 run.py test --wine` runs it under Wine. The picture is the game's own screenshot.
"""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from ctypes import wintypes
from pathlib import Path
from typing import TypeVar

from PIL import Image

from hyperburg import RecordError
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game

assert sys.platform == "win32"

T = TypeVar("T")
USER32 = ctypes.windll.user32
TAB = 0x09
ENTER = 0x0D
F12 = 0x7B
KEY_UP = 0x2
CLOSE = 0x10
MOVES = 20
PATIENCE = 120  # Seconds; only a failure waits so long.


class Player:
    """A person at the window of a game that runs in a process of its own."""

    def __init__(self, process: "subprocess.Popen[bytes]", home: Path) -> None:
        self._process = process
        self._home = home
        self._window = self._wait_for("the window", self._find_window)
        USER32.SetForegroundWindow(self._window)

    def play(self) -> TileGame:
        """Make the person's moves with the keys until the game ends, and return the saved game."""
        for turn in range(0, MOVES, 2):
            self._wait_for_turn(turn)
            self._press(TAB, ENTER, TAB, ENTER)  # A place, the tile down, a claim, done.
        return self._wait_for_turn(MOVES)

    def take_screenshot(self) -> Path:
        """Press F12, and return the path of the screenshot that the game saves."""
        time.sleep(3)  # For the result to appear.
        self._press(F12)
        return self._wait_for("a screenshot", lambda: next(self._home.glob("*/*.png"), None))

    def close_window(self) -> int:
        """Close the window, and return the game's exit status."""
        USER32.PostMessageW(self._window, CLOSE, 0, 0)
        return self._process.wait(PATIENCE)

    def _wait_for_turn(self, turn: int) -> TileGame:
        """Wait until the saved game has this many moves, and return it."""

        def saved_game() -> TileGame | None:
            for path in self._home.glob("games/*.hyperburg"):
                try:
                    game = load_game(path)
                except RecordError as error:
                    if not isinstance(error.__cause__, OSError):  # As while it is being replaced.
                        raise
                else:
                    return game if isinstance(game, TileGame) and game.turn == turn else None
            return None

        return self._wait_for(f"a saved game of {turn} moves", saved_game)

    def _wait_for(self, what: str, look: Callable[[], T | None]) -> T:
        """Call `look` until it returns something. Exit if that takes too long or the game ends."""
        deadline = time.monotonic() + PATIENCE
        while (found := look()) is None:
            if self._process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"Failed while waiting for {what}.")
            time.sleep(0.1)
        return found

    def _find_window(self) -> wintypes.HWND | None:
        """Return the visible window of the game's process, or None if it has none yet."""
        window = wintypes.HWND()
        owner = wintypes.DWORD()
        while window := wintypes.HWND(USER32.FindWindowExW(None, window, None, None)):
            USER32.GetWindowThreadProcessId(window, ctypes.byref(owner))
            if owner.value == self._process.pid and USER32.IsWindowVisible(window):
                return window
        return None

    def _press(self, *keys: int) -> None:
        """Press and release each key in turn, as the keyboard would."""
        for key in keys:
            time.sleep(0.2)
            for flags in (0, KEY_UP):
                USER32.keybd_event(key, USER32.MapVirtualKeyW(key, 0), flags, 0)


def faults_of(game: TileGame, status: int, log: str, picture: Path) -> list[str]:
    """Return a sentence for each thing that went wrong in the game, its log or its screenshot."""
    with Image.open(picture) as image:
        blank = image.getcolors(1000) is not None
    checks = {
        "the person's tiles were not placed": None in game.history[::2],
        f"the game ended with status {status}": status != 0,
        f"the log has errors:\n{log}": " ERROR " in log,
        "the screenshot is blank": blank,
    }
    return [fault for fault, found in checks.items() if found]


def main() -> None:
    picture = Path(sys.argv[1])
    command = [sys.executable, "-X", "faulthandler", "-m", "hyperburg"]
    command += [f"--moves={MOVES}", "--seed=7", "--bots=easy"]
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        # The debugging allocator makes a use of freed memory far likelier to crash.
        environment = os.environ | {"HYPERBURG_HOME": folder, "PYTHONMALLOC": "debug"}
        environment["LANGUAGE"] = "en"
        with subprocess.Popen(command, env=environment) as process:
            try:
                player = Player(process, home)
                game = player.play()
                screenshot = player.take_screenshot()
                status = player.close_window()
            finally:
                process.kill()
        shutil.copyfile(screenshot, picture)
        faults = faults_of(game, status, (home / "hyperburg.log").read_text("utf-8"), picture)
    if faults:
        sys.exit(f"Failed: {'; '.join(faults)}")
    print(f"Played {game.turn} moves in the window, to {game.scores}. See {picture}")


if __name__ == "__main__":
    main()
