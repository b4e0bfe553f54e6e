"""What the players have completed: it keeps a pennant, and its owner's color on its landmarks."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.core.engine.position import Position, Step
from hyperburg.core.engine.scoring import Award
from hyperburg.graphics.scene.cubes.layers import Layer
from hyperburg.graphics.scene.cubes.mesh import Mesh, merged
from hyperburg.graphics.scene.cubes.models.signs import pennant
from hyperburg.graphics.scene.geometry import NOTHING, Floats


class Pennant(NamedTuple):
    players: tuple[int, ...]
    foot: Floats
    pole: float


class _Followed(NamedTuple):
    """A move, and how many pennants and slots there were before it."""

    turn: int
    step: Step
    pennants: int
    slots: int


def _still_stands(followed: _Followed, steps: list[Step]) -> bool:
    return followed.turn < len(steps) and steps[followed.turn] is followed.step


class Completed:
    """The pennants and owners of completed features.

    It follows a game's steps, so that a move costs the same in a game of any length.
    """

    def __init__(
        self,
        spot_of: Callable[[Chip], Floats | None],
        slots_of: Callable[[Iterable[Feature]], list[int]],
        pole_for: Callable[[Feature], float],
    ) -> None:
        """`spot_of` is None for a chip on a tile that is not shown."""
        self._spot_of = spot_of
        self._slots_of = slots_of
        self._pole_for = pole_for
        self._followed: list[_Followed] = []
        self.pennants: list[Pennant] = []
        self.slots: list[int] = []
        self.owners: list[int] = []
        """The player who owns each of `slots`."""
        self._mesh: Mesh | None = None

    def follow(self, position: Position) -> None:
        """Catch up with any number of moves and undos."""
        steps = position.steps
        followed = self._followed
        while followed and not _still_stands(followed[-1], steps):
            last = followed.pop()
            del self.pennants[last.pennants :], self.slots[last.slots :], self.owners[last.slots :]
            self._mesh = None if last.step.awards else self._mesh
        for turn in range(followed[-1].turn + 1 if followed else 0, len(steps)):
            if steps[turn].move:  # All passes are one object, which would mark no place in a game.
                followed.append(_Followed(turn, steps[turn], len(self.pennants), len(self.slots)))
                for award in steps[turn].awards:
                    feature = position.features.under(award.chips[0])
                    if feature.kind.scores_itself:  # What a chip was recalled from is free again.
                        self._add(award, feature)

    def _add(self, award: Award, feature: Feature) -> None:
        players = award.score.players
        slots = self._slots_of([feature])
        self._mesh = None
        foot = self._spot_of(next(chip for chip in award.chips if chip.player in players))
        if foot is not None:
            self.pennants.append(Pennant(players, foot, self._pole_for(feature)))
        self.slots += slots
        self.owners += (players[place % len(players)] for place in range(len(slots)))

    @property
    def mesh(self) -> Mesh:
        """Of all the pennants. It is the same object until one comes or goes."""
        if self._mesh is None:
            places = [value for each in self.pennants for value in (*each.foot.tolist(), -1)]
            flags = merged([pennant(each.players, each.pole) for each in self.pennants], places)
            self._mesh = tuple(flags if layer is Layer.WALLS else NOTHING for layer in Layer)
        return self._mesh
