"""Changing what the host offers: the world, the seats, the length and the hints."""

from collections.abc import Callable
from functools import partial

from hyperburg.core.engine.game import LENGTHS, PLAYERS
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.kind_lookup import kind_for
from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.school.board import SIZES
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form
from hyperburg.gui.screens.menus.length import Length
from hyperburg.gui.screens.menus.world_cards import WorldChooser
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import slabs, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.net.plans import Plan, with_seat_count
from hyperburg.play.starting import with_equal_turns
from hyperburg.play.worlds import world_named
from hyperburg.storage.settings import Settings
from hyperburg.text.translation import tr
from hyperburg.text.worlds import game_title


def usual_setup(settings: Settings, rules: str, players: int) -> Setup:
    """Return a setup with the length or board size that was last chosen here for these rules.

    The length is rounded so that all have equally many moves. The school game always has two
    players.
    """
    if rules == SCHOOL_RULES:
        return Setup(rules, PLAYERS[0], settings.school_size)
    moves = settings.lengths.get(rules, world_named(rules).length)
    return Setup(rules, players, with_equal_turns(moves, players))


class OfferDialog(Dialog):
    """Edits a plan, and calls `on_change` with it if it has changed.

    A game that goes on from another keeps its world and its seats.
    """

    first_control = "done"

    def __init__(self, host: Host, plan: Plan, on_change: Callable[[Plan], object]) -> None:
        self.title = tr("Change the game")
        self.size = 680, 170 if plan.parent else 280
        self._host = host
        self._original = plan
        self._on_change = on_change
        self._allows_help = plan.allows_help
        self._people = sum(not (seat.bot or seat.is_for_a_friend) for seat in plan.seats)
        self._choose(plan.setup)

    def draw(self, area: Rect) -> None:
        """Draw the choices of world, seats, length and hints that this plan allows."""
        form = Form(area, 270)
        setup = self._setup
        has_length = kind_for(setup.rules).has_length
        if not self._original.parent:
            title = game_title(setup.rules)
            place = form.option(tr("World"))
            widgets.big_button("world", title, place, self._open_worlds, slabs.BLUE, 18, "globe")
            if has_length:
                counts = {count: str(count) for count in PLAYERS if count > self._people}
                place = form.option(tr("Seats"))
                widgets.segments("seats", place, counts, setup.players, self._choose_seats)
            else:
                sizes = {size: str(size) for size in SIZES}
                place = form.option(tr("Squares across"))
                widgets.segments("size", place, sizes, setup.size, self._choose_size)
        if has_length:
            self._length.draw(form, 14)
        place = form.option(tr("Hints"), tr("With the coach and the Advisor"))
        labels = {False: tr("After the game"), True: tr("At any time")}
        allow = partial(setattr, self, "_allows_help")
        widgets.segments("hints", place, labels, self._allows_help, allow)
        form.foot(("done", tr("Done"), self._host.close_dialog))

    def closed(self) -> None:
        """Call `on_change` with the edited plan, unless nothing was changed."""
        original = self._original
        setup = self._setup._replace(size=self._length.moves)
        if (setup, self._allows_help) != (original.setup, original.allows_help):
            plan = original._replace(setup=setup, allows_help=self._allows_help)
            self._on_change(with_seat_count(plan, setup.players))

    def _choose(self, setup: Setup) -> None:
        """Make a setup the edited one, and reset the length's control to its size."""
        parent = self._original.parent
        lengths = range(max(LENGTHS.start, parent.turns + 1 if parent else 0), LENGTHS.stop)
        self._setup = setup
        self._length = Length(setup.size, lengths, lambda: None)

    def _choose_size(self, size: int) -> None:
        """Set the side of the school game's board."""
        self._choose(self._setup._replace(size=size))

    def _choose_seats(self, players: int) -> None:
        """Set the number of seats, and round the length so that all have equally many moves."""
        self._choose(
            Setup(self._setup.rules, players, with_equal_turns(self._length.moves, players))
        )

    def _choose_world(self, rules: str) -> None:
        """Set the world, with its usual length unless the player has chosen another length."""
        usual_in = partial(usual_setup, self._host.settings, players=self._setup.players)
        setup = usual_in(rules)
        is_chosen = self._length.moves != usual_in(self._setup.rules).size
        if is_chosen and SCHOOL_RULES not in (rules, self._setup.rules):
            setup = setup._replace(size=self._length.moves)
        self._choose(setup)

    def _open_worlds(self) -> None:
        """Open the list of worlds. It has the school game only if one person plays here."""
        worlds = [*RULE_SETS, SCHOOL_RULES] if self._people == 1 else list(RULE_SETS)
        captions = {rules: (game_title(rules), "") for rules in worlds}
        title = tr("Choose a world")
        chooser = WorldChooser(self._host, title, captions, self._setup.rules, self._choose_world)
        self._host.open(chooser)
