"""The column beside the page: the players, the tally, the territory and the rules."""

from hyperburg.core.messages import Message
from hyperburg.core.school.game import BLUE, COLOR_NAMES, RED
from hyperburg.core.school.standing import moves_of
from hyperburg.graphics.color import mixed, rgb
from hyperburg.graphics.scene.paper.page import (
    CORNERS,
    DOT_SHAPES,
    INKS,
    NEARER_WASH,
    PAPER,
    PRIVATE_WASH,
)
from hyperburg.gui.screens.company import MESSAGE_CARD, draw_presence
from hyperburg.gui.screens.school.pen_badge import pen_badge
from hyperburg.gui.widgets import draw, lists, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.school_interaction import SchoolInteraction
from hyperburg.play.table import Presence
from hyperburg.text.opponents import opponent_name
from hyperburg.text.players import player_names
from hyperburg.text.translation import format_number, ngettext, tr, translate

PEN_COLORS = rgb("#FF7078"), rgb("#74A7FF")
"""The inks, lightened for the dark panels."""

_CARD_HEIGHT = 62
_PRESENCE_HEIGHT = 22
_RULES = (
    Message(
        "Fill an empty square that touches one of yours, by a side or a corner. The center belongs"
        " to both of you."
    ),
    Message("If you cannot move, you lose. If the board is full, it is a draw."),
    Message("Dots show where each player can move. The ring marks the last move."),
)
_ONLY_REACHES = Message("Only Red can reach"), Message("Only Blue can reach")
_IS_CLOSER = Message("Red is closer"), Message("Blue is closer")


class SidePanel:
    """The school game's right column."""

    def __init__(
        self,
        interaction: SchoolInteraction,
        on_finish: widgets.Callback,
        show_result: widgets.Callback,
    ) -> None:
        self._interaction = interaction
        self._table = interaction.table
        self._on_finish = on_finish
        self._show_result = show_result

    def draw(self, rect: Rect) -> None:
        """Draw the players, any territory counts, the Finish or result button, and the rules."""
        draw.box(rect, theme.PANEL, 0)
        rest = rect.inset(12, 8)
        series = self._interaction.series
        title, rest = rest.cut_top(22)
        widgets.heading(title, tr("Players"), tr("games won") if any(series) else "")
        friends = self._table.friends
        presences = [friends.presence(player) if friends else None for player in (RED, BLUE)]
        for player, presence in enumerate(presences):
            card, rest = rest.cut_top(_CARD_HEIGHT + _PRESENCE_HEIGHT * bool(presence), 4)
            self._draw_player(card, player, series[player] if any(series) else None, presence)
        if any(series):
            line, rest = rest.cut_top(18)
            played = tr("Games: {games} · Draws: {draws}", games=sum(series), draws=series.draws)
            draw.text_in(line, played, theme.MUTED, 13, draw.RIGHT)
        rest = rest.cut_top(8)[1]
        if self._interaction.shaded:
            rest = self._draw_territory(rest)
        if self._table.shown.over and not self._table.review:
            button, rest = rest.cut_bottom(42, 6)
            widgets.button(
                "result", tr("Back to the result"), button, self._show_result, lit=True, size=18
            )
        elif self._interaction.can_finish:
            button, rest = rest.cut_top(40, 8)
            tip = tr("Play out the rest of the game, since nothing can change the result")
            widgets.button("finish", tr("Finish"), button, self._on_finish, tip, lit=True)
        title, rest = rest.cut_top(24)
        widgets.heading(title, tr("How to play"))
        if Presence.BY_MESSAGES in presences:
            rest = rest.cut_bottom(MESSAGE_CARD[1], 16)[1]
        with lists.scrolling("rules", rest):
            for rule in _RULES:
                lists.paragraph(translate(rule), theme.MUTED, theme.SMALL)

    def _draw_player(
        self, card: Rect, player: int, wins: int | None, presence: Presence | None
    ) -> None:
        """Draw a player's card: the pen, the name, the possible moves, any wins and presence."""
        game = self._table.shown
        color = PEN_COLORS[player]
        marked = player == (game.winner if game.over else game.current)
        draw.box(card, mixed(theme.CARD, color, 0.2 * marked))
        if marked:
            draw.border(card, color, 1.5)
        badge, rest = card.inset(4).cut_left(44, 4)
        pen_badge(badge.middle, 18, player)
        if wins is not None:
            width = draw.measure(format_number(wins), 26, bold=True)[0]
            number, rest = rest.cut_right(min(width + 12, 64))
            draw.text_in(number, format_number(wins), size=26, align=draw.MIDDLE, bold=True)
        if presence:
            line, rest = rest.cut_bottom(_PRESENCE_HEIGHT)
            is_to_move = not self._table.game.over and player == self._table.game.current
            _draw_presence_line(line, presence, is_to_move)
        facts, name = rest.cut_bottom(20)
        draw.text_in(name, player_names(self._table.game.seats)[player], size=18)
        dot, facts = facts.cut_left(10, 5)
        draw.fill((DOT_SHAPES[player] * 4 + dot.middle).tolist(), color)
        bot = game.seats[player].bot
        labels = [ngettext("{n} possible move", "{n} possible moves", len(moves_of(game, player)))]
        if bot and game.seats[player].name not in COLOR_NAMES:
            labels.append(opponent_name(bot))
        draw.text_in(facts, " · ".join(labels), theme.MUTED, 13)

    def _draw_territory(self, area: Rect) -> Rect:
        """Draw the counts of each kind of empty square, and return the room under them."""
        title, area = area.cut_top(24)
        widgets.heading(title, tr("Territory"), tr("empty squares"))
        territory = self._interaction.territory
        for player in (RED, BLUE):
            for alone, label, squares in (
                (True, translate(_ONLY_REACHES[player]), territory.private[player]),
                (False, translate(_IS_CLOSER[player]), territory.nearer[player]),
            ):
                row, area = area.cut_top(24)
                _draw_shade(_draw_count(row, label, len(squares)), player, alone)
        row, area = area.cut_top(24, 8)
        draw.box(_draw_count(row, tr("Both are as close"), territory.equally_near), PAPER, 0)
        return area


