"""The pictures in docs/rules.md: each topic's examples side by side, as the help shows them."""

from contextlib import closing
from pathlib import Path

import numpy as np
from PIL import Image

from hyperburg.gui.window.offscreen import open_offscreen
from hyperburg.play.lessons.classic_rules import TOPICS

_WIDTH = 780
_HEIGHT = 270


def make(folder: Path) -> None:
    """Save a picture for each topic of the rules into a folder."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(open_offscreen()):
        from hyperburg.graphics.render.painter import Painter
        from hyperburg.gui.screens.learn.pictures import (
            ExamplePicture,  # GL needs its context first.
        )

        painter = Painter()
        for topic in TOPICS:
            parts = []
            for example in topic.examples:
                picture = ExamplePicture(painter, example)
                picture.paint((_WIDTH // len(topic.examples), _HEIGHT), 1)
                parts.append(picture.canvas.pixels())
                picture.release()
            image = Image.fromarray(np.hstack(parts))
            image.save(folder / f"rules-{topic.name}.png", optimize=True)
