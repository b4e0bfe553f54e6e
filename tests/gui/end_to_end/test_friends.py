"""Play with friends in the real window. The friend is a command, or lives in this process."""

import json
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from support.friends import Friend, play, route, start_by_messages
from support.processes import start_python

from hyperburg import load
from hyperburg.cli import main
from hyperburg.core.errors import RecordError
from hyperburg.core.formats.game_kind import Setup
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.result.result_page import ResultPage
from hyperburg.gui.screens.school import side_panel
from hyperburg.gui.screens.screen import Screen
from hyperburg.net.codes import new_code
from hyperburg.net.frames import Invitation
from hyperburg.net.hosting import HostRoom
from hyperburg.net.joining import SEARCH_SECONDS, GuestRoom, RoomAddress
from hyperburg.net.letters import find_letters, write_letter
from hyperburg.net.membership import waiting_memberships
from hyperburg.net.plans import plan_new_game, plan_rematch, sign_offer
from hyperburg.play.table import Presence
from hyperburg.storage.settings import SMALLEST_WINDOW

SHORT_GAME = Setup("squares", 2, 20)


def paste(player, text):
    player.window.native.set_clipboard_text(text)
    player.press("ctrl+v")


def copied_by(player, control):
    """Click a control once it shows, and return what is then on the clipboard."""
    player.wait_for(lambda: control in player.controls)
    player.click(control)
    return player.window.native.get_clipboard_text()


def start_at_the_windows_home(home, folder, setup=SHORT_GAME):
    """Start a game between Ann, whose home the window uses too, and Ben. Return both."""
    ann = Friend(folder, "Ann")
    ann.home = Path(home)
    ben = Friend(folder, "Ben")
    start_by_messages(ann, [ben], plan_new_game(setup, ann.names))
    return ann, ben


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


def answer_an_invitation(player, host, plan, fill_in_names):
    """Paste a host's invitation into the window, send the answer back, and start the game."""
    with host.at_home():
        room = HostRoom(sign_offer(plan, []), [])
        room.use_messages()
    paste(player, write_letter(room.letter()))
    fill_in_names()
    player.click("join")
    [answer] = find_letters(copied_by(player, "copy"))
    with host.at_home():
        room.take_join(answer.join)
    host.sit_down(room.start())


def test_several_people_here_answer_an_invitation_and_its_rematch(player, home, tmp_path):
    def fill_in_names():
        player.click("join")
        assert not player.screen.room.membership
        player.type("Ben")
        for name in ("Nobody", "Bo"):
            player.click("add")
            player.type(name)
        assert "add" not in player.controls
        player.click("remove 2")

    ann = Friend(tmp_path, "Ann")
    player.start()
    plan = plan_new_game(Setup("squares", 4, 20), ann.names, ["easy"])
    answer_an_invitation(player, ann, plan, fill_in_names)
    ben = Friend(tmp_path, "Ben")
    ben.home = Path(home)
    ben.results = player.app.results
    ben.receive(ann.message())
    assert ben.table.game.names[:3] == ("Ann", "Ben", "Bo") and ben.table.session.people == [1, 2]
    play([ann, ben])
    ben.leave()

    answer_an_invitation(player, ann, plan_rematch(ann.game), lambda: None)
    paste(player, ann.message())
    make_a_move(player)
    assert player.game.names[:2] == ("Ben", "Bo") and player.screen.table.session.people == [0, 1]
    # Bo's tile is dealt only after Ben's move has been shown.
    player.wait_for(lambda: player.screen.hand)
    assert len(player.screen.view.markers.legal_numbers) > 0
    ann.leave()


def invite(host, seats=2):
    """Return a host's waiting room for a game by messages."""
    with host.at_home():
        room = HostRoom(sign_offer(plan_new_game(Setup("squares", seats, 20), host.names), []), [])
        room.use_messages()
    return room


@pytest.mark.network
def test_two_people_wait_for_an_invitation_with_seats_for_both(player, tmp_path):
    ann = Friend(tmp_path, "Ann")
    room = invite(ann)
    player.start()
    player.click("friends")
    player.click("agree")
    player.type("Ben")
    player.click("add")
    player.type("Bo")
    player.window.native.set_clipboard_text(write_letter(room.letter()))
    player.click("paste")
    player.wait_for(lambda: "remove 2" in player.controls)
    player.click("join")
    assert player.screen.room.names == ["Ben", "Bo"] and not waiting_memberships()
    paste(player, write_letter(invite(ann, seats=3).letter()))
    player.click("join")
    assert [each.join["names"] for each in waiting_memberships()] == [["Ben", "Bo"]]


def test_a_changed_invitation_replaces_the_old_one_and_no_other(player, drawn_text, tmp_path):
    ann = Friend(tmp_path, "Ann")
    room = invite(ann)
    other = invite(ann)
    player.app.settings.names[0] = "Ben"
    player.start()
    for each in (other, room):
        paste(player, write_letter(each.letter()))
        player.click("join")
    old_answer = copied_by(player, "copy")
    with ann.at_home():
        for allows_help in (True, False):
            room.change(room.plan()._replace(allows_help=allows_help))
        with pytest.raises(RecordError):
            route(old_answer)
    paste(player, write_letter(room.letter()))
    player.click("join")
    assert {each.game_id for each in waiting_memberships()} == {room.offer.id, other.offer.id}
    drawn_text.clear()
    player.press("Escape")
    player.wait_for(lambda: "2" in drawn_text.strings)  # The main menu counts the two.


