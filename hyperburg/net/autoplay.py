"""Playing a shared game with no window: a bot makes the moves of this computer's people."""

import time
from collections.abc import Callable, Sequence

from hyperburg.core.errors import RecordError
from hyperburg.core.messages import Message
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.net.hosting import HostRoom
from hyperburg.net.joining import GuestRoom, GuestStage
from hyperburg.net.shared_game import SharedGame, run_all
from hyperburg.net.shared_table import SharedTable, replay_in_a_session
from hyperburg.play.session import Play

_POLL_SECONDS = 0.01
_LINGER_SECONDS = 10
"""How long we stay after the end for a computer that may not have had our receipt."""

Report = Callable[[Message], object]


def wait_for_guests(room: HostRoom) -> SharedGame:
    """Admit whoever has the code, and start once the seats are full."""
    while any(seat.is_open for seat in room.seats):
        if room.door and room.door.failure:
            raise RecordError(room.door.failure)
        time.sleep(_POLL_SECONDS)
        room.poll()
        for guest in room.asking:
            room.admit(guest)
    return run_all(room.start())


def wait_for_start(room: GuestRoom) -> SharedGame:
    """Wait until the host starts. Raises RecordError if joining fails or the offer changes."""
    while room.stage is not GuestStage.STARTED:
        time.sleep(_POLL_SECONDS)
        room.poll(_POLL_SECONDS)
        if room.failure:
            raise RecordError(room.failure)
        if room.stage is GuestStage.CHOOSING:
            room.leave()
            raise RecordError(Message("The host has changed the game. Join again to agree."))
    return run_all(room.open())


def play_to_the_end(
    game: SharedGame, level: str, pace: float, relays: Sequence[str], report: Report
) -> None:
    """Play until everyone has the last move, and close the game. Warnings go to `report`."""
    bot_process = BotProcess()
    shared = SharedTable(game, run_all(replay_in_a_session(game)), relays, bot_process)
    try:
        shared.set_live(True)
        _play(shared, level, pace, report)
    finally:
        shared.table.close()
        bot_process.close()


def _play(shared: SharedTable, level: str, pace: float, report: Report) -> None:
    table = shared.table
    game = shared.game
    bot = table.kind.bot(level, None)
    warning = None
    waited = lingered = 0.0
    last = time.monotonic()
    while not (table.game.over and _may_leave(shared, lingered)):
        time.sleep(_POLL_SECONDS)
        seconds = time.monotonic() - last
        last += seconds
        table.advance(seconds, pace)
        _raise_if_stopped(shared)
        if game.warning and game.warning != warning:
            report(game.warning)
        warning = game.warning
        waited = waited + seconds if table.person_to_move else 0
        lingered = lingered + seconds if table.game.over and not game.lacking() else 0
        if table.person_to_move and waited >= pace:
            table.session.submit_now(Play(bot.choose_or_pass(table.game)))


def _may_leave(shared: SharedTable, lingered: float) -> bool:
    """Return whether everyone has the last move, and has had the time to learn that."""
    game = shared.game
    everyone_knows = not shared.peers or shared.peers.settled.issuperset(game.others)
    is_delivered = not (game.lacking() or game.warning)
    return is_delivered and (everyone_knows or lingered > _LINGER_SECONDS)


def _raise_if_stopped(shared: SharedTable) -> None:
    if shared.peers and shared.peers.node.failure:
        raise RecordError(shared.peers.node.failure)
    if shared.table.bots.failure:
        raise shared.table.bots.failure
    if shared.game.membership.fork is not None:
        raise RecordError(
            Message("The computers have different moves for one turn. Open the game to go on.")
        )
