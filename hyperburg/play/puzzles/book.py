"""The puzzles that come with the game, from the easiest to the hardest."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from hyperburg.play.puzzles.puzzle import Puzzle

BOOK = Path(__file__).with_name("book.txt")


def read(path: Path) -> list[Puzzle]:
    return [Puzzle.from_line(line) for line in path.read_text(encoding="utf-8").splitlines()]


@cache
def book() -> tuple[Puzzle, ...]:
    return tuple(read(BOOK))


def count_solved(solved: Collection[str]) -> int:
    """How many of the book's puzzles are among some ids. Others may be a later release's."""
    return sum(puzzle.id in solved for puzzle in book())


def next_unsolved(solved: Collection[str], after: int = -1) -> int | None:
    """The place of the first unsolved puzzle after another, going round at the end."""
    places = [*range(after + 1, len(book())), *range(after)]
    return next((place for place in places if book()[place].id not in solved), None)