@pytest.mark.network
def test_the_host_is_asked_before_an_answer_is_thrown_away(player, tmp_path):
    player.app.settings.names[0] = "Ann"
    player.start()
    for control in ("friends", "agree", "invite by message"):
        player.click(control)
    room = player.screen.room
    assert not room.listener
    with Friend(tmp_path, "Ben").at_home():
        guest = GuestRoom(["Ben"], [])
        guest.receive_offer(room.letter().offer)
        guest.accept()
    paste(player, write_letter(guest.letter()))
    for control in ("change", "seats: 3", "done", "cancel", "give up", "cancel"):
        player.click(control)
    assert room.can_start and len(room.seats) == 2 and waiting_memberships()
    for control in ("change", "seats: 3", "done", "agree"):
        player.click(control)
    assert not room.can_start and len(room.seats) == 3
    player.click("give up")
    player.click("agree")
    assert not waiting_memberships()


@pytest.mark.parametrize(("moves", "after"), [(20, 20), (60, 72)])
def test_another_world_keeps_a_length_that_the_host_chose(player, moves, after):
    player.start()
    player.app.friends.host_game(plan_new_game(Setup("classic", 2, moves), ["Ann"]), None, True)
    player.settle()
    for control in ("change", "world", "world: hexagons", "done"):
        player.click(control)
    assert player.screen.room.offer.setup == Setup("hexagons", 2, after)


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


@pytest.fixture
def ben(player, home, tmp_path):
    """Ben, who is connected to Ann. She is at the window, on the result page of their game."""
    ann, ben = start_at_the_windows_home(home, tmp_path)
    play([ann, ben])
    for friend in (ann, ben):
        with friend.at_home():
            friend.game.membership.is_live = True
            friend.game.save_membership()
    path = ann.game.path
    ann.leave()
    with ben.at_home():
        ben.shared.set_live(True)
    player.app.settings.relays = []
    player.start()
    player.app.open_file(path)
    player.wait_for(
        lambda: ben.catch_up() or (player.screen.table and ben.shared.peers.last_sync_from(0))
    )
    player.screen.show_result()
    player.settle()
    yield ben
    ben.leave()


def open_a_rematch(friend):
    """Open a friend's waiting room for a rematch. The others hear of it at the next `catch_up`."""
    with friend.at_home():
        room = HostRoom(sign_offer(plan_rematch(friend.game), []), [])
        room.listen(is_listed=False)
    friend.shared.peers.invitation = Invitation(room.code, is_rematch=True)
    return room


def wait_until_full(player, friend, room):
    """Keep a friend's game and waiting room going, until the room's seats are all taken."""

    def is_full():
        friend.catch_up()
        with friend.at_home():
            room.poll()
        return room.can_start

    player.wait_for(is_full)


@pytest.mark.network
def test_a_friends_rematch_shows_on_the_result_page(player, ben):
    assert "accept" not in player.controls
    with closing(open_a_rematch(ben)) as room:
        player.wait_for(lambda: ben.catch_up() or "accept" in player.controls)
        assert isinstance(player.app.top, ResultPage)
        player.click("accept")
        wait_until_full(player, ben, room)


@pytest.mark.network
@pytest.mark.parametrize("ann_gives_way", [True, False])
def test_two_who_press_play_again_at_once_meet_in_one_room(player, ben, monkeypatch, ann_gives_way):
    codes = sorted([new_code(), new_code()], reverse=ann_gives_way)
    monkeypatch.setattr("hyperburg.net.codes.new_code", partial(next, iter(codes)))
    player.click("rematch")
    anns_room = player.screen.room
    with closing(open_a_rematch(ben)) as bens_room:
        if ann_gives_way:
            wait_until_full(player, ben, bens_room)
            assert player.screen.room.offer == bens_room.offer and not anns_room.listener
            return
        player.wait_for(lambda: ben.catch_up() or ben.shared.invitation())
    with closing(GuestRoom(ben.names, [])) as guest:
        guest.connect_to(RoomAddress.of_code(ben.shared.invitation()[1].code))

        def is_seated():
            with ben.at_home():
                guest.poll(0)
            return anns_room.can_start

        player.wait_for(is_seated)
        assert player.screen.room is anns_room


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


@pytest.mark.network
def test_the_commands_host_and_join_open_the_waiting_room(player, monkeypatch, capsys):
    player.app.settings.relays = []
    player.start()
    monkeypatch.setattr("hyperburg.cli.window.show", lambda start: start(player.app) or 0)
    assert main(["host", "--players=4", "--bots=hard", "--name=Ann"]) == 0
    assert "network" in capsys.readouterr().err
    seats = player.screen.room.seats
    assert [(seat.is_open, seat.bot) for seat in seats[1:]] == [(True, None)] * 2 + [
        (False, "hard")
    ]
    assert main(["join", *new_code().lower().split("-"), "--name=Ben"]) == 0
    assert player.screen.room.names == ["Ben"]
    assert "network" in capsys.readouterr().err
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
