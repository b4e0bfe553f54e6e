"""The coach's tasks and their results. The bots' process does the tasks."""

from typing import NamedTuple

from hyperburg.core.bots.judge import Judge, WinShares
from hyperburg.core.bots.mirror import mirror_of
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.tile import Tile
from hyperburg.play.advice.reasons import Explainer, Reason

_SHARE_OF_WORST_GUESSED = 0.5
"""A glance saves time on the moves that lose less than this share of a player's worst so far."""


class Judgement(NamedTuple):
    """What the coach thinks of one move. A move that is None is a pass."""

    turn: int
    """The number of moves made before this one."""
    player: int
    played: Move | None
    best: Move | None
    loss: float
    """The points of lead that the move played gave up."""
    merit: float
    """The points that the move played gained over an ordinary move."""
    win: WinShares | None
    """The player's share of the win, if the move ended the game."""
    searched: bool
    """Whether the coach looked ahead, and did not only evaluate the moves."""
    reasons: tuple[Reason, ...] = ()
    """The largest cause comes first."""

    @property
    def throws_win_away(self) -> bool:
        """Whether the move ended the game with less of the win than the best move would have."""
        return bool(self.win and self.win.thrown_away)

    @property
    def is_mistake(self) -> bool:
        """Whether the move lost 0.1 points or more, once rounded, or threw the win away.

        Every heading and color follows this.
        """
        return self.throws_win_away or round(self.loss, 1) > 0

    @property
    def severity(self) -> tuple[bool, float]:
        """A key that sorts mistakes: a win thrown away is worse than any loss of points."""
        return self.throws_win_away, self.loss


class DrawLuck(NamedTuple):
    """What the tile of one turn was worth to its player, compared with an average tile."""

    turn: int
    luck: float
    projected: tuple[int, ...]
    """Each player's points, had the game ended before the move."""


class Glance(NamedTuple):
    """Rough guesses at the losses of some moves. They only decide which are judged first."""

    turn: int
    """The last turn that was glanced at."""
    losses: tuple[tuple[int, float], ...]
    """Pairs of a turn and its guess."""


class GlanceTask(NamedTuple):
    """The task of guessing what some players lost in a run of moves that begins at `turn`."""

    turn: int
    tiles: tuple[Tile, ...]
    moves: tuple[Move | None, ...]
    players: list[int]

    @property
    def drawn(self) -> Tile:
        """The tile of the first move."""
        return self.tiles[0]

    def do(self, game: TileGame) -> Glance:
        """Return a `Glance` with a guess at the points that each of the players' moves lost.

        The game must stand just before the first of the moves, and is left unchanged.
        """
        losses = []
        worst = dict.fromkeys(self.players, 0.0)
        with mirror_of(game.position) as mirror:
            position = mirror.position
            for turn, (tile, move) in enumerate(
                zip(self.tiles, self.moves, strict=True), self.turn
            ):
                player = position.current
                if player in worst:
                    judge = Judge(position, tile, game.moves - turn, turn + 1 == game.moves)
                    loss = judge.rough_loss(move, _SHARE_OF_WORST_GUESSED * worst[player])
                    worst[player] = max(worst[player], loss)
                    losses.append((turn, loss))
                mirror.play(move)
        return Glance(self.turn + len(self.moves) - 1, tuple(losses))


class MoveTask(NamedTuple):
    """The task of judging one move. A hint is the judgement of a pass."""

    turn: int
    drawn: Tile
    played: Move | None
    searching: bool

    def do(self, game: TileGame) -> Judgement:
        """Return the `Judgement` of the move: the best move, the points lost, and the reasons.

        The game must stand just before the move, with its tile in hand. A move that is no mistake
        is given as the best move itself, unless it is a pass.
        """
        judge = Judge.of(game)
        played = self.played
        verdict = judge.verdict(played, self.searching)
        judgement = Judgement(
            turn=self.turn,
            player=game.current,
            played=played,
            best=verdict.best,
            loss=verdict.loss,
            merit=verdict.merit,
            win=verdict.win,
            searched=self.searching,
        )
        explainer = Explainer(game, judge)
        if played is None:
            reasons = explainer.describe(verdict.best) if verdict.best else []
            reasons += explainer.describe(None)
        elif judgement.is_mistake:
            reasons = explainer.compare(played, verdict.best, verdict.loss, self.searching)
        else:
            judgement = judgement._replace(best=played)
            reasons = explainer.describe(played)
        return judgement._replace(reasons=tuple(reasons))


class DrawTask(NamedTuple):
    """The task of comparing one turn's tile with a sample of about `draws` others."""

    turn: int
    drawn: Tile
    draws: int

    def do(self, game: TileGame) -> DrawLuck:
        """Return a `DrawLuck` with what the turn's tile was worth beyond an average tile.

        The game must stand just before the move, with its tile in hand.
        """
        return DrawLuck(self.turn, Judge.of(game).luck(self.draws), game.projected)


Task = MoveTask | DrawTask | GlanceTask
Finding = Judgement | DrawLuck | Glance
