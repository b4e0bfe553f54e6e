"""A computer opponent's reaction, which stands beside its score for a few seconds."""

from hyperburg.core.engine.game import TileGame
from hyperburg.gui.widgets import draw, figures, icons, slabs
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.reactions import Occasion, Reaction, Reactions
from hyperburg.play.table import Table
from hyperburg.text.reactions import reaction_text

_SECONDS = 5.0
_TEXT = 16
_WIDEST_TEXT = 200
_HEAD_WIDTH = 46


class ReactionBubble:
    """Keeps the reaction that is being shown, until its time is up or its move is taken back."""

    def __init__(self, table: Table[TileGame]) -> None:
        self._table = table
        self._reactions = Reactions(table.options.bot_seed)
        self.shown: Reaction | None = None
        self._seconds_left = 0.0

    def draw(self, scoreboard: Rect, scores_at: dict[int, Point]) -> None:
        """Draw the speaker's head and words to the right of its row of the scoreboard."""
        if not self.shown:
            return
        level = self._table.game.seats[self.shown.player].bot or ""
        if not (words := reaction_text(level, self.shown)):
            return
        x = scoreboard.right + 6
        y = scores_at[self.shown.player][1]
        laughs = self.shown.occasion is not Occasion.PRAISE
        figures.bust((x + 18, y + 3), 17, level, beaten=laughs)
        width, height = draw.measure(words, _TEXT, _WIDEST_TEXT, bold=True)
        card = Rect(x + _HEAD_WIDTH, y - 16, width + 20, height + 16)
        draw.box(card, slabs.PAPER.top, 10)
        draw.fill(icons.placed([(-7, 3), (1, -5), (1, 7)], (card.x, y), 1), slabs.PAPER.top)
        draw.text(card.inset(10, 8).start, words, slabs.PAPER.text, _TEXT, _WIDEST_TEXT, bold=True)

    def follow(self, one_move_on: bool) -> None:
        """Let a bot react to a move that was just made, or clear the reaction on other changes."""
        table = self._table
        if table.review or table.game.over or not one_move_on:
            self.shown = None
        elif reaction := self._reactions.after_move(table.game, table.session.people):
            self.shown = reaction
            self._seconds_left = _SECONDS

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether the reaction has just gone."""
        self._seconds_left -= seconds
        has_gone = self.shown is not None and self._seconds_left <= 0
        if has_gone:
            self.shown = None
        return has_gone
