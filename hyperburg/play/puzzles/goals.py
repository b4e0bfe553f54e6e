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
    """The points that the move pays you at once."""
    RECALL = "recall"
    """The same, in a world where only a recall pays."""
    COMPLETE = "complete"
    """The features that the move completes, and that pay you."""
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
        """Whether meadows can matter to the goal: it is to farm points, or to win the game."""
        return self.aim in (Aim.FARM, Aim.WIN)

    def reached(self, after: Position) -> int:
        """Return the number that the goal counts, such as the points scored, after a try.

        The try must be the position's newest move. A goal to share, steal or block counts 1 if it
        is met, and otherwise 0.
        """
        return _COUNTS[self.aim](after, self.target)

    def is_met(self, position: Position, move: Move) -> bool:
        """Return whether a move meets the goal. The position is left as it was."""
        with temporarily_playing(position, move):
            return self.reached(position) >= self.least


@contextmanager
def temporarily_playing(position: Position, move: Move | None) -> Iterator[None]:
    """Play a move for the length of a `with` block, and then undo it."""
    position.play(move)
    try:
        yield
    finally:
        position.undo()


def legal_moves(position: Position, tile: Tile) -> Iterator[Move]:
    """Yield each placement of a tile: by itself, and then with each claim and recall."""
    for placement in list(Placements(position.field, tile)):
        yield placement
        yield from position.claims(placement.tile, placement.at)


def _your_awards(after: Position) -> list[Award]:
    """Return the awards of the newest move that have paid the solver points."""
    awards = after.steps[-1].awards
    return [each for each in awards if YOU in each.score.players and each.score.points]


def _meadow_points(position: Position, _: Chip | None) -> int:
    """Return what the solver's meadows would pay at the end of the game."""
    yours = (each for each in position.final_awards() if YOU in each.score.players)
    return sum(each.score.points for each in yours if each.extent.kind.counts_borders)


def chips_on_feature_of(after: Position, target: Chip) -> tuple[Chip, ...]:
    """Return all the chips on a chip's feature, even if the newest move has sent them home."""
    scored = (each.chips for each in after.steps[-1].awards if target in each.chips)
    return next(scored, after.features.under(target).chips)


def _points_scored(after: Position, _: Chip | None) -> int:
    """Return the points that the newest move has paid the solver."""
    return sum(each.score.points for each in _your_awards(after))


def _holders(after: Position, target: Chip | None) -> tuple[int, ...]:
    """Return the players with the most chips on the feature that the `target` chip is on."""
    assert target
    return after.holders(chips_on_feature_of(after, target))


def _is_blocked(after: Position, target: Chip | None) -> int:
    """Return whether the feature under the `target` chip has a gap that no tile fits."""
    assert target
    needs = after.field.needs
    odds_of = after.rules.matching.odds_of
    gaps = after.gaps.ends(after.features.under(target))
    return any(not odds_of(needs.get(gap, 0)) for gap in gaps)


def _lead(after: Position, _: Chip | None) -> int:
    """Return how many points the solver would be ahead if the game ended now."""
    totals = after.projected()
    return totals[YOU] - totals[RIVAL]


_COUNTS: dict[Aim, Callable[[Position, Chip | None], int]] = {
    Aim.SCORE: _points_scored,
    Aim.RECALL: _points_scored,
    Aim.COMPLETE: lambda after, _: len(_your_awards(after)),
    Aim.SHARE: lambda after, target: YOU in _holders(after, target),
    Aim.STEAL: lambda after, target: _holders(after, target) == (YOU,),
    Aim.BLOCK: _is_blocked,
    Aim.FARM: _meadow_points,
    Aim.WIN: _lead,
}
