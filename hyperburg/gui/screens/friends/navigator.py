"""Leads from one of the friends' screens to the next, and takes in whatever is pasted or opened."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.shared_entries import Offer
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.gui.screens.company import Company
from hyperburg.gui.screens.friends.firewall_notice import after_firewall_notice
from hyperburg.gui.screens.friends.friends_page import FriendsPage
from hyperburg.gui.screens.friends.guest_screen import GuestScreen
from hyperburg.gui.screens.friends.host_screen import HostScreen
from hyperburg.gui.screens.friends.opening_screen import OpeningScreen
from hyperburg.gui.screens.friends.room_parts import show_refusal, try_or_explain
from hyperburg.gui.screens.friends.table_company import TableCompany
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.screen import Screen
from hyperburg.gui.widgets.actions import Action
from hyperburg.net.codes import read_code
from hyperburg.net.hosting import HostRoom
from hyperburg.net.inbox import Arrival, ForGame, ForRoom, NewOffer, route_letters
from hyperburg.net.joining import GuestRoom, RoomAddress
from hyperburg.net.letters import Letter, find_letters
from hyperburg.net.node import relays_to_use
from hyperburg.net.plans import Plan, sign_offer
from hyperburg.net.shared_game import SharedGame, Steps
from hyperburg.net.shared_table import SharedTable, open_table
from hyperburg.net.switch import is_switched_off
from hyperburg.play.achievements import names_last_used_with
from hyperburg.text.translation import tr


class ScreenChanger(Host, Protocol):
    """The application, as far as the navigator needs it."""

    screen: Screen
    bot_process: BotProcess

    @property
    def top(self) -> object:
        """The uppermost dialog, or else the screen."""

    def show(self, make_screen: Callable[[], Screen]) -> None:
        """Replace the present screen with the one that `make_screen` returns.

        If the present game cannot be saved, the player is asked first, and may refuse.
        """


class Navigator:
    """The `FriendsLinks` of the screens. `make_table_screen` puts a shared game on its screen."""

    def __init__(
        self, app: ScreenChanger, make_table_screen: Callable[[SharedTable, Company], Screen]
    ) -> None:
        self._app = app
        self._make_table_screen = make_table_screen

    @property
    def _relays(self) -> list[str]:
        """The URLs of the relays that the settings allow."""
        return relays_to_use(self._app.settings.relays)

    def open_page(self, code: str = "") -> None:
        """Open the first page of Play with friends, with any code already typed in.

        The first time, the player must agree to the notice about the firewall before it opens.
        """
        app = self._app
        after_firewall_notice(app, lambda: app.open(FriendsPage(app, self, code)))

    def host_game(
        self, plan: Plan, previous: SharedTable | None = None, by_messages: bool = False
    ) -> None:
        """Sign an offer for a plan and show its waiting room, or explain why that failed.

        The players of `previous` are invited to it with no code. If bots have all the friends'
        seats in a continued game, that game starts at once. With `by_messages` no socket is opened.
        """
        try_or_explain(self._app, partial(self._host_game, plan, previous, by_messages))

    def join_game(
        self, address: RoomAddress, names: Sequence[str], previous: SharedTable | None = None
    ) -> None:
        """Show the guest's screen, which asks to join the waiting room at an address.

        `previous` is the game at whose table the invitation came.
        """
        room = GuestRoom(names, self._relays)

        def make_screen() -> Screen:
            # The player may yet refuse to leave the present screen, so no socket opens earlier.
            room.connect_to(address)
            return GuestScreen(self._app, self, room, previous)

        self._app.show(make_screen)

    def accept_invitation(self, previous: SharedTable) -> None:
        """Go to the waiting room that a friend at this table has opened, if any friend has."""
        if invited := previous.invitation():
            names = previous.game.log.start.cards[previous.game.me].names
            self.join_game(RoomAddress.of_code(invited[1].code), names, previous)

    def go_back_to(self, previous: SharedTable | None) -> None:
        """Leave a waiting room, for the unfinished game that led to it or else for the menu."""
        if previous and not previous.game.log.game.over:
            game = previous.game
            self.take_in(ForGame(game.membership, Letter(game.log.start.offer.id)))
        else:
            self._app.show_menu()

    def start_as_host(self, room: HostRoom) -> None:
        """Sign the start of the room's game, and show the game."""
        self._open_table(room.start(), on_close=room.close)

    def start_as_guest(self, room: GuestRoom) -> None:
        """Open the game whose start has arrived in the room, and show it."""
        self._open_table(room.open())

    def ask_for_paste(self) -> None:
        """Have the window read the clipboard, and hand its text to `paste`."""
        self._app.press(Action.PASTE)

    def paste(self, text: str) -> bool:
        """Show the game or room of the friend's message in a pasted text, and add its news.

        A message that cannot be used is explained in a dialog. Returns False only if the text holds
        no message at all.
        """
        try:
            letters = find_letters(text)
            if letters:
                self.take_in(route_letters(letters))
        except RecordError as error:
            show_refusal(self._app, error)
            return True
        return bool(letters)

    def paste_outside_a_field(self, text: str) -> None:
        """Take in a pasted message as `paste` does, or open Play with friends with a pasted code.

        If the text is neither, a note tells the player what to copy.
        """
        if self.paste(text):
            return
        with suppress(RecordError):
            code = read_code(text)
            if not is_switched_off():
                self.open_page(code)
                return
        self._app.notes.add(tr("First copy your friend's message or code, and then paste it here."))

    def take_in(self, arrival: Arrival) -> None:
        """Show the game, waiting room or invitation that an arrival is for, and add its news.

        The news is a friend's moves, or a guest's join. A failure is explained in a dialog.
        """
        try:
            match arrival:
                case ForGame():
                    self._take_in_moves(arrival)
                case ForRoom():
                    self._return_to_room(arrival)
                case NewOffer():
                    self._show_invitation(arrival)
        except RecordError as error:
            show_refusal(self._app, error)

    def _host_game(self, plan: Plan, previous: SharedTable | None, by_messages: bool) -> None:
        """Sign an offer and show its waiting room, or start at once if no friend is needed."""
        room = HostRoom(sign_offer(plan, self._relays), self._relays)
        if room.can_start:  # Bots have taken over every friend's seat.
            self.start_as_host(room)
            return
        if by_messages or (previous and not previous.game.membership.is_live):
            room.use_messages()
        else:
            room.listen(is_listed=not previous)
        if previous:
            previous.keep_open()
        self._app.show(partial(HostScreen, self._app, self, room, previous))

    def _take_in_moves(self, news: ForGame) -> None:
        """Add a letter's moves to their game, opening that game first unless it is shown.

        If the game is shown already, any dialogs over it are closed.
        """
        table = self._app.screen.table
        shared = table.friends if table else None
        if isinstance(shared, SharedTable) and shared.game.log.start.offer.id == news.letter.game:
            while self._app.dialog_open:
                self._app.close_dialog()
            self._merge(news, shared.game)
        else:
            self._open_table(news.open(), news)

    def _merge(self, news: ForGame, game: SharedGame) -> None:
        """Add a letter's moves to the open game, and tell the player if none was new."""
        turns = len(game.log.turns)
        news.merge_into(game)
        if len(game.log.turns) == turns and game.membership.fork is None:
            self._app.notes.add(tr("You have these moves already."))

    def _open_table(
        self,
        opening: Steps[SharedGame],
        news: ForGame | None = None,
        on_close: Callable[[], object] = lambda: None,
    ) -> None:
        """Show a progress bar while a game opens, and then the game with any `news` added."""
        app = self._app
        steps = open_table(opening, self._relays, app.bot_process, app.results)
        app.show(partial(OpeningScreen, app, steps, partial(self._show_table, news), on_close))

    def _show_table(self, news: ForGame | None, shared: SharedTable) -> None:
        """Show a game that has just been opened, and add the moves of the letter `news`, if any."""
        company = TableCompany(self._app, self, shared)
        self._app.show(partial(self._make_table_screen, shared, company))
        if news:
            try_or_explain(self._app, partial(news.merge_into, shared.game))

    def _return_to_room(self, news: ForRoom) -> None:
        """Show the waiting room that a letter is for, and seat the guest whose join it holds."""
        membership = news.membership
        screen = self._app.screen
        shown = screen.room.offer if isinstance(screen, HostScreen | GuestScreen) else None
        if shown != Offer.read(membership.offer):
            self._reopen_room(news)
        screen = self._app.screen
        if news.join and isinstance(screen, HostScreen):
            screen.room.take_join(news.join)

    def _reopen_room(self, news: ForRoom) -> None:
        """Show a saved waiting room, as its host or as a guest."""
        membership = news.membership
        if membership.join:
            guest = GuestRoom(membership.join["names"], self._relays)
            guest.resume(membership)
            self._app.show(partial(GuestScreen, self._app, self, guest))
        else:
            room = HostRoom(membership, self._relays)
            if membership.is_live:
                room.listen(is_listed=True)
            self._app.show(partial(HostScreen, self._app, self, room, None))

    def _show_invitation(self, news: NewOffer) -> None:
        """Show an offer that came by message. Joining it gives up any offer that it replaces."""
        room = GuestRoom(self._suggested_names(news), self._relays)
        room.receive_offer(news.offer)
        room.membership = news.replaced
        self._app.show(partial(GuestScreen, self._app, self, room))

    def _suggested_names(self, news: NewOffer) -> Sequence[str]:
        """Return the people here who most likely want to join an offer.

        They are those just typed on the page that is shown, or else those who joined the replaced
        offer, those who last played that host, or the person named in the settings.
        """
        app = self._app
        if isinstance(app.top, FriendsPage | GuestScreen) and app.top.new_names:
            return app.top.new_names
        if news.replaced and news.replaced.join:
            return list(news.replaced.join["names"])
        host = Offer.read(news.offer).card.friend
        return names_last_used_with(host, app.results.by_id.values()) or app.settings.names[:1]
