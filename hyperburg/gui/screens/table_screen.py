"""What the screens of all games share: the top bar, warnings, undo, review, the result."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Generic, NamedTuple

from hyperburg.core.formats import SavedGame
from hyperburg.graphics.color import Color
from hyperburg.gui.screens import bars
from hyperburg.gui.screens.bars import Headline, TimelineMark, Tool
from hyperburg.gui.screens.company import Company
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.screen import Screen
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.actions import CELL_STEPS, COMMAND, STEPS, Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.play.options import TakeBacks
from hyperburg.play.review import Review
from hyperburg.play.session import GameT
from hyperburg.play.starting import branched_saved_game, rematch
from hyperburg.play.table import Stamp, Table
from hyperburg.play.table_state import ViewState
from hyperburg.storage.game_file import FROM_ELSEWHERE
from hyperburg.storage.results import Mark
from hyperburg.text.errors import error_text
from hyperburg.text.translation import tr, translate

if TYPE_CHECKING:
    from hyperburg.gui.screens.result.offer_card import OfferCard


class _TableLayout(NamedTuple):
    """The parts of a game's screen, from the top."""

    top_bar: Rect
    warnings: list[tuple[Rect, str]]
    body: Rect
    timeline: Rect


class TableScreen(Screen, Generic[GameT]):
    """The frame around a game. A subclass draws the body under the top bar, and handles moves."""

    own_keys = True
    hidden_tools: frozenset[str] = frozenset()
    """The names of the buttons that the top bar leaves out."""
    first_control = "menu"
    table: Table[GameT]

    def __init__(self, host: Host, table: Table[GameT], open_menu: Callback) -> None:
        self.host = host
        self.table = table
        self.company = Company()
        self._open_menu = open_menu
        table.view_state = self.state
        self.turn_began = -9.0
        """The time at which the turn that is shown began."""
        self._seen: Stamp | None = None
        self._warnings: list[str] = []
        self._saving_note: object = None
        self._result_is_due = False
        self._result_is_news = False
        self._lesson_offer: OfferCard | None = None
        """Kept here, so that it is still offered when the player comes back to the result."""

    @abstractmethod
    def refresh(self, one_move_on: bool) -> None:
        """Update the screen after the game shown has changed, perhaps by just `one_move_on`."""

    @abstractmethod
    def update_body(self, area: Rect) -> None:
        """Bring the part under the top bar up to date with the game, its area and the pointer."""

    @abstractmethod
    def draw_body(self, area: Rect) -> None:
        """Draw everything under the top bar."""

    @abstractmethod
    def headline(self) -> Headline:
        """Return the top bar's `Headline`: the player it is about, a title and an instruction."""

    @abstractmethod
    def color_of(self, player: int) -> Color:
        """Return the color in which the screen shows a player."""

    @abstractmethod
    def draw_badge(self, center: Point, radius: float, player: int, flat: Color | None) -> None:
        """Draw a player's sign: in its own color, or in one `flat` color."""

    def follow_deal(self) -> None:
        """Refresh the screen when a shared game's next turn is dealt, with no other change."""
        self.refresh(False)

    def progress(self) -> str:
        """Return the top bar's counter, for the move being made or, in a review, just made."""
        game = self.table.shown
        return self.move_counter(game.turn + (not game.over and not self.table.review))

    def move_counter(self, move: int) -> str:
        """Return the text that gives a move's number and the game's length: "Move 3 of 72"."""
        return tr("Move {move} of {length}", move=move, length=self.table.length)

    def tools(self) -> list[Tool]:
        """Return the game's own buttons for the top bar, which stand before Undo and Menu."""
        return []

    def holds_result(self) -> bool:
        """Return whether the result of a game that has ended must not be shown yet."""
        return False

    def timeline_marks(self) -> list[TimelineMark]:
        """Return the marks for good and bad moves on the review's timeline. Here there are none."""
        return []

    def state(self) -> ViewState:
        """Return the dict of view settings that is saved with the game. Here it is empty."""
        return {}

    def begin(self) -> None:
        """Save the game and show it for the first time. A resumed, finished game opens in review.

        A subclass calls this once its parts are made.
        """
        self.table.save()
        if self.table.resumed and self.table.game.over:
            self.table.start_review()
        self.follow()

    def follow(self) -> bool:
        """Update the screen if the game shown has changed, and return whether it had.

        This calls `refresh`, or `follow_deal` if only a tile was dealt, and makes the result due
        once the game is over.
        """
        before = self._seen
        now = self._seen = self.table.stamp
        if now == before:
            return False
        if before and before._replace(is_dealt=now.is_dealt) == now:
            self.follow_deal()
            return True
        if before and before.turn != now.turn:
            self.turn_began = frame.now
        self.refresh(bool(before and before.game is now.game and before.turn + 1 == now.turn))
        self._result_is_due = self.table.game.over and not self.table.review
        self._result_is_news = bool(before and before.game is now.game and before.turn < now.turn)
        return True

    def advance(self, seconds: float) -> bool:
        """Catch up with the game, and open the result when due. Return whether either happened."""
        has_changed = self.follow()
        must_wait = self.host.dialog_open or self.holds_result() or self.company.holds_result
        if self._result_is_due and not must_wait:
            self.show_result()
            return True
        return has_changed

    def show_result(self) -> None:
        """Open the page that tells how the game has ended."""
        # Late: a game's first frame does not need the result's modules.
        from hyperburg.gui.screens.result.offer_card import OfferCard
        from hyperburg.gui.screens.result.result_page import ResultLinks, ResultPage
        from hyperburg.gui.screens.result.standings import PlayerLooks

        looks = PlayerLooks(self.color_of, self.draw_badge)
        links = ResultLinks(
            self.start_rematch, self.review_the_result, self.company.draw_invitation
        )
        if is_news := self._result_is_news:
            self._lesson_offer = OfferCard(self.host, self.table.game, self.table.session.people)
        self.host.open(ResultPage(self.host, self.table, looks, links, is_news, self._lesson_offer))
        self._result_is_due = False
        self._result_is_news = False

    def review_the_result(self) -> None:
        """Start a review of the game that has ended."""
        self.table.start_review()

    def watch(self) -> bool:
        """Collect the bots', friends' and autosave's warnings. Return whether they changed.

        This also shows the autosave's new note, sets the window's title, and lets a game with
        friends play its sounds.
        """
        failure = self.table.bots.failure
        saving = self.table.autosave
        warnings = [error_text(failure)] if failure else []
        warnings += self.company.warnings()
        self.company.watch()
        self.title = tr("Your turn – Hyperburg") if self.company.is_our_turn else Screen.title
        if saving and saving.warning:
            warnings.append(translate(saving.warning))
        note = saving.note if saving else None
        if note and note != self._saving_note and not (saving and saving.warning):
            if note is FROM_ELSEWHERE:  # Nothing has gone wrong, so this note may pass.
                self.host.notes.add(translate(note))
            else:
                self.host.notes.warn(note)
        news = (warnings, note) != (self._warnings, self._saving_note)
        self._warnings = warnings
        self._saving_note = note
        return news

    def update(self, area: Rect) -> None:
        """Catch up with the game, and update the body in the room that the bars leave."""
        self.follow()
        self.update_body(self._layout(area).body)

    def draw(self, area: Rect) -> None:
        """Draw any warnings, the timeline in a review, the body, and last the top bar."""
        layout = self._layout(area)
        for strip, text in layout.warnings:
            bars.draw_warning(strip, text)
        if review := self.table.review:
            play_on = None if review.game.over else self.play_on_from_review
            marks = self.timeline_marks()
            bars.draw_timeline(
                layout.timeline, review, marks, self.draw_badge, self.host.press, play_on
            )
        self.draw_body(layout.body)
        self.company.draw(layout.body.cut_right(bars.column_width(area))[1])
        self._draw_top_bar(layout.top_bar)

    def act(self, action: Action) -> None:
        """Carry out a key that all games share: the menu, Friends, Undo, Redo, Pause or a review's.

        A subclass takes its own keys first. An Undo that cannot be done shows a note that says why.
        Outside a review, Home is passed back to `act` as `Action.FRAME`.
        """
        table = self.table
        if action is Action.MENU or (action is Action.ESCAPE and not table.review):
            self._open_menu()
        elif action is Action.FRIENDS:
            self.company.open_dialog()
        elif table.review:
            self._act_in_review(table.review, action)
        elif action is Action.START:
            self.act(Action.FRAME)
        elif action is Action.UNDO and not table.history.can_undo:
            self.host.notes.add(self._why_no_undo())
        elif action is Action.UNDO:
            table.history.undo()
        elif action is Action.REDO:
            table.history.redo()
        elif action is Action.PAUSE and (table.bots.to_move or table.bots.paused):
            table.bots.pause(not table.bots.paused)
        self.follow()

    def can_undo(self) -> bool:
        """Return whether the Undo button is enabled."""
        return self.table.history.can_undo

    def start_rematch(self) -> None:
        """Replace this screen with a new game for the same players, begun by the next one.

        In a game with friends, this invites them to that game instead.
        """
        if not self.company.offer_rematch():
            self.host.play(self.rematch())

    def rematch(self) -> SavedGame:
        """Return a new `SavedGame` for the same players and options, begun by the next player."""
        return rematch(self.table.game, self.table.options)

    def play_on_from_review(self) -> None:
        """Replace this screen with a new game that goes on from the move that the review shows.

        Unless it is played with friends, the old game is marked as having had a move taken back.
        """
        assert self.table.review
        branch = branched_saved_game(self.table.review.branch(), self.table.options)
        if not self.table.friends:  # The new game shows the tiles that are to come in this one.
            self.table.mark(Mark.TAKE_BACK)
        play_branch(self.host, branch)

    def save(self) -> bool:
        """Save the game and wait for the disk. Returns False if moves could not be written."""
        self.table.save()
        return not (self.table.autosave and self.table.game.turn) or self.table.autosave.flush()

    def close(self) -> None:
        """Close the table, which stops its bots and saves the game."""
        self.table.close()

    def _why_no_undo(self) -> str:
        """Return the sentence that tells the player why Undo cannot be used now."""
        allowed = self.table.options.take_backs
        if self.table.friends:
            return tr("A move is taken back only if everyone agrees. Press Friends to ask.")
        if not self.table.history.moves_to_undo():
            return tr("There is no move to take back.")
        if allowed is TakeBacks.LAST:
            return tr("In this game only the last move can be taken back. The menu changes that.")
        return tr("In this game no move can be taken back. The menu changes that.")

    def _layout(self, area: Rect) -> _TableLayout:
        """Divide the window into the top bar, the warnings, the body and the timeline."""
        top_bar, area = area.cut_top(bars.TOP_BAR_HEIGHT)
        warnings = []
        for text in self._warnings:
            strip, area = area.cut_top(bars.warning_height(text, area.width))
            warnings.append((strip, text))
        timeline, body = area.cut_bottom(bars.TIMELINE_HEIGHT if self.table.review else 0)
        return _TableLayout(top_bar, warnings, body, timeline)

    def _draw_top_bar(self, rect: Rect) -> None:
        """Draw whose turn it is and what to do, and the buttons at the right."""
        draw.box(rect, theme.PANEL, 0)
        menu = Tool("menu", tr("Menu"), Action.MENU, tr("Options, help and other games (Esc)"))
        offered = [*self.tools(), *self._undo_tools(), menu]
        tools = [tool for tool in offered if tool.name not in self.hidden_tools]
        widths = _button_widths(tools, bars.column_width(rect) - 24)
        buttons, words = rect.cut_right(
            max(bars.column_width(rect), sum(widths) + 6 * len(tools) + 18)
        )
        headline = self.company.headline(self.headline())
        color = theme.MUTED if headline.player is None else self.color_of(headline.player)
        flashes = self.host.settings.animations and not self.table.review
        age = frame.now - self.turn_began if flashes else None
        bars.draw_headline(words, headline, self.progress(), color, self.draw_badge, age)
        row = buttons.inset(12, 8)
        row = row.cut_right(sum(widths) + 6 * (len(tools) - 1))[0]
        for tool, width in zip(tools, widths, strict=True):
            place, row = row.cut_left(width, 6)
            bars.draw_tool(tool, place, self.host.press)

    def _undo_tools(self) -> list[Tool]:
        """Return the Undo button, after Redo if that can be used. A review has neither.

        A game with friends has the Friends button in their place.
        """
        if tool := self.company.tool():
            return [tool]
        if self.table.review:
            return []
        can_undo = self.can_undo()
        tip = (
            tr("Take back the last move ({key}+Z)", key=COMMAND)
            if can_undo
            else self._why_no_undo()
        )
        tools = [Tool("undo", tr("Undo"), Action.UNDO, tip, enabled=can_undo)]
        if self.table.history.can_redo:
            tip = tr("Make the move again ({key}+Shift+Z)", key=COMMAND)
            tools.insert(0, Tool("redo", tr("Redo"), Action.REDO, tip))
        return tools

    def _act_in_review(self, review: Review[GameT], action: Action) -> None:
        """Carry out a key that steps through a review, plays it or ends it."""
        steps = STEPS | {Action.REDO: 1, Action.UNDO: -1}
        if action in (Action.ESCAPE, Action.END_REVIEW):
            self.table.end_review()
        elif action in steps:
            review.seek(review.game.turn + steps[action])
        elif action in (Action.START, Action.END):
            review.seek(0 if action is Action.START else review.length)
        elif action in CELL_STEPS:
            review.seek_scoring(CELL_STEPS[action])
        elif action in (Action.SKIP, Action.PAUSE):
            review.toggle_playing()


def _button_widths(tools: list[Tool], room: float) -> list[float]:
    """Return each button's width, so that all but Redo share some room out around their labels.

    Redo takes room of its own, so that Undo stays under the pointer when Redo appears.
    """
    labels = {tool.name: draw.measure(tool.label)[0] for tool in tools}
    steady = [width for name, width in labels.items() if name != "redo"]
    room = min(room, 120 * len(steady)) - 6 * (len(steady) - 1)
    spare = max((room - sum(steady)) / len(steady), 18)
    return [width + (18 if name == "redo" else spare) for name, width in labels.items()]


def play_branch(host: Host, branch: SavedGame) -> None:
    """Show a `SavedGame` that was branched from another, with a note that the other is kept."""
    host.play(branch)
    host.notes.add(tr("This is a new game. The old one is still in the main menu's list."))
