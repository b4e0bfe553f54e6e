"""Games with one huge feature."""

from hyperburg import Game, Move, Tile
from hyperburg.engine.game import deal, position_of, replay

_SIDE = 10


def straight_road(tiles: int) -> Game:
    """One road on the Lobachevsky plane, with a thief: no game gets farther from its start."""
    game = Game(2, 10_000, 1, "hyperbolic")
    position, road = position_of(game), Tile.parse("RPRP/P", "hyperbolic")
    space, fitting = position.rules.space, position.rules.matching.fitting
    cell, back = space.origin, 3
    for number in range(tiles):
        cell, back = space.sides(cell)[(back + 2) % 4]
        tile = fitting(road, position.field.needs[cell])[0]
        replay(game, Move(tile, cell, None if number else space.zones[back]))
    return game


def block_game(tiles: int, held: bool) -> Game:
    """A block of 10×10 cells a layer on the start tile: one held city, or cities of two cells."""
    game = Game(2, min(tiles + 20, 10_000), seed=1)
    for number in range(tiles):
        cell = number // _SIDE % _SIDE, 1 + number // _SIDE**2, number % _SIDE
        if held:
            replay(game, Move(Tile.parse("CCCCCC/P"), cell, None if number else "+x"))
        else:
            text = ("PPPPCP/P", "PPPPPC/P")[number % 2] if number else "PPPCCP/P"
            replay(game, Move(Tile.parse(text), cell))
    deal(game, Tile.parse("CCPPRP/C"))
    return game
