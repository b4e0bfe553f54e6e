"""Which lesson is offered after a game, by what happened in it."""

import pytest

from hyperburg.play.lessons import positions
from hyperburg.play.lessons.course import game_after
from hyperburg.play.lessons.courses import OFFERED
from hyperburg.play.lessons.offers import offer_after

LESSONS = {lesson.id: lesson for course in OFFERED for lesson in course.lessons}


def ended(game):
    while not game.over:
        game.pass_turn()
    return game


def after_the_lesson(name):
    game = LESSONS[name].game()
    game.play(LESSONS[name].goal.answer(game))
    return ended(game)


def every_offer(game, people):
    known = []
    while offer := offer_after(game, people, known):
        known.append(offer.course)
    return known


@pytest.mark.parametrize(
    ("lesson", "person", "offers"),
    [
        ("blocking", 1, ["blocking"]),
        ("blocking", 0, []),
        ("sharing", 1, ["invading"]),
        ("outnumbering", 1, ["invading"]),
        ("outnumbering", 0, []),
        ("seas", 0, []),
        ("cities", 0, []),
    ],
)
def test_a_lesson_is_offered_to_the_one_who_suffered(lesson, person, offers):
    assert every_offer(after_the_lesson(lesson), [person]) == offers


def test_a_sea_with_one_port_brings_the_lesson_on_seas():
    assert every_offer(ended(game_after("SPPPPV/S 0,0,1 +x")), [0]) == ["seas"]


def test_a_big_board_brings_the_views_and_its_loser_the_shelf():
    game = ended(game_after(positions.LARGE.script, length=80))
    loser = game.scores.index(min(game.scores))
    assert {"finishing", "views"} <= set(every_offer(game, [loser]))
    assert "finishing" not in every_offer(game, [1 - loser])
    assert every_offer(game, []) == []


def test_nothing_is_offered_during_a_game_or_in_another_world():
    assert every_offer(game_after(positions.LARGE.script, length=80), [0, 1]) == []
    assert every_offer(after_the_lesson("majority"), [0, 1]) == []
