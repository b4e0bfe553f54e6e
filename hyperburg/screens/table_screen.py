"""What the screens of both games share: the table, the banner, undo, review and the menu."""

from abc import abstractmethod
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, Any

from hyperburg.records import AnyGame, Record
from hyperburg.scene.palette import Color
from hyperburg.screens.bars import Tool, draw_banner, draw_timeline, draw_toolbar, draw_warning
from hyperburg.screens.screen import Screen
from hyperburg.table.options import TakeBacks
from hyperburg.table.review import Review
from hyperburg.table.starting import new_record, rematch
from hyperburg.table.table import Table
from hyperburg.ui.actions import CELL_STEPS, COMMAND, STEPS, Action
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect
from hyperburg.wording.phrases import shown_names

if TYPE_CHECKING:
    from hyperburg.app.application import App

_BANNER_HEIGHT, _BAR_HEIGHT = 56, 44
_WHY_NO_UNDO = {
    TakeBacks.ANY: "There is no move to take back",
    TakeBacks.LAST: "Only the last move can be taken back at this table (see Menu)",
    TakeBacks.NONE: "This table plays without take-backs (see Menu)",
}


class TableScreen(Screen):
    """A game's screen draws the board and handles its moves; this does the rest.

    `shown` is the game to draw: the table's, or in a review its copy. `refresh` is called whenever
    that has changed, and once before the first frame.
    """

    own_keys = True

    def __init__(self, app: "App", record: Record, saved: bool = True) -> None:
        super().__init__(app)
        self.table = Table(record, app.thinker, saved)
        self.table.screen_state = self.state
        self.review: Review | None = None
        self.names = shown_names(record.game.names)
        self.turn_began = -9.0
        self._seen: tuple[object, int, int] | None = None
        self._troubles: tuple[str | None, ...] = ()

    @property
    def shown(self) -> AnyGame:
        return self.review.game if self.review else self.table.game

    @property
    @abstractmethod
    def length(self) -> int:
        """The most moves that the game can have."""

    @abstractmethod
    def refresh(self, one_move_on: bool) -> None:
        """Follow `shown`. `one_move_on` is whether it got here by making one move."""

    @abstractmethod
    def draw_board(self, area: Rect) -> None:
        """Everything between the banner and the toolbar."""

    @abstractmethod
    def headline(self) -> tuple[int | None, str, str]:
        """For the banner: the player whose color it has, its large words, and what to do next."""

    @abstractmethod
    def recap(self) -> str:
        """The last round in words, for a game that is taken up again."""

    @abstractmethod
    def color_of(self, player: int) -> Color: ...

    @abstractmethod
    def draw_badge(self, center: Point, radius: float, player: int, flat: Color | None) -> None:
        """A player's sign: in its own color, or in one `flat` color."""

    def progress(self) -> tuple[str, float]:
        """For the banner: how far the game has come, in words and as a share."""
        game = self.shown
        move = game.turn + (not game.over and not self.review)
        return f"Move {move:,} of {self.length:,}", game.turn / self.length

    def tools(self) -> list[list[Tool]]:
        """The game's own groups of buttons for the toolbar."""
        return []

    def state(self) -> dict[str, Any]:
        """What the screen saves with the game."""
        return {}

    def tool(
        self, label: str, action: Action, tip: str, lit: bool = False, on: bool = True
    ) -> Tool:
        """A button that does what a key does."""
        return Tool(label, partial(self.app.press, action) if on else None, tip, lit)

    def begin(self, record: Record) -> None:
        """A game's screen calls this once its parts are made."""
        self.follow()
        if record.source and self.shown.over:
            self.start_review()
        elif record.source and self.shown.turn:
            self.app.notes.add(self.recap())

    def follow(self) -> bool:
        """Call `refresh` if the game has changed. Returns whether it had."""
        game, before = self.shown, self._seen
        self._seen = game, game.turn, self.table.revision
        if self._seen == before:
            return False
        if before is None:
            self.table.save()
        self.names = shown_names(game.names)
        frame.now = perf_counter()  # Animations start now, and the last frame may be long past.
        if before and before[1] != game.turn:
            self.turn_began = frame.now
        self.refresh(bool(before and before[:2] == (game, game.turn - 1)))
        return True

    def advance(self, seconds: float) -> bool:
        table, hint = self.table, self.table.hint
        if self.review:
            self.review.advance(seconds)
        else:
            table.advance(seconds, self.app.settings.bot_pace)
        saving = table.autosave
        troubles = (table.failure, saving.warning, saving.note) if saving else (table.failure,)
        news, self._troubles = troubles != self._troubles, troubles
        if news and saving and saving.note:
            self.app.notes.add(saving.note)
        return self.follow() or news or table.hint is not hint

    def draw(self, area: Rect) -> None:
        self.follow()
        banner, area = area.cut_top(_BANNER_HEIGHT)
        bar, area = area.cut_bottom(_BAR_HEIGHT)
        for trouble in filter(None, self._troubles[:2]):
            area = draw_warning(area, trouble)
        if self.review:
            timeline, area = area.cut_bottom(_BAR_HEIGHT)
            draw_timeline(self, timeline, self.review)
        self.draw_board(area)
        draw_banner(self, banner)  # After the board, which finds out what is pointed at.
        draw_toolbar(bar, self.tools(), self._common_tools())

    def act(self, action: Action) -> None:
        """A game's screen handles its own actions first, and passes the others on to this."""
        if self.review:
            self._act_in_review(self.review, action)
        elif action is Action.ESCAPE:
            self.open_menu()
        elif action is Action.UNDO and not self.table.can_undo:
            self.app.notes.add(f"{self._why_no_undo()}.")
        elif action is Action.UNDO:
            self.table.undo()
        elif action is Action.REDO:
            self.table.redo()
        elif action is Action.PAUSE and (self.table.bot_to_move or self.table.paused):
            self.table.pause(not self.table.paused)
        self.follow()

    def can_undo(self) -> bool:
        return self.table.can_undo

    def open_menu(self) -> None:
        from hyperburg.screens.menus.table_menu import TableMenu

        self.app.open(TableMenu(self.app, self))

    def start_review(self) -> None:
        self.review = Review(self.table.game)

    def end_review(self) -> None:
        self.review = None

    def play_on_from_review(self) -> None:
        assert self.review
        self.app.play(new_record(self.review.branch(), self.table.options))
        self.app.notes.add("This is a new game. The one that you reviewed is unchanged.")

    def start_rematch(self) -> None:
        self.app.play(rematch(self.table.game, self.table.options))

    def save(self) -> bool:
        self.table.save()
        return not (self.table.autosave and self.table.game.turn) or self.table.autosave.flush()

    def close(self) -> None:
        self.table.close()

    def _why_no_undo(self) -> str:
        table = self.table
        rule_forbids = table.moves_to_undo() > 0
        return _WHY_NO_UNDO[table.options.take_backs if rule_forbids else TakeBacks.ANY]

    def _act_in_review(self, review: Review, action: Action) -> None:
        steps = STEPS | {Action.REDO: 1, Action.UNDO: -1}
        if action is Action.ESCAPE:
            self.end_review()
        elif action in steps:
            review.seek(review.game.turn + steps[action])
        elif action in CELL_STEPS:
            review.seek_scoring(CELL_STEPS[action])
        elif action in (Action.SKIP, Action.PAUSE):
            review.toggle_playing()

    def _common_tools(self) -> list[Tool]:
        table = self.table
        tools = [
            self.tool("Help", Action.HELP, "The controls and the rules (F1)"),
            Tool("Menu", self.open_menu, "Options, review, other games (Esc)"),
        ]
        if self.review:
            return tools
        undo = f"Take back the last move ({COMMAND}+Z)"
        if not self.can_undo():
            undo = self._why_no_undo()
        redo = f"Make the move again ({COMMAND}+Shift+Z)"
        if table.only_bots or table.paused:
            label = "Resume" if table.paused else "Pause"
            on = not table.game.over
            tools.insert(
                0, self.tool(label, Action.PAUSE, "Stop or start the bots (P)", table.paused, on)
            )
        return [
            self.tool("Undo", Action.UNDO, undo, on=self.can_undo()),
            self.tool("Redo", Action.REDO, redo, on=table.can_redo),
            *tools,
        ]
