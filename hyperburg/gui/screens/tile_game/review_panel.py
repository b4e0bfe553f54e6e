"""The column beside the field in a review: one move and the coach's word on it, then a list."""

from collections.abc import Callable
from functools import partial

from hyperburg.gui.screens.tile_game.coach_list import TRY_AGAIN_TIP, CoachList
from hyperburg.gui.screens.tile_game.field_view import TileInHand
from hyperburg.gui.screens.tile_game.log_panel import LogPanel
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.actions import Action, Press
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.findings import Judgement
from hyperburg.play.coach import Coach, Comparison
from hyperburg.play.interaction import Interaction, Target
from hyperburg.text.coach import hint_text, move_text, why_text
from hyperburg.text.errors import error_text
from hyperburg.text.phrases import shown_names

_LISTS = {"coach": "Coach", "log": "Log"}
_NAME_WIDTH = 72
_WORDS_HEIGHT = 98
"""Whatever is said of a move gets the same room, so that no button moves under the pointer."""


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
        try_again: Callable[[Judgement], object],
    ) -> None:
        self._interaction = interaction
        self._coach = coach
        self._picture = picture
        self._log = log
        self._findings = findings
        self._press = press
        self._try_again = try_again
        self._list = "coach"

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        coach = self._coach
        comparison = self._interaction.comparison
        title, rest = rect.inset(8, 3).cut_top(20, 1)
        widgets.heading(title, "The next move" if comparison else "The move shown")
        window, rest = rest.cut_top(min(rest.height * 0.2, 160), 4)
        if self._interaction.tile_shown:
            self._picture.draw(window, None)
        buttons, rest = rest.cut_top(28, 4)
        self._draw_buttons(buttons, comparison)
        if comparison or coach.begun or coach.failure:
            choice, rest = rest.cut_top(26, 4)
            words, rest = rest.cut_top(_WORDS_HEIGHT, 4)
            if comparison:
                self._draw_comparison(choice, words, comparison)
            else:
                self._draw_last_move(choice, words)
        if coach.begun:
            tabs, rest = rest.cut_top(22, 4)
            widgets.segments(
                "list", tabs, _LISTS, self._list, partial(setattr, self, "_list"), True
            )
        if coach.begun and self._list == "coach":
            self._findings.draw(
                rest, shown_names(self._interaction.table.game.names), in_full=False
            )
        else:
            self._log.draw(rest, pointed)

    def _draw_buttons(self, rect: Rect, comparison: Comparison | None) -> None:
        coach = self._coach
        game = self._interaction.game
        left, right = rect.columns(2, 3)
        counts = "" if self._interaction.table.game.over else ". The record marks it as a hint"
        if comparison and coach.can_try_again(comparison.judgement):
            again = partial(self._try_again, comparison.judgement)
            widgets.button("try again", "Try again", left, again, TRY_AGAIN_TIP, size=15)
        else:
            seeking = coach.turn_shown is not None and not comparison
            ask = None if seeking or comparison or game.over else partial(self._press, Action.HINT)
            tip = f"The best move here, with the tile that came next (H){counts}"
            widgets.button("hint", "…" if seeking else "Hint", left, ask, tip, size=15)
        label = "Analyze"
        tip = f"Compare each move with the best that is found (C){counts}"
        if coach.begun:
            label = "Next mark"
            tip = "The next costly or best move (C, or Shift+C)"
        widgets.button("coach", label, right, partial(self._press, Action.COACH), tip, size=15)

    def _draw_last_move(self, choice: Rect, words: Rect) -> None:
        coach = self._coach
        if not coach.begun:
            draw.text_in(words, error_text(coach.failure) if coach.failure else "", theme.BAD, 13)
        elif judgement := coach.analysis.judgements.get(self._interaction.game.turn - 1):
            label = "Show the better move" if judgement.loss else "Show it again"
            widgets.button("why", label, choice, partial(coach.show, judgement.turn), size=15)
            self._draw_words(words, judgement)

    def _draw_comparison(self, choice: Rect, words: Rect, comparison: Comparison) -> None:
        coach = self._coach
        judgement = comparison.judgement
        if comparison.other:
            labels = {False: "Better move", True: "Move played"}
            tips = dict.fromkeys(labels, "Which of the two the field shows (R)")
            shown = comparison.move != judgement.best
            widgets.segments("as played", choice, labels, shown, coach.show_as_played, tips=tips)
        self._draw_words(words, judgement)

    def _draw_words(self, rect: Rect, judgement: Judgement) -> None:
        coach = self._coach
        whole = shown_names(self._interaction.table.game.names)
        names = [draw.shortened(name, theme.SMALL, _NAME_WIDTH) for name in whole]
        title = f"Move {judgement.turn + 1:,}"
        color = theme.ACCENT
        if judgement.turn < len(coach.analysis.history):
            title = move_text(judgement, names[judgement.player], coach.reader)
            color = theme.BAD if judgement.loss else theme.GOOD
            why = why_text(judgement, names, coach.reader)
        else:
            why = hint_text(judgement, names, coach.reader)
        line, rect = rect.cut_top(22, 2)
        draw.text_in(line, title, color, 15)
        height = draw.measure(why, theme.SMALL, rect.width)[1] + 2
        draw.text_in(rect.cut_top(min(height, rect.height))[0], why, size=theme.SMALL)
