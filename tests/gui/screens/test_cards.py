"""What a lesson's or a puzzle's card says is in the catalog, and is never shrunk or cut off."""

import pytest
from support.flat_view import flat_parts
from support.wording import is_untranslated

from hyperburg.gui.screens.learn import lesson_card
from hyperburg.gui.screens.puzzles.puzzle_mode import PuzzleMode
from hyperburg.gui.screens.staged.card import STRIP_HEIGHT, Paragraph, draw_empty_card
from hyperburg.gui.widgets import theme
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.interaction import Interaction
from hyperburg.play.lessons.courses import OFFERED
from hyperburg.play.lessons.progress import LessonProgress
from hyperburg.play.puzzles.attempt import Attempt
from hyperburg.play.puzzles.book import book
from hyperburg.play.puzzles.goals import legal_moves

pytestmark = pytest.mark.usefixtures("pseudo_language")


@pytest.fixture
def mode_for(host, table_for):
    def make(puzzle):
        attempt = Attempt(puzzle)
        parts = flat_parts(host, table_for(attempt.saved_game(["Ann", "Ben"]).game))
        return PuzzleMode(parts, attempt, print)

    return make


def untranslated(texts):
    return list(filter(is_untranslated, texts))


def draw_puzzle(bench, mode):
    """Draw the goal, each kind of help, and the verdicts on the tries near the answer."""
    attempt = mode.attempt
    bench.show(lambda _: mode.draw(Rect(0, 0, 1024, mode.strip_height), []))
    game, _ = attempt.puzzle.game_and_goal()
    moves = list(legal_moves(game.position, game.tile))
    near = [move for move in moves if move.at == attempt.answer.move.at]
    for move in [attempt.answer.move, *near[:12], *moves[::40], None]:
        attempt.judge(move)
        bench.one_pass()
    for ask in (attempt.give_hint, attempt.give_hint, attempt.give_up):
        ask()
        bench.one_pass()


def test_every_puzzle_fits_its_card_and_is_translated(bench, drawn_text, mode_for):
    for puzzle in book():
        mode = mode_for(puzzle)
        draw_puzzle(bench, mode)
        assert mode.strip_height <= STRIP_HEIGHT + 20
    assert len(drawn_text.strings) > 80 and drawn_text.misfits() == {}
    assert untranslated(drawn_text.strings) == []


def test_every_lesson_is_translated(table_for):
    for course in OFFERED:
        for number, lesson in enumerate(course.lessons):
            interaction = Interaction(table_for(lesson.saved_game(["Ann", "Ben"]).game))
            learner = LessonProgress(course, number, interaction)
            paragraphs = lesson_card.paragraphs_for(learner)
            learner.finish()
            paragraphs += lesson_card.paragraphs_for(learner)
            assert untranslated(each.words for each in paragraphs) == []


def test_the_strip_grows_just_enough_for_a_very_long_verdict(bench, drawn_text, mode_for):
    mode = mode_for(book()[0])
    paragraphs = [Paragraph("A heading"), Paragraph("One more sentence of a verdict. " * 30)]

    def draw_card(_):
        strip = Rect(0, 0, 1024, mode.strip_height)
        mode.draw_words(draw_empty_card(strip, theme.ACCENT), paragraphs)

    bench.show(draw_card)
    grown = mode.strip_height
    drawn_text.clear()
    bench.settle()
    assert mode.strip_height == grown > STRIP_HEIGHT and drawn_text.misfits() == {}
