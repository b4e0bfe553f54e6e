"""The right column while a game goes on: the tile in hand, and what can be done with it."""

from functools import partial
from itertools import accumulate
from math import pi
from typing import TYPE_CHECKING

from hyperburg.advice.choices import Choice
from hyperburg.advice.effects import Kind
from hyperburg.rules.game import position_of
from hyperburg.rules.terrain import Terrain
from hyperburg.screens.pace import pace_slider, pace_text
from hyperburg.screens.tile_game.standings import draw_line
from hyperburg.table.hand import Claim, Hand
from hyperburg.table.options import Assistance
from hyperburg.ui import draw, icons, lists, theme, widgets
from hyperburg.ui.actions import Action
from hyperburg.ui.rect import Rect
from hyperburg.wording.phrases import counted, gaps_text
from hyperburg.wording.story import lines_of_move

if TYPE_CHECKING:
    from hyperburg.screens.tile_game.game_screen import GameScreen

WIDTH = 290

_MOST_ODDS_LISTED = 3

KIND_COLORS = {
    Kind.SCORES: theme.GOOD,
    Kind.HELPS_YOU: theme.TEXT,
    Kind.HURTS_OTHER: theme.TEXT,
    Kind.FREE: theme.TEXT,
    Kind.HELPS_OTHER: theme.ACCENT,
    Kind.HURTS_YOU: theme.BAD,
}
_KIND_TITLES = {
    Kind.SCORES: "Scores now",
    Kind.HELPS_YOU: "Helps you",
    Kind.HURTS_OTHER: "Hurts someone",
    Kind.FREE: "Free to claim",
    Kind.HELPS_OTHER: "Helps someone else",
    Kind.HURTS_YOU: "Hurts you",
}
_UNAIDED = {
    Assistance.MARKS: "Diamonds mark the cells where this tile continues a held feature; N steps"
    " through them. Tab steps through every cell where it fits.",
    Assistance.NONE: "Tab steps through every cell where this tile fits, and R through the ways"
    " that it can lie there.",
}


