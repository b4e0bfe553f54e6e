"""The first page of Play with friends: who is here, and whether to invite or to join."""

from functools import partial

from hyperburg.core.engine.game import PLAYERS
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.errors import RecordError
from hyperburg.core.formats.shared_entries import Offer
from hyperburg.core.rules import RULE_SETS
from hyperburg.gui.screens.friends.links import FriendsLinks
from hyperburg.gui.screens.friends.name_fields import NameFields
from hyperburg.gui.screens.friends.offer_dialog import usual_setup
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, small_print
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import art, draw, inputs, lists, slabs, theme, widgets
from hyperburg.gui.widgets.page import HEADER
from hyperburg.gui.widgets.rect import Rect
from hyperburg.net.codes import read_code
from hyperburg.net.inbox import ForRoom
from hyperburg.net.joining import RoomAddress
from hyperburg.net.local_network import LocalNetwork, Sighting
from hyperburg.net.membership import waiting_memberships
from hyperburg.net.plans import plan_new_game
from hyperburg.text.errors import error_text
from hyperburg.text.friends import names_text
from hyperburg.text.translation import tr
from hyperburg.text.worlds import game_title

_ROW = 46


class FriendsPage(Dialog):
    """The page on which a player invites friends, or joins them. It watches the local network."""

    fills_window = True

    def __init__(self, host: Host, links: FriendsLinks, code: str = "") -> None:
        self.title = tr("Play with friends")
        self._host = host
        self._links = links
        self._fields = NameFields(host.settings.names[:1])
        self._typed_code = code
        self._problem = ""
        self._waiting = waiting_memberships()
        self._local_network = LocalNetwork()
        self._nearby: list[Sighting] = []
        self.first_control = "join" if code else "invite"
        if not self._fields.names:
            self.first_control = "name 1"

    @property
    def new_names(self) -> list[str]:
        """The people's names if the player has edited them on this page, or else an empty list."""
        names = self._fields.names
        return [] if names == self._host.settings.names[:1] else names

    def advance(self, seconds: float) -> bool:
        """Update the list of games on the local network. Returns whether it has changed."""
        before = self._nearby
        self._nearby = [each for each in self._local_network.sightings if each.ticket]
        return self._nearby != before

    def closed(self) -> None:
        """Stop watching the local network, and save the first person's name in the settings."""
        self._local_network.close()
        self._fields.save_first_name(self._host)

    def draw(self, area: Rect) -> None:
        """Draw the names above the two panels for inviting and for joining."""
        form = Form(area.cut_top(HEADER)[1])
        self._draw_names(form.take(92, 14))
        invite, join = form.rest.columns(2, 14)
        self._draw_invite(invite)
        self._draw_join(join)

    def _draw_names(self, rect: Rect) -> None:
        """Draw the panel with a name field for each person at this computer."""
        slabs.panel(rect)
        heading, line = rect.inset(18, 10).cut_top(26, 6)
        if reminder := self._fields.reminder:
            draw.text_in(heading, reminder, theme.ACCENT, 18, bold=True)
        else:
            slabs.heading(heading, tr("Who is playing on this computer?"))
        places = iter(line.columns(PLAYERS[-1] - 1, 10))
        for index in range(len(self._fields.typed)):
            self._fields.draw_field(index, next(places))
        if place := next(places, None):
            self._fields.draw_add_button(place)

    def _draw_invite(self, rect: Rect) -> None:
        """Draw the two ways to invite, and under them the games that have yet to start."""
        slabs.panel(rect)
        form = Form(rect.inset(18, 12))
        slabs.heading(form.take(26, 8), tr("Start a game"))
        label = tr("Invite friends")
        small = tr("You get a code to send to them")
        invite = partial(self._invite, by_messages=False)
        widgets.big_button("invite", label, form.take(70, 10), invite, slabs.GOLD, 26, "", small)
        label = tr("Play by messages")
        small = tr("Send each move when you have time")
        invite = partial(self._invite, by_messages=True)
        place = form.take(56, 14)
        widgets.big_button(
            "invite by message", label, place, invite, slabs.BLUE, 20, "letter", small
        )
        if not self._waiting:
            art.show("emblem-friends", form.rest.centered(140, 140))
            return
        with lists.scrolling("friends", form.rest):
            for number, membership in enumerate(self._waiting, start=1):
                offer = Offer.read(membership.offer)
                small = tr("Waiting for your friends")
                if membership.join:
                    small = tr("Waiting for {name} to start", name=names_text(offer.card.names))
                resume = partial(self._links.take_in, ForRoom(membership, None))
                row = lists.next_row(_ROW + 4, 6)
                title = game_title(offer.setup.rules)
                widgets.big_button(
                    f"waiting {number}", title, row, resume, slabs.PAPER, small=small
                )

    def _draw_join(self, rect: Rect) -> None:
        """Draw the three ways to join: the code's field, the games nearby, and Paste."""
        slabs.panel(rect)
        form = Form(rect.inset(18, 12))
        slabs.heading(form.take(26, 8), tr("Join with a code"))
        button, field = form.take(44, 2).cut_right(120, 10)
        hint = tr("Type or paste the code")
        inputs.text_field("code", field, self._typed_code, self._type, hint, on_enter=self._join)
        widgets.big_button("join", tr("Join"), button, self._join, slabs.BLUE, 20)
        small_print(form.take(22, 2), self._problem, theme.BAD)
        paste, form.rest = form.rest.cut_bottom(44, 8)
        label = tr("Paste a friend's message")
        widgets.big_button("paste", label, paste, self._links.ask_for_paste, glyph="letter")
        slabs.heading(form.take(26, 8), tr("Games near you"))
        if not self._nearby:
            words = tr("A game on your own network will show up here, with no code.")
            draw.text_in(form.rest.inset(30, 0), words, theme.MUTED, align=draw.MIDDLE)
        with lists.scrolling("nearby", form.rest):
            for number, game in enumerate(self._nearby, start=1):
                label = tr("Join {name}", name=names_text([game.name]))
                ask = partial(self._ask_to_join, RoomAddress(game.key, game.ticket, has_code=False))
                row = lists.next_row(_ROW, 6)
                widgets.big_button(f"nearby {number}", label, row, ask, slabs.PAPER, 19)

    def _type(self, text: str) -> None:
        """Keep the code as it is typed, and clear any complaint about it."""
        self._typed_code = text
        self._problem = ""

    def _invite(self, by_messages: bool) -> None:
        """Open a waiting room for the last world chosen, with one seat for a friend.

        If no name has been typed, ask for one instead.
        """
        if self._fields.require_a_name():
            settings = self._host.settings
            world = settings.world if settings.world in RULE_SETS else DEFAULT_RULES
            setup = usual_setup(settings, world, len(self._fields.names) + 1)
            self._links.host_game(plan_new_game(setup, self._fields.names), None, by_messages)

    def _join(self) -> None:
        """Ask to join the game with the typed code, or show what is wrong with the code."""
        try:
            self._ask_to_join(RoomAddress.of_code(read_code(self._typed_code)))
        except RecordError as error:
            self._problem = error_text(error)

    def _ask_to_join(self, address: RoomAddress) -> None:
        """Go to the waiting room at an address, or first ask for a name if none has been typed."""
        if self._fields.require_a_name():
            self._links.join_game(address, self._fields.names)
