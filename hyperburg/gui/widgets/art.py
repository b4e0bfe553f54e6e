"""The pictures that come with the game: figures, emblems, glyphs and the menus' sky.

`tools/make_art.py` paints the files. Each is decoded and scaled on a thread when it is first drawn,
so neither the start nor a frame waits for it: it appears a moment later.
"""

from functools import cache
from math import ceil, log
from pathlib import Path
from typing import TYPE_CHECKING

from hyperburg.graphics.color import WHITE, Color
from hyperburg.gui.widgets import draw
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.pictures import pictures
from hyperburg.gui.widgets.rect import Point, Rect

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

ART_FOLDER = Path(__file__).with_name("art_files")
_SIZE_STEP = 1.15
"""Pictures are scaled to powers of this, so that resizing the window makes few copies."""

ArtKey = tuple[str, int]
"""A picture's name, and the most pixels that its longer side needs."""
Decoded = tuple[tuple[int, int], bytes]


class ArtLoader:
    """Loads the pictures that have been asked for into the window's picture cache."""

    def __init__(self) -> None:
        self._wanted: dict[ArtKey, Future[Decoded] | None] = {}
        self._latest: dict[str, ArtKey] = {}
        self._thread: ThreadPoolExecutor | None = None

    def texture_for(self, name: str, rect: Rect) -> int | None:
        """Return a named picture's number in `pictures`, which Dear ImGui takes for a texture.

        The picture is scaled for a rectangle, and is asked for if it is not cached at that size.
        Until `advance` has loaded it, return the same picture at another size, or else None.
        """
        pixels = max(rect.width, rect.height, 1) * frame.scale
        key = name, ceil(_SIZE_STEP ** ceil(log(pixels, _SIZE_STEP)))
        if texture := pictures.get(key):
            return texture
        self._wanted.setdefault(key, None)
        return pictures.get(self._latest.get(name))

    def advance(self) -> bool:
        """Start loading the wanted pictures, and cache those that are ready.

        Return whether any was being loaded, in which case a frame is needed.
        """
        if not self._wanted:
            return False
        from concurrent.futures import ThreadPoolExecutor  # Late: the first frame needs none.

        self._thread = self._thread or ThreadPoolExecutor(1, "art")
        for key, loading in list(self._wanted.items()):
            if loading is None:
                self._wanted[key] = self._thread.submit(_decode, *key)
            elif loading.done():
                del self._wanted[key]
                pictures.add(key, *loading.result())
                self._latest[key[0]] = key
        return True


loader = ArtLoader()


def _decode(name: str, longest_side: int) -> Decoded:
    """Return a picture's size and its RGBA rows from the bottom, scaled down but never up."""
    from PIL import Image, WebPImagePlugin

    with WebPImagePlugin.WebPImageFile(ART_FOLDER / f"{name}.webp") as file:
        picture = file.convert("RGBA")
    picture.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    return picture.size, picture.tobytes("raw", "RGBA", 0, -1)


@cache
def exists(name: str) -> bool:
    """Return whether the game comes with a picture of this name, whether or not it is loaded."""
    return (ART_FOLDER / f"{name}.webp").is_file()


def show(name: str, rect: Rect, tint: Color = WHITE, alpha: float = 1.0) -> None:
    """Draw a named picture as large as fits a rectangle, in its middle.

    A picture that is not loaded yet is asked for, and appears a few frames later.
    """
    if (texture := loader.texture_for(name, rect)) and alpha:
        width, height = pictures.sizes[texture]
        scale = min(rect.width / width, rect.height / height)
        place = rect.centered(width * scale, height * scale)
        color = draw.packed_color(tint, alpha)
        draw.draw_list().add_image(texture, place.start, place.end, (0, 1), (1, 0), color)


def show_at(name: str, center: Point, side: float, tint: Color = WHITE, alpha: float = 1.0) -> None:
    """Draw a picture in a square around a point."""
    show(name, Rect(*center, 0, 0).centered(side, side), tint, alpha)
