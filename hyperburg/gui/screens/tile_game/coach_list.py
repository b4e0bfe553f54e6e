"""The coach's findings for one player at a time: the moves to look at again, and the lead chart."""

from collections.abc import Sequence
from functools import partial

from hyperburg.graphics.color import Color
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game import lead_chart
from hyperburg.gui.widgets import draw, icons, lists, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.coach_tasks import Judgement
from hyperburg.play.coach import Coach
from hyperburg.text.coach import CoachParagraph, mean_loss_text, move_heading
from hyperburg.text.errors import error_text
from hyperburg.text.translation import tr

BODY_SIZE = 15
HEADING_SIZE = 16
_TEXT_SIZE = 14
_ROW_HEIGHT = 26
_PADDING = 6
_ICON_WIDTH = 16
_PARAGRAPH_GAP = 5


class CoachList:
    """The review's list of findings, which starts with the best move."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._chosen_player: int | None = None

    def choose(self, player: int) -> None:
        """Show this player's findings from now on."""
        self._chosen_player = player

    def draw(self, rect: Rect, names: Sequence[str]) -> None:
        """Draw the analysis's progress, and one player's marked moves and chart of the lead."""
        coach = self._coach
        if not coach.done:
            bar, rect = rect.cut_top(_ROW_HEIGHT, 4)
            self._draw_progress(bar)
        players = list(coach.highlights)
        player = self._chosen_player if self._chosen_player in players else players[0]
        assert player is not None
        if len(players) > 1:
            tabs, rect = rect.cut_top(_ROW_HEIGHT, 3)
            self._draw_player_tabs(tabs, player, names)
        highlights = coach.highlights[player]
        with lists.scrolling(f"coach {player}", rect._replace(width=rect.width + 6)):
            if coach.failure:
                lists.paragraph(error_text(coach.failure), theme.BAD, _TEXT_SIZE)
            if len(players) > 1:
                lists.paragraph(names[player], size=HEADING_SIZE, gap=3, bold=True)
            for judgement in highlights.moves:
                self._draw_row(judgement)
            if highlights.costliest and highlights.mean_loss:
                lists.paragraph(mean_loss_text(highlights.mean_loss), theme.MUTED, _TEXT_SIZE)
            elif coach.analysis.all_judged and highlights.moves and not highlights.costliest:
                lists.paragraph(tr("The coach found no mistakes."), theme.MUTED, _TEXT_SIZE)
            self._draw_chart(lists.next_row(lead_chart.HEIGHT), player, len(names))

    def _draw_progress(self, rect: Rect) -> None:
        """Draw the analysis's progress bar, with the button that stops or resumes the analysis."""
        coach = self._coach
        progress = coach.analysis.progress
        percent = int(progress * 100)
        if not coach.running:
            status = tr("Stopped: {percent}%", percent=percent)
        elif coach.analysis.all_judged:
            status = tr("Looking deeper: {percent}%", percent=percent)
        else:
            status = tr("A first look: {percent}%", percent=percent)
        label = tr("Stop") if coach.running else tr("Go on")
        button, bar = rect.cut_right(max(draw.measure(label, _TEXT_SIZE)[0] + 12, 56), 4)
        draw.box(bar, theme.CARD)
        draw.box(bar._replace(width=max(bar.width * progress, 12)), theme.HOVER)
        draw.text_in(bar.inset(8, 0), status, size=_TEXT_SIZE)
        if coach.running:
            tip = tr("Keep what the coach has found so far")
            widgets.button("stop analysis", label, button, coach.stop, tip, size=_TEXT_SIZE)
        else:
            tip = tr("Look at the rest of the game (C)")
            widgets.button("go on analyzing", label, button, coach.start, tip, size=_TEXT_SIZE)

    def _draw_player_tabs(self, rect: Rect, chosen: int, names: Sequence[str]) -> None:
        """Draw a tab for each coached player. Five names would not fit, so each shows a chip."""
        players = list(self._coach.highlights)
        for player, tab in zip(players, rect.columns(len(players), 2), strict=True):
            choose = partial(self.choose, player)
            if widgets.row(f"coached {player}", tab, choose, player == chosen):
                frame.show_tip(names[player], tab)
            badges.star(tab.middle, 8, self._coach.colors[player])

    def _draw_row(self, judgement: Judgement) -> None:
        """Draw a judged move's heading as the next row. A click shows the move on the board."""
        coach = self._coach
        height = heading_height(judgement, lists.row_width() - 2 * _PADDING)
        row = lists.next_row(height + 10, 3)
        draw.box(row, theme.CARD)
        show = partial(coach.show, judgement.turn)
        is_shown = judgement.turn == coach.turn_shown
        widgets.row(f"coach move {judgement.turn + 1}", row, show, is_shown)
        draw_heading(row.inset(_PADDING, 5), judgement)

    def _draw_chart(self, rect: Rect, player: int, players: int) -> None:
        """Draw a player's lead chart, on which a click reviews the move under the pointer."""
        coach = self._coach
        moves = len(coach.analysis.history)
        pointed = lead_chart.move_at(rect, frame.pointer, moves)
        go_there = None if pointed is None else partial(coach.go_to, pointed)
        widgets.item("lead chart", rect, go_there)  # This also lets the keys scroll down to it.
        parts = coach.parts[player]
        lead_chart.draw_lead_chart(rect, parts, moves, players, coach.move_in_review, pointed)


def try_again_tip() -> str:
    """Return the fixed tooltip of Try again, which says that the game stays as it is."""
    return tr("Make this move again and hear what the coach says. Your game stays as it is.")


def verdict_color(is_good: bool) -> Color:
    """Return the color for the best move, or else for a mistake."""
    return theme.GOOD if is_good else theme.BAD


def heading_height(judgement: Judgement, width: float) -> float:
    """Return the height that `draw_heading` needs at a given width."""
    return draw.measure(move_heading(judgement), HEADING_SIZE, width - _ICON_WIDTH, bold=True)[1]


def draw_heading(rect: Rect, judgement: Judgement) -> None:
    """Draw a move's number and verdict, after a triangle that points down for a mistake."""
    is_good = not judgement.is_mistake
    icons.verdict((rect.x + 6, rect.y + HEADING_SIZE / 2), 6, is_good)
    text = rect.cut_left(_ICON_WIDTH)[1]
    color = verdict_color(is_good)
    draw.text(text.start, move_heading(judgement), color, HEADING_SIZE, text.width, bold=True)


def paragraphs_height(paragraphs: Sequence[CoachParagraph], width: float) -> float:
    """Return the height that `draw_paragraphs` needs at a given width, with a gap below."""
    height = 0.0
    for label, sentences, _ in paragraphs:
        height += _TEXT_SIZE + 1 if label else 0
        height += draw.measure(sentences, BODY_SIZE, width)[1] + _PARAGRAPH_GAP
    return height


def draw_paragraphs(rect: Rect, paragraphs: Sequence[CoachParagraph]) -> None:
    """Draw an explanation. Each label has the color that its move has on the board."""
    for paragraph in paragraphs:
        place, rect = rect.cut_top(paragraphs_height([paragraph], rect.width))
        if paragraph.label:
            label, place = place.cut_top(_TEXT_SIZE + 1)
            color = verdict_color(paragraph.is_about_best)
            draw.text(label.start, paragraph.label, color, _TEXT_SIZE)
        draw.text(place.start, paragraph.sentences, theme.TEXT, BODY_SIZE, place.width)
