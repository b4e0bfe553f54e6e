"""A computer opponent's reaction, which stands under the scores for a few seconds."""

from hyperburg.core.engine.game import TileGame
from hyperburg.gui.screens import badges
from hyperburg.gui.widgets import draw, figures, icons, slabs
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.reactions import Occasion, Reaction, Reactions
from hyperburg.play.table import Table
from hyperburg.text.players import player_names
from hyperburg.text.reactions import reaction_text

_SECONDS = 5.0
_TEXT = 16
_NAME_TEXT = 14
_HEAD_WIDTH = 48


class ReactionBubble:
    """Keeps the reaction that is being shown, until its time is up or its move is taken back."""

    def __init__(self, table: Table[TileGame]) -> None:
        self._table = table
        self._reactions = Reactions(table.options.bot_seed)
        self.shown: Reaction | None = None
        self._seconds_left = 0.0

    def draw(self, scoreboard: Rect) -> None:
        """Draw the speaker's head, name and words under the scoreboard, where they hide least."""
        if not self.shown:
            return
        game = self._table.game
        level = game.seats[self.shown.player].bot or ""
        if not (words := reaction_text(level, self.shown)):
            return
        head = scoreboard.x + 20, scoreboard.bottom + 30
        color = badges.player_color(game.position.colors[self.shown.player])
        figures.bust(head, 17, level, color, beaten=self.shown.occasion is not Occasion.PRAISE)
        wrap = scoreboard.width - _HEAD_WIDTH - 20
        name = draw.shortened(player_names(game.seats)[self.shown.player], _NAME_TEXT, wrap)
        width, height = draw.measure(words, _TEXT, wrap, bold=True)
        width = max(width, draw.measure(name, _NAME_TEXT)[0])
        card = Rect(scoreboard.x + _HEAD_WIDTH, head[1] - 19, width + 20, height + 32)
        draw.box(card, slabs.PAPER.top, 10)
        tail = icons.placed([(-7, 0), (1, -8), (1, 4)], (card.x, head[1]), 1)
        draw.fill(tail, slabs.PAPER.top)
        speaker, speech = card.inset(10, 7).cut_top(_NAME_TEXT, 3)
        draw.text(speaker.start, name, slabs.PAPER.text, _NAME_TEXT)
        draw.text(speech.start, words, slabs.PAPER.text, _TEXT, wrap, bold=True)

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
