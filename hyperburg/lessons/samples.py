"""A short game in any world, played the same way every time, to be its picture."""

from collections.abc import Iterator
from itertools import islice

from hyperburg.engine.game import Game, position_of, replay
from hyperburg.engine.move import Move
from hyperburg.engine.space import Cell, Space
from hyperburg.spaces.surface import Surface
from hyperburg.spaces.tiling import Tiling

_SEED, _MOVES_TO_A_CHIP, _MOST_DRAWS = 146, 5, 60


def sample_game(world: str) -> Iterator[Game]:
    """The game after each of its moves. Each tile is the first draw to fit the next cell."""
    game = Game(3, 200, _SEED, world)
    position = position_of(game)
    tiles, matching = position.rules.tiles, position.rules.matching
    yield game
    for number, cell in enumerate(_cells_in(position.rules.space)):
        draws = islice(tiles.stream(_SEED, number), _MOST_DRAWS)
        need = position.field.needs.get(cell)
        fitting = (way for tile in draws if need for way in matching.fitting(tile, need))
        if not game.over and (tile := next(fitting, None)):
            move = Move(tile, cell)
            claims = () if number % _MOVES_TO_A_CHIP else position.claims(tile, cell)
            replay(game, next((claim for claim in claims if claim.chip), move))
            yield game


def _cells_in(space: Space) -> list[Cell]:
    """Enough to show the world's shape, and so few that a small picture shows each tile."""
    if space.size:
        return _nearest(space, min(space.size * 5 // 6, 150))
    if not isinstance(space, Surface):
        return [(1, 0, 0), (0, 0, 1), (0, 0, -1), (0, 1, -1)]
    if isinstance(space, Tiling) and space.curvature:
        return _nearest(space, 48)
    return list(space.around(space.origin))


def _nearest(space: Space, count: int) -> list[Cell]:
    found = [space.origin]
    for cell in found:
        if len(found) > count:
            break
        found += (other for other, _ in space.sides(cell) if other not in found)
    return found[1 : count + 1]
