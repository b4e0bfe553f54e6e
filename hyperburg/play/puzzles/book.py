"""The puzzles that come with the game, from the easiest to the hardest."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from hyperburg.play.puzzles.puzzle import Puzzle

BOOK = Path(__file__).with_name("book.txt")


def read_book(path: Path) -> list[Puzzle]:
    """Read a file that has one puzzle on each line."""
    return [Puzzle.from_line(line) for line in path.read_text(encoding="utf-8").splitlines()]


@cache
def book() -> tuple[Puzzle, ...]:
    """Return the puzzles that come with the game, from the easiest to the hardest."""
    return tuple(read_book(BOOK))


def count_solved(solved: Collection[str]) -> int:
    """Count the book's puzzles among the solved ids, which may include a later release's."""
    return sum(puzzle.id in solved for puzzle in book())


def next_unsolved(
    solved: Collection[str], after: int = -1, among: Collection[int] | None = None
) -> int | None:
    """Return the index of the first unsolved puzzle after an index, wrapping around, or None.

    The puzzle at `after` itself never counts. With `among`, only those at the given indexes do.
    """
    indexes = [*range(after + 1, len(book())), *range(after)]
    wanted = (index for index in indexes if among is None or index in among)
    return next((index for index in wanted if book()[index].id not in solved), None)
