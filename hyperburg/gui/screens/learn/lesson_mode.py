"""A lesson: the game screen on a staged position, under the lesson's card."""

from collections.abc import Sequence
from math import hypot

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.gui.screens.bars import Headline
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.learn import lesson_card, lesson_signs
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.staged.mode import StagedMode
from hyperburg.gui.screens.tile_game.board_signs import Ball
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.actions import ARROWS, Action, Drag
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.gui.widgets.sound import Sound
from hyperburg.play.achievements import Achievements
from hyperburg.play.duels import ladder_game
from hyperburg.play.lessons.course import LEARNER, RIVAL, Course
from hyperburg.play.lessons.goals import AngleQuestion, Objection, Skill
from hyperburg.play.lessons.progress import LessonProgress
from hyperburg.text.opponents import challenge_label
from hyperburg.text.translation import tr, translate

_FIRST_OPPONENT = "easy"
_LEAST_DRAG = 25
"""In points: more than a slip of the hand."""
_SKILL_BY_ACTION = dict.fromkeys(ARROWS, Skill.TURN_BOARD) | {
    Action.LAST_MOVE: Skill.LAST_MOVE,
    Action.SLICE: Skill.SLICE,
}
_OWNER_FOR = {Skill.OWN_CLOSE_UP: LEARNER, Skill.RIVALS_CLOSE_UP: RIVAL}
# The controls that get a green ring. Of each list, only the first one that is in sight does.
_CONTROLS_FOR = {
    Skill.LAST_MOVE: ("last move", "view"),
    Skill.SLICE: ("slice", "view"),
}


