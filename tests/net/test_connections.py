"""Real endpoints on the loopback: the waiting room, strangers, dishonest friends, and sockets."""

import shutil
import time
from contextlib import ExitStack

import iroh
import pytest
from support.friends import Friend, new_table, play
from support.processes import start_python, until

from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.shared_entries import THEY_MUST_UPDATE, WE_MUST_UPDATE
from hyperburg.net import codes, frames, hosting, joining, node
from hyperburg.net.hosting import HostRoom
from hyperburg.net.joining import GuestRoom, GuestStage, RoomAddress
from hyperburg.net.keys import Keys
from hyperburg.net.local_network import LocalNetwork
from hyperburg.net.node import Node
from hyperburg.net.peer_link import FRAMES_A_SECOND, Change
from hyperburg.net.plans import plan_new_game, sign_offer
from hyperburg.play.table import Presence

pytestmark = pytest.mark.network

SOCKETS_BEFORE_DURING_AND_AFTER = """
import gc, os, time
from hyperburg.gui.screens.friends import navigator
from hyperburg.net.keys import Keys
from hyperburg.net.node import Node

def sockets():
    names = [os.path.realpath(f"/proc/self/fd/{each}") for each in os.listdir("/proc/self/fd")]
    return sum("socket:" in name for name in names)

def talk():
    nodes = [Node(Keys(secret), ["http://127.0.0.1:9"], None) for secret in ("one", "two")]
    nodes[0].dial(Keys("two").key)
    while not list(nodes[0].events()):
        time.sleep(0.02)
    print(sockets())
    for each in nodes:
        each.close_and_wait()
    return nodes

gc.disable()  # The sockets must close without a collection, which may come much later.
Keys("zero").link(0)
print(sockets())
nodes = talk()
deadline = time.monotonic() + 20
while sockets() and time.monotonic() < deadline:
    time.sleep(0.05)
print(sockets())
"""


class Lobby:
    """A host's waiting room for two, and its guests, each at a home of its own."""

    def __init__(self, folder, cleanup, name="Ann"):
        self.folder = folder
        self.cleanup = cleanup
        self.ann = Friend(folder, "Ann")
        self.guests = []
        with self.ann.at_home():
            self.room = HostRoom(sign_offer(plan_new_game(Setup("classic", 2, 20), [name]), []), [])
            self.room.listen(is_listed=name != "Ann")
        cleanup.callback(self.room.close)

    def add_guest(self, name, address=None):
        """Return the room of a new guest who looks for this one, by default with its code."""
        guest = GuestRoom([name], [])
        guest.friend = Friend(self.folder, name)
        guest.connect_to(address or RoomAddress.of_code(self.room.code))
        self.cleanup.callback(guest.close)
        self.guests.append(guest)
        return guest

    def until(self, condition):
        """Poll the host and every guest until a function's result is true, and return it."""

        def poll():
            with self.ann.at_home():
                self.room.poll()
            for guest in self.guests:
                with guest.friend.at_home():
                    guest.poll(0.005)
            return condition()

        return until(poll)

    def admit(self, guest):
        asking = self.until(lambda: self.room.asking)
        with self.ann.at_home():
            self.room.admit(asking[0])
        self.until(lambda: guest.stage is GuestStage.SEATED)


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def lobby(tmp_path, cleanup):
    return Lobby(tmp_path, cleanup)


@pytest.fixture
def pair(tmp_path, cleanup):
    """Ann, who is connected, and Ben, who is not yet. It is Ben's turn."""
    everyone = new_table(tmp_path)
    for friend in everyone:
        cleanup.callback(friend.leave)
    play(everyone, 3)
    go_live(everyone[0])
    return everyone


def go_live(friend):
    with friend.at_home():
        friend.shared.set_live(True)


def run_until(friends, condition):
    """Keep some friends' tables going until a function's result is true, and return it."""

    def poll():
        for friend in friends:
            friend.catch_up()
        return condition()

    return until(poll)


def dial(cleanup, keys, target):
    """Connect a bare node to a key, and return the node and its link."""
    caller = Node(keys, [], allowed=())
    cleanup.callback(caller.close)
    caller.dial(target)
    link, _ = until(lambda: next(caller.events(), None))
    return caller, link


def heard_before_closing(caller, poll):
    """Return the frames that a node gets until its link is closed."""
    events = []

    def is_closed():
        poll()
        events.extend(event for _, event in caller.events())
        return Change.CLOSED in events

    until(is_closed)
    return events[: events.index(Change.CLOSED)]


def test_no_socket_is_open_before_or_after():
    output, errors = start_python("-c", SOCKETS_BEFORE_DURING_AND_AFTER).communicate()
    before, during, after = map(int, output.split())
    assert (before, after, errors) == (0, 0, "") and during


