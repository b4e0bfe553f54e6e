"""Setting up the school game."""

from functools import partial

from hyperburg.core.formats.kind_lookup import SCHOOL_GAMES
from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.printable import printable
from hyperburg.core.school.board import SIZES
from hyperburg.core.school.game import PaperGame
from hyperburg.graphics.color import rgb
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, small_print
from hyperburg.gui.screens.menus.more_options import ExtraChoices
from hyperburg.gui.screens.menus.option_rows import draw_take_backs
from hyperburg.gui.screens.menus.seating import SeatDialog, SeatDraft, draw_seats
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, slabs, theme, widgets
from hyperburg.gui.widgets.page import HEADER
from hyperburg.gui.widgets.rect import Rect
from hyperburg.text.translation import tr

_RULING = rgb("#A9BEEA")
_RED_SQUARES = (0, -1), (-1, -1), (-1, -2), (-2, -1), (-2, 0)
"""Red's first moves in the picture, from the center. Blue's are opposite."""


class NewSchoolGame(Dialog):
    """The page that sets up a school game. It remembers the names, the bot and the size."""

    fills_window = True
    first_control = "start"

    def __init__(self, host: Host) -> None:
        self.title = tr("School game")
        self._host = host
        names = map(printable, host.settings.names)
        levels = "", host.settings.school_bot
        self._drafts = list(map(SeatDraft, SCHOOL_GAMES.colors, names, levels))
        self._extras = ExtraChoices()

    def draw(self, area: Rect) -> None:
        """Draw a sample sheet and the rules on the left, and the choices on the right."""
        side, rest = area.cut_right(440, 18)
        about, picture = rest.cut_top(HEADER, 8)[1].cut_bottom(124, 14)
        self._draw_sheet(picture.centered(picture.height, picture.height))
        slabs.panel(about)
        rules = tr(
            "A duel on squared paper. Start from the center, and take turns to fill a square next"
            " to one of yours. If you cannot move, you lose. If the board is full, it is a draw."
        )
        draw.text_in(about.inset(18, 8), rules, size=17)
        slabs.panel(side)
        self._draw_choices(Form(side.inset(18, 16), 0))

    def closed(self) -> None:
        """Save the names, the bot and the size in the settings, for the next school game."""
        red, blue = self._drafts
        self._host.settings.names[:2] = red.name, blue.name
        self._host.settings.school_bot = blue.level or red.level
        self._host.save_settings()

    def _draw_sheet(self, rect: Rect) -> None:
        """Draw a sheet of paper with a board of the chosen size, a few moves into a game."""
        size = self._host.settings.school_size
        slabs.slab(rect._replace(height=rect.height + slabs.LIP), slabs.PAPER)
        board = rect.inset(16)
        side = board.width / size
        for line in range(size + 1):
            draw.box(board._replace(x=board.x + line * side, width=1), _RULING, 0)
            draw.box(board._replace(y=board.y + line * side, height=1), _RULING, 0)
        center = board.centered(side - 5, side - 5)
        draw.box(center, theme.FAINT, 3)
        for draft, way in zip(self._drafts, (side, -side), strict=True):
            for x, y in _RED_SQUARES:
                square = center._replace(x=center.x + x * way, y=center.y + y * way)
                if board.contains(square.middle):
                    draw.box(square, draft.ring_color, 3)

    def _draw_choices(self, form: Form) -> None:
        """Draw the controls for the two seats, the board's size and the take-backs, and Start."""
        settings = self._host.settings
        slabs.heading(form.take(24, 8), tr("Who is playing?"))
        draw_seats(
            [form.take(62, 7), form.take(62, 4)], SCHOOL_RULES, self._drafts, self._open_seat
        )
        small_print(form.take(34, 14), tr("Red moves first. A rematch swaps the colors."))
        slabs.heading(form.take(24, 8), tr("How many squares across?"))
        labels = {size: str(size) for size in SIZES}
        choose = partial(setattr, settings, "school_size")
        widgets.segments("size", form.take(42, 26), labels, settings.school_size, choose)
        choose = partial(setattr, self._extras, "chosen_take_backs")
        draw_take_backs(form, self._extras.take_backs(self._drafts), choose)
        place = form.rest.cut_bottom(70)[0]
        widgets.big_button("start", tr("Start"), place, self._start, slabs.GOLD, 28)

    def _open_seat(self, player: int) -> None:
        """Open the dialog that chooses a person or a bot for Red's or Blue's seat."""
        self._host.open(SeatDialog(self._host, self._drafts[player], SCHOOL_RULES))

    def _start(self) -> None:
        """Start a school game with the chosen size, seats and take-backs."""
        game = PaperGame(self._host.settings.school_size)
        self._host.play(self._extras.applied_to(game, self._drafts))
