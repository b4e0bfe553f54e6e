"""Whom to play against in the last round: the rivals who can still win.

Until then a bot measures its lead against the mean of its rivals. On its last turn only the
highest rival counts. Since the others' last tiles are unknown, "highest" is softened a little.
"""

from collections.abc import Sequence

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position

_POINTS_OF_A_TURN = 3.0
"""About what a rival who still has a turn will add."""
_REACH = 5.0
"""A rival who is expected to end this far behind another one does not count at all."""


class Contenders:
    """The rivals of the player to move, on that player's last turn. Valid for one position."""

    def __init__(self, position: Position, moves_left: int) -> None:
        self._position = position
        self._expected: dict[int, float] = {}
        projected = position.projected()
        for wait in range(1, position.players):
            rival = (position.current + wait) % position.players
            self._expected[rival] = projected[rival] + _POINTS_OF_A_TURN * (wait < moves_left)
        weights = _weights(list(self._expected.values()))
        self.weights = dict(zip(self._expected, weights, strict=True))
        """How much each rival's points count against the mover. The weights add up to 1."""

    def cost_of_reordering(self, move: Move) -> float:
        """Return the extra points that a move costs the mover by changing which rivals are ahead.

        The fixed `weights` miss that, so a gift that lifts a rival from last place to first would
        look free.
        """
        joins, step = self._position.preview(move)
        changes = self._position.projected_change(joins, step.awards)
        before = list(self._expected.values())
        after = [points + changes[rival] for rival, points in self._expected.items()]
        cost = _soft_maximum(after) - _soft_maximum(before)
        for rival, weight in self.weights.items():
            cost -= weight * changes[rival]
        return cost


def _weights(points: Sequence[float]) -> list[float]:
    """Return a weight for each rival's points. They add up to 1, and the highest gets the most.

    A weight falls by 1 for each `_REACH` points, down to 0. This is sparsemax, which unlike softmax
    needs no `exp` and so is the same on every machine.
    """
    total = 0.0
    threshold = 0.0
    for count, value in enumerate(sorted(points, reverse=True), 1):
        total += value
        if value > (total - _REACH) / count:
            threshold = (total - _REACH) / count
    return [max(value - threshold, 0.0) / _REACH for value in points]


def _soft_maximum(points: Sequence[float]) -> float:
    """Return a smooth maximum, whose slope in each of the points is that one's weight."""
    total = 0.0
    for value, weight in zip(points, _weights(points), strict=True):
        total += weight * (value - weight * _REACH / 2)
    return total
