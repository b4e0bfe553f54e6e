"""The list of what the tile in hand can do, with each player's gain or loss."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.gui.widgets import draw, lists, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.choices import Choice, Standing
from hyperburg.play.advice.effect import Bearing
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Target
from hyperburg.text.effects import (
    NO_EFFECT,
    STANDING_TITLES,
    claim_gain_text,
    effect_text,
    signed,
)

BEARING_COLORS = {
    Bearing.SCORES: theme.GOOD,
    Bearing.HELPS_YOU: theme.TEXT,
    Bearing.HURTS_OTHER: theme.TEXT,
    Bearing.FREE: theme.TEXT,
    Bearing.HELPS_OTHER: theme.ACCENT,
    Bearing.HURTS_YOU: theme.ACCENT,
}
CHANGE_WIDTH = 42


class ChoiceList:
    """Its rows are in parts that fold. Those that do the mover no good start folded."""

    def __init__(self, steps: MoveSteps) -> None:
        self._steps = steps
        self._open = {standing: standing.value <= Standing.KEEPS.value for standing in Standing}
        self._scrolled_to: Choice | None = None

    def draw(
        self, hand: Hand, ranked: Sequence[Choice], names: Sequence[str], pointed: list[Target]
    ) -> None:
        """Draw the rows, inside a scrolling panel."""
        if not hand.position.chips[hand.position.current]:
            lists.paragraph("All your chips are out.", theme.ACCENT, 13, 2)
        for standing, group in groupby(enumerate(ranked), lambda each: each[1].standing):
            rows = list(group)
            chosen = any(choice is hand.choice for _, choice in rows)
            shown = self._open[standing] or chosen
            fold = partial(self._open.__setitem__, standing, not shown)
            name = f"choice part {standing.value}"
            title = STANDING_TITLES[standing]
            widgets.folding(name, lists.next_row(20, 1), title, str(len(rows)), shown, fold)
            for number, choice in rows if shown else ():
                self._draw_row(f"choice {number}", hand, choice, names, pointed)

    def _draw_row(
        self, name: str, hand: Hand, choice: Choice, names: Sequence[str], pointed: list[Target]
    ) -> None:
        you = hand.position.current
        room = lists.row_width() - 26
        lines = [
            (effect_text(effect, names, you), BEARING_COLORS[effect.bearing], effect.terrain)
            for effect in choice.effects
        ] or [(NO_EFFECT, theme.TEXT, "")]
        heights = [draw.measure(text, theme.SMALL, room)[1] + 2 for text, _, _ in lines]
        claim = claim_gain_text(choice, you)
        changes = sum(map(bool, choice.change))
        apart = bool(claim) and changes * CHANGE_WIDTH + draw.measure(claim, 13)[0] > room - 4
        row = lists.next_row(sum(heights) + 6 + 17 * (bool(claim or changes) + apart), 2)
        if lists.in_sight(row):
            draw.box(row, theme.CARD)
        put_down = partial(self._steps.put_down_for, choice)
        if widgets.row(name, row, put_down, choice is hand.choice):
            pointed.append(Target(None if hand.lies_as(choice) else choice.first_cell(), choice))
        if choice is hand.choice and choice is not self._scrolled_to:
            self._scrolled_to = choice
            lists.scroll_to(row._replace(y=row.y - 20, height=row.height + 24))
        if not lists.in_sight(row):
            return
        y = row.y + 4
        for (text, color, terrain), height in zip(lines, heights, strict=True):
            badges.terrain((row.x + 11, y + 7), 6.5, terrain)
            # Green promises a gain, which points that help a rival more are not.
            color = theme.TEXT if color == theme.GOOD and choice.lead <= 0 else color
            draw.text((row.x + 22, y), text, color, theme.SMALL, room)
            y += height
        numbers = Rect(row.x + 21, y - 2, row.width - 21, 21)
        draw_change(numbers, choice.change)
        last = numbers._replace(y=numbers.y + 17 * apart, width=numbers.width - 6)
        draw.text_in(last, claim, PLAYER_LOOKS[you].color, 13, draw.RIGHT)


def draw_change(rect: Rect, change: Sequence[int]) -> None:
    """Draw what a move does to each player's points, were the game to end with it."""
    width = min(CHANGE_WIDTH, rect.width / max(sum(map(bool, change)), 1))
    for player, points in enumerate(change):
        if points:
            place, rect = rect.cut_left(width)
            badge, number = place.cut_left(13, 1)
            badges.star(badge.middle, 6, player)
            draw.text_in(number, signed(points), PLAYER_LOOKS[player].color, 15, bold=True)
