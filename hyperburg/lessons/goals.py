"""What a lesson asks for, and why a move falls short of it."""

from enum import Enum, auto
from typing import NamedTuple

from hyperburg.engine.game import Game, position_of
from hyperburg.engine.move import Move
from hyperburg.engine.space import Cell
from hyperburg.rules.classic import CLASSIC
from hyperburg.rules.classic.terrain import Terrain
from hyperburg.spaces.cubic import ZONE_NUMBERS


class Skill(Enum):
    """A goal that is no move. The screen sees when it is met."""

    TURN_FIELD = auto()
    ZOOM = auto()
    TURN_TILE = auto()
    POINT = auto()
    LAST_MOVE = auto()
    SLICE = auto()


class Goal(NamedTuple):
    """A move to make. With nothing given, any move will do, and so will a pass."""

    purpose: str = ""
    """What the placement is for, as in "finish your road"."""
    cells: tuple[Cell, ...] = ()
    """Where the tile may go. The first is marked on the field."""
    claim: Terrain | None = None
    skip: bool = False
    scores: bool = False

    def fault_in_placing(self, game: Game, move: Move) -> str | None:
        """Why no choice of chip could save this placement; None if one could."""
        if self.cells and move.at not in self.cells:
            return f"It fits there, but it would not {self.purpose}. Try the marked cell."
        if self.scores and not any(_scores(game, each) for each in (move, *game.claims(move))):
            return f"It fits there, but it would not {self.purpose}. Try another place."
        return None

    def fault_in(self, game: Game, move: Move | None) -> str | None:
        """Why a whole move, or a pass, misses the goal; None if it meets it."""
        if move is None:
            return f"A pass would lose the tile, and it can {self.purpose}." if any(self) else None
        if fault := self.fault_in_placing(game, move._replace(chip=None)):
            return fault
        pieces = CLASSIC.tiles.pieces_by_zone(move.tile)
        piece = pieces[ZONE_NUMBERS[move.chip]] if move.chip else None
        claimed = piece.terrain if piece else None
        if self.claim and claimed is not self.claim:
            return f"Without your chip on it, the {self.claim} would earn you nothing."
        if self.skip and claimed:
            return f"You could claim that {claimed} in a real game. This time, keep the chip."
        if self.scores and not _scores(game, move):
            return "That scores only with your chip on what the tile completes."
        return None

    def answer(self, game: Game) -> Move:
        """A move that meets the goal, on the marked cell if there is one."""
        placements = (move for move in game.placements() if self.cells[:1] in ((), (move.at,)))
        moves = (each for move in placements for each in (move, *game.claims(move)))
        return next(move for move in moves if not self.fault_in(game, move))


def _scores(game: Game, move: Move) -> bool:
    _, step = position_of(game).preview(move)
    return any(score.points and game.current in score.players for score, _, _ in step.awards)
