"""The screen of a tile game. It lays out its parts, and keeps them in step with the game."""

from functools import partial

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import Color
from hyperburg.gui.screens import badges, bars
from hyperburg.gui.screens.bars import Headline, TimelineMark, Tool
from hyperburg.gui.screens.table_screen import TableScreen
from hyperburg.gui.screens.tile_game.aftermath import Aftermath
from hyperburg.gui.screens.tile_game.board_input import BoardInput
from hyperburg.gui.screens.tile_game.board_layer import BoardLayer
from hyperburg.gui.screens.tile_game.coaching import Coaching
from hyperburg.gui.screens.tile_game.excerpt_pictures import ExcerptPictures
from hyperburg.gui.screens.tile_game.last_move import LastMove
from hyperburg.gui.screens.tile_game.looking import Looking
from hyperburg.gui.screens.tile_game.mode import GameParts, Mode
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.gui.screens.tile_game.points_panel import PointsPanel
from hyperburg.gui.screens.tile_game.reaction_bubble import ReactionBubble
from hyperburg.gui.screens.tile_game.scoreboard import Scoreboard
from hyperburg.gui.screens.tile_game.side_column import SideColumn
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.play.advice.close_up import CloseUp
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Target
from hyperburg.play.table_state import ViewState
from hyperburg.text.prompts import final_scoring_prompt, prompt_for
from hyperburg.text.translation import ngettext, tr

_BUTTON_HEIGHT = 42


