"""What the results of finished games add up to: wins and losses, best scores, and the ladder."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from hyperburg.core.formats.kind_lookup import kind_for, kind_if_known
from hyperburg.core.seats import Seat, people_in
from hyperburg.storage.results import Result

BEST_OF_A_LENGTH = 3


class Outcome(StrEnum):
    """How a game against bots or friends ended for the people at this computer."""

    WON = "won"
    LOST = "lost"
    TIED = "tied"


class BestScore(NamedTuple):
    """A person's score, and its place among those of games of that length, from 1."""

    place: int
    result: Result
    player: int

    @property
    def points(self) -> int:
        """The points that the person scored in that game."""
        return self.result.scores[self.player]


class FriendTally(NamedTuple):
    """How the games with one friend on another computer have ended."""

    name: str
    outcomes: Counter[Outcome]


def tallies_against_friends(results: Iterable[Result]) -> list[FriendTally]:
    """Return a tally of wins, losses and ties against each friend, the most played first.

    A friend is a name at a computer. In each game the friend is compared with our best player.
    """
    tallies: dict[tuple[str, str], Counter[Outcome]] = {}
    for result in results:
        places = result.scores or [each in result.winners for each in range(len(result.seats))]
        ours = max((places[each] for each in result.people), default=0)
        for seat, friend, theirs in zip(result.seats, result.friends, places, strict=False):
            if friend:
                outcome = Outcome.WON if ours > theirs else Outcome.LOST
                tally = tallies.setdefault((friend, seat.name), Counter())
                tally[Outcome.TIED if ours == theirs else outcome] += 1
    named = [FriendTally(name, outcomes) for (_, name), outcomes in tallies.items()]
    return sorted(named, key=lambda tally: -tally.outcomes.total())


def _outcome_against_friends(result: Result) -> Outcome:
    """Return how a shared game ended for the people at this computer, taken together."""
    winners = set(result.winners)
    if not winners:
        return Outcome.TIED
    if winners.isdisjoint(result.people):
        return Outcome.LOST
    return Outcome.WON if winners.issubset(result.people) else Outcome.TIED


class _Duel(NamedTuple):
    """How a game of one person against bots ended, and the strongest of those bots' levels."""

    outcome: Outcome
    level: str


def names_last_used_with(friend: str, results: Iterable[Result]) -> list[str]:
    """Return the names of the people here in the latest game with the friend who has an id.

    The list is empty if no game with that friend was finished.
    """
    games = [result for result in results if friend in result.friends]
    latest = max(games, key=lambda result: result.finished, default=None)
    return [latest.seats[player].name for player in latest.people] if latest else []


def outcome_of(result: Result) -> Outcome | None:
    """Return how a game ended for its one person, or None if several people played."""
    duel = _duel_in(result)
    return duel.outcome if duel else None


def opponent_of(result: Result) -> str | None:
    """Return the level of a game's strongest bot, or None if several people played.

    A later release's level counts as stronger than any that this release knows.
    """
    duel = _duel_in(result)
    return duel.level if duel else None


def _duel_in(result: Result) -> _Duel | None:
    """Return how a game of one person against bots ended, and the strongest bot's level.

    Return None if several people played.
    """
    return None if result.friends else _duel_at(result.rules, result.seats, result.winners)


@cache  # Thousands of results have only a few different seatings.
def _duel_at(rules: str, seats: tuple[Seat, ...], winners: tuple[int, ...]) -> _Duel | None:
    """Work out a game's outcome and its strongest bot's level from its seats and its winners.

    Return None unless exactly one person played.
    """
    people = people_in(seats)
    if len(people) != 1:
        return None
    kind = kind_if_known(rules)
    strength = {level: rank for rank, level in enumerate(kind.levels if kind else ())}
    levels = [seat.bot for seat in seats if seat.bot]
    strongest = max(levels, key=lambda level: strength.get(level, len(strength)))
    if winners and people[0] not in winners:
        return _Duel(Outcome.LOST, strongest)
    return _Duel(Outcome.WON if len(winners) == 1 else Outcome.TIED, strongest)


class Achievements:
    """The player's results in one world, or in the school game, and their totals."""

    def __init__(self, rules: str, results: Iterable[Result]) -> None:
        self.rules = rules
        self._kind = kind_for(rules)
        self.ladder = self._kind.ladder
        in_this_world = [result for result in results if result.rules == rules]
        self.results = sorted(in_this_world, key=attrgetter("finished"))[::-1]
        """The newest first."""
        shared_games = [result for result in in_this_world if result.friends]
        self.total = Counter(map(_outcome_against_friends, shared_games))
        """The outcomes of the games against bots, and against friends on other computers."""
        self.against = {level: Counter[Outcome]() for level in self._kind.levels}
        self.beaten: set[str] = set()
        """The levels that were beaten in a game with no mark."""
        alike = Counter((_duel_in(result), bool(result.marks)) for result in in_this_world)
        for (duel, is_marked), games in alike.items():
            if duel:
                self.total[duel.outcome] += games
                if duel.level in self.against:
                    self.against[duel.level][duel.outcome] += games
                if duel.outcome is Outcome.WON and not is_marked:
                    self.beaten.add(duel.level)

    @property
    def next_opponent(self) -> str | None:
        """The bot level above the strongest that was beaten with no help; None if that is the top.

        Until a level is beaten, this is the game's usual first opponent.
        """
        ladder = self.ladder
        climbed = [rung for rung, level in enumerate(ladder, 1) if level in self.beaten]
        if not climbed:
            return self._kind.first_opponent
        return ladder[climbed[-1]] if climbed[-1] < len(ladder) else None

    @property
    def suggested_opponent(self) -> str:
        """The bot level that the menus offer to play: the next to beat, or else the strongest."""
        return self.next_opponent or self.ladder[-1]

    def best_scores(self) -> list[BestScore]:
        """Return the three best scores of the people here for each length of game, in one list.

        Scores from games of different lengths cannot be compared. The most played length comes
        first, and within a length the best score. The school game has no scores.
        """
        by_length: dict[int, list[BestScore]] = {}
        for result in reversed(self.results):  # Of equal scores, the first to be made leads.
            for player in result.people if result.scores else ():
                by_length.setdefault(result.size, []).append(BestScore(0, result, player))
        bests = []
        for scores in sorted(by_length.values(), key=len, reverse=True):
            ranked = sorted(scores, key=lambda score: -score.points)[:BEST_OF_A_LENGTH]
            bests += [score._replace(place=place) for place, score in enumerate(ranked, 1)]
        return bests
