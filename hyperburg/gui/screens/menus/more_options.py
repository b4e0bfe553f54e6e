"""The choices for a new tile game that few players change."""

from collections.abc import Sequence
from functools import partial

from hyperburg.core.engine.game import SEEDS
from hyperburg.core.formats import AnyGame, SavedGame
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, small_print, typed_number
from hyperburg.gui.screens.menus.length import Length
from hyperburg.gui.screens.menus.option_rows import draw_assistance, draw_take_backs
from hyperburg.gui.screens.menus.seating import SeatDraft, count_people
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import inputs, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.options import Options, TakeBacks, usual_take_backs
from hyperburg.play.starting import bot_seed_for, new_saved_game
from hyperburg.text.translation import pgettext, tr


class ExtraChoices:
    """The seed and the take-backs of one new game. Neither is remembered for the next."""

    def __init__(self) -> None:
        self.typed_seed = ""
        self.chosen_take_backs: TakeBacks | None = None

    @property
    def seed(self) -> int | None:
        """The typed seed, or None while its field is empty or wrong."""
        return typed_number(self.typed_seed, SEEDS)

    @property
    def problem(self) -> str:
        """The message that the typed seed is not allowed; empty if it is fine or blank."""
        if self.seed is not None or not self.typed_seed.strip():
            return ""
        return tr("The seed must be a whole number from 0 to {highest}.", highest=str(SEEDS[-1]))

    def take_backs(self, drafts: Sequence[SeatDraft]) -> TakeBacks:
        """Return how far Undo may go: the player's choice, or else the default for these seats.

        The default depends on how many of them are people.
        """
        return self.chosen_take_backs or usual_take_backs(count_people(drafts))

    def applied_to(self, game: AnyGame, drafts: Sequence[SeatDraft]) -> SavedGame:
        """Seat the players at a new game, and return it as a `SavedGame` with its options.

        The options are the take-backs, each seat's assistance and the bots' seed.
        """
        game.reseat([draft.seat for draft in drafts])
        assistance = [draft.assistance for draft in drafts]
        options = Options(self.take_backs(drafts), assistance, bot_seed_for(self.seed))
        return new_saved_game(game, options)


class MoreOptions(Dialog):
    """The dialog for the take-backs, the assistance, the exact length and the seed."""

    size = (700, 340)
    """The height is only a guess. `draw` fits it to the rows before the dialog is seen."""
    first_control = "done"

    def __init__(
        self, host: Host, drafts: Sequence[SeatDraft], length: Length, extras: ExtraChoices
    ) -> None:
        self.title = tr("More options")
        self._host = host
        self._drafts = drafts
        self._length = length
        self._extras = extras

    def draw(self, area: Rect) -> None:
        """Draw a row for each option, and Done or what is wrong with a typed number."""
        form = Form(area, 260)
        extras = self._extras
        settings = self._host.settings
        choose = partial(setattr, extras, "chosen_take_backs")
        draw_take_backs(form, extras.take_backs(self._drafts), choose)
        draw_assistance(form, self._drafts, lambda: None)
        self._length.draw(form, gap=4)
        choose = partial(setattr, settings, "equal_turns")
        label = tr("Equal turns for everyone")
        widgets.switch("equal turns", label, form.line(gap=12), settings.equal_turns, choose)
        field = form.option(tr("Seed"), tr("Same number, same tiles"))
        on_type = partial(setattr, extras, "typed_seed")
        inputs.text_field("seed", field, extras.typed_seed, on_type, pgettext("seed", "Any"))
        problem = self._length.problem or extras.problem
        room = form.foot(("done", tr("Done"), None if problem else self._host.close_dialog))
        small_print(room, problem, theme.BAD)
        form.fit_height(self)

    def closed(self) -> None:
        """Keep the last allowed length as the dialog closes, dropping any wrong typed text."""
        self._length.choose(self._length.moves)
