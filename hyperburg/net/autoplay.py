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
    """Admit every guest who asks until the seats are full, then start and return the game.

    This blocks. Raises RecordError if the network cannot be used, or the room cannot be saved.
    """
    while any(seat.is_open for seat in room.seats):
        if room.listener and room.listener.failure:
            raise RecordError(room.listener.failure)
        time.sleep(_POLL_SECONDS)
        room.poll()
        for guest in room.asking:
            room.admit(guest)
    return run_all(room.start())


def wait_for_start(room: GuestRoom) -> SharedGame:
    """Wait until the host starts, and return the game.

    Raises RecordError if joining fails or the offer changes.
    """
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
    """Let a bot play our seats until everyone has the last move, and then close the game.

    This blocks, and plays over the network. Warnings about saving go to `report`. Raises an error
    if the network or the bots fail, or if the game forks.
    """
    bot_process = BotProcess()
    shared = SharedTable(game, run_all(replay_in_a_session(game)), relays, bot_process)
    try:
        shared.set_live(True)
        _play(shared, level, pace, report)
    finally:
        shared.table.close()
        bot_process.close()


def _play(shared: SharedTable, level: str, pace: float, report: Report) -> None:
    """Run the table, with a bot moving for our people after `pace` seconds, until we may leave."""
    table = shared.table
    game = shared.game
    bot = table.kind.bot(level, None)
    warning = None
    waited = 0.0
    lingered = 0.0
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
        lingered = lingered + seconds if table.game.over and not game.computers_behind() else 0
        if table.person_to_move and waited >= pace:
            table.session.submit_now(Play(bot.choose_or_pass(table.game)))


def _may_leave(shared: SharedTable, lingered: float) -> bool:
    """Return whether everyone has the last move, and knows that or has had time to learn it."""
    game = shared.game
    everyone_knows = not shared.peers or shared.peers.settled.issuperset(game.others)
    is_delivered = not (game.computers_behind() or game.warning)
    return is_delivered and (everyone_knows or lingered > _LINGER_SECONDS)


def _raise_if_stopped(shared: SharedTable) -> None:
    """Raise an error if the network or the bots have failed, or if the game has forked."""
    if shared.peers and shared.peers.node.failure:
        raise RecordError(shared.peers.node.failure)
    if shared.table.bots.failure:
        raise shared.table.bots.failure
    if shared.game.membership.fork is not None:
        raise RecordError(
            Message("The computers have different moves for one turn. Open the game to go on.")
        )
