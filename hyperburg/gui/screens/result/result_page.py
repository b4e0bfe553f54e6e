"""The result: a ribbon over the finished board, an opponent's last word, and the ways on."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, NamedTuple

from hyperburg.graphics.color import rgb
from hyperburg.graphics.picture_style import Background, PictureStyle
from hyperburg.gui.screens.game_frames import GameFrames
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.record_line import RecordLine
from hyperburg.gui.screens.result import ornaments
from hyperburg.gui.screens.result.offer_card import OFFER_SIZE, OfferCard
from hyperburg.gui.screens.result.standings import (
    LADDER_HEIGHT,
    PlayerLooks,
    Standings,
    draw_ladder,
)
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import art, draw, figures, slabs, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.duels import next_ladder_game
from hyperburg.play.game_end import Mood, game_end_of
from hyperburg.play.table import Table
from hyperburg.text.game_end import best_points_text, result_subtitle, result_title
from hyperburg.text.opponents import challenge_label
from hyperburg.text.players import player_names
from hyperburg.text.reactions import closing_remark
from hyperburg.text.translation import tr

_PANEL_WIDTH = 328
_PADDING = 14
_GAP = 6
_MAIN_BUTTON = 58
_BUTTON = 40
_FIGURE = 150, 196
_BOARD_SIZE = 600, 450
"""The most points that the board's picture takes."""
_RIBBONS = {
    Mood.WON: rgb("#EE4560"),
    Mood.TIED: rgb("#1FA38A"),
    Mood.LOST: rgb("#4F6FE0"),
    Mood.WATCHED: rgb("#8A5CD8"),
}


class ResultLinks(NamedTuple):
    """What the game's screen does for the result page."""

    play_again: widgets.Callback
    review: widgets.Callback
    draw_invitation: Callable[[Rect], None]


