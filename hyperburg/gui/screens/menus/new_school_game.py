"""Setting up the school game."""

from functools import partial

from hyperburg.core.formats.kinds import SCHOOL_GAMES
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.core.school.board import SIZES
from hyperburg.core.school.game import COLOR_NAMES, PaperGame
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, remark
from hyperburg.gui.screens.menus.seating import (
    SeatChoices,
    SeatDraft,
    Seating,
    count_people,
    draw_take_backs,
)
from hyperburg.gui.screens.school.pen_badge import pen_badge
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.options import Options, TakeBacks, usual_take_backs
from hyperburg.play.starting import fresh_bot_seed, new_record
from hyperburg.text.translation import tr, translate

_BOT_TIPS = {
    "easy": Message("A bot that makes many mistakes"),
    "medium": Message("A bot that takes the most room it can"),
    "hard": Message("A bot that thinks far ahead"),
    "mirror": Message("A bot with a secret: it never loses"),
}
SEATS = SeatChoices(COLOR_NAMES, pen_badge, SCHOOL_GAMES.levels, _BOT_TIPS, assisted=False)
_RULES = Message(
    "A duel on squared paper. Start from the center, and take turns to fill a square next to one of"
    " yours. If you cannot move, you lose. If the board is full, it is a draw."
)


class NewSchoolGame(Dialog):
    """The dialog that sets up a school game. It remembers the names, the bot and the size."""

    size = (740, 292)
    first_control = "start"

    def __init__(self, host: Host) -> None:
        self.title = tr("School game")
        self._host = host
        names = map(printable, host.settings.names)
        levels = ("", host.settings.school_bot)
        self._drafts = list(map(SeatDraft, COLOR_NAMES, names, levels))
        self._seating = Seating(SEATS, self._drafts, self._remember)
        self._take_backs: TakeBacks | None = None

    @property
    def take_backs(self) -> TakeBacks:
        """How far Undo may go: what suits the number of people, until the player chooses."""
        return self._take_backs or usual_take_backs(count_people(self._drafts))

    def draw(self, area: Rect) -> None:
        form = Form(area)
        settings = self._host.settings
        draw.text_in(form.take(40, 10), translate(_RULES), theme.MUTED)
        self._seating.draw_headings(form)
        for player in range(len(self._drafts)):
            self._seating.draw_seat(form, player)
        form.rule()
        labels = {size: f"{size}×{size}" for size in SIZES}
        choose = partial(setattr, settings, "school_size")
        widgets.segments("size", form.line(tr("Size")), labels, settings.school_size, choose)
        draw_take_backs(form, self.take_backs, partial(setattr, self, "_take_backs"), why=False)
        room = form.foot(
            ("cancel", tr("Cancel"), self._host.close_dialog), ("start", tr("Start"), self._start)
        )
        remark(room, tr("Red moves first. A rematch swaps the colors."))

    def closed(self) -> None:
        self._remember()
        self._host.save_settings()

    def _remember(self) -> None:
        """Copy the names and the bot's level into the settings, for the next new game."""
        red, blue = self._drafts
        self._host.settings.names[:2] = red.name, blue.name
        self._host.settings.school_bot = blue.level or red.level

    def _start(self) -> None:
        """Start the game that has been set up."""
        game = PaperGame(self._host.settings.school_size)
        game.reseat([draft.seat for draft in self._drafts])
        assistance = [draft.assistance for draft in self._drafts]
        self._host.play(new_record(game, Options(self.take_backs, assistance, fresh_bot_seed())))
