"""The signs round a move that the coach shows: which it is, its chip, and the other move's cell."""

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.graphics.color import WHITE, Color
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.field_view import Locator
from hyperburg.gui.widgets import draw, theme
from hyperburg.play.coach import Comparison


def draw_comparison(locator: Locator, position: Position, comparison: Comparison) -> None:
    move = comparison.move
    other = comparison.other
    if other and other.at != move.at:
        words, color = _look_of(other, comparison)
        outlines.outline_cell(locator, other.at, color, 1.5, 0.8)
        if middle := locator.point_of(other.at):
            outlines.tag(middle, words, color)
    outlines.ring_cell(locator, move.at)
    _draw_chip(locator, position, move)
    if corners := locator.corners_of(move.at):
        x, y = (sum(each[0] for each in corners) / len(corners), min(each[1] for each in corners))
        outlines.tag((x, y - 4), *_look_of(move, comparison))


def _look_of(move: Move, comparison: Comparison) -> tuple[str, Color]:
    if move != comparison.judgement.best:
        return "played", theme.BAD
    return "better" if comparison.other else "best", theme.GOOD


def _draw_chip(locator: Locator, position: Position, move: Move) -> None:
    """Draw the chip that the move puts down, or ring the one that it takes back."""
    rules = position.rules
    zone = rules.space.zone_numbers[move.chip] if move.chip else None
    piece = None if zone is None else rules.tiles.pieces_by_zone(move.tile)[zone]
    if piece and (point := locator.piece_point(move.at, piece)):
        draw.disc(point, 14, theme.INK, 0.85)
        draw.ring(point, 13, WHITE, 2)
        badges.star(point, 10, position.current)
        # From some sides it lies in front of another piece than its own.
        badge = point[0] + 14, point[1] + 14
        draw.disc(badge, 10, theme.INK)
        badges.terrain(badge, 6, piece.terrain)
    for chip in position.placed() if move.recall is not None else ():
        if chip.cell == move.recall and (point := locator.chip_point(chip)):
            draw.ring(point, 20, theme.INK, 6, 0.7)
            draw.ring(point, 20, WHITE, 2.5)
            outlines.tag((point[0], point[1] - 32), "recall", theme.TEXT)
