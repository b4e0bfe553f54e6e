"""The coach at a table: it analyzes the game while nobody is playing, and shows single moves.

A turn is the number of moves made before a move, so the first move is turn 0.
"""

from typing import TYPE_CHECKING, NamedTuple, cast

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.workers.worker import WorkerError
from hyperburg.play.advice.analysis import Analysis, Highlights, LeadParts
from hyperburg.play.advice.coach_tasks import Finding, Judgement, Task
from hyperburg.play.retry import SecondChance
from hyperburg.play.review import Review
from hyperburg.play.table import Table
from hyperburg.storage.results import Mark

if TYPE_CHECKING:
    from hyperburg.play.advice.kept_findings import KeptFindings

_SECONDS_BETWEEN_UPDATES = 0.2
_MORE_SECONDS_A_JUDGEMENT = 0.0001
"""Summing up many judgements takes a while, so it is done less often."""
_TASKS_AT_ONCE = 500


class Comparison(NamedTuple):
    """A judged move as the board shows it: either the best move or the move played, as a ghost."""

    judgement: Judgement
    move: Move
    """The move that the ghost shows."""
    affected: list[Feature]
    """The features that the coach's remarks on that move are about."""
    reader: int | None
    """The player who is addressed as "you"."""

    @property
    def other(self) -> Move | None:
        """The compared move that the board does not show. None for a pass, or the same move."""
        best = self.judgement.best
        other = self.judgement.played if self.move == best else best
        return None if other == self.move else other


