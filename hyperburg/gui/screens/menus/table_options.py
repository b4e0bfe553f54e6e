"""Changing the players and the options of a game that is under way. Each change applies at once."""

from dataclasses import replace
from functools import partial
from typing import Any

from hyperburg.core.engine.game import LENGTHS
from hyperburg.core.printable import printable
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, remark
from hyperburg.gui.screens.menus.length import Length, playing_time_text
from hyperburg.gui.screens.menus.seating import (
    SeatChoices,
    SeatDraft,
    Seating,
    count_people,
    draw_take_backs,
)
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.options import TakeBacks
from hyperburg.play.session import Reseat, SetLength
from hyperburg.play.table import Table
from hyperburg.text.translation import ngettext, tr


class TableOptions(Dialog):
    """The dialog that changes the seats, the length and the take-backs of a running game."""

    first_control = "done"

    def __init__(self, host: Host, table: Table[Any], choices: SeatChoices) -> None:
        self.title = tr("Players and options")
        self._host = host
        self._table = table
        game = self._table.game
        assistance = self._table.options.assistance
        self._drafts = [
            SeatDraft(
                color, "" if seat.name == color else printable(seat.name), seat.bot or "", assisted
            )
            for color, seat, assisted in zip(choices.colors, game.seats, assistance, strict=False)
        ]
        self._applied = [draft.seat for draft in self._drafts]
        self._seating = Seating(choices, self._drafts, self._apply)
        self._length: Length | None = None
        self.size = (740, 204)
        if table.kind.has_length:
            self._length = Length(table.length, table.lengths(), self._apply)
            self.size = 960, 224 + 38 * len(self._drafts)

    @property
    def finish_remark(self) -> str:
        """What the button that ends the game after this round would do."""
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
        form = Form(area)
        self._seating.draw_headings(form)
        for player in range(len(self._drafts)):
            self._seating.draw_seat(form, player)
        self._seating.draw_legend(form)
        form.rule()
        if self._length:
            self._draw_length(form, self._length)
        take_backs = self._table.options.take_backs
        draw_take_backs(form, take_backs, self._set_take_backs, why=bool(self._length))
        room = form.foot(("done", tr("Done"), self._host.close_dialog))
        if self._length and self._length.problem:
            draw.text_in(room, self._length.problem, theme.BAD, 18)
        elif self._length and (left := self._length.moves - self._table.game.turn):
            moves = ngettext("{n} move left.", "{n} moves left.", left)
            time = playing_time_text(left, count_people(self._drafts), len(self._drafts))
            draw.text_in(room, " ".join([moves, time]), size=18)

    def closed(self) -> None:
        self._apply()

    def _draw_length(self, form: Form, length: Length) -> None:
        """Draw the length's slider, and the button that ends the game after this round."""
        length.draw(form.line(tr("Length")))
        place, why = form.line().cut_left(330, 14)
        end = self._table.end_of_round()
        shortens = not self._table.game.over and end < length.moves
        finish = partial(length.choose, end) if shortens else None
        widgets.button("finish early", tr("Finish after this round"), place, finish, size=15)
        remark(why, self.finish_remark)

    def _set_take_backs(self, take_backs: TakeBacks) -> None:
        self._table.set_options(replace(self._table.options, take_backs=take_backs))

    def _apply(self) -> None:
        """Give the table what has changed, and no more: each change lifts a tile that is down."""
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
