"""The coach's judgements: what they find, what they may depend on, and what is said of them."""

import random
from pathlib import Path
from statistics import fmean

import pytest
from support.games import WORLDS, knotted_game, knotted_move, staged_game

from hyperburg.core.bots.judge import Judge
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_server import bring_to
from hyperburg.play.advice import analysis as analysis_module
from hyperburg.play.advice.analysis import Analysis, work_through
from hyperburg.play.advice.findings import MoveTask
from hyperburg.play.advice.reasons import Edge
from hyperburg.text.coach import verdict_text, why_text

NAMES = "Ann", "Bo", "Cy"


def judge(game, turn, searching=True):
    analysis, copy = Analysis(game), game.copy()
    task = analysis.task_for(turn, searching)
    bring_to(copy, analysis.history, task)
    return task.do(copy)


def analysed(game):
    analysis = Analysis(game)
    for _ in work_through(analysis, game):
        pass
    return analysis


def lead_after(game, turn, move):
    game = game.copy()
    bring_to(game, game.history, Analysis(game).task_for(turn))
    me = game.current
    game.play(move)
    return game.projected[me] - (sum(game.projected) - game.projected[me]) / (len(game.names) - 1)


@pytest.mark.parametrize("world", ["classic", "cube-3"])
def test_later_tiles_and_moves_cannot_change_a_judgement(world):
    game = knotted_game(7, players=2, moves=20, rules=world)
    futures = [game.copy(seed) for seed in (11, 12)]
    for future in futures:
        while not future.over:
            future.play(knotted_move(future, random.Random(future.seed)))
    assert futures[0].history[8:] != futures[1].history[8:]
    turn = max(range(7), key=lambda turn: judge(game, turn, searching=False).loss)
    found = [judge(each, turn) for each in (game, *futures)]
    assert found[0] == found[1] == found[2] and found[0].loss > 0


@pytest.mark.parametrize("world", WORLDS)
def test_the_best_move_is_legal_and_no_sentence_praises_it_for_harm(world):
    game, said = knotted_game(16, moves=20, rules=world), 0
    for turn in range(game.turn):
        found = judge(game, turn, searching=False)
        assert found.loss >= 0 and found.player == turn % 3
        assert (found.loss == 0) == (found.best == found.played)
        sentence = why_text(found, NAMES, None)
        assert sentence.endswith(".") and ". " not in sentence
        assert all(act.effect.worth >= 0 for act in found.reason.best)
        if found.reason.edge is Edge.POINTS:
            more = lead_after(game, turn, found.best) - lead_after(game, turn, found.played)
            assert more >= 1
            said += 1
    assert said


def test_a_forgotten_chip_is_named():
    game = staged_game(("PRPPPP/C", (1, 0, 0)), ("RPPPPP/C", (-1, 0, 0)))
    found = judge(game, 1)
    assert found.best.at == (-1, 0, 0) and found.best.chip and found.loss > 2
    assert why_text(found, NAMES, 1) == "The better move claims and completes a road for 3 points."


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        (
            3,
            "Your move allows Bo a reply that completes Bo's city for 4 points;"
            " the better one makes that reply less likely.",
        ),
        (
            5,
            "Your move leaves Bo a free city to finish for 4 points;"
            " the better one completes your city for 8 points.",
        ),
        (
            17,
            "Your move claims and completes a road for 2 points;"
            " the better one completes your road for 2 points and claims a city of 2 cells.",
        ),
    ],
)
def test_a_sentence_tells_what_only_one_of_the_moves_does(move, sentence):
    game = load_game(Path(__file__).with_name("beginner.hyperburg"))
    assert why_text(judge(game, move - 1), NAMES[:2], 0) == sentence


def test_a_pass_loses_what_the_tile_could_have_gained():
    game = TileGame(2, 20, seed=2, rules="squares")
    tile = game.tile
    game.pass_turn()
    found = judge(game, 0)
    assert found.loss > 0 and found.best.tile in game.position.rules.tiles.nearest_first(tile)
    assert why_text(found, NAMES, 0).startswith("A pass gives the tile away")
    for loss in (0.0, 0.04):
        harmless = found._replace(loss=loss)
        assert verdict_text(harmless) == "as good as any found"
        assert "better" not in why_text(harmless, NAMES, 0)


def test_luck_is_nil_on_average_and_the_tile_that_scores_is_lucky():
    game = knotted_game(14, players=2, rules="squares")
    position, luck = game.position, {}
    odds = {t: p for t, p in position.rules.tiles.odds.items() if position.field.has_room_for(t)}
    for tile in odds:
        game.deal(tile)
        luck[tile] = Judge(game).luck(1000)
    assert fmean(luck.values(), odds.values()) == pytest.approx(0, abs=1e-9)
    assert max(luck.values()) > 1 > -0.5 > min(luck.values())


def test_the_parts_of_a_lead_add_up_and_one_players_luck_is_the_others_ill_luck():
    game = knotted_game(20, moves=20, rules="triangles")
    analysis = analysed(game)
    assert analysis.progress == 1 and all(each.searched for each in analysis.judgements.values())
    ends = [analysis.parts_of_lead(player)[-1] for player in range(3)]
    assert ends[0].turn == 20 and ends[0].luck
    assert ends[0].choices + ends[0].luck == pytest.approx(game.scores[0] - fmean(game.scores[1:]))
    assert sum(each.luck for each in ends) == pytest.approx(0)
    found = analysis.highlights(1)
    losses = sorted((j.loss for j in analysis.judgements.values() if j.player == 1), reverse=True)
    assert [each.loss for each in found.costliest] == losses[:3]


def test_a_long_game_has_only_its_peoples_costliest_moves_searched(monkeypatch):
    monkeypatch.setattr(analysis_module, "MOST_SEARCHED", 3)
    game = knotted_game(12, players=2, rules="triangles")
    game.reseat([Seat("Ann", "easy"), Seat("Bo")])
    analysis, stages = Analysis(game), []
    for _ in work_through(analysis, game):
        stages.append(analysis.progress)
    assert stages == sorted(stages) and stages[-1] == 1
    assert [task.turn for task in Analysis(game).tasks()][:7] == [1, 3, 5, 7, 9, 11, 0]
    glances = sorted(range(1, 12, 2), key=lambda turn: -judge(game, turn, False).loss)
    assert {turn for turn, each in analysis.judgements.items() if each.searched} == {*glances[:3]}


def test_after_a_take_back_only_the_new_moves_are_left_to_do():
    game = knotted_game(4, players=2, rules="triangles")
    earlier = analysed(game)
    game.undo()
    game.pass_turn()
    later = Analysis(game, earlier)
    tasks = [(type(each), each.turn) for each in later.tasks()]
    assert tasks == [(MoveTask, 3)] and later.judgements[2] is earlier.judgements[2]
