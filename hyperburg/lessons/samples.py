"""A short game in any world, played the same way every time, to be its picture."""

from collections.abc import Iterable, Iterator
from itertools import islice

from hyperburg.engine.game import Game, position_of, replay
from hyperburg.engine.move import Move
from hyperburg.engine.space import Cell

_SEED, _MOVES_TO_A_CHIP, _MOST_DRAWS = 146, 5, 60


def sample_game(world: str, cells: Iterable[Cell]) -> Iterator[Game]:
    """The game after each of its moves. Each tile is the first draw to fit the next cell."""
    game = Game(3, 200, _SEED, world)
    position = position_of(game)
    tiles, matching = position.rules.tiles, position.rules.matching
    yield game
    for number, cell in enumerate(cells):
        draws = islice(tiles.stream(_SEED, number), _MOST_DRAWS)
        need = position.field.needs.get(cell)
        fitting = (way for tile in draws if need for way in matching.fitting(tile, need))
        if not game.over and (tile := next(fitting, None)):
            move = Move(tile, cell)
            claims = () if number % _MOVES_TO_A_CHIP else position.claims(tile, cell)
            replay(game, next((claim for claim in claims if claim.chip), move))
            yield game
