"""What an open window costs: processor time while nobody touches it, and memory."""

from collections.abc import Iterator
from time import perf_counter, process_time

import pyglet

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game, save_game
from hyperburg.gui.widgets.actions import Action
from measures import LONGEST, random_game, row, scratch_file
from measures.process import output_of, peak_megabytes
from measures.windows import come_to_rest, one_frame, quiet_window, show, stop_the_advisor

_PLACES_VISITED = 8
_IDLE_SECONDS = 5
_SECONDS_TO_REST = 30
_MOVES_BETWEEN_RESTS = 15

_RULES_ALONE = """
from measures import random_game; from measures.process import peak_megabytes
game = random_game(10_000); print(peak_megabytes())
"""


def report_idle_share() -> None:
    """Print the share of one core that a game uses after half a minute without input."""
    window = quiet_window()
    show(window, random_game(40))
    window.world_clock.advance(_SECONDS_TO_REST, wanted=False)
    pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), _IDLE_SECONDS)
    started = perf_counter()
    used = process_time()
    pyglet.app.run(window.native.loop_interval)
    print((process_time() - used) / (perf_counter() - started))
    window.close()


def report_longest_game(path: str) -> None:
    """Open a game, make a move, fly to places all round it, and print the peak memory."""
    window = quiet_window()
    game = load_game(path)
    assert isinstance(game, TileGame)
    screen = show(window, game)
    for action in (Action.NEXT, Action.CONFIRM, Action.SKIP):
        window.app.act(action)
    stop_the_advisor(screen)
    for cell in list(game.field)[:: LONGEST // _PLACES_VISITED]:
        screen.camera.visit([cell])
        come_to_rest(window)
    print(peak_megabytes())
    window.close()


def report_huge_window() -> None:
    """Play from the menu to the end of a game of Discovery in 4K, and print the peak memory."""
    window = quiet_window((3840, 2160))
    window.app.show_menu()
    come_to_rest(window)
    game = TileGame(2, 60, 1, "discovery")
    screen = show(window, game)
    while not game.over:
        turn = game.turn
        looks_closely = turn % _MOVES_BETWEEN_RESTS == _MOVES_BETWEEN_RESTS - 1
        if looks_closely:  # A pointer on the board brings the lantern and the ghost.
            window.input.on_mouse_motion(1500, 1000)
            come_to_rest(window)
        # The second Enter places a chip. Space ends a move that has no place for one.
        for action in (Action.NEXT, Action.CONFIRM, Action.NEXT, Action.CONFIRM, Action.SKIP):
            if game.turn == turn:
                window.app.act(action)
                if looks_closely:
                    come_to_rest(window)
        stop_the_advisor(screen)
        one_frame(window)
    come_to_rest(window)
    print(peak_megabytes())
    window.close()


def _figure_from_new_process(call: str, *words: str) -> float:
    """Run a call of a function of this module in a new process, and return what it prints."""
    return float(output_of(f"import sys; from measures import memory; memory.{call}", *words))


def rows() -> Iterator[str]:
    """Yield the rows on idle processor time and peak memory."""
    share = _figure_from_new_process("report_idle_share()")
    yield row("A window untouched for half a minute", f"{share:.1%} of a core")
    huge = _figure_from_new_process("report_huge_window()")
    yield row("Peak memory of a game of Discovery at 3840×2160", f"{huge:.0f} MB")
    path = scratch_file("longest")
    save_game(random_game(LONGEST - 1), path)
    rules = float(output_of(_RULES_ALONE))
    whole = _figure_from_new_process("report_longest_game(sys.argv[1])", str(path))
    measure = "Peak memory at 10,000 tiles: the rules alone, and in the window"
    yield row(measure, f"{rules:.0f} and {whole:.0f} MB")
