"""Random input in a few places. `tools/random_input.py` gives far more, in every world."""

from random import Random

from monkey import starts
from monkey.monkey import Monkey
from monkey.strokes import EVERY_KEY
from pyglet.window import key

from hyperburg.core.formats.game_kind import Setup
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.window.keys import BY_MOTION, BY_TEXT, action_of
from hyperburg.net.hosting import HostRoom
from hyperburg.net.letters import write_letter
from hyperburg.net.plans import plan_new_game, sign_offer

VISITS = [
    (starts.in_a_game, "classic", 50),
    (starts.in_a_close_up, "cube-5", 30),
    (starts.with_the_advisor, "discovery", 20),
    (starts.in_a_second_try, "triangles", 20),
    (starts.in_a_review, "squares", 20),
    (starts.with_the_coach, "triangles", 40),
    (starts.at_a_puzzle, "classic", 30),
    (starts.in_a_game, "school", 50),
    (starts.in_a_waiting_room, "squares", 20),
    (starts.in_a_shared_game, "school", 30),
    (starts.in_the_record, "school", 25),
    (starts.in_a_dialog, "school", 25),
]


def test_the_keys_are_all_that_do_something():
    asked = {action_of(symbol, modifiers) for symbol, modifiers, _ in EVERY_KEY}
    asked |= {BY_TEXT.get(text) for _, _, text in EVERY_KEY}
    asked |= {BY_MOTION[key][bool(shift)] for key, shift, _ in EVERY_KEY if key in BY_MOTION}
    only_buttons = {Action.MENU, Action.VIEW_MENU, Action.LOG, Action.DISCARD, Action.END_REVIEW}
    handled_by_the_window = {Action.PASTE}
    assert set(Action) - asked == only_buttons | {Action.FRIENDS} | handled_by_the_window


def test_no_input_raises_or_damages_a_saved_game(player, home):
    player.start()
    player.resize(1024, 640)
    player.app.settings.animations = True
    monkey = Monkey(player.window, home, seed=1)
    for start, world, inputs in VISITS:
        start(player.window, world, Random(1))
        monkey.play(inputs)
    monkey.leave()
    assert monkey.pressed == set(EVERY_KEY)
    assert {"GameScreen", "PuzzleMode", "SchoolScreen", "GamesPage"} < monkey.inputs.keys()


def test_a_paste_at_the_end_of_one_visit_does_not_spoil_the_next(player, home):
    room = HostRoom(sign_offer(plan_new_game(Setup("school", 2, 5), ["Ann"]), []), [])
    room.use_messages()
    player.start()
    player.window.native.set_clipboard_text(write_letter(room.letter()))
    player.window.input.on_key_press(key.V, key.MOD_ACCEL)
    player.window.input.on_key_release(key.V, key.MOD_ACCEL)
    monkey = Monkey(player.window, home, seed=1)
    monkey.play(0)
    monkey.leave()
    starts.in_a_review(player.window, "school", Random(1))
    assert player.screen.table.review
