"""A game with one huge feature, or with many small ones on the same cells."""

from hyperburg import Move, Tile
from hyperburg.core.engine.game import TileGame

_SIDE = 10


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
