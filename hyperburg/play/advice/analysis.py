"""A game as the coach goes through it: what is still to do, and what has been found."""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.scoring import lead_of
from hyperburg.core.formats.writing import common_length
from hyperburg.core.seats import people_in
from hyperburg.core.workers.bot_server import bring_to
from hyperburg.play.advice.findings import DrawTask, Finding, Fortune, Judgement, MoveTask, Task

MOST_SEARCHED = 200
"""In a longer game the other moves keep their first judgement, or it would take an hour."""
COSTLIEST = 3
_NOTABLE_LOSS = 0.1
_DRAWS = 64
_DRAWS_IN_A_LONG_GAME = 12
_GLANCES_TO_A_DRAW = 6
_GLANCES_TO_A_SEARCH = 40
"""About how long each takes, so that progress is even."""


class Highlights(NamedTuple):
    """The moves that one player should see again."""

    player: int
    costliest: list[Judgement]
    best: Judgement | None
    mean_loss: float | None

    @property
    def moves(self) -> list[Judgement]:
        return self.costliest + ([self.best] if self.best else [])


class LeadParts(NamedTuple):
    """A player's lead over the others' mean, were the game to end after some of its moves."""

    turn: int
    lead: float
    luck: float

    @property
    def choices(self) -> float:
        """All that the draws do not account for."""
        return self.lead - self.luck


class Analysis:
    """What is known of the moves that a game has now.

    Do its `tasks`, and `add` what they find, until none is left. It keeps what an `earlier` one has
    found about the moves that both begin with.
    """

    def __init__(self, game: TileGame, earlier: "Analysis | None" = None) -> None:
        self.history = tuple(game.history)
        self._tiles = game.tiles_held()
        self._length = game.moves
        self._projected = game.projected
        self._players = len(game.names)
        self.pupils = people_in(game.seats) or list(range(self._players))
        """The people; or everyone, at a table of bots."""
        self.judgements: dict[int, Judgement] = {}
        """By the number of moves made before each."""
        self._fortunes: dict[int, Fortune] = {}
        self._searched = 0
        if earlier and earlier._length == self._length:
            kept = common_length(earlier.history, self.history)
            found: list[Finding] = [*earlier.judgements.values(), *earlier._fortunes.values()]
            for finding in found:
                if finding.turn < kept:
                    self.add(finding)

    def tasks(self) -> list[Task]:
        """The next stage: a glance at every move, a search of the people's, the draws, the rest."""
        if unseen := [turn for turn in range(len(self.history)) if turn not in self.judgements]:
            unseen.sort(key=lambda turn: turn % self._players not in self.pupils)
            return [self.task_for(turn, searching=False) for turn in unseen]
        suspects = self._suspects()
        if own := [each for each in suspects if each.player in self.pupils]:
            return [self.task_for(each.turn) for each in own]
        return self.draws_to_weigh() or [self.task_for(each.turn) for each in suspects]

    def draws_to_weigh(self) -> list[Task]:
        turns = range(len(self.history))
        tiles = self._tiles
        draws = _DRAWS if len(turns) <= MOST_SEARCHED else _DRAWS_IN_A_LONG_GAME
        return [DrawTask(turn, tiles[turn], draws) for turn in turns if turn not in self._fortunes]

    def task_for(self, turn: int, searching: bool = True) -> MoveTask:
        """The task of judging one move. One that is still to be made is judged as a pass."""
        played = self.history[turn] if turn < len(self.history) else None
        return MoveTask(turn, self._tiles[turn], played, searching)

    def add(self, finding: Finding) -> None:
        if isinstance(finding, Fortune):
            self._fortunes[finding.turn] = finding
        elif not ((known := self.judgements.get(finding.turn)) and known.searched):
            self.judgements[finding.turn] = finding
            self._searched += finding.searched

    @property
    def glanced(self) -> bool:
        """Whether every move has a first judgement."""
        return len(self.judgements) == len(self.history)

    @property
    def progress(self) -> float:
        """The share of the work that is done."""
        moves = len(self.history)
        searches = min(moves, MOST_SEARCHED)
        whole = moves * (1 + _GLANCES_TO_A_DRAW) + searches * _GLANCES_TO_A_SEARCH
        done = len(self.judgements) + len(self._fortunes) * _GLANCES_TO_A_DRAW
        done += min(self._searched, searches) * _GLANCES_TO_A_SEARCH
        return done / whole if whole else 1.0

    def highlights(self, player: int) -> Highlights:
        own = [each for each in self.judgements.values() if each.player == player]
        faults = (each for each in own if each.loss >= _NOTABLE_LOSS)
        costliest = nlargest(COSTLIEST, faults, key=lambda each: (each.loss, -each.turn))
        others = (each for each in own if each.played and each not in costliest)
        best = max(others, key=lambda each: (-each.loss, each.merit, -each.turn), default=None)
        mean = sum(sorted(each.loss for each in own)) / len(own) if own else None
        return Highlights(player, costliest, best, mean)

    def parts_of_lead(self, player: int) -> list[LeadParts]:
        """The lead at the start, and after each move whose draw has been weighed."""
        parts = []
        luck = 0.0
        others = self._players - 1
        for turn in range(len(self.history) + 1):
            fortune = self._fortunes.get(turn)
            if not fortune and turn < len(self.history):
                break
            points = fortune.projected if fortune else self._projected
            parts.append(LeadParts(turn, lead_of(points, player), luck))
            if fortune:
                luck += fortune.luck if turn % self._players == player else -fortune.luck / others
        return parts

    def _suspects(self) -> list[Judgement]:
        """The moves still to be searched: the people's first, and of those the costliest."""
        glanced = (each for each in self.judgements.values() if not each.searched)
        return nlargest(
            MOST_SEARCHED - self._searched,
            glanced,
            key=lambda each: (each.player in self.pupils, each.loss, -each.turn),
        )


def work_through(analysis: Analysis, game: TileGame) -> Iterator[Finding]:
    """Do all of a game's analysis in this process, and yield each finding once it is added."""
    copy = game.copy()
    while tasks := analysis.tasks():
        for task in tasks:
            bring_to(copy, analysis.history, task)
            finding = task.do(copy)
            analysis.add(finding)
            yield finding
