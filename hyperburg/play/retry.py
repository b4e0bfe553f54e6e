"""One move of a game made anew, on a copy, and the coach's verdict on it."""

from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.formats import SavedGame
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.core.workers.worker import WorkerError
from hyperburg.play.advice.findings import Judgement, MoveTask
from hyperburg.play.options import Options
from hyperburg.play.starting import branched_record, new_record


class SecondChance(NamedTuple):
    """A move to be made anew. `game` stands before it, with its tile in hand, and never changes."""

    game: TileGame
    options: Options
    old: Judgement

    def record(self) -> SavedGame:
        """A copy to make the move on, with no bot to answer it."""
        game = self.game.copy()
        game.reseat([seat._replace(bot=None) for seat in game.seats])
        return new_record(game, self.options)

    def played_on(self, move: Move | None) -> SavedGame:
        """A new game that goes on after this move, or a pass."""
        game = self.game.copy()
        if move:
            game.play(move)
        else:
            game.pass_turn()
        return branched_record(game, self.options)


class Retry:
    """One try at a second chance. It is judged in the bots' process, as the old move was."""

    def __init__(self, chance: SecondChance, thinker: BotProcess) -> None:
        self.chance = chance
        self._thinker = thinker
        self.verdict: Judgement | None = None
        self.failure: WorkerError | None = None
        self._asked = False

    def judge(self, move: Move | None) -> None:
        """Ask for the verdict, and for a search of the old move too if it had only a glance."""
        game, _, old = self.chance
        moves = dict.fromkeys([move] if old.searched else [old.played, move])
        tile = game.tile_to_play()
        self._thinker.study(game, [MoveTask(game.turn, tile, each, True) for each in moves])
        self._asked = True

    def advance(self) -> bool:
        """Collect the verdict. Returns whether there is something new to draw."""
        if not (self._asked and self._thinker.studying):
            return False
        try:
            for found in self._thinker.results():
                if found.played == self.chance.old.played:
                    self.chance = self.chance._replace(old=found)
                if not self._thinker.studying:
                    self.verdict = found
        except WorkerError as error:
            self.failure = error
        return not self._thinker.studying