class GameScreen(TableScreen[TileGame]):
    """The board with the scores over it, and a column for the shelf, the review or the points."""

    ground = theme.PANEL

    def __init__(self, parts: GameParts, open_menu: Callback, mode: Mode | None = None) -> None:
        super().__init__(parts.host, parts.interaction.table, open_menu)
        self._parts = parts
        _, self.interaction, self.view, self.camera = parts
        self.mode = mode = mode or Mode()
        self.hidden_tools = mode.hidden
        self.steps = MoveSteps(parts, mode)
        self.layer = BoardLayer(parts, mode)
        self._pictures = ExcerptPictures(parts)
        self.last_move = LastMove(parts, self._pictures)
        self.looking = Looking(parts, self.last_move, remembers=not mode.is_staged)
        self.pointer_input: BoardInput = BoardInput(
            parts, mode, self.layer, self.steps, self.looking
        )
        self._scoreboard = Scoreboard(self.interaction)
        self._column = SideColumn(parts, self.steps, self._pictures, mode.hidden)
        self.coaching = None if mode.is_staged else Coaching(parts, self._column.log)
        self.points: PointsPanel | None = None
        self.bubble = ReactionBubble(self.table)
        self._aftermath = Aftermath(self.host.sounds, self.camera)
        self._board: Rect | None = None
        self._down: Cell | None = None
        self._close_up: CloseUp | None = None
        # Only drawing the panels can tell these, so they are those of the pass before.
        self._row_pointed: Target | None = None
        self._covers: list[Rect] = []
        self.begin()

    @property
    def hand(self) -> Hand | None:
        """The move in the making, or None while no person is to move."""
        return self.interaction.hand

    # What the frame around the game asks for.

    def color_of(self, player: int) -> Color:
        """Return the color of a player's chips."""
        return badges.player_color(self.interaction.position.colors[player])

    def draw_badge(self, center: Point, radius: float, player: int, flat: Color | None) -> None:
        """Draw a player's chip: in its own color, or in one `flat` color."""
        badges.star(center, radius, self.interaction.position.colors[player], flat)

    def headline(self) -> Headline:
        """Return the top bar's `Headline` for the game or its final scoring, as the mode has it."""
        counting = self._aftermath.counting
        prompt = final_scoring_prompt() if counting else prompt_for(self.interaction)
        return self.mode.headline(Headline(*prompt))

    def progress(self) -> str:
        """Return the top bar's counter: the move's number, or the spaces left if they end first.

        While the coach shows a move, the number is that move's. A mode may replace the text.
        """
        text = super().progress()
        left = self.interaction.cells_left
        if comparison := self.interaction.comparison:
            text = self.move_counter(comparison.judgement.turn + 1)
        elif left is not None and left < self.table.length - self.interaction.game.turn:
            text = ngettext("{n} space left", "{n} spaces left", left)
        return self.mode.progress(text)

    def tools(self) -> list[Tool]:
        """Return a list with the tile game's only own button, which opens the View menu."""
        tip = tr("Other ways to look at the board")
        return [Tool("view", tr("View"), Action.VIEW_MENU, tip, self.looking.menu_open)]

    def holds_result(self) -> bool:
        """Return whether to keep the result back: while counting, and always for a staged move."""
        return self.mode.is_staged or self._aftermath.counting

    def review_the_result(self) -> None:
        """Open a review in which the coach shows the player's best move first."""
        if self.coaching:
            self.coaching.coach.review_from_best_move()

    def timeline_marks(self) -> list[TimelineMark]:
        """Return a `TimelineMark` for each costliest or best move that the coach has found."""
        return self.coaching.marks() if self.coaching else []

    def state(self) -> ViewState:
        """Return the camera's pose and whether it follows the board, as a dict to be saved."""
        return self.camera.state()

    def can_undo(self) -> bool:
        """Return whether Undo can lift the tile, restart a staged task or take a move back."""
        if self.hand and self.hand.down:
            return True
        return self.mode.can_start_again if self.mode.is_staged else super().can_undo()

    def room_for_notes(self, area: Rect) -> Rect:
        """Return the part of the board that lies to the right of the scores."""
        board = self.view.locator.rect
        return board.inset(12).cut_left(self._scoreboard.rect_in(board).width, 8)[1]

    # Following the game.

    def refresh(self, one_move_on: bool) -> None:
        """Bring every part up to date with the game, and animate a move that was just made."""
        interaction = self.interaction
        self._follow_interaction()
        if self.coaching:
            self.coaching.coach.follow()
        self._scoreboard.refresh()
        by_a_person = interaction.recent.player in self.table.session.people
        is_watching = self.table.review or not self.table.session.people
        self.camera.start_turn(interaction.recent.cell if is_watching else None)
        self.points = final = None
        if interaction.ended:
            self.points = PointsPanel(self._parts, self.show_result)
            final = [line.award for line in self.points.lines if line.award]
        self._aftermath.clear()
        self.bubble.follow(one_move_on and not self.mode.is_staged)
        if one_move_on:
            animated = self.host.settings.animations
            flies = not (by_a_person or self.table.review or interaction.close_up)
            self._aftermath.begin(interaction.position, final, animated, flies)

    def follow_deal(self) -> None:
        """Show the tile just dealt in a shared game, and let the last move's animation go on."""
        self._follow_interaction()

    def _follow_interaction(self) -> None:
        """Bring the interaction up to date, and then the view, its pictures and the close-up."""
        interaction = self.interaction
        interaction.follow()
        if self._close_up:  # It belongs to the position before, whose tiles may be gone.
            self.view.show_only(None)
        self.view.follow(interaction.position, interaction.viewer)
        self._pictures.follow()
        self._down = None
        self._row_pointed = None
        self._follow_close_up()

    def advance(self, seconds: float) -> bool:
        """Follow the game, and advance the animations and the coach. Return whether to draw again.

        This also shows a hint or a result that is due, and holds the bots while a move is shown.
        """
        news = [super().advance(seconds), self.steps.show_new_hint()]
        timed = self.bubble, self._aftermath, self.view, self.interaction, self.mode
        news += [part.advance(seconds) for part in timed]
        news.append(bool(self.coaching and self.coaching.coach.advance(seconds)))
        self.holds_bots = self._aftermath.is_showing_the_move
        return any(news)

    def update_body(self, area: Rect) -> None:
        """Place the board, follow the hand and the close-up, and find what is pointed at."""
        interaction = self.interaction
        self._place_board(self._layout_body(area)[1])
        if self.coaching:
            self.coaching.update()
        self._follow_close_up()
        self._follow_tile_down()
        self.view.tile_in_hand.show(None if self.points else interaction.tile_shown)
        self.first_control = self.mode.first_control
        self.layer.signs.shows_tags = self.looking.shows_tags and not self.points
        self.layer.signs.place(self.camera.dragging)
        interaction.point_at(
            self._row_pointed or self.pointer_input.target_under_pointer(self._covers)
        )
        scoring = None if self._aftermath.flying else self._aftermath.scoring
        self.layer.update(scoring, self._aftermath.flying)
        if self._shows_last_move:
            self.last_move.update()

    def _place_board(self, board: Rect) -> None:
        """Give the view its rectangle, and tell the camera if that has changed.

        The first call also lets the mode aim the camera at its task.
        """
        self.view.place(board)
        if board != self._board:
            is_first = self._board is None
            self._board = board
            self.camera.resized()
            if is_first:
                self.mode.frame_task()

    def _follow_close_up(self) -> None:
        """Tell the view and the camera when a close-up opens, changes or closes."""
        close_up = self.interaction.close_up
        if close_up is not self._close_up:
            self._close_up = close_up
            self._down = None
            self.view.show_only(close_up.excerpt if close_up else None)
            if close_up:
                self.camera.enter_close_up()
            else:
                self.camera.leave_close_up()

    def _follow_tile_down(self) -> None:
        """Close in on the tile when it is put down, and go back when it is lifted."""
        hand = self.hand
        down = hand.down.at if hand and hand.down else None
        if down != self._down:
            self._down = down
            # Chips that can be taken back lie all over the board, so they must stay in sight.
            self.camera.close_in(None if hand and hand.recalls else down)

    # Drawing.

    def draw_body(self, area: Rect) -> None:
        """Draw the signs, scores, column, card, mode's strip and View menu, over the painted board.

        What a row under the pointer stands for is remembered, to be lit in the next pass.
        """
        strip, board, column = self._layout_body(area)
        scoring = self._aftermath.scoring
        pointed: list[Target] = []
        shows_scores = (scoring or not self.points) and "scores" not in self.mode.hidden
        if shows_scores:  # Before the signs, whose labels keep clear of it.
            frame.cover(self._scoreboard.rect_in(board))
        if not self.draws_signs_apart:
            self.draw_signs()
        with draw.clipped(board):
            self._draw_under_the_board(board)
        if shows_scores:
            scores = self.interaction.game.scores
            self._scoreboard.draw(board, scoring.scores_so_far(scores) if scoring else scores)
            self.bubble.draw(self._scoreboard.rect_in(board))
        self._draw_column(board, column, pointed)
        self.layer.draw_card()
        if scoring and not self._aftermath.flying:
            scoring.draw(self.view.locator, self._scoreboard.scores_at)
        self.mode.draw(strip, self.layer.signs.balls)
        self.looking.draw_menu(board)
        self._covers = frame.covers
        # A pointer that rests on a row lights nothing once the keys have chosen a place.
        is_meant = self.interaction.pointing or self.host.keys_in_panels
        row = pointed[-1] if pointed and is_meant else None
        if row != self._row_pointed:
            frame.defer(partial(self._point_at_row, row, self.table.stamp))

    @property
    def draws_signs_apart(self) -> bool:
        """Whether the board is dragged, and neither a mode nor flying points draw over it."""
        return self.camera.dragging and not (self.mode.is_staged or self._aftermath.scoring)

    def draw_signs(self) -> None:
        """Draw the last move's outline, the other signs on the board, and the view's controls."""
        with draw.clipped(self.view.locator.rect):
            if self._shows_last_move and not (self.interaction.lit or self._aftermath.flying):
                self.last_move.draw_sign(self.layer.signs.gap_points)
            self.layer.draw()
            if not self._down:
                self.view.draw_controls(lambda cell: self.camera.visit([cell]))

    def _point_at_row(self, row: Target | None, drawn_at: object) -> None:
        """Remember the `Target` of the row pointed at, or None if the game has changed since."""
        self._row_pointed = row if drawn_at == self.table.stamp else None

    def _draw_under_the_board(self, board: Rect) -> None:
        """Draw what lies along the board's lower edge, over the picture.

        That is the buttons that end a move or leave a close-up, or else the last move's panels.
        """
        hand = self.interaction.placing
        row = board.inset(12, 16).cut_bottom(_BUTTON_HEIGHT)[0]
        escape = partial(self.host.press, Action.ESCAPE)
        if hand and hand.down:
            buttons = row.centered(460, row.height)
            frame.cover(buttons)
            back, skip = buttons.cut_left(230, 10)
            widgets.button("lift", tr("Take the tile back"), back, escape, size=18)
            label = tr("Skip the chip") if hand.claims else tr("Done")
            tip = tr("End your move with no chip (Space)")
            widgets.button("end move", label, skip, self.steps.skip, tip, not hand.claims, 18)
        elif self.interaction.close_up:
            label = tr("Back to the board")
            button = row._replace(width=draw.measure(label, 18)[0] + 40)
            frame.cover(button)
            widgets.button("back to the board", label, button, escape, size=18)
        elif self._shows_last_move:
            self.last_move.draw_panels(board, self.layer.signs.gap_points)

    def _draw_column(self, board: Rect, column: Rect, pointed: list[Target]) -> None:
        """Draw the points after the game, the review's panel, or else the tile and the shelf."""
        scoring = self._aftermath.scoring
        if self.points and scoring:
            skip = self._aftermath.skip_counting
            self.points.draw_counting(column, scoring.finals_counted, skip, pointed)
        elif self.points:
            self.points.draw(column, pointed)
        elif self._is_folded:
            if not self.looking.menu_open:
                self._column.draw_folded(board)
        elif self.coaching and self.table.review and not self.interaction.close_up:
            self.coaching.review_panel.draw(column, pointed)
        else:
            self._column.draw(column, self.looking.shows_log, pointed)

    def paint(self) -> None:
        """Paint the board with OpenGL, and a little of the small pictures while moves are shown."""
        self._pictures.has_news = False
        if self._aftermath.scoring or (self._shows_last_move and self.last_move.awaits_picture):
            self._pictures.work()  # The window does not rest while moves are being shown.
        last_tile = self.last_move.cell if self._shows_last_move else None
        self.view.paint(self.layer.highlight._replace(last_tile=last_tile))

    def watch(self) -> bool:
        """Do what `TableScreen.watch` does, and return whether to draw again.

        That is so if the warnings have changed, or there is a finer or newly painted picture to
        show.
        """
        return super().watch() or self.view.has_news or self._pictures.has_news

    def refine(self) -> bool:
        """Work a little on a finer board, or else on the small pictures. Returns whether it did."""
        return self.view.refine() or self._pictures.work()

    def close(self) -> None:
        """Save and close the table, and free the view's OpenGL objects."""
        super().close()
        self._pictures.release()
        self.view.release()

    @property
    def _shows_last_move(self) -> bool:
        """Whether the last move is pointed out, which it is only while nothing else is going on."""
        interaction = self.interaction
        is_busy = interaction.close_up or interaction.comparison or self._down or self.points
        return self.mode.shows_last_move and not is_busy

    @property
    def _is_folded(self) -> bool:
        """Whether the column is hidden. It comes back whenever it has something to say."""
        interaction = self.interaction
        is_needed = self.points or self.table.review or interaction.close_up
        return self.looking.is_folded and not (is_needed or self.looking.shows_log)

    def _layout_body(self, area: Rect) -> tuple[Rect, Rect, Rect]:
        """Return the mode's strip, and under it the board and the column."""
        strip, rest = area.cut_top(self.mode.strip_height)
        column, board = rest.cut_right(0 if self._is_folded else bars.column_width(area))
        return strip, board, column

    # Input.

    def hover(self) -> None:
        """Make the ghost follow the pointer again, after the keys have chosen a place."""
        self.interaction.pointing = True

    def act(self, action: Action) -> None:
        """Offer a key to the mode, the view, the coach, the move and the table, in that order.

        During the final scoring, Enter and Space skip to the result instead.
        """
        self.follow()  # The game may have changed since the last frame.
        if self._aftermath.counting and action in (Action.CONFIRM, Action.SKIP):
            self._aftermath.skip_counting()
        elif not (
            self.mode.act(action)
            or self.looking.act(action)
            or (self.coaching and self.coaching.act(action))
            or self.steps.act(action)
        ):
            super().act(action)
        self.follow()
