"""Whatever a lesson's or a puzzle's card says fits the smallest window, and is in the catalog."""

import re
from types import SimpleNamespace

import pytest

from hyperburg.gui.screens.learn import lesson_card
from hyperburg.gui.screens.puzzles import card as puzzle_card
from hyperburg.gui.screens.staged.card import STRIP_HEIGHT
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.lessons.courses import OFFERED
from hyperburg.play.lessons.goals import Objection
from hyperburg.play.puzzles.attempt import Attempt
from hyperburg.play.puzzles.book import book
from hyperburg.play.puzzles.goals import Aim, legal_moves

STRIP = Rect(0, 0, 1024, STRIP_HEIGHT)


def draw_every_lesson(bench):
    learner = SimpleNamespace(done=False, number=1, is_last=True, remark=None)
    lessons = [lesson for course in OFFERED for lesson in course.lessons]
    tasks = [text for lesson in lessons for text in (lesson.task, lesson.then) if text]
    shown = [(lesson.outcome, None) for lesson in lessons if lesson.outcome]
    shown += [(task, remark) for task in tasks for remark in (None, Objection.MISFIT)]
    shown += [(tasks[0], objection) for objection in Objection]
    for learner.instruction, learner.remark in shown:
        bench.show(lambda _: lesson_card.draw_card(STRIP, learner, print, print, print))


def draw_puzzle(bench, puzzle):
    """Draw the goal, each kind of help, and the verdicts on the tries near the answer."""
    attempt = Attempt(puzzle)
    links = puzzle_card.CardLinks(print, print, print, print, print)
    bench.show(lambda _: puzzle_card.draw_card(STRIP, attempt, links))
    game, _ = puzzle.staged()
    moves = list(legal_moves(game.position, game.tile))
    near = [move for move in moves if move.at == attempt.answer.move.at]
    for move in [attempt.answer.move, *near[:12], *moves[::40], None]:
        attempt.judge(move)
        bench.one_pass()
    for ask in (attempt.nudge, attempt.nudge, attempt.give_up):
        ask()
        bench.one_pass()


def test_every_lesson_fits_its_card(bench, drawn_text):
    draw_every_lesson(bench)
    assert len(drawn_text.strings) > 80 and drawn_text.misfits() == {}


def test_every_puzzle_fits_its_card(bench, drawn_text):
    for puzzle in book():
        draw_puzzle(bench, puzzle)
    assert len(drawn_text.strings) > 80 and drawn_text.misfits() == {}


@pytest.mark.usefixtures("pseudo_language")
def test_no_card_bypasses_the_catalog(bench, drawn_text):
    draw_every_lesson(bench)
    for aim in Aim:
        draw_puzzle(bench, next(puzzle for puzzle in book() if puzzle.aim is aim))
    texts = [text.replace(" kaj ", " ") for text in drawn_text.strings]  # Babel's word for "and".
    assert [text for text in texts if re.search("[aeiouy]", text)] == []
