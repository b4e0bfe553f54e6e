"""The Lobachevsky plane in the window, at move 60 of a game between bots."""

from pathlib import Path

from hyperburg.core.formats import SavedGame
from hyperburg.gui.widgets.actions import Action
from pictures.filming import Studio
from pictures.staging import game_between_bots, save_picture


def make(folder: Path) -> None:
    """Save the screenshot of the Lobachevsky plane into a folder."""
    studio = Studio()
    studio.app.play(SavedGame(game_between_bots(59, "hyperbolic", seed=4), {}))
    studio.still()
    studio.app.act(Action.FRAME)
    save_picture(studio.still(), folder / "plane.jpg")
    studio.window.close()