def test_a_second_guest_is_told_that_the_table_is_full(lobby):
    lobby.admit(lobby.add_guest("Ben"))
    late = lobby.add_guest("Cy")
    assert lobby.until(lambda: late.failure) == joining.REFUSALS["full"] and lobby.room.warning
    assert [seat.name for seat in lobby.room.seats] == ["Ann", "Ben"]


def test_a_changed_offer_waits_for_the_guests_click_and_gets_a_fresh_anchor(lobby):
    ben = lobby.add_guest("Ben")
    lobby.admit(ben)
    first_anchor = ben.membership.join["anchor"]
    with lobby.ann.at_home():
        lobby.room.change(lobby.room.plan()._replace(allows_help=True))
    lobby.until(lambda: ben.stage is GuestStage.CHOOSING)
    assert not lobby.room.can_start
    assert [list(guest.names) for guest in lobby.room.deciding] == [["Ben"]]
    with ben.friend.at_home():
        ben.accept()
    lobby.until(lambda: lobby.room.can_start and not lobby.room.deciding)
    assert ben.membership.join["anchor"] != first_anchor


def test_a_guest_who_misses_the_start_fetches_it_from_the_game(lobby, cleanup):
    ben = lobby.add_guest("Ben")
    lobby.admit(ben)
    ben.close()
    lobby.ann.sit_down(lobby.room.start())
    cleanup.callback(lobby.ann.leave)
    with ben.friend.at_home():
        again = GuestRoom(["Ben"], [])
        again.resume(ben.membership)
    run_until([lobby.ann], lambda: again.poll(0) and again.stage is GuestStage.STARTED)


def test_both_sides_are_told_who_must_update(lobby, monkeypatch):
    monkeypatch.setattr(joining, "PROTOCOL", 2)
    monkeypatch.setattr(hosting, "PROTOCOL", 0)
    ben = lobby.add_guest("Ben")
    assert lobby.until(lambda: ben.failure) == THEY_MUST_UPDATE
    assert lobby.room.warning == WE_MUST_UPDATE


@pytest.mark.parametrize(
    ("relays", "reason"),
    [([], joining.NO_RELAY_IS_SET), (["http://127.0.0.1:9"], joining.NO_RELAY_ANSWERS)],
)
def test_the_search_for_a_game_ends_with_a_reason(relays, reason):
    guest = GuestRoom(["Ben"], relays)
    guest.connect_to(RoomAddress.of_code(codes.new_code()))
    guest.poll(joining.SEARCH_SECONDS + 1)
    assert guest.failure == reason


def test_a_game_that_is_seen_but_does_not_answer_points_to_a_firewall(cleanup):
    address = RoomAddress.of_code(codes.new_code())
    guest = GuestRoom(["Ben"], [])
    guest.connect_to(address)
    cleanup.callback(guest.close)
    cleanup.callback(LocalNetwork(port=9, properties={"key": address.key}).close)
    until(lambda: guest.node.addresses_of(address.key))
    guest.poll(joining.SEARCH_SECONDS + 1)
    assert guest.failure == joining.BLOCKED_BY_FIREWALL


def test_a_nearby_guest_needs_no_code_and_both_see_the_same_digits(tmp_path, cleanup):
    lobby = Lobby(tmp_path, cleanup, name="Listed Ann")
    nearby = LocalNetwork()
    cleanup.callback(nearby.close)
    [game] = until(lambda: [each for each in nearby.sightings if each.name == "Listed Ann"])
    ben = lobby.add_guest("Ben", RoomAddress(game.key, game.ticket, has_code=False))
    [asking] = lobby.until(lambda: lobby.room.asking)
    assert len(ben.digits) == 4 and lobby.room.digits_for(asking) == ben.digits
    lobby.room.decline(asking)
    assert lobby.until(lambda: ben.failure) == joining.REFUSALS["declined"]


def test_only_so_many_strangers_are_connected_at_once(cleanup, monkeypatch):
    monkeypatch.setattr(node, "MOST_STRANGERS", 1)
    listener = Node(Keys("crowded"), [], allowed=None)
    cleanup.callback(listener.close)
    dial(cleanup, Keys("first stranger"), Keys("crowded").key)
    first, _ = until(lambda: next(listener.events(), None))
    second = Node(Keys("second stranger"), [], allowed=())
    cleanup.callback(second.close)
    second.dial(Keys("crowded").key)
    until(lambda: second.addresses_of(Keys("crowded").key))
    time.sleep(0.5)
    assert not list(listener.events())
    first.is_trusted = True
    assert until(lambda: next(listener.events(), None))[0].key == Keys("second stranger").key


