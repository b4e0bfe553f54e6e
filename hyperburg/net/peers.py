"""Keeping in step with the other computers of a game. Everyone connects to everyone."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from hyperburg.core.errors import RecordError
from hyperburg.net.frames import MAX_TURNS, AskForStart, Frame, Invitation, Started, Sync
from hyperburg.net.node import Node
from hyperburg.net.peer_link import Change, PeerLink
from hyperburg.net.shared_game import SharedGame


@dataclass
class _Conversation:
    """What has been said on one link."""

    computer: int
    heard: Sync | None = None
    told: Sync | None = None
    next_turn: int = 0
    """The first turn that has not been sent on this link, and that the other side may lack."""
    has_diverged: bool = False
    """Whether the two logs differ, so that all turns must be sent to find out where."""


class Peers:
    """The connections of one game. `poll` takes in what has arrived, and sends what is new."""

    def __init__(self, game: SharedGame, relays: Sequence[str]) -> None:
        self._game = game
        cards = game.log.start.cards
        self._computers = {cards[each].key: each for each in game.others}
        self._conversations: dict[PeerLink, _Conversation] = {}
        self.invitation: Invitation | None = None
        """Our invitation to a next game, which everyone is told of."""
        self.refused: set[int] = set()
        """The computers that have sent something that is not valid."""
        self.settled: set[int] = set()
        """The computers that know that everyone has the last move."""
        self.node = Node(game.keys, relays, allowed=self._computers)
        for key, computer in self._computers.items():
            self.node.dial(key, cards[computer].relays)

    def last_sync_from(self, computer: int) -> Sync | None:
        """Return the last `Sync` that a computer sent, or None if it is not connected."""
        newest_first = reversed(self._conversations.values())
        heard = (each.heard for each in newest_first if each.computer == computer)
        return next(filter(None, heard), None)

    @property
    def has_caught_up(self) -> bool:
        """Whether every other computer is connected, and has no turn that we lack."""
        said = map(self.last_sync_from, self._game.others)
        return all(sync and sync.count <= len(self._game.log.turns) for sync in said)

    def poll(self) -> None:
        """Take in new and closed links, merge the turns that have arrived, and send our updates."""
        for link, event in self.node.events():
            if event is Change.OPENED:
                self._conversations[link] = _Conversation(self._computers[link.key])
            elif event is Change.CLOSED:
                self._conversations.pop(link, None)
            elif link in self._conversations and not isinstance(event, Change):
                self._receive(link, event)
        self.send_updates()

    def send_updates(self) -> None:
        """Send each link the next batch of saved turns that it lacks, and our state if changed."""
        game = self._game
        state = Sync(
            game.saved_turns,
            game.log.hash_after(game.saved_turns),
            show=game.show,
            is_settled=game.log.game.over and not game.computers_behind(),
            invitation=self.invitation,
        )
        for link, conversation in self._conversations.items():
            first = conversation.next_turn
            turns = game.log.turns[first : self._end_of_next_batch(conversation)]
            if turns or state != conversation.told:
                self.node.send(link, replace(state, first=first, turns=turns) if turns else state)
                conversation.next_turn += len(turns)
                conversation.told = state

    def close(self) -> None:
        """Send the last updates, and close every connection."""
        self.send_updates()
        self.node.close()

    def _end_of_next_batch(self, conversation: _Conversation) -> int:
        """Return the turn count at which the next batch for a link must end.

        That is at most `MAX_TURNS` past what the other side has confirmed (or has been sent, if the
        logs differ), and never past the saved turns. It is 0 until the other side has spoken.
        """
        if not conversation.heard:
            return 0
        confirmed = (
            conversation.next_turn if conversation.has_diverged else conversation.heard.count
        )
        return min(confirmed + MAX_TURNS, self._game.saved_turns)

    def _receive(self, link: PeerLink, frame: Frame) -> None:
        """Answer a request for the start, or merge a `Sync`. Other frames are ignored.

        A computer that sends something that is not valid is disconnected, and added to `refused`.
        """
        conversation = self._conversations[link]
        try:
            if isinstance(frame, AskForStart):
                self.node.send(link, Started(self._game.log.start.json))
            elif isinstance(frame, Sync):
                self._merge_sync(conversation, frame)
        except RecordError as error:
            logging.getLogger(__name__).warning("refused what a friend sent: %s", error)
            self.refused.add(conversation.computer)
            del self._conversations[link]
            self.node.drop(link)

    def _merge_sync(self, conversation: _Conversation, sync: Sync) -> None:
        """Add a `Sync`'s turns to the game, and record which turns its sender still needs.

        If the two logs agree, the sender's turns count as confirmed, and the link that it shows for
        the next tile is kept. If they differ, our turns are sent again to find the fork. Raises
        RecordError if the frame is not valid.
        """
        game = self._game
        log = game.log
        if sync.count < log.first_turn:
            raise RecordError("the count is from before the start")
        game.merge(sync.first, sync.turns)
        conversation.heard = replace(sync, turns=[])
        can_compare = sync.count <= len(log.turns)
        agrees = can_compare and log.hash_after(sync.count) == sync.hash
        has_diverged = (can_compare and not agrees) or game.membership.fork is not None
        if has_diverged and not conversation.has_diverged:
            conversation.has_diverged = True
            conversation.next_turn = game.membership.fork or log.first_turn
        elif not conversation.has_diverged:
            conversation.next_turn = max(conversation.next_turn, sync.count)
        if agrees:
            game.confirm(conversation.computer, sync.count)
            if sync.show and sync.count == len(log.turns):
                game.note_show(sync.show)
            if sync.is_settled:
                self.settled.add(conversation.computer)
