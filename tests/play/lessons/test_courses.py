from itertools import pairwise

import pytest

from hyperburg import Tile
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.advice.holdings import holdings
from hyperburg.play.lessons.courses import OFFERED, course_for
from hyperburg.play.lessons.goals import LessonGoal

MOVES = {
    lesson.title: lesson
    for course in OFFERED[1:]
    for lesson in course.lessons
    if isinstance(lesson.goal, LessonGoal)
}
# Worked out from the rules: the learner's points, both projected scores, and what is then said.
PAID = {
    "A scout": (0, (2, 0), "paid then: 2 points so far"),
    "Slits line up": (0, (6, 2), "1 point a cell. From 3 on it pays 2 a cell"),
    "Invading": (0, (1, 2), "shared gap"),
    "The majority": (0, (14, 0), "14 points to you"),
    "Claiming": (0, (2, 0), "only 4 chips"),
    "Recalling, and the limit of 4": (4, (4, 0), "6 cells, but only 4 points"),
    "A complete region": (12, (12, 0), "3 towns at 4 each: 12 points"),
    "A farmer": (0, (3, 0), "3 points for each complete city that its meadow borders: 3 so far"),
    "Cities pay the farmer": (4, (10, 0), "now worth 6 points"),
    "A ring on the flat": (4, (4, 0), "4 cells: 4 points"),
    "A ring on the cube": (3, (3, 0), "with 3 cells"),
    "A ring on the Lobachevsky plane": (0, (4, 0), "still open"),
    "The fifth bend": (5, (5, 0), "5 cells, 5 points"),
}


def every_move(game):
    return [each for move in game.placements() for each in (move, *game.claims(move))]


def accepted_in(lesson):
    game = lesson.game()
    return [move for move in every_move(game) if not lesson.goal.fault_in(game, move)]


@pytest.mark.parametrize("title", MOVES)
def test_every_accepted_move_pays_what_the_lesson_says(title):
    lesson, (score, projected, words) = MOVES[title], PAID[title]
    game, accepted = lesson.game(), accepted_in(lesson)
    assert game.current == 0 and lesson.goal.answer(game) in accepted
    assert {move.at for move in accepted} == set(lesson.goal.cells)
    for move in accepted:
        game.play(move)
        assert (game.scores[0], game.position.projected()) == (score, projected)
        assert words in lesson.outcome_in(game)
        game.undo()


@pytest.mark.parametrize(
    ("title", "reasons"),
    [
        ("A farmer", ["about the marked cell", "borders no complete city", "Without your chip"]),
        ("Cities pay the farmer", ["would not complete the city", "Without your chip"]),
        ("A ring on the cube", ["would not close the ring. Try the marked cell"]),
        ("A ring on the Lobachevsky plane", ["about the marked", "same corner. Press Rotate"]),
        ("Invading", ["about the marked cell", "lie level with Rival's", "Without your chip"]),
        ("The majority", ["would not join the three canyons"]),
        ("A complete region", ["would not complete", "not both", "Nothing scores by itself"]),
    ],
)
def test_every_wrong_try_is_told_why(title, reasons):
    goal, game = MOVES[title].goal, MOVES[title].game()
    faults = set(filter(None, (goal.fault_in(game, move) for move in every_move(game))))
    assert all(any(reason in fault for fault in faults) for reason in reasons)
    assert all(any(reason in fault for reason in reasons) for fault in faults)
    assert "pass would lose the tile" in goal.fault_in(game, None)


def test_a_step_that_is_played_on_keeps_the_learners_tile():
    steps = [
        (before, lesson)
        for course in OFFERED[1:]
        for number, (before, lesson) in enumerate(pairwise(course.lessons), 1)
        if not course.starts_afresh(number)
    ]
    assert len(steps) == 4
    for before, lesson in steps:
        later = lesson.game().history[before.game().turn]
        assert {move[:2] for move in accepted_in(before)} == {later[:2]}
        assert later in accepted_in(before)


def test_only_the_slits_keep_the_two_canyons_apart():
    position = MOVES["Slits line up"].game().position
    matching, need = position.rules.matching, position.field.needs[2, 0, 0]
    assert matching.odds_of(need) == 0
    assert not matching.clashes(Tile.parse("ZZZZPP/Z", "canyons"), need)[1:]


def test_invading_leaves_a_gap_that_both_share():
    game = MOVES["Invading"].game()
    game.play(MOVES["Invading"].goal.answer(game))
    assert [len(own[0].shared_gaps) for own in holdings(game.position)] == [1, 1]


def test_every_world_has_a_course_that_ends_in_a_game_of_it():
    assert [course_for(world).world for world in RULE_SETS] == list(RULE_SETS)
    titles = [course_for(world).title for world in ("hexagons", "cube-5", "hyperbolic-infinite")]
    assert titles == ["Meadows", "Curvature", "Curvature"]
