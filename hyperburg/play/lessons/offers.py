"""Which short lesson would help after a game, judged by what happened to the people in it."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats import AnyGame
from hyperburg.core.messages import Message
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.play.advice.holdings import holdings

_POOR_SEA = 1
"""A sea that pays no more than this was a waste of a chip."""
_MANY_UNFINISHED = 4
_LARGE_BOARD = 50


class CourseOffer(NamedTuple):
    """The id of a course, and what happened in the game to make it worth taking."""

    course: str
    reason: Message


def offer_after(game: AnyGame, people: Sequence[int], known: Container[str]) -> CourseOffer | None:
    """Return the course to suggest after a finished Hyperburg game, with the reason; or None.

    `people` are the human players. `known` has the ids of the courses that were begun or offered
    before, and those are never offered again.
    """
    if not (isinstance(game, TileGame) and game.rules == DEFAULT_RULES and game.over and people):
        return None
    return next((offer for offer in _offers(game, people) if offer.course not in known), None)


def _offers(game: TileGame, people: Sequence[int]) -> Iterator[CourseOffer]:
    """Yield an offer for each course that the people's play calls for, the most useful first."""
    position = game.position
    unfinished = holdings(position)
    awards = [award for step in position.steps for award in step.awards]
    awards += position.final_awards()
    theirs = [award for award in awards if any(chip.player in people for chip in award.chips)]
    losers = [person for person in people if game.scores[person] < max(game.scores)]
    if any(len(unfinished[person]) >= _MANY_UNFINISHED for person in losers):
        yield CourseOffer(
            "finishing", Message("A lot was left unfinished. Would you like some tips?")
        )
    if any(
        chip.player in people and award.score.players != (chip.player,)
        for award in theirs
        for chip in award.chips
    ):
        yield CourseOffer(
            "invading", Message("Two players had chips on one thing. How does that work?")
        )
    if any(facts.doomed for person in people for facts in unfinished[person]):
        yield CourseOffer(
            "blocking", Message("A chip got stuck, since no tile fitted its gap. Why?")
        )
    if any(each.score.terrain == Terrain.SEA and each.score.points <= _POOR_SEA for each in theirs):
        yield CourseOffer("seas", Message("One of your seas paid almost nothing. Why?"))
    if len(position.field.tiles) >= _LARGE_BOARD:
        yield CourseOffer(
            "views", Message("That board grew big! Did you know that you can look inside?")
        )
