"""The moves that end a game, ranked exactly by the mover's share of the win.

A move ends the game if it is the last one, or if it leaves no room on a planet.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hyperburg.core.bots.mirror import mirror_of
from hyperburg.core.engine.feature import Feature, FeatureState, Join
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.placements import Placements
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import lead_of
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile


class FinalResult(NamedTuple):
    """How a game ends for the player who makes its last move. A greater result is a better one."""

    share: float
    """The player's share of the win: 1 alone, 1/2 in a tie of two, and 0 in a loss."""
    lead: float
    """The player's points, less the mean of the others'."""


class Endgame:
    """The moves with the tile in hand that would end the game. Valid until the position changes.

    With `moves_left` of 1 every placement ends the game. Otherwise there are usually no such moves.
    """

    def __init__(self, position: Position, tile: Tile, moves_left: int) -> None:
        self._position = position
        self._tile = tile
        self._filling: list[Move] = []
        self.is_forced = moves_left == 1
        """Whether every placement ends the game."""
        if not self.is_forced and _is_nearly_full(position):
            self._filling = _placements_that_fill(position, tile)
            self.is_forced = len(self._filling) == len(Placements(position.field, tile))
        self.best: Move | None = None
        """The placement that ends the game best, with its claim or recall, if any ends it."""
        self.best_result = FinalResult(0.0, 0.0)
        self.worst_share = 1.0
        """The least share of the win that such a placement can get."""
        if self.is_forced or self._filling:
            self._projected = position.projected()
            self._complete = [feature for feature in position.held() if feature.complete]
            self._try_placements()

    @property
    def decisive_move(self) -> Move | None:
        """The best game-ending move, if it wins outright or all moves end the game; else None."""
        return self.best if self.is_forced or self.best_result.share == 1 else None

    def is_ended_by(self, move: Move) -> bool:
        """Return whether a move's placement ends the game, whatever its claim or recall."""
        return self.is_forced or Move(move.tile, move.at) in self._filling

    def is_needless_loss(self, move: Move) -> bool:
        """Return whether a move ends the game in a loss, or with a smaller share than `best`."""
        if not self.is_ended_by(move):
            return False
        share = self.result_of(move).share
        return not share or share < self.best_result.share

    def favors_passing(self, is_last_turn: bool) -> bool:
        """Return whether every placement gives away more of the win than a pass would.

        Before the last turn a pass leaves the game open, so it is only better than a sure loss.
        """
        if not self.is_forced or (self.best_result.share and not is_last_turn):
            return False
        return self.result_of(None).share > self.best_result.share

    def result_of(self, move: Move | None) -> FinalResult:
        """Return the mover's `FinalResult` if the game ended with this move. None is a pass.

        That is the mover's share of the win, and lead in points.
        """
        return self._result(self._points_after(move)[0] if move else self._projected)

    def _try_placements(self) -> None:
        """Try the placements that end the game, and set `best`, `best_result` and `worst_share`.

        Only placements that provably change none of those are skipped.
        """
        if not self.is_forced:
            for placement in self._filling:
                self._try(placement)
            return
        field = self._position.field
        ceilings: dict[Cell, int] = {}
        for group in field.groups_for(self._tile):
            for cell in field.groups[group]:
                ceiling = self._claim_ceiling(cell)
                if ceiling is None:
                    for placement in self._placements_on(cell):
                        self._try(placement)
                else:
                    ceilings[cell] = ceiling
        # These cells differ only in what the mover can claim there, so try the likeliest first.
        best_claim = -1
        for cell in sorted(ceilings, key=ceilings.__getitem__, reverse=True):
            if ceilings[cell] <= best_claim:
                break
            best_claim = max(best_claim, *map(self._try, self._placements_on(cell)))

    def _placements_on(self, cell: Cell) -> list[Move]:
        """Return a move with no chip for each way in which the tile in hand fits an open cell."""
        need = self._position.field.needs[cell]
        return [Move(way, cell) for way in self._position.rules.matching.fitting(self._tile, need)]

    def _claim_ceiling(self, cell: Cell) -> int | None:
        """Return an upper bound on the points of a claim on this cell, or 0 with no chip in hand.

        Return None if a tile there could add to a held feature, or complete one that pays at once.
        """
        position = self._position
        links = Counter(position.gaps.met_on(cell).values())
        for feature, count in links.items():
            if feature.chips or (feature.open == count and _scores_on_completion(feature)):
                return None
        if any(monastery.chips for monastery in position.features.surrounded_by(cell)):
            return None
        if not position.chips[position.current]:
            return 0
        return max(self._points_if_all_joined(cell, list(links)), default=0)

    def _points_if_all_joined(self, cell: Cell, met: list[Feature]) -> Iterator[int]:
        """Yield the most that each piece of the tile in hand could pay on a cell.

        That is its points if it joined every feature of its kind in `met`.
        """
        position = self._position
        pieces = position.rules.tiles.pieces(self._tile)
        for piece in pieces:
            kind = piece.kind
            joined = [feature for feature in met if feature.kind is kind]
            size = 1 + sum(feature.size for feature in joined)
            extras = sum(feature.extras for feature in joined)
            extras += sum(other.extras for other in pieces if other.kind is kind)
            still_open = len(piece.links)
            if kind.grows_by_neighbors:
                around = position.rules.space.around(cell)
                size += sum(neighbor in position.field.tiles for neighbor in around)
                still_open = 1 + len(around) - size
            yield kind.points(size, extras, kind.is_complete(size, still_open))

    def _try(self, placement: Move) -> int:
        """Update the best and the worst ending with one placement, and its claims and recalls.

        Return the most points that a claim on this placement would score.
        """
        points, joins = self._points_after(placement)
        self.worst_share = min(self.worst_share, self._result(points).share)
        # A claim or a recall changes only the mover's points, so the one that pays most is best.
        claims = list(self._claims(placement, joins))
        choices = [(0, placement), *claims, *self._recalls(placement, joins)]
        extra_points, move = max(choices, key=lambda choice: choice[0])
        points[self._position.current] += extra_points
        result = self._result(points)
        if self.best is None or result > self.best_result:
            self.best = move
            self.best_result = result
        return max((claim_points for claim_points, _ in claims), default=0)

    def _claims(self, placement: Move, joins: list[Join]) -> Iterator[tuple[int, Move]]:
        """Yield (points, move) for each claim that the mover could add to a final placement."""
        position = self._position
        if position.chips[position.current]:
            for join in joins:
                if join.takes_chip:
                    zone = position.rules.space.zones[join.pieces[0].zones[0]]
                    points = join.points(join.complete and join.kind.scores_itself)
                    yield points, Move(placement.tile, placement.at, zone)

    def _recalls(self, placement: Move, joins: list[Join]) -> Iterator[tuple[int, Move]]:
        """Yield (extra points, move) for each of the mover's recalls from a finished feature.

        The extra points are those beyond what the end of the game would pay for the chip.
        """
        if self._position.rules.recalls:
            for feature in (*self._complete, *(join for join in joins if join.complete)):
                points = feature.points(True) - feature.points(False)
                for chip in feature.chips:
                    if chip.player == self._position.current:
                        yield points, placement._replace(recall=chip.cell)

    def _points_after(self, move: Move) -> tuple[list[int], list[Join]]:
        """Return each player's final points after a move, and the features that the move makes."""
        joins, step = self._position.preview(move)
        changes = self._position.projected_change(joins, step.awards)
        return [old + change for old, change in zip(self._projected, changes, strict=True)], joins

    def _result(self, points: Sequence[int]) -> FinalResult:
        """Turn each player's final points into the mover's share of the win and lead."""
        mover = self._position.current
        most = max(points)
        share = 1 / points.count(most) if points[mover] == most else 0.0
        return FinalResult(share, lead_of(points, mover))


def _scores_on_completion(feature: FeatureState) -> bool:
    """Return whether a feature pays at once when it is finished, which a meadow never does."""
    return feature.kind.scores_itself and feature.kind.complete is not None


def _is_nearly_full(position: Position) -> bool:
    """Return whether so few open cells can still take a tile that one tile might fill or block all.

    This is always False in an endless space.
    """
    rules = position.rules
    if rules.space.size is None:
        return False
    usable = sum(rules.matching.odds_of(need) > 0 for need in position.field.needs.values())
    return usable <= 1 + len(rules.space.faces)


def _placements_that_fill(position: Position, tile: Tile) -> list[Move]:
    """Return the placements after which no tile fits anywhere."""
    found = []
    with mirror_of(position) as mirror:
        for placement in Placements(position.field, tile):
            mirror.play(placement)
            if not mirror.position.field.has_room():
                found.append(placement)
            mirror.undo()
    return found
