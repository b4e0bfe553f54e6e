"""What a lesson asks for, and why a move falls short of it."""

from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move, piece_claimed
from hyperburg.core.engine.space import Cell
from hyperburg.play.advice.effect import Verb
from hyperburg.play.advice.effects import Effects


class Skill(Enum):
    """A goal that is no move. The screen sees when it is met."""

    TURN_FIELD = auto()
    ZOOM = auto()
    TURN_TILE = auto()
    POINT = auto()
    LAST_MOVE = auto()
    SLICE = auto()
    WEIGH = auto()
    """Looking at a row of the list."""


class LessonGoal(NamedTuple):
    """A move to make. With nothing given, any move will do, and so will a pass."""

    purpose: str = ""
    """What the placement is for, as in "finish your road"."""
    cells: tuple[Cell, ...] = ()
    """Where the tile may go. The first is marked on the field."""
    claim: str | None = None
    skip: bool = False
    scores: bool = False
    verb: Verb | None = None
    """What the move must do to some feature."""
    way: str = ""
    """The tile as it must lie, if only one way will do."""
    among_others: bool = False
    """Whether cells that it does not accept might serve its purpose too."""
    recall: bool = False
    gains: int = 0
    """How much it must add to the mover's projected points."""
    shortfall: str = ""
    """What to say if it adds less."""

    def fault_in_placing(self, game: TileGame, move: Move) -> str | None:
        """Why no choice of chip could save this placement; None if one could."""
        if self.cells and move.at not in self.cells:
            if self.among_others:
                return "It fits there too, but this step is about the marked cell."
            return f"It fits there, but it would not {self.purpose}. Try the marked cell."
        if not any(self._achieved(game, each) for each in (move, *game.claims(move))):
            advice = "Press Rotate, or R." if self.cells else "Try another place, or Rotate."
            return f"It fits, but it would not {self.purpose}. {advice}"
        return None

    def fault_in(self, game: TileGame, move: Move | None) -> str | None:
        """Why a whole move, or a pass, misses the goal; None if it meets it."""
        if move is None:
            return f"A pass would lose the tile, and it can {self.purpose}." if any(self) else None
        if fault := self.fault_in_placing(game, move._replace(chip=None)):
            return fault
        piece = piece_claimed(move, game.position.rules)
        claimed = piece.terrain if piece else None
        if self.recall and move.recall is None:
            if claimed:
                return "A move can claim or recall, but not both. This time, recall."
            return "Nothing scores by itself here: recall your chip."
        if self.claim and claimed != self.claim:
            return f"Without your chip on it, the {self.claim} would earn you nothing."
        if self.skip and claimed:
            return f"You could claim that {claimed} in a real game. This time, keep the chip."
        if self.scores and not _scores(game, move):
            return "That scores only with your chip on what the tile completes."
        if self.gains and Effects(game.position).change(move)[game.current] < self.gains:
            return self.shortfall
        return None

    def answer(self, game: TileGame) -> Move:
        """A move that meets the goal, on the marked cell if there is one."""
        placements = [move for move in game.placements() if self.cells[:1] in ((), (move.at,))]
        moves = chain(placements, chain.from_iterable(map(game.claims, placements)))
        return next(move for move in moves if not self.fault_in(game, move))

    def _achieved(self, game: TileGame, move: Move) -> bool:
        if self.way not in ("", str(move.tile)):
            return False
        verbs = {effect.verb for effect in Effects(game.position).in_full(move)}
        return self.verb in (None, *verbs) and (not self.scores or _scores(game, move))


def _scores(game: TileGame, move: Move) -> bool:
    _, step = game.position.preview(move)
    return any(score.points and game.current in score.players for score, _, _ in step.awards)
