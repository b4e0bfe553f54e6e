"""The main menu. What takes time to find out is filled in after its first frame."""

from datetime import date
from functools import partial
from typing import NamedTuple

from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.color import WHITE, rgb
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, one_line, small_print
from hyperburg.gui.screens.menus.language_list import LanguageList
from hyperburg.gui.screens.menus.saved_games import SavedGames, draw_game_name
from hyperburg.gui.screens.menus.world_show import WorldShow
from hyperburg.gui.screens.screen import Screen
from hyperburg.gui.widgets import art, draw, figures, icons, slabs, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.page import page_area
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.achievements import Achievements
from hyperburg.play.daily_game import deal_of
from hyperburg.storage.folders import friends_folder, names_in
from hyperburg.storage.library import LibraryEntry
from hyperburg.storage.summary import Summary
from hyperburg.text.opponents import opponent_name
from hyperburg.text.saved_games import progress_text
from hyperburg.text.translation import LANGUAGE_NAME, format_number, ngettext, tr, translate

_COLUMN = 372
_BAR = 58
_YOUR_MOVE = rgb("#D92E4C")
_GUIDE = "easy"
"""The level whose character greets a new player."""


class MainMenuLinks(NamedTuple):
    """The callbacks that open the pages and dialogs that the menu leads to."""

    new_game: widgets.Callback
    friends: widgets.Callback | None
    """None if the network is switched off."""
    school_game: widgets.Callback
    courses: widgets.Callback
    settings: widgets.Callback
    daily_deal: widgets.Callback
    games: widgets.Callback
    puzzles: widgets.Callback
    ladder: widgets.Callback


class _Entry(NamedTuple):
    """One of the menu's buttons."""

    name: str
    emblem: str
    label: str
    small: str
    on_click: widgets.Callback


class _Progress(NamedTuple):
    """What the menu says about the player's record."""

    world: str | None
    """The world that was chosen last, as the settings name it."""
    next_opponent: str
    puzzles_solved: int
    deal_is_played: bool
    waiting_games: int = 0
    """How many games with friends have been offered or joined, and have not started."""


_NOT_LOOKED_UP = _Progress(world=None, next_opponent="", puzzles_solved=0, deal_is_played=False)


