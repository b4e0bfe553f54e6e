"""What a window costs that stays open: processor time while nobody touches it, and memory."""

import ctypes
import gc
import json
from collections.abc import Iterator
from time import perf_counter, process_time

import pyglet

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game, save_game
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.window.window import Window
from measures import LONGEST, WORLDS, by_world, random_game, row, scratch_file
from measures.process import megabytes, output_of
from measures.windows import come_to_rest, quiet_window, show, stop_grouping, viewport_of

_ROUNDS = 5
_TURNS = 40
_PLACES = 8
_IDLE_SECONDS = 1.5
_SECONDS_TO_REST = 30

_RULES_ALONE = """
from measures import random_game; from measures.process import megabytes
game = random_game(10_000); print(megabytes("VmHWM"))
"""


def _idle_share(window: Window) -> float:
    """Return the share of one core that the window uses while nobody touches it."""
    pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), _IDLE_SECONDS)
    started = perf_counter()
    used = process_time()
    pyglet.app.run(window.native.loop_interval)
    return (process_time() - used) / (perf_counter() - started)


def report_rounds() -> None:
    """Open every world several times, and print the memory held and the idle shares as JSON."""
    from measures.census import live_objects  # PyOpenGL must find a context.

    window = quiet_window()
    games = [random_game(_TURNS, world) for world in WORLDS]
    held = []
    moving = {}
    idle = {}
    for number in range(_ROUNDS):
        for game in games:
            show(window, game.copy())
            if number == 0:
                _paint_every_tile(window)
            if number == _ROUNDS - 1:
                window.world_clock.notice_input()
                moving[game.rules] = _idle_share(window)
                window.world_clock.advance(_SECONDS_TO_REST, wanted=False)
                idle[game.rules] = _idle_share(window)
        gc.collect()
        ctypes.CDLL(None).malloc_trim(0)  # What malloc keeps free varies by tens of megabytes.
        held.append((megabytes(), live_objects()))
    window.close()
    print(json.dumps([held, moving, idle]))


def _paint_every_tile(window: Window) -> None:
    """Paint all of a surface's tiles now, as its first game does in its first idle seconds."""
    from hyperburg.gui.screens.land.land_view import LandView

    view = getattr(window.app.screen, "view", None)
    if isinstance(view, LandView):
        view.viewport.stage.paintings.paint_for(float("inf"))


def report_longest_game(path: str) -> None:
    """Open a game, make a move, fly to places all round it, and print the peak memory."""
    window = quiet_window()
    game = load_game(path)
    assert isinstance(game, TileGame)
    screen = show(window, game)
    for action in (Action.NEXT, Action.CONFIRM, Action.SKIP):
        window.app.act(action)
    stop_grouping(screen)
    for cell in list(game.field)[:: LONGEST // _PLACES]:
        screen.camera.visit([cell])
        viewport_of(screen).camera.arrive()
        come_to_rest(window)
    print(megabytes("VmHWM"))
    window.close()


def _output_in_new_process(call: str, *words: str) -> str:
    """Run a call of a function of this module in a new process, and return what it prints."""
    return output_of(f"import sys; from measures import staying; staying.{call}", *words)


def rows() -> Iterator[str]:
    """Yield the rows on idle processor time, leaks and peak memory."""
    held, moving, idle = json.loads(_output_in_new_process("report_rounds()"))
    shares = {world: f"{share:.1%}" for world, share in idle.items()}
    yield row("A window untouched for half a minute, as a part of one core", by_world(shares))
    yield row("The same before that, while the world may move", f"up to {max(moving.values()):.0%}")
    sizes = ", ".join(f"{size:.0f}" for size, _ in held)
    objects = ", ".join(str(count) for _, count in held)
    yield row("After each of five rounds of every world", f"{sizes} MB; {objects} GL objects")

    save_game(random_game(LONGEST - 1), path := scratch_file("longest"))
    rules = float(output_of(_RULES_ALONE))
    whole = float(_output_in_new_process("report_longest_game(sys.argv[1])", str(path)))
    yield row("Peak memory at 10,000 tiles: rules, and all", f"{rules:.0f} and {whole:.0f} MB")
