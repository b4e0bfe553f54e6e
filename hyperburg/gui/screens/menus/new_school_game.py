"""Setting up the school game."""

from functools import partial

from hyperburg.core.formats.kinds import SCHOOL_GAMES
from hyperburg.core.printable import printable
from hyperburg.core.school.board import SIZES
from hyperburg.core.school.game import COLOR_NAMES, PaperGame
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, remark
from hyperburg.gui.screens.menus.seating import SeatChoices, Seating, Sitter, draw_take_backs
from hyperburg.gui.screens.school.pen_badge import pen_badge
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.options import Options, TakeBacks, usual_take_backs
from hyperburg.play.starting import fresh_bot_seed, new_record

_BOT_TIPS = {
    "easy": "A bot that often slips",
    "medium": "A bot that takes the most room it can",
    "hard": "A bot that searches far ahead",
    "mirror": "A bot with a secret: it never loses",
}
SEATS = SeatChoices(COLOR_NAMES, pen_badge, SCHOOL_GAMES.levels, _BOT_TIPS, assisted=False)
_RULES = (
    "A duel on squared paper. Starting from the center, take turns to fill a square next to one of"
    " your own. Whoever has no move loses; a full board is a draw."
)


class NewSchoolGame(Dialog):
    title = "School game"
    size = (740, 292)
    first_control = "start"

    def __init__(self, host: Host) -> None:
        self._host = host
        names = map(printable, host.settings.names)
        levels = ("", host.settings.school_bot)
        self._sitters = list(map(Sitter, COLOR_NAMES, names, levels))
        self._seating = Seating(SEATS, self._sitters, self._remember)
        self._take_backs: TakeBacks | None = None

    @property
    def take_backs(self) -> TakeBacks:
        return self._take_backs or usual_take_backs(sum(not each.level for each in self._sitters))

    def draw(self, area: Rect) -> None:
        form = Form(area)
        settings = self._host.settings
        draw.text_in(form.take(36, 14), _RULES, theme.MUTED)
        self._seating.draw_headings(form)
        for player in range(len(self._sitters)):
            self._seating.draw_seat(form, player)
        form.rule()
        labels = {size: f"{size}×{size}" for size in SIZES}
        choose = partial(setattr, settings, "school_size")
        widgets.segments("size", form.line("Size"), labels, settings.school_size, choose)
        draw_take_backs(form, self.take_backs, partial(setattr, self, "_take_backs"), why=False)
        room = form.foot(
            ("cancel", "Cancel", self._host.close_dialog), ("start", "Start", self._start)
        )
        remark(room, "Red moves first. A rematch swaps the colors.")

    def closed(self) -> None:
        self._remember()
        self._host.save_settings()

    def _remember(self) -> None:
        red, blue = self._sitters
        self._host.settings.names[:2] = red.name, blue.name
        self._host.settings.school_bot = blue.level or red.level

    def _start(self) -> None:
        game = PaperGame(self._host.settings.school_size)
        game.reseat([sitter.seat for sitter in self._sitters])
        assistance = [sitter.assistance for sitter in self._sitters]
        self._host.play(new_record(game, Options(self.take_backs, assistance, fresh_bot_seed())))
