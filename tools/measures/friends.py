"""Play with friends: the delay of a move, the cost of waiting, and rejoining a long game.

Run as a module, it is the guest's window on the test network.
"""

import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import isolation
import pyglet
from lab.network import Network

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game, save_game
from hyperburg.core.formats.game_kind import Setup
from hyperburg.gui.window.window import Window
from hyperburg.net.hosting import HostRoom
from hyperburg.net.joining import GuestRoom, RoomAddress
from hyperburg.net.keys import Keys
from hyperburg.net.plans import plan_new_game, sign_offer
from hyperburg.net.shared_game import run_all
from hyperburg.play.session import Play
from measures import LONGEST, processor_seconds, row, scratch_file, seconds
from measures.windows import one_frame, quiet_window, show

_ROUNDS = 9
_WAITING_SECONDS = 10


def rows() -> Iterator[str]:
    """Yield the rows on a friend's move, waiting and rejoining."""
    if isolation.is_isolated():
        yield from _rows_on_a_test_network()
    yield _rejoining_row()


def _rows_on_a_test_network() -> Iterator[str]:
    """Play a host against a guest's window, and yield the rows that the guest measures."""
    with Network(scratch_file("network")) as network:
        ann = network.add_computer(bot_pace=1.5)
        ben = network.add_computer(animations=False)
        host = ann.hyperburg("host", "--autoplay=random")
        assert host.stdout
        guest = ben.python("-m", "measures.friends", host.stdout.readline().strip(), ann.home)
        output, errors = guest.communicate()
        assert guest.returncode == 0, errors
    local, remote, share = map(float, output.split())
    delays = f"{1000 * remote:.0f} ms, against {1000 * local:.0f} ms for a move made here"
    yield row("A friend's move, from their disk to our screen", delays)
    yield row("A connected table that waits", f"{share:.1%} of a core")


def _rejoining_row() -> str:
    """Open the longest game as a shared one and as an ordinary one, in the window."""
    shared = _long_shared_game()
    save_game(load_game(shared), scratch_file("ordinary"))
    window = quiet_window()
    (ordinary, _), (rejoining, longest) = (
        _seconds_to_open(window, path) for path in (scratch_file("ordinary"), shared)
    )
    window.close()
    times = f"{rejoining:.1f} s, against {ordinary:.1f} s for an ordinary game"
    return row(f"Rejoining after {LONGEST - 1:,} moves", f"{times}; longest frame {longest:.1f} s")


def _seconds_to_open(window: Window, path: Path) -> tuple[float, float]:
    """Return the processor time until a file's game is drawn, and the most between two frames."""
    show(window, TileGame())
    steps = [processor_seconds(lambda: window.app.open_file(path))]
    steps[0] += processor_seconds(lambda: one_frame(window))
    while not window.app.screen.table:
        steps.append(processor_seconds(lambda: one_frame(window)))
    return sum(steps), max(steps)


def _long_shared_game() -> Path:
    """Sign the longest game for both of its computers, but for its last move."""
    room = HostRoom(sign_offer(plan_new_game(Setup("classic", 2, LONGEST), ["Ann"]), []), [])
    guest = GuestRoom(["Ben"], [])
    guest.receive_offer(room.offer.json)
    guest.accept()  # The host's own membership will replace this one.
    assert guest.membership
    room.take_join(guest.membership.join)
    game = run_all(room.start())
    log = game.log
    keys = game.keys, Keys(guest.membership.secret)
    rng = random.Random(1)
    assert isinstance(log.game, TileGame)
    while len(log.turns) < LONGEST - 1:
        signer = keys[log.writer]
        used = log.links_used(log.writer)
        tiles = log.game.position.rules.tiles.stream(
            log.seed_shown_by(signer.link(used + 1)), log.game.turn
        )
        log.game.deal(next(filter(log.game.position.field.has_room_for, tiles)))
        move = rng.choice(log.game.placements())
        log.add(signer.signed(*log.write_turn(move, signer.link(used + 2))), None)
    game.close()
    return game.path


def _run_until(window: Window, condition: Callable[[], object]) -> None:
    """Run the window at its own pace, as the main loop does."""
    while not condition():
        time.sleep(pyglet.clock.get_sleep_time(True) or 0)
        window.native.dispatch_events()
        pyglet.clock.tick()
    window.app.painter.finish()


def _rest(window: Window, duration: float) -> None:
    """Run the window untouched for some seconds."""
    end = time.monotonic() + duration
    _run_until(window, lambda: time.monotonic() > end)


def _play_as_the_guest(code: str, hosts_home: Path) -> None:
    """Print the seconds until our move and the host's are drawn, and the processor's share."""
    window = quiet_window()
    app = window.app
    app.show_menu()
    app.friends.join_game(RoomAddress.of_code(code), ["Ben"])
    _run_until(window, lambda: app.screen.table and app.screen.table.person_to_move)
    table = app.screen.table
    assert table
    [hosts_file] = hosts_home.glob("games/shared-*.hyperburg")
    local = []
    remote = []
    for _ in range(_ROUNDS):
        _rest(window, 1)
        move = Play(table.game.placements()[0])
        local.append(seconds(lambda: table.session.submit_now(move)))  # noqa: B023
        local[-1] += seconds(lambda: one_frame(window))
        _run_until(window, lambda: table.game.current == 1)
        remote.append(time.time() - hosts_file.stat().st_mtime)
    _rest(window, 3)
    share = seconds(lambda: _rest(window, _WAITING_SECONDS), time.process_time) / _WAITING_SECONDS
    print(median(local), median(remote), share)
    window.close()


if __name__ == "__main__":
    assert os.environ["HYPERBURG_NETWORK"] == "private"
    _play_as_the_guest(sys.argv[1], Path(sys.argv[2]))
