"""Draw the icon, one tile as the game draws it, into `assets/`.

Run: python tools/make_icon.py
"""

from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw

from hyperburg import Tile
from hyperburg.graphics.scene.cubes.views import IN_HAND
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.graphics.scene.palette import BACKGROUND
from hyperburg.gui.window.offscreen import open_offscreen

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SIDE = 1648  # drawn large and scaled down
TILE = "PCPSPC/P"
"""A castle above a sea with a lighthouse: two large shapes, which still tell at 16 pixels."""
POSE = Pose((0, -0.1, 0), distance=2.85, yaw=0.68, pitch=0.4)


def draw_tile() -> Image.Image:
    """Return a large picture of the icon's tile against the sky, with rounded corners."""
    with closing(open_offscreen()):
        from hyperburg.graphics.render.cubes.overlay import (  # GL needs its context first.
            CubeOverlay,
            LoneTile,
        )
        from hyperburg.graphics.render.painter import Painter

        overlay = CubeOverlay(Painter(), BACKGROUND, sky=True)
        look = IN_HAND._replace(solid=1.0, frames=0.0, edge_width=2.2)
        overlay.paint(Lens(POSE, (SIDE, SIDE)), SIDE / 256, LoneTile(Tile.parse(TILE), look))
        picture = Image.fromarray(overlay.canvas.pixels())
    outline = Image.new("L", picture.size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, SIDE, SIDE), SIDE * 0.2, fill=255)
    picture.putalpha(outline)
    return picture


def main() -> None:
    """Save the icon as a PNG, and in the formats of Windows and macOS."""
    tile = draw_tile()
    icon = tile.resize((256, 256), Image.Resampling.LANCZOS)
    icon.save(ASSETS / "icon.png", optimize=True)
    icon.save(ASSETS / "icon.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
    # macOS icons keep a clear margin of a tenth on each side.
    padded = Image.new("RGBA", (1024, 1024))
    padded.paste(tile.resize((824, 824), Image.Resampling.LANCZOS), (100, 100))
    padded.save(ASSETS / "icon.icns")


if __name__ == "__main__":
    main()
