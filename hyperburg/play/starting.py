"""New games that come from other games, and the length that gives everyone equal turns."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom
from typing import TypeVar

from hyperburg.core.engine.game import LENGTHS, TileGame
from hyperburg.core.formats import AnyGame, SavedGame, kind_of
from hyperburg.play.options import Options
from hyperburg.storage import provenance
from hyperburg.storage.results import Mark

ItemT = TypeVar("ItemT")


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
    """Set up the same table again with other tiles. The second player now moves first."""
    kind = kind_of(played)
    game = kind.new(kind.setup_of(played))
    seats = _rotated(played.seats)
    if isinstance(game, TileGame) and isinstance(played, TileGame):
        game.position.colors = tuple(_rotated(played.position.colors))
    else:
        # In the school game Red always starts, so the players swap pens. A player with no name
        # of their own is called by their pen.
        pens = zip(seats, _rotated(kind.colors), kind.colors, strict=True)
        seats = [seat._replace(name=new) if seat.name == old else seat for seat, old, new in pens]
    game.reseat(seats)
    again = replace(options, assistance=_rotated(options.assistance), bot_seed=options.bot_seed + 1)
    return new_record(game, again)


def _rotated(items: Sequence[ItemT]) -> list[ItemT]:
    return [*items[1:], items[0]]
