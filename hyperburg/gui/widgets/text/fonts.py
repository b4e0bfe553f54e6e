"""Finding a font for each letter: our own if it has it, or else one of the system's."""

import os
import re
import sys
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from hyperburg.gui.widgets.theme import FONT

_SUFFIXES = ".ttf", ".otf", ".ttc", ".otc"
# How the files of each system's own interface fonts begin, best first. Any other comes after.
_PREFERRED = (
    *("segoeui.", "msyh.", "malgun.", "yugothr.", "nirmala.", "leelawui.", "seguiemj."),
    *("hiragino sans gb", "applesdgothicneo", "sfhebrew.", "sfarabic.", "geezapro", "kohinoor"),
    *("notosanscjk", "notosans", "dejavusans."),
)
_NOT_PLAIN = re.compile("bold|black|heavy|light|thin|italic|oblique|condensed|mono|serif")


class Font:
    """A font file, which is mapped into memory and not read."""

    def __init__(self, path: Path) -> None:
        face = hb.Face(hb.Blob.from_file_path(path))
        self.path = path
        self.shapes = hb.Font(face)
        self.em = face.upem
        self.colored = bool(face.has_color_layers or face.has_color_paint)

    def has(self, letter: str) -> bool:
        return all(self._draws(char) for char in letter if not _is_invisible(char))

    def _draws(self, char: str) -> bool:
        """A font of bitmaps, or of outlines in a private format, is of no use here."""
        glyph = self.shapes.get_nominal_glyph(ord(char))
        if not glyph or self.colored or char.isspace():
            return bool(glyph)
        raster = hb.RasterDraw()
        raster.transform = 8 / self.em, 0, 0, 8 / self.em, 0, 0
        raster.draw_glyph(self.shapes, glyph)
        image = raster.render()
        return bool(image and image.buffer)


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(char, "")


@cache
def own_font() -> Font:
    return Font(FONT)


@lru_cache(maxsize=8192)
def font_for(letter: str, beside: Font | None = None) -> Font | None:
    """`beside` is the font of the letter before, which a word keeps to if it can."""
    for font in filter(None, (beside if letter[0] > "\x7f" else None, own_font())):
        if font.has(letter):
            return font
    first = ord(letter[0])
    fonts = (_opened(path) for path in _system_files() if first in _characters_in(path))
    return next((font for font in fonts if font and font.has(letter)), None)


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises if there is none)
    if sys.platform == "win32":
        system = os.environ.get("WINDIR", "C:/Windows")
        own = os.environ.get("LOCALAPPDATA", home)
        return [Path(system, "Fonts"), Path(own, "Microsoft/Windows/Fonts")]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    data = [os.environ.get("XDG_DATA_HOME") or home / ".local/share", "/usr/local/share"]
    data += ["/usr/share", *filter(None, os.environ.get("XDG_DATA_DIRS", "").split(":"))]
    return list(dict.fromkeys([home / ".fonts", *(Path(each, "fonts") for each in data)]))


@cache
def _system_files() -> list[Path]:
    files = {
        Path(folder, name)
        for top in font_folders()
        for folder, _, names in os.walk(top)
        for name in names
        # The last resort of macOS has every character, as the same sign for a whole script.
        if name.lower().endswith(_SUFFIXES) and not name.lower().startswith("lastresort")
    }
    return sorted(files, key=_rank)


def _rank(path: Path) -> tuple[bool, int, int, Path]:
    name = path.name.lower()
    places = (place for place, start in enumerate(_PREFERRED) if name.startswith(start))
    return bool(_NOT_PLAIN.search(name)), next(places, len(_PREFERRED)), len(name), path


@cache
def _characters_in(path: Path) -> hb.Set:
    """Only this is kept of a font that is not used. A damaged one has none."""
    try:
        return hb.Face(hb.Blob.from_file_path(path)).unicodes
    except (hb.HarfBuzzError, UnicodeError):
        return hb.Set()


@cache
def _opened(path: Path) -> Font | None:
    try:
        return Font(path)
    except hb.HarfBuzzError:  # It has gone since it was listed.
        return None
