"""The column at the right while a game goes on: the tile, and under it the shelf or a list."""

from functools import partial

from hyperburg.gui.screens.tile_game.advisor_list import AdvisorList
from hyperburg.gui.screens.tile_game.excerpt_pictures import ExcerptPictures
from hyperburg.gui.screens.tile_game.hand_panel import draw_hand_panel
from hyperburg.gui.screens.tile_game.log_panel import LogPanel
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.gui.screens.tile_game.shelf import Shelf
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.interaction import Target
from hyperburg.text.players import player_names
from hyperburg.text.translation import tr

_FOLDED_SIZE = 270, 164


class SideColumn:
    """Chooses what is under the tile: the shelf, the Advisor's list or the log."""

    def __init__(
        self, parts: GameParts, steps: MoveSteps, pictures: ExcerptPictures, hidden: frozenset[str]
    ) -> None:
        self._parts = parts
        self._hidden = hidden
        self.log = LogPanel(parts)
        self._shelf = Shelf(parts.interaction, pictures)
        self._advisor = AdvisorList(steps)
        self._list = "advisor"

    def draw(self, rect: Rect, shows_log: bool, pointed: list[Target]) -> None:
        """Draw the tile in hand, and under it the log, the Advisor's list or the shelf.

        A row under the pointer adds its `Target` to `pointed`.
        """
        interaction = self._parts.interaction
        hand = interaction.hand
        rest = rect.inset(12, 4).cut_bottom(6)[1]
        top, rest = rest.cut_top(min(max(rest.height * 0.23, 156), 200), 8)
        draw_hand_panel(top, self._parts, self._hidden)
        if shows_log:
            self._draw_log(rest, pointed)
        elif hand and hand.choices and not interaction.close_up:
            tabs, rest = rest.cut_top(26, 4)
            labels = {"advisor": tr("Advisor"), "shelf": tr("Shelf")}
            widgets.segments("list", tabs, labels, self._list, partial(setattr, self, "_list"))
            if self._list == "advisor":
                self._advisor.draw(rest, hand, player_names(interaction.game.seats), pointed)
            else:
                self._shelf.draw(rest, pointed)
        elif "shelf" not in self._hidden:
            self._shelf.draw(rest, pointed)

    def draw_folded(self, board: Rect) -> None:
        """Draw only the tile and its buttons, in the board's upper right corner."""
        width, height = _FOLDED_SIZE
        rect = Rect(board.right - width - 12, board.y + 8, width, height)
        draw_hand_panel(rect, self._parts, self._hidden)
        frame.cover(rect.cut_right(width / 2 - 10)[0])  # The tile itself takes drags.

    def _draw_log(self, rect: Rect, pointed: list[Target]) -> None:
        """Draw the list of all the moves, under a title and a button that closes it."""
        title, rest = rect.cut_top(28, 4)
        corner, words = title.cut_right(28, 4)
        draw.text_in(words, tr("All the moves"), size=17, bold=True)
        close = partial(self._parts.host.press, Action.LOG)
        widgets.button("close log", "", corner, close, tr("Close (Esc)"))
        icons.cross(corner.middle, 5, theme.TEXT, 2)
        self.log.draw(rest, pointed)
