"""A puzzle, and its line in the book."""

from enum import StrEnum
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.tile import Tile
from hyperburg.core.formats.move_scripts import moves_in
from hyperburg.play.puzzles.goals import Aim, PuzzleGoal, legal_moves

_AIMS_WITH_A_TARGET = Aim.SHARE, Aim.STEAL, Aim.BLOCK
_MOVES_TO_SPARE = 20
"""No puzzle ends its game, not even one about the last move: its card tells the result."""


class Level(StrEnum):
    """How hard a puzzle is."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    TRICKY = "tricky"
    """Other spaces look as good as the answer's, or better."""


class Puzzle(NamedTuple):
    """A position with the first of two players to move, a tile and a goal."""

    id: str
    """The results store the id of a solved puzzle, so an id never changes or is used again."""
    level: Level
    world: str
    aim: Aim
    number: int
    """How much is asked for; or, if the aim has a target, the turn that put a chip on that."""
    tile: str
    swing: int
    """From which side the board is first seen, in degrees from the usual one."""
    middle: int
    """The number of the tile that is first in the middle, where a picture cannot show all."""
    script: str
    """The moves made, as `core.formats.scripts` reads them."""

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        """Read a puzzle from its line in the book."""
        head, script = line.split(" | ")
        name, level, world, aim, number, tile, *camera = head.split()
        swing, middle = map(int, camera)
        return cls(name, Level(level), world, Aim(aim), int(number), tile, swing, middle, script)

    @property
    def line(self) -> str:
        """The puzzle as a line of the book."""
        return f"{' '.join(map(str, self[:-1]))} | {self.script}"

    def game_and_goal(self) -> tuple[TileGame, PuzzleGoal]:
        """Return a new game with the puzzle's tile in hand, and the goal in that game."""
        moves = moves_in(self.script, self.world)
        game = TileGame(2, len(moves) + _MOVES_TO_SPARE, 0, self.world)
        for move in moves:
            game.replay(move)
        game.deal(Tile.parse(self.tile, self.world))
        if self.aim in _AIMS_WITH_A_TARGET:
            return game, PuzzleGoal(self.aim, target=game.position.steps[self.number - 1].chip)
        return game, PuzzleGoal(self.aim, self.number)


def answer_to(game: TileGame, goal: PuzzleGoal) -> Move:
    """Return a move that meets the goal, with no chip if it needs none."""
    assert game.tile
    position = game.position
    answers = [move for move in legal_moves(position, game.tile) if goal.is_met(position, move)]
    return min(answers, key=lambda move: move.chip is not None or move.recall is not None)
