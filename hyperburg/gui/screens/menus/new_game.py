"""Setting up a tile game, in any world."""

from functools import partial

from hyperburg.core.engine.game import LENGTHS, PLAYERS, SEEDS, TileGame
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats.kinds import TILE_GAMES
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.core.rules import RULE_SETS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.album import ThumbnailDialog
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import FOOT, Form, whole_number
from hyperburg.gui.screens.menus.length import Length, playing_time_text
from hyperburg.gui.screens.menus.seating import (
    SeatChoices,
    SeatDraft,
    Seating,
    count_people,
    draw_take_backs,
)
from hyperburg.gui.screens.menus.world_picker import WorldPicker, Worlds
from hyperburg.gui.widgets import draw, inputs, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.options import Options, TakeBacks, usual_take_backs
from hyperburg.play.starting import bot_seed_for, new_record, with_equal_turns
from hyperburg.text.translation import format_number, ngettext, pgettext, tr

_BOT_TIPS = {
    "easy": Message("A bot that grabs points, and never plans"),
    "casual": Message("A bot that builds its own things, and misses a lot"),
    "steady": Message("A bot that sometimes blocks and invades, and misses little"),
    "medium": Message("A bot that looks at every move, one move ahead"),
    "hard": Message("A bot that thinks about the tiles to come"),
}
SEATS = SeatChoices(TILE_GAMES.colors, badges.star, TILE_GAMES.levels, _BOT_TIPS, assisted=True)
_PRESET_LENGTHS = 20, 60, 120, 200, 1000
_HEIGHT_UNDER_THE_WORLDS = 359
_LABEL_WIDTH = 76
_SEED_WIDTH = 160


class SeedField:
    """The text field for a seed. `seed` is None while the field is empty, or wrong."""

    def __init__(self) -> None:
        self.seed: int | None = None
        self.problem = ""
        """What is wrong with the text typed, if anything."""
        self._typed = ""

    def draw(self, rect: Rect) -> None:
        inputs.text_field("seed", rect, self._typed, self.type, pgettext("seed", "Any"))
        if not self._typed and frame.pointer and rect.holds(frame.pointer):
            tip = tr("The same seed gives the same tiles. Leave it empty to get new ones.")
            frame.show_tip(tip, rect)

    def type(self, text: str) -> None:
        """Take the field's new text, and read the seed from it."""
        self._typed = text
        self.seed = whole_number(text, SEEDS)
        self.problem = ""
        if self.seed is None and text.strip():
            self.problem = tr(
                "The seed must be a whole number from 0 to {highest}.", highest=str(SEEDS[-1])
            )


