"""The judge's numbers are points, in games of any length, and tools/calibrate.py measures that."""

import math

import calibrate
import pytest
from support.games import knotted_game, staged_game
from support.saved import CASES

from hyperburg import Move, Tile
from hyperburg.core.bots.bot import TileBot
from hyperburg.core.bots.judge import Judge
from hyperburg.core.bots.tuning import TUNINGS
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game


def before_move_23(length=200):
    game = load_game(CASES / "faults" / "long-game-loss.hyperburg")
    played = game.history[22]
    while game.turn > 22:
        game.undo()
    game.set_length(length)
    return game, played


@pytest.mark.parametrize("searching", [False, True])
@pytest.mark.parametrize("length", [200, 1000, 10_000])
def test_using_a_reserve_chip_costs_a_few_points_however_long_the_game(length, searching):
    game, played = before_move_23(length)
    # Sixty play-outs of this move and the bots' own differed by 3.8 points, with an error of 4.
    assert 1 < Judge.of(game).verdict(played, searching).loss < 8


def test_luck_does_not_grow_with_the_length_of_the_game():
    short, long = (Judge.of(before_move_23(length)[0]).luck(64) for length in (200, 10_000))
    assert long == pytest.approx(short, abs=0.5)


def test_the_coach_does_not_fault_a_bot_for_keeping_its_reserve():
    game = TileGame(2, 1000, seed=1)
    for _ in range(60):
        move = TileBot("medium", 1).choose(game)
        assert Judge.of(game).verdict(move, searching=False).loss < 1.5
        game.play(move)


def loss_of_leaving_a_road(tiles, chips_in_hand):
    """The loss, early in a very long game, of adding to a free road without claiming it."""
    game = TileGame(2, 10_000, seed=1, rules="squares")
    straight = Tile.parse("PRPR/P", "squares")
    monastery = Tile.parse("PPPP/M", "squares")

    def longer_road():
        game.deal(straight)
        joins = game.position.joins
        return next(
            move
            for move in game.placements()
            if any(join.parts and join.kind.terrain == "road" for join in joins(move.tile, move.at))
        )

    for _ in range(tiles):
        game.play(longer_road())
    while game.chips[0] > chips_in_hand:
        game.deal(monastery)
        place = game.placements()[game.turn % 20]
        game.play(Move(place.tile, place.at, "center"))
        game.pass_turn()
    move = longer_road()
    return Judge.of(game).verdict(move, searching=False).loss


def test_a_reserve_chip_excuses_leaving_a_good_claim_but_not_a_huge_one():
    assert loss_of_leaving_a_road(40, chips_in_hand=2) < 5
    # In play-outs, leaving a meadow of 147 points like this lost 170 points or more.
    assert loss_of_leaving_a_road(150, chips_in_hand=2) > 100
    assert loss_of_leaving_a_road(150, chips_in_hand=1) < 15


@pytest.mark.parametrize("realized", [0.0, 1.0])
def test_points_paid_at_once_count_in_full_whatever_the_discount(realized, monkeypatch):
    tuning = TUNINGS["classic"]._replace(prospects_realized=realized)
    monkeypatch.setitem(TUNINGS, "classic", tuning)
    game = staged_game(("PRPPPP/C", (1, 0, 0)))
    unclaimed = Move(Tile.parse("RPPPPP/C"), (-1, 0, 0))
    game.deal(unclaimed.tile)
    verdict = Judge.of(game).verdict(unclaimed, searching=False)
    game.play(verdict.best)
    assert verdict.loss == pytest.approx(game.scores[1]) and game.scores[1] == 3


def test_luck_is_discounted_except_on_the_last_move(monkeypatch):
    def luck_and_undiscounted(length):
        game = knotted_game(19, players=2, moves=length, rules="squares")
        luck = Judge.of(game).luck(64)
        with monkeypatch.context() as patch:
            tuning = TUNINGS["squares"]._replace(luck_realized=1, luck_horizon=math.inf)
            patch.setitem(TUNINGS, "squares", tuning)
            return luck, Judge.of(game).luck(64)

    luck, undiscounted = luck_and_undiscounted(60)
    assert luck / undiscounted == pytest.approx(0.63, abs=0.01)
    luck, undiscounted = luck_and_undiscounted(1000)
    assert 0 < luck / undiscounted < 0.1
    luck, undiscounted = luck_and_undiscounted(20)
    assert luck == undiscounted != 0


def test_a_play_out_repeats_exactly_and_leaves_the_game_as_it_was():
    game = knotted_game(10, players=2)
    before = game.history, game.tile, game.dealer
    move = game.placements()[0]
    leads = [calibrate.leads_after(game, move, seed, horizon=10) for seed in (1, 1, 2)]
    assert leads[0] == leads[1] != leads[2]
    assert (game.history, game.tile, game.dealer) == before


def test_the_ratio_recovers_a_known_overstatement():
    trials = [
        calibrate.Trial("classic", 60, 1, 0, claimed, 0, claimed / 2 + noise)
        for claimed in (2, 6)
        for noise in (-1, 1)
    ]
    assert calibrate.ratio(trials, lambda trial: 1) == pytest.approx((0.5, 2 / 16))


@pytest.mark.parametrize("trials_of", [calibrate.loss_trials, calibrate.luck_trials])
def test_in_a_real_game_the_claims_mostly_come_true(trials_of):
    trials = list(trials_of(TileGame(2, 60, 1, "triangles"), horizon=4))
    found, _ = calibrate.ratio(trials, lambda trial: trial.claimed)
    assert 0.5 < found < 2
