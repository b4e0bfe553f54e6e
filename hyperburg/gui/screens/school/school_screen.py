"""The school game's screen: a page beside a panel, and the input that fills a square."""

from typing import Any

from hyperburg.core.formats import SavedGame
from hyperburg.core.school.game import PaperGame
from hyperburg.graphics.color import Color
from hyperburg.graphics.scene.paper.marks import PageMark
from hyperburg.gui.screens.bars import Headline, Tool, column_width
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.school import side_panel
from hyperburg.gui.screens.school.page_view import PageView
from hyperburg.gui.screens.school.pen_badge import pen_badge
from hyperburg.gui.screens.school.prompts import headline_of
from hyperburg.gui.screens.screen import PointerInput
from hyperburg.gui.screens.table_screen import TableScreen
from hyperburg.gui.widgets.actions import ARROWS, STEPS, Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.widgets.sound import Sound
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.play.school_interaction import SchoolInteraction
from hyperburg.text.translation import tr

_HATCHING_SECONDS = 0.3
_LAST_MOVE_SECONDS = 1.2
"""How long the move that ends the game is in sight before the result."""


class _PageInput(PointerInput):
    """Fills the square of the page that is clicked."""

    def __init__(self, view: PageView, interaction: SchoolInteraction) -> None:
        self._view = view
        self._interaction = interaction

    def contains(self, point: Point) -> bool:
        """Return whether a point is on the page."""
        return self._view.rect.contains(point)

    def click(self, point: Point) -> None:
        """Fill the square under a point, unless this is the second half of a double click."""
        if not frame.double_click and (square := self._view.square_at(point)):
            self._interaction.fill(square)


