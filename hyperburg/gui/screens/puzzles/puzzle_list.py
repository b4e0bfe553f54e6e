"""The book of puzzles: a page for each level, and a card with a picture for each puzzle."""

from collections.abc import Callable
from functools import partial
from math import ceil

from hyperburg.graphics.color import mixed
from hyperburg.gui.screens.album import PictureSteps, ThumbnailCache, ThumbnailDialog
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.puzzles import signs
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.puzzles.book import book, count_solved, next_unsolved
from hyperburg.play.puzzles.puzzle import Level, Puzzle
from hyperburg.text.puzzles import level_text, solved_text, title_text
from hyperburg.text.translation import tr
from hyperburg.text.worlds import family_title

Portrait = Callable[[Puzzle, tuple[int, int]], PictureSteps]

_COLUMNS = 4
_DELAY = 0.2


class PuzzleList(ThumbnailDialog):
    """The dialog that lists the puzzles.

    It opens on the puzzle that is being played, or else on the first that is unsolved.
    """

    size = 1080, 560

    def __init__(self, host: Host, portrait: Portrait, playing: int | None = None) -> None:
        self.title = tr("Puzzles")
        self._host = host
        self._portrait = portrait
        self._playing = playing
        self.album = ThumbnailCache(_DELAY)
        first = (next_unsolved(host.results.solved) or 0) if playing is None else playing
        self._titles: dict[Puzzle, str] = {}
        self.level = book()[first].level
        self.first_control = f"puzzle {first + 1}"

    def draw(self, area: Rect) -> None:
        solved = self._host.results.solved
        top, area = area.cut_top(34, 10)
        tabs, rest = top.cut_left(480, 12)
        labels = {}
        for level in Level:
            ids = {puzzle.id for puzzle in book() if puzzle.level is level}
            labels[level] = tr(
                "{level}: {solved} of {puzzles}",
                level=level_text(level),
                solved=len(ids & solved),
                puzzles=len(ids),
            )
        widgets.segments("level", tabs, labels, self.level, partial(setattr, self, "level"))
        if self._playing is not None:
            leave, rest = rest.cut_right(120, 14)
            widgets.button("main menu", tr("Main menu"), leave, self._host.show_menu, size=15)
        count = solved_text(count_solved(solved), len(book()))
        draw.text_in(rest, count, theme.MUTED, align=draw.RIGHT)
        indexes = [index for index, puzzle in enumerate(book()) if puzzle.level is self.level]
        rows = ceil(len(indexes) / _COLUMNS)
        height = (area.height + 8) / rows - 8
        cards = list[Rect]()
        for _ in range(rows):
            row, area = area.cut_top(height, 8)
            cards += row.columns(_COLUMNS, 8)
        for index, rect in zip(indexes, cards, strict=False):
            self._draw_card(rect, index, book()[index].id in solved)

    def _draw_card(self, rect: Rect, index: int, solved: bool) -> None:
        """Draw the card of the puzzle at an index of the book."""
        puzzle = book()[index]
        play = partial(self._host.show_puzzle, index)
        ground = mixed(theme.CARD, theme.GOOD, 0.1 * solved)
        pointed = widgets.item(f"puzzle {index + 1}", rect, play).pointed
        draw.box(rect, theme.HOVER if pointed else ground, 8)
        picture, words = rect.inset(4).cut_left(min(rect.height - 8, rect.width * 0.44), 9)
        name = "puzzle", puzzle.id, self._host.settings.plain_style
        self.album.show(picture, name, partial(self._portrait, puzzle))
        top, words = words.cut_right(4)[1].cut_top(26)
        draw.text_in(top, str(index + 1), theme.MUTED, 18, bold=True)
        signs.draw_pips((top.x + 30, top.middle[1]), puzzle.level)
        if solved:
            icons.tick((top.right - 10, top.middle[1]), 10)
        world, title = words.cut_bottom(32)
        draw.text_in(title, self._title_of(puzzle), size=17, bold=True)
        draw.text_in(world, family_title(puzzle.world), theme.MUTED, theme.SMALL)

    def _title_of(self, puzzle: Puzzle) -> str:
        """Return a puzzle's title. It is kept, since finding it means replaying the puzzle."""
        if puzzle not in self._titles:
            game, goal = puzzle.staged()
            self._titles[puzzle] = title_text(game.position, goal)
        return self._titles[puzzle]