def test_a_stranger_at_the_waiting_room_learns_nothing(lobby, cleanup):
    caller, link = dial(cleanup, Keys("stranger"), RoomAddress.of_code(lobby.room.code).key)
    caller.send(link, frames.Knock(1, "0" * 64))
    assert heard_before_closing(caller, lobby.room.poll) == []


def test_a_silent_stranger_is_sent_away(lobby, cleanup, monkeypatch):
    monkeypatch.setattr(node, "SECONDS_TO_SPEAK", 1)
    caller, _ = dial(cleanup, Keys("stranger"), RoomAddress.of_code(lobby.room.code).key)
    assert heard_before_closing(caller, lobby.room.poll) == []


def test_a_stranger_at_the_table_learns_nothing(pair, cleanup):
    ann, _ = pair
    caller, link = dial(cleanup, Keys("stranger"), ann.game.keys.key)
    caller.send(link, frames.AskForStart())
    assert heard_before_closing(caller, ann.catch_up) == []


def test_the_held_tile_the_receipt_and_a_dropped_friend_are_all_seen(pair):
    ann, ben = pair
    assert ann.shared.presence(1) is Presence.AWAY and not ann.table.game.tile
    go_live(ben)
    run_until(pair, lambda: ann.table.game.tile)
    assert ann.table.game.tile == ben.table.game.tile and ann.shared.presence(1) is Presence.HERE
    ben.move()
    assert ben.game.computers_behind() == [0]
    run_until(pair, lambda: not ben.game.computers_behind())
    ben.leave()
    run_until([ann], lambda: ann.shared.presence(1) is Presence.AWAY)


def test_a_restored_backup_fetches_its_own_moves_before_signing_any(pair, tmp_path):
    ann, ben = pair
    earlier = ann.message()
    go_live(ben)
    shutil.copytree(ben.home, tmp_path / "backup", ignore=shutil.ignore_patterns("locks"))
    ben.move()
    run_until(pair, lambda: ann.game.saved_turns == 4)
    ben.leave()
    shutil.copytree(tmp_path / "backup", ben.home, dirs_exist_ok=True)
    ben.receive(earlier)
    run_until(pair, lambda: ben.table.person_to_move or ben.game.saved_turns == 4)
    assert ben.game.log.turns == ann.game.log.turns


def test_two_moves_for_one_turn_stop_the_game_on_both_sides(pair, tmp_path):
    ann, ben = pair
    earlier = ann.message()
    shutil.copytree(ben.home, tmp_path / "backup", ignore=shutil.ignore_patterns("locks"))
    play(pair, 2)
    ben.leave()
    shutil.copytree(tmp_path / "backup", ben.home, dirs_exist_ok=True)
    ben.receive(earlier)
    with ben.at_home():
        ben.game.play(None)
    go_live(ben)
    run_until(pair, lambda: ann.game.membership.fork == ben.game.membership.fork == 3)


def test_a_friend_who_breaks_the_rules_is_disconnected(pair, cleanup):
    ann, ben = pair
    caller, link = dial(cleanup, ben.game.keys, ann.game.keys.key)
    caller.send(link, frames.Sync(4, "", 3, [ann.game.log.turns[1]]))
    heard_before_closing(caller, ann.catch_up)
    assert ann.shared.peers.refused == {1} and ann.game.saved_turns == 3


def test_a_flood_is_read_no_faster_than_the_limit(cleanup):
    listener = Node(Keys("listener"), [], allowed=[Keys("flooder").key])
    cleanup.callback(listener.close)
    caller, link = dial(cleanup, Keys("flooder"), Keys("listener").key)
    began = time.monotonic()
    for _ in range(2000):
        caller.send(link, frames.AskForStart())
    events = []
    until(lambda: events.extend(listener.events()) or len(events) > 70)
    assert len(events) <= (time.monotonic() - began + 1) * FRAMES_A_SECOND + 5


def test_a_frame_that_is_too_long_closes_the_link(cleanup):
    listener = Node(Keys("listener 2"), [], allowed=[Keys("talker").key])
    cleanup.callback(listener.close)
    caller, link = dial(cleanup, Keys("talker"), Keys("listener 2").key)
    caller.send(link, frames.Joining({"padding": "x" * frames.MAX_BYTES}))
    assert heard_before_closing(listener, tuple) == [Change.OPENED]


def test_with_the_network_switched_off_nothing_is_bound(monkeypatch):
    monkeypatch.setenv("HYPERBURG_NETWORK", "off")
    monkeypatch.setattr(iroh.Endpoint, "bind", None)
    offline = Node(Keys("off"), [], None)
    assert until(lambda: offline.failure)
