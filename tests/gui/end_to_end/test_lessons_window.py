"""Every lesson, played in the smallest real window with the keys alone and with the mouse alone."""

import pytest

from hyperburg.play.lessons import progress
from hyperburg.play.lessons.courses import OFFERED
from hyperburg.play.lessons.goals import AngleQuestion, Objection, Skill
from hyperburg.storage.settings import load_settings

STEPS = {
    lesson.id: (number, course.id)
    for course in OFFERED
    for number, lesson in enumerate(course.lessons)
}
KEYS = {Skill.TURN_BOARD: "Left", Skill.LAST_MOVE: "l", Skill.SLICE: "s"}
MOST_INPUTS = 24


@pytest.fixture
def learner(player, monkeypatch):
    """A player who reads in no time."""
    monkeypatch.setattr(progress, "READING_SECONDS", 0)
    player.start()
    player.resize(1024, 640)
    return player


def begin(player, lesson_id):
    player.app.show_tutorial(*STEPS[lesson_id])
    player.settle()
    return player.screen


def one_input_by_keys(player):
    screen = player.screen
    state = screen.mode.learner
    goal = state.lesson.goal
    hand = screen.hand
    if isinstance(goal, AngleQuestion):
        player.press("F6")
        player.press(*["Tab"] * goal.choices.index(goal.answer))
        player.press("Return")
    elif isinstance(goal, Skill):
        player.press(KEYS.get(goal, "Tab" if screen.interaction.inspecting else "i"))
    elif not hand.down:
        player.press("n" if goal.scores else "Tab", "Return")
    elif not state.awaits_chip:
        player.press("r")
    elif not state.objection_to(hand.down):
        player.press("space")
    else:
        player.press("Return" if hand.claim and not state.objection_to(hand.move) else "Tab")


def one_input_by_mouse(player):
    """Click whatever the lesson points out."""
    screen = player.screen
    state = screen.mode.learner
    goal = state.lesson.goal
    if isinstance(goal, AngleQuestion):
        player.click(f"angle {goal.answer}")
    elif goal is Skill.TURN_BOARD:
        player.drag(screen.view.locator.rect.middle, (80, 10))
    elif isinstance(goal, Skill) or goal.cells:
        place = screen.mode.point_to_click(screen.layer.signs.balls)
        assert not place or screen.view.locator.rect.contains(place)
        player.point_at("menu")  # Until the pointer has moved, a click turns the tile.
        player.click(place or screen.mode.control_to_highlight())
    elif screen.hand.down:
        player.click("end move")
    else:
        marks = screen.layer.signs.gap_marks
        cell = goal.answer(screen.table.game).at if goal.scores else marks[0].cell
        player.click(next(mark.point for mark in marks if mark.cell == cell))


@pytest.mark.parametrize("one_input", [one_input_by_keys, one_input_by_mouse])
@pytest.mark.parametrize("course", OFFERED, ids=lambda course: course.id)
def test_a_course_leads_to_a_game_and_is_remembered(learner, home, course, one_input):
    begin(learner, course.lessons[0].id)
    for lesson in course.lessons:
        state = learner.screen.mode.learner
        assert (state.instruction, state.done) == (lesson.task, False)
        assert load_settings()[0].lessons == {course.id: False}
        assert lesson.hidden.isdisjoint(learner.controls)
        assert ("tab 0" in learner.controls) == ("shelf" not in lesson.hidden)
        for _ in range(MOST_INPUTS):
            if not state.done:
                one_input(learner)
        assert state.done, lesson.id
        assert learner.screen.interaction.shelf_player == 0 or isinstance(lesson.goal, Skill)
        assert not list(home.rglob("*.hyperburg"))
        learner.press("Return") if one_input is one_input_by_keys else learner.click("next step")
    assert (learner.game.rules, learner.game.turn) == (course.world, 0)
    assert [seat.bot for seat in learner.game.seats] == [None, "easy"]
    assert load_settings()[0].lessons == {course.id: True}


def test_a_wrong_move_is_explained_and_can_be_tried_again(learner):
    screen = begin(learner, "rivers")
    state = screen.mode.learner
    learner.click(screen.view.viewport.points_of((0, 0.5, 0))[0])  # The start tile's city.
    assert screen.hand.down is None and state.remark is Objection.MISFIT
    learner.press("Tab", "Tab", "Return")
    assert state.remark is Objection.WRONG_SPACE
    learner.press("space")
    assert screen.hand.down is None and state.remark is Objection.WRONG_SPACE
    learner.press("h", "Return", "space")
    assert state.remark is Objection.NO_CHIP
    assert (state.done, learner.game.turn) == (False, 2)
    learner.press("Return")  # The hint has chosen the chip.
    assert (state.done, state.remark, learner.game.scores) == (True, None, (4, 0))


def test_nobody_gets_stuck(learner):
    screen = begin(learner, "cities")
    state = screen.mode.learner
    learner.press("ctrl+z", "ctrl+shift+z", "5", "s", "Next", "i", *["shift+Left"] * 16)
    assert learner.game.turn == 2 and state.remark is Objection.INSPECTING
    learner.press("i")
    assert state.remark is Objection.OUT_OF_SIGHT
    learner.press("f")
    assert state.remark is None
    learner.press("Tab", "Return", "space")
    assert (state.done, learner.game.scores) == (True, (8, 0))
    learner.press("Tab", "space", "h", "p")  # Nobody moves for Rival.
    assert learner.game.turn == 3
    learner.press("ctrl+z")
    again = learner.screen
    assert (again.mode.learner.lesson, again.mode.done) == (state.lesson, False)
    assert again.view.viewport.view == "focus"


def test_the_menu_leads_to_a_lesson_and_escape_leads_back(learner):
    for control in ("learn", "course: blocking"):
        learner.click(control)
    assert learner.screen.mode.learner.course.id == "blocking"
    learner.press("Escape")
    learner.click("agree")
    assert "learn" in learner.controls


def test_a_slit_that_runs_the_wrong_way_is_named(learner):
    screen = begin(learner, "slits")
    screen.hand.select((2, 0, 0))
    learner.press("Return")
    assert screen.mode.learner.remark is Objection.CROSSED_SLITS