class NewGame(ThumbnailDialog):
    """The dialog that sets up a tile game. It remembers the seats and each world's length."""

    size = (1160, 590)
    first_control = "start"

    def __init__(self, host: Host, worlds: Worlds, world: str = DEFAULT_RULES) -> None:
        self.title = tr("New Game")
        self._host = host
        self.picker = WorldPicker(
            worlds, world, self._change_world, partial(host.press, Action.HELP)
        )
        self.album = self.picker.album
        self._settings = host.settings
        names = map(printable, host.settings.names)
        self._drafts = list(map(SeatDraft, TILE_GAMES.colors, names, host.settings.bots))
        self._seating = Seating(SEATS, self._drafts, self._remember)
        self.seed_field = SeedField()
        self._take_backs: TakeBacks | None = None
        self._change_world()

    @property
    def world(self) -> str:
        """The name of the chosen world."""
        return self.picker.chosen.name

    @property
    def moves(self) -> int:
        """The game's length, rounded so that all have equal turns if that is switched on."""
        moves = self._length.moves
        settings = self._settings
        return with_equal_turns(moves, settings.players) if settings.equal_turns else moves

    @property
    def take_backs(self) -> TakeBacks:
        """How far Undo may go: what suits the number of people, until the player chooses."""
        return self._take_backs or usual_take_backs(self._people)

    @property
    def summary(self) -> str:
        """The game's length in words, with the time that it may take."""
        players = self._settings.players
        moves = self.moves
        each, extra = divmod(moves, players)
        cells = RULE_SETS[self.world].space.size
        if cells and moves >= cells - 1:
            moves = cells - 1
            length = ngettext(
                "Until full: at most {n} tile.", "Until full: at most {n} tiles.", moves
            )
        elif extra:
            length = ngettext(
                "{n} move, {fewer} or {more} each.",
                "{n} moves, {fewer} or {more} each.",
                moves,
                fewer=each,
                more=each + 1,
            )
        else:
            length = ngettext("{n} move, {each} each.", "{n} moves, {each} each.", moves, each=each)
        return " ".join([length, playing_time_text(moves, self._people, players)])

    @property
    def _people(self) -> int:
        """How many of the players are not bots."""
        return count_people(self._drafts[: self._settings.players])

    def draw(self, area: Rect) -> None:
        form = Form(area, _LABEL_WIDTH)
        settings = self._settings
        self.picker.draw(form.take(area.height - _HEIGHT_UNDER_THE_WORLDS - 9, 0))
        form.rule(4)
        self._draw_seats(form)
        presets, rest = form.line(tr("Length")).cut_left(300, 14)
        switch, rest = rest.cut_right(190, 14)
        widgets.segments("length", presets, self._presets, self._length.moves, self._length.choose)
        self._length.draw(rest)
        choose = partial(setattr, settings, "equal_turns")
        widgets.switch("equal turns", tr("Equal turns each"), switch, settings.equal_turns, choose)
        field = Form(form.rest.cut_bottom(FOOT)[0].inset(0, 3), _LABEL_WIDTH).line(tr("Seed"))
        self.seed_field.draw(field.cut_left(_SEED_WIDTH)[0])
        problem = self._length.problem or self.seed_field.problem
        start = None if problem else self._start
        room = form.foot(
            ("cancel", tr("Cancel"), self._host.close_dialog), ("start", tr("Start"), start)
        )
        room = room.cut_left(_LABEL_WIDTH + _SEED_WIDTH, 14)[1]
        draw.text_in(room, problem or self.summary, theme.BAD if problem else theme.TEXT)

    def closed(self) -> None:
        super().closed()
        self.picker.close()
        self._remember()
        self._host.save_settings()

    def _change_world(self) -> None:
        """Switch to the chosen world's remembered or usual length, and to its preset lengths."""
        world = self.picker.chosen
        cells = RULE_SETS[world.name].space.size
        moves = self._settings.lengths.get(world.name, world.length)
        self._length = Length(moves, LENGTHS, self._remember)
        nearest = min(_PRESET_LENGTHS, key=lambda preset: abs(preset - world.length))
        presets = [world.length if preset == nearest else preset for preset in _PRESET_LENGTHS]
        self._presets = {each: format_number(each) for each in presets if not cells or each < cells}
        if cells:
            self._presets[world.length] = tr("Until full")

    def _draw_seats(self, form: Form) -> None:
        """Draw the number of players, the take-backs, and a line for each seat."""
        players = self._settings.players
        set_players = partial(setattr, self._settings, "players")
        counts, rest = form.line(tr("Players")).cut_left(300, 14)
        widgets.segments(
            "players", counts, {count: str(count) for count in PLAYERS}, players, set_players
        )
        choose = partial(setattr, self, "_take_backs")
        draw_take_backs(
            Form(rest.cut_right(406)[0], _LABEL_WIDTH), self.take_backs, choose, why=False
        )
        self._seating.draw_headings(form)
        for player in range(players):
            self._seating.draw_seat(form, player)
        for player in range(players, PLAYERS[-1]):
            badge, room = form.take().cut_left(28, 8)
            badges.star(badge.middle, 11, player, theme.CONTROL)
            if player == players:
                place = room.cut_left(150)[0]
                widgets.row("add a player", place, partial(set_players, players + 1))
                draw.text_in(place.inset(9, 0), tr("+ Add a player"), theme.MUTED)
        self._seating.draw_legend(form)
        form.take(4, 0)

    def _remember(self) -> None:
        """Copy the seats and the world's length into the settings, for the next new game."""
        self._settings.names = [draft.name for draft in self._drafts]
        self._settings.bots = [draft.level for draft in self._drafts]
        if self._length.moves == self.picker.chosen.length:
            self._settings.lengths.pop(self.world, None)
        else:
            self._settings.lengths[self.world] = self._length.moves

    def _start(self) -> None:
        """Start the game that has been set up."""
        drafts = self._drafts[: self._settings.players]
        seed = self.seed_field.seed
        game = TileGame(len(drafts), self.moves, seed, self.world)
        game.reseat([draft.seat for draft in drafts])
        assistance = [each.assistance for each in drafts]
        options = Options(self.take_backs, assistance, bot_seed_for(seed))
        self._host.play(new_record(game, options))
