"""Trying one move of a game again, on a copy, and getting the coach's verdict on the new move."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.formats import SavedGame
from hyperburg.core.seats import MAX_NAME_LENGTH, Seat
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.core.workers.worker import WorkerError
from hyperburg.play.advice.coach_tasks import Judgement, MoveTask
from hyperburg.play.options import Assistance, Options
from hyperburg.play.starting import branched_saved_game, new_saved_game


class SecondChance(NamedTuple):
    """A past move that the player may try again, with the position before it."""

    game: TileGame
    """The game just before the move, with its tile in hand. It never changes."""
    options: Options
    old: Judgement
    """The judgement of the move that was made the first time."""

    def saved_game(self, names: Sequence[str]) -> SavedGame:
        """Return a `SavedGame` on which to try the move again, with no bots and no Advisor.

        The seats get `names`, so that a bot's seat can keep the name of its character.
        """
        game = self.game.copy()
        game.reseat([Seat(name[:MAX_NAME_LENGTH]) for name in names])
        # The Advisor would give the answer away.
        assistance: list[Assistance] = [
            Assistance.NORMAL if each is Assistance.ADVISOR else each
            for each in self.options.assistance
        ]
        return new_saved_game(game, replace(self.options, assistance=assistance))

    def played_on(self, move: Move | None) -> SavedGame:
        """Return a new `SavedGame` that continues after the retried move, or a pass if it is None.

        The bots have their seats again, and the game is marked as having had a take-back.
        """
        game = self.game.copy()
        if move:
            game.play(move)
        else:
            game.pass_turn()
        return branched_saved_game(game, self.options)


class Retry:
    """A second try at a past move. The bots' process judges the new move as it did the old one."""

    def __init__(self, chance: SecondChance, process: BotProcess) -> None:
        self.chance = chance
        self._process = process
        self.verdict: Judgement | None = None
        self.failure: WorkerError | None = None
        self._asked = False

    def judge(self, move: Move | None) -> None:
        """Ask the bots' process to judge the retried move; `advance` collects the verdict.

        If the old move was judged only roughly, it is judged again, so that the two compare.
        """
        game, _, old = self.chance
        moves = [move] if old.searched or old.played == move else [old.played, move]
        tile = game.tile_to_play()
        self._process.study(
            game, [MoveTask(game.turn, tile, each, searching=True) for each in moves]
        )
        self._asked = True

    def advance(self) -> bool:
        """Collect the retried move's judgement in `verdict`, or an error in `failure`.

        Return whether either has just come. A new judgement of the old move replaces `chance.old`.
        """
        if not (self._asked and self._process.studying):
            return False
        try:
            for judgement in self._process.results():
                if judgement.played == self.chance.old.played:
                    self.chance = self.chance._replace(old=judgement)
                if not self._process.studying:
                    self.verdict = judgement
        except WorkerError as error:
            self.failure = error
        return not self._process.studying
