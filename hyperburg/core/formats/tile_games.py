"""The tile games, in every world, as a kind of game."""

from collections.abc import Collection
from typing import Any

from hyperburg.core.bots.bot import LEVELS, Bot
from hyperburg.core.engine.game import LENGTHS, PLAYERS, SEEDS, Game
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.tile import Tile
from hyperburg.core.formats.game_kind import GameKind, Setup
from hyperburg.core.formats.tile_notation import TileNotation
from hyperburg.core.formats.values import required, span, whole_number, wrong
from hyperburg.core.rules import RULE_SETS


class TileGames(GameKind[Game]):
    """All the tile worlds. A move is a `Move`, or None for a pass."""

    game_type = Game
    levels = LEVELS
    has_length = True
    ladder = LEVELS
    first_opponent = "casual"
    colors = ("Red", "Yellow", "Green", "Violet", "Pink")
    size_key = "moves"

    @property
    def rules_names(self) -> Collection[str]:
        return RULE_SETS.keys()

    def new(self, setup: Setup, seed: int | None = None) -> Game:
        return Game(setup.players, setup.size, seed, setup.rules)

    def setup_of(self, game: Game) -> Setup:
        return Setup(game.rules, len(game.names), game.moves)

    def bot(self, level: str, seed: int | None) -> Bot:
        return Bot(level, seed)

    def read_setup(self, rules: str, fields: dict[str, Any]) -> Game:
        players = required(fields, "players")
        if not isinstance(players, list) or len(players) not in PLAYERS:
            raise wrong('"players"', f"a list of {span(PLAYERS)}", players)
        moves = whole_number(fields, self.size_key, LENGTHS)
        return Game(len(players), moves, whole_number(fields, "seed", SEEDS), rules)

    def write_setup(self, game: Game) -> dict[str, Any]:
        return {"seed": game.seed, self.size_key: game.moves}

    def notation(self, rules: str) -> TileNotation:
        return TileNotation(RULE_SETS[rules])

    def play(self, game: Game, move: Move | None) -> None:
        if move is None:
            game.pass_turn()
        else:
            game.play(move)

    def replay(self, game: Game, move: Move | None) -> None:
        game.replay(move)

    def drawn(self, game: Game) -> Tile | None:
        return game.tile

    def deal(self, game: Game, drawn: Tile) -> None:
        game.deal(drawn)

    def deal_for(self, game: Game, move: Move | None) -> None:
        if move:
            game.deal(move.tile)

    def winners(self, game: Game) -> tuple[int, ...]:
        scores = game.scores if game.over else ()
        return tuple(player for player, points in enumerate(scores) if points == max(scores))

    def points(self, game: Game) -> tuple[int, ...]:
        return game.scores

    def scoring_moments(self, game: Game) -> list[tuple[int, int]]:
        return [
            (turn, max(step.awards, key=lambda award: award.score.points).score.players[0])
            for turn, step in enumerate(game.position.steps, 1)
            if step.awards
        ]

    def longest(self, size: int) -> int:
        return size

    def set_length(self, game: Game, moves: int) -> None:
        game.set_length(moves)

    def standing(self, game: Game) -> dict[str, Any]:
        points = {"scores": game.scores, "projected": game.projected}
        return {"moves": game.moves, **points, "chips": game.chips}
