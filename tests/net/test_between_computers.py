"""Whole games by the real commands, between computers on a test network that has faults."""

import errno

import kill_friends
import pytest
from lab.network import PATIENCE, Network, finish_game, start_game, until

from hyperburg import load
from hyperburg.core.errors import cause_of

pytestmark = pytest.mark.network
FULL_DISK = OSError(errno.ENOSPC, "full")

# Ann and Ben pass a frame back and forth, and print how often it arrived before the link closed.
# Once they are connected, each also calls friends who are away, at the other relays.
PASS_A_FRAME = """
import sys, time
from hyperburg.net import frames
from hyperburg.net.keys import Keys
from hyperburg.net.node import Node
from hyperburg.net.peer_link import Change

name, our_relay, *other_relays = sys.argv[1:]
node = Node(Keys(name), [our_relay], allowed=[Keys("Ben").key])
node.dial(Keys("Ann" if name == "Ben" else "nobody").key)  # A call reaches the relay sooner.

def events():
    while True:
        yield from node.events()
        time.sleep(0.005)

arrivals = 0
for link, event in events():
    if event is Change.OPENED:
        for number in range(50):
            node.dial(Keys(f"away {number}").key, other_relays)
    elif event is not Change.CLOSED:
        arrivals += 1
    node.send(link, frames.AskForStart())
    if event is Change.CLOSED or arrivals == 100:
        break
print(arrivals)
"""


def play_on(computers, moves):
    """Wait until every computer has this many more moves than any has now."""
    goal = max(len(computer.turns) for computer in computers) + moves
    until(lambda: all(len(computer.turns) >= goal for computer in computers))


def test_two_homes_outlast_a_new_address_a_dead_relay_and_a_killed_host(tmp_path):
    with Network(tmp_path, relays=2) as network:
        ann, ben = computers = [network.add_computer(bot_pace=0.15) for _ in range(2)]
        processes = start_game(computers, "--moves=40", "--rules=hexagons")
        play_on(computers, 2)
        ben.set_address(99)
        play_on(computers, 3)
        network.relays[0].kill()
        processes[0].kill()
        processes[0].wait()
        processes[0] = ann.hyperburg("open", ann.game_file, "--autoplay=random")
        finish_game(computers, processes)
        assert load(ben.game_file).over


@pytest.mark.parametrize("other_relay", ["dead", "ours, spelled differently"])
def test_calls_at_another_relay_do_not_break_a_link(tmp_path, other_relay):
    with Network(tmp_path, relays=2) as network:
        ours, dead = network.relay_urls
        network.relays[1].kill()
        other = dead if other_relay == "dead" else f"{ours}/"
        processes = [
            network.add_computer().python("-c", PASS_A_FRAME, name, ours, other)
            for name in ("Ann", "Ben")
        ]
        for process in processes:
            assert process.communicate(timeout=PATIENCE) == ("100\n", "")


def test_a_local_game_outlasts_a_partition_packet_loss_and_a_full_disk(tmp_path):
    with Network(tmp_path) as network:
        ann, ben = computers = [network.add_computer(bot_pace=0.15) for _ in range(2)]
        # A virtual adapter whose address leads nowhere comes first in the list.
        ann.run("ip link add vm0 type veth peer name vm1", "ip address add 10.77.200.1/24 dev vm0")
        ann.run("ip link set vm0 up", "ip link set vm1 up")
        disk = ben.home / "games"
        ben.run(f"mkdir {disk}", f"mount -t tmpfs -o size=1m disk {disk}")
        processes = start_game(computers, "--moves=40")
        play_on(computers, 2)

        ben.run(f"! cat /dev/zero > {disk}/filler")
        assert "network" in processes[1].stderr.readline()  # The notice about the firewall.
        assert f"{cause_of(FULL_DISK)} ({disk})" in processes[1].stderr.readline()
        assert all(turn in ben.turns for turn in ann.turns[1::2])  # Ben sent nothing unsaved.
        ben.run(f"rm {disk}/filler")
        play_on(computers, 2)

        ben.lose_packets(100)
        until(lambda: len(ann.turns) != len(ben.turns))
        ben.set_address(99)
        ben.lose_packets(20)
        play_on(computers, 4)
        ben.lose_packets(0)
        finish_game(computers, processes)


def test_kills_lose_no_move_and_never_sign_a_turn_twice(tmp_path):
    assert kill_friends.run(kills=3, seed=1, folder=tmp_path)
