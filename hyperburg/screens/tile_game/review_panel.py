"""The column beside the field in a review: one move and the coach's word on it, then a list."""

from collections.abc import Callable
from functools import partial

from hyperburg.screens.tile_game.coach_list import TRY_AGAIN_TIP, CoachList
from hyperburg.screens.tile_game.field_view import TileInHand
from hyperburg.screens.tile_game.log_panel import LogPanel
from hyperburg.table.coach import Coach, Comparison
from hyperburg.table.interaction import Interaction, Target
from hyperburg.ui import draw, theme, widgets
from hyperburg.ui.actions import Action, Press
from hyperburg.ui.rect import Rect
from hyperburg.wording.coach import hint_text, verdict_text, why_text

_LISTS = {"coach": "Coach", "log": "Log"}


class ReviewPanel:
    """The move just made, or the next if that is asked about; under it, the log or the coach."""

    def __init__(
        self,
        interaction: Interaction,
        coach: Coach,
        picture: TileInHand,
        log: LogPanel,
        findings: CoachList,
        press: Press,
        try_again: Callable[[int], object],
    ) -> None:
        self._interaction, self._coach, self._picture = interaction, coach, picture
        self._log, self._findings = log, findings
        self._press, self._try_again = press, try_again
        self._list = "coach"

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        coach, comparison = self._coach, self._interaction.comparison
        title, rest = rect.inset(8, 3).cut_top(20, 1)
        widgets.heading(title, "The next move" if comparison else "The move shown")
        window, rest = rest.cut_top(min(rest.height * 0.2, 160), 4)
        if self._interaction.tile_shown:
            self._picture.draw(window, None)
        rest = self._draw_comparison(rest, comparison) if comparison else self._draw_offers(rest)
        if coach.begun:
            tabs, rest = rest.cut_top(22, 4)
            widgets.segments(
                "list", tabs, _LISTS, self._list, partial(setattr, self, "_list"), True
            )
        if coach.begun and self._list == "coach":
            self._findings.draw(rest, self._interaction.table.names, in_full=False)
        else:
            self._log.draw(rest, pointed)

    def _draw_offers(self, rect: Rect) -> Rect:
        """Returns the room that is left."""
        coach, game = self._coach, self._interaction.game
        buttons, rect = rect.cut_top(28, 4)
        hint, analyze = buttons.columns(2, 3)
        seeking = coach.turn_shown is not None
        ask = None if seeking or game.over else partial(self._press, Action.HINT)
        counts = "" if self._interaction.table.game.over else ". The record marks it as a hint"
        tip = f"The best move here, with the tile that came next (H){counts}"
        widgets.button("hint", "…" if seeking else "Hint", hint, ask, tip, size=15)
        label, tip = "Analyze", f"Compare each move with the best that is found (C){counts}"
        if coach.begun:
            label, tip = "Next mark", "The next costly or best move (C, or Shift+C)"
        widgets.button("coach", label, analyze, partial(self._press, Action.COACH), tip, size=15)
        if not coach.begun:
            if coach.failure:
                line, rect = rect.cut_top(48, 4)
                draw.text_in(line, coach.failure, theme.BAD, 13)
            return rect
        line, rect = rect.cut_top(26, 4)
        if judgement := coach.analysis.judgements.get(game.turn - 1):
            if judgement.loss:
                place, line = line.cut_right(52, 4)
                show, tip = partial(coach.show, judgement.turn), "Show the better move"
                widgets.button("why", "Why?", place, show, tip, size=theme.SMALL)
            draw.text_in(line, f"Move {game.turn:,} {verdict_text(judgement)}", size=theme.SMALL)
        return rect

    def _draw_comparison(self, rect: Rect, comparison: Comparison) -> Rect:
        """Returns the room that is left."""
        coach, judgement, names = self._coach, comparison.judgement, self._interaction.table.names
        title, color = f"Move {judgement.turn + 1:,}", theme.ACCENT
        if judgement.turn < len(coach.analysis.history):
            title = f"{title} {verdict_text(judgement)}"
            color = theme.BAD if judgement.loss else theme.GOOD
            why = why_text(judgement, names, coach.reader)
        else:
            why = hint_text(judgement, names, coach.reader)
        line, rect = rect.cut_top(22, 2)
        draw.text_in(line, title, color)
        words, rect = rect.cut_top(draw.measure(why, theme.SMALL, rect.width)[1], 8)
        draw.text(words.start, why, theme.TEXT, theme.SMALL, words.width)
        if comparison.other:
            row, rect = rect.cut_top(26, 4)
            labels, as_played = {False: "Better move", True: "Move played"}, comparison.move
            tips = dict.fromkeys(labels, "Which of the two the field shows (R)")
            shown = as_played != judgement.best
            widgets.segments("as played", row, labels, shown, coach.show_as_played, tips=tips)
        row, rect = rect.cut_top(28, 6)
        if coach.can_try_again(judgement):
            again, row = row.columns(2, 3)
            deed = partial(self._try_again, judgement.turn)
            widgets.button("try again", "Try again", again, deed, TRY_AGAIN_TIP, size=15)
        label = "Next mark" if coach.begun else "Analyze"
        widgets.button("coach", label, row, partial(self._press, Action.COACH), "C", size=15)
        return rect
