"""The game so far: where the points came from, and when."""

from collections import Counter
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame


class Breakdown(NamedTuple):
    """A game's points, by where and when they came from."""

    by_kind: list[Counter[str]]
    """Each player's points from each terrain. They add up to the score."""
    over_time: list[tuple[int, tuple[int, ...]]]
    """The scores at the start, after each move that changed them, and now."""


def breakdown_of(game: TileGame) -> Breakdown:
    """Return each player's points by terrain, and the scores after each move that changed them."""
    position = game.position
    by_kind: list[Counter[str]] = [Counter() for _ in game.names]
    over_time = [(0, (0,) * len(by_kind))]
    scorings = [(turn, step.awards) for turn, step in enumerate(position.steps, 1) if step.awards]
    for turn, awards in [*scorings, (game.turn, position.final_awards() if game.over else ())]:
        for score, _, _ in awards:
            for player in score.players:
                by_kind[player][score.terrain] += score.points
        over_time.append((turn, tuple(counter.total() for counter in by_kind)))
    return Breakdown(by_kind, over_time)
