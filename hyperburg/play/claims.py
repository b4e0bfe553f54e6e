"""What can be done with a chip once the tile is down."""

from typing import NamedTuple

from hyperburg.core.engine.feature import Chip, Extent
from hyperburg.core.engine.kinds import Piece
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.play.advice.effects import Effects
from hyperburg.play.advice.holdings import Gap, gaps_after
from hyperburg.play.advice.recalls import recalls_with


class Claim(NamedTuple):
    """A piece of the tile that is down, on which a chip could go; or a chip to take back."""

    move: Move
    piece: Piece
    extent: Extent
    points: int | None
    """What it scores at once, if anything."""
    gaps: tuple[Gap, ...]
    recalled: Chip | None = None


def claims_with(position: Position, effects: Effects, placement: Move) -> list[Claim]:
    """A placement's claims, and then its recalls, the best paid first.

    The claims are in the list's order, so that the first is the one that the chosen row spoke of.
    """
    rules = position.rules
    claims = []
    for _, join in effects.claims(placement):
        piece = join.pieces[0]
        move = placement._replace(chip=rules.space.zones[piece.zones[0]])
        scores = join.points(True) if join.complete and join.kind.scores_itself else None
        claims.append(Claim(move, piece, join.extent, scores, gaps_after(position, move, join)))
    for chip, extent, points, gaps in recalls_with(position, placement):
        under = rules.tiles.pieces_by_zone(position.field.tiles[chip.cell])[chip.zone]
        assert under
        move = placement._replace(recall=chip.cell)
        claims.append(Claim(move, under, extent, points, gaps, chip))
    return claims
