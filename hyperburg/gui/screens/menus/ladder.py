"""The ladder of opponents in one world, or in the school game."""

from collections.abc import Sequence
from functools import partial

from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.graphics.color import Color, mixed, rgb
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, small_print
from hyperburg.gui.screens.menus.lesson_offer import start_game
from hyperburg.gui.screens.menus.world_cards import WorldChooser, world_tile
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import art, draw, figures, focus, slabs, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.page import HEADER
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.achievements import Achievements, Outcome
from hyperburg.play.duels import ladder_game
from hyperburg.text.opponents import challenge_label, opponent_line, opponent_name
from hyperburg.text.results import beaten_text, tally_text
from hyperburg.text.translation import tr
from hyperburg.text.worlds import game_title

_CARD_HEIGHT = 150
_FIGURE_HEIGHT = 236
_CLIMB = 215
"""How much higher the last card is than the first."""
_STONE = rgb("#F6E3BE")


class Ladder(Dialog):
    """The page with a world's computer opponents, from weakest to strongest, on rising islands."""

    fills_window = True
    first_control = "play"

    def __init__(self, host: Host, worlds: Sequence[str], world: str) -> None:
        self.title = tr("Opponents")
        self._host = host
        self._worlds = worlds
        self._show_world(world)

    def draw(self, area: Rect) -> None:
        """Draw the world's button, the opponents from weakest to strongest, and Play."""
        levels = list(self.achievements.against)
        rise = _CLIMB / (len(levels) - 1)
        columns = area.cut_bottom(_CARD_HEIGHT)[0].columns(len(levels), 10)
        cards = [card._replace(y=card.y - rank * rise) for rank, card in enumerate(columns)]
        chosen = cards[levels.index(self.chosen)]
        behind_figure = chosen.middle[0], chosen.y - 128
        art.show_at("rays", behind_figure, 470, alpha=0.9)
        art.show_at("glow", behind_figure, 280, theme.ACCENT, 0.5)
        self._draw_world_button(area.cut_top(HEADER, 6)[1]._replace(width=300, height=66))
        for rank, (level, card) in enumerate(zip(levels, cards, strict=True)):
            if rank:
                _draw_steps(card, rise, levels[rank - 1] in self.achievements.beaten)
            self._draw_opponent(card, level, rank)
            left = levels[max(rank - 1, 0)]
            right = levels[min(rank + 1, len(levels) - 1)]
            sideways = {"left": f"opponent: {left}", "right": f"opponent: {right}"}
            focus.set_arrow_targets(f"opponent: {level}", up="world", down="play", **sideways)
        self._draw_challenge(area.cut_right(area.right - cards[-2].x)[0].cut_bottom(142)[0])

    def _draw_world_button(self, rect: Rect) -> None:
        """Draw the button that names the world shown, and opens the choice of other worlds."""
        face = widgets.raised("world", rect, self._open_worlds, slabs.QUIET).inset(6)
        focus.set_arrow_targets("world", down=f"opponent: {self.chosen}")
        picture, words = face.cut_left(face.height, 10)
        arrow, words = words.cut_right(22)
        world_tile(picture, self.achievements.rules)
        slabs.glyph("down", arrow.middle, theme.MUTED)
        count, title = words.cut_bottom(17)
        draw.text_in(title, game_title(self.achievements.rules), bold=True)
        small_print(count, beaten_text(self.achievements), theme.GOOD)

    def _draw_opponent(self, card: Rect, level: str, rank: int) -> None:
        """Draw an opponent's figure, and under it the card that chooses that opponent."""
        chosen = level == self.chosen
        place = card._replace(y=card.y - _FIGURE_HEIGHT - 2, height=_FIGURE_HEIGHT)
        figures.figure(place, level, level in self.achievements.beaten, island=True)
        style = slabs.PAPER if chosen else slabs.QUIET
        if chosen:
            slabs.halo(card)
        figure_and_card = card._replace(y=place.y + 30, height=card.bottom - place.y - 30)
        state = widgets.item(f"opponent: {level}", figure_and_card, partial(self._choose, level))
        form = Form(slabs.slab(card, style, *state).inset(7, 8))
        draw.text_in(form.take(26, 0), opponent_name(level), style.text, 23, draw.MIDDLE, bold=True)
        figures.rank_marks(form.take(14, 2).middle, rank, len(self.achievements.against), chosen)
        status, line = form.rest.cut_bottom(24, 2)
        words = opponent_line(level, self.achievements.rules == SCHOOL_RULES)
        draw.text_in(line, words, style.small_text, theme.SMALL, draw.MIDDLE)
        slabs.pill(status.middle, *self._status_of(level))
        if level in self.achievements.beaten:
            slabs.tick((card.right - 7, card.y + 6), 9, theme.GOOD)

    def _status_of(self, level: str) -> tuple[str, Color, Color]:
        """Return an opponent's status, such as "Beaten", then its background and text colors."""
        if level in self.achievements.beaten:
            return tr("Beaten"), theme.GOOD, theme.INK
        if level == self.achievements.next_opponent:
            return tr("Next to beat"), theme.ACCENT, theme.INK
        if self.achievements.against[level][Outcome.WON]:
            return tr("Won with help"), theme.PANEL, theme.MUTED
        return tr("Not beaten"), theme.PANEL, theme.MUTED

    def _draw_challenge(self, rect: Rect) -> None:
        """Draw the rule for beating an opponent, and the button that starts the game."""
        slabs.panel(rect)
        button, rule = rect.inset(14, 12).cut_bottom(62, 6)
        words = tr("To beat an opponent, win with no hints, Advisor or take-backs.")
        draw.text_in(rule, words, theme.MUTED, 15, draw.MIDDLE)
        tally = self.achievements.against[self.chosen]
        small = tally_text(tally) if tally else ""
        label = challenge_label(self.chosen)
        widgets.big_button("play", label, button, self._play, slabs.GOLD, 23, small=small)
        focus.set_arrow_targets(
            "play", left=f"opponent: {self.chosen}", up=f"opponent: {self.chosen}"
        )

    def _show_world(self, rules: str) -> None:
        """Load the player's results in a world, and select the next opponent to beat there."""
        self.achievements = Achievements(rules, self._host.results.by_id.values())
        self.chosen = self.achievements.suggested_opponent

    def _open_worlds(self) -> None:
        """Open the dialog that chooses the world whose opponents are shown."""
        results = self._host.results.by_id.values()
        captions = {
            rules: (game_title(rules), beaten_text(Achievements(rules, results)))
            for rules in self._worlds
        }
        shown = self.achievements.rules
        title = tr("Choose a world")
        self._host.open(WorldChooser(self._host, title, captions, shown, self._show_world))

    def _choose(self, level: str) -> None:
        """Choose an opponent, and move the keyboard focus to Play."""
        self.chosen = level
        frame.focus_control("play")

    def _play(self) -> None:
        """Start a game against the chosen opponent, or first offer a new world's lesson.

        The world is saved in the settings as the last one chosen, unless it is the school game.
        """
        rules = self.achievements.rules
        settings = self._host.settings
        if rules != SCHOOL_RULES:
            settings.world = rules
            self._host.save_settings()
        start_game(self._host, ladder_game(rules, self.chosen, settings))


def _draw_steps(card: Rect, rise: float, is_climbed: bool) -> None:
    """Draw three stepping stones up to an opponent's island, bright if the one below is beaten."""
    color = _STONE if is_climbed else mixed(_STONE, theme.HOVER, 0.7)
    for step in range(3):
        stone = Rect(card.x - 29 + step * 14, card.y - 56 + rise * (0.78 - step / 4), 20, 6)
        draw.box(stone.inset(-1), theme.INK, 2)
        draw.box(stone, color, 1)
