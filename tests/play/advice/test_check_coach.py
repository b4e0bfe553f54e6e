from argparse import Namespace
from random import Random

import check_coach
import pytest

from hyperburg.core.engine.game import TileGame


@pytest.mark.parametrize("mistake", check_coach.MISTAKES, ids=lambda each: each.__name__)
def test_a_planted_mistake_gives_up_points_by_the_rules(mistake):
    base = check_coach.play_to_end(TileGame(2, 20, 2, "squares"), ["medium"] * 2)
    game, _, points = check_coach.plant_mistake(base, mistake, 3, Random(1))
    while base.turn > game.turn:
        base.undo()
    assert base.history[:-1] == game.history[:-1]
    right, other = base.projected
    wrong, gifted = game.projected
    assert (right - other) - (wrong - gifted) == points >= 3


def test_the_coach_finds_a_planted_mistake():
    args = Namespace(level="medium", seed=1, moves=20, plants=1, points=4)
    plant, found = next(check_coach.planted_trials("squares", args))
    assert plant.points >= 4 and found
