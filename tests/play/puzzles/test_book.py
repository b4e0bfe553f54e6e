"""Every puzzle of the book, proved over all its legal moves by playing each in a real game."""

from collections import Counter
from functools import cache

import pytest
from mining.book_plan import PLAN, is_obvious
from mining.rating import id_of, rate_puzzle
from support.saved import FROZEN

from hyperburg.core.formats.move_scripts import script_of
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.lessons.surface_lessons import CURVATURE
from hyperburg.play.puzzles.attempt import Attempt
from hyperburg.play.puzzles.book import BOOK, book, count_solved, next_unsolved
from hyperburg.play.puzzles.goals import Aim, legal_moves, temporarily_playing
from hyperburg.play.puzzles.puzzle import Level
from hyperburg.play.puzzles.rings import ring_closed_by, unusual_rings
from hyperburg.text.puzzles import puzzle_remark_text

every_puzzle = pytest.mark.parametrize("puzzle", book(), ids=lambda puzzle: puzzle.id)


def make_it_the_last_move(game):
    tile = game.tile
    while game.turn < 20:
        game.pass_turn()
    game.set_length(game.turn + 1)
    game.deal(tile)


@cache
def some_tile_meets(rules, need):
    return any(rules.matching.fitting(tile, need) for tile in rules.tiles.odds)


def solves(game, goal, move):
    """The goals written a second time, from what the game itself says of a move."""
    position = game.position
    merged = [join.chips for join in position.preview(move)[0] if goal.target in join.chips]
    owners = Counter(chip.player for chips in merged for chip in chips)
    paid = [score for score in game.play(move) if 0 in score.players and score.points]
    match goal.aim:
        case Aim.SCORE | Aim.RECALL:
            met = sum(score.points for score in paid) >= goal.least
        case Aim.COMPLETE:
            met = sum(score.complete for score in paid) >= goal.least
        case Aim.SHARE:
            met = owners[0] >= owners[1] > 0
        case Aim.STEAL:
            met = owners[0] > owners[1]
        case Aim.BLOCK:
            gaps = position.gaps.of(position.features.under(goal.target))
            needs = [position.field.needs.get(gap, 0) for gap in gaps]
            met = not all(some_tile_meets(position.rules, need) for need in needs)
        case Aim.FARM:
            met = sum(score.points for score in paid if score.terrain == "meadow") >= goal.least
        case Aim.WIN:
            met = game.over and game.scores[0] > game.scores[1]
    game.undo()
    return met


@every_puzzle
def test_it_can_be_solved_on_one_cell_only_and_by_few_moves(puzzle):
    game, goal = puzzle.game_and_goal()
    assert game.current == 0 and game.tile in game.position.rules.tiles.odds
    if goal.aim in (Aim.WIN, Aim.FARM):
        make_it_the_last_move(game)
    tile = game.tile
    moves = [move for each in list(game.placements()) for move in (each, *game.claims(each))]
    answers = [move for move in moves if solves(game, goal, move)]
    assert game.tile is tile
    assert len({move.at for move in answers}) == 1
    assert len(answers) <= len(moves) / 20

    attempt = Attempt(puzzle)
    assert attempt.answer.move in answers
    assert [move for move in moves if goal.is_met(game.position, move)] == answers
    # Every try on the answer's cell, and a sample of the others, gets a verdict and a sentence.
    for move in [*moves[::25], *(move for move in moves if move.at == answers[0].at)]:
        assert attempt.judge(move) == (move in answers)
        assert puzzle_remark_text(attempt)


@every_puzzle
def test_its_goal_is_not_met_before_the_move(puzzle):
    game, goal = puzzle.game_and_goal()
    game.pass_turn()
    assert goal.reached(game.position) < goal.least


def test_the_book_goes_from_easy_to_hard_through_every_world_and_goal():
    levels = [list(Level).index(puzzle.level) for puzzle in book()]
    worlds = Counter(puzzle.world for puzzle in book())
    assert len({puzzle.id for puzzle in book()}) == len(book()) >= 40
    assert levels == sorted(levels) and set(levels) == {0, 1, 2, 3}
    assert worlds.keys() == RULE_SETS.keys() and worlds.most_common(1)[0][0] == "classic"
    assert {puzzle.aim for puzzle in book()} == set(Aim)


@pytest.mark.parametrize(
    ("puzzle", "slot"),
    [pair for pair in zip(book(), PLAN, strict=True) if pair[0].level is Level.TRICKY],
    ids=lambda each: getattr(each, "id", ""),
)
def test_a_tricky_puzzle_has_wrong_spaces_that_tempt(puzzle, slot):
    game, goal = puzzle.game_and_goal()
    reached = {}
    for move in list(legal_moves(game.position, game.tile)):
        with temporarily_playing(game.position, move):
            reached[move] = goal.reached(game.position)
    _, _, decoys, ring = rate_puzzle(game.position, goal, reached)
    assert decoys >= 2 and not is_obvious(puzzle)
    assert ring or not slot.ring


def test_the_length_of_a_ring_depends_on_the_surface():
    lengths = {
        name: {len(ring) for ring in unusual_rings(rules.space, rules.space.origin)}
        for name, rules in RULE_SETS.items()
    }
    unusual = {"hexagons": {3}, "triangles": {6}, "hyperbolic": {5}, "hyperbolic-6": {6}}
    assert {name: found for name, found in lengths.items() if found} == unusual
    closed = {
        lesson.id: ring_closed_by(lesson.game().position, lesson.goal.answer(lesson.game()))
        for lesson in CURVATURE[:4]
    }
    assert closed == {"flat ring": 0, "cube ring": 3, "open ring": 0, "fifth bend": 5}


def test_each_released_id_is_still_that_of_the_same_puzzle():
    released = (FROZEN / "v1-puzzle-ids.txt").read_text("utf-8").split()
    assert set(released) <= {puzzle.id for puzzle in book()}
    assert [id_of(puzzle) for puzzle in book()] == [puzzle.id for puzzle in book()]


def test_a_line_is_written_as_it_is_read():
    assert [puzzle.line for puzzle in book()] == BOOK.read_text("utf-8").splitlines()
    for puzzle in book():
        assert script_of(puzzle.world, puzzle.game_and_goal()[0].history) == puzzle.script


def test_the_next_puzzle_is_the_next_unsolved_one_going_round():
    ids = [puzzle.id for puzzle in book()]
    last = len(ids) - 1
    assert next_unsolved({ids[0], ids[1]}) == 2
    assert next_unsolved({ids[4]}, after=3) == 5
    assert next_unsolved({ids[0]}, after=last) == 1
    assert next_unsolved(set(ids) - {ids[3]}, after=3) is None
    assert count_solved({ids[0], "from-a-later-release"}) == 1
