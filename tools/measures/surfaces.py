"""The surfaces in a real window of 1280×800, against the cubic game in the same window."""

import time
from collections.abc import Iterator

from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.window.window import Window
from measures import by_world, random_game, row
from measures.windows import come_to_rest, dragged_frame, quiet_window, show

_WORLDS = "hyperbolic", "hyperbolic-infinite", "cube-5", "hexagons"


def _dragged_frame_seconds(window: Window, world: str, turns: int) -> float:
    """Return a dragged frame's processor time, with as much of the field in sight as possible."""
    screen = show(window, random_game(turns, world))
    window.app.act(Action.FRAME)
    come_to_rest(window)
    return dragged_frame(window, screen, time.process_time, swings=4)


def _ratios(ours: dict[str, float], base: dict[str, float]) -> str:
    """Write each world's time as a multiple of its time in `base`."""
    return by_world({w: f"{ours[w] / base[w]:.2f}× ({ours[w] * 1e3:.0f} ms)" for w in ours})


def _idle_row(window: Window) -> str:
    """Count the frames that are drawn while nobody touches the window."""
    show(window, random_game(199, "hyperbolic"))
    for _ in range(2):  # The first wait lets the fine picture come.
        drawn = 0
        end = time.perf_counter() + 2
        while time.perf_counter() < end:
            drawn += window.tick()
            time.sleep(0.02)
    return row("Frames that an untouched plane draws in two seconds", str(drawn))


def rows() -> Iterator[str]:
    """Yield the rows on dragging a surface and on leaving it alone."""
    window = quiet_window((1280, 800))
    cubes = _dragged_frame_seconds(window, "classic", 199)
    small = {world: _dragged_frame_seconds(window, world, 199) for world in _WORLDS}
    measure = f"Dragging a surface of 200 tiles, against turning the cubes ({cubes * 1e3:.0f} ms)"
    yield row(measure, _ratios(small, dict.fromkeys(small, cubes)))
    large = {}
    for world in "hyperbolic", "hexagons":  # The small field again, while the machine is as quick.
        large[world], small[world] = (
            _dragged_frame_seconds(window, world, turns) for turns in (9_990, 199)
        )
    yield row("Dragging a surface of 10,000 tiles, against 200", _ratios(large, small))
    yield _idle_row(window)
    window.close()