class MainMenu(Screen):
    """The ways to play in a column and a bar, beside the picture of a world."""

    fills_window = True

    def __init__(self, host: Host, links: MainMenuLinks, saved: SavedGames) -> None:
        self._host = host
        self._links = links
        self.saved = saved
        self._progress = _NOT_LOOKED_UP
        self.show = WorldShow(host.settings)
        self.first_control = "continue" if saved.latest else self._main_entries()[0].name
        self._painted = False

    @property
    def _is_new(self) -> bool:
        """Whether the player is new: there is no saved game, and no lesson has been offered."""
        return not (self._host.settings.tutorial_offered or self.saved.library.games)

    def advance(self, seconds: float) -> bool:
        """Go on reading the saved games and the record, and fading the large picture.

        Once a game to continue is found, the focus moves to Continue if it is still on Play. Return
        whether there is something new to draw.
        """
        had_backlog = self.saved.backlog.left
        news = [self.saved.advance(seconds), self.show.advance(seconds)]
        if had_backlog and not self.saved.backlog.left:
            self._progress = _NOT_LOOKED_UP
        if self.saved.latest and keyboard.control == self.first_control == "new game":
            self.first_control = "continue"
            frame.focus_control(self.first_control)
            news.append(True)
        if self._painted and self._progress.world != self._host.settings.world:
            self._progress = self._find_progress()
            news.append(True)
        return any(news)

    def draw(self, area: Rect) -> None:
        """Draw the sky, the world's picture, the buttons and the next opponent."""
        slabs.sky(area)
        bar, rest = page_area().cut_bottom(_BAR, 14)
        column, rest = rest.cut_left(_COLUMN + 8, 12)
        corner, picture = rest.cut_top(40, 4)
        self.show.draw(picture.cut_right(44)[1])
        self._draw_column(Form(column.cut_left(8)[1]))
        self._draw_bar(bar)
        if self._progress.next_opponent and not self._is_new:
            self._draw_opponent(picture.cut_right(142)[0].cut_top(204)[0], self._progress)
        self._draw_corner(corner)

    def paint(self) -> None:
        """Paint some of the thumbnail on Continue.

        The first call also lets `advance` look up the player's record, which the first frame does
        not wait for.
        """
        self._painted = True
        self.saved.thumbnails.paint()

    def hover(self) -> None:
        """Keep the slide show of worlds going, since a moving pointer means someone is there."""
        self.show.notice_input()

    def close(self) -> None:
        """Stop painting any saved game's thumbnail, as the menu is left."""
        self.saved.thumbnails.release()

    def _find_progress(self) -> _Progress:
        """Return the `_Progress` that the menu shows, looked up afresh.

        That is the last world chosen, the opponent suggested in it, the number of puzzles solved,
        whether today's daily game has a result, and how many games with friends wait to start.
        """
        results = self._host.results
        world = self._host.settings.world
        rules = world if world in RULE_SETS else DEFAULT_RULES
        opponent = Achievements(rules, results.by_id.values()).suggested_opponent
        deal_is_played = deal_of(date.today()).id in results.by_id
        return _Progress(
            world, opponent, len(results.solved), deal_is_played, _count_waiting_games()
        )

    def _draw_column(self, form: Form) -> None:
        """Draw the logo, Continue or a greeting, and the large buttons."""
        art.show("logo", form.take(112, 2))
        motto = tr("Cities, roads and seas in the sky")
        draw.text_in(form.take(24, 22), motto, theme.TEXT, 18, draw.MIDDLE)
        entries = self._main_entries()
        latest = self.saved.latest
        height = 84 + 76 * (len(entries) - 1) + 126 * bool(latest or self._is_new)
        form.take(max(form.rest.height - height, 0) / 3, 0)
        if latest:
            self._draw_continue(form.take(114, 12), *latest)
        elif self._is_new:
            _draw_greeting(form.take(114, 12))
        _draw_entry(form.take(74, 10), entries[0], slabs.GOLD, 28)
        for entry in entries[1:]:
            rect = form.take(66, 10)
            _draw_entry(rect, entry, slabs.BLUE, 22)
            if entry.name == "friends" and (waiting := self._progress.waiting_games):
                slabs.pill(
                    (rect.right - 38, rect.middle[1]),
                    format_number(waiting),
                    _YOUR_MOVE,
                    WHITE,
                    align=1,
                )

    def _main_entries(self) -> list[_Entry]:
        """Return the large buttons from the top: Play, Play with friends and Learn.

        For a new player Learn comes first, and starts the first lesson. Play with friends is left
        out if the network is switched off.
        """
        links = self._links
        play = _Entry("new game", "play", tr("Play"), tr("Start a new game"), links.new_game)
        learn = _Entry("learn", "learn", tr("Learn"), tr("Short lessons"), links.courses)
        friends = []
        if links.friends:
            small = tr("On other computers")
            if waiting := self._progress.waiting_games:
                small = ngettext("{n} game waits to start", "{n} games wait to start", waiting)
            friends = [_Entry("friends", "friends", tr("Play with friends"), small, links.friends)]
        if self._is_new:
            small = tr("Your first game, step by step")
            return [learn._replace(small=small, on_click=self._start_first_lesson), play, *friends]
        return [play, *friends, learn]

    def _draw_continue(self, rect: Rect, game: LibraryEntry, summary: Summary) -> None:
        """Draw the Continue button, with the picture, the players and the progress of its game."""
        open_game = partial(self._host.open_file, game.path)
        face = widgets.raised("continue", rect, open_game, slabs.PAPER).inset(9)
        picture, words = face.cut_left(face.height, 12)
        self.saved.thumbnails.show_game(picture, game, summary.rules)
        form = Form(words)
        button, title = form.take(32, 2).cut_right(34, 4)
        draw.text_in(title, tr("Continue"), slabs.PAPER.text, 26, bold=True)
        draw.disc((button.middle[0], button.bottom - 10), 16, slabs.GOLD.lip)
        draw.disc((button.middle[0], button.bottom - 12), 16, theme.ACCENT)
        triangle = icons.placed(
            [(-5, -8), (9, 0), (-5, 8)], (button.middle[0], button.bottom - 12), 1
        )
        draw.fill(triangle, slabs.PAPER.text)
        draw_game_name(form.take(18, 0), summary, slabs.PAPER.small_text, 15)
        one_line(form.take(18, 2), progress_text(summary), slabs.PAPER.small_text, 15)
        self.saved.draw_players(form.rest, summary, slabs.PAPER.text)
        if summary.is_our_move:
            above_the_focus_ring = rect.right - 20, rect.y - 16
            slabs.pill(above_the_focus_ring, tr("Your move"), _YOUR_MOVE, WHITE, align=1)

    def _draw_bar(self, rect: Rect) -> None:
        """Draw the bottom bar, with the daily game, puzzles, the school game and saved games."""
        slabs.panel(rect)
        entries = self._bar_entries()
        needs = [
            max(draw.measure(each.label, 17, bold=True)[0], draw.measure(each.small, 14)[0]) + 60
            for each in entries
        ]
        rest = rect.inset(5)
        spare = (rest.width - sum(needs)) / len(entries)
        for entry, need in zip(entries, needs, strict=True):
            place, rest = rest.cut_left(need + spare)
            widgets.row(entry.name, place, entry.on_click)
            emblem, words = place.centered(need, place.height).cut_left(46, 8)
            art.show(f"emblem-{entry.emblem}", emblem)
            label, small = words.inset(0, 5).cut_top(21)
            draw.text_in(label, entry.label, size=17, bold=True)
            small_print(small, entry.small)
            if entry is not entries[-1]:
                draw.box(Rect(place.right, place.y + 8, 1, place.height - 16), theme.BORDER, 0)

    def _bar_entries(self) -> list[_Entry]:
        """Return the buttons of the bar at the bottom, from left to right."""
        links = self._links
        progress = self._progress
        daily = tr("Played today") if progress.deal_is_played else tr("New today")
        solved = ngettext("{n} solved", "{n} solved", progress.puzzles_solved)
        puzzles = solved if progress.puzzles_solved else tr("Find the move")
        school = tr("Two pens, one page")
        count = len(self.saved.library.games)
        games = ngettext("{n} saved game", "{n} saved games", count) if count else tr("None yet")
        return [
            _Entry("deal of the day", "daily", tr("Daily game"), daily, links.daily_deal),
            _Entry("puzzles", "puzzle", tr("Puzzles"), puzzles, links.puzzles),
            _Entry("school game", "school", tr("School game"), school, links.school_game),
            _Entry("games", "cup", tr("Games and records"), games, links.games),
        ]

    def _draw_opponent(self, rect: Rect, progress: _Progress) -> None:
        """Draw the figure and name of the next bot to beat, as a button that opens Opponents."""
        state = widgets.item("opponents", rect, self._links.ladder)
        button, figure = rect.cut_bottom(50, 2)
        figures.figure(figure, progress.next_opponent, island=True)
        small, name = slabs.slab(button, slabs.QUIET, *state).inset(2, 5).cut_top(17)
        draw.text_in(small, tr("Next opponent"), theme.MUTED, theme.SMALL, draw.MIDDLE)
        draw.text_in(name, opponent_name(progress.next_opponent), theme.TEXT, 17, draw.MIDDLE, True)

    def _draw_corner(self, rect: Rect) -> None:
        """Draw the buttons for the language, Help, Settings and Quit at the top right."""
        host = self._host
        quit_place, rect = rect.cut_right(42, 8)
        buttons: list[tuple[str, str, str, widgets.Callback]] = [
            ("language", "globe", translate(LANGUAGE_NAME), lambda: host.open(LanguageList(host))),
            ("help", "book", tr("Help"), partial(host.press, Action.HELP)),
            ("settings", "gear", tr("Settings"), self._links.settings),
        ]
        widths = [draw.measure(label, bold=True)[0] + 60 for _, _, label, _ in buttons]
        rest = rect.cut_right(sum(widths) + 8 * (len(buttons) - 1))[0]
        for (name, glyph, label, on_click), width in zip(buttons, widths, strict=True):
            place, rest = rest.cut_left(width, 8)
            widgets.big_button(name, label, place, on_click, glyph=glyph)
        widgets.icon_button("quit", "power", quit_place, host.quit, tr("Quit"))

    def _start_first_lesson(self) -> None:
        """Start the first lesson, and stop greeting the player as new."""
        self._host.settings.tutorial_offered = True
        self._host.save_settings()
        self._host.show_tutorial()


