"""The log, the newest move first."""

from functools import partial
from itertools import islice

from hyperburg.gui.screens.tile_game.log_rows import draw_line
from hyperburg.gui.screens.tile_game.visits import Visits
from hyperburg.gui.widgets import lists, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.interaction import Interaction, Target
from hyperburg.text.log import LogLine, log_lines
from hyperburg.text.phrases import shown_names

TITLE_HEIGHT = 22

_PAGE = 20
"""About what is in sight. Each line of a move on a huge feature takes a while to find."""


class LogPanel:
    """The log's panel.

    It folds down to its title, and grows as it is scrolled. Call `refresh` whenever the game shown
    has changed.
    """

    def __init__(self, interaction: Interaction, visits: Visits) -> None:
        self._interaction = interaction
        self._visits = visits
        self.open = True
        self._lines: list[LogLine] = []
        self._wanted = 0

    def refresh(self, lines: int = _PAGE) -> None:
        interaction = self._interaction
        self._wanted = lines
        log = log_lines(
            interaction.game, shown_names(interaction.table.game.names), interaction.notes
        )
        self._lines = list(islice(log, lines))

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        title, rect = rect.cut_top(TITLE_HEIGHT)
        fold = partial(setattr, self, "open", not self.open)
        widgets.folding("fold log", title, "Log", "newest first", self.open, fold)
        if not self.open:
            return
        with lists.scrolling("log", rect._replace(width=rect.width + 6)):
            for number, line in enumerate(self._lines):
                draw_line(f"log {number}", line, self._visits, pointed)
            if len(self._lines) == self._wanted and lists.in_sight(lists.next_row(20)):
                frame.defer(partial(self.refresh, self._wanted * 3 // 2))
