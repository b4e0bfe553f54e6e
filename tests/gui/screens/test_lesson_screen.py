"""A lesson on the game screen, the Learn page and the offer of a lesson, with no window."""

import pytest
from support.flat_view import flat_parts

from hyperburg.gui.screens.learn.lesson_mode import LessonMode
from hyperburg.gui.screens.menus.course_list import CourseList
from hyperburg.gui.screens.result.offer_card import OFFER_SIZE, OfferCard
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.page import page_area
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.lessons.course import game_after
from hyperburg.play.lessons.courses import OFFERED, course_for
from hyperburg.play.lessons.goals import LessonGoal, Objection
from hyperburg.play.lessons.positions import LARGE


@pytest.fixture
def show(bench, host, table_for):
    host.show_tutorial = lambda number, name: host.went_to.append((number, name))
    bench.resize(1024, 640)

    def show(name, number):
        course = course_for(name)
        game = course.lessons[number].saved_game(["Ann", "Ben"]).game
        parts = flat_parts(host, table_for(game))
        screen = GameScreen(parts, lambda: None, LessonMode(parts, course, number))
        host.press = screen.act
        bench.show(screen.update, screen.draw)
        return screen

    return show


def wait(screen, seconds):
    for _ in range(round(seconds * 10)):
        screen.advance(0.1)


@pytest.mark.parametrize("course", OFFERED, ids=lambda course: course.id)
def test_enter_held_down_skips_no_instruction(bench, host, show, course):
    for number, lesson in enumerate(course.lessons):
        screen = show(course.id, number)
        wait(screen, 2)
        screen.act(Action.NEXT)
        for _ in range(30):
            screen.act(Action.CONFIRM)
            wait(screen, 0.1)
        assert not (screen.mode.done or host.went_to or host.played), lesson.id


def test_an_outcome_stays_until_the_keys_and_the_mouse_have_rested(bench, host, show):
    screen = show("classic", 0)
    screen.steps.end_move(screen.mode.learner.goal.answer(screen.table.game))
    bench.settle()
    bench.click("next step")
    for _ in range(40):
        screen.act(Action.CONFIRM)
        wait(screen, 0.1)
    assert screen.mode.done and not host.went_to
    wait(screen, 0.6)
    screen.act(Action.CONFIRM)
    assert host.went_to == [(1, "classic")]


def test_only_the_right_angle_ends_the_curvature_lesson(bench, host, show):
    screen = show("cube-5", 4)
    learner = screen.mode.learner
    bench.click("angle 72")  # This could be a second click on the last step's Next.
    assert not learner.done
    wait(screen, 2)
    for angle, objection in ((60, Objection.ANGLE_TOO_SMALL), (90, Objection.ANGLE_TOO_LARGE)):
        bench.click(f"angle {angle}")
        assert (learner.done, learner.remark) == (False, objection)
    bench.click("angle 72")
    wait(screen, 2)
    bench.click("next step")
    assert host.played[0].game.rules == "cube-5"
    assert host.settings.lessons == {"cube-5": False, "hyperbolic": True}


@pytest.mark.usefixtures("pseudo_language")
def test_every_step_fits_the_smallest_window_in_longer_words(bench, show, drawn_text):
    for course in OFFERED:
        for number, lesson in enumerate(course.lessons):
            screen = show(course.id, number)
            learner = screen.mode.learner
            learner.objection = max(Objection, key=lambda each: len(str(each.value)))
            bench.settle()
            if isinstance(lesson.goal, LessonGoal):
                screen.mode.show_move(lesson.goal.answer(screen.table.game))
                screen.hand.put_down()
                bench.settle()
            learner.finish()
            bench.settle()
            assert screen.mode.strip_height <= 120
    assert not drawn_text.misfits()


@pytest.mark.usefixtures("pseudo_language")
def test_the_learn_page_leads_to_every_course(bench, host, show, drawn_text):
    host.settings.lessons = {"classic": True, "finishing": False}
    page = CourseList(host)
    bench.show(lambda _: page.draw(page_area()))
    assert page.first_control == "course: finishing"
    for course in OFFERED:
        bench.click(f"course: {course.id}")
    assert host.went_to == [(0, course.id) for course in OFFERED]
    assert not drawn_text.misfits()


@pytest.mark.usefixtures("pseudo_language")
def test_each_lesson_is_offered_once_whatever_the_answer(bench, host, show, drawn_text):
    game = game_after(LARGE.script, length=LARGE.script.count(";"))
    offered = []
    while (card := OfferCard(host, game, [0, 1])).offer:
        offered.append(card.offer.course)
        bench.show(lambda _, card=card: card.draw(Rect(0, 0, *OFFER_SIZE)))
        bench.click("take lesson" if len(offered) == 1 else "decline lesson")
    assert len(offered) == len(set(offered)) == host.saves > 1
    assert host.went_to == [(0, offered[0])] and not bench.controls
    assert not drawn_text.misfits()
