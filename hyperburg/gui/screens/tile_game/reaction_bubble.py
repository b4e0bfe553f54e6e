"""A computer opponent's reaction, which stands in the top bar for a few seconds."""

from hyperburg.core.engine.game import TileGame
from hyperburg.gui.screens.bars import SpeechBubble
from hyperburg.play.reactions import Occasion, Reaction, Reactions
from hyperburg.play.table import Table
from hyperburg.text.reactions import reaction_text

_SECONDS = 5.0


class ReactionBubble:
    """Keeps the reaction that is being shown, until its time is up or its move is taken back."""

    def __init__(self, table: Table[TileGame]) -> None:
        self._table = table
        self._reactions = Reactions(table.options.bot_seed)
        self._shown: Reaction | None = None
        self._seconds_left = 0.0

    @property
    def speech(self) -> SpeechBubble | None:
        """What a bot is saying now, or None if it is silent."""
        if not self._shown:
            return None
        level = self._table.game.seats[self._shown.player].bot or ""
        words = reaction_text(level, self._shown)
        return (
            SpeechBubble(level, words, self._shown.occasion is not Occasion.PRAISE)
            if words
            else None
        )

    def follow(self, one_move_on: bool) -> None:
        """Follow a change of the game shown."""
        table = self._table
        if table.review or table.game.over or not one_move_on:
            self._shown = None
        elif reaction := self._reactions.after_move(table.game, table.session.people):
            self._shown = reaction
            self._seconds_left = _SECONDS

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether the reaction has just gone."""
        self._seconds_left -= seconds
        has_gone = self._shown is not None and self._seconds_left <= 0
        if has_gone:
            self._shown = None
        return has_gone