class MovePanel:
    def __init__(self, screen: "GameScreen") -> None:
        self.screen = screen
        self._scrolled_to: Choice | None = None

    def draw(self, rect: Rect) -> None:
        screen, hand = self.screen, self.screen.hand
        game = screen.game
        if screen.review:
            self.draw_move_made(rect)
            return
        title, rest = _cut_title(rect)
        widgets.heading(title, "Tile in hand", "drag to turn it" if hand else "")
        window, rest = rest.cut_top(min(rest.height * 0.3, 210), 4)
        assert game.tile
        screen.hand_window.draw(window, hand.tile if hand else game.tile, hand)
        if screen.discarded:
            tiles = ", ".join(map(str, screen.discarded[:3]))
            note, rest = rest.cut_top(30, 2)
            draw.text_in(
                note, f"Drawn first and discarded, fitting nowhere: {tiles}", theme.ACCENT, 13
            )
        if not hand:
            self._draw_waiting(rest)
        elif hand.down:
            self._draw_claims(rest, hand)
        else:
            self._draw_placements(rest, hand)

    def _action(self, label: str, rect: Rect, action: Action, tip: str, on: bool = True) -> None:
        widgets.button(label, rect, partial(self.screen.act, action) if on else None, tip, size=15)

    def _draw_placements(self, rect: Rect, hand: Hand) -> None:
        screen = self.screen
        last, rect = rect.cut_bottom(theme.BUTTON_HEIGHT + 2, 4)
        steps, rect = rect.cut_bottom(28, 6)
        title, rect = rect.cut_top(22)
        widgets.heading(title, "Where it can go", "× places" if hand.choices else "")
        with lists.scrolling(f"placements {screen.game.turn}", rect._replace(width=rect.width + 8)):
            if hand.choices:
                self._draw_choices(hand, hand.choices.ranked)
            else:
                lists.paragraph(_UNAIDED[hand.assistance], theme.MUTED, 15)
        for name, angle, action in (("Previous", pi, Action.PREVIOUS), ("Next", 0, Action.NEXT)):
            place, steps = steps.cut_left(38, 4)
            tip = f"{name} placement ({'Tab' if action is Action.NEXT else 'Shift+Tab'})"
            widgets.button("", place, partial(screen.act, action), tip, name=name)
            icons.arrow(place.middle, 6, angle)
        self._draw_adjustments(steps)
        others, place = last.cut_left(130, 4)
        hint, passing = others.columns(2, 4)
        waiting = screen.table.seeking_hint
        self._action(
            "…" if waiting else "Hint", hint, Action.HINT, "A strong bot's move (H)", not waiting
        )
        widgets.button("Pass", passing, screen.steps.ask_to_pass, "Give up this tile", size=15)
        fits = bool(hand.selected and not hand.selected.clashes)
        put_down = partial(screen.act, Action.CONFIRM) if fits else None
        widgets.button("Put down", place, put_down, "On the cell that is shown (Enter)", lit=True)

    def _draw_adjustments(self, rect: Rect) -> None:
        cell, turn = rect.columns(2, 4)
        self._action("Other cell", cell, Action.NEXT_CELL, "The next cell with the same effect (N)")
        self._action("Rotate", turn, Action.ROTATE, "The next way that fits (R, or Shift+R)")

    def _draw_choices(self, hand: Hand, choices: list[Choice]) -> None:
        kind, rest = None, "Anywhere else" if len(choices) > 1 else "Anywhere"
        if not hand.position.chips[hand.position.current]:
            lists.paragraph("All your chips are out: you can claim nothing.", theme.ACCENT, 13)
        for number, choice in enumerate(choices):
            if choice.kind is not kind:
                kind = choice.kind
                title = _KIND_TITLES[kind] if choice.clauses else rest
                draw.text_in(lists.next_row(20, 0), title, theme.MUTED, 13)
            lines = [(c.text, KIND_COLORS[c.kind], c.terrain) for c in choice.clauses]
            lines = lines or [(choice.text, theme.TEXT, Terrain.PLAIN)]
            room = lists.row_width() - 58
            heights = [draw.measure(text, 15, room)[1] + 2 for text, _, _ in lines]
            row = lists.next_row(sum(heights) + 7, 2)
            if lists.in_sight(row):
                draw.box(row, theme.CARD)
            put_down = partial(self.screen.steps.put_down_for, choice)
            if widgets.row(f"Choice {number}", row, put_down, choice is hand.choice):
                self.screen.aim_at(choice)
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
                    icons.terrain((row.x + 13, y + 12), 7, terrain)
                    draw.text((row.x + 26, y + 4), text, color, 15, room)

    def _draw_claims(self, rect: Rect, hand: Hand) -> None:
        screen, player = self.screen, hand.position.current
        last, rect = rect.cut_bottom(theme.BUTTON_HEIGHT + 2, 4)
        steps, rect = rect.cut_bottom(28, 6)
        title, rect = rect.cut_top(22, 2)
        chips = hand.position.chips[player]
        widgets.heading(title, "Place a chip?", f"{counted(chips, 'chip')} in hand")
        with lists.scrolling("claims", rect._replace(width=rect.width + 8)):
            for number, claim in enumerate(hand.claims, 1):
                row = lists.next_row(44, 4)
                end = partial(screen.steps.end_move_by_click, claim.move)
                pointed = widgets.button("", row, end, name=f"Claim {number}")
                # Not a pointer that rests where it clicked the list: it would hide the ball.
                if pointed and (screen.pointing or screen.app.keys_in_panels):
                    screen.pointed_claim = claim
                if claim is hand.claim:
                    draw.border(row, theme.ACCENT, 2)
                ball, words = row.inset(4, 2).cut_left(34, 6)
                icons.ball(ball.middle, 11, number)
                note, words = words.cut_bottom(18)
                if claim.move == screen.table.hint:
                    tag, words = words.cut_right(30, 2)
                    draw.text_in(tag, "hint", theme.ACCENT, 13)
                draw.text_in(words, claim.text)
                draw.text_in(note, *_prospect_of(claim), 13)
            if not hand.claims:
                why = (
                    "Nothing on this tile is free to claim." if chips else "All your chips are out."
                )
                lists.paragraph(why, theme.MUTED, 15)
        self._draw_adjustments(steps)
        lift, skip = last.cut_left(130, 4)
        self._action("Lift the tile", lift, Action.ESCAPE, "Take it back up (Esc)")
        end = partial(screen.steps.end_move_by_click, hand.down)
        label, tip = "Skip" if hand.claims else "Done", "End the move with no chip (Space)"
        warning = f"Skip, and lose {hand.at_once}" if hand.at_once else label
        widgets.button(warning, skip, end, tip, lit=not hand.claims, name=label)

    def _draw_waiting(self, rect: Rect) -> None:
        screen = self.screen
        title, rect = rect.cut_top(26)
        widgets.heading(title, "Bots' pace")
        pace, rect = rect.cut_top(28, 6)
        pace_slider(screen.app, pace, pace_text(screen.app))
        label = "Let the bots play" if screen.table.paused else "Pause the bots"
        self._action(label, rect.cut_top(theme.BUTTON_HEIGHT)[0], Action.PAUSE, "P")

    def draw_move_made(self, rect: Rect) -> None:
        title, rect = _cut_title(rect)
        screen, game = self.screen, self.screen.game
        widgets.heading(title, "The move shown")
        if game.turn and (move := game.history[-1]):
            window, rect = rect.cut_top(min(rect.height * 0.3, 210), 8)
            screen.hand_window.draw(window, move.tile, None)
        with lists.scrolling("reviewed", rect):
            if not game.turn:
                lists.paragraph("Only the start tile is on the field.", theme.MUTED, 15)
                return
            lines = lines_of_move(position_of(game), game.turn, screen.names, screen.doings)
            for number, line in enumerate(lines):
                draw_line(screen, f"Reviewed {number}", line)


def _prospect_of(claim: Claim) -> tuple[str, theme.Color]:
    """Whether the chip would ever come back."""
    if claim.points is not None:
        return f"scores {claim.points} at once", theme.GOOD
    odds = [gap.odds for gap in claim.gaps]
    return gaps_text(odds, _MOST_ODDS_LISTED), theme.MUTED if odds[0] else theme.BAD


def _cut_title(rect: Rect) -> tuple[Rect, Rect]:
    return rect.inset(10, 6).cut_top(20, 2)