class SchoolScreen(TableScreen[PaperGame]):
    """The screen of a school game: the page of squares, with a panel beside it."""

    first_control = "territory"

    def __init__(
        self, host: Host, interaction: SchoolInteraction, view: PageView, open_menu: Callback
    ) -> None:
        super().__init__(host, interaction.table, open_menu)
        self.interaction = interaction
        self.view = view
        self._panel = side_panel.SidePanel(interaction, self._finish, self.show_result)
        self._animated = False
        self._hatched = 1.0
        """How much of the last move's hatching has been drawn, from 0 to 1."""
        self._hint_shown: object = None
        self.pointer_input = _PageInput(self.view, self.interaction)
        self.begin()

    def color_of(self, player: int) -> Color:
        """Return the color of a player's pen."""
        return side_panel.PEN_COLORS[player]

    def draw_badge(self, center: Point, radius: float, player: int, flat: Color | None) -> None:
        """Draw a square hatched with a player's pen. It looks the same with a `flat` color."""
        pen_badge(center, radius, player)

    def headline(self) -> Headline:
        """Return the top bar's `Headline`: whose turn it is and what to do, or the result."""
        return headline_of(self.interaction)

    def state(self) -> dict[str, Any]:
        """Return the dict that is saved: whether territory is shaded, and the earlier wins."""
        return self.interaction.state()

    def tools(self) -> list[Tool]:
        """Return the Territory and Hint buttons."""
        shade = tr("Show which empty squares each player is closer to (I)")
        shaded = self.interaction.shaded
        playing = self.interaction.playing and self.table.allows_help
        return [
            Tool("territory", tr("Territory"), Action.INSPECT, shade, shaded),
            Tool("hint", tr("Hint"), Action.HINT, tr("Show a good move (H)"), enabled=playing),
        ]

    def holds_result(self) -> bool:
        """Return whether the last move is so recent that the result should wait for it."""
        return self._animated and frame.now - self.turn_began < _LAST_MOVE_SECONDS

    def refresh(self, one_move_on: bool) -> None:
        """Update the screen after the game has changed. One new move gets a sound and animation."""
        self.interaction.follow()
        self._animated = one_move_on and self.host.settings.animations
        if one_move_on:
            ended = self.table.shown.over and not self.table.review
            self.host.sounds.play(Sound.END if ended else Sound.PEN)

    def follow_deal(self) -> None:
        """Do nothing when a shared game's turn is dealt, since the school game has no tiles."""

    def advance(self, seconds: float) -> bool:
        """Move the keys' cursor to a hint that has just come, and catch up with the game.

        Return whether there is something new to draw.
        """
        hint = self.table.bots.hint
        if hint and hint is not self._hint_shown:
            self.interaction.cursor = hint
            self.interaction.refused = None
        self._hint_shown = hint
        return super().advance(seconds)

    def update_body(self, area: Rect) -> None:
        """Place the page, find the square under the pointer, and advance the hatching."""
        self.view.rect = area.cut_right(column_width(area))[1]
        is_pointing = self.interaction.pointing and not self.host.dialog_open
        pointer = frame.pointer if is_pointing else None
        self.interaction.pointed = self.view.square_at(pointer) if pointer else None
        self._hatched = (frame.now - self.turn_began) / _HATCHING_SECONDS if self._animated else 1
        if self._hatched < 1:
            frame.request_redraw()

    def draw_body(self, area: Rect) -> None:
        """Draw the side panel. The page itself is painted by `paint`."""
        self._panel.draw(area.cut_right(column_width(area))[0])

    def paint(self) -> None:
        """Paint the page with OpenGL, with the hint, the cursor and any refused square on top."""
        interaction = self.interaction
        page = self.view.page
        writing = self._hatched < 1
        game = interaction.game
        aimed = interaction.aimed
        over: list[PageMark] = []
        if writing:
            over += page.hatched(game.history[-1:], 1 - game.current, self._hatched)
        if interaction.playing and self.table.bots.hint:
            over += page.highlighted(self.table.bots.hint)
        if interaction.playing and aimed and aimed in game.legal_moves():
            over += page.hatched([aimed], game.current, opacity=0.4)
        if interaction.refused:
            over += page.crossed_out(interaction.refused)
        if interaction.cursor and not (game.over or self.table.review):
            over += page.bracketed(interaction.cursor)
        self.view.paint(game, interaction.shaded, writing, over)

    def close(self) -> None:
        """Save and close the table, and free the page's OpenGL objects."""
        super().close()
        self.view.release()

    def rematch(self) -> SavedGame:
        """Return a `SavedGame` for a new game with swapped colors, keeping the tally of wins."""
        return self.interaction.rematch()

    def _finish(self) -> None:
        """Play all the remaining moves of a game whose result is certain, with the ending sound."""
        if self.interaction.finish() > 1:  # A single move has a sound of its own.
            self.host.sounds.play(Sound.END)

    # Input.

    def hover(self) -> None:
        """Hide the keys' cursor as the pointer moves, and uncross a refused square once left."""
        interaction = self.interaction
        interaction.pointing = True
        interaction.cursor = None
        if frame.pointer and self.view.square_at(frame.pointer) != interaction.refused:
            interaction.refused = None

    def act(self, action: Action) -> None:
        """Carry out a keyboard action: shade, step through a review, aim at a square or fill it.

        Any other action goes to `TableScreen`.
        """
        self.follow()  # The game may have changed since the last frame.
        table = self.table
        if action is Action.INSPECT:
            self.interaction.shaded = not self.interaction.shaded
            table.save()
        elif table.review and action in (Action.LEFT, Action.RIGHT):
            super().act(Action.NEXT if action is Action.RIGHT else Action.PREVIOUS)
        elif table.review or table.game.over or not self._act_on_page(action):
            super().act(action)
        self.follow()

    def _act_on_page(self, action: Action) -> bool:
        """Carry out a key that aims at a square, fills one or hints. Return whether it was one."""
        interaction = self.interaction
        if action in ARROWS:
            interaction.move_cursor(*ARROWS[action])
        elif action is Action.CONFIRM and interaction.aimed:
            interaction.fill(interaction.aimed)
        elif action in STEPS or action is Action.CONFIRM:
            interaction.step_cursor(STEPS.get(action, 1))
        elif action is Action.HINT:
            self.table.ask_for_hint()
        else:
            return False
        return True
