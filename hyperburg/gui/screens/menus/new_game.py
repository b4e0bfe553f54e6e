"""Setting up a tile game, in any world."""

from functools import partial

from hyperburg.core.engine.game import LENGTHS, PLAYERS, TileGame
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats.kinds import TILE_GAMES
from hyperburg.core.printable import printable
from hyperburg.core.rules import RULE_SETS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.album import ThumbnailDialog
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import FOOT, Form
from hyperburg.gui.screens.menus.length import Length
from hyperburg.gui.screens.menus.seating import SeatChoices, Seating, Sitter, draw_take_backs
from hyperburg.gui.screens.menus.seed_field import SeedField
from hyperburg.gui.screens.menus.world_picker import WorldPicker, Worlds
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.options import Options, TakeBacks, usual_assistance, usual_take_backs
from hyperburg.play.starting import bot_seed_for, new_record, with_equal_turns
from hyperburg.text.phrases import playing_time

_BOT_TIPS = {
    "easy": "A bot that grabs points, and never plans",
    "casual": "A bot that minds its own features, and overlooks a lot",
    "steady": "A bot that sometimes blocks and invades, and overlooks little",
    "medium": "A bot that weighs every move, one move ahead",
    "hard": "A bot that searches through the likely draws",
}
SEATS = SeatChoices(TILE_GAMES.colors, badges.star, TILE_GAMES.levels, _BOT_TIPS, assisted=True)
_PRESETS = 20, 60, 120, 200, 1000
_UNDER_THE_WORLDS = 359
_LABEL_WIDTH = 76
_SEED_WIDTH = 160


class NewGame(ThumbnailDialog):
    """The dialog that sets up a tile game. All but the world and the seed is kept."""

    title = "New Game"
    size = (1160, 590)
    first_control = "start"

    def __init__(self, host: Host, worlds: Worlds, world: str = DEFAULT_RULES) -> None:
        self._host = host
        self.picker = WorldPicker(
            worlds, world, self._change_world, partial(host.press, Action.HELP)
        )
        self.album = self.picker.album
        self._settings = settings = host.settings
        names = map(printable, settings.names)
        self._sitters = list(map(Sitter, TILE_GAMES.colors, names, settings.bots))
        self._seating = Seating(SEATS, self._sitters, self._remember)
        self.seed_field = SeedField()
        self._take_backs: TakeBacks | None = None
        self._usual_assistance = self._sitters[0].assistance
        self._change_world()

    @property
    def world(self) -> str:
        return self.picker.chosen.name

    @property
    def moves(self) -> int:
        moves = self._length.moves
        settings = self._settings
        return with_equal_turns(moves, settings.players) if settings.equal_turns else moves

    @property
    def take_backs(self) -> TakeBacks:
        """The take-backs: as usual for the number of people, until chosen by hand."""
        return self._take_backs or usual_take_backs(self._people)

    @property
    def summary(self) -> str:
        players = self._settings.players
        if (cells := RULE_SETS[self.world].space.size) and self.moves >= cells - 1:
            time = playing_time(cells - 1, self._people, players)
            return f"Until it is full, in at most {cells - 1:,} tiles: {time}"
        each, extra = divmod(self.moves, players)
        share = f"{each:,} or {each + 1:,}" if extra else f"{each:,}"
        time = playing_time(self.moves, self._people, players)
        return f"{self.moves:,} moves, {share} each: {time}"

    @property
    def _people(self) -> int:
        return sum(not sitter.level for sitter in self._sitters[: self._settings.players])

    def draw(self, area: Rect) -> None:
        form = Form(area, _LABEL_WIDTH)
        settings = self._settings
        self.picker.draw(form.take(area.height - _UNDER_THE_WORLDS - 9, 0))
        form.rule(4)
        self._draw_seats(form)
        presets, rest = form.line("Length").cut_left(300, 14)
        switch, rest = rest.cut_right(186, 14)
        widgets.segments("length", presets, self._presets, self._length.moves, self._length.choose)
        self._length.draw(rest)
        choose = partial(setattr, settings, "equal_turns")
        widgets.switch("equal turns", "Equal turns each", switch, settings.equal_turns, choose)
        field = Form(form.rest.cut_bottom(FOOT)[0].inset(0, 3), _LABEL_WIDTH).line("Seed")
        self.seed_field.draw(field.cut_left(_SEED_WIDTH)[0])
        problem = self._length.problem or self.seed_field.problem
        start = None if problem else self._start
        room = form.foot(("cancel", "Cancel", self._host.close_dialog), ("start", "Start", start))
        room = room.cut_left(_LABEL_WIDTH + _SEED_WIDTH, 14)[1]
        draw.text_in(room, problem or self.summary, theme.BAD if problem else theme.TEXT, 18)

    def closed(self) -> None:
        super().closed()
        self.picker.close()
        self._remember()
        self._host.save_settings()

    def _change_world(self) -> None:
        """Take its length, and its assistance for each seat that had the last world's."""
        world = self.picker.chosen
        settings = self._settings
        cells = RULE_SETS[world.name].space.size
        moves = settings.lengths.get(world.name, world.length)
        moves = settings.moves if world.name == DEFAULT_RULES else moves
        self._length = Length(moves, LENGTHS, self._remember)
        nearest = min(_PRESETS, key=lambda preset: abs(preset - world.length))
        presets = [world.length if preset == nearest else preset for preset in _PRESETS]
        self._presets = {each: f"{each:,}" for each in presets if not cells or each < cells}
        if cells:
            self._presets[world.length] = "Until full"
        before = self._usual_assistance
        self._usual_assistance = usual_assistance(world.name)
        for sitter in self._sitters:
            if sitter.assistance is before:
                sitter.assistance = self._usual_assistance

    def _draw_seats(self, form: Form) -> None:
        players, seat = self._settings.players, partial(setattr, self._settings, "players")
        counts, rest = form.line("Players").cut_left(300, 14)
        widgets.segments("players", counts, {count: str(count) for count in PLAYERS}, players, seat)
        choose = partial(setattr, self, "_take_backs")
        draw_take_backs(Form(rest.cut_right(430)[0], 100), self.take_backs, choose, why=False)
        self._seating.draw_headings(form)
        for player in range(players):
            self._seating.draw_seat(form, player)
        for player in range(players, PLAYERS[-1]):
            badge, room = form.take().cut_left(28, 8)
            badges.star(badge.middle, 11, player, theme.CONTROL)
            if player == players:
                place = room.cut_left(150)[0]
                widgets.row("add a player", place, partial(seat, players + 1))
                draw.text_in(place.inset(9, 0), "+ Add a player", theme.MUTED)
        self._seating.draw_legend(form)
        form.take(4, 0)

    def _remember(self) -> None:
        self._settings.names = [sitter.name for sitter in self._sitters]
        self._settings.bots = [sitter.level for sitter in self._sitters]
        if self.world == DEFAULT_RULES:  # Its length keeps the key that release 1.0 gave it.
            self._settings.moves = self._length.moves
        elif self._length.moves == self.picker.chosen.length:
            self._settings.lengths.pop(self.world, None)
        else:
            self._settings.lengths[self.world] = self._length.moves

    def _start(self) -> None:
        sitters = self._sitters[: self._settings.players]
        seed = self.seed_field.seed
        game = TileGame(len(sitters), self.moves, seed, self.world)
        game.reseat([sitter.seat for sitter in sitters])
        assistance = [each.assistance for each in sitters]
        options = Options(self.take_backs, assistance, bot_seed_for(seed))
        self._host.play(new_record(game, options))
