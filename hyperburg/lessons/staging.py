"""Positions written by hand, for the tutorial and for the pictures in the rules."""

from collections.abc import Sequence

from hyperburg.engine.game import LENGTHS, Game, replay
from hyperburg.engine.registry import DEFAULT_RULES
from hyperburg.records.scripts import moves_in
from hyperburg.seats import Seat, reseat


def staged(
    script: str,
    names: Sequence[str],
    length: int = LENGTHS.start,
    world: str = DEFAULT_RULES,
) -> Game:
    """A game in which the players have made a script's moves in turn, under the real rules."""
    game = Game(len(names), length, seed=0, rules=world)
    reseat(game, map(Seat, names))
    for move in moves_in(script, world):
        replay(game, move)
    return game
