"""Games with one huge held feature, and their twins with the same cells and only small ones."""

from hyperburg import Game, Move, Tile
from hyperburg.engine.game import deal, replay

_SIDE = 10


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
