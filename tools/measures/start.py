"""From starting a new process to the frames that it puts on the screen."""

import compileall
from collections.abc import Iterator
from pathlib import Path
from time import time

import hyperburg
from hyperburg.core.formats import save_game
from measures import by_world, medians, random_game, row, scratch_file
from measures.process import output_of

# The program prints the time of each frame, and ends itself after so many.
_PRINT_FRAME_TIMES = """
import os, sys, time, pyglet.window.xlib
flip, left = pyglet.window.xlib.XlibWindow.flip, int(sys.argv.pop(1))
def flip_and_tell(window):
    global left
    flip(window)
    if sys._getframe(1).f_code.co_name == "__init__":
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
_SURFACES = "hyperbolic", "hexagons"


def _frame_times(program: str, count: int, *words: str) -> list[float]:
    """Run a program, and return the seconds from its start to each of its first `count` frames."""
    started = time()
    return [float(printed) - started for printed in output_of(program, str(count), *words).split()]


def _opening_row() -> str:
    """Measure how much longer a game on a surface takes to open than one of cubes."""
    paths = [scratch_file(world) for world in ("classic", *_SURFACES)]
    for path in paths:
        save_game(random_game(199, path.stem), path)
    rounds = [[_frame_times(_OURS, 2, "open", str(path))[1] for path in paths] for _ in range(4)]
    cubes, *others = medians(rounds[1:])
    more = {w: f"{taken - cubes:+.2f} s" for w, taken in zip(_SURFACES, others, strict=True)}
    measure = f"Opening 200 tiles on a surface, to the first picture, against cubes ({cubes:.2f} s)"
    return row(measure, by_world(more))


def rows() -> Iterator[str]:
    """Yield the rows on starting the menu, starting a game and opening a surface."""
    compileall.compile_dir(Path(hyperburg.__file__).parent, quiet=1)  # As installing does.
    game = "--players", "3", "--moves", "200"
    rounds = [
        _frame_times(_BARE, 1) + _frame_times(_OURS, 1) + _frame_times(_OURS, 2, *game)
        for _ in range(8)
    ]
    bare, *ours = medians(rounds[1:])
    frames = "the first frame of the menu", "“Opening the game”", "the first frame of a game"
    for what, taken in zip(frames, ours, strict=True):
        measured = f"{taken / bare:.2f}× ({taken:.2f} and {bare:.2f} s)"
        yield row(f"Start to {what}, against a bare pyglet window", measured)
    yield _opening_row()
