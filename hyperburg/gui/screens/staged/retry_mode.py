"""A move of a game tried again, with the coach's verdict on a card."""

from collections.abc import Sequence

from hyperburg.core.engine.move import Move
from hyperburg.gui.screens.bars import Headline
from hyperburg.gui.screens.staged.card import BUTTONS_WIDTH, Paragraph, draw_empty_card
from hyperburg.gui.screens.staged.mode import StagedMode
from hyperburg.gui.screens.table_screen import play_branch
from hyperburg.gui.screens.tile_game.board_signs import Ball
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.widgets import theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.retry import Retry
from hyperburg.text.coach import old_move_text, retry_text, why_text
from hyperburg.text.errors import error_text
from hyperburg.text.players import player_names
from hyperburg.text.translation import tr

_BACK = "back to the coach"


class RetryMode(StagedMode):
    """One try. The game's own screen waits behind it, with its analysis."""

    hidden = frozenset({"menu"})  # The card leads back to the coach.

    def __init__(self, parts: GameParts, retry: Retry) -> None:
        super().__init__(parts)
        self.retry = retry

    @property
    def done(self) -> bool:
        """Whether the new move has been made. Its verdict may still be on the way."""
        return self.interaction.halted

    @property
    def first_control(self) -> str:
        """The control that gets the keys after F6: Back to the coach."""
        return _BACK

    def headline(self, usual: Headline) -> Headline:
        """Return the usual headline, or after the move a reminder that nothing is saved."""
        if not self.done or self.interaction.inspecting:
            return usual
        player = self.retry.chance.old.player
        name = player_names(self.interaction.game.seats)[player]
        return Headline(player, name, tr("Nothing here is saved, and your game stays as it is."))

    def progress(self, usual: str) -> str:
        """Return the text "Move 12, again", in place of the usual count of moves."""
        return tr("Move {move}, again", move=self.retry.chance.old.turn + 1)

    def after_move(self, move: Move | None) -> None:
        """Ask the coach to judge the new move."""
        self.retry.judge(move)

    def frame_task(self) -> None:
        """Show the whole board, unless the camera is following it already."""
        if not self.camera.following:
            self.camera.show_everything(asked=False)

    def advance(self, seconds: float) -> bool:
        """Collect the coach's verdict, or its failure. Returns whether either has just come."""
        return self.retry.advance()

    def start_again(self) -> None:
        """Replace this screen with a fresh try at the same move, keeping the camera."""
        self.host.show_retry(self.retry.chance, self.camera.state())

    def go_on(self) -> None:
        """Leave this try, and go back to the game's own screen."""
        self.host.end_retry()

    def draw(self, strip: Rect, balls: Sequence[Ball]) -> None:
        """Draw the card with the old move, or with the coach's verdict on the new one."""
        old = self.retry.chance.old
        color = theme.ACCENT
        title = old_move_text(old)
        words = tr("Make this move again, and the coach will say how it went.")
        if new := self.retry.verdict:
            title = retry_text(new, old)
            words = why_text(new, player_names(self.interaction.game.seats), new.player)
            if not new.is_mistake:
                color = theme.GOOD
            elif new.severity > old.severity:
                color = theme.BAD
        elif self.retry.failure:
            words = error_text(self.retry.failure)
        elif self.done:
            words = tr("The coach is thinking about your new move…")
        buttons, rest = draw_empty_card(strip, color).cut_right(BUTTONS_WIDTH, 14)
        self.draw_words(rest, [Paragraph(title, color, bold=True), Paragraph(words, size=16)])
        self._draw_buttons(buttons.centered(buttons.width, 80))

    def _draw_buttons(self, rect: Rect) -> None:
        """Draw Back to the coach, Try once more, and Play on from here."""
        top, bottom = rect.cut_top(38, 4)
        widgets.button(_BACK, tr("Back to the coach"), top, self.go_on, lit=self.done)
        left, right = bottom.columns(2, 3)
        again = self.start_again if self.done else None
        widgets.button("once more", tr("Try once more"), left, again, size=14)
        play_on = self._play_on if self.done and not self.interaction.game.over else None
        tip = tr("Keep this move, in a new game that is marked as having used Undo")
        widgets.button("play on", tr("Play on from here"), right, play_on, tip, size=14)

    def _play_on(self) -> None:
        """Replace this screen with a new game that goes on after the new move."""
        play_branch(self.host, self.retry.chance.played_on(self.interaction.game.history[-1]))
