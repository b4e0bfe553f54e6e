"""What the screens of all games share: the banner, the toolbar, undo, review and the menu."""

from abc import abstractmethod
from typing import Any, Generic

from hyperburg.core.formats import SavedGame
from hyperburg.graphics.color import Color
from hyperburg.gui.screens import bars
from hyperburg.gui.screens.bars import Headline, Progress, TimelineMark, Tool
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.screen import Screen
from hyperburg.gui.widgets import theme
from hyperburg.gui.widgets.actions import CELL_STEPS, COMMAND, STEPS, Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.play.options import TakeBacks
from hyperburg.play.review import Review
from hyperburg.play.session import GameT
from hyperburg.play.starting import branched_record, rematch
from hyperburg.play.table import Stamp, Table
from hyperburg.storage.game_file import FROM_ELSEWHERE
from hyperburg.storage.results import Mark
from hyperburg.text.errors import error_text
from hyperburg.text.translation import translate

NOTHING_TO_UNDO = "There is no move to take back"

_BANNER_HEIGHT = 36
_BAR_HEIGHT = 32
_WHY_NO_UNDO = {
    TakeBacks.ANY: NOTHING_TO_UNDO,
    TakeBacks.LAST: "Only the last move can be taken back at this table (see Menu)",
    TakeBacks.NONE: "This table plays without take-backs (see Menu)",
}


