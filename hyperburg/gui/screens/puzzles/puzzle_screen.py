"""A puzzle: the real game screen on a mined position, with the goal on a card over it."""

from hyperburg.core.engine.space import Cell
from hyperburg.gui.screens.bars import Headline, Progress
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.puzzles import card, signs
from hyperburg.gui.screens.puzzles.framing import frame_puzzle
from hyperburg.gui.screens.puzzles.steps import PuzzleSteps
from hyperburg.gui.screens.staged.screen import StagedScreen
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.play.interaction import Interaction
from hyperburg.play.puzzles.attempt import Attempt, PuzzleHelp
from hyperburg.play.puzzles.book import book, count_solved, next_unsolved
from hyperburg.text.puzzles import level_text, solved_text, title_text
from hyperburg.text.worlds import world_title

_BURST_SECONDS = 1.3


class PuzzleScreen(StagedScreen):
    """One puzzle of the book, in its world's view."""

    title = "Hyperburg: puzzles"
    menu_tip = "The list of puzzles"

    def __init__(
        self,
        host: Host,
        interaction: Interaction,
        view: FieldView,
        attempt: Attempt,
        show_list: Callback,
    ) -> None:
        self.attempt = attempt
        self.place = book().index(attempt.puzzle)
        steps = PuzzleSteps(host, interaction, view, attempt)
        super().__init__(host, interaction, view, show_list, steps)
        self._links = card.CardLinks(
            steps.nudge, steps.show_answer, self.stage_again, self.go_on, show_list
        )
        self.overlay.shows_last_tiles = False
        self._move_panel.log.open = False  # It tells which features share a gap.
        if hand := self.hand:  # Until a tile has been turned, it turns itself to close a gap.
            hand.turn_to(hand.tile)

    @property
    def done(self) -> bool:
        return self.attempt.done

    @property
    def marked_cell(self) -> Cell | None:
        return self.attempt.marked_cell

    def headline(self) -> Headline:
        attempt = self.attempt
        world = world_title(attempt.puzzle.world)
        title = title_text(attempt.position, attempt.goal)
        about = f"{title} · {level_text(attempt.puzzle.level)} · {world}"
        busy = self.interaction.inspecting or (self.hand and self.hand.lying)
        instruction = super().headline().instruction if busy else about
        return Headline(0, f"Puzzle {self.place + 1}", instruction)

    def progress(self) -> Progress:
        solved = count_solved(self.host.results.solved)
        return Progress(solved_text(solved, len(book())), solved / len(book()))

    def frame_task(self) -> None:
        frame_puzzle(self.field, self.attempt, list(self.table.game.field))

    def update_body(self, area: Rect) -> None:
        super().update_body(area)
        self.first_control = card.NEXT if self.attempt.done else card.NUDGE
        if self.attempt.help < PuzzleHelp.ANSWER:
            self._keep_the_secret()

    def draw_task(self, strip: Rect) -> None:
        card.draw_card(strip, self.attempt, self._links)
        locator = self.field.locator
        target = self.attempt.goal.target
        with draw.clipped(locator.rect):
            if (cell := self.attempt.marked_cell) is not None:
                outlines.outline_cell(locator, cell, theme.GOOD, 3)
                age = (frame.now - self.turn_began) / _BURST_SECONDS
                if self.attempt.solved and self.host.settings.animations and age < 1:
                    signs.draw_burst(locator.point_of(cell) or locator.rect.middle, age)
                    frame.request_redraw()
            if target and not self.attempt.done and (point := locator.chip_point(target)):
                signs.draw_target(
                    point, 17 + min(max(locator.size_of(target.cell) / 11 - 9, 0), 20)
                )

    def stage_again(self) -> None:
        self.host.show_puzzle(self.place)

    def go_on(self) -> None:
        following = next_unsolved(self.host.results.solved, self.place)
        if following is None:
            self._links.show_list()
        else:
            self.host.show_puzzle(following)

    def _keep_the_secret(self) -> None:
        """Leave out the rings on shared gaps, and what a move would do. A misfit is still told."""
        overlay = self.overlay
        move = self.interaction.previewed
        overlay.rows = [row for row in overlay.rows if row.illegal]
        overlay.signs.marks = [mark._replace(rivals=()) for mark in overlay.signs.marks]
        if move and not self.interaction.lit:  # What the tile hinders would be lit too.
            joins = self.interaction.position.joins(move.tile, move.at)
            joined = {part for join in joins for part in join.parts}
            lit = [each for each in overlay.highlight.features if each in joined or move.recall]
            overlay.highlight = overlay.highlight._replace(features=lit)
