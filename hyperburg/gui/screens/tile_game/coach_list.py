"""The coach's findings for one person at a time: the moves to see again, and the lead's chart."""

from collections.abc import Callable, Sequence
from functools import partial

from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game import lead_chart
from hyperburg.gui.widgets import draw, icons, lists, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.findings import Judgement
from hyperburg.play.coach import Coach
from hyperburg.text.coach import mean_loss_text, why_text
from hyperburg.text.errors import error_text

TRY_AGAIN_TIP = "Make this move anew, for the coach's verdict; the game is left alone"

_TEXT = 13


class CoachList:
    """The same list serves the result and the review."""

    def __init__(self, coach: Coach, try_again: Callable[[Judgement], object]) -> None:
        self._coach = coach
        self._try_again = try_again
        self._chosen: int | None = None

    def choose(self, player: int) -> None:
        self._chosen = player

    def draw(self, rect: Rect, names: Sequence[str], in_full: bool) -> None:
        """Only `in_full` do the moves have their sentences and buttons."""
        coach = self._coach
        if not coach.done:
            bar, rect = rect.cut_top(24, 4)
            self._draw_progress(bar)
        pupils = list(coach.highlights)
        player = self._chosen if self._chosen in coach.highlights else pupils[0]
        if len(pupils) > 1:
            row, rect = rect.cut_top(24, 3)
            self._draw_pupils(row, pupils, player, names)
        found = coach.highlights[player]
        with lists.scrolling(f"coach {player} {in_full}", rect._replace(width=rect.width + 6)):
            if coach.failure:
                lists.paragraph(error_text(coach.failure), theme.BAD, _TEXT)
            title = lists.next_row(18)
            loss = mean_loss_text(found)
            room = title.width - draw.measure(f" {loss}", _TEXT)[0] - 2
            words = f"{draw.shortened(names[player], _TEXT, room)} {loss}"
            draw.text_in(title, words, theme.MUTED, _TEXT)
            for judgement in found.moves:
                if in_full:
                    self._draw_card(judgement, judgement is found.best, names)
                else:
                    self._draw_row(judgement, judgement is found.best)
            if found.mean_loss is not None and not found.costliest:
                lists.paragraph("No move was found to cost anything.", theme.MUTED, _TEXT)
            chart = lists.next_row(lead_chart.HEIGHT)
            self._draw_chart(chart, player, len(names))

    def _draw_chart(self, rect: Rect, player: int, players: int) -> None:
        coach = self._coach
        turns = len(self._coach.analysis.history)
        pointed = lead_chart.move_at(rect, frame.pointer, turns)
        go = partial(coach.go_to, pointed) if pointed is not None else None
        widgets.item("lead chart", rect, go)  # Also so that the keys can scroll down to it.
        parts = coach.parts[player]
        lead_chart.draw_lead_chart(rect, parts, turns, players, coach.move_in_review, pointed)

    def _draw_progress(self, rect: Rect) -> None:
        coach = self._coach
        share = self._coach.analysis.progress
        button, bar = rect.cut_right(56, 4)
        draw.box(bar, theme.CARD)
        draw.box(bar._replace(width=max(bar.width * share, 12)), theme.HOVER)
        doing = "Looking deeper" if coach.analysis.glanced else "A first look"
        words = f"{doing if coach.running else 'Stopped'}: {int(share * 100)}%"
        draw.text_in(bar.inset(8, 0), words, size=_TEXT)
        if coach.running:
            tip = "Keep what is found so far"
            widgets.button("stop analysis", "Stop", button, coach.stop, tip, size=_TEXT)
        else:
            tip = "Analyze the rest (C)"
            widgets.button("go on analyzing", "Go on", button, coach.start, tip, size=_TEXT)

    def _draw_pupils(
        self, rect: Rect, pupils: list[int], chosen: int, names: Sequence[str]
    ) -> None:
        for player, place in zip(pupils, rect.columns(len(pupils), 2), strict=True):
            widgets.row(f"pupil {player}", place, partial(self.choose, player), player == chosen)
            sign, words = place.inset(3, 0).cut_left(14, 2)
            badges.star(sign.middle, 7, player)
            name = draw.shortened(names[player], _TEXT, words.width)
            draw.text_in(words, name, theme.TEXT if player == chosen else theme.MUTED, _TEXT)

    def _draw_card(self, judgement: Judgement, best: bool, names: Sequence[str]) -> None:
        coach = self._coach
        turn = judgement.turn
        room = lists.row_width() - 12
        why = why_text(judgement, names, coach.reader)
        card = lists.next_row(draw.measure(why, _TEXT, room)[1] + 34, 3)
        draw.box(card, theme.CARD)
        title, words = card.inset(6, 4).cut_top(22, 3)
        buttons, title = title.cut_right(111, 3)
        show_at, again_at = buttons.cut_left(44, 3)
        show = partial(coach.show, turn)
        tip = "On the field, as a ghost (C steps through these)"
        widgets.button(f"coach move {turn + 1}", "Show", show_at, show, tip, size=_TEXT)
        again = partial(self._try_again, judgement) if coach.can_try_again(judgement) else None
        name = f"try again {turn + 1}"
        widgets.button(name, "Try again", again_at, again, TRY_AGAIN_TIP, size=_TEXT)
        _draw_title(title, judgement, best)
        draw.text(words.start, why, theme.TEXT, _TEXT, room)

    def _draw_row(self, judgement: Judgement, best: bool) -> None:
        coach = self._coach
        turn = judgement.turn
        row = lists.next_row(24, 3)
        draw.box(row, theme.CARD)
        show = partial(coach.show, turn)
        widgets.row(f"coach move {turn + 1}", row, show, turn == coach.turn_shown)
        _draw_title(row.inset(6, 0), judgement, best)


def _draw_title(rect: Rect, judgement: Judgement, best: bool) -> None:
    sign, words = rect.cut_left(12, 4)
    icons.verdict(sign.middle, 6, best)
    verdict, color = ("best", theme.GOOD) if best else (f"−{judgement.loss:.1f}", theme.BAD)
    draw.text_in(words, f"Move {judgement.turn + 1:,}: {verdict}", color, theme.SMALL)