class ResultPage(Dialog):
    """The page over a finished game. Closing it shows the board, and where the points came from."""

    fills_window = True
    title = ""
    first_control = "see the board"
    """It does no harm, in case the key that ended the game is pressed once more."""

    def __init__(
        self,
        host: Host,
        table: Table[Any],
        looks: PlayerLooks,
        links: ResultLinks,
        is_news: bool,
        lesson: OfferCard | None,
    ) -> None:
        """`is_news` is false when the player comes back to the page, which then does not move."""
        self._host = host
        self._table = table
        self._links = links
        self._stamp = table.stamp
        self.end = game_end_of(table.game, table.session.people)
        self.record_line = RecordLine(host, table)
        self._standings = Standings(table.game, self.end, looks)
        self._age = 0.0 if is_news and host.settings.animations else inf
        self.board: GameFrames | None = None
        self.lesson = lesson

    def advance(self, seconds: float) -> bool:
        """Animate the decorations, and close the page if the finished game has changed.

        Return whether there is something new to draw.
        """
        if self._table.stamp != self._stamp:  # A player on another computer has undone a move.
            self._host.close_dialog()
            return True
        is_moving = self._age < ornaments.MOVING_SECONDS
        self._age += min(seconds, 0.2)
        return not self.board or self.board.wants_a_frame() or is_moving

    def paint(self) -> None:
        """Use a part of this frame to paint the picture of the finished board with OpenGL."""
        if not self.board:  # Only now does `frame` have the page's own scale.
            width, height = (round(side * frame.scale) for side in _BOARD_SIZE)
            plain = self._host.settings.plain_style
            style = PictureStyle(
                (width, height), "shapes", Background.NONE, plain, spares_memory=True
            )
            game = self._table.game
            self.board = GameFrames(self._host.paint_game(game, [game.turn], style))
        self.board.paint()

    def closed(self) -> None:
        """Stop painting the board's picture."""
        if self.board:
            self.board.release()

    def draw(self, area: Rect) -> None:
        """Draw the finished board and the ribbon, and at the right the scores and buttons."""
        panel, stage = area.cut_right(_PANEL_WIDTH, 12)
        self._draw_scene(stage)
        self._draw_headline(stage)
        corner = stage.cut_top(40)[0].cut_left(46)[1].cut_left(40)[0]
        widgets.icon_button("main menu", "home", corner, self._host.show_menu, tr("Main menu"))
        self._draw_foot(stage)
        self._draw_panel(panel)
        self._links.draw_invitation(stage.cut_top(164)[1])
        if self.lesson:
            width, height = OFFER_SIZE
            self.lesson.draw(Rect(stage.right - width, stage.bottom - height - 124, width, height))

    def _draw_scene(self, stage: Rect) -> None:
        """Draw the picture of the finished board, with rays and confetti after a win or a tie."""
        room = stage.cut_top(132)[1].cut_bottom(48)[1]
        scale = min(room.height / _BOARD_SIZE[1], 1) * (1 if self.end.scores else 0.75)
        picture = room.centered(_BOARD_SIZE[0] * scale, _BOARD_SIZE[1] * scale)
        is_festive = self.end.mood in (Mood.WON, Mood.TIED)
        if is_festive:
            art.show_at("rays", room.middle, 1040, alpha=0.55 * min(self._age, 1))
        art.show_at("glow", room.middle, 700, theme.ACCENT, 0.4 if is_festive else 0.25)
        if self.end.mood is Mood.WON:
            ornaments.fireworks(stage, self._age)
        if is_festive:
            ornaments.confetti(stage.cut_top(120)[1], self._age)
        if texture := self.board and self.board.texture(0):
            draw.picture(picture, texture)

    def _draw_headline(self, stage: Rect) -> None:
        """Draw the ribbon that says who won, shortening a long name, and the subtitle under it."""
        seats = self._table.game.seats
        size = ornaments.RIBBON_TEXT
        names = player_names(seats)
        title = result_title(self.end, names)
        excess = draw.measure(title, size, bold=True)[0] + 2 * ornaments.RIBBON_TAILS - stage.width
        if excess > 0 and len(self.end.winners) == 1:
            name = names[self.end.winners[0]]
            room = draw.measure(name, size, bold=True)[0] - excess
            title = result_title(
                self.end, [draw.shortened(name, size, room, bold=True)] * len(names)
            )
        # A wide ribbon hangs lower, clear of the buttons in the corner.
        is_wide = draw.measure(title, size, bold=True)[0] > stage.width - 260
        y = stage.y + (74 if is_wide else 52)
        ornaments.ribbon((stage.middle[0], y), title, _RIBBONS[self.end.mood], self._age)
        line = Rect(stage.x + 40, y + 42, stage.width - 80, 46)
        slabs.title(line, result_subtitle(self.end, seats), 22, draw.MIDDLE)

    def _draw_foot(self, stage: Rect) -> None:
        """Draw a bot's figure with its closing remark, and the button that closes the page."""
        end = self.end
        label = tr("See the points") if end.scores else tr("See the board")
        width = draw.measure(label, 17, bold=True)[0] + 32
        button, rest = stage.cut_bottom(_FIGURE[1])[0].cut_right(width, 10)
        button = button.cut_bottom(_BUTTON)[0]
        widgets.big_button("see the board", label, button, self._host.close_dialog, size=17)
        if end.bot is None:
            return
        level = self._table.game.seats[end.bot].bot
        is_a_winner = end.bot in end.winners or not end.winners
        figure, room = rest.cut_left(_FIGURE[0], 8)
        figures.figure(figure, level, beaten=not is_a_winner, island=True)
        if end.mood is not Mood.WATCHED:
            is_consoling = end.mood is Mood.LOST and end.best_points
            small_words = best_points_text(end.best_points) if is_consoling else ""
            ornaments.bubble(room, closing_remark(level, end.mood, is_a_winner), small_words)

    def _draw_panel(self, room: Rect) -> None:
        """Draw the panel with the scores, the opponents beaten, a record line and the buttons."""
        record = self.record_line
        line_height = record.height(room.width - 2 * _PADDING)
        ladder_height = (LADDER_HEIGHT + _GAP) * bool(record.ladder)
        buttons_height = _MAIN_BUTTON + 2 * (_BUTTON + _GAP)
        below = ladder_height + line_height + buttons_height + 3 * _GAP
        wanted = self._standings.height + below + 2 * _PADDING
        panel = room.centered(room.width, min(wanted, room.height))
        slabs.panel(panel)
        rest, standings = panel.inset(_PADDING).cut_bottom(below)
        self._standings.draw(standings)
        ladder, rest = rest.cut_top(2 * _GAP)[1].cut_top(ladder_height)
        if record.ladder:
            draw_ladder(ladder.cut_top(LADDER_HEIGHT)[0], record.ladder)
        line, buttons = rest.cut_top(line_height, _GAP)
        record.draw(line)
        self._draw_buttons(buttons)

    def _draw_buttons(self, rest: Rect) -> None:
        """Draw the panel's buttons. The gold one is Next opponent, or else Play again."""
        main, rest = rest.cut_top(_MAIN_BUTTON, _GAP)
        review, share = rest.cut_top(_BUTTON, _GAP)
        again = partial(
            widgets.big_button,
            "rematch",
            tr("Play again"),
            on_click=self._links.play_again,
            tip=tr("The same players. The next one starts."),
        )
        if level := self.record_line.next_opponent:
            play = partial(self._play_next, level)
            small = challenge_label(level)
            label = tr("Next opponent")
            widgets.big_button("next opponent", label, main, play, slabs.GOLD, 25, small=small)
            place, share = share.columns(2)
            again(rect=place, size=17)
        else:
            again(rect=main, style=slabs.GOLD, size=27)
        label = tr("Review with the coach") if self.end.scores else tr("Review")
        widgets.big_button("review", label, review, self._review, slabs.BLUE, 17, "coach")
        widgets.big_button("share", tr("Share"), share, self._share, size=17, glyph="share")

    def _play_next(self, level: str) -> None:
        """Start a new game with the same world and length against another bot level."""
        self._host.play(next_ladder_game(self._table.game, level, self._host.settings))

    def _review(self) -> None:
        """Close the page, and start the review."""
        self._host.close_dialog()
        self._links.review()

    def _share(self) -> None:
        """Open the Share dialog over the page."""
        from hyperburg.gui.screens.share_dialog import ShareDialog  # Late: it loads Pillow.

        self._host.open(ShareDialog(self._host, self._table.game))
