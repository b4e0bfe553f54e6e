"""What can be done with a chip once the tile is down."""

from typing import NamedTuple

from hyperburg.core.engine.feature import Chip, Extent
from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.play.advice.holdings import Gap, gaps_after
from hyperburg.play.advice.recalls import recalls_with


class Claim(NamedTuple):
    """A piece of the tile that is down, on which a chip could go; or a chip to take back."""

    move: Move
    piece: Piece
    extent: Extent
    points: int | None
    """What the chip scores at once, if anything."""
    gaps: tuple[Gap, ...]
    zones: tuple[str, ...] = ()
    """The names of all the tile's zones by which a move can make this claim."""
    recalled: Chip | None = None

    def is_made_by(self, move: Move) -> bool:
        """Return whether a move with the same placement puts or takes back just this chip."""
        return move.recall == self.move.recall if self.recalled else move.chip in self.zones


def claims_with(position: Position, placement: Move) -> list[Claim]:
    """Return a `Claim` for each way to put a chip on a placed tile, and then for each recall.

    The claims are in the order of the world's terrains, so turning the tile never reorders them.
    """
    rules = position.rules
    joins = position.joins(placement.tile, placement.at) if position.chips[position.current] else []
    free = [join for join in joins if join.takes_chip]
    claims = []
    for join in sorted(free, key=lambda join: rules.kinds.index(join.kind)):
        zones = tuple(rules.space.zones[zone] for piece in join.pieces for zone in piece.zones)
        move = placement._replace(chip=zones[0])
        points = join.points(True) if join.complete and join.kind.scores_itself else None
        gaps = gaps_after(position, move, join)
        claims.append(Claim(move, join.pieces[0], join.extent, points, gaps, zones))
    for chip, extent, points, gaps in recalls_with(position, placement):
        under = rules.tiles.pieces_by_zone(position.field.tiles[chip.cell])[chip.zone]
        assert under
        move = placement._replace(recall=chip.cell)
        claims.append(Claim(move, under, extent, points, gaps, recalled=chip))
    return claims


def points_received(position: Position, move: Move) -> int:
    """Return the points that a move pays at once to the player who makes it."""
    _, step = position.preview(move)
    scores = (award.score for award in step.awards)
    return sum(score.points for score in scores if position.current in score.players)
