"""Results, and games that give them."""

from datetime import datetime, timedelta
from itertools import count

from hyperburg.core.engine.game import TileGame
from hyperburg.core.seats import Seat
from hyperburg.play.session import Play
from hyperburg.storage.results import Result
from support.games import knotted_game

_numbers = count()


def result(*levels, scores=(9, 5), rules="classic", size=60, marks=(), **changes):
    """Each is a minute later than the one before. The levels are the seats', None for a person."""
    number = next(_numbers)
    seats = tuple(map(Seat, ("Ann", "Bo", "Cy"), levels or (None, "casual")))
    winners = tuple(player for player, points in enumerate(scores) if points == max(scores))
    finished = datetime(2026, 1, 1) + timedelta(minutes=number)
    made = Result(f"game{number}", finished, rules, size, seats, scores, winners, marks)
    return made._replace(**changes)


def duel(turns, seed=1, levels=(None, "casual")) -> TileGame:
    """A game of 20 moves, after so many of them."""
    game = knotted_game(turns, len(levels), 20, seed)
    game.reseat(map(Seat, ("Ann", "Bo", "Cy"), levels))
    return game


def pass_to_the_end(table):
    while not table.game.over:
        table.session.submit_now(Play(None))
