"""The column beside the board in a review: one move, what the coach says of it, and a list."""

from collections.abc import Callable
from functools import partial

from hyperburg.gui.screens.tile_game import coach_list
from hyperburg.gui.screens.tile_game.board_view import TileInHand
from hyperburg.gui.screens.tile_game.coach_list import CoachList
from hyperburg.gui.screens.tile_game.log_panel import LogPanel
from hyperburg.gui.widgets import lists, theme, widgets
from hyperburg.gui.widgets.actions import Action, Press
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.coach_tasks import Judgement
from hyperburg.play.coach import Coach
from hyperburg.play.interaction import Interaction, Target
from hyperburg.text.coach import better_move_label, explanation, hint_text, played_move_label
from hyperburg.text.errors import error_text
from hyperburg.text.players import player_names
from hyperburg.text.translation import pgettext, tr

_BUTTON_TEXT_SIZE = 15
_EXPLANATION_HEIGHT = 156
"""Every explanation gets the same room, so that no button moves away from under the pointer."""


class ReviewPanel:
    """Shows the move just made, or the one that the coach is asked about, above a list."""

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
        self._tab = "coach"

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        """Draw the tile, the coach's buttons and explanation, and the findings or the log.

        A row of the log under the pointer adds its `Target` to `pointed`.
        """
        coach = self._coach
        asked = coach.judgement_shown
        title, rest = rect.inset(8, 3).cut_top(20, 1)
        widgets.heading(title, tr("The next move") if asked else tr("The move shown"))
        picture, rest = rest.cut_top(min(rest.height * 0.16, 160), 4)
        if self._interaction.tile_shown:
            self._picture.draw(picture)
        buttons, rest = rest.cut_top(28, 4)
        left, right = buttons.columns(2, 3)
        self._draw_hint_or_try_again(left, asked)
        self._draw_analyze_button(right)

        if asked or coach.begun or coach.failure:
            choice, rest = rest.cut_top(26, 6)
            text, rest = rest.cut_top(min(_EXPLANATION_HEIGHT, rest.height / 2), 4)
            judgement = asked or self._last_move_judged()
            if asked:
                self._draw_ghost_choice(choice, asked)
            elif judgement:
                self._draw_show_button(choice, judgement)
            self._draw_explanation(text, judgement)
        if coach.begun:
            tabs, rest = rest.cut_top(22, 4)
            labels = {"coach": tr("Coach"), "log": tr("Log")}
            widgets.segments("list", tabs, labels, self._tab, self._choose_tab, quiet=True)
        if coach.begun and self._tab == "coach":
            self._findings.draw(rest, self._names())
        else:
            self._log.draw(rest, pointed)

    def _choose_tab(self, tab: str) -> None:
        """Show the coach's list or the log, by the id of its tab."""
        self._tab = tab

    def _names(self) -> tuple[str, ...]:
        """Return the players' names as they are shown."""
        return player_names(self._interaction.table.game.seats)

    def _last_move_judged(self) -> Judgement | None:
        """Return the judgement of the move that led to the position in review, if there is one."""
        coach = self._coach
        turn = self._interaction.game.turn - 1
        return coach.analysis.judgements.get(turn) if coach.begun else None

    @property
    def _allows_help(self) -> bool:
        """Whether Hint and the coach may be used now, which a game with friends can forbid."""
        return self._interaction.table.allows_help

    def _draw_hint_or_try_again(self, rect: Rect, asked: Judgement | None) -> None:
        """Draw Try again if the coach shows a person's move, and otherwise Hint."""
        coach = self._coach
        size = _BUTTON_TEXT_SIZE
        if asked and coach.can_try_again(asked):
            again = partial(self._try_again, asked)
            tip = coach_list.try_again_tip()
            label = pgettext("make a move again", "Try again")
            widgets.button("try again", label, rect, again, tip, size=size)
            return
        can_ask = coach.turn_shown is None and not self._interaction.game.over
        ask = partial(self._press, Action.HINT) if can_ask and self._allows_help else None
        is_waiting = coach.turn_shown is not None and not asked
        if self._interaction.table.game.over:
            tip = tr("Show the best move here, with the tile that came next (H)")
        else:
            tip = tr("Show the best move here (H). Your record will say that you took a hint.")
        widgets.button("hint", "…" if is_waiting else tr("Hint"), rect, ask, tip, size=size)

    def _draw_analyze_button(self, rect: Rect) -> None:
        """Draw the button that starts the analysis, and then steps through the marked moves."""
        label = tr("Next mark") if self._coach.begun else tr("Analyze")
        if self._coach.begun:
            tip = tr("Go to the next costly or best move (C, or Shift+C to go back)")
        elif self._interaction.table.game.over:
            tip = tr("Let the coach look at every move (C)")
        else:
            tip = tr(
                "Let the coach look at every move (C). Your record will say that you took a hint."
            )
        analyze = partial(self._press, Action.COACH) if self._allows_help else None
        widgets.button("coach", label, rect, analyze, tip, size=_BUTTON_TEXT_SIZE)

    def _draw_show_button(self, rect: Rect, judgement: Judgement) -> None:
        """Draw the button that goes back to before a move, and shows the best move there."""
        label = tr("Show the better move") if judgement.is_mistake else tr("Show it again")
        show = partial(self._coach.show, judgement.turn)
        widgets.button("why", label, rect, show, size=_BUTTON_TEXT_SIZE)

    def _draw_ghost_choice(self, rect: Rect, judgement: Judgement) -> None:
        """Draw the choice between the better move and the move played, if both put a tile down."""
        coach = self._coach
        comparison = coach.comparison
        if comparison and comparison.other:
            labels = {False: better_move_label(), True: played_move_label(judgement, coach.reader)}
            tips = dict.fromkeys(labels, tr("Choose which move the board shows (R)"))
            played = comparison.move != judgement.best
            widgets.segments("as played", rect, labels, played, coach.show_as_played, tips=tips)

    def _draw_explanation(self, rect: Rect, judgement: Judgement | None) -> None:
        """Draw what the coach says of a move, or why it failed. Long text scrolls."""
        coach = self._coach
        names = self._names()
        turn = judgement.turn if judgement else None
        with lists.scrolling(f"explanation {turn}", rect._replace(width=rect.width + 6)):
            width = lists.row_width()
            if judgement and judgement.turn == len(coach.analysis.history):
                heading = tr("Hint for move {number}", number=judgement.turn + 1)
                lists.paragraph(heading, theme.ACCENT, coach_list.HEADING_SIZE, bold=True)
                lists.paragraph(
                    hint_text(judgement, names, coach.reader), size=coach_list.BODY_SIZE
                )
            elif judgement:
                title = lists.next_row(coach_list.heading_height(judgement, width), 6)
                coach_list.draw_heading(title, judgement)
                paragraphs = explanation(judgement, names, coach.reader)
                text = lists.next_row(coach_list.paragraphs_height(paragraphs, width), 0)
                coach_list.draw_paragraphs(text, paragraphs)
            elif coach.failure and not coach.begun:
                lists.paragraph(error_text(coach.failure), theme.BAD, coach_list.BODY_SIZE)
