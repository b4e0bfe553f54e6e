"""The evaluation, against the rules and in staged positions."""

from random import Random

import pytest
from support.games import WORLDS, knotted_game, staged_game

from hyperburg import Tile
from hyperburg.core.bots import greedy
from hyperburg.core.bots.bot import TileBot
from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.evaluation import Evaluation
from hyperburg.core.bots.tuning import TUNINGS
from hyperburg.core.engine.scoring import lead_of
from hyperburg.core.rules.classic import CLASSIC

TUNED = TUNINGS["classic"].weights
planners = pytest.mark.parametrize("level", ["medium", "hard"])


def survey_of(game):
    return greedy.survey_for_move(game.position, game.moves - game.turn)


def lead_after(game, move):
    mover = game.current
    game.play(move)
    lead = lead_of(game.projected, mover)
    game.undo()
    return lead


def every_move(game):
    return [move for each in game.placements() for move in (each, *game.claims(each))]


@pytest.mark.parametrize("rules", WORLDS)
@pytest.mark.parametrize("seed", range(3))
def test_on_the_last_move_every_gain_is_what_the_rules_pay(rules, seed):
    game = knotted_game(24, players=2 + seed, moves=25, seed=seed, rules=rules)
    survey = survey_of(game)
    evaluators = {cell: CellEvaluator(survey, cell) for cell in survey.position.field.needs}
    moves = every_move(game)
    gains = [evaluators[move.at].gain_of(move) for move in moves]
    leads = [lead_after(game, move) for move in moves]
    assert [gain - gains[0] for gain in gains] == pytest.approx([each - leads[0] for each in leads])


@pytest.mark.parametrize("rules", ["classic", "canyons", "discovery", "hyperbolic", "hexagons"])
def test_sharing_work_between_placements_changes_no_gain(rules):
    game = knotted_game(30, rules=rules)
    survey = survey_of(game)
    evaluators = {cell: CellEvaluator(survey, cell) for cell in survey.position.field.needs}
    for move in every_move(game):
        assert evaluators[move.at].gain_of(move) == pytest.approx(
            CellEvaluator(survey, move.at).gain_of(move)
        )


def test_the_cells_looked_at_do_not_grow_with_the_board():
    game = knotted_game(1500, moves=2000)
    options = greedy.ranked_moves(survey_of(game), CLASSIC.tiles.upright(game.tile), Random(1))
    looked_at = {option.move.at for option in options}
    assert len(looked_at) <= 130 < len({move.at for move in game.placements()})


@planners
def test_a_planner_completes_its_own_city_when_time_runs_short(level):
    game = staged_game(("PPCCPP/C", (0, 1, 0), "-y"), *[None] * 15)
    game.deal(Tile.parse("CPPPPP/P"))
    game.play(TileBot(level, 1).choose(game))
    assert game.scores == (6, 0)


def test_easy_sees_a_good_move_only_sometimes():
    game = staged_game(("PPCCPP/C", (0, 1, 0), "-y"), None)
    game.deal(Tile.parse("CPPPPP/P"))
    assert 10 < [TileBot("easy", seed).choose(game).at for seed in range(40)].count((0, 2, 0)) < 35


@planners
def test_a_planner_does_not_complete_the_other_players_city(level):
    game = staged_game(("PPCCPP/C", (0, 1, 0), "-y"))
    game.deal(Tile.parse("CPPPPP/P"))
    game.play(TileBot(level, 1).choose(game))
    assert game.projected[0] == 2


def test_medium_blocks_when_it_has_nothing_better():
    game = staged_game(("PPCCPP/C", (0, 1, 0), "-y"), None, ("PPPPPP/P", (1, 1, 0)))
    game.deal(Tile.parse("PPPPPP/P"))
    assert TileBot("medium", 1).choose(game).at == (1, 2, 0)


@planners
def test_a_planner_joins_a_long_road(level):
    road = [("RRPPPP/R", (x, 0, 0)) for x in range(2, 8)]
    game = staged_game(
        None,
        ("RRPPPP/R", (1, 0, 0), "+x"),
        *road,
        ("PPPPPP/P", (7, 1, 0)),
        None,
        ("PPPRPP/C", (8, 1, 0), "-y"),
        None,
    )
    game.set_length(30)
    game.deal(Tile.parse("RPRPPP/P"))
    game.play(TileBot(level, 1).choose(game))
    assert game.projected == (10, 10)


def test_a_chip_is_worth_more_when_scarce_and_nothing_at_the_end():
    position = staged_game().position

    def price(chips, moves_left):
        position.chips[0] = chips
        return Evaluation(position, moves_left, TUNED, depth=1).chip_values[0]

    assert price(1, 40) > price(8, 40) > price(8, 6) > price(1, 2) == 0
