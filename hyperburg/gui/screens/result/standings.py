"""The upper part of the result's panel: the players, their points, and the ladder."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import AnyGame
from hyperburg.graphics.color import Color, mixed
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.bars import Badge
from hyperburg.gui.screens.result import ornaments
from hyperburg.gui.widgets import art, draw, figures, slabs, theme, widgets
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.achievements import Achievements
from hyperburg.play.advice.score_breakdown import breakdown_of
from hyperburg.play.game_end import GameEnd
from hyperburg.text.opponents import opponent_name
from hyperburg.text.players import player_names
from hyperburg.text.terrains import terrain_name
from hyperburg.text.translation import format_number, tr

LADDER_HEIGHT = 54
_PAIR_HEIGHT = 122
_SCORE_HEIGHT = 44
_ROW_HEIGHT = 38
_BAR_HEIGHT = 32
_LEADER_HEIGHT = 23
_HEADING_HEIGHT = 24


class PlayerLooks(NamedTuple):
    """How a game's screen tells its players apart."""

    color: Callable[[int], Color]
    badge: Badge


class Standings:
    """Two players stand side by side, and more are listed by rank. Below are their terrains."""

    def __init__(self, game: AnyGame, end: GameEnd, looks: PlayerLooks) -> None:
        self._seats = game.seats
        self._end = end
        self._looks = looks
        self._points: list[Counter[str]] = []
        self._terrains: list[str] = []
        if isinstance(game, TileGame):
            self._points = breakdown_of(game).by_kind
            totals = sum(self._points, Counter[str]())
            self._terrains = [terrain for terrain, _ in totals.most_common()]

    @property
    def height(self) -> float:
        """The height that the standings need. With less, the terrains' rows move closer."""
        if len(self._seats) == 2:
            return self._players_height + _BAR_HEIGHT * len(self._terrains)
        return self._players_height + _HEADING_HEIGHT + _LEADER_HEIGHT * len(self._terrains)

    def draw(self, rect: Rect) -> None:
        """Draw the players, and under them a row for each terrain that paid any points."""
        players, rest = rect.cut_top(self._players_height)
        if len(self._seats) == 2:
            for player, half in enumerate(players.columns(2)):
                self._draw_one_of_two(half, player)
            draw_terrain = self._draw_bars
        else:
            self._draw_ranks(players)
            title, rest = rest.cut_top(_HEADING_HEIGHT)
            if self._terrains:
                slabs.heading(title, tr("Best builders"))
            draw_terrain = self._draw_leaders
        pitch = rest.height / max(len(self._terrains), 1)
        for terrain in self._terrains:
            row, rest = rest.cut_top(pitch)
            draw_terrain(row, terrain)

    @property
    def _players_height(self) -> float:
        """The height of the players' part, without the rows of terrains."""
        if len(self._seats) == 2:
            return _PAIR_HEIGHT + _SCORE_HEIGHT * bool(self._end.scores)
        return _ROW_HEIGHT * len(self._seats)

    def _draw_one_of_two(self, rect: Rect, player: int) -> None:
        """Draw a player's portrait, name and score in a game of two. A winner gets a wreath."""
        has_won = player in self._end.winners
        center = rect.middle[0], rect.y + 55
        if has_won:
            ornaments.wreath(center, 31)
        self._draw_portrait(center, 31, player)
        if has_won and not self._seats[player].bot:  # The characters wear hats already.
            ornaments.crown(center, 31)
        line, score = rect.cut_top(_PAIR_HEIGHT - 21)[1].cut_top(21)
        name = draw.shortened(player_names(self._seats)[player], 18, line.width, bold=True)
        draw.text_in(line, name, size=18, align=draw.MIDDLE, bold=True)
        if self._end.scores:
            points = format_number(self._end.scores[player])
            color = ornaments.GOLD if has_won else theme.MUTED
            draw.text_in(score, points, color, 44, draw.MIDDLE, bold=True)

    def _draw_ranks(self, rect: Rect) -> None:
        """Draw a row for each player, from the highest score down. Winners get a crown."""
        scores = self._end.scores
        for player in sorted(range(len(scores)), key=lambda player: -scores[player]):
            row, rect = rect.cut_top(_ROW_HEIGHT - 2, 2)
            has_won = player in self._end.winners
            color = ornaments.GOLD if has_won else theme.TEXT
            place, rest = row.inset(4, 0).cut_left(28, 4)
            if has_won:
                draw.box(row, ornaments.GOLD, 10, 0.16)
                art.show_at("emblem-crown", place.middle, 30)
            else:
                rank = 1 + sum(score > scores[player] for score in scores)
                draw.text_in(place, format_number(rank), theme.MUTED, 18, draw.MIDDLE)
            portrait, rest = rest.cut_left(36, 10)
            self._draw_portrait(portrait.middle, 13, player)
            points, rest = rest.cut_right(80, 4)
            digits = format_number(scores[player])
            draw.text_in(points.inset(4, 0), digits, color, 26, draw.RIGHT, bold=True)
            name = draw.shortened(player_names(self._seats)[player], 19, rest.width, bold=has_won)
            draw.text_in(rest, name, size=19, bold=has_won)

    def _draw_portrait(self, center: Point, radius: float, player: int) -> None:
        """Draw a player's round portrait: a bot's head with its chip, or a person's chip alone."""
        color = self._looks.color(player)
        if level := self._seats[player].bot:
            figures.bust(center, radius, level, color, beaten=player not in self._end.winners)
            corner = center[0] + radius * 0.9, center[1] + radius * 0.75
            draw.disc(corner, radius * 0.2 + 5, theme.PANEL)
            self._looks.badge(corner, radius * 0.2 + 4, player, None)
        else:
            draw.disc(
                center, radius + 2.5, ornaments.GOLD if player in self._end.winners else color
            )
            draw.disc(center, radius, mixed(color, theme.CARD, 0.72))
            self._looks.badge(center, radius * 0.7, player, None)

    def _draw_bars(self, row: Rect, terrain: str) -> None:
        """Draw two players' points from a terrain as bars that grow apart from the middle."""
        label, track = row.inset(40, 0).centered(row.width - 80, 24).cut_top(16, 2)
        name = terrain_name(terrain)
        sign, words = label.centered(draw.measure(name, 15)[0] + 22, 16).cut_left(16, 4)
        badges.terrain(sign.middle, 7, terrain)
        draw.text_in(words, name, size=15)
        draw.box(track, theme.NIGHT, 3)
        most = max(max(points.values(), default=1) for points in self._points)
        pair = [points[terrain] for points in self._points]
        for player, points in enumerate(pair):
            length = (track.width / 2 - 1) * points / most
            start = track.middle[0] + (1 if player else -1 - length)
            if points:
                draw.box(track._replace(x=start, width=length), self._looks.color(player), 3)
            is_ahead = points == max(pair)
            color = theme.TEXT if is_ahead else theme.MUTED
            line = Rect(row.x, track.y - 12, row.width, 20)
            draw.text_in(line, format_number(points), color, 18, align=player, bold=is_ahead)

    def _draw_leaders(self, row: Rect, terrain: str) -> None:
        """Draw a terrain's row with the highest points from it, and the chips of who got them."""
        most = max(points[terrain] for points in self._points)
        sign, rest = row.inset(8, 0).cut_left(18, 8)
        badges.terrain(sign.middle, 7, terrain)
        draw.text_in(rest, terrain_name(terrain), size=16)
        digits = format_number(most)
        number, rest = rest.cut_right(max(draw.measure(digits, 18, bold=True)[0] + 2, 28), 6)
        draw.text_in(number, digits, size=18, align=draw.RIGHT, bold=True)
        for player, points in enumerate(self._points):
            if points[terrain] == most:
                sign, rest = rest.cut_right(20)
                self._looks.badge(sign.middle, 9, player, None)


def draw_ladder(rect: Rect, achievements: Achievements) -> None:
    """Draw the opponents in a row, with a tick on those who are beaten and a glow on the next."""
    ladder: Sequence[str] = achievements.ladder
    draw.box(rect, theme.NIGHT, 12, 0.5)
    places = rect.inset(4, 0).columns(len(ladder), 0)
    y = rect.middle[1] + 2
    draw.path([(places[0].middle[0], y), (places[-1].middle[0], y)], theme.BORDER, 2.5)
    for level, place in zip(ladder, places, strict=True):
        center = place.middle[0], y
        if level == achievements.next_opponent:
            art.show_at("glow", center, 76, theme.ACCENT, 0.9)
            figures.bust(center, 19, level, theme.ACCENT)
        elif level in achievements.beaten:
            figures.bust(center, 16, level, theme.GOOD, beaten=True)
            slabs.tick((center[0] + 12, y + 14), 6, theme.GOOD)
        else:
            figures.bust(center, 16, level, theme.BORDER)
        widgets.tip_over(place, opponent_name(level))
