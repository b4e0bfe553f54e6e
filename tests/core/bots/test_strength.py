"""tools/strength.py: its plain rivals play as it says, and `medium` beats them."""

from random import Random

import pytest
import strength
from support.games import knotted_game

from hyperburg.core.bots.bot import choose_with
from hyperburg.core.engine.game import TileGame


@pytest.mark.parametrize("rules", ["hyperbolic", "classic"])
def test_the_plain_rival_takes_the_most_projected_points(rules):
    game = knotted_game(14, players=2, rules=rules)

    def points_after(move):
        game.play(move)
        points = game.projected[0]
        game.undo()
        return points

    moves = [move for each in game.placements() for move in (each, *game.claims(each))]
    chosen = strength.most_points(game.position, game.tile, 10, Random(1))
    assert points_after(chosen) == max(map(points_after, moves)) > game.projected[0]


def test_the_rivals_in_discovery_recall_as_they_say():
    game = TileGame(2, 30, 1, "discovery")
    recalled = [], []
    while not game.over:
        player = game.current
        had_one_out = game.chips[player] < 4
        name = ("recalls-at-once", "recalls-when-complete")[player]
        move = choose_with(strength.RIVALS[name], game, 1)
        chip = next((c for c in game.position.placed() if c.cell == move.recall), None)
        game.play(move)
        assert player or bool(chip) == had_one_out
        recalled[player].extend([game.position.features.under(chip).open] if chip else [])
    assert any(recalled[0]) and recalled[1] and not any(recalled[1])


@pytest.mark.parametrize("rules", ["hyperbolic", "cube-3", "hexagons"])
def test_medium_farms_and_beats_the_plain_rival(rules):
    games = [TileGame(2, 72, seed, rules) for seed in range(6 if rules == "cube-3" else 2)]
    for game in games:
        strength.play_against(game, 0, strength.most_points)
    assert sum(game.scores[0] - game.scores[1] for game in games) > 10 * len(games)
    farms = [award.score for game in games for award in game.position.final_awards()]
    assert any(each.terrain == "meadow" and 0 in each.players and each.points for each in farms)
