"""Choosing a game's exact length, with a slider or by typing it."""

from hyperburg.gui.screens.menus.form import Form, typed_number
from hyperburg.gui.widgets import inputs, theme, widgets
from hyperburg.text.translation import ngettext, tr


class Length:
    """A slider and a text field for a number of moves.

    `moves` is always an allowed length. `on_done` is called once the player has settled on one.
    """

    def __init__(self, moves: int, allowed: range, on_done: widgets.Callback) -> None:
        self.moves = moves
        self._allowed = allowed
        self._on_done = on_done
        self.problem = ""
        """What is wrong with the text typed, if anything."""
        self._typed = str(moves)
        self._settled = moves
        """The length to fall back on while the typed text is not a valid one."""

    def choose(self, moves: int) -> None:
        """Set the game's length in the slider and the field, and call `on_done`."""
        self._set_moves(moves)
        self._on_done()

    def draw(self, form: Form, gap: float = theme.GAP) -> None:
        """Draw a row of the form with the length's text field and slider."""
        allowed = self._allowed
        limits = tr("From {shortest} to {longest} moves", shortest=allowed[0], longest=allowed[-1])
        field, track = form.option(tr("Exact length"), limits, gap=gap).cut_left(90, 10)
        inputs.text_field("moves", field, self._typed, self._on_typing, on_done=self._end_typing)
        track = track.centered(track.width, 26)
        inputs.slider(
            "length", track, self.moves, allowed, self._set_moves, "", True, self._on_done
        )

    def _set_moves(self, moves: int) -> None:
        """Set the game's length in the slider and the field, without calling `on_done`."""
        self.moves = moves
        self._settled = moves
        self._typed = str(moves)
        self.problem = ""

    def _on_typing(self, text: str) -> None:
        """Take the field's new text as the length, without calling `on_done`.

        If it is not an allowed length, set `problem`, and put `moves` back to the last one chosen.
        """
        self._typed = text
        allowed = self._allowed
        if moves := typed_number(text, allowed):
            self.moves = moves
            self.problem = ""
        else:
            self.moves = self._settled
            self.problem = tr(
                "The length must be a whole number from {shortest} to {longest}.",
                shortest=allowed[0],
                longest=allowed[-1],
            )

    def _end_typing(self) -> None:
        """Choose the typed length and call `on_done` as the field is left, if it is allowed."""
        if not self.problem:
            self.choose(self.moves)


def playing_time_text(moves: int, people: int, players: int) -> str:
    """Return an estimate of how long some moves take, such as "15 min" or "2 hours".

    It allows half a minute for a person's move, and two seconds for a bot's.
    """
    seconds_a_round = 30 * people + 2 * (players - people)
    minutes = moves / players * seconds_a_round / 60
    if minutes >= 90:
        return ngettext("{n} hour", "{n} hours", round(minutes / 60))
    rounded = round(minutes / 5) * 5 or max(round(minutes), 1)
    return ngettext("{n} min", "{n} min", rounded)
