"""How a finished game looks to the people at this computer."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import AnyGame, kind_of


class Mood(Enum):
    """What the end of a game means for the people here."""

    WON = auto()
    """One of them won alone."""
    TIED = auto()
    """One of them shares the win, or the game is drawn."""
    LOST = auto()
    WATCHED = auto()
    """None of them played."""


class GameEnd(NamedTuple):
    """What the result page says about a finished game."""

    mood: Mood
    winners: tuple[int, ...]
    """Nobody in a drawn school game."""
    person: int | None
    """The only person here, who is addressed as "you". None if there are several, or none."""
    bot: int | None
    """The bot who has the last word: a winner if there is one, and otherwise the strongest."""
    scores: tuple[int, ...]
    """Empty in the school game."""
    best_points: int
    """The most points that `person` got at once."""

    @property
    def lead(self) -> int:
        """The winner's points minus those of the next best player."""
        first, second = sorted(self.scores, reverse=True)[:2]
        return first - second


def game_end_of(game: AnyGame, people: Sequence[int]) -> GameEnd:
    """Return what the result page needs of a finished game: winners, scores and who won here.

    `people` are the players who sit at this computer.
    """
    kind = kind_of(game)
    winners = kind.winners(game)
    person = people[0] if len(people) == 1 else None
    strength = {level: rank for rank, level in enumerate(kind.levels)}
    ranks = {
        player: (player in winners, strength.get(seat.bot, 0))
        for player, seat in enumerate(game.seats)
        if seat.bot
    }
    bot = max(ranks, key=ranks.__getitem__, default=None)
    if not isinstance(game, TileGame):
        return GameEnd(_mood_of(winners, people), winners, person, bot, (), 0)
    awards = [award for step in game.position.steps for award in step.awards]
    awards += game.position.final_awards()
    own = (award.score.points for award in awards if person in award.score.players)
    scores = tuple(game.scores)
    return GameEnd(_mood_of(winners, people), winners, person, bot, scores, max(own, default=0))


def _mood_of(winners: Sequence[int], people: Sequence[int]) -> Mood:
    """Return whether the people at this computer won, tied, lost or only watched."""
    if not people:
        return Mood.WATCHED
    if winners and not set(winners) & set(people):
        return Mood.LOST
    return Mood.WON if len(winners) == 1 else Mood.TIED
