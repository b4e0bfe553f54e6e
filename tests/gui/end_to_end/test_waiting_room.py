"""Invitations, waiting rooms and rematches in the real window. Friends live in this process."""

from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from support.friends import Friend, play, route
from support.friends_window import copied_by, make_a_move, paste, start_at_the_windows_home

from hyperburg.cli import main
from hyperburg.core.errors import RecordError
from hyperburg.core.formats.game_kind import Setup
from hyperburg.gui.screens.result.result_page import ResultPage
from hyperburg.net.codes import new_code
from hyperburg.net.frames import Invitation
from hyperburg.net.hosting import HostRoom
from hyperburg.net.joining import GuestRoom, RoomAddress
from hyperburg.net.letters import find_letters, write_letter
from hyperburg.net.membership import waiting_memberships
from hyperburg.net.plans import plan_new_game, plan_rematch, sign_offer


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
