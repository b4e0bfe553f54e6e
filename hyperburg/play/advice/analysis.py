"""The coach's analysis of a whole game: the tasks still to do, and what has been found."""

from collections.abc import Container, Iterator
from heapq import nlargest
from math import fsum, inf
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.scoring import lead_of
from hyperburg.core.formats.writing import common_length
from hyperburg.core.seats import people_in
from hyperburg.core.workers.bot_server import seek_to_task
from hyperburg.play.advice.coach_tasks import (
    DrawLuck,
    DrawTask,
    Finding,
    Glance,
    GlanceTask,
    Judgement,
    MoveTask,
    Task,
)

MOST_SEARCHED = 200
"""In a longer game the other moves get only a first look, or the analysis would take an hour."""
MOST_JUDGED_IN_ORDER = 500
"""With more moves to coach than this, a glance at them all decides which are judged first."""
_MOVES_IN_A_GLANCE = 100
_GLANCES_AT_ONCE = 20
_FIRST_SUSPECTS = 16
_MISTAKES_LISTED = 3
_DRAWS_SAMPLED = 64
_DRAWS_SAMPLED_IN_A_LONG_GAME = 12

# How long each kind of task takes, relative to the others, so that the progress bar moves evenly.
_WORK_OF_A_FIRST_LOOK = 1
_WORK_OF_A_DRAW = 6
_WORK_OF_A_SEARCH = 40


class Highlights(NamedTuple):
    """The moves that one player should look at again."""

    player: int
    costliest: list[Judgement]
    """The player's worst mistakes, the worst first."""
    best: Judgement | None
    """Of the other moves with the least loss, the one that gained most over an ordinary move."""
    mean_loss: float | None

    @property
    def moves(self) -> list[Judgement]:
        """The judgements to show: the best move's unless that was a mistake, then the costliest."""
        if self.best is None or self.best.is_mistake:
            return self.costliest
        return [self.best, *self.costliest]


class LeadParts(NamedTuple):
    """A player's lead over the others' mean, had the game ended after `turn` moves."""

    turn: int
    lead: float
    luck: float
    """The part of the lead that came from everyone's draws."""

    @property
    def choices(self) -> float:
        """The part of the lead that the draws do not account for."""
        return self.lead - self.luck

    def rounded(self) -> tuple[int, int, int]:
        """Return the lead, the choices and the luck as whole numbers that still add up."""
        lead = round(self.lead)
        luck = round(self.luck)
        return lead, lead - luck, luck