class TableScreen(Screen, Generic[GameT]):
    """The frame round a game. A subclass draws the body between the bars, and handles moves.

    `refresh` is called whenever the table's `shown` game has changed, and once before the first
    frame.
    """

    own_keys = True
    table: Table[GameT]
    menu_tip = "Options, review, other games"

    def __init__(self, host: Host, table: Table[GameT], open_menu: Callback) -> None:
        self.host = host
        self.table = table
        self._open_menu = open_menu
        table.view_state = self.state
        self.turn_began = -9.0
        self._seen: Stamp | None = None
        self._troubles: tuple[str | None, ...] = ()

    @abstractmethod
    def refresh(self, one_move_on: bool) -> None:
        """Follow the game shown. `one_move_on` is whether it got here by making one move."""

    @abstractmethod
    def update_body(self, area: Rect) -> None:
        """`update`, for everything between the banner and the toolbar."""

    @abstractmethod
    def draw_body(self, area: Rect) -> None: ...

    @abstractmethod
    def headline(self) -> Headline: ...

    @abstractmethod
    def recap(self) -> str:
        """The last round in words, for a game that is taken up again."""

    @abstractmethod
    def color_of(self, player: int) -> Color: ...

    @abstractmethod
    def draw_badge(self, center: Point, radius: float, player: int, flat: Color | None) -> None:
        """Draw a player's sign: in its own color, or in one `flat` color."""

    def progress(self) -> Progress:
        game = self.table.shown
        length = self.table.length
        move = game.turn + (not game.over and not self.table.review)
        return Progress(f"Move {move:,} of {length:,}", game.turn / length)

    def tools(self) -> list[list[Tool]]:
        """The game's own groups of buttons for the toolbar."""
        return []

    def timeline_marks(self) -> list[TimelineMark]:
        """The moves that a review points out."""
        return []

    def state(self) -> dict[str, Any]:
        """What the screen saves with the game."""
        return {}

    def begin(self) -> None:
        """Show the game for the first time. A subclass calls this once its parts are made."""
        table = self.table
        table.save()
        if table.resumed and table.game.over:
            table.start_review()
        self.follow()
        if table.resumed and table.game.turn and not table.review:
            self.host.notes.add(self.recap())

    def follow(self) -> bool:
        """Call `refresh` if the game has changed. Returns whether it had."""
        before = self._seen
        now = self.table.stamp
        if now == before:
            return False
        self._seen = now
        if before and before.turn != now.turn:
            self.turn_began = frame.now
        self.refresh(bool(before and before.game is now.game and before.turn + 1 == now.turn))
        return True

    def advance(self, seconds: float) -> bool:
        return self.follow()

    def watch(self) -> bool:
        """Take in what the bots and the saving have to report. Returns whether it has changed."""
        table = self.table
        saving = self.table.autosave
        failure = error_text(table.bots.failure) if table.bots.failure else None
        messages = (saving.warning, saving.note) if saving else ()
        troubles = (failure, *(translate(message) if message else None for message in messages))
        news = troubles != self._troubles
        self._troubles = troubles
        if news and saving and saving.note and not saving.warning:
            if saving.note is FROM_ELSEWHERE:  # Nothing has gone wrong, so this note may pass.
                self.host.notes.add(translate(saving.note))
            else:
                self.host.notes.warn(saving.note)
        return news

    def update(self, area: Rect) -> None:
        self.follow()
        self.update_body(self._layout(area).body)

    def draw(self, area: Rect) -> None:
        table = self.table
        layout = self._layout(area)
        for strip, text in layout.warnings:
            bars.draw_warning(strip, text)
        if review := table.review:
            play_on = None if review.game.over else self.play_on_from_review
            marks = self.timeline_marks()
            badge = self.draw_badge
            press = self.host.press
            bars.draw_timeline(
                layout.timeline, review, marks, badge, press, table.end_review, play_on
            )
        self.draw_body(layout.body)
        headline = self.headline()
        color = theme.MUTED if headline.player is None else self.color_of(headline.player)
        sweeping = self.host.settings.animations and not table.review
        age = frame.now - self.turn_began if sweeping else None
        bars.draw_banner(layout.banner, headline, self.progress(), color, self.draw_badge, age)
        bars.draw_toolbar(layout.toolbar, self.tools(), self._common_tools(), self.host.press)

    def act(self, action: Action) -> None:
        """Handle what all games share. A subclass takes its own actions first."""
        table = self.table
        if action is Action.MENU or (action is Action.ESCAPE and not table.review):
            self._open_menu()
        elif table.review:
            self._act_in_review(table.review, action)
        elif action is Action.START:
            self.act(Action.FRAME)
        elif action is Action.UNDO and not table.history.can_undo:
            self.host.notes.add(f"{self.why_no_undo()}.")
        elif action is Action.UNDO:
            table.history.undo()
        elif action is Action.REDO:
            table.history.redo()
        elif action is Action.PAUSE and (table.bots.to_move or table.bots.paused):
            table.bots.pause(not table.bots.paused)
        self.follow()

    def can_undo(self) -> bool:
        return self.table.history.can_undo

    def why_no_undo(self) -> str:
        table = self.table
        rule_forbids = table.history.moves_to_undo() > 0
        return _WHY_NO_UNDO[table.options.take_backs if rule_forbids else TakeBacks.ANY]

    def start_rematch(self) -> None:
        self.host.play(rematch(self.table.game, self.table.options))

    def play_on_from_review(self) -> None:
        assert self.table.review
        self.play_on(branched_record(self.table.review.branch(), self.table.options))

    def play_on(self, branch: SavedGame) -> None:
        self.table.mark(Mark.TAKE_BACK)  # The new game shows the tiles that are to come in this.
        self.host.play(branch)
        self.host.notes.add("This is a new game. The old one is still in the main menu's list.")

    def save(self) -> bool:
        self.table.save()
        return not (self.table.autosave and self.table.game.turn) or self.table.autosave.flush()

    def close(self) -> None:
        self.table.close()

    def _layout(self, area: Rect) -> bars.Layout:
        banner, area = area.cut_top(_BANNER_HEIGHT)
        toolbar, area = area.cut_bottom(_BAR_HEIGHT)
        warnings = []
        for text in filter(None, self._troubles[:2]):
            strip, area = area.cut_top(bars.warning_height(text, area.width))
            warnings.append((strip, text))
        timeline, body = area.cut_bottom(_BAR_HEIGHT if self.table.review else 0)
        return bars.Layout(banner, warnings, body, timeline, toolbar)

    def _act_in_review(self, review: Review[GameT], action: Action) -> None:
        steps = STEPS | {Action.REDO: 1, Action.UNDO: -1}
        if action is Action.ESCAPE:
            self.table.end_review()
        elif action in steps:
            review.seek(review.game.turn + steps[action])
        elif action in (Action.START, Action.END):
            review.seek(0 if action is Action.START else review.length)
        elif action in CELL_STEPS:
            review.seek_scoring(CELL_STEPS[action])
        elif action in (Action.SKIP, Action.PAUSE):
            review.toggle_playing()

    def _common_tools(self) -> list[Tool]:
        table = self.table
        tools = [
            Tool("help", "Help", Action.HELP, "The controls and the rules (F1)"),
            Tool("menu", "Menu", Action.MENU, f"{self.menu_tip} (Esc)"),
        ]
        if table.review:
            return tools
        undo = f"Take back the last move ({COMMAND}+Z)" if self.can_undo() else self.why_no_undo()
        redo = f"Make the move again ({COMMAND}+Shift+Z)"
        if table.bots.play_alone or table.bots.paused:
            label = "Resume" if table.bots.paused else "Pause"
            tip = "Stop or start the bots (P)"
            on = not table.game.over
            tools.insert(0, Tool("pause", label, Action.PAUSE, tip, table.bots.paused, on))
        return [
            Tool("undo", "Undo", Action.UNDO, undo, enabled=self.can_undo()),
            Tool("redo", "Redo", Action.REDO, redo, enabled=table.history.can_redo),
            *tools,
        ]
