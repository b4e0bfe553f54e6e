"""Joins a shared game to the session that the screen and the bots follow.

The session has a copy of the log's game. It gets a friend's move only once that has been checked
and saved, and one move at a time, so that each is seen.
"""

from collections.abc import Sequence
from contextlib import closing
from math import inf
from pathlib import Path
from time import perf_counter
from typing import Any, cast

from hyperburg.core.engine.dealer import TurnByTurnDealer
from hyperburg.core.errors import RecordError
from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.kind_lookup import as_tile_game
from hyperburg.core.formats.writing import write_game_file
from hyperburg.core.messages import Message
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.net.frames import Invitation
from hyperburg.net.peers import Peers
from hyperburg.net.shared_game import ResultT, SharedGame, Steps
from hyperburg.play.session import Command, Controller, Deal, Play, Session
from hyperburg.play.table import Presence, Table
from hyperburg.storage.results_store import Results

_SECONDS_TO_CATCH_UP = 8
"""How long a reopened game waits for the others, who may have moves of ours that a backup lacks."""
_RETRY_SECONDS = 1
_SLICE_SECONDS = 0.01


class SharedTable:
    """The `Friends` of a `Table`: it deals, brings the friends' moves, and signs and saves ours."""

    note: Message | None = None

    def __init__(
        self,
        game: SharedGame,
        session: Session[Any],
        relays: Sequence[str],
        bot_process: BotProcess,
        results: Results | None = None,
    ) -> None:
        self.game = game
        self.relays = relays
        self.peers: Peers | None = None
        """The connections; None in play by messages."""
        self.allows_help = game.log.start.offer.allows_help
        self.seconds_open = 0.0
        self._may_have_lost_moves = game.is_reopened
        self._next_retry = 0.0
        self._was_undelivered = game.is_undelivered
        self._state_seen: object = None
        self._is_kept_open = False
        self._session = session
        self._session.observe(self._sign_our_move)
        game.update_provenance()
        self.saved_game = SavedGame(self._session.game, game.window, game.path)
        self.table = Table(self.saved_game, bot_process, False, results, self._session, self)
        self.set_live(game.membership.is_live)
        self._deal()

    def set_live(self, is_live: bool) -> None:
        """Open the connections to the other computers, or close them and play by messages.

        The choice is saved in the membership.
        """
        if not is_live:
            self._disconnect()
        elif self.game.others and not self.peers:
            self.peers = Peers(self.game, self.relays)
        self.game.membership.is_live = is_live
        self.game.save_membership()

    def dismiss(self) -> None:
        """Stop waiting for the others to confirm the last move, and save that choice.

        The main menu then no longer offers to continue the game.
        """
        self.game.membership.is_dismissed = True
        self.game.save_membership()

    def invitation(self) -> tuple[int, Invitation] | None:
        """Return the number of a computer that invites us to a next game, and its invitation.

        Return None if no connected computer does.
        """
        for computer in self.game.others:
            said = self.peers and self.peers.last_sync_from(computer)
            if said and said.invitation:
                return computer, said.invitation
        return None

    def keep_open(self) -> None:
        """Make `close` do nothing, so that the connections can carry an invitation."""
        self._is_kept_open = True

    def close_kept_open(self) -> None:
        """Close the connections and the game, even after `keep_open`."""
        self._is_kept_open = False
        self.close()

    @property
    def was_just_opened(self) -> bool:
        """Whether the game was opened too recently to say that anyone is away."""
        return self.seconds_open < _SECONDS_TO_CATCH_UP

    def presence_of(self, computer: int) -> Presence | None:
        """Return a computer's `Presence`: here, away or by messages. Return None if it is ours."""
        if computer == self.game.me:
            return None
        if not self.peers:
            return Presence.BY_MESSAGES
        return Presence.HERE if self.peers.last_sync_from(computer) else Presence.AWAY

    # What the table asks for.

    def presence(self, player: int) -> Presence | None:
        """Return the presence of the computer that moves for a player; None if it is ours."""
        return self.presence_of(self.game.log.start.computer_of(player))

    def advance(self, seconds: float, pace: float) -> bool:
        """Exchange turns with the others, retry a failed save, and bring the session up to date.

        The session gets a friend's next move, unless `pace` is infinite, and then the next tile.
        Returns whether anything that a screen says about the friends has changed.
        """
        game = self.game
        self.seconds_open += seconds
        if self.peers:
            self.peers.poll()
        is_due = game.warning and self.seconds_open >= self._next_retry
        if is_due or game.is_undelivered != self._was_undelivered:
            self._next_retry = self.seconds_open + _RETRY_SECONDS
            self._was_undelivered = game.is_undelivered
            game.save_membership()
            game.save()
        # With an endless pace the screen is still showing the last move. A move of our own that
        # a backup lacked cannot wait for that, or it might be made a second time.
        if pace != inf or self._could_repeat_a_move:
            self._catch_up_with_log()
        self._deal()
        before = self._state_seen
        self._state_seen = self._visible_state()
        return self._state_seen != before

    @property
    def path(self) -> Path:
        """The path of the shared game's file."""
        return self.game.path

    @property
    def name(self) -> str:
        """The name of the shared game's file."""
        return self.game.path.name

    @property
    def warning(self) -> Message | None:
        """Why the game is not being saved, or None while saving works."""
        return self.game.warning

    def update(self, window: dict[str, Any], *, edited: bool = False) -> None:
        """Keep the window's state for the next save."""
        self.game.window = window

    def flush(self) -> bool:
        """Save the game now. Returns False if it could not be written."""
        return self.game.save()

    def save_copy(self, path: Path) -> None:
        """Write the signed game to another file, to be sent to a friend. Raises RecordError."""
        if not self.game.save():  # A copy must not hold a move that our own file lacks.
            raise RecordError(self.game.warning)
        write_game_file(path, self.game.log.encode())

    def discard(self) -> None:
        """Do nothing: others may be waiting for a shared game, even before its first move."""

    def close(self) -> None:
        """Close the connections and the game, unless `keep_open` was called."""
        if not self._is_kept_open:
            self._disconnect()
            self.game.close()

    def _disconnect(self) -> None:
        """Send the last updates and close the connections, if there are any."""
        if self.peers:
            self.peers.close()
            self.peers = None

    def _visible_state(self) -> object:
        """Return all that a screen may say about the friends, to be compared with a later time."""
        game = self.game
        return (
            [self.presence_of(computer) for computer in game.others],
            self.peers and (self.peers.node.failure, len(self.peers.refused)),
            game.computers_behind(),
            game.membership.fork,
            game.warning,
            self.invitation(),
            self.was_just_opened,
        )

    def _sign_our_move(self, command: Command) -> None:
        """Sign, save and send a move that was just made here. Other commands are ignored."""
        if isinstance(command, Play) and self._session.game.turn > len(self.game.log.turns):
            self.game.play(command.move)
            if self.peers:
                self.peers.send_updates()

    @property
    def _could_repeat_a_move(self) -> bool:
        """Whether the session would let us play a turn that is in the log already."""
        can_move = self._session.waiting_for in (Controller.PERSON, Controller.BOT)
        return can_move and self._session.game.turn < len(self.game.log.turns)

    def _catch_up_with_log(self) -> None:
        """Play in the session the next move that the log has and the session lacks, if any.

        If the session is more than a round behind, play as many as fit into a short slice of time.
        """
        session = self._session
        log = self.game.log
        deadline = perf_counter() + _SLICE_SECONDS
        while session.game.turn < self.game.saved_turns or self._could_repeat_a_move:
            turn = session.game.turn
            if not session.is_dealt:
                session.submit_now(Deal(log.seeds[turn]))
            session.submit_now(Play(log.game.history[turn]))
            is_far_behind = self.game.saved_turns - turn > len(session.game.seats)
            if not is_far_behind or perf_counter() > deadline:
                break

    def _deal(self) -> None:
        """Deal the session's next tile, if it is known and no move is missing or disputed."""
        game = self.game
        session = self._session
        show = game.show
        is_current = session.game.turn == len(game.log.turns) and game.membership.fork is None
        is_blocked = game.log.writer == game.me and self._is_waiting_for_lost_moves()
        if show and is_current and not session.is_dealt and not is_blocked:
            session.submit_now(Deal(game.log.seed_shown_by(show)))

    def _is_waiting_for_lost_moves(self) -> bool:
        """Return whether a reopened game must still ask the others for moves of our own.

        A restored backup may lack them. The wait ends for good once all have answered, or after a
        few seconds.
        """
        peers = self.peers
        if not peers or peers.has_caught_up or not self.was_just_opened:
            self._may_have_lost_moves = False
        return self._may_have_lost_moves


