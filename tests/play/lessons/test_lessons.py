"""Every course's lessons, checked over all the legal moves of each."""

from itertools import pairwise

import pytest
from support.wording import numbers_in

from hyperburg import Tile
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.play.advice.holdings import holdings
from hyperburg.play.lessons.courses import OFFERED, course_for
from hyperburg.play.lessons.goals import LessonGoal, Objection
from hyperburg.play.lessons.surface_lessons import CURVATURE, MEADOWS
from hyperburg.play.puzzles.rings import unusual_rings

LESSONS = {lesson.id: lesson for course in OFFERED for lesson in course.lessons}
MOVES = [name for name, lesson in LESSONS.items() if isinstance(lesson.goal, LessonGoal)]
MARKED = [name for name in MOVES if LESSONS[name].goal.cells]


class Facts:
    """What the rules say of a lesson's game, once the learner has moved."""

    def __init__(self, game):
        position = game.position
        self.chips = position.rules.chips
        self.points, self.rivals_points = game.scores
        self.worth = game.projected[0] - self.points
        awards = position.steps[-1].awards or [
            award for award in position.final_awards() if 0 in award.score.players
        ]
        self.kind, self.tiles, self.extras = awards[0].extent if awards else (None, 0, 0)
        self.meadow = next((each for each in position.held() if each.terrain == "meadow"), None)


def rate_tiles_and_points(facts):
    return [facts.kind.complete.cell, facts.tiles, facts.points]


# The numbers that each lesson's outcome must give, in order. The others give none.
NUMBERS = {
    "first chip": lambda facts: [facts.chips],
    "roads": rate_tiles_and_points,
    "rivers": rate_tiles_and_points,
    "cities": rate_tiles_and_points,
    "seas": lambda facts: [facts.kind.complete.extra, facts.extras, facts.points],
    "monasteries": lambda facts: [facts.points],
    "sharing": lambda facts: [facts.points, facts.rivals_points],
    "outnumbering": lambda facts: [facts.points],
    "first canyon": lambda facts: [facts.chips, facts.worth],
    "slits": lambda facts: [
        facts.kind.small.cell,
        facts.tiles,
        facts.kind.unfinished.cell,
        facts.worth,
    ],
    "majority": lambda facts: [facts.worth],
    "first region": lambda facts: [facts.chips],
    "recall": lambda facts: [facts.tiles, facts.points],
    "finished region": lambda facts: [facts.extras, facts.kind.complete.extra, facts.points],
    "farmer": lambda facts: [facts.worth],
    "second city": lambda facts: [facts.meadow.extent.extras, facts.worth],
    "flat ring": lambda facts: [facts.tiles, facts.points],
    "cube ring": lambda facts: [facts.tiles],
    "fifth bend": lambda facts: [facts.tiles, facts.points],
}


def every_move(game):
    return [each for move in game.placements() for each in (move, *game.claims(move))]


def accepted_in(lesson):
    game = lesson.game()
    return [move for move in every_move(game) if not lesson.goal.objection_to(game, move)]


def after_the_answer(name):
    game = LESSONS[name].game()
    game.play(LESSONS[name].goal.answer(game))
    return game


def test_each_lesson_has_its_own_id_and_the_learner_is_to_move():
    assert len(LESSONS) == sum(len(course.lessons) for course in OFFERED)
    for lesson in LESSONS.values():
        game = lesson.game()
        assert (game.current, game.over) == (0, False)
        assert game.placements()


def test_every_lesson_ends_with_an_outcome_that_waits_to_be_read():
    assert all(lesson.outcome for lesson in LESSONS.values())


def test_the_first_course_is_short_and_shows_ever_more_of_the_screen():
    lessons = course_for("classic").lessons
    texts = [text for each in lessons for text in (each.task, each.then, each.outcome) if text]
    assert sum(len(str(text).split()) for text in texts) <= 280
    assert all(before.hidden >= after.hidden for before, after in pairwise(lessons))


def test_the_tiles_of_the_question_on_angles_make_a_ring_around_one_corner():
    lesson = LESSONS["angles"]
    game = lesson.game()
    cells = [list(game.field)[number] for number in lesson.goal.tiles]
    assert set(cells) in map(set, unusual_rings(game.position.rules.space, cells[0]))
    assert lesson.goal.answer == 72 and 72 in lesson.goal.choices


