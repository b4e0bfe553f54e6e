import re
from itertools import pairwise
from pathlib import Path

import pytest

from hyperburg import Move
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.core.school.game import PaperGame
from hyperburg.play.advice.holdings import holdings
from hyperburg.play.lessons.classic_lessons import LESSONS
from hyperburg.play.lessons.classic_rules import TOPICS
from hyperburg.play.lessons.courses import course_for
from hyperburg.play.lessons.goals import LessonGoal
from hyperburg.play.lessons.school_rules import SCHOOL_EXAMPLES, SCHOOL_SIZE
from hyperburg.play.options import Assistance

ROOT = Path(__file__).parents[3]
MOVES = {lesson.title: lesson for lesson in LESSONS if isinstance(lesson.goal, LessonGoal)}
MARKED = [title for title, lesson in MOVES.items() if lesson.goal.cells]

# What each lesson must pay, worked out from the rules, and what it must then say.
PAID = {
    "Placing and claiming": ((0, 0), "one of 8"),
    "Roads": ((4, 0), "1 point a cell: 4 cells, 4 points"),
    "Rivers": ((4, 0), "1 point a cell too: 4 cells, 4 points"),
    "Cities": ((8, 0), "2 points a cell: 4 cells, 8 points"),
    "Seas and ports": ((6, 0), "3 ports. At 2 points a port, that is 6 points"),
    "Monasteries": ((7, 0), "pays 7 points"),
    "Blocking": ((0, 0), "two chips are stuck"),
    "Invading": ((0, 0), "shared gap"),
    "Sharing": ((8, 8), "8 points to you, and 8 to Rival"),
    "Outnumbering": ((10, 0), "10 points to you, and none to Rival"),
}
SHOWN = {
    "roads": [4, 4],
    "rivers": [3, 5],
    "cities": [3, 8],
    "seas": [6, 0],
    "monasteries": [3, 7],
    "majorities": [8, 10],
    "end": [2, 2],
}


def every_move(game):
    return [each for move in game.placements() for each in (move, *game.claims(move))]


def test_the_learner_is_to_move_in_every_lesson():
    for lesson in LESSONS:
        game = lesson.game()
        assert (game.current, game.over) == (0, False)
        assert game.placements()


def test_a_lesson_that_goes_straight_on_keeps_its_position():
    for lesson, following in zip(LESSONS, [*LESSONS[1:], None], strict=True):
        assert lesson.outcome or following.setting is lesson.setting


@pytest.mark.parametrize("title", MARKED)
def test_every_accepted_move_pays_what_the_lesson_says(title):
    lesson, (scores, words) = MOVES[title], PAID[title]
    game = lesson.game()
    accepted = [move for move in every_move(game) if not lesson.goal.fault_in(game, move)]
    assert {move.at for move in accepted} == set(lesson.goal.cells)
    for move in accepted:
        game.play(move)
        assert game.scores == scores
        assert words in lesson.outcome_in(game)
        game.undo()


@pytest.mark.parametrize("title", MOVES)
def test_the_hint_is_never_refused(title):
    goal, game = MOVES[title].goal, MOVES[title].game()
    assert goal.fault_in(game, goal.answer(game)) is None


def test_no_lesson_rewrites_a_move_that_the_player_made():
    course = course_for("classic")
    for number, (before, lesson) in enumerate(pairwise(LESSONS), 1):
        game, later = before.game(), lesson.game().history
        if isinstance(before.goal, LessonGoal) and not course.starts_afresh(number):
            accepted = [move for move in every_move(game) if not before.goal.fault_in(game, move)]
            assert [(*game.history, move) for move in accepted] == [later[: game.turn + 1]]
        elif course.starts_afresh(number) and game.turn:
            assert later[: game.turn] != game.history, lesson.title


def test_moves_are_found_without_the_list_until_the_end():
    assert [each.title for each in LESSONS if each.assistance is not Assistance.NONE] == [
        "Assistance",
        "The end of a game",
    ]
    assert not any("top row" in each.task for each in LESSONS)


def test_blocking_leaves_a_hole_and_invading_a_shared_gap():
    for title, doomed, shared in (("Blocking", [True, True], [0, 0]), ("Invading", [False], [1])):
        game = MOVES[title].game()
        assert not any(facts.doomed or facts.shared_gaps for facts in holdings(game.position)[1])
        game.play(MOVES[title].goal.answer(game))
        rivals = holdings(game.position)[1]
        assert [(f.doomed, len(f.shared_gaps)) for f in rivals] == list(
            zip(doomed, shared, strict=True)
        )


def test_a_wrong_move_gets_its_reason():
    def fault(title, change):
        goal, game = MOVES[title].goal, MOVES[title].game()
        return goal.fault_in(game, change(game, goal.answer(game)))

    def elsewhere(game, move):
        return next(other for other in reversed(game.placements()) if other.at != move.at)

    assert "would not finish your city" in fault("Cities", elsewhere)
    assert "would not complete" in fault("Finding your own move", elsewhere)
    assert "pass would lose the tile" in fault("Cities", lambda game, move: None)
    assert "Without your chip" in fault("Rivers", lambda game, move: Move(*move[:2]))
    assert "keep the chip" in fault("Roads", lambda game, move: game.claims(move)[0])
    assert fault("The end of a game", lambda game, move: None) is None


def test_the_last_lesson_ends_the_game_with_chips_to_score():
    game = LESSONS[-1].game()
    before = game.scores
    scored = game.pass_turn()
    assert game.over and scored and not any(score.complete for score in scored)
    assert game.scores > before
    for terrain in (Terrain.CITY, Terrain.SEA):  # "At half their rate."
        kind = CLASSIC.kind_by_terrain[terrain]
        assert kind.points(3, 3, False) * 2 == kind.points(3, 3, True)


def test_the_examples_score_as_the_rules_say():
    shown = {
        topic.name: [award.score.points for each in topic.examples for award in each.awards()]
        for topic in TOPICS
    }
    assert {name: points for name, points in shown.items() if points} == SHOWN


def test_the_school_examples_are_what_their_captions_say():
    games = []
    for moves in SCHOOL_EXAMPLES.values():
        games.append(PaperGame(SCHOOL_SIZE))
        for square in moves:
            games[-1].play(square)
    assert (games[0].current, games[0].over, games[1].winner) == (0, False, 0)


def test_the_manual_has_every_picture_with_its_true_caption():
    text = " ".join((ROOT / "docs" / "rules.md").read_text(encoding="utf-8").split())
    pictures = re.findall(r"\]\(\.\./(assets/pictures/[^)]+)\)", text)
    assert pictures == [f"assets/pictures/rules-{topic.name}.png" for topic in TOPICS]
    assert all((ROOT / picture).is_file() for picture in pictures)
    for topic in TOPICS:
        for example in topic.examples:
            assert example.caption() in text
