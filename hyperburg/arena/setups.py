"""What the arena needs to know of each game: how to start one, and who can play it."""

from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from hyperburg.bots.bot import Bot
from hyperburg.records import AnyGame
from hyperburg.rules.game import Game
from hyperburg.school.bot import SchoolBot
from hyperburg.school.game import SchoolGame


class Chooser(Protocol):
    def choose(self, game: Any) -> Any: ...


@dataclass(frozen=True)
class ClassicSetup:
    players: int
    moves: int

    def game(self, seed: int) -> Game:
        return Game(self.players, self.moves, seed)

    def bot(self, level: str, seed: int | None) -> Chooser:
        return Bot(level, seed)


@dataclass(frozen=True)
class SchoolSetup:
    size: int

    def game(self, seed: int) -> SchoolGame:
        return SchoolGame(self.size)

    def bot(self, level: str, seed: int | None) -> Chooser:
        return SchoolBot(level, seed)


Setup: TypeAlias = ClassicSetup | SchoolSetup


def setup_of(game: AnyGame) -> Setup:
    """All that every player knows before the first move. That leaves out the seed."""
    if isinstance(game, SchoolGame):
        return SchoolSetup(game.size)
    return ClassicSetup(len(game.names), game.moves)
