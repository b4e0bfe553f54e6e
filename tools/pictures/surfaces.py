"""The Lobachevsky plane in the window, at move 60 of a game between bots."""

from pathlib import Path

from hyperburg import Bot, Game
from hyperburg.records import Record
from hyperburg.seats import Seat, reseat
from hyperburg.ui.actions import Action
from pictures.filming import Studio
from pictures.play import save_picture


def make(folder: Path) -> None:
    studio, game, bot = Studio(), Game(3, 200, seed=4, rules="hyperbolic"), Bot("medium", seed=1)
    reseat(game, map(Seat, ("Red", "Yellow", "Green")))
    while game.turn < 59:
        game.play(bot.choose(game))
    studio.app.play(Record(game, {}))
    studio.still()
    studio.app.act(Action.FRAME)
    save_picture(studio.still(), folder / "plane.jpg")
    studio.window.close()
