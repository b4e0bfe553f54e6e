"""What the players have completed. It keeps a pennant, and its owner's color on its landmarks."""

from collections.abc import Callable
from typing import NamedTuple

from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.core.engine.position import Position, Step
from hyperburg.core.engine.scoring import Award
from hyperburg.graphics.scene.cubes.layers import Layer
from hyperburg.graphics.scene.cubes.mesh import Mesh, merged, one_layer
from hyperburg.graphics.scene.cubes.models.signs import pennant
from hyperburg.graphics.scene.geometry import Floats


class Pennant(NamedTuple):
    """A pole on a completed feature, with a flag for each of `colors`."""

    colors: tuple[int, ...]
    foot: Floats
    pole: float
    slot: int
    """The slot of emphasis of the piece that it stands on."""


class _Followed(NamedTuple):
    """A move, and how many pennants and slots there were before it."""

    turn: int
    step: Step
    pennants: int
    slots: int

    def is_among(self, steps: list[Step]) -> bool:
        """Whether this move is still among a game's steps, and so has not been undone."""
        return self.turn < len(steps) and steps[self.turn] is self.step


class CompletedFeatures:
    """The pennants and the owners of completed features.

    It follows a game's steps, so that a move costs the same in a game of any length.
    """

    def __init__(
        self,
        pennant_for: Callable[[Chip, tuple[int, ...]], Pennant | None],
        slots_of: Callable[[Feature], list[int]],
    ) -> None:
        """`pennant_for` gets a chip and its scorers' colors; it gives None on a tile not shown."""
        self._pennant_for = pennant_for
        self._slots_of = slots_of
        self._followed: list[_Followed] = []
        self.pennants: list[Pennant] = []
        self.slots: list[int] = []
        self.colors: list[int] = []
        """The color of whoever owns each of `slots`."""
        self._mesh: Mesh | None = None

    def follow(self, position: Position) -> None:
        """Update the pennants and owners to a position, after any moves and undos."""
        steps = position.steps
        followed = self._followed
        while followed and not followed[-1].is_among(steps):
            undone = followed.pop()
            del self.pennants[undone.pennants :]
            del self.slots[undone.slots :]
            del self.colors[undone.slots :]
            if undone.step.awards:
                self._mesh = None
        for turn in range(followed[-1].turn + 1 if followed else 0, len(steps)):
            if steps[turn].move:  # All passes are one object, which would mark no place in a game.
                followed.append(_Followed(turn, steps[turn], len(self.pennants), len(self.slots)))
                for award in steps[turn].awards:
                    self._add(award, position)

    def _add(self, award: Award, position: Position) -> None:
        """Add a pennant and the owners' colors for the feature that an award completed.

        Tied owners color its pieces in turn. An award for a recalled chip adds nothing.
        """
        feature = position.features.under(award.chips[0])
        if not feature.kind.scores_itself:  # What a chip was recalled from is free again.
            return
        players = award.score.players
        colors = tuple(position.colors[player] for player in players)
        chip = next(chip for chip in award.chips if chip.player in players)
        if raised := self._pennant_for(chip, colors):
            self.pennants.append(raised)
            self._mesh = None
        slots = self._slots_of(feature)
        self.slots += slots
        self.colors += (colors[place % len(colors)] for place in range(len(slots)))

    @property
    def mesh(self) -> Mesh:
        """The mesh of all the pennants. It is the same object until one comes or goes."""
        if self._mesh is None:
            flags = [pennant(each.colors, each.pole) for each in self.pennants]
            places = [value for each in self.pennants for value in (*each.foot.tolist(), each.slot)]
            self._mesh = one_layer(Layer.WALLS, merged(flags, places))
        return self._mesh
