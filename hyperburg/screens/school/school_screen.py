"""The school game's screen: a page beside a panel, and the input that fills a square."""

from typing import TYPE_CHECKING, Any

from hyperburg.records import Record
from hyperburg.scene.palette import Color, rgb
from hyperburg.scene.paper.marks import Mark
from hyperburg.school.board import Square
from hyperburg.school.game import SchoolGame
from hyperburg.school.standing import forced_finish, territory
from hyperburg.screens.bars import Tool
from hyperburg.screens.school import side_panel
from hyperburg.screens.school.page_view import PageView
from hyperburg.screens.school.prompts import headline_of, recap_of, refusal_of
from hyperburg.screens.table_screen import TableScreen
from hyperburg.table.series import Series
from hyperburg.table.starting import rematch
from hyperburg.ui.actions import ARROWS, STEPS, Action
from hyperburg.ui.frame import frame
from hyperburg.ui.pen_badge import pen_badge
from hyperburg.ui.rect import Point, Rect
from hyperburg.ui.sound import Sound

if TYPE_CHECKING:
    from hyperburg.app.application import App

_COLORS = rgb("#FF7078"), rgb("#74A7FF")
"""The inks, lightened for the dark panels."""
_HATCHING_SECONDS = 0.3


class SchoolScreen(TableScreen):
    first_control = "Territory"

    def __init__(self, app: "App", record: Record) -> None:
        super().__init__(app, record)
        self.view = PageView(app, self.game.size)
        self._earlier = Series.from_json(record.window.get("series"))
        self.shaded = record.window.get("territory") is True
        self.cursor: Square | None = None
        """The square that the keys have chosen, until the pointer moves."""
        self.refused: Square | None = None
        self._pointed: Square | None = None
        self._pointing = False
        self._animated = False
        self._hatched = 1.0
        self.begin(record)

    @property
    def game(self) -> SchoolGame:
        assert isinstance(self.shown, SchoolGame)
        return self.shown

    @property
    def length(self) -> int:
        return self.game.size**2 - 1

    @property
    def series(self) -> Series:
        """The tally, with this game once it is over."""
        assert isinstance(self.table.game, SchoolGame)
        return self._earlier.including(self.table.game)

    @property
    def playing(self) -> bool:
        """Whether a person may fill a square now."""
        return self.table.person_to_move and not self.review

    @property
    def can_finish(self) -> bool:
        return not (self.territory.contested or self.game.over or self.review)

    def color_of(self, player: int) -> Color:
        return _COLORS[player]

    def draw_badge(self, center: Point, radius: float, player: int, flat: Color | None) -> None:
        pen_badge(center, radius, player)

    def headline(self) -> tuple[int | None, str, str]:
        return headline_of(self)

    def recap(self) -> str:
        return recap_of(self.game, self.names)

    def state(self) -> dict[str, Any]:
        return {"territory": self.shaded, "series": list(self._earlier)}

    def tools(self) -> list[list[Tool]]:
        shade = "Shade and count the squares that only one player can still reach (I)"
        return [
            [
                self.tool("Territory", Action.INSPECT, shade, self.shaded),
                self.tool("Hint", Action.HINT, "Show a good move (H)", on=self.playing),
            ]
        ]

    def refresh(self, one_move_on: bool) -> None:
        self.territory, self.refused = territory(self.game), None
        self._animated = one_move_on and self.app.settings.animations
        if one_move_on:
            self.app.sounds.play(Sound.END if self.game.over and not self.review else Sound.PEN)

    def advance(self, seconds: float) -> bool:
        hint, news = self.table.hint, super().advance(seconds)
        if self.table.hint and self.table.hint is not hint:
            self.cursor, self.refused = self.table.hint, None
        return news

    def draw_board(self, area: Rect) -> None:
        panel, self.view.rect = area.cut_right(side_panel.WIDTH)
        side_panel.draw_panel(self, panel)
        pointer = frame.pointer if self._pointing and not self.app.dialogs else None
        self._pointed = self.view.square_at(pointer) if pointer else None
        self._hatched = (frame.now - self.turn_began) / _HATCHING_SECONDS if self._animated else 1
        frame.again |= self._hatched < 1

    def paint(self) -> None:
        game, page, writing = self.game, self.view.page, self._animated and self._hatched < 1
        over: list[Mark] = []
        if writing:
            over += page.hatched(game.history[-1:], 1 - game.current, self._hatched)
        if self.playing and self.table.hint:
            over += page.highlighted(self.table.hint)
        aimed = self.cursor or self._pointed
        if self.playing and aimed and aimed in game.legal_moves():
            over += page.hatched([aimed], game.current, opacity=0.4)
        if self.refused:
            over += page.crossed_out(self.refused)
        if self.cursor and not (game.over or self.review):
            over += page.bracketed(self.cursor)
        self.view.paint(game, self.shaded, writing, over)

    def close(self) -> None:
        super().close()
        self.view.release()

    def fill(self, square: Square) -> None:
        if not self.playing:
            return
        if refusal_of(self.game, square):
            self.refused = square
        else:
            self.table.commit(square)
            self.follow()

    def finish(self) -> None:
        if self.can_finish:
            moves = forced_finish(self.game)
            self.table.play_out(moves)
            self.follow()
            if len(moves) > 1:  # A single move has had its sound.
                self.app.sounds.play(Sound.END)

    def start_rematch(self) -> None:
        record = rematch(self.table.game, self.table.options)
        record.window.update(self.state(), series=list(self.series.swapped()))
        self.app.play(record)

    # Input.

    def has_surface_at(self, point: Point) -> bool:
        return self.view.rect.holds(point)

    def hover(self) -> None:
        self._pointing, self.cursor = True, None
        if frame.pointer and self.view.square_at(frame.pointer) != self.refused:
            self.refused = None

    def click(self, point: Point) -> None:
        if not frame.double_click and (square := self.view.square_at(point)):
            self.fill(square)

    def act(self, action: Action) -> None:
        if action is Action.INSPECT:
            self.shaded = not self.shaded
            self.table.save()
        elif self.review and action in (Action.LEFT, Action.RIGHT):
            super().act(Action.NEXT if action is Action.RIGHT else Action.PREVIOUS)
        elif self.review or self.game.over or not self._act_on_page(action):
            super().act(action)

    def _act_on_page(self, action: Action) -> bool:
        game = self.game
        if action in ARROWS:
            column, row = self.cursor or self._pointed or (game.size // 2, game.size // 2)
            right, down = ARROWS[action]
            last = game.size - 1
            self._aim((min(max(column + right, 0), last), min(max(row + down, 0), last)))
        elif action is Action.CONFIRM and (aimed := self.cursor or self._pointed):
            self.fill(aimed)
        elif action in STEPS or action is Action.CONFIRM:
            moves = list(game.legal_moves())[:: STEPS.get(action, 1)]
            after = moves.index(self.cursor) + 1 if self.cursor in moves else 0
            self._aim(moves[after % len(moves)])
        elif action is Action.HINT:
            self.table.ask_for_hint()
        else:
            return False
        return True

    def _aim(self, square: Square) -> None:
        self.cursor, self.refused, self._pointing = square, None, False
