"""The dialog behind the Friends button of a shared game."""

from dataclasses import replace
from functools import partial

from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.shared_log import build_log
from hyperburg.gui.screens.friends import room_parts
from hyperburg.gui.screens.friends.firewall_notice import after_firewall_notice
from hyperburg.gui.screens.friends.links import FriendsLinks
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, one_line, small_print
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.net.plans import plan_continuation
from hyperburg.net.shared_table import SharedTable
from hyperburg.play.options import Assistance
from hyperburg.play.table import Presence
from hyperburg.text.friends import computers_text, presence_text
from hyperburg.text.translation import pgettext, tr

_BUTTON = 40


class FriendsDialog(Dialog):
    """Who is connected, how the moves travel, and the ways to go on differently."""

    size = (600, 380)
    """The height is only a guess. `draw` fits it to the rows before the dialog is seen."""
    first_control = "done"

    def __init__(self, host: Host, links: FriendsLinks, shared: SharedTable) -> None:
        self.title = tr("Friends")
        self._host = host
        self._links = links
        self._shared = shared

    def draw(self, area: Rect) -> None:
        """Draw a row for each other computer, the ways to send moves, and the ways to go on.

        The dialog's height is then set to what was drawn.
        """
        shared = self._shared
        form = Form(area, 210)
        for computer in shared.game.others:
            self._draw_computer(form.take(44, 6), computer)
        if shared.game.others:
            form.take(2)
            labels = {True: tr("Automatically"), False: tr("By messages")}
            place = form.option(tr("Send moves"), gap=8)
            widgets.segments("live", place, labels, bool(shared.peers), self._set_live)
            copy_place, paste_place = form.take(_BUTTON, 16).columns(2)
            copy = partial(room_parts.copy_moves, self._host, shared.game)
            widgets.big_button("copy", tr("Copy a message"), copy_place, copy, glyph="copy")
            paste = self._links.ask_for_paste
            widgets.big_button("paste", tr("Paste a message"), paste_place, paste, glyph="letter")
        if not shared.table.game.over:
            self._draw_changes(form)
        elif shared.game.is_undelivered:
            label = tr("Stop waiting for them to get the last move")
            widgets.button("dismiss", label, form.take(_BUTTON, 16), shared.dismiss)
        done = form.take(_BUTTON + 2, 0).cut_right(170)[0]
        widgets.button("done", tr("Done"), done, self._host.close_dialog, lit=True, size=18)
        form.fit_height(self)

    def _draw_computer(self, row: Rect, computer: int) -> None:
        """Draw one computer's people and presence, with a button to replace them if absent."""
        shared = self._shared
        presence = shared.presence_of(computer)
        button, words = row.cut_right(220, 10)
        name, state = words.cut_top(24)
        one_line(name, computers_text(shared, [computer]), size=19, bold=True)
        color = theme.GOOD if presence is Presence.HERE else theme.MUTED
        small_print(state, presence_text(shared, computer), color)
        if presence is not Presence.HERE and not shared.table.game.over:
            ask = partial(self._confirm_stand_in, computer)
            widgets.button(f"bot {computer}", tr("Let the computer play"), button.inset(0, 3), ask)

    def _draw_changes(self, form: Form) -> None:
        """Draw the choice of assistance here, and the buttons that go on in another way.

        Those play a copy at this computer, or ask the friends to take back a move or change the
        game. They are left out if no other computer is in the game. The school game has no choice
        of assistance.
        """
        shared = self._shared
        table = shared.table
        log = shared.game.log
        if table.kind.has_length:
            labels = {
                Assistance.NONE: pgettext("assistance", "None"),
                Assistance.NORMAL: pgettext("assistance", "Normal"),
            }
            if shared.allows_help:
                labels[Assistance.ADVISOR] = pgettext("assistance", "Advisor")
            ours = table.options.assistance[table.session.people[0]]
            widgets.segments(
                "assistance", form.option(tr("Assistance")), labels, ours, self._set_assistance
            )
        if not shared.game.others:
            return
        tip = tr("This makes a copy. The game with your friends stays as it is.")
        label = tr("Play on with everyone at this computer")
        widgets.button("play a copy", label, form.take(_BUTTON, 10), self._play_a_copy, tip)
        small_print(form.take(18, 4), tr("If everyone agrees:"))
        back, change = form.take(_BUTTON, 16).columns(2)
        turns = len(log.turns)
        rewind = partial(self._offer_to_continue, turns - 1) if turns > log.first_turn else None
        widgets.button("rewind", tr("Take back the last move"), back, rewind)
        widgets.button(
            "go on", tr("Change the game"), change, partial(self._offer_to_continue, turns)
        )

    def _set_live(self, is_live: bool) -> None:
        """Switch to live play, after the one-time firewall notice, or to play by messages."""
        if is_live:
            after_firewall_notice(self._host, partial(self._shared.set_live, True))
        else:
            self._shared.set_live(False)

    def _play_a_copy(self) -> None:
        """Leave for an ordinary game from this position, played here with other tiles to come."""
        log = self._shared.game.log
        self._host.play(SavedGame(build_log(log.starts, log.turns).ordinary_game(), {}))

    def _set_assistance(self, assistance: Assistance) -> None:
        """Set the assistance that the people at this computer get."""
        table = self._shared.table
        table.set_options(replace(table.options, assistance=[assistance] * len(table.game.seats)))

    def _confirm_stand_in(self, computer: int) -> None:
        """Ask whether bots should take over a computer's seats, and if so offer that game."""
        text = tr(
            "The computer will play for {name} until the game ends. They cannot come back to it.",
            name=computers_text(self._shared, [computer]),
        )
        go_on = partial(self._offer_to_continue, None, computer)
        title = tr("Go on without them?")
        self._host.open(MessageBox(self._host, title, text, (tr("Go on"), go_on)))

    def _offer_to_continue(self, turns: int | None, without: int | None = None) -> None:
        """Open a waiting room that offers to continue after `turns` moves, or None for the latest.

        Bots take the seats of the computer numbered `without`. If no friend is left, the game goes
        on at once.
        """
        self._links.host_game(plan_continuation(self._shared.game, turns, without), self._shared)
