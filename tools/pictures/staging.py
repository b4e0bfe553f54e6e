"""The games that the pictures show, and how a picture is saved."""

from pathlib import Path

from PIL import Image

from hyperburg import Bot, Game
from hyperburg.core.seats import Seat


def game_between_bots(turns: int, rules: str = "classic", seed: int = 12, moves: int = 201) -> Game:
    """A game for three people, whose first moves a bot has made."""
    game = Game(3, moves, seed, rules)
    bot = Bot("medium", seed=1)
    game.reseat(map(Seat, ("Red", "Yellow", "Green")))
    while game.turn < turns and not game.over:
        game.play(bot.choose(game))
    return game


def save_picture(image: Image.Image, path: Path) -> None:
    # As a PNG the sky would be either banded or huge.
    image.save(path, quality=88, subsampling=0)
