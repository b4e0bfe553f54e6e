"""The signs around the coach's ghost: which move it is, its chip, and the other move's space."""

from hyperburg.core.engine.move import Move, piece_claimed
from hyperburg.core.engine.position import Position
from hyperburg.graphics.color import WHITE
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.board_view import Locator
from hyperburg.gui.screens.tile_game.coach_list import verdict_color
from hyperburg.gui.widgets import draw, theme
from hyperburg.play.coach import Comparison
from hyperburg.text.coach import better_move_label, played_move_label
from hyperburg.text.translation import tr


def draw_comparison(locator: Locator, position: Position, comparison: Comparison) -> None:
    """Label the coach's ghost, show its claim or recall, and outline the other move's space."""
    judgement = comparison.judgement
    ghost = comparison.move
    other = comparison.other
    if other and other.at != ghost.at:
        color = verdict_color(other == judgement.best)
        outlines.outline_cell(locator, other.at, color, 1.5, 0.8)
        if middle := locator.point_of(other.at):
            outlines.draw_label(middle, _label(other, comparison), color)
    outlines.ring_cell(locator, ghost.at)
    if corners := locator.corners_of(ghost.at):
        middle_x = sum(x for x, _ in corners) / len(corners)
        top = min(y for _, y in corners)
        color = verdict_color(ghost == judgement.best)
        outlines.draw_label((middle_x, top - 14), _label(ghost, comparison), color)
    _draw_new_chip(locator, position, ghost)
    _ring_recalled_chip(locator, position, ghost)


def _label(move: Move, comparison: Comparison) -> str:
    """Return the label that says whether a move is the one played, a better one or the best."""
    judgement = comparison.judgement
    if move != judgement.best:
        return played_move_label(judgement, comparison.reader)
    return better_move_label() if judgement.played not in (None, move) else tr("Best move")


def _draw_new_chip(locator: Locator, position: Position, move: Move) -> None:
    """Draw the chip that a move puts down, on the piece that it claims."""
    piece = piece_claimed(move, position.rules)
    point = locator.piece_point(move.at, piece) if piece else None
    if piece and point:
        draw.disc(point, 12, theme.INK, 0.85)
        draw.ring(point, 11, WHITE, 2)
        badges.star(point, 9, position.colors[position.current])
        # Seen from some sides, the chip lies in front of another piece, so it names its terrain.
        badges.terrain_tag(point, piece.terrain)


def _ring_recalled_chip(locator: Locator, position: Position, move: Move) -> None:
    """Ring and label the chip that a move takes back."""
    for chip in position.placed():
        if chip.cell == move.recall and (point := locator.chip_point(chip)):
            draw.ring(point, 20, theme.INK, 6, 0.7)
            draw.ring(point, 20, WHITE, 2.5)
            outlines.draw_label((point[0], point[1] - 32), tr("Take back"), theme.TEXT)
