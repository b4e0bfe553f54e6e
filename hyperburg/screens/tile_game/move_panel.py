"""The right column while a game goes on: the tile in hand, and what can be done with it."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from math import pi

from hyperburg.advice.choices import Choice
from hyperburg.advice.effect import Bearing
from hyperburg.color import Color
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.host import Host
from hyperburg.screens.pace import pace_slider, pace_text
from hyperburg.screens.tile_game.field_view import TileInHand
from hyperburg.screens.tile_game.log_rows import draw_line
from hyperburg.screens.tile_game.move_steps import MoveSteps
from hyperburg.screens.tile_game.visits import Visits
from hyperburg.table.hand import Claim, Hand
from hyperburg.table.interaction import Interaction, Target
from hyperburg.table.options import Assistance
from hyperburg.ui import draw, icons, lists, theme, widgets
from hyperburg.ui.actions import Action
from hyperburg.ui.rect import Rect
from hyperburg.wording.effects import NO_EFFECT, effect_text, signed, standing_title
from hyperburg.wording.features import claim_text, gaps_text
from hyperburg.wording.log import lines_of_move
from hyperburg.wording.phrases import counted

WIDTH = 290

_MOST_ODDS_LISTED = 3

BEARING_COLORS = {
    Bearing.SCORES: theme.GOOD,
    Bearing.HELPS_YOU: theme.TEXT,
    Bearing.HURTS_OTHER: theme.TEXT,
    Bearing.FREE: theme.TEXT,
    Bearing.HELPS_OTHER: theme.ACCENT,
    Bearing.HURTS_YOU: theme.BAD,
}
_UNAIDED = {
    Assistance.MARKS: "Diamonds mark the cells where this tile continues a held feature; N steps"
    " through them. Tab steps through every cell where it fits.",
    Assistance.NONE: "Tab steps through every cell where this tile fits, and R through the ways"
    " that it can lie there.",
}


class MovePanel:
    """The right column: the placements, the claims, the bots' pace, or the move just made."""

    def __init__(
        self,
        host: Host,
        interaction: Interaction,
        steps: MoveSteps,
        visits: Visits,
        picture: TileInHand,
    ) -> None:
        self._host, self._interaction, self._table = host, interaction, interaction.table
        self._steps, self._visits, self._picture = steps, visits, picture
        self._scrolled_to: Choice | None = None

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        """Draw the column, and add to `pointed` what its rows are pointed at for."""
        hand = self._interaction.hand
        if self._interaction.looking_back:
            self._draw_move_made(rect, pointed)
            return
        title, rest = _cut_title(rect)
        widgets.heading(title, "Tile in hand", self._picture.how_to_turn if hand else "")
        window, rest = rest.cut_top(min(rest.height * 0.3, 210), 4)
        self._picture.draw(window, hand)
        if self._interaction.discarded:
            tiles = ", ".join(map(str, self._interaction.discarded[:3]))
            note, rest = rest.cut_top(30, 2)
            draw.text_in(
                note, f"Drawn first and discarded, fitting nowhere: {tiles}", theme.ACCENT, 13
            )
        if not hand:
            self._draw_waiting(rest)
        elif hand.down:
            self._draw_claims(rest, hand, pointed)
        else:
            self._draw_placements(rest, hand, pointed)

    def _action(self, name: str, label: str, rect: Rect, action: Action | None, tip: str) -> None:
        """Draw a button that does what a key does. With no action it is disabled."""
        on_click = partial(self._host.press, action) if action else None
        widgets.button(name, label, rect, on_click, tip, size=15)

    def _draw_placements(self, rect: Rect, hand: Hand, pointed: list[Target]) -> None:
        last, rect = rect.cut_bottom(theme.BUTTON_HEIGHT + 2, 4)
        steps, rect = rect.cut_bottom(28, 6)
        title, rect = rect.cut_top(22)
        widgets.heading(title, "Where it can go", "× places" if hand.choices else "")
        with lists.scrolling(
            f"placements {self._table.game.turn}", rect._replace(width=rect.width + 8)
        ):
            if hand.choices:
                self._draw_choices(hand, hand.choices.ranked, pointed)
            else:
                lists.paragraph(_UNAIDED[hand.assistance], theme.MUTED, 15)
        for name, angle, action, tip in (
            ("previous", pi, Action.PREVIOUS, "Previous placement (Shift+Tab)"),
            ("next", 0, Action.NEXT, "Next placement (Tab)"),
        ):
            place, steps = steps.cut_left(38, 4)
            self._action(name, "", place, action, tip)
            icons.arrow(place.middle, 6, angle)
        self._draw_adjustments(steps)
        others, place = last.cut_left(130, 4)
        hint, passing = others.columns(2, 4)
        label, ask = ("…", None) if self._table.seeking_hint else ("Hint", Action.HINT)
        self._action("hint", label, hint, ask, "A strong bot's move (H)")
        widgets.button(
            "pass", "Pass", passing, self._steps.ask_to_pass, "Give up this tile", size=15
        )
        fits = bool(hand.selected and not hand.selected.clashes)
        put_down = partial(self._host.press, Action.CONFIRM) if fits else None
        tip = "On the cell that is shown (Enter)"
        widgets.button("put down", "Put down", place, put_down, tip, lit=True)

    def _draw_adjustments(self, rect: Rect) -> None:
        cell, turn = rect.columns(2, 4)
        tip = "The next cell with the same effect (N)"
        self._action("other cell", "Other cell", cell, Action.NEXT_CELL, tip)
        tip = "The next way that fits (R, or Shift+R)"
        self._action("rotate", "Rotate", turn, Action.ROTATE, tip)

    def _draw_choices(self, hand: Hand, choices: list[Choice], pointed: list[Target]) -> None:
        title, names, you = "", self._table.names, hand.position.current
        if not hand.position.chips[hand.position.current]:
            lists.paragraph("All your chips are out: you can claim nothing.", theme.ACCENT, 13)
        for number, choice in enumerate(choices):
            if standing_title(choice) != title:
                title = standing_title(choice)
                draw.text_in(lists.next_row(20, 0), title, theme.MUTED, 13)
            lines = [
                (effect_text(effect, names, you), BEARING_COLORS[effect.bearing], effect.terrain)
                for effect in choice.effects
            ] or [(NO_EFFECT, theme.TEXT, "")]
            room = lists.row_width() - 58
            heights = [draw.measure(text, 15, room)[1] + 2 for text, _, _ in lines]
            row = lists.next_row(sum(heights) + 7 + 17 * any(choice.change), 2)
            if lists.in_sight(row):
                draw.box(row, theme.CARD)
            put_down = partial(self._steps.put_down_for, choice)
            if widgets.row(f"choice {number}", row, put_down, choice is hand.choice):
                cell = None if hand.lies_as(choice) else choice.first_cell()
                pointed.append(Target(cell, choice))
            if choice is hand.choice and choice is not self._scrolled_to:
                self._scrolled_to = choice
                lists.scroll_to(row._replace(y=row.y - 20, height=row.height + 24))
            if lists.in_sight(row):
                count = row.cut_top(24)[0].cut_right(34)[0].cut_right(4)[1]
                cells = len(choice.ways)
                brief = f"×{cells}" if cells < 1000 else f"×{cells // 1000}k"
                draw.text_in(count, brief, theme.MUTED, 13, draw.RIGHT)
                for (text, color, terrain), y in zip(
                    lines, accumulate(heights, initial=row.y), strict=False
                ):
                    badges.terrain((row.x + 13, y + 12), 7, terrain)
                    draw.text((row.x + 26, y + 4), text, color, 15, room)
                _draw_change(row.cut_bottom(21)[0].cut_left(26)[1], choice.change)

    def _draw_claims(self, rect: Rect, hand: Hand, pointed: list[Target]) -> None:
        player = hand.position.current
        last, rect = rect.cut_bottom(theme.BUTTON_HEIGHT + 2, 4)
        steps, rect = rect.cut_bottom(28, 6)
        title, rect = rect.cut_top(22, 2)
        chips = hand.position.chips[player]
        widgets.heading(title, "Place a chip?", f"{counted(chips, 'chip')} in hand")
        with lists.scrolling("claims", rect._replace(width=rect.width + 8)):
            for number, claim in enumerate(hand.claims, 1):
                row = lists.next_row(44, 4)
                end = partial(self._steps.end_move_by_click, claim.move)
                # Not a pointer that rests where it clicked the list: it would hide the ball.
                meant = self._interaction.pointing or self._host.keys_in_panels
                if widgets.button(f"claim {number}", "", row, end) and meant:
                    pointed.append(Target(claim=claim))
                if claim is hand.claim:
                    draw.border(row, theme.ACCENT, 2)
                ball, words = row.inset(4, 2).cut_left(34, 6)
                badges.ball(ball.middle, 11, number)
                note, words = words.cut_bottom(18)
                if claim.move == self._table.hint:
                    tag, words = words.cut_right(30, 2)
                    draw.text_in(tag, "hint", theme.ACCENT, 13)
                draw.text_in(words, claim_text(claim.extent))
                draw.text_in(note, *_prospect_of(claim), 13)
            if not hand.claims:
                why = (
                    "Nothing on this tile is free to claim." if chips else "All your chips are out."
                )
                lists.paragraph(why, theme.MUTED, 15)
        self._draw_adjustments(steps)
        lift, skip = last.cut_left(130, 4)
        self._action("lift", "Lift the tile", lift, Action.ESCAPE, "Take it back up (Esc)")
        end = partial(self._steps.end_move_by_click, hand.down)
        label, tip = "Skip" if hand.claims else "Done", "End the move with no chip (Space)"
        warning = f"Skip, and lose {hand.at_once}" if hand.at_once else label
        widgets.button("end move", warning, skip, end, tip, lit=not hand.claims)

    def _draw_waiting(self, rect: Rect) -> None:
        title, rect = rect.cut_top(26)
        widgets.heading(title, "Bots' pace")
        pace, rect = rect.cut_top(28, 6)
        pace_slider(self._host, pace, pace_text(self._host.settings))
        label = "Let the bots play" if self._table.paused else "Pause the bots"
        self._action(
            "pause the bots", label, rect.cut_top(theme.BUTTON_HEIGHT)[0], Action.PAUSE, "P"
        )

    def _draw_move_made(self, rect: Rect, pointed: list[Target]) -> None:
        title, rect = _cut_title(rect)
        interaction, game = self._interaction, self._interaction.game
        widgets.heading(title, "The move shown")
        if interaction.tile_shown:
            window, rect = rect.cut_top(min(rect.height * 0.3, 210), 8)
            self._picture.draw(window, None)
        with lists.scrolling("reviewed", rect):
            if not game.turn:
                lists.paragraph("Only the start tile is on the field.", theme.MUTED, 15)
                return
            position, names = interaction.position, self._table.names
            lines = lines_of_move(position, game.turn, names, interaction.notes)
            for number, line in enumerate(lines):
                draw_line(f"reviewed {number}", line, self._visits, pointed)


def _draw_change(rect: Rect, change: Sequence[int]) -> None:
    """Draw what a choice does to each player's points, were the game to end now."""
    for player, points in enumerate(change):
        if points:
            place, rect = rect.cut_left(48)
            badge, number = place.cut_left(14, 2)
            badges.star(badge.middle, 6, player)
            draw.text_in(number, signed(points), PLAYER_LOOKS[player].color, 14, bold=True)


def _prospect_of(claim: Claim) -> tuple[str, Color]:
    """Whether the chip would ever come back."""
    if claim.points is not None:
        return f"scores {claim.points} at once", theme.GOOD
    if not claim.gaps:
        return "it scores only later", theme.MUTED
    odds = [gap.odds for gap in claim.gaps]
    return gaps_text(odds, _MOST_ODDS_LISTED), theme.MUTED if odds[0] else theme.BAD


def _cut_title(rect: Rect) -> tuple[Rect, Rect]:
    return rect.inset(10, 6).cut_top(20, 2)
