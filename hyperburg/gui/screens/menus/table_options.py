"""Changing the players and the options of a game that is under way. Each change applies at once."""

from dataclasses import replace
from functools import partial
from typing import Any

from hyperburg.core.engine.game import LENGTHS
from hyperburg.core.formats import rules_of
from hyperburg.core.printable import printable
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, small_print
from hyperburg.gui.screens.menus.length import Length, playing_time_text
from hyperburg.gui.screens.menus.option_rows import draw_assistance, draw_take_backs
from hyperburg.gui.screens.menus.seating import (
    SeatDialog,
    SeatDraft,
    count_people,
    draw_seats,
)
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, slabs, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.options import TakeBacks
from hyperburg.play.session import Reseat, SetLength
from hyperburg.play.table import Table
from hyperburg.storage.summary import summarize
from hyperburg.text.translation import ngettext, tr


class TableOptions(Dialog):
    """The dialog that changes the seats, the length and the take-backs of a running game."""

    size = (956, 320)
    """The height is only a guess. `draw` fits it to the rows before the dialog is seen."""
    first_control = "done"

    def __init__(self, host: Host, table: Table[Any]) -> None:
        self.title = tr("Players and options")
        self._host = host
        self._table = table
        self._rules = rules_of(table.game)
        self._drafts = []
        colors = summarize(table.game).colors
        for seat, color, assistance in zip(
            table.game.seats, colors, table.options.assistance, strict=True
        ):
            color_name = table.kind.colors[color]
            typed = "" if seat.name == color_name else printable(seat.name)
            self._drafts.append(
                SeatDraft(color_name, typed, seat.bot or "", assistance, names_bot=True)
            )
        self._applied = [draft.seat for draft in self._drafts]
        self._length: Length | None = None
        if table.kind.has_length:
            self._length = Length(table.length, table.lengths(), self._apply)

    @property
    def finish_early_text(self) -> str:
        """The sentence beside "Finish after this round" that says when the game would then end."""
        game = self._table.game
        end = self._table.end_of_round()
        if game.over:
            return tr("The game is over. Make it longer to play on.")
        if end - game.turn > len(game.names):
            return ngettext(
                "A game has at least {n} move, so it cannot end before move {last}.",
                "A game has at least {n} moves, so it cannot end before move {last}.",
                LENGTHS.start,
                last=min(end, self._table.length),
            )
        if end >= self._table.length:
            return tr("This is the last round.")
        return tr("It ends after move {last}, when everyone has had equal turns.", last=end)

    def draw(self, area: Rect) -> None:
        """Draw the seats on the left and the game's options on the right, and fit the height."""
        left, right = area.cut_left(304, 24)
        seats = Form(left)
        slabs.heading(seats.take(24, 8), tr("Who is playing?"))
        rows = [seats.take(62, 7) for _ in self._drafts]
        draw_seats(rows, self._rules, self._drafts, self._open_seat)
        form = Form(right, 250)
        slabs.heading(form.take(24, 8), tr("Options"))
        draw_take_backs(form, self._table.options.take_backs, self._set_take_backs)
        if self._length:
            draw_assistance(form, self._drafts, self._apply)
            self._draw_length(form, self._length)
        room = form.foot(("done", tr("Done"), self._host.close_dialog))
        form.fit_height(self, at_least=rows[-1].bottom - area.y)
        if self._length:
            self._draw_time_left(room, self._length)

    def _draw_time_left(self, room: Rect, length: Length) -> None:
        """Draw the moves and minutes that are left, or what is wrong with the typed length."""
        if length.problem:
            draw.text_in(room, length.problem, theme.BAD)
        elif moves := length.moves - self._table.game.turn:
            time = playing_time_text(moves, count_people(self._drafts), len(self._drafts))
            words = ngettext(
                "{n} move left: about {time}", "{n} moves left: about {time}", moves, time=time
            )
            draw.text_in(room, words)

    def closed(self) -> None:
        """Apply any length that was still being typed, as the dialog closes."""
        self._apply()

    def _draw_length(self, form: Form, length: Length) -> None:
        """Draw the length's slider, and the button that ends the game after this round."""
        length.draw(form, gap=10)
        place, why = form.take(44).cut_left(236, 14)
        end = self._table.end_of_round()
        shortens = not self._table.game.over and end < length.moves
        finish = partial(length.choose, end) if shortens else None
        widgets.button(
            "finish early", tr("Finish after this round"), place.inset(0, 3), finish, size=15
        )
        small_print(why, self.finish_early_text)

    def _open_seat(self, player: int) -> None:
        """Open the dialog that chooses who plays a seat. Closing it applies the choice."""
        self._host.open(SeatDialog(self._host, self._drafts[player], self._rules, self._apply))

    def _set_take_backs(self, take_backs: TakeBacks) -> None:
        """Change how far Undo may go in the running game."""
        self._table.set_options(replace(self._table.options, take_backs=take_backs))

    def _apply(self) -> None:
        """Apply the dialog's seats, assistance and length to the running game.

        Only what differs is applied, since each change lifts a tile that the player has put down.
        """
        table = self._table
        for player, draft in enumerate(self._drafts):
            if draft.seat != self._applied[player]:
                self._applied[player] = draft.seat
                table.session.submit_now(Reseat(player, draft.seat))
        assistance = [draft.assistance for draft in self._drafts]
        if assistance != table.options.assistance:
            table.set_options(replace(table.options, assistance=assistance))
        if self._length and self._length.moves != table.length:
            # The bots play on behind this dialog, perhaps past the length that was chosen.
            table.session.submit_now(SetLength(max(self._length.moves, table.lengths().start)))
