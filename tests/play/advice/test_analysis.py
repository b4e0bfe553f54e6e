"""The coach's judgements: what they find, what they may depend on, and which reasons they give."""

import random
from pathlib import Path
from statistics import fmean

import pytest
from support.games import knotted_game, knotted_move, staged_game
from support.saved import CASES

from hyperburg.core.bots.judge import Judge
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.tile import Tile
from hyperburg.core.formats import load_game
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_server import seek_to_task
from hyperburg.play.advice import analysis as analysis_module
from hyperburg.play.advice.analysis import Analysis, work_through
from hyperburg.play.advice.coach_tasks import Judgement, MoveTask
from hyperburg.play.advice.remarks import RemarkKind
from hyperburg.text.coach import explanation, verdict_text


def judge(game, turn, searching=True):
    analysis = Analysis(game)
    copy = game.copy()
    task = analysis.task_for(turn, searching)
    seek_to_task(copy, analysis.history, task)
    return task.do(copy)


def analyzed(game):
    analysis = Analysis(game)
    list(work_through(analysis, game))
    return analysis


def kinds_said_of(judgement, move):
    return [reason.remark.kind for reason in judgement.reasons if reason.move == move]


@pytest.mark.parametrize("world", ["classic", "cube-3"])
def test_later_tiles_and_moves_cannot_change_a_judgement(world):
    game = knotted_game(7, players=2, moves=20, rules=world)
    futures = [game.copy(seed) for seed in (11, 12)]
    for future in futures:
        while not future.over:
            future.play(knotted_move(future, random.Random(future.seed)))
    assert futures[0].history[8:] != futures[1].history[8:]
    turn = max(range(7), key=lambda turn: judge(game, turn, searching=False).loss)
    first, second, third = (judge(each, turn) for each in (game, *futures))
    assert first == second == third and first.loss > 0


def test_a_forgotten_chip_is_named():
    game = staged_game(("PRPPPP/C", (1, 0, 0)), ("RPPPPP/C", (-1, 0, 0)))
    judgement = judge(game, 1)
    assert judgement.best.at == (-1, 0, 0) and judgement.best.chip and judgement.loss > 2
    (reason,) = judgement.reasons
    assert reason.move == judgement.best
    assert (reason.remark.kind, reason.remark.points) == (RemarkKind.CLAIMS_AND_FINISHES, 3)


@pytest.mark.parametrize(
    ("move", "of_best", "of_played"),
    [
        (3, RemarkKind.MAKES_HARDER, RemarkKind.COULD_FINISH),
        (5, RemarkKind.FINISHES, RemarkKind.COULD_CLAIM_AND_FINISH),
    ],
)
def test_the_reasons_say_what_the_rival_could_do_next(move, of_best, of_played):
    judgement = judge(load_game(Path(__file__).with_name("beginner.hyperburg")), move - 1)
    assert kinds_said_of(judgement, judgement.best) == [of_best]
    assert kinds_said_of(judgement, judgement.played) == [of_played]
    weights = [reason.weight for reason in judgement.reasons]
    assert weights == sorted(weights, reverse=True)


def test_a_rich_meadow_left_free_is_the_reason_and_not_the_monastery_claimed_instead():
    game = TileGame(2, 60, seed=6, rules="squares")
    rng = random.Random(6)
    for _ in range(50):
        game.play(knotted_move(game, rng)._replace(chip=None))
    game.deal(Tile.parse("PPPP/M", rules="squares"))
    game.play(game.placements()[0]._replace(chip="center"))
    judgement = judge(game, 50)
    claim = judgement.reasons[0]
    assert claim.move == judgement.best and claim.remark.terrain == "meadow"
    (threat,) = (reason.remark for reason in judgement.reasons if reason.remark.reply)
    assert (threat.terrain, threat.player) == ("meadow", 1)


def test_a_pass_loses_what_the_tile_could_have_gained():
    game = TileGame(2, 20, seed=2, rules="squares")
    tile = game.tile
    game.pass_turn()
    judgement = judge(game, 0)
    assert judgement.is_mistake and kinds_said_of(judgement, None) == [RemarkKind.DISCARDS]
    assert judgement.best.tile in game.position.rules.tiles.nearest_first(tile)
    assert len(explanation(judgement, game.names, 0)) == 2

    harmless = judgement._replace(loss=0.04)
    assert not harmless.is_mistake and len(explanation(harmless, game.names, 0)) == 1


def test_a_move_that_wins_is_the_best_and_is_never_listed_as_a_mistake():
    game = load_game(CASES / "faults" / "last-move-3p-won.hyperburg")
    judgement = judge(game, game.turn - 1)
    assert not judgement.is_mistake and judgement.reasons[0].remark.kind is RemarkKind.WINS


def test_a_win_thrown_away_is_the_costliest_mistake_even_if_it_lost_no_points():
    won = load_game(CASES / "faults" / "last-move-3p-won.hyperburg")
    winning = judge(won, won.turn - 1)
    game = load_game(CASES / "faults" / "last-move-3p-before.hyperburg")
    mover = game.current

    def lead_after(move):
        trial = game.copy()
        trial.play(move)
        return trial.scores[mover] - fmean(trial.scores)

    moves = (move for each in game.placements() for move in (each, *game.claims(each)))
    game.play(max(moves, key=lead_after))
    losing = judge(game, game.turn - 1)
    assert losing.loss == 0 and losing.is_mistake
    assert verdict_text(losing) != verdict_text(winning)
    assert kinds_said_of(losing, losing.best)[0] is RemarkKind.WINS
    assert kinds_said_of(losing, losing.played)[0] is RemarkKind.LOSES

    analysis = Analysis(game)
    for turn in range(mover, game.turn, 3):
        analysis.add(judge(game, turn, searching=False))
    costliest = analysis.highlights(mover).costliest
    assert costliest[0].turn == losing.turn and costliest[1].loss > 0


