"""The result in the real window."""

import numpy as np
from support.games import knotted_game

from hyperburg.gui.widgets.keyboard import keyboard


def test_the_result_comes_to_rest_and_the_keys_reach_every_button(player):
    game = knotted_game(19, players=2, moves=20, rules="squares")
    screen = player.start(game)
    player.app.settings.animations = True
    player.press("Tab", "Return", "space")
    player.wait_for(lambda: player.app.dialogs)
    picture = player.picture().astype(int)
    assert not player.window.tick()
    red, green, blue = np.moveaxis(picture[200:650, 200:650], -1, 0)
    assert ((green > blue + 50) & (green > red)).mean() > 0.05, "the meadows are in the picture"
    reached = set()
    for _ in range(len(player.controls) + 1):
        player.press("Tab")
        reached.add(keyboard.control)
    assert reached == player.controls.keys() >= {"rematch", "review", "share", "main menu"}
    player.press("Escape")
    assert not player.app.dialogs and "result" in player.controls and player.screen is screen
