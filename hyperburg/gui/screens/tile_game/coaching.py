"""The coach on the game screen: its keys, its panels, and the camera that follows its moves."""

from hyperburg.gui.screens.bars import TimelineMark
from hyperburg.gui.screens.tile_game.coach_list import CoachList
from hyperburg.gui.screens.tile_game.log_panel import LogPanel
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.screens.tile_game.review_panel import ReviewPanel
from hyperburg.gui.widgets.actions import Action
from hyperburg.play.advice.coach_tasks import Judgement
from hyperburg.play.coach import Coach, Comparison

_MARK_STEPS = {Action.COACH: 1, Action.COACH_BACK: -1}


class Coaching:
    """A game screen's coach, with the panels that show what it finds."""

    def __init__(self, parts: GameParts, log: LogPanel) -> None:
        host, interaction, view, self._camera = parts
        self._host = host
        self._interaction = interaction
        self._has_the_camera = False
        coach = Coach(interaction.table)
        self.coach = coach
        self.findings = CoachList(coach)
        self.review_panel = ReviewPanel(
            interaction, coach, view.tile_in_hand, log, self.findings, host.press, self._try_again
        )

    def update(self) -> None:
        """Put the coach's ghost on the board, and move the camera when the ghost changes.

        Once the coach shows no move, the camera goes back to where it was.
        """
        interaction = self._interaction
        comparison = self.coach.comparison
        before = interaction.comparison
        interaction.comparison = comparison
        if comparison and not (before and before.move == comparison.move):
            interaction.attend_to_hand()
            self.findings.choose(comparison.judgement.player)
            self._show_both_moves(comparison)
        elif self._has_the_camera and self.coach.turn_shown is None:
            self._has_the_camera = False
            self._camera.end_reveal()

    def marks(self) -> list[TimelineMark]:
        """Return a `TimelineMark` for each of the costliest and the best moves found so far."""
        return [TimelineMark(move.turn + 1, not move.is_mistake) for move in self.coach.marked()]

    def act(self, action: Action) -> bool:
        """Carry out one of the coach's keys, and return whether it was used.

        These start the analysis and step through its marked moves, show the best move in a review,
        and switch between the better move and the one played. None is used while help is forbidden.
        """
        coach = self.coach
        review = self._interaction.table.review
        if not self._interaction.table.allows_help:
            return False
        if action in _MARK_STEPS and coach.available and not review:
            coach.review_from_best_move()
        elif action in _MARK_STEPS and coach.available:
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

    def _show_both_moves(self, comparison: Comparison) -> None:
        """Close any close-up, and aim the camera at the coach's ghost and the other move."""
        ghost = comparison.move
        other = comparison.other or ghost
        self._interaction.close_close_up()
        self._camera.reveal_both(ghost.at, other.at)
        self._has_the_camera = True

    def _try_again(self, judgement: Judgement) -> None:
        """Open the screen on which a judged move is made again."""
        self._host.show_retry(self.coach.second_chance(judgement), self._camera.state())
