"""Which goals make a puzzle of a position and a tile, and how hard and how good each is."""

from collections.abc import Iterator
from hashlib import sha256
from math import log2
from typing import NamedTuple

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.formats.move_scripts import script_of
from hyperburg.play.puzzles.goals import (
    RIVAL,
    YOU,
    Aim,
    PuzzleGoal,
    legal_moves,
    temporarily_playing,
)
from hyperburg.play.puzzles.outcome import TryOutcome, features_used, impossible_sides, try_move
from hyperburg.play.puzzles.puzzle import Level, Puzzle
from hyperburg.play.puzzles.rings import ring_closed_by

MOST_SOLVING = 0.05
"""The largest share of the legal moves that may solve a puzzle."""
_LEAST = {Aim.SCORE: 4, Aim.RECALL: 6, Aim.COMPLETE: 2, Aim.FARM: 6}
_EFFORT_OF_AIM = {Aim.WIN: 2.0, Aim.BLOCK: 2.0, Aim.FARM: 1.5, Aim.STEAL: 0.5, Aim.RECALL: 0.5}
"""The effort that an aim adds by itself, such as counting both scores or knowing the tiles."""


class Candidate(NamedTuple):
    """A puzzle that was found, with the ratings needed to choose among many."""

    effort: float
    merit: float
    decoys: int
    """On how many other spaces the tile does a part of what is asked."""
    ring: int
    """The length of the ring around a corner that the answer closes, or 0."""
    game: str
    """Which game the puzzle comes from. The book takes one puzzle from each."""
    puzzle: Puzzle

    @classmethod
    def from_line(cls, line: str) -> "Candidate":
        """Read a candidate from a line that `line` wrote."""
        effort, merit, decoys, ring, game, rest = line.split(maxsplit=5)
        return cls(
            float(effort), float(merit), int(decoys), int(ring), game, Puzzle.from_line(rest)
        )

    @property
    def line(self) -> str:
        """The candidate as one line of text."""
        ratings = f"{self.effort:.1f} {self.merit:.1f} {self.decoys} {self.ring}"
        return f"{ratings} {self.game} {self.puzzle.line}"


def goals_in(position: Position) -> list[PuzzleGoal]:
    """Return every goal that could be set and is not met yet, each with its smallest count."""
    rules = position.rules
    goals = [PuzzleGoal(Aim.WIN)] if 1 <= _deficit(position) <= 12 else []
    aims = [Aim.RECALL] if rules.recalls else [Aim.SCORE, Aim.COMPLETE]
    goals += (PuzzleGoal(aim, _LEAST[aim]) for aim in aims)
    if any(kind.counts_borders for kind in rules.kinds):
        farmed = PuzzleGoal(Aim.FARM).reached(position)
        goals.append(PuzzleGoal(Aim.FARM, max(_LEAST[Aim.FARM], farmed + 6)))
    for feature in position.held():
        target = next((chip for chip in feature.chips if chip.player == RIVAL), None)
        if target and feature.points(True) >= 3 and rules.majorities:
            aims = [Aim.STEAL, Aim.SHARE]
            if feature.kind.complete and rules.tiles.can_close(feature.kind):
                aims.append(Aim.BLOCK)
            targeted = [PuzzleGoal(aim, 1, target) for aim in aims]
            goals += [goal for goal in targeted if not goal.reached(position)]
    return goals


def candidates_in(
    position: Position, tile: Tile, goals: list[PuzzleGoal], game: str
) -> Iterator[Candidate]:
    """Try every move of a tile, and yield a candidate for each goal that makes a good puzzle."""
    moves = list(legal_moves(position, tile))
    counts = list[list[int]]()
    for move in moves:
        with temporarily_playing(position, move):
            counts.append([goal.reached(position) for goal in goals])
    for number, goal in enumerate(goals):
        reached = {move: each[number] for move, each in zip(moves, counts, strict=True)}
        if goal.aim in _LEAST:
            goal = goal._replace(least=max([goal.least, *reached.values()]))
        if rating := rate_puzzle(position, goal, reached):
            yield Candidate(*rating, game, _make_puzzle(position, tile, goal))


