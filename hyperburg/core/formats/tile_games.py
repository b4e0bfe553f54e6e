"""The tile games, in every world, as a kind of game."""

from typing import Any

from hyperburg.core.bots.bot import LEVELS, TileBot
from hyperburg.core.engine.game import LENGTHS, PLAYERS, SEEDS, TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.tile import Tile
from hyperburg.core.errors import RecordError
from hyperburg.core.formats.game_kind import GameKind, Setup
from hyperburg.core.formats.tile_notation import TileNotation
from hyperburg.core.formats.values import required_list, whole_number
from hyperburg.core.messages import Message
from hyperburg.core.rules import RULE_SETS


class TileGames(GameKind[TileGame, Move | None]):
    """All the tile worlds. A move is a `Move`, or None for a pass."""

    levels = LEVELS
    has_length = True
    ladder = LEVELS
    first_opponent = "easy"
    colors = ("Red", "Yellow", "Green", "Violet", "Pink")
    size_key = "moves"

    def new(self, setup: Setup, seed: int | None = None) -> TileGame:
        """Create a tile game with no moves made. With no seed it picks one."""
        return TileGame(setup.players, setup.size, seed, setup.rules)

    def setup_of(self, game: TileGame) -> Setup:
        """Return a game's world, its number of players and its length, but not its seed."""
        return Setup(game.rules, len(game.names), game.moves)

    def bot(self, level: str, seed: int | None) -> TileBot:
        """Create a bot for the tile games. Raises ValueError if there is no such level."""
        return TileBot(level, seed)

    def read_setup(self, rules: str, fields: dict[str, Any]) -> TileGame:
        """Create an unplayed game from a file's players, length and seed, or raise RecordError."""
        players = required_list(fields, "players")
        if len(players) not in PLAYERS:
            raise RecordError(
                Message('"players" must list 2 to 5 players, not {count}', count=len(players))
            )
        moves = whole_number(fields, self.size_key, LENGTHS)
        return TileGame(len(players), moves, whole_number(fields, "seed", SEEDS), rules)

    def write_setup(self, game: TileGame) -> dict[str, Any]:
        """Return the keys of a file that hold the game's seed and length."""
        return {"seed": game.seed, self.size_key: game.moves}

    def notation(self, rules: str) -> TileNotation:
        """Create a reader and writer of one world's turns, which stands before the first turn."""
        return TileNotation(RULE_SETS[rules])

    def play(self, game: TileGame, move: Move | None) -> None:
        """Make a move with the tile in hand, or pass if the move is None."""
        if move is None:
            game.pass_turn()
        else:
            game.play(move)

    def replay(self, game: TileGame, move: Move | None) -> None:
        """Make a recorded move with its own tile, whichever tile is in hand."""
        game.replay(move)

    def drawn(self, game: TileGame) -> Tile | None:
        """Return the tile in hand; None after the end, or until the tile is dealt."""
        return game.tile

    def deal(self, game: TileGame, drawn: Tile | None) -> None:
        """Put a tile in the hand of the player to move. None changes nothing."""
        if drawn:
            game.deal(drawn)

    def deal_for(self, game: TileGame, move: Move | None) -> None:
        """Put a recorded move's tile in hand. A pass changes nothing."""
        if move:
            game.deal(move.tile)

    def winners(self, game: TileGame) -> tuple[int, ...]:
        """Return the players with the most points, or nobody until the game is over."""
        scores = game.scores if game.over else ()
        return tuple(player for player, points in enumerate(scores) if points == max(scores))

    def scoring_moments(self, game: TileGame) -> list[tuple[int, int]]:
        """Return (move number from 1, player) for each move that scored, without the final scoring.

        The player is the one who got the move's largest award, or the first of those who shared it.
        """
        return [
            (turn, max(step.awards, key=lambda award: award.score.points).score.players[0])
            for turn, step in enumerate(game.position.steps, 1)
            if step.awards
        ]

    def longest(self, size: int) -> int:
        """Return `size` itself, since a tile game's size is its number of moves."""
        return size

    def set_length(self, game: TileGame, moves: int) -> None:
        """Change the game's number of moves. Raises ValueError if more have been made."""
        game.set_length(moves)
