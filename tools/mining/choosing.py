"""The plan of the book, and the choice of the best find for each place in it."""

from collections.abc import Sequence

from hyperburg.puzzles.goals import Aim
from hyperburg.puzzles.puzzle import Level, Puzzle
from mining.finding import Find
from mining.seeing import best_seen

Place = tuple[Level, str, Aim]

_PLAN = {
    Level.EASY: """
        classic score, squares score, classic share, hyperbolic-infinite score,
        classic complete, discovery recall, triangles complete, canyons score,
        hexagons share, classic win, hyperbolic complete, canyons steal,
        cube-5 farm, classic complete, squares steal, squares block""",
    Level.MEDIUM: """
        classic score, hyperbolic-6 share, classic steal, hexagons farm,
        discovery recall, classic complete, cube-3 block, classic win,
        canyons complete, cube-3 steal, classic share, hyperbolic win,
        triangles farm, canyons win, cube-5 complete, classic steal""",
    Level.HARD: """
        classic complete, hexagons block, discovery win, classic score,
        hexagons steal, hyperbolic-6 farm, classic win, canyons steal,
        hyperbolic-infinite win, classic block, triangles win, discovery recall,
        classic steal, squares win, cube-3 win, classic win""",
}
PLAN: list[Place] = [
    (level, place.split()[0], Aim(place.split()[1]))
    for level, places in _PLAN.items()
    for place in places.split(",")
]
_EFFORTS = 5.0, 15.0
"""The effort that is wanted rises evenly from the plan's first place to its last."""
_SHORT_LIST = 20


def filled(book: Sequence[Puzzle], finds: Sequence[Find]) -> tuple[list[Puzzle], list[Place]]:
    """The book in the plan's order with its open places filled, and those that stay open."""
    kept, puzzles, unfilled = list(book), [], []
    ids = {puzzle.id for puzzle in book}
    games = {find.game for find in finds if find.puzzle.id in ids}
    for number, place in enumerate(PLAN):
        effort = _EFFORTS[0] + (_EFFORTS[1] - _EFFORTS[0]) * number / (len(PLAN) - 1)
        if old := next((p for p in kept if (p.level, p.world, p.aim) == place), None):
            kept.remove(old)
            puzzles.append(old)
        elif fitting := [f for f in finds if f.puzzle[2:4] == place[1:] and f.game not in games]:
            best = _best(fitting, effort)
            games.add(best.game)
            puzzles.append(best.puzzle._replace(level=place[0]))
        else:
            unfilled.append(place)
    return sorted(puzzles + kept, key=lambda puzzle: list(Level).index(puzzle.level)), unfilled


def _best(finds: Sequence[Find], effort: float) -> Find:
    """A good find of about this effort that is easily seen, and from its best side."""

    def worth(find: Find) -> float:
        return find.merit - 1.5 * abs(find.effort - effort)

    seen = []
    for find in sorted(finds, key=worth)[-_SHORT_LIST:]:
        obscured, puzzle = best_seen(find.puzzle)
        seen.append((worth(find) - 0.8 * obscured, find._replace(puzzle=puzzle)))
    return max(seen)[1]
