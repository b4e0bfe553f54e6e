"""What a lesson asks for, and why a move falls short of it."""

from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move, piece_claimed
from hyperburg.core.engine.space import Cell
from hyperburg.core.messages import Message
from hyperburg.play.claims import points_received


class Skill(Enum):
    """A goal that is not a move. The screen notices when the player has met it."""

    TURN_BOARD = auto()
    OWN_CLOSE_UP = auto()
    RIVALS_CLOSE_UP = auto()
    POINT = auto()
    LAST_MOVE = auto()
    SLICE = auto()


class AngleQuestion(NamedTuple):
    """A goal that is a question: how wide is each tile's angle at the corner where they meet?"""

    tiles: tuple[int, ...]
    """The tiles around the corner, numbered in the order laid."""
    choices: tuple[int, ...]

    @property
    def answer(self) -> int:
        """The right choice, in degrees."""
        return 360 // len(self.tiles)


class Objection(Enum):
    """What keeps the learner from the goal. Each member's value is the `Message` that says so."""

    WRONG_SPACE = Message("It fits there too, but this step is about the green space.")
    WRONG_WAY = Message("This is the right space. Now press Turn, or R, until the tile is right.")
    SCORES_NOTHING = Message("It fits, but finishes nothing of yours. Try another place, or Turn.")
    DISCARDED = Message("You need this tile, so do not discard it.")
    NO_CHIP = Message("You get points only where you have a chip. Choose a blue ball.")
    WRONG_CHIP = Message("That chip would not help you here. Choose another blue ball.")
    KEEP_CHIP = Message("In a real game you could put a chip there. This time, press Skip.")
    NO_RECALL = Message("Nothing scores by itself here. Take your chip back.")
    CLAIM_FOR_RECALL = Message("You can put a chip down or take one back. This time, take it back.")
    MISFIT = Message("It does not fit there. Sides that touch must match.")
    CROSSED_SLITS = Message("It does not fit there. Its slit would cross the slit that it touches.")
    NO_MOVE_NEEDED = Message("This step needs no move, so you keep the tile for now.")
    ANGLE_TOO_SMALL = Message("Five of those make less than 360°, and would leave a crack.")
    ANGLE_TOO_LARGE = Message("Five of those make more than 360°, and would overlap.")
    INSPECTING = Message("You are only looking around. Press I to go back to your move.")
    OUT_OF_SIGHT = Message("The green space is out of sight. Press F to bring it back.")


class LessonGoal(NamedTuple):
    """A move to make. With no field given, any move will do, and so will discarding the tile."""

    cells: tuple[Cell, ...] = ()
    """Where the tile may go. The first is marked on the board."""
    way: str = ""
    """The tile as it must lie, if only one way will do."""
    claim: str | None = None
    """The terrain that the move must put a chip on."""
    skip: bool = False
    """Whether the move must put no chip down."""
    recall: bool = False
    """Whether the move must take a chip back."""
    scores: bool = False
    """Whether the placement must finish a feature that the mover holds, and that pays."""
    least_gain: int = 0
    """How much the move must add to the mover's projected points."""

    def objection_to_placing(self, game: TileGame, placement: Move) -> Objection | None:
        """Return the `Objection` to a tile's place or way, whatever chip follows; None if right."""
        if self.cells and placement.at not in self.cells:
            return Objection.WRONG_SPACE
        if self.way and self.way != str(placement.tile):
            return Objection.WRONG_WAY
        if self.scores and not points_received(game.position, placement):
            return Objection.SCORES_NOTHING
        return None

    def objection_to(self, game: TileGame, move: Move | None) -> Objection | None:
        """Return the `Objection` to a whole move, or None if the move meets the goal.

        A move of None discards the tile.
        """
        if move is None:
            return Objection.DISCARDED if any(self) else None
        if objection := self.objection_to_placing(game, move._replace(chip=None)):
            return objection
        piece = piece_claimed(move, game.position.rules)
        if self.recall and move.recall is None:
            return Objection.CLAIM_FOR_RECALL if piece else Objection.NO_RECALL
        if self.skip and piece:
            return Objection.KEEP_CHIP
        if not self._has_the_right_chip(game, move):
            return Objection.WRONG_CHIP if piece else Objection.NO_CHIP
        return None

    def answer(self, game: TileGame) -> Move:
        """Return a move that meets the goal, on the goal's first cell if it names any."""
        placements = [
            move for move in game.placements() if not self.cells or move.at == self.cells[0]
        ]
        moves = chain(placements, chain.from_iterable(map(game.claims, placements)))
        return next(move for move in moves if not self.objection_to(game, move))

    def _has_the_right_chip(self, game: TileGame, move: Move) -> bool:
        """Return whether a move puts its chip on the asked terrain, and gains enough points."""
        position = game.position
        piece = piece_claimed(move, position.rules)
        if self.claim and not (piece and piece.terrain == self.claim):
            return False
        joins, step = position.preview(move)
        gain = position.projected_change(joins, step.awards)[game.current]
        return not self.least_gain or gain >= self.least_gain
