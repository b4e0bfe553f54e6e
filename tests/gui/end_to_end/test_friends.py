"""Play with friends in the real window. The friend is a command, or lives in this process."""

import json
from pathlib import Path

import pytest
from support.friends import Friend, start_by_messages
from support.processes import start_python

from hyperburg.cli import main
from hyperburg.core.formats.game_kind import Setup
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.net.codes import new_code
from hyperburg.net.hosting import HostRoom, membership_for, new_plan
from hyperburg.net.joining import PATIENCE_SECONDS, Door
from hyperburg.net.letters import find_letter, write_letter
from hyperburg.play.table import Presence
from hyperburg.storage.settings import SMALLEST_WINDOW


def paste(player, text):
    player.window.native.set_clipboard_text(text)
    player.press("ctrl+v")


def copied_by(player, control):
    player.wait_for(lambda: control in player.controls)
    player.click(control)
    return player.window.native.get_clipboard_text()


def make_a_move(player):
    player.wait_for(lambda: player.screen.table and player.screen.table.person_to_move)
    turn = player.game.turn
    player.press("Tab", "Return", "space")
    assert player.game.turn > turn


@pytest.mark.network
def test_a_friend_joins_by_code_drops_out_and_is_replaced_by_a_bot(player, tmp_path, monkeypatch):
    player.app.settings.relays = []
    player.app.settings.world = "squares"
    player.start()
    player.click("friends")
    player.press("Return")
    player.type("Ann")
    player.click("invite")
    code = copied_by(player, "copy")
    (tmp_path / "ben").mkdir()
    (tmp_path / "ben" / "settings.json").write_text(json.dumps({"relays": [], "bot_pace": 0}))
    with monkeypatch.context() as patch:
        patch.setenv("HYPERBURG_HOME", str(tmp_path / "ben"))
        ben = start_python("-m", "hyperburg", "join", code, "--name=Ben", "--autoplay=random")
    try:
        player.wait_for(lambda: "admit 2" in player.controls)
        player.click("admit 2")
        player.click("start")
        make_a_move(player)
        player.wait_for(lambda: player.game.turn == 2 and player.screen.table.person_to_move)
        assert player.window.native.caption != "Hyperburg"
        assert not {"undo", "hint"} & player.controls.keys()
        ben.send_signal(2)  # As Ctrl+C does.
        player.wait_for(lambda: player.screen.table.friends.presence(1) is Presence.AWAY)
    finally:
        ben.kill()
        ben.communicate()
    tile = player.game.tile
    for control in ("friends", "bot 1", "agree"):
        player.click(control)
    player.wait_for(lambda: player.screen.table and player.game.seats[1].bot)
    assert player.game.tile == tile
    make_a_move(player)
    player.wait_for(lambda: player.game.turn == 4)


def test_a_pasted_invitation_leads_to_a_game_by_messages(player, tmp_path):
    ann = Friend(tmp_path, "Ann")
    with ann.at_home():
        room = HostRoom(membership_for(new_plan(Setup("squares", 2, 20), ["Ann"]), []), [])
        room.use_messages()
    player.start()
    paste(player, write_letter(room.letter()))
    player.type("Ben")
    player.press("Return")
    player.click("join")
    answer = find_letter(copied_by(player, "copy"))
    player.press("Escape")
    with ann.at_home():
        room.take_join(answer.join)
    ann.sit_down(room.start())
    ann.move()
    paste(player, ann.message())
    make_a_move(player)
    assert player.game.names == ("Ann", "Ben") and not player.screen.table.friends.peers
    ann.receive(copied_by(player, "copy message"))

    ann.move()
    player.app.show_menu()
    (tmp_path / "move.txt").write_text(f"Your turn!\n> {ann.message()}")
    player.window.on_file_drop(0, 0, [str(tmp_path / "move.txt")])
    player.wait_for(lambda: player.screen.table and player.game.turn == 3)
    paste(player, ann.message()[:-30])
    assert isinstance(player.app.top, MessageBox) and player.game.turn == 3
    ann.leave()


def test_continue_opens_a_shared_game_in_which_no_help_is_allowed(player, home, tmp_path):
    ann = Friend(tmp_path, "Ann")
    ann.home = Path(home)
    ben = Friend(tmp_path, "Ben")
    start_by_messages(ann, [ben], new_plan(Setup("squares", 2, 20), ann.names))
    ann.leave()
    player.start()
    player.click("continue")
    make_a_move(player)
    player.press("ctrl+z", "h")
    player.click("menu")
    player.click("review")
    player.press("Home", "h", "c")
    coach = player.screen.coaching.coach
    assert player.game.turn == 1 and not coach.begun and coach.turn_shown is None
    ben.leave()


@pytest.mark.network
def test_the_commands_host_and_join_open_the_waiting_room(player, monkeypatch):
    player.app.settings.relays = []
    player.start()
    monkeypatch.setattr("hyperburg.cli.window.show", lambda start: start(player.app) or 0)
    assert main(["host", "--players=4", "--bots=hard", "--name=Ann"]) == 0
    seats = player.screen.room.seats
    assert [(seat.is_open, seat.bot) for seat in seats[1:]] == [(True, None)] * 2 + [
        (False, "hard")
    ]
    assert main(["join", *new_code().lower().split("-"), "--name=Ben"]) == 0
    assert player.screen.room.names == ["Ben"]
    for mistake in (["join", "7K2M"], ["host", "--players=2", "--bots=easy"]):
        assert main([*mistake, "--autoplay=easy"]) == 2


def test_with_the_network_switched_off_the_menu_has_no_way_to_it(player, monkeypatch):
    monkeypatch.setenv("HYPERBURG_NETWORK", "off")
    player.start()
    assert "friends" not in player.controls


@pytest.mark.network
def test_no_text_is_shrunk_or_cut_off_in_the_smallest_window(player, drawn_text, home, tmp_path):
    app = player.app
    app.settings.relays = []
    player.start()
    player.resize(*SMALLEST_WINDOW)
    drawn_text.clear()
    app.friends.host_game(new_plan(Setup("hyperbolic-6", 5, 10_000), ["Ann"], ["hard"]))
    player.settle()
    for control in ("change", "done", "by messages", "close", "friends", "close"):
        player.click(control)
    app.friends.join_game(Door.of_code(new_code()), ["Ann"])
    app.screen.room.poll(PATIENCE_SECONDS + 1)
    player.settle()
    ann = Friend(tmp_path, "Ann")
    ann.home = Path(home)
    ben = Friend(tmp_path, "Ben")
    start_by_messages(ann, [ben], new_plan(Setup("squares", 2, 20), ann.names))
    ann.move()
    path = ann.game.path
    ann.leave()
    ben.leave()
    app.open_file(path)
    player.wait_for(lambda: "copy message" in player.controls)
    player.click("friends")
    assert drawn_text.misfits() == {}
