"""New games that come from other games, and the length that gives everyone equal turns."""

from hyperburg.play.options import Options
from hyperburg.records import AnyGame, Record
from hyperburg.rules.game import LENGTHS, Game
from hyperburg.school import SchoolGame
from hyperburg.seats import reseat, seats_of


def with_equal_turns(moves: int, players: int) -> int:
    """The nearest allowed length that divides among the players."""
    below = moves - moves % players
    allowed = [length for length in (below + players, below) if length in LENGTHS]
    return min(allowed, key=lambda length: abs(length - moves))


def new_record(game: AnyGame, options: Options) -> Record:
    return Record(game, {"table": options.to_json()}, None)


def rematch(played: AnyGame, options: Options) -> Record:
    """The same table again with other tiles, and the next player starts."""
    seats, assistance = seats_of(played), options.assistance
    game = Game(len(seats), played.moves) if isinstance(played, Game) else SchoolGame(played.size)
    reseat(game, seats[1:] + seats[:1])
    again = Options(options.take_backs, assistance[1:] + assistance[:1], options.bot_seed + 1)
    return new_record(game, again)
