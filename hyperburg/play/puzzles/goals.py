"""What a puzzle asks for. Each goal is a count that the rules give, and the least it may be."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple

from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.placements import Placements
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import Award
from hyperburg.core.engine.tile import Tile

YOU = 0
RIVAL = 1


class Aim(StrEnum):
    """The kinds of goal, by what they count once the move is made."""

    SCORE = "score"
    """The points that it pays you at once."""
    RECALL = "recall"
    """The same, in a world where only a recall pays."""
    COMPLETE = "complete"
    """The features that it completes, and that pay you."""
    SHARE = "share"
    """Whether you are among the holders of the target."""
    STEAL = "steal"
    """Whether you alone hold the target."""
    BLOCK = "block"
    """Whether the target has a gap that no tile fits."""
    FARM = "farm"
    """What your meadows would pay at the end."""
    WIN = "win"
    """Your lead after the final scoring."""


class PuzzleGoal(NamedTuple):
    """An aim, and how much of it is asked for."""

    aim: Aim
    least: int = 1
    target: Chip | None = None
    """One of the rival's chips on the feature that the goal is about, if it is about one."""

    @property
    def counts_meadows(self) -> bool:
        """Whether every farmer may matter to it."""
        return self.aim in (Aim.FARM, Aim.WIN)

    def reached(self, after: Position) -> int:
        """The count, in a position whose newest move is the try."""
        return _COUNTS[self.aim](after, self.target)

    def is_met(self, position: Position, move: Move) -> bool:
        with trying(position, move):
            return self.reached(position) >= self.least


@contextmanager
def trying(position: Position, move: Move | None) -> Iterator[None]:
    """Make a move for the time being."""
    position.play(move)
    try:
        yield
    finally:
        position.undo()


def legal_moves(position: Position, tile: Tile) -> Iterator[Move]:
    """Each placement: by itself, and then with each claim and recall."""
    for placement in list(Placements(position.field, tile)):
        yield placement
        yield from position.claims(placement.tile, placement.at)


def paid(after: Position) -> list[Award]:
    """What the newest move has paid you."""
    awards = after.steps[-1].awards
    return [each for each in awards if YOU in each.score.players and each.score.points]


def farmed(position: Position) -> list[Award]:
    """What your meadows would pay you at the end."""
    yours = (each for each in position.final_awards() if YOU in each.score.players)
    return [each for each in yours if each.extent.kind.counts_borders]


def chips_with(after: Position, target: Chip) -> tuple[Chip, ...]:
    """The chips on the target's feature, or those that the newest move has sent home from it."""
    scored = (each.chips for each in after.steps[-1].awards if target in each.chips)
    return next(scored, after.features.under(target).chips)


def _points(after: Position, _: Chip | None) -> int:
    return sum(each.score.points for each in paid(after))


def _holders(after: Position, target: Chip | None) -> tuple[int, ...]:
    assert target
    return after.holders(chips_with(after, target))


def _blocked(after: Position, target: Chip | None) -> int:
    assert target
    needs = after.field.needs
    odds_of = after.rules.matching.odds_of
    gaps = after.gaps.ends(after.features.under(target))
    return any(not odds_of(needs.get(gap, 0)) for gap in gaps)


def _lead(after: Position, _: Chip | None) -> int:
    totals = after.projected()
    return totals[YOU] - totals[RIVAL]


_COUNTS: dict[Aim, Callable[[Position, Chip | None], int]] = {
    Aim.SCORE: _points,
    Aim.RECALL: _points,
    Aim.COMPLETE: lambda after, _: len(paid(after)),
    Aim.SHARE: lambda after, target: YOU in _holders(after, target),
    Aim.STEAL: lambda after, target: _holders(after, target) == (YOU,),
    Aim.BLOCK: _blocked,
    Aim.FARM: lambda after, _: sum(each.score.points for each in farmed(after)),
    Aim.WIN: _lead,
}