@pytest.mark.parametrize("name", MARKED)
def test_every_accepted_move_pays_what_the_lesson_says(name):
    lesson = LESSONS[name]
    game = lesson.game()
    accepted = accepted_in(lesson)
    said = numbers_in(lesson.outcome)
    assert {move.at for move in accepted} == set(lesson.goal.cells)
    for move in accepted:
        game.play(move)
        assert said == (NUMBERS[name](Facts(game)) if name in NUMBERS else [])
        game.undo()


@pytest.mark.parametrize("name", MOVES)
def test_the_hint_is_never_refused_and_the_second_half_has_its_instruction(name):
    lesson = LESSONS[name]
    game = lesson.game()
    assert lesson.goal.objection_to(game, lesson.goal.answer(game)) is None
    assert lesson.then


@pytest.mark.parametrize(
    ("name", "objections"),
    [
        ("roads", {"WRONG_SPACE", "KEEP_CHIP"}),
        ("rivers", {"WRONG_SPACE", "NO_CHIP"}),
        ("own move", {"SCORES_NOTHING"}),
        ("blocking", {"WRONG_SPACE", "WRONG_WAY"}),
        ("invading a canyon", {"WRONG_SPACE", "WRONG_WAY", "NO_CHIP"}),
        ("finished region", {"WRONG_SPACE", "CLAIM_FOR_RECALL", "NO_RECALL"}),
        ("farmer", {"WRONG_SPACE", "NO_CHIP", "WRONG_CHIP"}),
        ("open ring", {"WRONG_SPACE", "WRONG_WAY"}),
    ],
)
def test_every_wrong_try_is_told_why(name, objections):
    goal = LESSONS[name].goal
    game = LESSONS[name].game()
    raised = {goal.objection_to(game, move) for move in every_move(game)}
    assert {objection.name for objection in raised if objection} == objections
    assert goal.objection_to(game, None) is Objection.DISCARDED


@pytest.mark.parametrize("course", OFFERED, ids=lambda course: course.id)
def test_no_lesson_rewrites_a_move_that_the_player_made(course):
    for number, (before, lesson) in enumerate(pairwise(course.lessons), 1):
        if isinstance(before.goal, LessonGoal) and not course.starts_on_new_board(number):
            earlier = before.game().history
            later = lesson.game().history
            kept = later[len(earlier)]
            assert later[: len(earlier)] == earlier and kept in accepted_in(before)
            assert {move[:2] for move in accepted_in(before)} == {kept[:2]}


def test_blocking_leaves_both_of_the_rivals_chips_stuck():
    assert not any(facts.doomed for facts in holdings(LESSONS["blocking"].game().position)[1])
    rivals = holdings(after_the_answer("blocking").position)[1]
    assert [facts.doomed for facts in rivals] == [True, True]


@pytest.mark.parametrize("name", ["invading", "invading a canyon"])
def test_invading_leaves_a_gap_that_both_share(name):
    assert not any(facts.merges for facts in holdings(LESSONS[name].game().position)[1])
    position = after_the_answer(name).position
    assert [len(own[0].merges) for own in holdings(position)] == [1, 1]


@pytest.mark.parametrize("name", ["outnumbering", "majority"])
def test_the_rival_with_fewer_chips_gets_nothing(name):
    assert after_the_answer(name).projected[1] == 0


def test_only_the_slits_keep_the_two_canyons_apart():
    position = LESSONS["slits"].game().position
    matching = position.rules.matching
    need = position.field.needs[2, 0, 0]
    assert matching.odds_of(need) == 0
    assert not matching.clashes(Tile.parse("ZZZZPP/Z", "canyons"), need)[1:]


def test_the_last_lesson_takes_any_move_and_ends_the_game_with_chips_to_score():
    lesson = LESSONS["the end"]
    game = lesson.game()
    before = game.scores
    assert lesson.goal.objection_to(game, None) is None
    scored = game.pass_turn()
    assert game.over and scored and not any(score.complete for score in scored)
    assert game.scores > before
    for terrain in ("city", "sea"):  # The lesson says that they pay half.
        kind = CLASSIC.kind_by_terrain[terrain]
        assert kind.points(3, 3, False) * 2 == kind.points(3, 3, True)


def test_every_world_has_a_course_that_ends_in_a_game_of_it():
    assert [course_for(world).world for world in RULE_SETS] == list(RULE_SETS)
    taught = [course_for(world).lessons for world in ("hexagons", "cube-5", "hyperbolic-infinite")]
    assert taught == [MEADOWS, CURVATURE, CURVATURE]
