"""The games that the pictures show, and how a picture is saved."""

from pathlib import Path

from PIL import Image

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.seats import Seat


def game_between_bots(
    turns: int, rules: str = "classic", seed: int = 12, moves: int = 201
) -> TileGame:
    """Return a game for three people, in which a bot has made the first `turns` moves."""
    game = TileGame(3, moves, seed, rules)
    bot = TileBot("medium", seed=1)
    game.reseat(map(Seat, ("Red", "Yellow", "Green")))
    while game.turn < turns and not game.over:
        game.play(bot.choose(game))
    return game


def save_picture(image: Image.Image, path: Path) -> None:
    """Save a picture as a JPEG of high quality."""
    # As a PNG the sky would be either banded or huge.
    image.save(path, quality=88, subsampling=0)
