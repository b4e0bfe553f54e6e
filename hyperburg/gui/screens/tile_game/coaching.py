"""The coach on the game screen: its keys, its panels, and the camera that follows its moves."""

from hyperburg.gui.screens.bars import TimelineMark
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.tile_game.coach_list import CoachList
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.gui.screens.tile_game.log_panel import LogPanel
from hyperburg.gui.screens.tile_game.review_panel import ReviewPanel
from hyperburg.gui.widgets.actions import Action
from hyperburg.play.advice.findings import Judgement
from hyperburg.play.coach import Coach
from hyperburg.play.interaction import Interaction

_MARK_STEPS = {Action.COACH: 1, Action.COACH_BACK: -1}


class Coaching:
    """A game screen's coach, with the panels that show what it finds."""

    def __init__(
        self, host: Host, interaction: Interaction, view: FieldView, log: LogPanel
    ) -> None:
        self._host = host
        self._interaction = interaction
        self._view = view
        self._has_the_camera = False
        self.coach = coach = Coach(interaction.table)
        self.findings = CoachList(coach, self._try_again)
        self.review_panel = ReviewPanel(
            interaction, coach, view.tile_in_hand, log, self.findings, host.press, self._try_again
        )

    def update(self) -> None:
        """Put the move that the coach shows on the field, and go to it if it is another.

        Once no move is shown, the field is framed again.
        """
        interaction = self._interaction
        comparison = self.coach.comparison
        before = interaction.comparison
        interaction.comparison = comparison
        if comparison and not (before and before.move == comparison.move):
            interaction.attend_to_hand()
            self.findings.choose(comparison.judgement.player)
            self._view.reveal(comparison.move.at, turning=True)
            both = comparison.move, comparison.other or comparison.move
            self._view.show_all_of([move.at for move in both], always=True)
            self._view.reveal(comparison.move.at, turning=False)  # The two may lie far apart.
            self._has_the_camera = True
        elif self._has_the_camera and self.coach.turn_shown is None:
            self._has_the_camera = False
            if not self._view.state().get("following"):
                self._view.act(Action.FRAME, interaction.focus)

    def marks(self) -> list[TimelineMark]:
        best = [each.best for each in self.coach.highlights.values()]
        return [TimelineMark(move.turn + 1, move in best) for move in self.coach.marked()]

    def act(self, action: Action) -> bool:
        """Do what a key asks. Returns whether it was one for the coach."""
        coach = self.coach
        review = self._interaction.table.review
        if action in _MARK_STEPS and coach.at_work:
            if coach.begun:
                coach.show_marked(_MARK_STEPS[action])
            if not (coach.running or coach.done):
                coach.start()
        elif action is Action.HINT and review and not review.game.over:
            coach.show(review.game.turn)
        elif action in (Action.ROTATE, Action.ROTATE_BACK) and (comparison := coach.comparison):
            coach.show_as_played(comparison.move == comparison.judgement.best)
        else:
            return False
        return True

    def _try_again(self, judgement: Judgement) -> None:
        self._host.show_retry(self.coach.second_chance(judgement), self._view.state())
