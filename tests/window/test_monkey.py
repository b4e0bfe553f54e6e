"""Random input, handed straight to the window so that much of it takes little time."""

import random

import pytest
from support.games import knotted_game
from support.school import RED_WINS, played

from hyperburg import load
from hyperburg.app.keys import key
from hyperburg.ui.frame import frame

KEYS = [key.TAB, key.ENTER, key.SPACE] * 5 + [key.ESCAPE, key.F1, key.F6, key.PAGEUP, key.PAGEDOWN]
KEYS += [*b"nrflisxhpc12345", key.HOME, key.END]
# These would end the run, or reach outside the test's own folder.
AVOIDED = ("quit", "full screen", "save a copy", "open a file", "scale")


def fumble(player, rng):
    window, dice = player.window, rng.random()
    controls = [
        rect for name, rect in sorted(player.controls.items()) if not name.startswith(AVOIDED)
    ]
    x, y = rng.uniform(0, frame.area.width), rng.uniform(0, frame.area.height)
    if dice < 0.3 and controls:
        x, y = rng.choice(controls).middle
    elif any(
        rect.holds((x, y)) for name, rect in player.controls.items() if name.startswith(AVOIDED)
    ):
        return
    pixel = round(x * frame.scale), round((frame.area.height - y) * frame.scale)
    if dice < 0.45:
        window.on_mouse_press(*pixel, 1, 0)
        if dice > 0.4:
            window.on_mouse_drag(pixel[0] + rng.randint(-90, 90), pixel[1] + 40)
        window.on_mouse_release(*pixel, 1, 0)
    elif dice < 0.55:
        window.on_mouse_motion(*pixel)
    elif dice < 0.58:
        window.on_mouse_scroll(*pixel, 0, rng.choice((-3, 3)))
    elif player.app.navigating:
        window.on_key_press(key.ESCAPE, 0)
        window.on_key_release(key.ESCAPE, 0)
    else:
        symbol, modifiers = rng.choice(KEYS), key.MOD_SHIFT * (rng.random() < 0.2)
        if dice > 0.95:
            symbol, modifiers = key.Z, modifiers | key.MOD_CTRL
        window.on_key_press(symbol, modifiers)
        window.on_key_release(symbol, modifiers)


@pytest.mark.parametrize(
    "make_game",
    [lambda: knotted_game(14, moves=20), lambda: played(5, RED_WINS[:4])],
    ids=["classic", "school"],
)
def test_no_input_raises_or_damages_a_saved_game(player, make_game):
    rng = random.Random(1)
    player.app.settings.animations = True
    screen = player.start(make_game(), table={"take_backs": "any"})
    for step in range(150):
        fumble(player, rng)
        if step % 4 == 0:
            player.window.tick()
    player.app.show_menu()
    assert load(screen.table.autosave.path).history == screen.table.game.history
