"""The menus' sky and their pictures of the worlds, drawn by the game's own renderer."""

from PIL import Image

from hyperburg.graphics.render.canvas import Canvas
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.lens import Lens, Pose


def sky() -> Image.Image:
    """Return the evening sky, with the moon in the middle and the clouds at the bottom."""
    lens = Lens(Pose(yaw=-1.0, pitch=0.45), (1920, 1200))
    canvas = Canvas(smooth=True)
    with canvas.drawing(lens.size, None):
        Painter().sky(lens)
    return Image.fromarray(canvas.pixels())