class Coach:
    """A table's analysis, and the one move of it that is being shown.

    The coach uses the bots' process only in a review or after the game, when no bot needs it.
    """

    def __init__(self, table: Table[TileGame]) -> None:
        self._table = table
        self._process = table.bot_process
        self.analysis = Analysis(table.game)
        self.begun = False
        """Whether the analysis was started, even if it has stopped since."""
        self.running = False
        self.failure: WorkerError | None = None
        self.highlights: dict[int, Highlights] = {}
        """Each coached player's moves to look at again, as far as they are known."""
        self.parts: dict[int, list[LeadParts]] = {}
        """Each coached player's lead, move by move."""
        self._revision = table.revision
        self._kept: KeptFindings | None = None
        """The analysis's cache file, once the analysis is begun."""
        self._turn_asked_about: int | None = None
        self._hint: Judgement | None = None
        """The judgement of the move that an unfinished game has come to."""
        self._comparison: Comparison | None = None
        self._seconds_to_update = 0.0
        self._waits_for_best_at: int | None = None
        """The review's turn, for as long as the coach may still take it to the best move."""

    @property
    def available(self) -> bool:
        """Whether the coach may work now: after the game, or in a review while no bot thinks.

        In a shared game that allows no help, it may work only after the game.
        """
        table = self._table
        is_free = table.review is not None and not table.bots.busy
        return table.game.over or (is_free and table.allows_help)

    @property
    def done(self) -> bool:
        """Whether the whole game is analyzed."""
        return self.analysis.progress == 1

    @property
    def reader(self) -> int | None:
        """The player who is addressed as "you": the only person here, if there is only one."""
        people = self._table.session.people
        return people[0] if len(people) == 1 else None

    @property
    def colors(self) -> tuple[int, ...]:
        """The number of each player's color."""
        return self._table.game.position.colors

    def follow(self) -> None:
        """Bring the coach up to date after the game or the review may have changed.

        If the coach may not work now, its tasks are canceled. Otherwise a changed game gets a new,
        stopped analysis. The move shown is dropped once the review has left it.
        """
        table = self._table
        if not self.available:
            self._turn_asked_about = None
            self._cancel_tasks()
        elif self._revision != table.revision:
            self._restart_analysis()
        if self.turn_shown is None:
            self._turn_asked_about = None
            self._comparison = None

    def start(self) -> None:
        """Begin the analysis with any cached findings, or go on with it; `advance` does the work.

        In an unfinished game this counts as a hint.
        """
        if self._revision != self._table.revision:
            self._restart_analysis()
        self._table.mark(Mark.HINT)
        if not self.begun:
            self._open_cache()
        self.begun = True
        self.running = True
        self.failure = None
        self._seconds_to_update = 0.0
        self._sum_up()

    def review_from_best_move(self) -> None:
        """Open the review at the end, and start the analysis to show a player's best move.

        The review jumps to that move once it is found, unless the player has stepped elsewhere
        meanwhile.
        """
        self.go_to(self._table.game.turn)
        self.start()
        self._waits_for_best_at = self._table.game.turn
        self._show_best_move_if_found()

    def stop(self) -> None:
        """Interrupt the analysis, and keep what it has found."""
        self.running = False
        self._cancel_tasks()

    def advance(self, seconds: float) -> bool:
        """Collect findings and hand out tasks. Returns whether there is something new to draw."""
        self._seconds_to_update -= seconds
        has_work = self.running or self._shown_move_needs_search()
        if not (self.available and has_work) or self._seconds_to_update > 0:
            return False
        judged = len(self.analysis.judgements)
        self._seconds_to_update = _SECONDS_BETWEEN_UPDATES + _MORE_SECONDS_A_JUDGEMENT * judged
        changed = self._collect_findings()
        if not self._process.studying:
            if tasks := self._next_tasks():
                self._process.study(self._table.game, tasks)
            else:
                self.running = False
                changed = True
        if changed:
            self._sum_up()
            self._show_best_move_if_found()
        return changed

    @property
    def turn_shown(self) -> int | None:
        """The turn, counted from 0, whose move the coach shows; or None.

        A move is shown only while the review rests just before it.
        """
        review = self._table.review
        rests_there = review and review.game.turn == self._turn_asked_about and not review.playing
        return self._turn_asked_about if rests_there else None

    @property
    def judgement_shown(self) -> Judgement | None:
        """The judgement of the move that the coach shows; None if there is none, or none yet."""
        turn = self.turn_shown
        if turn is None:
            return None
        is_made = turn < len(self.analysis.history)
        return self.analysis.judgements.get(turn) if is_made else self._hint

    @property
    def comparison(self) -> Comparison | None:
        """The `Comparison` that the board previews: the shown judgement's best or played move.

        None if no judgement is shown, or both of its moves are passes.
        """
        judgement = self.judgement_shown
        if judgement is None:
            return None
        known = self._comparison
        if not (known and known.judgement is judgement):
            # When a search replaces the first look, the ghost stays on the move played.
            self._compare(judgement, as_played=bool(known and known.move != known.judgement.best))
        return self._comparison

    @property
    def move_in_review(self) -> int | None:
        """The number, from 1, of the move under review. 0 at the start, and None with no review."""
        review = self._table.review
        return review.game.turn + (self.turn_shown is not None) if review else None

    def go_to(self, turn: int) -> None:
        """Open the review, paused, at the position after so many moves, with no judgement shown."""
        self._table.start_review()
        review = self._table.review
        assert review
        self.follow()
        review.playing = False
        review.seek(turn)
        self._turn_asked_about = None

    def show(self, turn: int) -> None:
        """Review the position after `turn` moves, and preview the best next move on the board.

        If the move made there has had only a quick judgement, it is searched next. In an unfinished
        game this counts as a hint.
        """
        self.go_to(turn)
        self._table.mark(Mark.HINT)
        self._turn_asked_about = turn
        self._comparison = None
        self.failure = None
        if self._shown_move_needs_search():
            self._cancel_tasks()
            self._seconds_to_update = 0.0

    def show_as_played(self, as_played: bool) -> None:
        """Preview the move that was played on the board, or if False the best move."""
        if judgement := self.judgement_shown:
            self._compare(judgement, as_played)

    def marked(self) -> list[Judgement]:
        """Return the judgements of the costliest and the best moves, in the order of play.

        The list is empty until the analysis is begun.
        """
        if not self.begun:
            return []
        moves = (move for highlights in self.highlights.values() for move in highlights.moves)
        return sorted(moves, key=lambda move: move.turn)

    def show_marked(self, step: int) -> None:
        """Show the next (step=1) or previous (step=-1) costliest or best move, wrapping around."""
        turns = [move.turn for move in self.marked()][::step]
        current = self._table.shown.turn
        if self.turn_shown is None:
            current -= step
        beyond = [turn for turn in turns if (turn - current) * step > 0]
        if turns:
            self.show((beyond or turns)[0])

    def can_try_again(self, judgement: Judgement) -> bool:
        """Return whether a judged move was really made, and by a person here."""
        is_made = judgement.turn < len(self.analysis.history)
        return is_made and judgement.player in self._table.session.people

    def second_chance(self, judgement: Judgement) -> SecondChance:
        """Return a `SecondChance` at a judged move, with a copy of the game just before it.

        The coach's running tasks are canceled, and the next `advance` hands them out again.
        """
        self._cancel_tasks()
        review = Review(self._table.game)
        review.seek(judgement.turn)
        return SecondChance(cast(TileGame, review.branch()), self._table.options, judgement)

    def _show_best_move_if_found(self) -> None:
        """If the review waits for the player's best move, show the best one that is known so far.

        The waiting ends once a search has confirmed the move, or the player steps elsewhere.
        """
        review = self._table.review
        if not review or review.playing or review.game.turn != self._waits_for_best_at:
            self._waits_for_best_at = None
        elif self.analysis.all_judged:
            players = self.analysis.coached_players
            best = self.highlights[players[0] if self.reader is None else self.reader].best
            if best and best.turn != self.turn_shown:
                self.show(best.turn)
            self._waits_for_best_at = best.turn if best and not best.searched else None

    def _open_cache(self) -> None:
        """Add the cache file's findings to the analysis, and write any that the file lacks."""
        from hyperburg.play.advice.kept_findings import KeptFindings  # Late: it loads msgspec.

        self._kept = KeptFindings(self._table.game)
        kept = self._kept.read()
        if found_earlier := self.analysis.findings:
            self._kept.add(set(found_earlier).difference(kept))
        for finding in kept:
            self.analysis.add(finding)

    def _restart_analysis(self) -> None:
        """Make a new, stopped analysis of the changed game, with the findings that still hold."""
        self._cancel_tasks()  # Their findings would be about the game as it was.
        self._revision = self._table.revision
        self.analysis = Analysis(self._table.game, self.analysis)
        self._kept = None
        self.begun = False
        self.running = False
        self.failure = None
        self._hint = None
        self._turn_asked_about = None

    def _compare(self, judgement: Judgement, as_played: bool) -> None:
        """Set `comparison` to a judgement's played move or its best; for a pass, to the other."""
        if as_played:
            move = judgement.played or judgement.best
        else:
            move = judgement.best or judgement.played
        self._comparison = None
        if move:
            affected = _features_remarked_on(self._table.shown.position, judgement, move)
            self._comparison = Comparison(judgement, move, affected, self.reader)

    def _shown_move_needs_search(self) -> bool:
        """Return whether a move is shown that has not yet been judged with a look ahead."""
        judgement = self.judgement_shown
        return self.turn_shown is not None and not (judgement and judgement.searched)

    def _next_tasks(self) -> list[Task]:
        """Return the search of the move shown if it is due, and otherwise the analysis's tasks."""
        if self._shown_move_needs_search() and self._turn_asked_about is not None:
            return [self.analysis.task_for(self._turn_asked_about)]
        return self.analysis.tasks()[:_TASKS_AT_ONCE] if self.running else []

    def _collect_findings(self) -> bool:
        """Record what the bots' process has sent, or its failure. Returns whether there was any."""
        received = False
        try:
            for finding in self._process.results():
                self._record(finding)
                received = True
        except WorkerError as error:
            self.failure = error
            self.running = False
            self._turn_asked_about = None
            return True
        return received

    def _record(self, finding: Finding) -> None:
        """Add a finding to the analysis, or keep it as the hint if its move is still to be made."""
        if isinstance(finding, Judgement) and finding.turn == len(self.analysis.history):
            self._hint = finding
        else:
            self.analysis.add(finding)
            if self._kept:
                self._kept.add([finding])

    def _sum_up(self) -> None:
        """Update each player's listed moves and chart of the lead from the analysis."""
        analysis = self.analysis
        players = analysis.coached_players
        self.highlights = {player: analysis.highlights(player) for player in players}
        self.parts = {player: analysis.parts_of_lead(player) for player in players}

    def _cancel_tasks(self) -> None:
        """Stop the bots' process if it is working for the coach, but not if it works for a bot."""
        if self._process.studying:
            self._process.cancel()


def _features_remarked_on(position: Position, judgement: Judgement, move: Move) -> list[Feature]:
    """Return the features on the board that a move claims, or that the remarks on it are about."""
    joins, step = position.preview(move)
    features = [part for join in joins if step.chip in join.chips for part in join.parts]
    placed = position.placed()
    for reason in judgement.reasons:
        if reason.move == move and reason.remark.chip and reason.remark.chip in placed:
            features.append(position.features.under(reason.remark.chip))
    return list(dict.fromkeys(features))
