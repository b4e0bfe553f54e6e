"""The Advisor: a ranked list of all that the tile in hand can do."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from hyperburg.gui.screens.tile_game.move_card import draw_line, line_height
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.gui.widgets import draw, lists, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.choices import Choice, Standing
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Target
from hyperburg.text.effects import STANDING_TITLES, effect_text
from hyperburg.text.shelf import Line
from hyperburg.text.translation import format_number, tr, translate


class AdvisorList:
    """Draws the choices in parts that fold. Those that do the player no good start folded."""

    def __init__(self, steps: MoveSteps) -> None:
        self._steps = steps
        self._open = {standing: standing.value <= Standing.KEEPS.value for standing in Standing}
        self._scrolled_to: Choice | None = None

    def draw(self, rect: Rect, hand: Hand, names: Sequence[str], pointed: list[Target]) -> None:
        """Draw the ranked choices. A row under the pointer adds its `Target` to `pointed`."""
        assert hand.choices
        with lists.scrolling(f"advisor {hand.turn}", rect._replace(width=rect.width + 10)):
            numbered = enumerate(hand.choices.ranked)
            for standing, group in groupby(numbered, lambda each: each[1].standing):
                rows = list(group)
                is_open = self._open[standing] or any(each is hand.choice for _, each in rows)
                fold = partial(self._open.__setitem__, standing, not is_open)
                title = translate(STANDING_TITLES[standing])
                count = format_number(len(rows))
                name = f"choice part {standing.value}"
                widgets.folding(name, lists.next_row(24, 1), title, count, is_open, fold)
                for number, choice in rows if is_open else ():
                    self._draw_row(f"choice {number}", hand, choice, names, pointed)

    def _draw_row(
        self, name: str, hand: Hand, choice: Choice, names: Sequence[str], pointed: list[Target]
    ) -> None:
        """Draw a choice's effects as the next row, on which a click puts the tile down that way.

        The list scrolls to a choice that was just selected. A row under the pointer adds its
        `Target` to `pointed`.
        """
        lines = [
            Line(effect_text(effect, names, hand.player), terrain=effect.terrain)
            for effect in choice.effects
        ] or [Line(tr("Changes no score."))]
        width = lists.row_width() - 16
        row = lists.next_row(sum(line_height(line, width) for line in lines) + 10, 3)
        if lists.in_sight(row):
            draw.box(row, theme.CARD)
        if widgets.row(name, row, partial(self._steps.put_down_for, choice), choice is hand.choice):
            pointed.append(Target(None if hand.lies_as(choice) else choice.first_cell(), choice))
        if choice is hand.choice and choice is not self._scrolled_to:
            self._scrolled_to = choice
            lists.scroll_to(row._replace(y=row.y - 20, height=row.height + 24))
        rest = row.inset(8, 7)
        for line in lines if lists.in_sight(row) else ():
            rest = draw_line(line, rest)