def test_a_player_whose_every_move_was_a_mistake_is_shown_no_best_move():
    game = TileGame(2, 20, seed=2, rules="squares")
    game.play(game.placements()[0])
    analysis = Analysis(game)
    mistake = judge(game, 0, searching=False)._replace(loss=1.0)
    for turn in range(4):
        analysis.add(mistake._replace(turn=turn))
    highlights = analysis.highlights(0)
    assert highlights.best and highlights.moves == highlights.costliest


def test_luck_is_zero_on_average_and_the_tile_that_scores_is_lucky():
    game = knotted_game(14, players=2, rules="squares")
    position = game.position
    all_odds = position.rules.tiles.odds
    odds = {tile: all_odds[tile] for tile in all_odds if position.field.has_room_for(tile)}
    luck = {}
    for tile in odds:
        game.deal(tile)
        luck[tile] = Judge.of(game).luck(1000)
    assert fmean(luck.values(), odds.values()) == pytest.approx(0, abs=1e-9)
    assert max(luck.values()) > 1 > -0.5 > min(luck.values())


def test_the_parts_of_a_lead_add_up_and_one_players_luck_is_the_others_bad_luck():
    game = knotted_game(20, moves=20, rules="triangles")
    analysis = analyzed(game)
    assert analysis.progress == 1 and all(each.searched for each in analysis.judgements.values())
    ends = [analysis.parts_of_lead(player)[-1] for player in range(3)]
    assert ends[0].turn == 20 and ends[0].luck
    assert ends[0].choices + ends[0].luck == pytest.approx(game.scores[0] - fmean(game.scores[1:]))
    assert sum(end.luck for end in ends) == pytest.approx(0)
    losses = [move.loss for move in analysis.judgements.values() if move.player == 1]
    costliest = analysis.highlights(1).costliest
    assert [move.loss for move in costliest] == sorted(losses, reverse=True)[:3]


def test_a_long_game_has_only_its_peoples_costliest_moves_searched(monkeypatch):
    monkeypatch.setattr(analysis_module, "MOST_SEARCHED", 3)
    game = knotted_game(12, players=2, rules="triangles")
    game.reseat([Seat("Ann", "easy"), Seat("Bo")])
    analysis = Analysis(game)
    progress = [analysis.progress for _ in work_through(analysis, game)]
    assert progress == sorted(progress) and progress[-1] == 1
    assert [task.turn for task in Analysis(game).tasks()][:7] == [1, 3, 5, 7, 9, 11, 0]
    by_loss = sorted(range(1, 12, 2), key=lambda turn: -judge(game, turn, False).loss)
    assert {turn for turn, move in analysis.judgements.items() if move.searched} == {*by_loss[:3]}


def test_a_long_game_has_its_suspect_moves_judged_first_and_ends_with_the_same_findings(
    monkeypatch,
):
    monkeypatch.setattr(analysis_module, "MOST_SEARCHED", 0)
    game = knotted_game(102, players=2, moves=140, rules="triangles")
    game.pass_turn()
    game.pass_turn()
    game.reseat([Seat("Ann", "easy"), Seat("Bo")])
    in_order = analyzed(game)
    monkeypatch.setattr(analysis_module, "MOST_JUDGED_IN_ORDER", 10)
    analysis = Analysis(game)
    turns = [each.turn for each in work_through(analysis, game) if isinstance(each, Judgement)]
    assert analysis.judgements == in_order.judgements and sorted(turns) == list(range(104))
    assert turns[:52] != sorted(turns[:52]) and all(turn % 2 for turn in turns[:52])
    losses = [in_order.judgements[turn].loss for turn in turns[:52]]
    assert fmean(losses[:16]) > fmean(losses[16:])
    costliest = {move.turn for move in in_order.highlights(1).costliest}
    assert costliest <= set(turns[:20])


@pytest.mark.parametrize("world", ["classic", "squares"])
def test_a_guess_is_exact_for_most_large_losses(world):
    game = TileGame(2, 200, seed=3, rules=world)
    rng = random.Random(3)
    pairs = []
    for _ in range(60):
        move = knotted_move(game, rng)
        guess = Judge.of(game).rough_loss(move, least=0)
        pairs.append((Judge.of(game).verdict(move, searching=False).loss, guess))
        game.play(move)
    largest = sorted(pairs)[-10:]
    assert sum(guess == pytest.approx(loss, abs=0.1) for loss, guess in largest) >= 6


def test_after_a_take_back_only_the_new_moves_are_left_to_do():
    game = knotted_game(4, players=2, rules="triangles")
    earlier = analyzed(game)
    game.undo()
    game.pass_turn()
    later = Analysis(game, earlier)
    tasks = [(type(task), task.turn) for task in later.tasks()]
    assert tasks == [(MoveTask, 3)] and later.judgements[2] is earlier.judgements[2]
