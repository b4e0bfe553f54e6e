"""Setting up a game of Hyperburg."""

from functools import partial

from hyperburg.engine.game import LENGTHS, PLAYERS, Game
from hyperburg.records.kinds import TILE_GAMES
from hyperburg.screens import badges
from hyperburg.screens.host import Host
from hyperburg.screens.menus.form import Form, remark
from hyperburg.screens.menus.length import Length
from hyperburg.screens.menus.seating import SeatChoices, Seating, Sitter, draw_take_backs
from hyperburg.screens.screen import Dialog
from hyperburg.seats import printable, reseat
from hyperburg.table.options import Options, TakeBacks, usual_take_backs
from hyperburg.table.starting import fresh_bot_seed, new_record, with_equal_turns
from hyperburg.ui import draw, theme, widgets
from hyperburg.ui.rect import Rect
from hyperburg.wording.phrases import playing_time

_BOT_TIPS = {
    "easy": "A bot that makes sensible moves, and misses better ones",
    "medium": "A bot that weighs every move, one move ahead",
    "hard": "A bot that searches through the likely draws",
}
SEATS = SeatChoices(TILE_GAMES.colors, badges.star, TILE_GAMES.levels, _BOT_TIPS, assisted=True)
_PRESETS = {20: "20", 60: "60", 120: "120", 200: "200", 1000: "1,000"}


class NewGame(Dialog):
    """The dialog that sets up a tile game. What is chosen is kept for the next."""

    title, size, first_control = "New Game", (900, 474), "start"

    def __init__(self, host: Host) -> None:
        self._host = host
        self._settings = settings = host.settings
        names = map(printable, settings.names)
        self._sitters = list(map(Sitter, TILE_GAMES.colors, names, settings.bots))
        self._seating = Seating(SEATS, self._sitters, self._remember)
        self._length = Length(settings.moves, LENGTHS, self._remember)
        self._take_backs: TakeBacks | None = None

    @property
    def moves(self) -> int:
        moves, settings = self._length.moves, self._settings
        return with_equal_turns(moves, settings.players) if settings.equal_turns else moves

    @property
    def take_backs(self) -> TakeBacks:
        """The take-backs: as usual for the number of people, until chosen by hand."""
        return self._take_backs or usual_take_backs(self._people)

    @property
    def summary(self) -> str:
        players = self._settings.players
        each, extra = divmod(self.moves, players)
        share = f"{each:,} or {each + 1:,}" if extra else f"{each:,}"
        time = playing_time(self.moves, self._people, players)
        return f"{self.moves:,} moves, {share} each: {time}"

    @property
    def _people(self) -> int:
        return sum(not sitter.level for sitter in self._sitters[: self._settings.players])

    def draw(self, area: Rect) -> None:
        form, settings = Form(area), self._settings
        self._draw_seats(form)
        form.rule()
        presets, rest = form.line("Length").cut_left(330, 14)
        widgets.segments("length", presets, _PRESETS, self._length.moves, self._length.choose)
        self._length.draw(rest)
        switch, why = form.line().cut_left(330, 14)
        choose = partial(setattr, settings, "equal_turns")
        widgets.switch("equal turns", "Equal turns each", switch, settings.equal_turns, choose)
        remark(why, "In a short game, one extra turn can decide it.")
        draw_take_backs(form, self.take_backs, partial(setattr, self, "_take_backs"))
        problem = self._length.problem
        start = None if problem else self._start
        room = form.foot(("cancel", "Cancel", self._host.close_dialog), ("start", "Start", start))
        draw.text_in(room, problem or self.summary, theme.BAD if problem else theme.TEXT, 18)

    def closed(self) -> None:
        self._remember()
        self._host.save_settings()

    def _draw_seats(self, form: Form) -> None:
        players, seat = self._settings.players, partial(setattr, self._settings, "players")
        counts = form.line("Players", gap=10).cut_left(330)[0]
        widgets.segments("players", counts, {count: str(count) for count in PLAYERS}, players, seat)
        self._seating.draw_headings(form)
        for player in range(players):
            self._seating.draw_seat(form, player)
        for player in range(players, PLAYERS[-1]):
            badge, room = form.take().cut_left(28, 8)
            badges.star(badge.middle, 11, player, theme.CONTROL)
            if player == players:
                place = room.cut_left(150)[0]
                widgets.row("add a player", place, partial(seat, players + 1))
                draw.text_in(place.inset(9, 0), "+ Add a player", theme.MUTED)
        self._seating.draw_legend(form)

    def _remember(self) -> None:
        self._settings.names = [sitter.name for sitter in self._sitters]
        self._settings.bots = [sitter.level for sitter in self._sitters]
        self._settings.moves = self._length.moves

    def _start(self) -> None:
        sitters = self._sitters[: self._settings.players]
        game = Game(len(sitters), self.moves)
        reseat(game, [sitter.seat for sitter in sitters])
        options = Options(self.take_backs, [each.assistance for each in sitters], fresh_bot_seed())
        self._host.play(new_record(game, options))
