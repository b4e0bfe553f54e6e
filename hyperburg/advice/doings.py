"""What the moves that were made did to held features, for the log."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.advice.effects import Effects
from hyperburg.rules.features import Chip
from hyperburg.rules.move import Move
from hyperburg.rules.position import Position
from hyperburg.rules.scoring import leaders
from hyperburg.rules.terrain import Terrain
from hyperburg.wording.phrases import whose

_ALWAYS_KNOWN = 60
"""Moves: enough for the log's first page."""
_WORKED_OUT_AT_ONCE = 240
"""A usual game is covered whole, and a review can step far back before more is needed."""


class Doing(NamedTuple):
    phrase: str
    """With a place for the feature."""
    terrain: Terrain
    holders: tuple[int, ...]
    chip: Chip
    """One that stood on the feature, to find it by."""

    def text(self, names: Sequence[str], mover: int) -> str:
        return self.phrase.format(f"{whose(self.holders, names, mover, 'their')} {self.terrain}")


class Doings:
    """Each takes the position before its move, so only the latest are worked out."""

    def __init__(self) -> None:
        self._by_turn: dict[int, tuple[Move | None, list[Doing]]] = {}

    def of(self, turn: int) -> list[Doing]:
        """For a move's number, counted from 1."""
        return self._by_turn[turn][1] if turn in self._by_turn else []

    def follow(self, position: Position) -> None:
        """Call this after every change. It takes the new moves back, and makes them again."""
        steps, known = position.steps, self._by_turn
        turns = range(1, len(steps) + 1)[-_WORKED_OUT_AT_ONCE:]
        for turn in turns:
            if turn in known and known[turn][0] != steps[turn - 1].move:  # It went another way.
                self._by_turn = known = {each: known[each] for each in known if each < turn}
        if all(turn in known for turn in turns[-_ALWAYS_KNOWN:]):
            return
        first = next(turn for turn in turns if turn not in known)
        moves = [step.move for step in steps[first - 1 :]]
        for _ in moves:
            position.undo()
        for turn, move in enumerate(moves, first):
            self._by_turn[turn] = move, _doings_of(position, move) if move else []
            position.play(move)


def _doings_of(position: Position, move: Move) -> list[Doing]:
    """The worst first. What a move completes has a line of its own."""
    joins = position.joins(move.tile, move.at)
    found = []
    for feature, odds in sorted(Effects(position, ()).hindered(move, joins), key=lambda h: h[1]):
        phrase = "nearly blocked {}" if odds else "blocked {} for good"
        found.append(Doing(phrase, feature.terrain, leaders(feature.chips), feature.chips[0]))
    for join in joins:
        if join.chips and join.open:
            sides = {leaders(part.chips) for part in join.parts if part.chips}
            grown = "extended {}" if join.pieces else "added to {}"
            holders = tuple(sorted({player for side in sides for player in side}))
            phrase = "joined {}" if len(sides) > 1 else grown
            found.append(Doing(phrase, join.terrain, holders, join.chips[0]))
    return found
