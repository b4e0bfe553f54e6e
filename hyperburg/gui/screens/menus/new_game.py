"""Setting up a tile game, in any world."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from hyperburg.core.engine.game import LENGTHS, PLAYERS, TileGame
from hyperburg.core.formats.kind_lookup import TILE_GAMES
from hyperburg.core.printable import printable
from hyperburg.core.rules import RULE_SETS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form
from hyperburg.gui.screens.menus.length import Length, playing_time_text
from hyperburg.gui.screens.menus.lesson_offer import start_game
from hyperburg.gui.screens.menus.more_options import ExtraChoices, MoreOptions
from hyperburg.gui.screens.menus.seating import (
    SeatDialog,
    SeatDraft,
    count_people,
    draw_seats,
)
from hyperburg.gui.screens.menus.world_cards import WorldChooser, grid, world_card
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import art, draw, slabs, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.page import HEADER
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.starting import with_equal_turns
from hyperburg.play.worlds import World, families_of, world_named
from hyperburg.text.translation import ngettext, pgettext, tr
from hyperburg.text.worlds import family_title, variant_label, world_sentence, world_title

_SIDE_PANEL = 336
_SEAT_GAP = 7
_TALLEST_SEAT = 62


class NewGame(Dialog):
    """The page that sets up a tile game. It remembers the world, its length and the seats.

    It opens on `world`, or else on the last one chosen.
    """

    fills_window = True
    first_control = "start"

    def __init__(self, host: Host, worlds: Sequence[str], world: str = "") -> None:
        self.title = tr("New game")
        self._host = host
        settings = host.settings
        self._settings = settings
        self._families = families_of(worlds)
        self._cards = {family: members[0] for family, members in self._families.items()}
        """The variant that each family's card stands for."""
        names = map(printable, settings.names)
        self._all_drafts = list(map(SeatDraft, TILE_GAMES.colors, names, settings.bots))
        self.extras = ExtraChoices()
        self._exact_length: int | None = None
        """The length that was set under More options, which a change of world keeps."""
        world = world or settings.world
        self._choose_world(world if world in worlds else worlds[0])

    @property
    def drafts(self) -> list[SeatDraft]:
        """The seats of the game being set up, one for each player."""
        return self._all_drafts[: self._settings.players]

    @property
    def moves(self) -> int:
        """The game's length, rounded so that all have equal turns if that is switched on."""
        moves = self._length.moves
        return with_equal_turns(moves, len(self.drafts)) if self._settings.equal_turns else moves

    def draw(self, area: Rect) -> None:
        """Draw the worlds on the left, and the seats, the lengths and Start on the right."""
        side, rest = area.cut_right(_SIDE_PANEL, 18)
        form = Form(rest.cut_top(HEADER)[1])
        slabs.heading(form.take(28, 8), tr("Choose a world"))
        about, cards = form.rest.cut_bottom(104, 14)
        places = grid(cards, len(self._cards), ceil(len(self._cards) / 2))
        for world, place in zip(self._cards.values(), places, strict=True):
            self._draw_world(place, world)
        self._draw_about(about)
        slabs.panel(side)
        lower, upper = side.inset(16).cut_bottom(258, 6)
        self._draw_players(Form(upper))
        self._draw_length_and_start(Form(lower))

    def closed(self) -> None:
        """Save the seats and the other choices in the settings, for the next new game."""
        self._settings.names = [draft.name for draft in self._all_drafts]
        self._settings.bots = [draft.level for draft in self._all_drafts]
        self._host.save_settings()

    def _draw_world(self, card: Rect, world: World) -> None:
        """Draw the card that chooses a world. An arrow shows that the world has variants."""
        pick = partial(self._pick_card, world)
        name = f"family: {world.family}"
        caption, style = world_card(name, card, world.name, pick, world == self.world, 38)
        if len(self._families[world.family]) > 1:
            corner = caption.right - 14, caption.y - 16
            draw.disc(corner, 11, theme.PANEL, 0.85)
            slabs.glyph("down", corner, side=18)
        draw.text_in(caption, family_title(world.name), style.text, 16, draw.MIDDLE, bold=True)

    def _draw_about(self, rect: Rect) -> None:
        """Draw the chosen world's title and sentence, and the button that opens its rules."""
        name = self.world.name
        slabs.panel(rect)
        title, rest = rect.inset(18, 10).cut_top(28)
        button, sentence = rest.cut_right(176, 14)
        draw.text_in(title, world_title(name), size=21, bold=True)
        draw.text_in(sentence, world_sentence(name), theme.MUTED)
        show_rules = partial(self._host.press, Action.HELP)
        place = button.centered(button.width, 42)
        widgets.big_button("rules", tr("How to play"), place, show_rules, glyph="book")

    def _draw_players(self, form: Form) -> None:
        """Draw a button for each seat, and one that adds a seat while there is room."""
        slabs.heading(form.take(24, 8), tr("Who is playing?"))
        players = len(self.drafts)
        count = min(players + 1, PLAYERS[-1])
        height = min((form.rest.height + _SEAT_GAP) / count - _SEAT_GAP, _TALLEST_SEAT)
        rows = [form.take(height, _SEAT_GAP) for _ in range(players)]
        draw_seats(rows, self.world.name, self.drafts, self._open_seat)
        if players == PLAYERS[-1]:
            return
        row = form.take(min(height, 52))
        widgets.row("add a player", row, self._add_player)
        draw.border(row, slabs.BLUE.rim, 1.2, 10, 0.7)
        sign, words = row.cut_left(68)
        slabs.glyph("plus", sign.middle)
        draw.text_in(words, tr("Add a player"), size=17, bold=True)
        for color in range(players, PLAYERS[-1]):
            badges.star((row.right - 20 * (PLAYERS[-1] - color), row.middle[1]), 8, color)

    def _draw_length_and_start(self, form: Form) -> None:
        """Draw the cards of the three preset lengths, and the More options and Start buttons."""
        slabs.heading(form.take(24, 8), tr("How long?"))
        cards = form.take(88, 14).columns(3, 8)
        for number, (preset, card) in enumerate(zip(self._presets(), cards, strict=True), 1):
            self._draw_length(card, number, *preset)
        place = form.take(40, 14)
        widgets.big_button(
            "more options", tr("More options"), place, self._open_more_options, glyph="sliders"
        )
        if self.extras.problem:
            small = tr("First mend the seed")
        elif (seed := self.extras.seed) is not None:
            small = ngettext(
                "{n} move, seed {seed}", "{n} moves, seed {seed}", self.moves, seed=str(seed)
            )
        else:
            small = ngettext("{n} move", "{n} moves", self.moves)
        start = self._open_more_options if self.extras.problem else self._start
        widgets.big_button("start", tr("Start"), form.rest, start, slabs.GOLD, 28, small=small)

    def _draw_length(self, card: Rect, number: int, label: str, moves: int) -> None:
        """Draw the card that chooses one preset length, with its estimated playing time."""
        chosen = moves == self._length.moves
        style = slabs.PAPER if chosen else slabs.QUIET
        face = widgets.raised(f"length {number}", card, partial(self._choose_preset, moves), style)
        form = Form(face.inset(2, 10))
        art.show(f"cubes-{number}", form.take(23, 4), alpha=1 if chosen else 0.7)
        draw.text_in(form.take(20, 1), label, style.text, 16, draw.MIDDLE, bold=True)
        time = playing_time_text(moves, count_people(self.drafts), len(self.drafts))
        draw.text_in(form.take(16), time, style.small_text, theme.SMALL, draw.MIDDLE)
        if chosen:
            slabs.tick((card.right - 5, card.y + 5))

    def _presets(self) -> list[tuple[str, int]]:
        """Return the label and the number of moves of the chosen world's three preset lengths."""
        usual = self.world.length
        short = pgettext("length", "Short"), max(usual // 2, LENGTHS[0])
        if RULE_SETS[self.world.name].space.size:  # A planet is full after its usual length.
            longer = pgettext("length", "Longer"), max(usual * 3 // 4, LENGTHS[0])
            return [short, longer, (tr("Until full"), usual)]
        return [
            short,
            (pgettext("length", "Usual"), usual),
            (pgettext("length", "Long"), 2 * usual),
        ]

    def _pick_card(self, world: World) -> None:
        """Select the world whose card was clicked, and open a choice of any variants."""
        self._choose_world(world.name)
        variants = self._families[world.family]
        if len(variants) > 1:
            title = family_title(world.name)
            captions = {name: (variant_label(name), world_sentence(name)) for name, *_ in variants}
            chooser = WorldChooser(self._host, title, captions, world.name, self._choose_world)
            self._host.open(chooser)

    def _choose_world(self, name: str) -> None:
        """Select a world for the new game, with the exact length, its last one or its usual one.

        The world is also put in the settings, and becomes the one on which the help opens.
        """
        self.world = world_named(name)
        self._cards[self.world.family] = self.world
        self._settings.world = name
        self.help_world = name
        moves = self._exact_length or self._settings.lengths.get(name, self.world.length)
        self._length = Length(moves, LENGTHS, self._remember_length)

    def _choose_preset(self, moves: int) -> None:
        """Choose one of the world's three lengths, in place of any exact length."""
        self._length.choose(moves)
        self._exact_length = None

    def _remember_length(self) -> None:
        """Keep a changed length as the exact one, and an unusual one in the settings."""
        before = self._settings.lengths.get(self.world.name, self.world.length)
        if self._exact_length or self._length.moves != before:
            self._exact_length = self._length.moves
        if self._length.moves == self.world.length:
            self._settings.lengths.pop(self.world.name, None)
        else:
            self._settings.lengths[self.world.name] = self._length.moves

    def _open_seat(self, player: int) -> None:
        """Open the dialog that chooses who plays a seat, or removes the seat."""
        may_go = len(self.drafts) > PLAYERS[0]
        remove = partial(self._remove_player, player) if may_go else None
        self._host.open(SeatDialog(self._host, self.drafts[player], self.world.name, remove=remove))

    def _add_player(self) -> None:
        """Add a seat to the new game, and open the dialog that chooses who takes it."""
        self._settings.players += 1
        self._open_seat(self._settings.players - 1)

    def _remove_player(self, player: int) -> None:
        """Close a seat's dialog and remove the seat. Later players move up a color."""
        self._host.close_dialog()
        drafts = self._all_drafts
        drafts.append(drafts.pop(player))
        for draft, color in zip(drafts, TILE_GAMES.colors, strict=True):
            draft.color = color
        self._settings.players -= 1
        frame.focus_control("add a player")

    def _open_more_options(self) -> None:
        """Open the dialog for the take-backs, the assistance, the exact length and the seed."""
        self._host.open(MoreOptions(self._host, self.drafts, self._length, self.extras))

    def _start(self) -> None:
        """Start a game with the chosen world, seats and options, or first offer a lesson."""
        game = TileGame(len(self.drafts), self.moves, self.extras.seed, self.world.name)
        start_game(self._host, self.extras.applied_to(game, self.drafts))
