"""Why a move is good, in words, for the player who is to make it."""

from collections.abc import Iterator, Sequence

from hyperburg.rules.features import Chip, Join, Standing
from hyperburg.rules.game import Game, position_of
from hyperburg.rules.matching import fit_odds, need_beside
from hyperburg.rules.move import Move
from hyperburg.rules.position import Position
from hyperburg.rules.scoring import leaders, points
from hyperburg.rules.space import Cell, across, around
from hyperburg.rules.terrain import Terrain

_A_REAL_BLOCK = 0.6  # The odds of filling a cell fall to this part of what they were, or less.


def reason_for(game: Game, move: Move) -> str:
    """One sentence on what a legal move does, as in: Completes your city for 6 points."""
    position = position_of(game)
    joins, step = position.preview(move)
    clauses = [
        clause
        for join in joins
        if join.chips and (clause := _gain(join, step.chip, position.current, game.names))
    ]
    if game.turn + 1 < game.moves:
        clauses += _threats(position, move, joins, game.names)
    *first, last = dict.fromkeys(clauses or ["puts the tile where it gives nobody a point"])
    sentence = f"{', '.join(first)} and {last}" if first else last
    return f"{sentence[0].upper()}{sentence[1:]}."


def _gain(join: Join, chip: Chip | None, me: int, names: Sequence[str]) -> str | None:
    """What becomes of one held feature."""
    worth = _points(points(join, not join.open))
    ahead = leaders(join.chips)
    if me not in ahead:
        verb = "adds to" if join.open else "closes"
        return f"{verb} {_whose(join, me, names)}"
    if chip in join.chips:
        if join.open:
            return f"claims a {join.terrain} worth {worth} so far"
        return f"claims a finished {join.terrain} for {worth}"
    for part in join.parts:
        if part.chips and leaders(part.chips) != ahead and leaders(part.chips) != (me,):
            verb = "takes over" if ahead == (me,) else "shares in"
            return f"{verb} {_whose(part, me, names)} for {worth}"
    if not join.open:
        return f"completes {_whose(join, me, names)} for {worth}"
    if sum(points(part, False) for part in join.parts if part.chips) == points(join, False):
        return f"continues {_whose(join, me, names)}"
    return f"brings {_whose(join, me, names)} to {worth}"


def _threats(
    position: Position, move: Move, joins: list[Join], names: Sequence[str]
) -> Iterator[str]:
    """What the tile does to other players' features that end beside it."""
    me = position.current
    beside = {cell: face for face, (cell, _) in enumerate(around(move.at))}
    for feature in position.held():
        if me in leaders(feature.chips) or any(feature in join.parts for join in joins):
            continue
        ends: set[Cell] = {across(*end)[0] for end in position.features.ends(feature)}
        for cell in sorted(ends & beside.keys()):
            face = beside[cell]
            need = position.field.needs[cell]
            odds = fit_odds(need | need_beside(move.tile, face))
            whose = _whose(feature, me, names)
            if not odds:
                yield f"stops {whose} from ever being completed"
            elif any(_reaches(join, face, feature.terrain, me) for join in joins):
                yield f"prepares to join {whose}"
            elif odds <= _A_REAL_BLOCK * fit_odds(need):
                yield f"makes {whose} harder to complete"


def _reaches(join: Join, face: int, terrain: Terrain, me: int) -> bool:
    on_that_face = any(face in piece.faces for piece in join.pieces)
    return on_that_face and join.terrain is terrain and me in leaders(join.chips)


def _whose(feature: Standing, me: int, names: Sequence[str]) -> str:
    ahead = leaders(feature.chips)
    if len(ahead) > 1:
        return f"the shared {feature.terrain}"
    return f"your {feature.terrain}" if ahead == (me,) else f"{names[ahead[0]]}'s {feature.terrain}"


def _points(count: int) -> str:
    return "1 point" if count == 1 else f"{count} points"
