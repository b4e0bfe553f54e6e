"""The coach's tasks, each about one turn, and what they find. The bots' process can do them."""

from typing import NamedTuple

from hyperburg.core.bots.judge import Judge
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.tile import Tile
from hyperburg.play.advice.reasons import Reason, reason_for


class Judgement(NamedTuple):
    """What the coach thinks of one move. `loss` and `merit` are those of a `Verdict`."""

    turn: int
    """The number of moves made before it."""
    player: int
    played: Move | None
    best: Move
    loss: float
    merit: float
    reason: Reason
    searched: bool


class Fortune(NamedTuple):
    """What the tile of one turn was worth to its player, beside an average draw."""

    turn: int
    luck: float
    projected: tuple[int, ...]
    """Each player's points before the move."""


class MoveTask(NamedTuple):
    """To judge a move."""

    turn: int
    drawn: Tile
    played: Move | None
    searching: bool

    def do(self, game: TileGame) -> Judgement:
        """Judge it, in a game that stands before the move with its tile in hand."""
        judge = Judge(game)
        verdict = judge.verdict(self.played, self.searching)
        if verdict.best is None:  # A pass is best, which a judgement cannot say yet.
            best = self.played or game.placements()[0]
            verdict = verdict._replace(best=best, loss=0.0)
        assert verdict.best
        reason = reason_for(game.position, self.played, verdict, judge.replies)
        move = self.turn, game.current, self.played
        return Judgement(*move, verdict.best, verdict.loss, verdict.merit, reason, self.searching)


class DrawTask(NamedTuple):
    """To weigh a tile against so many others."""

    turn: int
    drawn: Tile
    draws: int

    def do(self, game: TileGame) -> Fortune:
        return Fortune(self.turn, Judge(game).luck(self.draws), game.projected)


Task = MoveTask | DrawTask
Finding = Judgement | Fortune