class Analysis:
    """What is known about the moves of a game, as the game stood when the analysis was made.

    Do the `tasks` and `add` their findings until no task is left. Findings of an `earlier` analysis
    are kept for the moves that both games begin with.
    """

    def __init__(self, game: TileGame, earlier: "Analysis | None" = None) -> None:
        self.history = tuple(game.history)
        self._tiles = game.tiles_held()
        self._length = game.moves
        self._projected = game.projected
        self._players = len(game.names)
        self.coached_players = people_in(game.seats) or list(range(self._players))
        """The people, or everyone if only bots played."""
        self.judgements: dict[int, Judgement] = {}
        """Keyed by turn: the number of moves made before each."""
        self._draws: dict[int, DrawLuck] = {}
        self._glances: list[Glance] = []
        self._moves_searched = 0
        if earlier and earlier._length == self._length:
            turns_kept = common_length(earlier.history, self.history)
            for finding in earlier.findings:
                if finding.turn < turns_kept:
                    self.add(finding)

    @property
    def findings(self) -> list[Finding]:
        """Everything that has been found so far."""
        return [*self.judgements.values(), *self._draws.values(), *self._glances]

    def tasks(self) -> list[Task]:
        """Return the tasks of the first stage that is not done; none once the analysis is done.

        The stages are a first look at every move, a search of the coached players' moves, the luck
        of each draw, and a search of the other moves.
        """
        unjudged = [turn for turn in range(len(self.history)) if turn not in self.judgements]
        if unjudged:
            return self._first_look_tasks(unjudged)
        unsearched = self._moves_to_search()
        coached = [move for move in unsearched if move.player in self.coached_players]
        if coached:
            return [self.task_for(move.turn) for move in coached]
        return self.draws_to_weigh() or [self.task_for(move.turn) for move in unsearched]

    def draws_to_weigh(self) -> list[Task]:
        """Return a task for each turn for which it is not yet known how lucky the tile was."""
        moves = len(self.history)
        sampled = _DRAWS_SAMPLED if moves <= MOST_SEARCHED else _DRAWS_SAMPLED_IN_A_LONG_GAME
        turns = (turn for turn in range(moves) if turn not in self._draws)
        return [DrawTask(turn, self._tiles[turn], sampled) for turn in turns]

    def task_for(self, turn: int, searching: bool = True) -> MoveTask:
        """Return the task of judging the move after `turn` moves, with a look ahead by default.

        A move still to be made is judged as a pass, which gives a hint.
        """
        played = self.history[turn] if turn < len(self.history) else None
        return MoveTask(turn, self._tiles[turn], played, searching)

    def add(self, finding: Finding) -> None:
        """Record a task's result. A judgement that looked ahead is never replaced."""
        if isinstance(finding, DrawLuck):
            self._draws[finding.turn] = finding
            return
        if isinstance(finding, Glance):
            if finding not in self._glances:
                self._glances.append(finding)
            return
        known = self.judgements.get(finding.turn)
        if not (known and known.searched):
            self.judgements[finding.turn] = finding
            self._moves_searched += finding.searched

    @property
    def all_judged(self) -> bool:
        """Whether every move has a judgement, even if only a quick one."""
        return len(self.judgements) == len(self.history)

    @property
    def progress(self) -> float:
        """The share of the work that is done, from 0 to 1."""
        moves = len(self.history)
        searches = min(moves, MOST_SEARCHED)
        total = _relative_time(moves, moves, searches)
        done = _relative_time(
            len(self.judgements), len(self._draws), min(self._moves_searched, searches)
        )
        return done / total if total else 1.0

    def highlights(self, player: int) -> Highlights:
        """Return a player's costliest moves, best move and mean loss, as far as they are known."""
        own = [move for move in self.judgements.values() if move.player == player]
        mistakes = (move for move in own if move.is_mistake)
        costliest = nlargest(
            _MISTAKES_LISTED, mistakes, key=lambda move: (move.severity, -move.turn)
        )
        others = (move for move in own if move.played and move not in costliest)
        best = max(others, key=_best_move_key, default=None)
        mean_loss = fsum(move.loss for move in own) / len(own) if own else None
        return Highlights(player, costliest, best, mean_loss)

    def parts_of_lead(self, player: int) -> list[LeadParts]:
        """Return a player's lead after each move, split into luck and choices.

        The list starts before the first move, and stops at the first turn whose luck is not known
        yet.
        """
        parts: list[LeadParts] = []
        luck = 0.0
        for turn in range(len(self.history)):
            draw = self._draws.get(turn)
            if draw is None:
                return parts
            parts.append(LeadParts(turn, lead_of(draw.projected, player), luck))
            is_own_draw = turn % self._players == player
            luck += draw.luck if is_own_draw else -draw.luck / (self._players - 1)
        return [*parts, LeadParts(len(self.history), lead_of(self._projected, player), luck)]

    def _first_look_tasks(self, unjudged: list[int]) -> list[Task]:
        """Return the next tasks toward a quick judgement of every move, the people's first.

        In a long game, rough guesses at all their moves come first. The moves with the worst
        guesses so far are judged in between.
        """
        guesses = {turn: loss for glance in self._glances for turn, loss in glance.losses}
        ranks = self._ranks_of_suspects(guesses)
        if glances := self._glances_to_take(guesses):
            worst = (turn for turn in unjudged if ranks.get(turn, inf) < _MISTAKES_LISTED)
            return [*(self.task_for(turn, searching=False) for turn in worst), *glances]
        # Jumping about in a long game is slow. The suspects therefore come in batches, each twice
        # as large as the last, and each in the order of play.
        batch = {turn: (rank // _FIRST_SUSPECTS).bit_length() for turn, rank in ranks.items()}
        turns = sorted(unjudged, key=lambda turn: (not self._is_coached(turn), batch.get(turn, 0)))
        return [self.task_for(turn, searching=False) for turn in turns]

    def _ranks_of_suspects(self, guesses: dict[int, float]) -> dict[int, int]:
        """Return each turn's rank among its player's turns, from 0 for the worst guessed loss."""
        ranks = {}
        for player in self.coached_players:
            turns = [turn for turn in guesses if turn % self._players == player]
            for rank, turn in enumerate(sorted(turns, key=guesses.__getitem__, reverse=True)):
                ranks[turn] = rank
        # The game's last move may have thrown the win away, which no guess shows.
        if self._length - 1 in ranks:
            ranks[self._length - 1] = 0
        return ranks

    def _glances_to_take(self, guessed: Container[int]) -> list[GlanceTask]:
        """Return the next tasks that guess the losses of runs of moves. A short game has none."""
        coached = list(filter(self._is_coached, range(len(self.history))))
        if len(coached) <= MOST_JUDGED_IN_ORDER:
            return []
        starts = {turn - turn % _MOVES_IN_A_GLANCE for turn in coached if turn not in guessed}
        tasks = []
        for start in sorted(starts)[:_GLANCES_AT_ONCE]:
            moves = self.history[start : start + _MOVES_IN_A_GLANCE]
            tiles = tuple(self._tiles[start : start + len(moves)])
            tasks.append(GlanceTask(start, tiles, moves, self.coached_players))
        return tasks

    def _is_coached(self, turn: int) -> bool:
        """Return whether a turn is a person's, or anyone's if only bots played."""
        return turn % self._players in self.coached_players

    def _moves_to_search(self) -> list[Judgement]:
        """Return the quick judgements whose moves are still to be judged with a look ahead.

        The coached players' come first, and the costliest first. A game gets at most
        `MOST_SEARCHED` such searches in all.
        """
        unsearched = (move for move in self.judgements.values() if not move.searched)
        return nlargest(
            MOST_SEARCHED - self._moves_searched,
            unsearched,
            key=lambda move: (move.player in self.coached_players, move.severity, -move.turn),
        )


def _relative_time(first_looks: int, draws: int, searches: int) -> int:
    """Estimate, in arbitrary units, the time of so many first looks, draws and searches."""
    return (
        first_looks * _WORK_OF_A_FIRST_LOOK + draws * _WORK_OF_A_DRAW + searches * _WORK_OF_A_SEARCH
    )


def _best_move_key(move: Judgement) -> tuple[float, bool, float, int]:
    """Return a sort key that is greatest for a player's best move.

    The least loss decides, then sealing a win, then the gain over an ordinary move.
    """
    return -move.loss, bool(move.win and move.win.secured), move.merit, -move.turn


def work_through(analysis: Analysis, game: TileGame) -> Iterator[Finding]:
    """Do all of a game's analysis in this process, and yield each finding once it is added."""
    copy = game.copy()
    while tasks := analysis.tasks():
        for task in tasks:
            seek_to_task(copy, analysis.history, task)
            finding = task.do(copy)
            analysis.add(finding)
            yield finding