def _count_waiting_games() -> int:
    """Return the number of games with friends that wait for their start."""
    if not names_in(friends_folder()):
        return 0
    from hyperburg.net.membership import waiting_memberships  # Only those who need it load it.

    return len(waiting_memberships())


def _draw_entry(rect: Rect, entry: _Entry, style: slabs.SlabStyle, size: int) -> None:
    """Draw one of the large buttons: an emblem, a label, a small line and an arrow."""
    emblem, words = widgets.raised(entry.name, rect, entry.on_click, style).cut_left(80)
    arrow, words = words.cut_right(36)
    art.show(f"emblem-{entry.emblem}", emblem.inset(5))
    small, label = words.centered(words.width, size + 20).cut_bottom(17, 2)
    draw.text_in(label, entry.label, style.text, size, bold=True)
    draw.text_in(small, entry.small, style.small_text, 15)
    slabs.glyph("next", arrow.middle, style.small_text)


def _draw_greeting(rect: Rect) -> None:
    """Draw the easy opponent's figure with a speech bubble that welcomes a new player."""
    figure, bubble = rect.cut_left(92, 12)
    figures.figure(figure._replace(y=figure.y - 12, height=figure.height + 24), _GUIDE)
    bubble = bubble.inset(0, 6)
    x = bubble.x + 1
    y = bubble.middle[1]
    draw.box(bubble, slabs.PAPER.top, 14)
    draw.fill([(x - 14, y), (x, y - 10), (x, y + 10)], slabs.PAPER.top)
    title, words = bubble.inset(14, 9).cut_top(26)
    draw.text_in(title, tr("Welcome!"), slabs.PAPER.text, 21, bold=True)
    invitation = tr("New here? Learn in three minutes, and then play against me.")
    draw.text_in(words, invitation, slabs.PAPER.small_text)
