"""A short game in any world, played the same way every time, for the world's picture."""

from collections.abc import Iterable, Iterator
from itertools import islice

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell

_SEED = 146
_MOVES_TO_A_CHIP = 5
_MOST_DRAWS = 60


def sample_game(world: str, cells: Iterable[Cell]) -> Iterator[TileGame]:
    """Play a fixed game for a world's picture, filling some cells in order.

    The same game is yielded at the start and after each move. Each tile is the first of a seeded
    stream that fits its cell, and every fifth gets a chip. A cell that none fits is skipped.
    """
    game = TileGame(3, 200, _SEED, world)
    position = game.position
    tiles = position.rules.tiles
    matching = position.rules.matching
    yield game
    for number, cell in enumerate(cells):
        draws = islice(tiles.stream(_SEED, number), _MOST_DRAWS)
        need = position.field.needs.get(cell)
        fitting = (way for tile in draws if need for way in matching.fitting(tile, need))
        if not game.over and (tile := next(fitting, None)):
            move = Move(tile, cell)
            claims = () if number % _MOVES_TO_A_CHIP else position.claims(tile, cell)
            game.replay(next((claim for claim in claims if claim.chip), move))
            yield game
