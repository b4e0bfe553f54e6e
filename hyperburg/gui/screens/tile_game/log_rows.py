"""A line of the log as a row, for the log and the final scoring."""

from functools import partial

from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game.visits import Visits
from hyperburg.gui.widgets import draw, lists, theme, widgets
from hyperburg.play.interaction import Target
from hyperburg.text.log import LogLine


def draw_line(name: str, line: LogLine, visits: Visits, pointed: list[Target]) -> None:
    """Draw a line as the next row. Pointing lights up what it speaks of; a click goes there."""
    room = lists.row_width() - 44
    row = lists.next_row(draw.measure(line.text, 13, room)[1] + 5, 0)
    if not lists.within_reach(row):
        return
    go: widgets.Callback | None = None
    if line.feature:
        go = partial(visits.visit, line.feature)
    elif line.cell is not None:
        go = partial(visits.fly_to, line.cell)
    if widgets.row(name, row, go):
        pointed.append(Target(feature=line.feature, laid=line.cell))
    if lists.in_sight(row):
        number, rest = row.cut_top(19)[0].cut_left(26, 1)
        if line.award:
            badges.terrain(number.cut_right(16)[0].middle, 6, line.award.score.terrain)
        else:
            draw.text_in(number, str(line.turn), theme.MUTED, 11, draw.RIGHT)
        badges.star(rest.cut_left(14)[0].middle, 5.5, line.player)
        color = theme.GOOD if line.award else theme.TEXT
        draw.text((row.x + 43, row.y + 3), line.text, color, 13, room)
