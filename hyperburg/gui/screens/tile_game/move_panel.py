"""The column beside the field while a game goes on: the tile in hand, its uses, and the log."""

from functools import partial
from math import pi

from hyperburg.graphics.color import Color
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.pace import pace_slider, pace_text
from hyperburg.gui.screens.tile_game import log_panel
from hyperburg.gui.screens.tile_game.choice_list import ChoiceList
from hyperburg.gui.screens.tile_game.field_view import TileInHand
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.gui.screens.tile_game.visits import Visits
from hyperburg.gui.widgets import draw, icons, lists, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.recalls import lost_by_waiting
from hyperburg.play.claims import Claim
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Interaction, Target
from hyperburg.text.features import claim_text, discarded_text, gaps_text, recall_text
from hyperburg.text.phrases import counted, shown_names
from hyperburg.text.standing import way_text

WIDTH = 232

_FOLDED_SIZE = 176, 164
_MOST_ODDS_LISTED = 2
_LOG_SHARE = 0.32


def folded_rect_in(field: Rect) -> Rect:
    """What is left of the column once it is folded away."""
    width, height = _FOLDED_SIZE
    return Rect(field.right - width - 6, field.bottom - height - 6, width, height)


class MovePanel:
    """The tile with its buttons; then the placements, the claims or the bots' pace; the log."""

    def __init__(
        self,
        host: Host,
        interaction: Interaction,
        steps: MoveSteps,
        visits: Visits,
        picture: TileInHand,
    ) -> None:
        self._host = host
        self._interaction = interaction
        self._table = interaction.table
        self._steps = steps
        self._picture = picture
        self._choices = ChoiceList(steps)
        self.log = log_panel.LogPanel(interaction, visits)

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        """Draw the column, and add to `pointed` what its rows are pointed at for."""
        interaction = self._interaction
        hand = self._interaction.hand
        title, rest = rect.inset(7, 3).cut_top(20, 1)
        words = "The move shown" if interaction.looking_back else "Tile in hand"
        widgets.heading(title, words, self._picture.how_to_turn if hand else "")
        if interaction.tile_shown:
            window, rest = rest.cut_top(min(rest.height * 0.25, 200), 4)
            self._draw_tile(window)
        if interaction.discarded and not interaction.looking_back:
            note, rest = rest.cut_top(40, 2)
            words = discarded_text(self._interaction.position.rules, self._interaction.discarded)
            draw.text_in(note, words, theme.ACCENT, 13)
        if not interaction.looking_back:
            buttons, rest = rest.cut_top(60, 4)
            if hand:
                self._draw_buttons(buttons, hand)
            else:
                self._draw_waiting(buttons)
        if hand and (hand.down or hand.choices):
            height = rest.height * _LOG_SHARE if self.log.open else log_panel.TITLE_HEIGHT
            log, rest = rest.cut_bottom(height, 2)
            (self._draw_claims if hand.down else self._draw_placements)(rest, hand, pointed)
            rest = log
        self.log.draw(rest, pointed)

    def draw_folded(self, field: Rect) -> None:
        """Draw only the tile, and the two buttons that a move cannot do without."""
        buttons, window = folded_rect_in(field).cut_bottom(28, 3)
        if self._interaction.tile_shown:
            self._draw_tile(window)
        if hand := self._interaction.hand:
            frame.cover(buttons)
            turn, main = buttons.cut_left(58, 3)
            self._draw_rotate(turn)
            self._draw_main_button(main, hand)

    def _draw_tile(self, rect: Rect) -> None:
        hand = self._interaction.hand
        self._picture.draw(rect, hand)
        if hand and (way := hand.way):
            draw.text_in(rect.inset(7, 4).cut_top(16)[0], way_text(*way), size=15, bold=True)

    def _action(self, name: str, label: str, rect: Rect, action: Action | None, tip: str) -> None:
        """Draw a button that does what a key does. With no action it is disabled."""
        on_click = partial(self._host.press, action) if action else None
        widgets.button(name, label, rect, on_click, tip, size=theme.SMALL)

    def _draw_rotate(self, rect: Rect) -> None:
        tip = "The next way that fits (R, or Shift+R)"
        self._action("rotate", "Rotate", rect, Action.ROTATE, tip)

    def _draw_buttons(self, rect: Rect, hand: Hand) -> None:
        steps, last = rect.cut_top(26, 4)
        for name, angle, action, tip in (
            ("previous", pi, Action.PREVIOUS, "The placement or ball before (Shift+Tab)"),
            ("next", 0, Action.NEXT, "The next placement or ball (Tab)"),
        ):
            place, steps = steps.cut_left(30, 3)
            self._action(name, "", place, action, tip)
            icons.arrow(place.middle, 6, angle)
        turn, cell = steps.cut_right(66, 3)
        tip = (
            "The next cell with the same effect (N)" if hand.choices else "The next gap to try (N)"
        )
        self._action("other cell", "Other cell", cell, Action.NEXT_CELL, tip)
        self._draw_rotate(turn)
        others, main = last.cut_left(93, 3)
        if hand.down:
            self._action("lift", "Lift the tile", others, Action.ESCAPE, "Take it back up (Esc)")
        else:
            hint, passing = others.columns(2, 3)
            label, ask = ("…", None) if self._table.bots.seeking_hint else ("Hint", Action.HINT)
            self._action("hint", label, hint, ask, self._steps.hint_tip)
            ask_to_pass = self._steps.ask_to_pass
            tip = "Give up this tile"
            widgets.button("pass", "Pass", passing, ask_to_pass, tip, size=theme.SMALL)
        self._draw_main_button(main, hand)

    def _draw_main_button(self, rect: Rect, hand: Hand) -> None:
        if hand.down:
            end = partial(self._steps.end_move_by_click, hand.down)
            label = "Skip" if hand.claims else "Done"
            tip = "End the move with no chip (Space)"
            if loss := hand.at_once or lost_by_waiting(hand.at_stake, hand.moves_left):
                label = f"Skip, and lose {loss}"
            widgets.button("end move", label, rect, end, tip, not hand.claims, 15)
        else:
            fits = bool(hand.selected and not hand.selected.clashes)
            put_down = partial(self._host.press, Action.CONFIRM) if fits else None
            tip = "On the cell that is shown (Enter)"
            widgets.button("put down", "Put down", rect, put_down, tip, True, 15)

    def _draw_placements(self, rect: Rect, hand: Hand, pointed: list[Target]) -> None:
        assert hand.choices
        name = f"placements {self._table.game.turn}"
        with lists.scrolling(name, rect._replace(width=rect.width + 6)):
            self._choices.draw(
                hand, hand.choices.ranked, shown_names(self._table.game.names), pointed
            )

    def _draw_claims(self, rect: Rect, hand: Hand, pointed: list[Target]) -> None:
        title, rect = rect.cut_top(20, 1)
        chips = hand.position.chips[hand.position.current]
        question = "Claim or recall?" if hand.recalls else "Place a chip?"
        widgets.heading(title, question, f"{counted(chips, 'chip')} in hand")
        with lists.scrolling("claims", rect._replace(width=rect.width + 6)):
            for number, claim in enumerate(hand.claims, 1):
                self._draw_claim(number, claim, claim is hand.claim, pointed)
            if not hand.claims:
                why = "Nothing on this tile is free." if chips else "All your chips are out."
                lists.paragraph(why, theme.MUTED, theme.SMALL)

    def _draw_claim(self, number: int, claim: Claim, chosen: bool, pointed: list[Target]) -> None:
        row = lists.next_row(48, 3)
        end = partial(self._steps.end_move_by_click, claim.move)
        # Not a pointer that rests where it clicked the list: it would hide the ball.
        meant = self._interaction.pointing or self._host.keys_in_panels
        if widgets.button(f"claim {number}", "", row, end) and meant:
            pointed.append(Target(claim=claim))
        if chosen:
            draw.border(row, theme.ACCENT, 2)
        ball, words = row.inset(3, 2).cut_left(28, 4)
        if claim.recalled:
            badges.recall(ball.middle, 11, claim.recalled.player, claim.points or 0)
        else:
            badges.ball(ball.middle, 10, number)
        words, note = words.cut_top(21)
        if claim.move == self._table.bots.hint:
            tag, note = note.cut_right(26, 2)
            draw.text_in(tag, "hint", theme.ACCENT, 13)
        draw.text_in(words, (recall_text if claim.recalled else claim_text)(claim.extent), size=15)
        draw.text_in(note, *_prospect_of(claim), 13)

    def _draw_waiting(self, rect: Rect) -> None:
        pause, pace = rect.cut_top(26, 4)
        label = "Let the bots play" if self._table.bots.paused else "Pause the bots"
        self._action("pause the bots", label, pause, Action.PAUSE, "P")
        pace_slider(self._host, pace, pace_text(self._host.settings))


def _prospect_of(claim: Claim) -> tuple[str, Color]:
    """Whether the chip would ever come back; or, for a recall, what waiting could bring."""
    kind, size, extras = claim.extent
    completed = kind.points(size + len(claim.gaps), extras, True)
    if claim.recalled and not claim.gaps:
        return "it can grow no more", theme.GOOD
    if claim.recalled and claim.gaps[0].odds:
        return f"{completed}+ if completed; {counted(len(claim.gaps), 'gap')}", theme.MUTED
    if kind.counts_borders:
        return f"it stays to the end; worth {completed} so far", theme.MUTED
    if not (claim.gaps or kind.scores_itself):
        return f"a later recall pays {completed}", theme.GOOD
    if claim.points is not None and not claim.recalled:
        return f"scores {claim.points} at once", theme.GOOD
    if not claim.gaps:
        return "it scores only later", theme.MUTED
    odds = [gap.odds for gap in claim.gaps]
    return gaps_text(odds, _MOST_ODDS_LISTED), theme.MUTED if odds[0] else theme.ACCENT
