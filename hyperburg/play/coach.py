"""The coach at a table: it has the game analyzed while nobody plays, and shows single moves."""

from typing import NamedTuple, cast

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.workers.worker import WorkerError
from hyperburg.play.advice.analysis import Analysis, Highlights, LeadParts
from hyperburg.play.advice.effects import Effects
from hyperburg.play.advice.findings import Finding, Judgement, Task
from hyperburg.play.retry import SecondChance
from hyperburg.play.review import Review
from hyperburg.play.table import Table
from hyperburg.storage.results import Mark

_SECONDS_BETWEEN_NEWS = 0.2
_MORE_SECONDS_A_MOVE = 0.0001
"""Summing up a long game takes a while, so it is done less often."""
_TASKS_AT_ONCE = 500


class Comparison(NamedTuple):
    """A move on the field, before it is made: the best one or the one played, beside the other."""

    judgement: Judgement
    move: Move
    affected: list[Feature]

    @property
    def other(self) -> Move | None:
        best = self.judgement.best
        played = self.judgement.played
        return None if best == played else played if self.move == best else best


class Coach:
    """A table's analysis, and the move that is shown of it.

    It uses the bots' process only in a review or after the game, when no bot wants it.
    """

    def __init__(self, table: Table[TileGame]) -> None:
        self._table = table
        self._thinker = table.thinker
        self.analysis = Analysis(table.game)
        self.begun = self.running = False
        self.failure: WorkerError | None = None
        self.highlights: dict[int, Highlights] = {}
        """Each pupil's, as far as they are known."""
        self.parts: dict[int, list[LeadParts]] = {}
        """Each pupil's lead, move by move."""
        self._revision = table.revision
        self._asked_about: int | None = None
        self._next_move: Judgement | None = None
        """The hint for the move that an unfinished game has come to."""
        self._comparison: Comparison | None = None
        self._until_news = 0.0

    @property
    def at_work(self) -> bool:
        table = self._table
        return table.game.over or (table.review is not None and not table.bots.busy)

    @property
    def done(self) -> bool:
        return self.analysis.progress == 1

    @property
    def reader(self) -> int | None:
        """The person who is spoken to as "you", if there is only one."""
        people = self._table.session.people
        return people[0] if len(people) == 1 else None

    def follow(self) -> None:
        """Catch up with the table, if it has changed. A finished game is analyzed unasked."""
        table = self._table
        if not self.at_work:
            self._asked_about = None
            self._cancel()
        elif self._revision != table.revision:
            self._revision, self.analysis = table.revision, Analysis(table.game, self.analysis)
            self.begun = self.running = False
            self.failure = self._next_move = self._asked_about = None
        if self.turn_shown is None:
            self._asked_about = self._comparison = None
        if table.game.over and not (table.review or self.begun):
            self.start()

    def start(self) -> None:
        """Begin the analysis, or go on with it."""
        self._table.mark(Mark.HINT)
        self.begun = True
        self.running = True
        self.failure = None
        self._until_news = 0.0
        self._sum_up()

    def stop(self) -> None:
        self.running = False
        self._cancel()

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is something new to draw."""
        self._until_news -= seconds
        wanted = self.running or self._search_wanted()
        if not (self.at_work and wanted) or self._until_news > 0:
            return False
        self._until_news = _SECONDS_BETWEEN_NEWS + _MORE_SECONDS_A_MOVE * self._table.game.turn
        news = False
        try:
            for finding in self._thinker.results():
                self._take(finding)
                news = True
        except WorkerError as error:
            self.failure = error
            self.running = False
            self._asked_about = None
            news = True
        if not self._thinker.studying and (tasks := self._tasks()):
            self._thinker.study(self._table.game, tasks)
        elif not self._thinker.studying:
            self.running = False
            news = True
        if news:
            self._sum_up()
        return news

    # Single moves. A turn is the number of moves made before one.

    @property
    def turn_shown(self) -> int | None:
        """The move that was asked about, for as long as the review stands before it."""
        review = self._table.review
        stands = review and review.game.turn == self._asked_about and not review.playing
        return self._asked_about if stands else None

    @property
    def comparison(self) -> Comparison | None:
        """What the field shows of that move, once it is judged."""
        turn = self.turn_shown
        known = self._comparison
        judgement = None if turn is None else self._judgement_of(turn)
        if judgement and not (known and known.judgement is judgement):
            as_played = (
                known and known.judgement.turn == turn and known.move != known.judgement.best
            )
            return self._compare(judgement, bool(as_played))
        return known if judgement else None

    @property
    def move_in_review(self) -> int | None:
        """The number of the move that a review is about, from 1; 0 at the start."""
        review = self._table.review
        return review.game.turn + (self.turn_shown is not None) if review else None

    def go_to(self, turn: int) -> None:
        """Review the position after so many moves."""
        self._table.start_review()
        review = self._table.review
        assert review
        self.follow()
        review.playing = False
        review.seek(turn)
        self._asked_about = None

    def show(self, turn: int) -> None:
        """Review the position before a move, and have that move searched first if it is not."""
        self.go_to(turn)
        self._table.mark(Mark.HINT)
        self._asked_about = turn
        self._comparison = None
        self.failure = None
        if self._search_wanted():
            self._cancel()
            self._until_news = 0.0

    def show_as_played(self, as_played: bool) -> None:
        if comparison := self.comparison:
            self._compare(comparison.judgement, as_played)

    def marked(self) -> list[Judgement]:
        """The costliest and the best moves of all pupils, in the order of play."""
        moves = (move for each in self.highlights.values() for move in each.moves)
        return sorted(moves if self.begun else (), key=lambda move: move.turn)

    def show_marked(self, step: int) -> None:
        """Go round to the next or the previous of those."""
        turns = [move.turn for move in self.marked()][::step]
        now = self._table.shown.turn
        if self.turn_shown is None:
            now -= step
        if turns:
            self.show(next((turn for turn in turns if (turn - now) * step > 0), turns[0]))

    def can_try_again(self, judgement: Judgement) -> bool:
        made = judgement.turn < len(self.analysis.history)
        return made and judgement.player in self._table.session.people

    def second_chance(self, judgement: Judgement) -> SecondChance:
        """Set a move up to be made anew. The analysis rests until time passes here again."""
        self._cancel()
        review = Review(self._table.game)
        review.seek(judgement.turn)
        return SecondChance(cast(TileGame, review.branch()), self._table.options, judgement)

    def _compare(self, judgement: Judgement, as_played: bool) -> Comparison:
        move = (as_played and judgement.played) or judgement.best
        affected = Effects(self._table.shown.position).affected(move)
        self._comparison = Comparison(judgement, move, affected)
        return self._comparison

    def _judgement_of(self, turn: int) -> Judgement | None:
        made = turn < len(self.analysis.history)
        return self.analysis.judgements.get(turn) if made else self._next_move

    def _search_wanted(self) -> bool:
        if (turn := self.turn_shown) is None:
            return False
        judgement = self._judgement_of(turn)
        return not (judgement and judgement.searched)

    def _tasks(self) -> list[Task]:
        if self._search_wanted() and self._asked_about is not None:
            return [self.analysis.task_for(self._asked_about)]
        return self.analysis.tasks()[:_TASKS_AT_ONCE] if self.running else []

    def _take(self, finding: Finding) -> None:
        if isinstance(finding, Judgement) and finding.turn == len(self.analysis.history):
            self._next_move = finding
        else:
            self.analysis.add(finding)

    def _sum_up(self) -> None:
        analysis = self.analysis
        self.highlights = {player: analysis.highlights(player) for player in analysis.pupils}
        self.parts = {player: analysis.parts_of_lead(player) for player in analysis.pupils}

    def _cancel(self) -> None:
        if self._thinker.studying:
            self._thinker.cancel()
