"""A move of a game tried again: the game screen, with the coach's verdict on a card over it."""

from hyperburg.core.engine.move import Move
from hyperburg.gui.screens.bars import Headline, Progress
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.staged.card import BUTTONS_WIDTH, draw_ground
from hyperburg.gui.screens.staged.screen import StagedScreen
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.actions import COMMAND, Action
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.interaction import Interaction
from hyperburg.play.retry import Retry
from hyperburg.text.coach import old_move_text, retry_text, why_text
from hyperburg.text.errors import error_text
from hyperburg.text.phrases import shown_names

_BACK = "back to the coach"
_UNSAVED = "Nothing here is saved, and your game stays as it is."
_PLAY_ON_TIP = "Keep this move, in a new game that is marked as a take-back"


class RetrySteps(MoveSteps):
    """`MoveSteps` after which nobody moves, and the coach is asked."""

    def __init__(self, host: Host, interaction: Interaction, view: FieldView, retry: Retry) -> None:
        super().__init__(host, interaction, view)
        self._retry = retry

    def end_move(self, move: Move | None) -> None:
        self._interaction.halted = True
        super().end_move(move)
        self._retry.judge(move)


class RetryScreen(StagedScreen):
    """One try. The game's own screen waits behind it, with its analysis."""

    title = "Hyperburg: another try"
    menu_tip = "Back to the coach"
    marked_cell = None

    def __init__(self, host: Host, interaction: Interaction, view: FieldView, retry: Retry) -> None:
        self.retry = retry
        steps = RetrySteps(host, interaction, view, retry)
        super().__init__(host, interaction, view, host.end_retry, steps)
        self.first_control = _BACK

    @property
    def done(self) -> bool:
        return self.interaction.halted

    def headline(self) -> Headline:
        player = self.retry.chance.old.player
        if self.done and not self.interaction.inspecting:
            return Headline(player, shown_names(self.table.game.names)[player], _UNSAVED)
        return super().headline()

    def progress(self) -> Progress:
        turn = self.retry.chance.old.turn
        length = self.table.length
        return Progress(f"Move {turn + 1:,} of {length:,}, again", turn / length)

    def advance(self, seconds: float) -> bool:
        return any([super().advance(seconds), self.retry.advance()])

    def frame_task(self) -> None:
        if not self.field.state().get("following"):
            self.field.act(Action.FRAME, self.interaction.focus)

    def draw_task(self, strip: Rect) -> None:
        retry = self.retry
        old = self.retry.chance.old
        color = theme.ACCENT
        title = old_move_text(old)
        words = f"Make it again, for the coach's verdict. {_UNSAVED}"
        if new := retry.verdict:
            title = retry_text(new, old)
            words = why_text(new, shown_names(self.table.game.names), new.player)
            color = theme.BAD if new.loss > old.loss else color if new.loss else theme.GOOD
        elif self.done:
            words = (
                error_text(retry.failure)
                if retry.failure
                else "The coach is weighing your new move…"
            )
        buttons, rest = draw_ground(strip, color).inset(12, 4).cut_right(BUTTONS_WIDTH + 20, 14)
        top, rest = rest.cut_top(28)
        draw.text_in(top, title, color, 18, bold=True)
        draw.text_in(rest, words)
        self._draw_buttons(buttons.inset(0, 3))

    def stage_again(self) -> None:
        self.host.show_retry(self.retry.chance, self.field.state())

    def go_on(self) -> None:
        self.host.end_retry()

    def _draw_buttons(self, rect: Rect) -> None:
        top, bottom = rect.cut_top(34, 4)
        widgets.button(_BACK, "Back to the coach", top, self.go_on, "Esc", lit=self.done)
        left, right = bottom.cut_left(106, 3)
        again = self.stage_again if self.done else None
        widgets.button("once more", "Try once more", left, again, f"{COMMAND}+Z", size=14)
        play_on = self._play_on if self.done and not self.table.game.over else None
        widgets.button("play on", "Play on from here", right, play_on, _PLAY_ON_TIP, size=14)

    def _play_on(self) -> None:
        self.play_on(self.retry.chance.played_on(self.table.game.history[-1]))
