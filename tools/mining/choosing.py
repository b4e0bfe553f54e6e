"""The plan of the book, and the choice of the best find for each place in it."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.play.puzzles.goals import Aim
from hyperburg.play.puzzles.puzzle import Level, Puzzle, answer_to
from mining.finding import Find
from mining.seeing import best_seen

# A world, an aim, and perhaps the least that is to be asked for.
_PLAN = {
    Level.EASY: """
        classic score, squares score, classic share, hyperbolic-infinite score,
        classic complete, triangles complete, discovery recall, canyons score,
        squares steal, classic win, hyperbolic complete, classic steal,
        cube-5 farm, classic complete, canyons steal, squares block""",
    Level.MEDIUM: """
        classic score 8, hyperbolic-6 win, hexagons steal, classic complete,
        discovery recall, hexagons farm, classic steal, cube-3 steal,
        classic win, canyons complete, cube-3 block, classic share,
        hyperbolic win, triangles farm, hyperbolic-infinite farm, hexagons complete 3""",
    Level.HARD: """
        classic complete, hexagons block, discovery win, classic score 8,
        cube-5 win, hyperbolic-6 farm, classic win, cube-3 farm,
        canyons win, classic complete 3, triangles win, squares block,
        squares farm 9, classic win, squares win, classic win""",
}
_EFFORTS = 5.0, 15.0
"""The effort that is wanted rises evenly from the plan's first place to its last."""
_PLAINNESS = {Level.EASY: 0, Level.MEDIUM: 2, Level.HARD: 4}
"""What it costs a find that its answer is on the first cell that anyone would try."""
_MOST_TILES = {"classic": 11, "canyons": 7, "discovery": 5}
"""The fuller the cubes are, the fewer it takes to hide one."""
_SHORT_LIST = 16


class Place(NamedTuple):
    level: Level
    world: str
    aim: Aim
    least: int = 0

    def takes(self, puzzle: Puzzle) -> bool:
        return (puzzle.world, puzzle.aim) == (self.world, self.aim) and puzzle.number >= self.least


PLAN = [
    Place(level, world, Aim(aim), *map(int, least))
    for level, places in _PLAN.items()
    for world, aim, *least in map(str.split, places.split(","))
]


def filled(book: Sequence[Puzzle], finds: Sequence[Find]) -> tuple[list[Puzzle], list[Place]]:
    """The book in the plan's order with its open places filled, and those that stay open."""
    kept = list(book)
    puzzles = []
    unfilled = []
    ids = {puzzle.id for puzzle in book}
    games = {find.game for find in finds if find.puzzle.id in ids}
    finds = [find for find in finds if _is_small(find.puzzle)]
    for number, place in enumerate(PLAN):
        effort = _EFFORTS[0] + (_EFFORTS[1] - _EFFORTS[0]) * number / (len(PLAN) - 1)
        if old := next((p for p in kept if p.level is place.level and place.takes(p)), None):
            kept.remove(old)
            puzzles.append(old)
        elif fitting := [f for f in finds if place.takes(f.puzzle) and f.game not in games]:
            best = _best(fitting, effort, _PLAINNESS[place.level])
            games.add(best.game)
            puzzles.append(best.puzzle._replace(level=place.level))
        else:
            unfilled.append(place)
    return sorted(puzzles + kept, key=lambda puzzle: list(Level).index(puzzle.level)), unfilled


def _is_small(puzzle: Puzzle) -> bool:
    tiles = puzzle.script.count(";") + 2
    return tiles <= _MOST_TILES.get(puzzle.world, tiles)


def _best(finds: Sequence[Find], effort: float, plainness: float) -> Find:
    """A good find of about this effort that is easily seen, with the camera that shows it."""

    def worth(find: Find) -> float:
        return find.merit - abs(find.effort - effort)

    seen = []
    for find in sorted(finds, key=worth)[-_SHORT_LIST:]:
        obscured, puzzle = best_seen(find.puzzle)
        cost = obscured + plainness * _is_plain(puzzle)
        seen.append((worth(find) - cost, find._replace(puzzle=puzzle)))
    return max(seen)[1]


def _is_plain(puzzle: Puzzle) -> bool:
    """Whether more held features end on the answer's cell than on any other that the tile fits."""
    game, goal = puzzle.staged()
    held_on = game.position.gaps.held_on
    answer = answer_to(game, goal).at
    cells = {move.at for move in game.placements()}
    ends = {cell: sum(bool(each.kind.complete) for each in held_on(cell)) for cell in cells}
    return ends.pop(answer) > max(ends.values(), default=0)
