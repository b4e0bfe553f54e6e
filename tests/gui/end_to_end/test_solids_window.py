"""Canyons and Discovery in the real window."""

from itertools import pairwise

import numpy as np
import pytest
from support.games import played


def test_a_chip_is_recalled_by_its_ball_and_by_the_keys(player):
    screen = player.start(played("discovery-1", 10))
    for way in ("ball", "keys"):
        game = player.game
        mover = game.current
        score = game.scores[mover]
        chips = game.chips[mover]
        player.press("Tab", "Return")
        ball = screen.layer.signs.balls[-1]
        assert ball.claim.recalled and screen.view.locator.rect.contains(ball.point)
        if way == "keys":
            player.press("shift+Tab")
            assert screen.layer.card.points == ball.claim.points
            player.press("Return")
        else:
            player.click(ball.point)
        assert game.history[-1].recall == ball.claim.recalled.cell
        assert (game.scores[mover], game.chips[mover]) == (score + ball.claim.points, chips + 1)
    player.press("ctrl+z")
    assert (game.scores[mover], game.chips[mover]) == (score, chips)


@pytest.mark.parametrize("name", ["canyons-1", "discovery-1"])
def test_views_and_styles_have_pictures_of_their_own(player, name):
    player.start(played(name, 4))
    pictures = []
    for plain, key in ((False, "1"), (False, "3"), (True, "1")):
        player.app.settings.plain_style = plain
        player.press(key)
        pictures.append(player.picture()[100:700, 250:900])
    for before, after in pairwise(pictures):
        assert np.any(before != after, axis=2).mean() > 0.02
