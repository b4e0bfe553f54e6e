import pytest

from hyperburg.play.lessons.classic_lessons import LESSONS
from hyperburg.play.lessons.goals import Objection, Skill

NUMBERS = {lesson.id: number for number, lesson in enumerate(LESSONS)}
KEYS = {
    Skill.TURN_FIELD: ["Left"],
    Skill.ZOOM: ["minus"],
    Skill.TURN_TILE: ["r"],
    Skill.POINT: ["i", "Tab"],
    Skill.LAST_MOVE: ["l"],
    Skill.SLICE: ["s"],
}


@pytest.fixture
def learner(player):
    """At the smallest window, where the card leaves the least room."""
    player.start()
    player.resize(1024, 640)
    return player


def begin(player, lesson_id=None):
    player.app.show_tutorial(NUMBERS[lesson_id] if lesson_id else 0)
    player.settle()
    return player.screen


def what_is_pointed_out(player):
    """The place with the arrow, or else the control with the ring."""
    screen = player.screen
    if place := screen.mode.place_meant(screen.layer.signs.balls):
        assert screen.view.locator.rect.holds(place)
        return place
    return screen.mode.control_meant()


def until_it_lies_well(player, step):
    for _ in range(8):
        if player.screen.mode.learner.halfway:
            return
        step()
    pytest.fail(player.screen.mode.learner.remark)


def by_keys(player, goal):
    if isinstance(goal, Skill):
        player.press(*KEYS[goal])
        return
    hand = player.screen.hand
    player.press("Tab" if goal.cells or not any(goal) else "n", "Return")
    until_it_lies_well(player, lambda: player.press("r"))
    if goal.claim:
        number = [claim.piece.terrain for claim in hand.claims].index(goal.claim)
        player.press(*["Tab"] * (number + 1), "Return")
    else:
        player.press("space")


def own_gap_that_scores(screen):
    cell = screen.mode.learner.goal.answer(screen.table.game).at
    return next(mark.point for mark in screen.layer.signs.gap_marks if mark.cell == cell)


def by_mouse(player, goal):
    middle = player.screen.view.locator.rect.middle
    if goal is Skill.TURN_FIELD:
        player.drag(middle, (80, 10))
    elif goal is Skill.ZOOM:
        player.wheel(middle, 1)
    elif goal is Skill.TURN_TILE:
        player.drag(what_is_pointed_out(player), (110, 0))
    elif goal is Skill.POINT:
        player.point_at(what_is_pointed_out(player))
    elif isinstance(goal, Skill):
        if what_is_pointed_out(player) == "view":
            player.click("view")
        player.click(what_is_pointed_out(player))
    elif not any(goal):
        player.press("Tab", "Return")
        player.click("end move")
    else:
        screen = player.screen
        player.click(what_is_pointed_out(player) if goal.cells else own_gap_that_scores(screen))
        until_it_lies_well(player, lambda: player.click(what_is_pointed_out(player)))
        assert screen.mode.learner.instruction == screen.mode.learner.lesson.then
        player.point_at("menu")  # Until the pointer has moved, a click turns the tile.
        player.click(what_is_pointed_out(player))


@pytest.mark.parametrize("do", [by_keys, by_mouse])
def test_the_whole_tutorial_leads_to_a_game_against_the_easy_bot(learner, home, do):
    begin(learner)
    for number, lesson in enumerate(LESSONS):
        screen = learner.screen
        assert (
            screen.mode.learner.number,
            screen.mode.learner.done,
            screen.mode.learner.instruction,
        ) == (
            number,
            False,
            lesson.task,
        )
        do(learner, lesson.goal)
        if lesson.outcome:
            assert screen.mode.learner.done, lesson.id
            assert not list(home.rglob("*.hyperburg"))
            learner.press("Return") if do is by_keys else learner.click("next step")
    assert [seat.bot for seat in learner.game.seats] == [None, "easy"]
    assert learner.game.turn == 0 and learner.screen.table.autosave


def test_a_wrong_move_is_explained_and_can_be_tried_again(learner):
    screen = begin(learner, "rivers")
    learner.click(screen.view.viewport.points_of((0, 0.5, 0))[0])  # The start tile's city.
    assert screen.hand.down is None and screen.mode.learner.remark is Objection.MISFIT
    learner.press("Tab", "Tab", "Return")
    assert screen.mode.learner.remark is Objection.WRONG_SPACE
    learner.press("space")
    assert screen.hand.down is None and screen.mode.learner.remark is Objection.WRONG_SPACE
    learner.press("h", "Return", "space")
    assert screen.mode.learner.remark is Objection.NO_CHIP
    assert (screen.mode.learner.done, learner.game.turn) == (False, 2)
    learner.press("Return")  # The hint has chosen the chip.
    assert (screen.mode.learner.done, screen.mode.learner.remark, learner.game.scores) == (
        True,
        None,
        (4, 0),
    )


def test_nobody_gets_stuck(learner):
    screen = begin(learner, "cities")
    learner.press("ctrl+z", "ctrl+shift+z", "5", "s", "Next", "i", *["shift+Left"] * 16)
    assert learner.game.turn == 2 and screen.mode.learner.remark is Objection.INSPECTING
    learner.press("i")
    assert screen.mode.learner.remark is Objection.OUT_OF_SIGHT
    learner.press("f")
    assert screen.mode.learner.remark is None
    learner.press("Tab", "Return", "space")
    assert (screen.mode.learner.done, learner.game.scores) == (True, (8, 0))
    learner.press("Tab", "space", "h", "p")  # Nobody moves for Rival.
    assert learner.game.turn == 3
    learner.press("ctrl+z")
    again = learner.screen
    assert (again.mode.learner.lesson, again.mode.learner.done, again.view.viewport.view) == (
        screen.mode.learner.lesson,
        False,
        "focus",
    )


def test_steps_can_be_skipped_and_gone_back_to_and_the_tutorial_left(learner):
    screen = begin(learner)
    learner.press("Tab", "Return", "space")
    assert learner.game.turn == 0 and screen.mode.learner.remark is Objection.NO_MOVE_NEEDED
    learner.press("F6")
    learner.press("Return")
    number = learner.screen.mode.learner.number
    learner.click("next step")  # It waits for the step to be done.
    assert not learner.controls["next step"].overlaps(learner.controls["jump ahead"])
    learner.click("jump ahead")
    learner.click("previous step")
    assert learner.screen.mode.learner.number == number > 0
    learner.press("Escape")
    learner.click("agree")
    assert "tutorial" in learner.controls