def _draw_presence_line(line: Rect, presence: Presence, is_to_move: bool) -> None:
    """Draw whether a friend is connected, thinking, away or playing by messages."""
    mark, line = line.cut_left(10, 5)
    draw_presence(mark.middle, presence)
    if presence is Presence.HERE:
        draw.text_in(line, tr("Thinking…") if is_to_move else tr("Connected"), theme.GOOD, 15)
    elif presence is Presence.AWAY:
        draw.text_in(line, tr("Not connected"), theme.BAD, 15)
    else:
        draw.text_in(line, tr("By messages"), theme.MUTED, 15)


def _draw_count(row: Rect, label: str, squares: int) -> Rect:
    """Draw a label with its number of squares, and return the place for a sample square."""
    sample, row = row.cut_left(20, 8)
    draw.text_in(row, label, size=15)
    draw.text_in(row, str(squares), size=18, align=draw.RIGHT, bold=True)
    return sample.centered(20, 20)


def _draw_shade(square: Rect, player: int, alone: bool) -> None:
    """Draw a legend's sample of the shading for squares that a player is closer to.

    With `alone`, it is the shading for squares that only that player can reach.
    """
    ink = INKS[player]
    draw.box(square, mixed(PAPER, ink, PRIVATE_WASH if alone else NEARER_WASH), 0)
    tip = CORNERS[player][0]  # At this size the corner must be larger, to be seen.
    enlarged = tip + (CORNERS[player] - tip) * 1.6
    corner = (enlarged * square.width + square.start).tolist()
    if alone:
        draw.fill(corner, ink)
    else:
        draw.path(corner[1:], ink, 1.5)
