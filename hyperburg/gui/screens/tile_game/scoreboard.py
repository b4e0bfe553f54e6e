"""The scoreboard in the field's corner: each player's points, and where each of their chips is."""

from collections.abc import Sequence
from functools import partial

from hyperburg.graphics.color import mixed
from hyperburg.graphics.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game.visits import Visits
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.holdings import FeatureFacts, pays_as_it_stands
from hyperburg.play.interaction import Interaction, Target
from hyperburg.text.phrases import shown_names
from hyperburg.text.standing import END, standing_text

_WIDTH = 204
_MARGIN = 6
_NAME_HEIGHT = 20
_CHIPS_HEIGHT = 17
_BETWEEN = 2
_SCORE_WIDTH = 42


class Scoreboard:
    """A card for each player. A chip has one slot, in hand or out, so no game makes it longer.

    Call `refresh` whenever the game shown has changed.
    """

    def __init__(self, interaction: Interaction, visits: Visits) -> None:
        self._interaction = interaction
        self._visits = visits
        self.scores_at: dict[int, Point] = {}
        """Where each player's score was drawn, for points to fly to."""
        self._projected: tuple[int, ...] = ()
        self._as_it_stands = pays_as_it_stands(interaction.position.rules)
        """If so the projected score leads, and it matters little what can never be finished."""
        self._out: list[list[FeatureFacts]] = []

    def refresh(self) -> None:
        self._projected = self._interaction.game.projected
        self._out = [
            [facts for facts in held for chip in facts.feature.chips if chip.player == player]
            for player, held in enumerate(self._interaction.holdings)
        ]

    def rect_in(self, field: Rect) -> Rect:
        height = len(self._out) * (_NAME_HEIGHT + _CHIPS_HEIGHT + _BETWEEN) - _BETWEEN
        return Rect(field.x + _MARGIN, field.y + _MARGIN, _WIDTH, height)

    def draw(self, field: Rect, scores: Sequence[int], pointed: list[Target]) -> None:
        """Draw it, and add to `pointed` what its parts are pointed at for."""
        rest = self.rect_in(field)
        frame.cover(rest)
        for player, score in enumerate(scores):
            card, rest = rest.cut_top(_NAME_HEIGHT + _CHIPS_HEIGHT, _BETWEEN)
            color = PLAYER_LOOKS[player].color
            to_move = player == self._mover()
            draw.box(card, mixed(theme.PANEL, color, 0.22 * to_move), alpha=0.9)
            if to_move:
                draw.border(card, color, 1.5)
            top, bottom = card.cut_top(_NAME_HEIGHT)
            # Once the game is over, the projected score would give the result away.
            ended = self._interaction.ended
            numbers = [(score, ""), (self._projected[player], END)]
            if self._as_it_stands and not ended:
                numbers.reverse()
            points = _draw_points(top.inset(5, 0)._replace(y=top.y + 1), *numbers[0], leading=True)
            self.scores_at[player] = points.middle
            self._draw_name(top, player, score, points.width, pointed)
            lesser, slots = bottom.inset(4, 0).cut_right(_SCORE_WIDTH + 8)
            self._draw_chips(slots._replace(y=slots.y - 1), player, pointed)
            if not ended:
                _draw_points(lesser.inset(1), *numbers[1], leading=False)

    def _mover(self) -> int | None:
        """Who is to move; in a review, who made the move shown."""
        game = self._interaction.game
        if self._interaction.table.review and not self._interaction.comparison:
            return (game.turn - 1) % len(self._out) if game.turn else None
        return None if game.over else game.current

    def _draw_name(
        self, rect: Rect, player: int, score: int, taken: float, pointed: list[Target]
    ) -> None:
        game = self._interaction.game
        name = shown_names(self._interaction.table.game.names)[player]
        bot = game.seats[player].bot
        show = partial(self._visits.frame_holdings, player)
        projected = None if self._interaction.ended else self._projected[player]
        tip = standing_text(name, bot, score, projected, game.chips[player])
        if widgets.item(f"player {player}", rect, show, tip).pointed:
            pointed.append(Target(player=player))
        sign, rest = rect.inset(5, 0)._replace(y=rect.y + 1).cut_left(16, 4)
        badges.star(sign.middle, 8.5, player)
        words = rest.cut_right(taken)[1]
        name = draw.shortened(name, 15, words.width)
        draw.text_in(words, name, size=15)
        aside = words.cut_left(draw.measure(name, 15)[0], 5)[1]
        if bot and draw.measure(bot, 12)[0] <= aside.width:
            draw.text_in(aside, bot, theme.MUTED, 12)

    def _draw_chips(self, rect: Rect, player: int, pointed: list[Target]) -> None:
        """Draw each chip that is out as what it stands on, and those in hand as stars."""
        out = self._out[player]
        slots = self._interaction.position.rules.chips
        places = rect._replace(width=min(rect.width, 22 * slots)).columns(slots, 0)
        radius = min(places[0].width / 2 - 0.5, 6.5)
        for number, (facts, place) in enumerate(zip(out, places, strict=False)):
            feature = facts.feature
            visit = partial(self._visits.visit, feature)
            pinned = self._interaction.pinned
            if widgets.row(f"held {player}.{number}", place, visit, feature is pinned):
                pointed.append(Target(feature=feature))
            badges.terrain(place.middle, radius, facts.terrain)
            if facts.doomed and not self._as_it_stands:
                icons.cross((place.middle[0] + 4, place.middle[1] + 3), 3, CLASH, 2)
        for place in places[len(out) :]:
            badges.star(place.middle, radius - 0.5, player)


def _draw_points(rect: Rect, points: int, word: str, leading: bool) -> Rect:
    """Draw a number at the right, after a small word. Returns the room that they take."""
    size, color = (20, theme.TEXT) if leading else (13, theme.MUTED)
    draw.text_in(rect, str(points), color, size, draw.RIGHT, bold=leading)
    width = draw.measure(str(points), size)[0] + 3
    if word:
        before = rect.cut_right(width)[1]._replace(y=rect.y + (size - 11) / 3)
        draw.text_in(before, word, theme.MUTED, 11, draw.RIGHT)
        width += draw.measure(word, 11)[0] + 3
    return rect.cut_right(max(_SCORE_WIDTH, width))[0]
