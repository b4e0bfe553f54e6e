"""What needs a process of its own: start-up, idling and memory. It reads /proc, so Linux only."""

import compileall
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import hyperburg
from hyperburg import save
from measures import random_game, row, seconds

# Both programs end themselves as soon as their first frame is on the screen.
_UNTIL_FIRST_FRAME = """
import os, sys, pyglet.window.xlib
flip = pyglet.window.xlib.XlibWindow.flip
pyglet.window.xlib.XlibWindow.flip = lambda self: (flip(self), os._exit(0))
"""
_BARE = "window = pyglet.window.Window(1280, 720); window.on_draw = window.clear; pyglet.app.run()"
_OURS = "from hyperburg.cli import main; main(sys.argv[1:])"


def _python(code: str, *words: str) -> str:
    paths = os.pathsep.join([str(Path(__file__).parents[1]), *sys.path])
    command = [sys.executable, "-c", code, *words]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True
    )
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout


def until_first_frame(*words: str) -> float:
    """The seconds that `hyperburg` takes to show its first frame, given these arguments."""
    return seconds(lambda: _python(_UNTIL_FIRST_FRAME + _OURS, *words))


def megabytes(field: str = "VmRSS") -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def _cpu_seconds(pid: int) -> float:
    if sys.platform == "win32":
        raise OSError("Windows has no /proc")
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _start_rows() -> Iterator[str]:
    compileall.compile_dir(Path(hyperburg.__file__).parent, quiet=1)  # As installing does.
    programs = [(_BARE,), (_OURS,), (_OURS, "--players", "3", "--moves", "200")]
    times = [
        [seconds(lambda p=p: _python(_UNTIL_FIRST_FRAME + p[0], *p[1:])) for p in programs]  # type: ignore[misc]
        for _ in range(8)
    ]
    bare, menu, game = (median(column) for column in zip(*times[1:], strict=True))
    for what, ours in (("the menu", menu), ("a game", game)):
        measure = f"Start to the first frame of {what}, against a bare pyglet window"
        measured = f"{ours / bare:.2f}× ({ours:.2f} and {bare:.2f} s)"
        yield row(measure, "at most 2×", measured, ours <= 2 * bare)


def _idle_row(path: Path) -> str:
    with subprocess.Popen([sys.executable, "-m", "hyperburg", "open", str(path)]) as game:
        time.sleep(25)  # Until the recap of the last round has gone.
        before = _cpu_seconds(game.pid)
        time.sleep(10)
        share = (_cpu_seconds(game.pid) - before) / 10
        game.terminate()
    return row("A window that nobody touches", "under 2% of a core", f"{share:.1%}", share < 0.02)


def report_whole_application(path: str) -> None:
    """Open a game, make a move, and go close up all round it, so that every mesh is built."""
    from hyperburg import Game, load
    from hyperburg.ui.actions import Action
    from measures.frames import come_to_rest, quiet_window, show, viewport_of

    window, game = quiet_window(), load(path)
    assert isinstance(game, Game)
    screen = show(window, game)
    for action in (Action.NEXT, Action.CONFIRM, Action.SKIP):
        window.app.act(action)
    for cell in list(game.field)[::500]:
        screen.visits.fly_to(cell)
        viewport_of(screen).camera.arrive()
        come_to_rest(window)
    print(megabytes("VmHWM"))
    window.close()


def report_twenty_games() -> None:
    import gc

    from measures.census import live_objects
    from measures.frames import quiet_window, show

    window = quiet_window()
    for games in (10, 20):  # The first ones fill the tables that stay.
        sizes = []
        for _ in range(games):
            show(window, random_game(200))
            gc.collect()
            sizes.append(megabytes())
        # From one game to the next the allocator gives back, or takes again, several megabytes.
        print(median(sizes[-5:]), live_objects())
    window.close()


def rows() -> Iterator[str]:
    path = Path(os.environ["HYPERBURG_HOME"]) / "elsewhere.hyperburg"
    yield from _start_rows()
    save(random_game(200), path)
    yield _idle_row(path)

    save(random_game(9_999), path)
    code = "from measures.process import *; game = random_game(10_000); print(megabytes('VmHWM'))"
    rules = float(_python(code))
    whole = float(
        _python("from measures.process import *; report_whole_application(sys.argv[1])", str(path))
    )
    measured, met = f"{rules:.0f} and {whole:.0f} MB", rules < 100 and whole < 600
    yield row("Peak memory at 10,000 tiles: rules, and all", "under 100 and 600 MB", measured, met)

    before, objects, after, objects_after = map(
        float, _python("from measures.process import *; report_twenty_games()").split()
    )
    measured = f"{after - before:+.1f} MB, {objects_after - objects:+.0f} GL objects"
    met = after - before < 3 and objects_after <= objects
    yield row("Twenty new games in one window", "no growth (3 MB is noise)", measured, met)
