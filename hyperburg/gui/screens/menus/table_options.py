"""Changing the players and the options of a game that is under way. Each change applies at once."""

from dataclasses import replace
from functools import partial
from typing import Any

from hyperburg.core.engine.game import LENGTHS
from hyperburg.core.printable import printable
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, remark
from hyperburg.gui.screens.menus.length import Length
from hyperburg.gui.screens.menus.seating import SeatChoices, Seating, Sitter, draw_take_backs
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.options import TakeBacks
from hyperburg.play.session import Reseat, SetLength
from hyperburg.play.table import Table
from hyperburg.text.phrases import counted, playing_time


class TableOptions(Dialog):
    title = "Players and options"
    first_control = "done"

    def __init__(self, host: Host, table: Table[Any], choices: SeatChoices) -> None:
        self._host = host
        self._table = table
        game = self._table.game
        assistance = self._table.options.assistance
        self._sitters = [
            Sitter(color, printable(seat.name), seat.bot or "", assisted)
            for color, seat, assisted in zip(choices.colors, game.seats, assistance, strict=False)
        ]
        self._applied = [sitter.seat for sitter in self._sitters]
        self._seating = Seating(choices, self._sitters, self._apply)
        self._length = None
        self.size = (740, 204)
        if table.kind.has_length:
            self._length = Length(table.length, table.lengths(), self._apply)
            self.size = 960, 224 + 38 * len(self._sitters)

    @property
    def finish_remark(self) -> str:
        """What "Finish after this round" would do."""
        game = self._table.game
        end = self._table.end_of_round()
        if game.over:
            return "The game is over. Make it longer to play on."
        if end - game.turn > len(game.names):
            shortest = f"A game has at least {LENGTHS.start} moves"
            end = min(end, self._table.length)
            return f"{shortest}, so it ends after move {end} at the earliest."
        if end >= self._table.length:
            return "This is the last round."
        return f"Ends after move {end:,}, when all have had equal turns."

    def draw(self, area: Rect) -> None:
        form = Form(area)
        self._seating.draw_headings(form)
        for player in range(len(self._sitters)):
            self._seating.draw_seat(form, player)
        self._seating.draw_legend(form)
        form.rule()
        if self._length:
            self._draw_length(form, self._length)
        take_backs = self._table.options.take_backs
        draw_take_backs(form, take_backs, self._set_take_backs, why=bool(self._length))
        room = form.foot(("done", "Done", self._host.close_dialog))
        if self._length and self._length.problem:
            draw.text_in(room, self._length.problem, theme.BAD, 18)
        elif self._length and (left := self._length.moves - self._table.game.turn):
            people = sum(not sitter.level for sitter in self._sitters)
            time = playing_time(left, people, len(self._sitters))
            draw.text_in(room, f"{counted(left, 'move')} left: {time}", size=18)

    def closed(self) -> None:
        self._apply()

    def _draw_length(self, form: Form, length: Length) -> None:
        length.draw(form.line("Length"))
        place, why = form.line().cut_left(330, 14)
        end = self._table.end_of_round()
        shortens = not self._table.game.over and end < length.moves
        finish = partial(length.choose, end) if shortens else None
        widgets.button("finish early", "Finish after this round", place, finish, size=15)
        remark(why, self.finish_remark)

    def _set_take_backs(self, take_backs: TakeBacks) -> None:
        self._table.set_options(replace(self._table.options, take_backs=take_backs))

    def _apply(self) -> None:
        """Hand over only what has changed: each change saves, and lifts a tile that is down."""
        table = self._table
        for player, sitter in enumerate(self._sitters):
            if sitter.seat != self._applied[player]:
                self._applied[player] = sitter.seat
                table.session.submit_now(Reseat(player, sitter.seat))
        assistance = [sitter.assistance for sitter in self._sitters]
        if assistance != table.options.assistance:
            table.set_options(replace(table.options, assistance=assistance))
        if self._length and self._length.moves != table.length:
            # The bots play on behind this dialog, perhaps past the length that was chosen.
            table.session.submit_now(SetLength(max(self._length.moves, table.lengths().start)))
