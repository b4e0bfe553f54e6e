"""The scores in the board's corner: each player's chips in hand and points."""

from collections.abc import Sequence

from hyperburg.gui.screens import badges
from hyperburg.gui.screens.company import draw_presence
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.interaction import Interaction
from hyperburg.text.players import player_names
from hyperburg.text.translation import format_number, ngettext, tr

_WIDTH = 196
_WIDEST_NAME = 104
"""The scoreboard grows until a name has this much room."""
_SIGN_AND_SCORE = 96
"""The width of all in a row but the name and the chips, with a score of three digits."""
_MARGIN = 12
_ROW_HEIGHT = 32
_END_HEIGHT = 13
"""The extra height of a row that says what is still to be paid."""


class Scoreboard:
    """Draws the scores. Call `refresh` whenever the game shown has changed."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self.scores_at: dict[int, Point] = {}
        """Where each player's score was drawn, for points to fly to."""
        self._still_to_come: list[int] | None = None

    def refresh(self) -> None:
        """Work out what each player would still get at the end, unless the game is over.

        Every world pays enough then for the scores alone to mislead.
        """
        game = self._interaction.game
        self._still_to_come = None
        if not game.over:
            self._still_to_come = [a - b for a, b in zip(game.projected, game.scores, strict=True)]

    def rect_in(self, board: Rect) -> Rect:
        """Return the scoreboard's rectangle, in the board's top left corner."""
        height = len(self._interaction.game.seats) * self._row_height + 8
        names = player_names(self._interaction.game.seats)
        longest = max(draw.measure(name, 17, bold=True)[0] for name in names)
        beside = (
            _SIGN_AND_SCORE + 8 * self._chips_across + 14 * bool(self._interaction.table.friends)
        )
        width = max(_WIDTH, beside + min(longest, _WIDEST_NAME))
        return Rect(board.x + _MARGIN, board.y + _MARGIN, width, height)

    def draw(self, board: Rect, scores: Sequence[int]) -> None:
        """Draw a row for each player with these scores, which may lag behind the game's."""
        rect = self.rect_in(board)
        draw.box(rect, theme.PANEL, 10, 0.88)
        rest = rect.inset(4)
        for player, name in enumerate(player_names(self._interaction.game.seats)):
            row, rest = rest.cut_top(self._row_height)
            self._draw_player(row, player, name, scores[player])

    @property
    def _row_height(self) -> float:
        """The height of a player's row, which is greater if points to come are shown."""
        return _ROW_HEIGHT + _END_HEIGHT * bool(self._still_to_come)

    @property
    def _chips_across(self) -> int:
        """How many of a player's chips are shown side by side."""
        return max(-(-self._interaction.position.rules.chips // 2), 4)

    @property
    def _mover(self) -> int | None:
        """The player to move, or in a review the one who just moved. None if there is nobody.

        While the coach shows a move in a review, it is the player to move again.
        """
        interaction = self._interaction
        game = interaction.game
        if interaction.table.review and not interaction.comparison:
            return interaction.recent.player if game.turn else None
        return None if game.over else game.current

    def _draw_player(self, row: Rect, player: int, name: str, score: int) -> None:
        """Draw a player's name, chips and score, and note the score's place in `scores_at`."""
        position = self._interaction.position
        color = position.colors[player]
        is_mover = player == self._mover
        if is_mover:
            draw.box(row, badges.player_color(color), 7, 0.2)
        chips = position.chips[player]
        tip = ngettext("{name} has {n} chip left", "{name} has {n} chips left", chips, name=name)
        if self._interaction.game.seats[player].bot:
            tip = "\n".join([tr("Played by the computer"), tip])
        top = row.inset(7, 0).cut_top(_ROW_HEIGHT)[0]
        widgets.tip_over(top, tip)
        sign, rest = top.cut_left(20, 6)
        badges.star(sign.middle, 10, color)
        friends = self._interaction.table.friends
        if presence := friends and friends.presence(player):
            mark, rest = rest.cut_left(10, 4)
            draw_presence(mark.middle, presence)
        digits = format_number(score)
        points, rest = rest.cut_right(max(draw.measure(digits, 21, bold=True)[0] + 2, 34), 4)
        draw.text_in(points, digits, size=21, align=draw.RIGHT, bold=True)
        self.scores_at[player] = points.middle
        across = self._chips_across
        rows = -(-position.rules.chips // across)
        dots, words = rest.cut_right(8 * across, 2)
        for number in range(position.rules.chips):
            line, place = divmod(number, across)
            middle = dots.x + 4 + 8 * place, dots.middle[1] + 8 * (line - (rows - 1) / 2)
            in_hand = number < position.chips[player]
            draw.disc(
                middle,
                2.8 if in_hand else 1.6,
                badges.player_color(color) if in_hand else theme.FAINT,
            )
        name = draw.shortened(name, 17, words.width, bold=is_mover)
        draw.text_in(words, name, theme.TEXT if is_mover else theme.MUTED, 17, bold=is_mover)
        if self._still_to_come:
            text = tr("+{points} at the end", points=self._still_to_come[player])
            bottom = row.inset(7, 2).cut_bottom(16)[0]
            draw.text_in(bottom, text, theme.MUTED, 14, draw.RIGHT)
            widgets.tip_over(
                bottom, tr("What the chips on the board would add if the game ended now")
            )