class LessonMode(StagedMode):
    """One lesson of a course. Only a move that meets its goal is made."""

    def __init__(self, parts: GameParts, course: Course, number: int) -> None:
        super().__init__(parts)
        self.learner = LessonProgress(course, number, self.interaction)
        self.shows_last_move = self.learner.lesson.goal is Skill.LAST_MOVE
        self._dragged: float | None = None
        """How far the drag that is under way has gone."""
        self._skills_shown: set[Skill | None] = set()
        self.hidden = self.learner.lesson.hidden
        self._opponent = self._choose_opponent()
        if course.name not in self.host.settings.lessons:
            self._remember(course.name, is_done=False)

    @property
    def done(self) -> bool:
        """Whether the lesson's goal has been met."""
        return self.learner.done

    @property
    def marked_cell(self) -> Cell | None:
        """The cell that is outlined in green for the tile, or None."""
        return self.learner.marked_cell

    @property
    def first_control(self) -> str:
        """The name of the control that gets the keys after F6: Next, the first answer or Menu."""
        goal = self.learner.lesson.goal
        if self.done:
            return lesson_card.FORWARD
        return f"angle {goal.choices[0]}" if isinstance(goal, AngleQuestion) else "menu"

    def headline(self, usual: Headline) -> Headline:
        """Return the course's title and the step's title, in place of the usual headline."""
        learner = self.learner
        title = translate(learner.lesson.title)
        if learner.course.starts_on_new_board(learner.number):
            title = tr("{lesson} (on a new board)", lesson=title)
        return Headline(0, translate(learner.course.title), title)

    def progress(self, usual: str) -> str:
        """Return the text "Step 2 of 4", in place of the usual count of moves."""
        steps = len(self.learner.course.lessons)
        return tr("Step {step} of {steps}", step=self.learner.number + 1, steps=steps)

    def accepts(self, move: Move | None) -> bool:
        """Return whether a move meets the goal, and if it does, mark the lesson as done.

        Otherwise the card says why not, and a tile on the wrong space goes back to the hand.
        """
        learner = self.learner
        hand = self.interaction.hand
        learner.objection = learner.objection_to(move)
        if not learner.objection:
            learner.finish()
            self._note_step_done()
        elif hand and move and not (learner.awaits_chip or move.at == learner.marked_cell):
            hand.lift()
        return not learner.objection

    def after_putting_down(self) -> None:
        """Clear the card's objection, or say there that the tile does not fit."""
        ghost = self.interaction.hand.ghost if self.interaction.hand else None
        self.learner.objection = None
        if ghost and ghost.clashes:
            self.learner.objection = Objection.CROSSED_SLITS if ghost.crossed else Objection.MISFIT

    def act(self, action: Action) -> bool:
        """React to a key for the lesson, and return whether the screen should then ignore it.

        This records a key that the lesson teaches, clears the card's objection, and keeps Enter
        from skipping unread text. Hint shows the lesson's own answer, and Frame the marked cell.
        Other keys go to `StagedMode.act`.
        """
        learner = self.learner
        hand = self.interaction.hand
        if action is Action.CONFIRM and self.done and not learner.ask_to_go_on():
            return True
        if action is Action.CONFIRM and learner.awaits_chip and hand and not hand.claim:
            return True  # A second Enter would end the move before its instruction is read.
        learner.objection = None
        self._skills_shown.add(_SKILL_BY_ACTION.get(action))
        if (
            action is Action.FRAME
            and self.marked_cell is not None
            and not self.interaction.close_up
        ):
            self.camera.bring_into_sight(self.marked_cell)  # A slice may have left it out.
            self._frame_board()
        elif action is Action.HINT and learner.goal and any(learner.goal):
            self.show_move(learner.goal.answer(self.interaction.game))
        else:
            return super().act(action)
        return True

    def saw_drag(self, by: Point, kind: Drag | None) -> None:
        """Add up a drag's movement. A long drag of the kind `TURN` counts as turning the board."""
        self._dragged = (self._dragged or 0) + hypot(*by)
        if kind is Drag.TURN and self._dragged > _LEAST_DRAG:
            self._skills_shown.add(Skill.TURN_BOARD)

    def saw_drop(self) -> None:
        """Reset the length of the drag, so that a lesson on turning the board may finish."""
        self._dragged = None

    def frame_task(self) -> None:
        """Point the camera at the lesson's board, and open any close-up that it starts in."""
        self._frame_board()
        if (owner := self.learner.lesson.close_up_of) is not None:
            self.interaction.open_feature(self.interaction.holdings[owner][0].feature)
            frame.request_redraw()

    def _frame_board(self) -> None:
        """Show the board and the marked cell, from the side that the lesson was staged for."""
        goal = self.learner.goal
        setting = self.learner.lesson.setting
        tiles = list(self.interaction.game.field)[setting.framed or slice(None)]
        self.camera.frame_from([*tiles, *(goal.cells[:1] if goal else ())], setting.swing)

    def advance(self, seconds: float) -> bool:
        """Run the reading pause, and finish a lesson whose key or gesture has been used.

        Also notes whether the marked cell is out of sight. Returns whether to draw again.
        """
        learner = self.learner
        cell = self.marked_cell
        was_lost = learner.lost
        learner.lost = cell is not None and not self.view.locator.in_sight([cell])
        is_new = learner.advance(seconds)
        skill = learner.lesson.goal
        if isinstance(skill, Skill) and not learner.done and self._has_practiced(skill):
            self.host.sounds.play(Sound.CHIP)
            learner.finish()
            self._note_step_done()
            return True
        return is_new or learner.lost != was_lost

    def start_again(self) -> None:
        """Restart this lesson from its first position."""
        self._show_lesson(self.learner.number)

    def go_on(self) -> None:
        """Go to the next step, or after the last one to a real game."""
        if self.learner.is_last:
            world = self.learner.course.world
            self.host.play(ladder_game(world, self._opponent, self.host.settings))
        else:
            self._show_lesson(self.learner.number + 1)

    def draw(self, strip: Rect, balls: Sequence[Ball]) -> None:
        """Draw the card, and point at the space, the ball or the control that it speaks of."""
        self._draw_card(strip)
        locator = self.view.locator
        goal = self.learner.lesson.goal
        if isinstance(goal, AngleQuestion):
            tiles = list(self.interaction.game.field)
            label = f"{goal.answer}°" if self.done else "?"
            with draw.clipped(locator.rect):
                lesson_signs.draw_angles(locator, [tiles[number] for number in goal.tiles], label)
        if self.done or self.host.dialog_open:
            return
        self.draw_marked_cell()
        if point := self.point_to_click(balls):
            with draw.clipped(locator.rect):
                lesson_signs.draw_arrow(point)
        if control := self.control_to_highlight():
            with draw.on_top():
                draw.border(frame.controls[control].inset(-2), theme.GOOD, 3, 8)

    def _draw_card(self, strip: Rect) -> None:
        """Draw the lesson's card, with a Next button once it is done, or a question's answers."""
        learner = self.learner
        words, buttons = lesson_card.draw_card(strip, learner)
        self.draw_words(words, lesson_card.paragraphs_for(learner))
        if learner.done:
            label = challenge_label(self._opponent) if learner.is_last else tr("Next")
            lesson_card.draw_next_button(buttons, label, self.go_on if learner.is_read else None)
        elif isinstance(learner.lesson.goal, AngleQuestion):
            lesson_card.draw_answers(buttons, learner.lesson.goal, self._answer)

    def _answer(self, angle: int) -> None:
        """Give an angle as the answer to the lesson's question. The right one finishes the step.

        A click during the reading pause is ignored, since it may have been meant for Next.
        """
        if self.learner.is_read:
            self.learner.answer(angle)
        if self.done:
            self.host.keys_in_panels = False
            self.host.sounds.play(Sound.CHIP)
            self._note_step_done()

    def control_to_highlight(self) -> str | None:
        """Return the name of the control that the instruction speaks of, if one is in sight."""
        goal = self.learner.lesson.goal
        names: Sequence[str] = ()
        if isinstance(goal, AngleQuestion):
            return None
        if isinstance(goal, Skill):
            owner = _OWNER_FOR.get(goal, LEARNER)
            row = "held 0" if self.interaction.shelf_player == owner else f"tab {owner}"
            names = _CONTROLS_FOR.get(goal, [row])
        elif self.learner.awaits_chip and any(goal) and not (goal.claim or goal.recall):
            names = ["end move"]
        elif self._lies_the_wrong_way:
            names = ["rotate"]
        return next((name for name in names if name in frame.controls), None)

    def point_to_click(self, balls: Sequence[Ball]) -> Point | None:
        """Return the point of the space or the ball that the lesson's arrow points at, or None."""
        learner = self.learner
        if self.marked_cell is not None and not self._lies_the_wrong_way:
            return self.view.locator.point_of(self.marked_cell)
        if learner.awaits_chip and learner.goal and (learner.goal.claim or learner.goal.recall):
            right = (ball for ball in balls if not learner.objection_to(ball.claim.move))
            return next((ball.point for ball in right), None)
        return None

    @property
    def _lies_the_wrong_way(self) -> bool:
        """Whether the tile is on the marked cell, but has to be turned."""
        hand = self.interaction.hand
        return bool(hand and hand.down and hand.down.at == self.marked_cell)

    def _has_practiced(self, skill: Skill) -> bool:
        """Return whether the player has used the key or gesture that a lesson teaches.

        It counts only after the reading pause, and once any drag has ended.
        """
        interaction = self.interaction
        if self._dragged is not None or not self.learner.is_read:
            return False
        if skill in _OWNER_FOR:
            feature = interaction.feature_in_close_up
            return bool(feature and _OWNER_FOR[skill] in (chip.player for chip in feature.chips))
        if skill is Skill.POINT:
            return bool(interaction.pointed_feature or interaction.close_up)
        return skill in self._skills_shown

    def _choose_opponent(self) -> str:
        """Return the bot's level for the game after the course.

        That is the easy one after a world's introduction, and otherwise the next opponent to beat,
        or the strongest if all are beaten.
        """
        course = self.learner.course
        if course.is_introduction:
            return _FIRST_OPPONENT
        record = Achievements(course.world, self.host.results.by_id.values())
        return record.next_opponent or record.ladder[-1]

    def _note_step_done(self) -> None:
        """Save in the settings that the course is finished, if this was its last step."""
        if self.learner.is_last:
            self._remember(self.learner.course.id, is_done=True)

    def _remember(self, name: str, is_done: bool) -> None:
        """Store in the settings that a course was begun, or that it was finished."""
        self.host.settings.lessons[name] = is_done
        self.host.save_settings()

    def _show_lesson(self, number: int) -> None:
        """Replace the screen with the lesson that has this number in the course."""
        self.host.show_tutorial(number, self.learner.course.name)


def ask_to_leave(host: Host) -> None:
    """Open a dialog that asks whether to leave the lesson for the main menu."""
    text = tr("You can take it again: choose Learn in the main menu.")
    host.open(MessageBox(host, tr("Leave the lesson?"), text, (tr("Leave"), host.show_menu)))
