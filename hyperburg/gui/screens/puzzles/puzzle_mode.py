"""A puzzle: one move in a mined position, with the goal on a card."""

from collections.abc import Sequence
from math import log, radians

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.gui.screens.bars import Headline
from hyperburg.gui.screens.puzzles import card, signs
from hyperburg.gui.screens.staged.mode import StagedMode
from hyperburg.gui.screens.tile_game.board_signs import Ball
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.widgets import draw
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.sound import Sound
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.play.puzzles.attempt import Attempt
from hyperburg.play.puzzles.book import book, count_solved, next_unsolved
from hyperburg.play.puzzles.filters import puzzles_in
from hyperburg.text.puzzles import level_text, solved_text, title_text
from hyperburg.text.translation import tr
from hyperburg.text.worlds import world_title

_BURST_SECONDS = 1.3
_FILLED = 0.8
"""The share of the picture that a puzzle's tiles may fill."""
_LARGEST_CELL = 150
_ZOOM_STEP = 1.15
"""About what one step of the wheel does, in every view."""


class PuzzleMode(StagedMode):
    """One puzzle of the book. A wrong try is taken back, and Hint gives a clue."""

    shows_last_move = False

    def __init__(self, parts: GameParts, attempt: Attempt, show_list: Callback) -> None:
        super().__init__(parts)
        self.attempt = attempt
        self.place = book().index(attempt.puzzle)
        self.tells_effects = False
        self._links = card.CardLinks(
            self._give_a_clue, self._show_answer, self.start_again, self.go_on, show_list
        )
        self._burst_age = _BURST_SECONDS
        if hand := self.interaction.hand:
            # Until a tile has been turned, it turns itself to close a gap: half the answer.
            hand.turn_to(hand.tile)

    @property
    def done(self) -> bool:
        """Whether a move that meets the puzzle's goal has been made."""
        return self.attempt.done

    @property
    def marked_cell(self) -> Cell | None:
        """The answer's cell, which is outlined in green once it has been given away."""
        return self.attempt.marked_cell

    @property
    def first_control(self) -> str:
        """The control that gets the keys after F6: Hint, or Next once the puzzle is done."""
        return card.NEXT if self.done else card.NUDGE

    def headline(self, usual: Headline) -> Headline:
        """Return a headline with the puzzle's number, and its title or the usual instruction."""
        attempt = self.attempt
        interaction = self.interaction
        title = tr("Puzzle {number}", number=self.place + 1)
        if interaction.inspecting or (interaction.hand and interaction.hand.down):
            return Headline(0, title, usual.instruction)
        name = title_text(attempt.position, attempt.goal)
        about = name, level_text(attempt.puzzle.level), world_title(attempt.puzzle.world)
        return Headline(0, title, " · ".join(about))

    def progress(self, usual: str) -> str:
        """Return the text that counts the solved puzzles, in place of the count of moves."""
        return solved_text(count_solved(self.host.results.solved), len(book()))

    def accepts(self, move: Move | None) -> bool:
        """Judge a move, and return whether it solves the puzzle. If not, lift the tile."""
        if self.attempt.judge(move):
            return True
        if hand := self.interaction.hand:
            hand.lift()
            if self.interaction.pointing:  # With the keys, the ghost stays, to be turned or moved.
                hand.selected = None
            self.interaction.pointing = False
        return False

    def after_move(self, move: Move | None) -> None:
        """If the puzzle counts as solved, record that, play a sound and start the stars."""
        if self.attempt.solved:
            self.host.results.solve(self.attempt.puzzle.id)
            self.host.sounds.play(Sound.END)
            self._burst_age = 0 if self.host.settings.animations else _BURST_SECONDS

    def after_putting_down(self) -> None:
        """Clear the last verdict, since a new try has begun."""
        if self.interaction.hand and self.interaction.hand.down:
            self.attempt.clear_verdict()

    def act(self, action: Action) -> bool:
        """Make Hint give a clue, and pass other keys to `StagedMode`. Return True if used."""
        if action is Action.HINT and self.interaction.hand:
            self._give_a_clue()
            return True
        return super().act(action)

    def frame_task(self) -> None:
        """Point the camera at the cells that matter to the puzzle, and zoom in as far as fits."""
        puzzle = self.attempt.puzzle
        tiles = list(self.interaction.game.field)
        cells = self.attempt.cells_that_matter()
        locator = self.view.locator
        self.camera.frame_from([tiles[puzzle.middle], *cells], radians(puzzle.swing))
        # A view may have left room to build, or show a whole planet for five tiles.
        rect = locator.rect
        middle_x, middle_y = rect.middle
        corners = [corner for cell in (*cells, *tiles) for corner in locator.corners_of(cell)]
        reaches = (
            max(abs(x - middle_x) / rect.width, abs(y - middle_y) / rect.height) for x, y in corners
        )
        filled = 2 * max(reaches, default=1)
        cell_size = max(1, *map(locator.size_of, cells))
        if (scale := min(_FILLED / filled, _LARGEST_CELL / cell_size)) > 1.05:
            self.camera.zoom(rect.middle, log(scale, _ZOOM_STEP))

    def advance(self, seconds: float) -> bool:
        """Animate the burst of stars on a solved puzzle. Returns whether it is still running."""
        bursting = self._burst_age < _BURST_SECONDS
        self._burst_age += min(seconds, 0.15)
        return bursting

    def start_again(self) -> None:
        """Restart this puzzle, with no tries and no hints."""
        self.host.show_puzzle(self.place)

    def go_on(self) -> None:
        """Go to the next unsolved puzzle of the chosen worlds, or else to the list."""
        results = self.host.results
        chosen = puzzles_in(self.host.settings.puzzle_worlds, results, self.host.settings)
        following = next_unsolved(results.solved, self.place, chosen)
        if following is None:
            self._links.show_list()
        else:
            self.host.show_puzzle(following)

    def draw(self, strip: Rect, balls: Sequence[Ball]) -> None:
        """Draw the card, the ring around the goal's chip, and the stars of a solved puzzle."""
        words = card.draw_card(strip, self.attempt, self._links)
        self.draw_words(words, card.paragraphs_for(self.attempt))
        self.draw_marked_cell()
        locator = self.view.locator
        target = self.attempt.goal.target
        with draw.clipped(locator.rect):
            if self._burst_age < _BURST_SECONDS:
                middle = locator.point_of(self.interaction.focus) or locator.rect.middle
                signs.draw_burst(middle, self._burst_age / _BURST_SECONDS)
            if target and not self.done and (point := locator.chip_point(target)):
                radius = 17 + min(max(locator.size_of(target.cell) / 11 - 9, 0), 20)
                signs.draw_target(point, radius)

    def _give_a_clue(self) -> None:
        """Give the next clue, and bring the answer's space into sight once that is given away."""
        self.attempt.give_hint()
        hand = self.interaction.hand
        if hand and (cell := self.marked_cell) is not None:
            self.interaction.close_close_up()
            hand.lift()
            hand.selected = None
            self.host.keys_in_panels = False
            self.camera.reveal(cell)

    def _show_answer(self) -> None:
        """Give up: put the tile down as in the answer and choose its chip, leaving the move to end.

        The puzzle then does not count as solved.
        """
        if hand := self.interaction.hand:
            self.show_move(self.attempt.give_up())
            hand.put_down()
            self.tells_effects = True
            self.host.keys_in_panels = False
