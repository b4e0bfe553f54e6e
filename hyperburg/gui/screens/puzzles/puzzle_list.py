"""The Puzzles page: the worlds to choose from, and a card with a picture for each puzzle."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.thumbnail_cache import PictureSteps, ThumbnailCache, ThumbnailDialog
from hyperburg.gui.widgets import draw, lists, slabs, theme, widgets
from hyperburg.gui.widgets.page import HEADER
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.puzzles.book import book, count_solved, next_unsolved
from hyperburg.play.puzzles.filters import ALL, FILTERS, TRIED, puzzles_in
from hyperburg.play.puzzles.puzzle import Puzzle
from hyperburg.text.puzzles import level_text, solved_text, title_text
from hyperburg.text.translation import tr
from hyperburg.text.worlds import family_title

Portrait = Callable[[Puzzle, tuple[int, int]], PictureSteps]

_COLUMNS = 3
_CARD_HEIGHT = 104
_FILTERS_WIDTH = 216
_DELAY = 0.2


class PuzzleList(ThumbnailDialog):
    """The page that lists the puzzles of the chosen worlds, level by level.

    It opens on the puzzle that is being played, or else on the first that is unsolved.
    """

    fills_window = True

    def __init__(self, host: Host, portrait: Portrait, playing: int | None = None) -> None:
        self.title = tr("Puzzles")
        self._host = host
        self._portrait = portrait
        self._playing = playing
        self.thumbnails = ThumbnailCache(_DELAY)
        self._titles: dict[Puzzle, str] = {}
        self._by_filter = {each: puzzles_in(each, host.results, host.settings) for each in FILTERS}
        first = playing
        if first not in self.shown:
            first = next_unsolved(host.results.solved, among=self.shown)
        self.first_control = f"puzzle {(first or self.shown[0]) + 1}"

    @property
    def shown(self) -> list[int]:
        """The indexes in the book of the puzzles that are listed."""
        return self._by_filter.get(self._host.settings.puzzle_worlds, self._by_filter[ALL])

    def draw(self, area: Rect) -> None:
        """Draw the choice of worlds, and beside it their puzzles in a scrolling panel."""
        solved = self._host.results.solved
        header, area = area.cut_top(HEADER)
        corner = header.cut_top(40)[0].cut_right(area.width / 2 - 20)[0]
        if self._playing is not None:
            leave, corner = corner.cut_right(40, 14)
            widgets.icon_button("main menu", "home", leave, self._host.show_menu, tr("Main menu"))
        count = solved_text(count_solved(solved), len(book()))
        draw.text_in(corner, count, size=18, align=draw.RIGHT)
        filters, cards = area.cut_left(_FILTERS_WIDTH, 12)
        self._draw_filters(filters, solved)
        slabs.panel(cards)
        with lists.scrolling(f"puzzles {self._host.settings.puzzle_worlds}", cards.inset(10)):
            for level, group in groupby(self.shown, lambda index: book()[index].level):
                slabs.heading(lists.next_row(28, 6), level_text(level))
                indexes = list(group)
                for start in range(0, len(indexes), _COLUMNS):
                    places = lists.next_row(_CARD_HEIGHT, 8).columns(_COLUMNS, 8)
                    for index, rect in zip(indexes[start:], places, strict=False):
                        self._draw_card(rect, index, book()[index].id in solved)

    def _draw_filters(self, rest: Rect, solved: frozenset[str]) -> None:
        """Draw a button for each choice of worlds, with how many of its puzzles are solved."""
        height = (rest.height + 5) / len(FILTERS) - 5
        labels = {TRIED: tr("Worlds you have tried"), ALL: tr("All worlds")}
        for choice, indexes in self._by_filter.items():
            place, rest = rest.cut_top(height, 5)
            style = slabs.PAPER if indexes is self.shown else slabs.QUIET
            face = widgets.raised(f"worlds: {choice}", place, partial(self._choose, choice), style)
            score, name = face.inset(10, 0).cut_right(44, 2)
            draw.text_in(name, labels.get(choice) or family_title(choice), style.text, bold=True)
            done = sum(book()[index].id in solved for index in indexes)
            draw.text_in(score, f"{done}/{len(indexes)}", style.small_text, 15, draw.RIGHT)

    def _choose(self, choice: str) -> None:
        """Switch the list to one of `FILTERS`, and save that choice in the settings."""
        self._host.settings.puzzle_worlds = choice
        self._host.save_settings()

    def _draw_card(self, rect: Rect, index: int, solved: bool) -> None:
        """Draw a puzzle's card, with its picture, title and any tick. A click opens the puzzle."""
        puzzle = book()[index]
        play = partial(self._host.show_puzzle, index)
        face = widgets.raised(f"puzzle {index + 1}", rect, play, slabs.QUIET)
        if not lists.in_sight(rect):
            return
        picture, words = face.inset(5).cut_left(face.height - 10, 8)
        name = "puzzle", puzzle.id, self._host.settings.plain_style
        self.thumbnails.show(picture, name, partial(self._portrait, puzzle))
        slabs.pill((picture.x + 2, picture.y + 13), str(index + 1), theme.PANEL, theme.TEXT, 0)
        if solved:
            slabs.tick((picture.right - 12, picture.bottom - 12), 10, theme.GOOD)
        world, title = words.cut_bottom(32)
        draw.text_in(title, self._title_of(puzzle), size=17, bold=True)
        draw.text_in(world, family_title(puzzle.world), theme.MUTED, theme.SMALL)

    def _title_of(self, puzzle: Puzzle) -> str:
        """Return a puzzle's title. It is kept, since finding it means replaying the puzzle."""
        if puzzle not in self._titles:
            game, goal = puzzle.game_and_goal()
            self._titles[puzzle] = title_text(game.position, goal)
        return self._titles[puzzle]
