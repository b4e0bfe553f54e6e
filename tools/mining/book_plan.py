"""The plan of the book, and the choice of the best candidate for each slot in it."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.play.puzzles.goals import Aim
from hyperburg.play.puzzles.puzzle import Level, Puzzle, answer_to
from mining.camera import best_camera
from mining.rating import Candidate

# A world, an aim, and perhaps the least that is to be asked for, or "ring" for an answer that
# closes a ring around a corner.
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
    Level.TRICKY: """
        classic complete, cube-3 score ring, classic score 8, hyperbolic score ring,
        squares win, triangles score ring, classic win, canyons score,
        cube-5 win ring, hexagons complete, hyperbolic-6 score ring, discovery recall,
        classic complete, cube-3 complete ring, hyperbolic win, classic win""",
}
_FEWEST_DECOYS = 2
"""A tricky puzzle has at least this many wrong spaces where the tile does a part of the job."""
_EFFORTS = 5.0, 15.0
"""The effort that is wanted rises evenly from the plan's first slot to its last."""
_COST_OF_OBVIOUSNESS = {Level.EASY: 0, Level.MEDIUM: 2, Level.HARD: 4, Level.TRICKY: 100}
"""What a candidate loses if its answer is on the first cell that anyone would try."""
_MOST_TILES = {"classic": 11, "canyons": 7, "discovery": 5}
"""The most tiles that a puzzle on cubes may have. Fuller cubes hide each other sooner."""
_SHORT_LIST = 24


class Slot(NamedTuple):
    """One puzzle that the book should have: its level, world, aim and smallest count."""

    level: Level
    world: str
    aim: Aim
    least: int = 0
    ring: bool = False

    @classmethod
    def from_words(cls, level: Level, world: str, aim: str, extra: str = "0") -> "Slot":
        """Read a slot from its words in the plan."""
        is_ring = extra == "ring"
        return cls(level, world, Aim(aim), 0 if is_ring else int(extra), is_ring)

    def suits(self, candidate: Candidate) -> bool:
        """Return whether a candidate may fill this slot."""
        if self.level is Level.TRICKY and candidate.decoys < _FEWEST_DECOYS:
            return False
        return self.accepts(candidate.puzzle) and (bool(candidate.ring) or not self.ring)

    def accepts(self, puzzle: Puzzle) -> bool:
        """Return whether a puzzle has this slot's world and aim, and asks for enough."""
        return (puzzle.world, puzzle.aim) == (self.world, self.aim) and puzzle.number >= self.least


PLAN = [
    Slot.from_words(level, *words)
    for level, slots in _PLAN.items()
    for words in map(str.split, slots.split(","))
]


def fill_book(
    book: Sequence[Puzzle], candidates: Sequence[Candidate]
) -> tuple[list[Puzzle], list[Slot]]:
    """Return the book with its open slots filled, by level, and the slots that stay open."""
    kept = list(book)
    puzzles = []
    unfilled = []
    ids = {puzzle.id for puzzle in book}
    games = {candidate.game for candidate in candidates if candidate.puzzle.id in ids}
    candidates = [candidate for candidate in candidates if _is_small(candidate.puzzle)]
    for number, slot in enumerate(PLAN):
        effort = _EFFORTS[0] + (_EFFORTS[1] - _EFFORTS[0]) * number / (len(PLAN) - 1)
        same_slot = (each for each in kept if each.level is slot.level and slot.accepts(each))
        unused = [each for each in candidates if each.game not in games]
        if old := next(same_slot, None):
            kept.remove(old)
            puzzles.append(old)
        elif fitting := [each for each in unused if slot.suits(each)]:
            best = _best_candidate(fitting, effort, _COST_OF_OBVIOUSNESS[slot.level])
            games.add(best.game)
            puzzles.append(best.puzzle._replace(level=slot.level))
        else:
            unfilled.append(slot)
    return sorted(puzzles + kept, key=lambda puzzle: list(Level).index(puzzle.level)), unfilled


def _is_small(puzzle: Puzzle) -> bool:
    """Return whether a puzzle has few enough tiles to be read in its world."""
    tiles = puzzle.script.count(";") + 2
    return tiles <= _MOST_TILES.get(puzzle.world, tiles)


def _best_candidate(
    candidates: Sequence[Candidate], effort: float, obviousness_cost: float
) -> Candidate:
    """Return a good, easily seen candidate of about this effort, with its camera set."""

    def worth(candidate: Candidate) -> float:
        """Return a candidate's merit, less its distance from the wanted effort."""
        return candidate.merit - abs(candidate.effort - effort)

    seen = []
    for candidate in sorted(candidates, key=worth)[-_SHORT_LIST:]:
        obscured, puzzle = best_camera(candidate.puzzle)
        cost = obscured + obviousness_cost * is_obvious(puzzle)
        seen.append((worth(candidate) - cost, candidate._replace(puzzle=puzzle)))
    return max(seen)[1]


def is_obvious(puzzle: Puzzle) -> bool:
    """Return whether more held features end on the answer's cell than on any other legal one."""
    game, goal = puzzle.game_and_goal()
    held_on = game.position.gaps.held_on
    answer = answer_to(game, goal).at
    cells = {move.at for move in game.placements()}
    ends = {cell: sum(bool(each.kind.complete) for each in held_on(cell)) for cell in cells}
    return ends.pop(answer) > max(ends.values(), default=0)
