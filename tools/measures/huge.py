"""Games with one huge feature."""

from hyperburg import Move, Tile
from hyperburg.core.engine.game import TileGame

_SIDE = 10


def straight_road(tiles: int) -> TileGame:
    """Make a game of one claimed, straight road on the Lobachevsky plane. None goes farther."""
    game = TileGame(2, 10_000, 1, "hyperbolic")
    position = game.position
    road = Tile.parse("RPRP/P", "hyperbolic")
    space = position.rules.space
    fitting = position.rules.matching.fitting
    cell = space.origin
    back = 3
    for number in range(tiles):
        cell, back = space.sides(cell)[(back + 2) % 4]
        tile = fitting(road, position.field.needs[cell])[0]
        game.replay(Move(tile, cell, None if number else space.zones[back]))
    return game


def block_game(tiles: int, held: bool) -> TileGame:
    """Make a game of 10×10 tiles to a layer: one held city if `held`, or cities of two cells."""
    game = TileGame(2, min(tiles + 20, 10_000), seed=1)
    for number in range(tiles):
        cell = number // _SIDE % _SIDE, 1 + number // _SIDE**2, number % _SIDE
        if held:
            game.replay(Move(Tile.parse("CCCCCC/P"), cell, None if number else "+x"))
        else:
            text = ("PPPPCP/P", "PPPPPC/P")[number % 2] if number else "PPPCCP/P"
            game.replay(Move(Tile.parse(text), cell))
    game.deal(Tile.parse("CCPPRP/C"))
    return game
