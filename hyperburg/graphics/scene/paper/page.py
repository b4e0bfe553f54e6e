"""The school game as a page of squared paper. The window and `hyperburg render` both draw this."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

import numpy as np

from hyperburg.core.school.board import Square
from hyperburg.core.school.game import BLUE, RED, PaperGame
from hyperburg.core.school.standing import moves_of, owners, territory
from hyperburg.graphics.color import Color, mixed, rgb
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.palette import BACKGROUND
from hyperburg.graphics.scene.paper.ballpoint import ballpoint
from hyperburg.graphics.scene.paper.handwriting import frame_lines, hatching, loop
from hyperburg.graphics.scene.paper.marks import Fills, PageMark, Strokes, box, circle, solid

PAPER = rgb("#FBF8EE")
INKS = rgb("#D3222F"), rgb("#1F3FB8")
PENCIL = rgb("#33343E")
HIGHLIGHTER = rgb("#FFE12E")
DOT_SHAPES = circle(16), circle(4) * 1.3
"""Red's dots are round and Blue's are diamonds, so that color is never the only sign."""
PRIVATE_WASH = 0.2
NEARER_WASH = 0.08
CORNERS = np.array([[(0, 0), (0.3, 0), (0, 0.3)], [(1, 1), (0.7, 1), (1, 0.7)]])
"""Territory turns down a square's corner: Red's the top left, and Blue's the bottom right."""

_RULING = rgb("#BBD0E4")
_MARGIN_LINE = rgb("#EE9AA4")
_UNIT_SQUARE = box(0, 0, 1, 1)


