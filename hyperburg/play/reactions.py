"""When a computer opponent says something during a game.

A reaction is only ever about points that have just been paid, so it cannot give away a move.
"""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame

QUIET_MOVES = 10
"""After a reaction, nobody reacts for this many moves."""
LINES = 2
"""How many things each character can say on each occasion."""

_NOTABLE_POINTS = 5
_CHANCE = 0.7
_SORE_LEAD = 15
"""A bot that is this far ahead of a person does not cheer for itself."""
_FORGOTTEN_AFTER = 150
"""A line is not said again within this many moves."""


class Occasion(Enum):
    """What a bot reacts to."""

    SCORED = auto()
    """Its own move has paid it, and nobody else."""
    PRAISE = auto()
    """A person's move has paid that person, and no bot."""
    SHARED = auto()
    """One feature has paid both the bot and a person."""


class Reaction(NamedTuple):
    """A bot's remark: who makes it, about what, and which of that occasion's lines it is."""

    player: int
    occasion: Occasion
    line: int


class Reactions:
    """Chooses the reactions of one game. The same seed and moves give the same reactions."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._said_at: dict[Reaction, int] = {}

    def after_move(self, game: TileGame, people: Sequence[int]) -> Reaction | None:
        """Return a bot's `Reaction` to the points of the move just made; None if all keep quiet.

        `people` are the players at this computer. Bots keep quiet for some moves after a reaction,
        and at times by chance. The reaction is remembered, so that it is not soon repeated.
        """
        turn = game.turn
        if game.over or any(turn <= said + QUIET_MOVES for said in self._said_at.values()):
            return None
        possible = [
            Reaction(bot, occasion, line)
            for bot, seat in enumerate(game.seats)
            if seat.bot and (occasion := _occasion_for(game, bot, people))
            for line in range(LINES)
        ]
        recent = {each for each, said in self._said_at.items() if turn < said + _FORGOTTEN_AFTER}
        fresh = [reaction for reaction in possible if reaction not in recent]
        chance = Random(f"{self._seed} {turn}")
        if not fresh or chance.random() > _CHANCE:
            return None
        reaction = chance.choice(fresh)
        self._said_at[reaction] = turn
        return reaction


def _occasion_for(game: TileGame, bot: int, people: Sequence[int]) -> Occasion | None:
    """Return the `Occasion` that the last move's points give a bot to say something, or None."""
    scores = [award.score for award in game.position.steps[-1].awards]
    best = max(scores, key=lambda score: score.points, default=None)
    if not people or best is None or best.points < _NOTABLE_POINTS:
        return None
    if bot in best.players and set(best.players) & set(people):
        return Occasion.SHARED
    mover = (game.turn - 1) % len(game.seats)
    if {player for score in scores for player in score.players} != {mover}:
        return None
    if mover in people:
        return Occasion.PRAISE
    lead = game.scores[bot] - min(game.scores[person] for person in people)
    return Occasion.SCORED if mover == bot and lead < _SORE_LEAD else None
