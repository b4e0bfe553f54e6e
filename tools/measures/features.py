"""What one huge held feature costs the window, against small ones on the same cells."""

from collections.abc import Iterator
from statistics import median

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.formats import save_game
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.window.window import Window
from measures import row, scratch_file, seconds, typical
from measures.huge import block_game
from measures.windows import come_to_rest, one_frame, quiet_window, stop_grouping

_MEASURES = "A still frame", "Opening", "A jump in review", "A move by `hard`"


def _time_each_measure(window: Window, tiles: int, held: bool) -> list[float]:
    """Open a block of tiles in the window, and return the seconds for each of `_MEASURES`."""
    path = scratch_file("block")
    save_game(game := block_game(tiles, held), path)

    def open_it() -> None:
        window.app.open_file(path)
        one_frame(window)

    def opening() -> float:
        window.app.show_menu()
        return seconds(open_it)

    opened = median(opening() for _ in range(3))
    screen = window.app.screen
    assert isinstance(screen, GameScreen)
    stop_grouping(screen)
    come_to_rest(window)
    still = typical(lambda: one_frame(window), 9)
    screen.table.start_review()
    review = screen.table.review
    assert review
    come_to_rest(window)

    def jump(turn: int) -> float:
        return seconds(lambda: review.seek(turn)) + seconds(lambda: one_frame(window))

    turns = (tiles * tenths // 10 for tenths in (5, 9, 4, 8, 3))  # Each for the first time.
    thought = seconds(lambda: TileBot("hard", 1).choose(game))
    return [still, opened, median(map(jump, turns)), thought]


def rows() -> Iterator[str]:
    """Yield the rows that compare one huge city with small features."""
    window = quiet_window()
    for tiles in (1000, 9_990):
        small = _time_each_measure(window, tiles, held=False)
        huge = _time_each_measure(window, tiles, held=True)
        for what, plain, ours in zip(_MEASURES, small, huge, strict=True):
            measure = f"{what} with a held city of {tiles:,} cells, against small features"
            measured = f"{ours / plain:.1f}× ({ours * 1e3:,.0f} and {plain * 1e3:,.0f} ms)"
            yield row(measure, measured)
    window.close()
