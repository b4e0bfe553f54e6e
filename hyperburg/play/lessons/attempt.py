"""One sitting at a puzzle: the tries, the help asked for, and what to say. It needs no window."""

from enum import Enum, IntEnum, auto

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.core.formats import SavedGame
from hyperburg.core.seats import Seat
from hyperburg.play.options import Assistance, Options, TakeBacks
from hyperburg.play.puzzles.outcome import features_used, try_move
from hyperburg.play.puzzles.puzzle import Puzzle, answer_to
from hyperburg.play.starting import new_record
from hyperburg.text import puzzles as words
from hyperburg.text.puzzle_tries import try_text

_FEW_GAPS = 2


class PuzzleHelp(IntEnum):
    """How much has been given away."""

    NONE = 0
    FEATURES = 1
    CELL = 2
    ANSWER = 3


class Remark(Enum):
    """What the card's second line is."""

    FAULT = auto()
    NUDGE = auto()
    ANSWER = auto()


class Attempt:
    """A puzzle under way. Tries go to a position of its own, so the one shown holds none."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        game, self.goal = puzzle.staged()
        self._position = position = game.position
        self.answer = try_move(position, self.goal, answer_to(game, self.goal))
        self.title = words.title_text(position, self.goal)
        self.task = words.task_text(position, self.goal, self.answer)
        self.help = PuzzleHelp.NONE
        self.done = False
        self.remark: tuple[Remark, str] | None = None

    def record(self) -> SavedGame:
        """The game to show, with no list of moves and no marks."""
        game, _ = self.puzzle.staged()
        game.reseat(map(Seat, words.NAMES))
        return new_record(game, Options(TakeBacks.NONE, [Assistance.NONE] * len(words.NAMES)))

    @property
    def solved(self) -> bool:
        return self.done and self.help < PuzzleHelp.ANSWER

    @property
    def marked_cell(self) -> Cell | None:
        """The answer's cell, once it has been given away or played."""
        return self.answer.move.at if self.help >= PuzzleHelp.CELL or self.done else None

    def cells_that_matter(self) -> list[Cell]:
        """All that the answer uses; and every chip and last gap, so that it does not stand out."""
        position = self._position
        move = self.answer.move
        used = (each for each in features_used(position, move) if each.kind.complete)
        held = [each for each in position.held() if each.kind.complete or self.goal.counts_meadows]
        cells = [chip.cell for chip in position.placed() if position.features.under(chip) in held]
        cells += [self.goal.target.cell] if self.goal.target else []
        cells += (cell for feature in used for cell, _ in feature.pieces)
        ends = (position.gaps.of(each) for each in position.held() if each.kind.complete)
        cells += (gap for gaps in ends if len(gaps) <= _FEW_GAPS for gap in gaps)
        gaps = self.answer.struggle.gaps[:1] if self.answer.struggle else ()
        return list(dict.fromkeys([*cells, move.at, *(gap.cell for gap in gaps)]))

    def judge(self, move: Move | None) -> bool:
        """Whether a move, or a pass, meets the goal. The remark then says why, or why not."""
        if move is None:
            self.remark = Remark.FAULT, words.NO_PASS
            return False
        outcome = try_move(self._position, self.goal, move)
        self.done = outcome.met
        self.remark = Remark.ANSWER if self.done else Remark.FAULT, try_text(self.goal, outcome)
        return self.done

    def try_anew(self) -> None:
        """Put away the verdict on the last try. Any help that was given comes back."""
        self.remark = None
        if self.help is PuzzleHelp.ANSWER:
            self.remark = Remark.ANSWER, try_text(self.goal, self.answer)
        elif self.help:
            nudge = words.nudge_text(self._position, self.goal, self.answer)
            self.remark = (
                Remark.NUDGE,
                nudge + f" {words.CELL_NUDGE}" * (self.help is PuzzleHelp.CELL),
            )

    def nudge(self) -> None:
        """Name the features that the answer uses; the next time, mark its cell too."""
        if self.help < PuzzleHelp.CELL:
            self.help = PuzzleHelp(self.help + 1)
        self.try_anew()

    def give_up(self) -> Move:
        self.help = PuzzleHelp.ANSWER
        self.try_anew()
        return self.answer.move
