"""New games that come from other games, and the length that gives everyone equal turns."""

from random import SystemRandom

from hyperburg.core.engine.game import LENGTHS
from hyperburg.core.formats import AnyGame, SavedGame, kind_of
from hyperburg.core.seats import Seat
from hyperburg.play.options import Options
from hyperburg.storage import provenance
from hyperburg.storage.results import Mark


def with_equal_turns(moves: int, players: int) -> int:
    """The nearest allowed length that divides among the players."""
    below = moves - moves % players
    allowed = [length for length in (below + players, below) if length in LENGTHS]
    return min(allowed, key=lambda length: abs(length - moves))


def fresh_bot_seed() -> int:
    """A seed that makes bots play differently in each game. Rematches count up from it."""
    return SystemRandom().getrandbits(31)


def bot_seed_for(chosen_seed: int | None) -> int:
    """The bots' seed. Whoever chooses the game's wants the same replies as others got."""
    return fresh_bot_seed() if chosen_seed is None else 0


def new_record(game: AnyGame, options: Options) -> SavedGame:
    return SavedGame(game, {"table": options.to_json()}, None)


def branched_record(game: AnyGame, options: Options) -> SavedGame:
    """A new game from a position of another. Its tiles have been seen, as after a take-back."""
    record = new_record(game, options)
    record.window[provenance.KEY] = provenance.Provenance(marks=(Mark.TAKE_BACK.value,)).to_json()
    return record


def rematch(played: AnyGame, options: Options) -> SavedGame:
    """The same table again with other tiles, and the next player starts."""
    seats = played.seats
    assistance = options.assistance
    kind = kind_of(played)
    game = kind.new(kind.setup_of(played))
    colors = tuple(kind.colors[: len(seats)])
    moved = [_recolored(seat, colors, player) for player, seat in enumerate(seats)]
    game.reseat(moved[1:] + moved[:1])
    again = Options(options.take_backs, assistance[1:] + assistance[:1], options.bot_seed + 1)
    return new_record(game, again)


def _recolored(seat: Seat, colors: tuple[str, ...], player: int) -> Seat:
    """A seat that is named after its color takes the next game's, and says which it had."""
    color = colors[player]
    if seat.name not in (color, *(f"{color} (was {other})" for other in colors)):
        return seat
    return seat._replace(name=f"{colors[player - 1]} (was {color})")