@dataclass(frozen=True)
class Page:
    """A board of `size` squares a side, on a sheet that fills a picture of so many pixels."""

    size: int
    width: int
    height: int

    @property
    def side(self) -> int:
        """A square's width in pixels. It is whole, so that all ruled lines are equally sharp."""
        room = min(self.width * 0.86, self.height * 0.9)
        return max(int(room / max(self.size + 0.5, 5)), 1)

    @property
    def corner(self) -> tuple[int, int]:
        """The pixel at the board's top left corner."""
        extent = self.size * self.side
        return (self.width - extent) // 2, (self.height - extent) // 2

    def square_at(self, x: float, y: float) -> Square | None:
        """Return the square under a pixel, or None outside the board."""
        left, top = self.corner
        column = floor((x - left) / self.side)
        row = floor((y - top) / self.side)
        return (column, row) if 0 <= column < self.size and 0 <= row < self.size else None

    def middle_of(self, square: Square) -> tuple[float, float]:
        """Return the pixel in the middle of a square."""
        x, y = self._pixels(np.add(square, 0.5)).tolist()
        return x, y

    def marks(self, game: PaperGame, shaded: bool = False, writing: bool = False) -> list[PageMark]:
        """Return the strokes and fills that draw the whole page of a school game.

        `shaded` adds each player's territory. `writing` leaves out the last move, which is
        animated.
        """
        filled = owners(game)
        if writing:
            del filled[game.history[-1]]
        marks = self._sheet()
        if shaded:
            marks += self._territory(game)
        for player in (RED, BLUE):
            marks += self.hatched([at for at, who in filled.items() if player in who], player)
        marks.append(
            Strokes(self._pixels(frame_lines(self.size)), PENCIL, 1.3 * self._pen_width, 0.9)
        )
        marks += self._dots(game)
        if game.history and not writing:
            ring = self._pixels(loop(game.history[-1]))[None]
            pressure = np.interp(
                np.linspace(0, 1, ring.shape[1]), (0, 0.2, 0.8, 1), (0.6, 1, 1, 0.4)
            )
            marks.append(Strokes(ring, PENCIL, 1.7 * self._pen_width, 0.92, pressure))
        return marks + self._pens(game)

    def hatched(
        self, squares: Sequence[Square], player: int, done: float = 1, opacity: float = 1
    ) -> list[PageMark]:
        """Return the marks of a player's hatching on some squares, over a faint tint of their ink.

        Only the share `done` of each square's strokes is drawn.
        """
        if not squares:
            return []
        strokes = min(max(round(self.side / self._pen_width / 3), 7), 15)
        hatchings = [hatching(square, player, strokes) for square in squares]
        points, pressure = (
            np.concatenate([part[: ceil(done * strokes)] for part in parts])
            for parts in zip(*hatchings, strict=True)
        )
        return [
            self._wash(squares, INKS[player], 0.09 * done * opacity),
            Strokes(self._pixels(points), INKS[player], self._pen_width, 0.92 * opacity, pressure),
        ]

    def highlighted(self, square: Square) -> list[PageMark]:
        """Return the marks that color a square with a yellow highlighter."""
        return [self._wash([square], HIGHLIGHTER, 0.5)]

    def bracketed(self, square: Square) -> list[PageMark]:
        """Return the marks of the keyboard's cursor on a square: an angle at each corner."""
        corners = _UNIT_SQUARE[:, None]
        arms = (1 - 2 * corners) * np.eye(2)
        overlap = self._pen_width / self.side
        lines = np.stack([corners - overlap * arms, corners + 0.3 * arms], axis=2).reshape(-1, 2, 2)
        return [Strokes(self._pixels(lines + square), PENCIL, 2 * self._pen_width)]

    def crossed_out(self, square: Square) -> list[PageMark]:
        """Return the marks of a penciled cross over a square."""
        lines = self._pixels(box(0.28, 0.28, 0.72, 0.72)[[[0, 2], [1, 3]]] + square)
        return [
            Strokes(lines, PAPER, 4 * self._pen_width),
            Strokes(lines, PENCIL, 1.8 * self._pen_width),
        ]

    @property
    def _pen_width(self) -> float:
        """The width of a pen's line, in pixels."""
        return float((self.side * min(self.width, self.height)) ** 0.5 / 115)

    def _pixels(self, places: Floats) -> Floats:
        """Convert places from squares to pixels."""
        return np.array(places * self.side + self.corner)

    def _wash(self, squares: Sequence[Square], color: Color, opacity: float) -> Fills:
        """Return a `Fills` mark that tints some squares with a translucent color."""
        return Fills(self._pixels(np.reshape(squares, (-1, 1, 2)) + _UNIT_SQUARE), color, opacity)

    def _sheet(self) -> list[PageMark]:
        """Return the marks of the empty paper, with its ruling, its margin and its holes."""
        x, y = self.corner
        side = self.side
        short = min(self.width, self.height)
        edge = round(short * 0.018)
        line = max(round(short / 900), 1)
        right = self.width - edge
        bottom = self.height - edge
        sharp = line % 2 / 2
        downs = [[(at, edge), (at, bottom)] for at in range(edge + (x - edge) % side, right, side)]
        overs = [[(edge, at), (right, at)] for at in range(edge + (y - edge) % side, bottom, side)]
        marks: list[PageMark] = [
            Fills(box(edge, edge, right, bottom)[None], PAPER),
            Strokes(np.add(downs, (sharp, 0)) if downs else np.empty(0), _RULING, line),
            Strokes(np.add(overs, (0, sharp)) if overs else np.empty(0), _RULING, line),
        ]
        margin = min(edge + short * 0.16, edge + (x - edge) * 0.62)
        marks.append(
            Strokes(np.array([[(margin, edge), (margin, bottom)]]), _MARGIN_LINE, 2 * line)
        )
        if margin - edge > short * 0.06:
            holes = [[((edge + margin) / 2, self.height * share)] for share in (0.28, 0.72)]
            marks += solid(circle(32) * short * 0.016 + holes, BACKGROUND)
        return marks

    def _territory(self, game: PaperGame) -> list[PageMark]:
        """Return the marks of both players' territory: each square's tint and turned-down corner.

        The corner is filled where only that player can get, and outlined where they are nearer.
        """
        private, _, nearer = territory(game)
        marks: list[PageMark] = []
        for player, ink in enumerate(INKS):
            marks.append(self._wash(private[player], ink, PRIVATE_WASH))
            marks.append(self._wash(nearer[player], ink, NEARER_WASH))
            corner = CORNERS[player]
            faded = mixed(ink, PAPER, 0.3)
            alone, near = (np.reshape(each[player], (-1, 1, 2)) for each in (private, nearer))
            marks += solid(self._pixels(alone + corner), faded)
            marks.append(Strokes(self._pixels(near + corner[1:]), faded, 1.1 * self._pen_width))
        return marks

    def _dots(self, game: PaperGame) -> list[PageMark]:
        """Return the marks of a dot on each legal move. The waiting player's are paler."""
        moves = moves_of(game, RED), moves_of(game, BLUE)
        shared = set(moves[RED]) & set(moves[BLUE])
        marks: list[PageMark] = []
        for player, aside in ((RED, -0.17), (BLUE, 0.17)):
            places = [(x + aside * ((x, y) in shared), y) for x, y in moves[player]]
            waits = player != game.current
            radius = min(0.105, 3.4 * self._pen_width / self.side) * (0.75 if waits else 1)
            dots = np.reshape(places, (-1, 1, 2)) + 0.5 + DOT_SHAPES[player] * radius
            marks += solid(self._pixels(dots), mixed(INKS[player], PAPER, 0.4 * waits))
        return marks

    def _pens(self, game: PaperGame) -> list[PageMark]:
        """Return the marks of the two pens beside the board, or none if they do not fit."""
        short = min(self.width, self.height)
        board_ends = self.width - self.corner[0]
        room = min(self.corner[0] - short * 0.018, short * 0.36)
        if room < short * 0.13:
            return []
        length = min(short * 0.62, room * 3.2)
        marks = []
        for player, across, lean in ((RED, 0.27, 0.035), (BLUE, 0.56, 0.075)):
            forward = 0.13 * (player == game.current and not game.over)
            tip = board_ends + room * across, self.height / 2 + length * (0.58 - forward)
            marks += ballpoint(tip, length, lean, INKS[player])
        return marks
