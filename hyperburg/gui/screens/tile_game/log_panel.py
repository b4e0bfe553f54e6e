"""The whole log, the newest move first."""

from functools import partial
from itertools import islice

from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.widgets import draw, lists, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.interaction import Target
from hyperburg.text.log import LogLine, log_lines
from hyperburg.text.players import player_names
from hyperburg.text.translation import format_number

_PAGE = 24
"""About as many lines as are in sight. Each line about a huge feature takes a while to find."""
_TEXT = 16


class LogPanel:
    """Draws the log, which is worked out only as far as it is scrolled."""

    def __init__(self, parts: GameParts) -> None:
        self._parts = parts
        self._lines: list[LogLine] = []
        self._wanted = 0
        self._read_at: object = None

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        """Draw the log, newest first. A row under the pointer adds its `Target` to `pointed`."""
        if self._read_at != self._parts.interaction.table.stamp:
            self._read_lines(_PAGE)
        with lists.scrolling("log lines", rect._replace(width=rect.width + 10)):
            for number, line in enumerate(self._lines):
                draw_log_line(f"log {number}", line, self._parts, pointed)
            if len(self._lines) == self._wanted and lists.in_sight(lists.next_row(20)):
                frame.defer(partial(self._read_lines, self._wanted * 3 // 2))

    def _read_lines(self, count: int) -> None:
        """Work out the newest `count` lines of the log, in place of those kept so far."""
        interaction = self._parts.interaction
        self._read_at = interaction.table.stamp
        self._wanted = count
        names = player_names(interaction.game.seats)
        self._lines = list(islice(log_lines(interaction.game, names, interaction.notes), count))


def draw_log_line(name: str, line: LogLine, parts: GameParts, pointed: list[Target]) -> None:
    """Draw a line of the log as the next row of a list. A click moves the camera to its subject.

    Under the pointer, the row adds a `Target` with its tile and feature to `pointed`.
    """
    width = lists.row_width() - 58
    row = lists.next_row(draw.measure(line.text, _TEXT, width)[1] + 8, 0)
    if not lists.within_reach(row):
        return
    cells = [cell for cell, _ in line.feature.pieces] if line.feature and line.cell is None else []
    cells += [] if line.cell is None else [line.cell]
    if widgets.row(name, row, partial(parts.camera.visit, cells) if cells else None):
        pointed.append(Target(group=[line.feature] if line.feature else (), laid=line.cell))
    if lists.in_sight(row):
        number, rest = row.cut_top(22)[0].cut_left(34, 3)
        if line.cell is not None or not line.award:  # The final scoring belongs to no move.
            draw.text_in(number, format_number(line.turn), theme.MUTED, 12, draw.RIGHT)
        badges.star(
            rest.cut_left(16)[0].middle, 6.5, parts.interaction.position.colors[line.player]
        )
        color = theme.GOOD if line.award else theme.TEXT
        draw.text((row.x + 56, row.y + 4), line.text, color, _TEXT, width)
