"""One sitting at a puzzle: the tries, and the help asked for. It needs no window."""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.core.formats import SavedGame
from hyperburg.core.seats import Seat
from hyperburg.play.options import Assistance, Options, TakeBacks
from hyperburg.play.puzzles.outcome import TryOutcome, Verdict, features_used, try_move, verdict_on
from hyperburg.play.puzzles.puzzle import Puzzle, answer_to
from hyperburg.play.starting import new_saved_game

_FEW_GAPS = 2


class PuzzleHelp(IntEnum):
    """How much of the answer has been given away."""

    NONE = 0
    FEATURES = 1
    CELL = 2
    ANSWER = 3


class PuzzleRemark(Enum):
    """Which kind of text the puzzle's card shows under the goal."""

    FAULT = auto()
    HINT = auto()
    ANSWER = auto()


class Attempt:
    """A puzzle under way. Tries are judged on a `position` of its own, not on the one shown."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        game, self.goal = puzzle.game_and_goal()
        self.position = game.position
        self.answer = try_move(self.position, self.goal, answer_to(game, self.goal))
        self.help = PuzzleHelp.NONE
        self.verdict: Verdict | None = None
        """The verdict on the last try, until another is begun."""
        self.last_try: TryOutcome | None = None
        """What the try that has the verdict did. It is None if the tile was discarded."""
        self.done = False

    def saved_game(self, names: Sequence[str]) -> SavedGame:
        """Return the puzzle's game as a `SavedGame` for two named players, with no assistance."""
        game, _ = self.puzzle.game_and_goal()
        game.reseat(map(Seat, names))
        return new_saved_game(game, Options(TakeBacks.NONE, [Assistance.NONE] * len(names)))

    @property
    def solved(self) -> bool:
        """Whether the goal was met without asking for the answer."""
        return self.done and self.help < PuzzleHelp.ANSWER

    @property
    def remark(self) -> PuzzleRemark | None:
        """The `PuzzleRemark` for the kind of text under the goal: a fault, a hint or the answer.

        None if there is no verdict on a try, and no help was asked for.
        """
        if self.verdict:
            return PuzzleRemark.ANSWER if self.verdict is Verdict.SOLVED else PuzzleRemark.FAULT
        if self.help is PuzzleHelp.ANSWER:
            return PuzzleRemark.ANSWER
        return PuzzleRemark.HINT if self.help else None

    @property
    def marked_cell(self) -> Cell | None:
        """The cell where the answer's tile goes, once a hint has told it or it was played."""
        return self.answer.move.at if self.help >= PuzzleHelp.CELL or self.done else None

    def cells_that_matter(self) -> list[Cell]:
        """Return the cells that the camera should show.

        They are all that the answer uses. Every chip and every last gap is among them too, so that
        the framing does not give the answer away.
        """
        position = self.position
        held = position.held()
        relevant = [each for each in held if each.kind.complete or self.goal.counts_meadows]
        cells = [
            chip.cell for chip in position.placed() if position.features.under(chip) in relevant
        ]
        if self.goal.target:
            cells.append(self.goal.target.cell)
        for feature in features_used(position, self.answer.move):
            if feature.kind.complete:
                cells += [cell for cell, _ in feature.pieces]
        for feature in held:
            if feature.kind.complete and len(gaps := position.gaps.of(feature)) <= _FEW_GAPS:
                cells += gaps
        cells.append(self.answer.move.at)
        if self.answer.target:
            cells += [gap.cell for gap in self.answer.target.gaps[:1]]
        return list(dict.fromkeys(cells))

    def judge(self, move: Move | None) -> bool:
        """Check a move against the goal, and store the verdict. Returns whether it is met.

        A move of None discards the tile.
        """
        self.last_try = try_move(self.position, self.goal, move) if move else None
        self.verdict = verdict_on(self.goal, self.last_try)
        self.done = self.verdict is Verdict.SOLVED
        return self.done

    def clear_verdict(self) -> None:
        """Forget the verdict on the last try, so that any help given is shown again."""
        self.verdict = None
        self.last_try = None

    def give_hint(self) -> None:
        """Raise `help` by a step, and clear the last verdict.

        The first hint tells the features that the answer uses, and the second its cell.
        """
        if self.help < PuzzleHelp.CELL:
            self.help = PuzzleHelp(self.help + 1)
        self.clear_verdict()

    def give_up(self) -> Move:
        """Reveal the answer, and return its move. The puzzle then no longer counts as solved."""
        self.help = PuzzleHelp.ANSWER
        self.clear_verdict()
        return self.answer.move
