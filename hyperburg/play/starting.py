"""Setting up new games: from options, from a position of another game, or as a rematch."""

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
    """Return the allowed length nearest to `moves` that gives every player equal turns."""
    below = moves - moves % players
    allowed = [length for length in (below + players, below) if length in LENGTHS]
    return min(allowed, key=lambda length: abs(length - moves))


def fresh_bot_seed() -> int:
    """Return a random seed, so that the bots play differently in each game."""
    return SystemRandom().getrandbits(31)


def bot_seed_for(chosen_seed: int | None) -> int:
    """Return the seed of the bots' choices: 0 if the player chose the tiles' seed, else random."""
    return fresh_bot_seed() if chosen_seed is None else 0


def new_saved_game(game: AnyGame, options: Options) -> SavedGame:
    """Return a new game and its options as a `SavedGame` with no file, ready to be played."""
    return SavedGame(game, {"table": options.to_json()}, None)


def branched_saved_game(game: AnyGame, options: Options) -> SavedGame:
    """Return a game that continues from another's position as a `SavedGame`, ready to be played.

    It is marked as having had a take-back, since the player has seen its tiles.
    """
    saved = new_saved_game(game, options)
    saved.window[provenance.KEY] = provenance.Provenance(marks=(Mark.TAKE_BACK.value,)).to_json()
    return saved


def rematch(played: AnyGame, options: Options) -> SavedGame:
    """Return a new `SavedGame` with the same players and setup, and other tiles.

    The second player now starts, and the first goes last. People keep their colors in a tile game,
    and swap them in the school game.
    """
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
    return new_saved_game(game, again)


def _rotated(items: Sequence[ItemT]) -> list[ItemT]:
    """Return the items with the first moved to the end."""
    return [*items[1:], items[0]]
