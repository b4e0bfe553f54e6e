"""From starting a new process to the frames that it puts on the screen."""

import compileall
from collections.abc import Iterator
from pathlib import Path
from time import time

import hyperburg
from measures import medians, row
from measures.process import output_of

_ROUNDS = 11

# The program prints the time of each frame, and ends itself after so many.
_PRINT_FRAME_TIMES = """
import inspect, os, sys, time, pyglet.window.xlib
flip, left = pyglet.window.xlib.XlibWindow.flip, int(sys.argv.pop(1))
def flip_and_tell(window):
    global left
    flip(window)
    if inspect.currentframe().f_back.f_code.co_name == "__init__":
        return  # Our window opens with a blank frame, which says nothing.
    print(time.time(), flush=True)
    if not (left := left - 1):
        os._exit(0)
pyglet.window.xlib.XlibWindow.flip = flip_and_tell
"""
_BARE = f"""{_PRINT_FRAME_TIMES}
window = pyglet.window.Window(1280, 720); window.on_draw = window.clear; pyglet.app.run()
"""
# Our options for pyglet must be set before its window is imported, as they are in a real start.
_OURS = f"""import hyperburg.gui.window{_PRINT_FRAME_TIMES}
from hyperburg.cli import main; main(sys.argv[1:])
"""


def _frame_times(program: str, count: int, *words: str) -> list[float]:
    """Run a program, and return the seconds from its start to each of its first `count` frames."""
    started = time()
    return [float(printed) - started for printed in output_of(program, str(count), *words).split()]


def rows() -> Iterator[str]:
    """Yield the rows on starting the menu and starting a game."""
    compileall.compile_dir(Path(hyperburg.__file__).parent, quiet=1)  # As installing does.
    rounds = []
    for _ in range(_ROUNDS + 1):
        [bare] = _frame_times(_BARE, 1)
        [menu] = _frame_times(_OURS, 1)
        _, game = _frame_times(_OURS, 2, "--players", "3", "--moves", "200")
        rounds.append((bare, menu, game))
    bare, menu, game = medians(rounds[1:])  # The first round fills the caches on disk.
    for screen, taken in (("the menu", menu), ("a game", game)):
        measured = f"{taken / bare:.2f}× ({taken:.2f} and {bare:.2f} s)"
        yield row(f"Start to the first frame of {screen}, against a bare pyglet window", measured)