def open_table(
    opening: Steps[SharedGame],
    relays: Sequence[str],
    bot_process: BotProcess,
    results: Results | None = None,
) -> Steps[SharedTable]:
    """Open a shared game and return its `SharedTable`, in steps. Raises RecordError."""
    game = yield from _as_half(opening, done_before=0)
    try:
        session = yield from _as_half(replay_in_a_session(game), done_before=0.5)
    except GeneratorExit:
        game.close()
        raise
    return SharedTable(game, session, relays, bot_process, results)


def replay_in_a_session(game: SharedGame) -> Steps[Session[Any]]:
    """Return a session with its own copy of a shared game, replaying one move at each step."""
    log = game.log
    copy = log.kind.new(log.kind.setup_of(log.game))
    dealer = TurnByTurnDealer()
    if tile_game := as_tile_game(copy):
        tile_game.dealer = dealer
    log.seat_players_in(copy)
    players = range(len(copy.seats))
    remote = [player for player in players if log.start.computer_of(player) != game.me]
    session = Session(copy, remote, dealer)
    for seed, move in zip(log.seeds, log.game.history, strict=True):
        session.submit_now(Deal(seed))
        session.submit_now(Play(move))
        yield copy.turn / len(log.turns)
    return session


def _as_half(steps: Steps[ResultT], done_before: float) -> Steps[ResultT]:
    """Run steps that are half of a larger job, and return their result.

    Each step yields the share of the whole job that is done, counted from `done_before`.
    """
    with closing(steps):
        try:
            while True:
                yield done_before + next(steps) / 2
        except StopIteration as end:
            return cast(ResultT, end.value)
