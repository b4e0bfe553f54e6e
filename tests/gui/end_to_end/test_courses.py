import pytest

from hyperburg.play.lessons.courses import OFFERED
from hyperburg.play.lessons.goals import Objection, Skill
from hyperburg.play.lessons.surface_lessons import CURVATURE


def by_keys(player):
    screen = player.screen
    if screen.mode.learner.lesson.goal is Skill.POINT:
        player.press("i", "Tab")
        return
    player.press("Tab", "Return")
    while not screen.mode.learner.halfway:
        assert screen.mode.learner.remark is Objection.WRONG_WAY
        player.press("r")
    hand = screen.hand
    options = [*(claim.move for claim in hand.claims), hand.down]
    wanted = [move for move in options if not screen.mode.learner.objection_to(move)][-1]
    player.press(*["Tab"] * (options.index(wanted) + 1), "Return")


def by_mouse(player):
    """Click whatever the lesson points out, until it is done."""
    screen = player.screen
    for _ in range(6):
        place = screen.mode.place_meant(screen.layer.signs.balls)
        assert not place or screen.view.locator.rect.holds(place)
        player.point_at("menu")  # Until the pointer has moved, a click turns the tile.
        player.click(place or screen.mode.control_meant())
        if screen.mode.learner.done:
            return


@pytest.mark.parametrize(
    ("course", "do"),
    [(course, do) for course in OFFERED[1:] for do in (by_keys, by_mouse)],
    ids=lambda value: getattr(value, "world", None),
)
def test_a_course_leads_to_a_game_in_its_world(player, course, do):
    player.start()
    player.resize(1024, 640)
    player.app.show_tutorial(0, course.world)
    player.settle()
    for lesson in course.lessons:
        assert player.screen.mode.learner.instruction == lesson.task
        do(player)
        assert player.screen.mode.learner.done, lesson.id
        player.press("Return") if do is by_keys else player.click("next step")
    assert (player.game.rules, player.game.turn) == (course.world, 0)


def test_the_menu_and_new_game_lead_to_the_courses(player):
    player.start()
    for control in ("tutorial", "course: canyons"):
        player.click(control)
    assert player.screen.mode.learner.course.world == "canyons"
    player.start()
    for control in ("new game", "world: cube-3", "lesson"):
        player.click(control)
    course = player.screen.mode.learner.course
    assert (course.lessons, course.world) == (CURVATURE, "cube-3")


def test_a_slit_that_runs_the_wrong_way_is_named(player):
    player.start()
    player.app.show_tutorial(1, "canyons")
    player.settle()
    player.screen.hand.select((2, 0, 0))
    player.press("Return")
    assert player.screen.mode.learner.remark is Objection.CROSSED_SLITS