def rate_puzzle(
    position: Position, goal: PuzzleGoal, reached: dict[Move, int]
) -> tuple[float, float, int, int] | None:
    """Return a puzzle's effort, merit, decoys and ring, or None if it is unfit.

    `reached` has each legal move's count toward the goal.
    """
    answers = [move for move, count in reached.items() if count >= goal.least]
    if len({move.at for move in answers}) != 1 or len(answers) > MOST_SOLVING * len(reached):
        return None
    answer = min(answers, key=lambda move: bool(move.chip or move.recall))
    outcome = try_move(position, goal, answer)
    if goal.aim is Aim.BLOCK and not all(_is_fair_block(position, goal, each) for each in answers):
        return None
    if goal.aim is Aim.SHARE and outcome.target and outcome.target.your_chips > 1:
        return None
    if _blocks_your_own(position, answer):
        return None
    ideas = _count_ideas(position, goal, outcome)
    ways = {move.tile for move in reached if move.at == answer.at}
    must_turn = len({move.tile for move in answers}) < len(ways)
    decoys = len(_tempting_cells(position, goal, reached) - {answer.at})
    tiles = len(position.field.tiles)
    held = position.held()
    effort = 0.3 * (tiles + len(held)) + 1.3 * ideas + must_turn + 0.6 * log2(1 + decoys)
    gaps = {gap for each in held if each.kind.complete for gap in position.gaps.ends(each)}
    clutter = 0.3 * tiles + 0.1 * len(gaps)
    stake = min(_points_at_stake(outcome), 12)
    merit = 1.5 * ideas + 1.2 * must_turn + 0.15 * stake - clutter
    merit += (2 if goal.target else 0.8) * min(decoys, 2) + 2 * _misleads(position, goal, reached)
    return effort + _EFFORT_OF_AIM.get(goal.aim, 0), merit, decoys, ring_closed_by(position, answer)


def _tempting_cells(position: Position, goal: PuzzleGoal, reached: dict[Move, int]) -> set[Cell]:
    """Return the cells where the tile does part of what is asked, or comes near the target."""
    if not goal.target:
        usual = sorted(reached.values())[len(reached) // 2]
        return {move.at for move, count in reached.items() if count > usual}
    gaps = position.gaps.of(position.features.under(goal.target))
    if goal.aim is Aim.BLOCK:
        gaps = [cell for gap in gaps for cell, _ in position.rules.space.sides(gap)]
    return {move.at for move in reached}.intersection(gaps)


def _blocks_your_own(position: Position, move: Move) -> bool:
    """Return whether a move leaves a chip of yours stuck, which no good answer does."""
    blocks = [
        PuzzleGoal(Aim.BLOCK, 1, chip)
        for chip in position.placed()
        if chip.player == YOU and position.features.under(chip).kind.complete
    ]
    return any(goal.is_met(position, move) and not goal.reached(position) for goal in blocks)


def _points_at_stake(outcome: TryOutcome) -> int:
    """Return by how much a move changes the two players' totals, added together."""
    return sum(abs(sum(each[player] for _, each in outcome.gains)) for player in (YOU, RIVAL))


def _deficit(position: Position) -> int:
    """Return how many points you would be behind if the game ended now."""
    totals = position.projected()
    return totals[RIVAL] - totals[YOU]


def _is_fair_block(position: Position, goal: PuzzleGoal, move: Move) -> bool:
    """Return whether a block rests on sides that no tile has, which the card can state."""
    target = try_move(position, goal, move).target
    return bool(target and impossible_sides(position.rules, target.gaps[0].faces))


def _count_ideas(position: Position, goal: PuzzleGoal, outcome: TryOutcome) -> int:
    """Count the things that the answer does at once: features used, a chip, points taken."""
    used = len(features_used(position, outcome.move))
    return min(used + bool(outcome.move.chip) + bool(goal.target and outcome.awards), 4)


def _misleads(position: Position, goal: PuzzleGoal, reached: dict[Move, int]) -> bool:
    """Return whether every move that scores the most at once fails the goal."""
    if goal.aim in (Aim.SCORE, Aim.RECALL):
        return False
    points = {}
    for move in reached:
        awards = position.preview(move)[1].awards
        points[move] = sum(each.score.points for each in awards if YOU in each.score.players)
    best = max(points.values())
    return best > 0 and all(reached[move] < goal.least for move in reached if points[move] == best)


def _make_puzzle(position: Position, tile: Tile, goal: PuzzleGoal) -> Puzzle:
    """Return the puzzle of a position, a tile and a goal, with its id."""
    world = position.rules.name
    steps = position.steps
    script = script_of(world, [step.move for step in steps if step.move])
    number = [step.chip for step in steps].index(goal.target) + 1 if goal.target else goal.least
    # The level and the camera are set later, when the puzzle gets its slot in the book.
    puzzle = Puzzle("", Level.EASY, world, goal.aim, number, str(tile), 0, 0, script)
    return puzzle._replace(id=id_of(puzzle))


def id_of(puzzle: Puzzle) -> str:
    """Return a puzzle's id: a hash of its position, its tile and its goal, and nothing else."""
    text = f"{puzzle.world} {puzzle.aim} {puzzle.number} {puzzle.tile} {puzzle.script}"
    return f"{puzzle.world}-{sha256(text.encode()).hexdigest()[:6]}"
