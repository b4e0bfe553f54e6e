"""What a game's screen shows of the friends on other computers."""

from functools import partial
from typing import NamedTuple

from hyperburg.gui.screens.bars import Headline, Tool
from hyperburg.gui.screens.company import MESSAGE_CARD, Company
from hyperburg.gui.screens.friends import room_parts
from hyperburg.gui.screens.friends.links import FriendsLinks
from hyperburg.gui.screens.friends.table_dialog import FriendsDialog
from hyperburg.gui.screens.host import Host
from hyperburg.gui.widgets import draw, slabs, widgets
from hyperburg.gui.widgets.actions import COMMAND, Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.sound import Sound
from hyperburg.net.plans import plan_continuation, plan_rematch
from hyperburg.net.shared_table import SharedTable
from hyperburg.text.friends import computers_text, table_warnings, waiting_text
from hyperburg.text.translation import tr

_MARGIN = 16
_CARD = 440, 64
_ROOM_FOR_A_NOTE = 44


class _Request(NamedTuple):
    """Something that waits for the player, with the one button that answers it."""

    text: str
    name: str
    label: str
    on_click: widgets.Callback


class TableCompany(Company):
    """The prompt while waiting, the Friends button, and a card when something must be done."""

    def __init__(self, host: Host, links: FriendsLinks, shared: SharedTable) -> None:
        self._host = host
        self._links = links
        self._shared = shared
        self._turn_announced: int | None = shared.table.game.turn if self.is_our_turn else None
        self._is_invited = False

    @property
    def is_our_turn(self) -> bool:
        """Whether a person here can move now, in a game that has another computer in it."""
        return self._shared.table.person_to_move and bool(self._shared.game.others)

    @property
    def holds_result(self) -> bool:
        """Whether the result must wait until the message with the last move has been copied."""
        return bool(self._message_recipients())

    def headline(self, usual: Headline) -> Headline:
        """Return the top bar's headline: `usual`, with the instruction to wait on a friend's turn.

        In review, after the end, and while a person or a bot here is to move, it is unchanged.
        """
        table = self._shared.table
        is_our_own = table.person_to_move or table.bots.to_move
        if is_our_own or table.review or table.game.over:
            return usual
        return usual._replace(instruction=waiting_text(self._shared))

    def tool(self) -> Tool:
        """Return the `Tool` that describes the Friends button: its name, label, action and tip."""
        tip = tr("Who is here, messages, and other ways to go on")
        return Tool("friends", tr("Friends"), Action.FRIENDS, tip)

    def warnings(self) -> list[str]:
        """Return the translated warnings about the connections, or an empty list if all is well."""
        return table_warnings(self._shared)

    def watch(self) -> None:
        """Play a sound when our turn begins, and when a friend's invitation arrives."""
        turn = self._shared.table.game.turn
        if self.is_our_turn and turn != self._turn_announced:
            self._turn_announced = turn
            self._host.sounds.play(Sound.TURN)
        is_invited = bool(self._shared.invitation())
        if is_invited and not self._is_invited:
            self._host.sounds.play(Sound.TURN)
        self._is_invited = is_invited

    def draw(self, board: Rect) -> None:
        """Draw a card over the board for an invitation, a fork or an unsent last move.

        With none of those, draw Copy message and Paste while a friend's message is awaited.
        """
        area = board.inset(_MARGIN).cut_top(_ROOM_FOR_A_NOTE)[1]
        if request := self._invitation() or self._request():
            _draw_request(area.cut_right(_CARD[0])[0], request)
        elif self._is_waiting_for_a_message:
            if not self._shared.table.kind.has_length:  # The school's page cannot be moved aside.
                area = area._replace(width=frame.area.right - _MARGIN - area.x)
            self._draw_copy_and_paste(area)

    def draw_invitation(self, area: Rect) -> None:
        """Draw a friend's invitation to a next game, if there is one, at the top of an area."""
        if request := self._invitation():
            _draw_request(area.centered(_CARD[0], area.height), request)

    def open_dialog(self) -> None:
        """Open the Friends dialog."""
        self._host.open(FriendsDialog(self._host, self._links, self._shared))

    def offer_rematch(self) -> bool:
        """Go to the waiting room that a friend has opened, or else host a rematch.

        Returns False, and does nothing, if no other computer is in the game.
        """
        shared = self._shared
        if shared.invitation():
            self._links.accept_invitation(shared)
        elif shared.game.others:
            self._links.host_game(plan_rematch(shared.game), shared)
        return bool(shared.game.others)

    @property
    def _is_idle_between_messages(self) -> bool:
        """Whether the game is played by messages, and every move is saved and shown."""
        shared = self._shared
        game = shared.game
        is_shown = shared.table.game.turn == game.saved_turns == len(game.log.turns)
        return is_shown and not shared.peers

    @property
    def _is_waiting_for_a_message(self) -> bool:
        """Whether the game can go on only when a friend's message is pasted."""
        game = self._shared.game
        is_theirs = not game.log.game.over and game.log.writer != game.me
        return is_theirs and self._is_idle_between_messages

    def _draw_copy_and_paste(self, area: Rect) -> None:
        """Draw the two buttons of play by messages, in a corner where they hide little."""
        width, height = MESSAGE_CARD
        card = _draw_card(area.cut_right(width)[0].cut_bottom(height)[0], height)
        copy_place, paste_place = card.inset(10).cut_top(42, 6)
        label = tr("Copy message")
        widgets.big_button("copy message", label, copy_place, self._copy, slabs.BLUE, glyph="copy")
        widgets.big_button(
            "paste message",
            tr("Paste a message"),
            paste_place,
            self._links.ask_for_paste,
            slabs.BLUE,
            glyph="letter",
            small=tr("{key}+V", key=COMMAND),
        )

    def _invitation(self) -> _Request | None:
        """Return the `_Request` that offers a friend's rematch or changed game, or else None.

        That is the text and the button of a card, which the caller draws.
        """
        shared = self._shared
        if not (invited := shared.invitation()):
            return None
        name = computers_text(shared, [invited[0]])
        accept = partial(self._links.accept_invitation, shared)
        if invited[1].is_rematch:
            return _Request(tr("{name} wants a rematch.", name=name), "accept", tr("Join"), accept)
        text = tr("{name} wants to change the game.", name=name)
        return _Request(text, "accept", tr("Have a look"), accept)

    def _request(self) -> _Request | None:
        """Return the `_Request` that asks to replay a forked move or to send the game's last move.

        That is the text and the button of a card. Return None if neither is needed.
        """
        shared = self._shared
        game = shared.game
        if (fork := game.membership.fork) is not None:
            text = tr("Your computers disagree about move {move}. Play it again?", move=fork + 1)
            return _Request(text, "go on", tr("Play it again"), self._continue_after_fork)
        if game.log.game.over and (unreached := self._message_recipients()):
            name = computers_text(shared, unreached)
            text = tr("Send the game to {name}, as a message.", name=name)
            return _Request(text, "copy message", tr("Copy message"), self._copy)
        return None

    def _message_recipients(self) -> list[int]:
        """Return the numbers of the computers that need a message which has not been copied yet.

        The list is empty in live play, and while a move is still unsaved or unshown.
        """
        if self._shared.game.is_letter_copied or not self._is_idle_between_messages:
            return []
        return self._shared.game.recipients()

    def _copy(self) -> None:
        """Copy the game's message to the clipboard, and remember that it was copied."""
        room_parts.copy_moves(self._host, self._shared.game)

    def _continue_after_fork(self) -> None:
        """Open a waiting room that offers to go on from the last move on which all agree."""
        self._links.host_game(plan_continuation(self._shared.game), self._shared)


def _draw_card(area: Rect, height: float) -> Rect:
    """Draw an empty paper card across the top of an area, and return the card's place."""
    card = area.cut_top(height)[0]
    frame.cover(card)
    slabs.halo(card)
    slabs.gradient(card, slabs.PAPER.top, slabs.PAPER.bottom, 12)
    return card


def _draw_request(area: Rect, request: _Request) -> None:
    """Draw a card with a request and its button across the top of an area."""
    button, words = _draw_card(area, _CARD[1]).inset(14, 6).cut_right(150, 10)
    draw.text_in(words, request.text, slabs.PAPER.text, 17, bold=True)
    place = button.centered(button.width, 42)
    widgets.big_button(request.name, request.label, place, request.on_click, slabs.BLUE)
