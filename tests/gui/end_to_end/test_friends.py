"""Shared games in the real window. The friend is a command, or lives in this process."""

import json
from functools import partial

import pytest
from support.friends import Friend
from support.friends_window import copied_by, make_a_move, paste, start_at_the_windows_home
from support.processes import start_python

from hyperburg import load
from hyperburg.core.formats.game_kind import Setup
from hyperburg.gui.screens.friends.guest_screen import GuestScreen
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.school import side_panel
from hyperburg.gui.screens.screen import Screen
from hyperburg.net.codes import new_code
from hyperburg.net.hosting import HostRoom
from hyperburg.net.joining import SEARCH_SECONDS, GuestRoom, RoomAddress
from hyperburg.net.letters import find_letters, write_letter
from hyperburg.net.plans import plan_new_game, sign_offer
from hyperburg.play.table import Presence
from hyperburg.storage.settings import SMALLEST_WINDOW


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
        assert player.window.native.caption != Screen.title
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
        room = HostRoom(sign_offer(plan_new_game(Setup("squares", 2, 20), ["Ann"]), []), [])
        room.use_messages()
    player.start()
    paste(player, write_letter(room.letter()))
    player.type("Ben")
    player.click("join")
    [answer] = find_letters(copied_by(player, "copy"))
    player.press("Escape")
    with ann.at_home():
        room.take_join(answer.join)
    ann.sit_down(room.start())
    ann.move()
    paste(player, ann.message())
    make_a_move(player)
    assert player.game.names == ("Ann", "Ben") and not player.screen.table.friends.peers
    message = copied_by(player, "copy message")
    advice, letter = message.splitlines()
    assert advice and not find_letters(advice) and find_letters(message) == find_letters(letter)
    assert {"copy message", "paste message"} <= player.controls.keys()
    ann.receive(message)

    ann.move()
    player.window.native.set_clipboard_text(ann.message())
    player.click("paste message")
    player.wait_for(lambda: player.screen.table.person_to_move)
    assert not {"copy message", "paste message"} & player.controls.keys()
    make_a_move(player)
    ann.receive(copied_by(player, "copy message"))

    ann.move()
    player.app.show_menu()
    (tmp_path / "move.txt").write_text(f"Your turn!\n> {ann.message()}")
    player.window.on_file_drop(0, 0, [str(tmp_path / "move.txt")])
    player.wait_for(lambda: player.screen.table and player.game.turn == 5)
    paste(player, ann.message()[:-30])
    assert isinstance(player.app.top, MessageBox) and player.game.turn == 5
    ann.leave()


def test_a_guest_with_too_few_seats_pastes_a_larger_invitation(player, tmp_path):
    with Friend(tmp_path, "Ann").at_home():
        plans = [plan_new_game(Setup("squares", seats, 20), ["Ann"]) for seats in (2, 3)]
        small, large = (HostRoom(sign_offer(plan, []), []).letter() for plan in plans)
    room = GuestRoom(["Ben", "Cleo"], [])
    room.receive_offer(small.offer)
    player.start()
    player.app.show(partial(GuestScreen, player.app, player.app.friends, room))
    player.settle()
    player.window.native.set_clipboard_text(write_letter(large))
    player.click("paste")
    player.wait_for(lambda: "paste" not in player.controls)
    player.click("join")
    [answer] = find_letters(copied_by(player, "copy"))
    assert answer.join["names"] == ["Ben", "Cleo"]


def test_a_copied_message_is_remembered_until_the_next_move(player, home, tmp_path):
    ann, ben = start_at_the_windows_home(home, tmp_path)
    ann.move()
    ann.leave()
    player.start()
    player.click("continue")
    ben.receive(copied_by(player, "copy message"))
    player.app.show_menu()
    player.settle()
    player.click("continue")
    player.wait_for(lambda: "copy message" in player.controls)
    game = player.screen.table.friends.game
    assert game.is_letter_copied
    ben.move()
    paste(player, ben.message())
    make_a_move(player)
    assert not game.is_letter_copied
    ben.leave()


@pytest.mark.network
def test_a_live_game_asks_for_no_message_while_a_friend_is_away(player, home, tmp_path):
    ann, ben = start_at_the_windows_home(home, tmp_path)
    ann.move()
    ann.leave()
    ben.leave()
    player.app.settings.relays = []
    player.start()
    player.click("continue")
    player.wait_for(lambda: "copy message" in player.controls)
    shared = player.screen.table.friends
    player.click("friends")
    player.click("live: True")
    assert isinstance(player.app.top, MessageBox) and not shared.peers  # The firewall notice.
    for control in ("agree", "live: False", "live: True", "done"):
        player.click(control)
    assert shared.presence(1) is Presence.AWAY and "copy message" not in player.controls


@pytest.mark.network
def test_the_school_game_marks_a_friend_as_away_and_then_as_here(
    player, home, tmp_path, monkeypatch
):
    marks = []
    monkeypatch.setattr(side_panel, "draw_presence", lambda _, presence: marks.append(presence))
    ann, ben = start_at_the_windows_home(home, tmp_path, Setup("school", 2, 5))
    ann.leave()
    player.app.settings.relays = []
    player.start()
    player.click("continue")
    player.wait_for(lambda: Presence.BY_MESSAGES in marks)
    player.screen.table.friends.set_live(True)
    player.wait_for(lambda: Presence.AWAY in marks)
    with ben.at_home():
        ben.shared.set_live(True)
    player.wait_for(lambda: ben.catch_up() or Presence.HERE in marks)
    ben.leave()
    assert list(dict.fromkeys(marks)) == [Presence.BY_MESSAGES, Presence.AWAY, Presence.HERE]


def test_continue_opens_a_shared_game_in_which_no_help_is_allowed(player, home, tmp_path):
    ann, ben = start_at_the_windows_home(home, tmp_path)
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


@pytest.mark.parametrize(("rules", "size"), [("squares", 20), ("school", 5)])
def test_a_copy_is_played_here_and_the_shared_game_stays(player, home, tmp_path, rules, size):
    ann, ben = start_at_the_windows_home(home, tmp_path, Setup(rules, 2, size))
    ann.move()
    path = ann.game.path
    ann.leave()
    ben.leave()
    player.start()
    player.app.open_file(path)
    assert find_letters(copied_by(player, "copy message"))
    player.click("friends")
    player.click("play a copy")
    make_a_move(player)
    assert (player.game.turn, load(path).turn) == (2, 1) and not player.screen.table.friends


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
    app.friends.host_game(plan_new_game(Setup("hyperbolic-6", 5, 10_000), ["Ann"], ["hard"]))
    player.settle()
    for control in ("change", "done", "by messages", "close", "friends", "agree", "close"):
        player.click(control)
    app.friends.join_game(RoomAddress.of_code(new_code()), ["Ann"])
    app.screen.room.poll(SEARCH_SECONDS + 1)
    player.settle()
    ann, ben = start_at_the_windows_home(home, tmp_path)
    ann.move()
    path = ann.game.path
    ann.leave()
    ben.leave()
    app.open_file(path)
    player.wait_for(lambda: "copy message" in player.controls)
    player.click("friends")
    assert drawn_text.misfits() == {}
