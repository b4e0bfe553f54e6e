"""Finding a font for each letter: Inter if that has the letter, or else one of the system's."""

import os
import re
import sys
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from hyperburg.gui.widgets.typeface import BOLD_WEIGHT, FONT_FILE, REGULAR_WEIGHT

_SUFFIXES = ".ttf", ".otf", ".ttc", ".otc"
# The starts of the file names of each system's interface fonts, best first.
_PREFERRED = (
    *("segoeui.", "msyh.", "malgun.", "yugothr.", "nirmala.", "leelawui.", "seguiemj."),
    *("hiragino sans gb", "applesdgothicneo", "sfhebrew.", "sfarabic.", "geezapro", "kohinoor"),
    *("notosanscjk", "notosanssc", "sourcehansans", "wqy-microhei", "notosans", "dejavusans."),
)
_NOT_PLAIN = re.compile("bold|black|heavy|light|thin|italic|oblique|condensed|mono|serif")
_LEAST_BOLD_WEIGHT = 600
_THICKENING = 0.025
"""In ems: how much wider the strokes are made for bold text, in a font that has one weight."""


class Font:
    """A font file at the regular or the bold weight. The file is mapped into memory, not read."""

    def __init__(self, path: Path, bold: bool) -> None:
        face = hb.Face(hb.Blob.from_file_path(path))
        is_variable = any(axis.tag == "wght" for axis in face.axis_infos)
        bold_face = _bold_face_of(path, face) if bold and not is_variable else None
        face = bold_face or face
        self.path = path
        self.shaper = hb.Font(face)
        self.em = face.upem
        self.colored = bool(face.has_color_layers or face.has_color_paint)
        self.is_own = path == FONT_FILE
        # A variable font's default weight can be its thinnest, as in Noto Sans CJK.
        if is_variable:
            self.shaper.set_variations({"wght": BOLD_WEIGHT if bold else REGULAR_WEIGHT})
        elif bold and not (bold_face or self.colored):
            self.shaper.synthetic_bold = _THICKENING

    def has(self, letter: str) -> bool:
        """Return whether the font can draw every visible character of a letter."""
        return all(self._draws(char) for char in letter if not _is_invisible(char))

    def _draws(self, char: str) -> bool:
        """Return whether HarfBuzz can draw a character: not from bitmaps or a private format."""
        glyph = self.shaper.get_nominal_glyph(ord(char))
        if not glyph or self.colored or char.isspace():
            return bool(glyph)
        raster = hb.RasterDraw()
        raster.transform = 8 / self.em, 0, 0, 8 / self.em, 0, 0
        raster.draw_glyph(self.shaper, glyph)
        image = raster.render()
        return bool(image and image.buffer)


def _bold_face_of(path: Path, regular: hb.Face) -> hb.Face | None:
    """Return the bold HarfBuzz face of a font's family, from its file or one beside it, or None."""
    stems = path.stem, path.stem.removesuffix("-Regular") + "-Bold", path.stem + "bd"
    for file in filter(_characters_in, map(path.with_stem, stems)):
        blob = hb.Blob.from_file_path(file)
        for index in range(hb.Face(blob).count):
            face = hb.Face(blob, index)
            is_bold = hb.Font(face).get_style_value(hb.StyleTag.WEIGHT) >= _LEAST_BOLD_WEIGHT
            if is_bold and _family_of(face) == _family_of(regular):
                return face
    return None


def _family_of(face: hb.Face) -> str | None:
    """Return the name of a font's family, which all of its weights share."""
    names = hb.OTNameIdPredefined
    family: str | None = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY)
    return family


def _is_invisible(char: str) -> bool:
    """Return whether a character only affects its neighbors, as a joiner does."""
    return unicodedata.category(char) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(char, "")


@cache
def own_font(bold: bool) -> Font:
    """Return Inter, the font that comes with the game."""
    return Font(FONT_FILE, bold)


@lru_cache(maxsize=8192)
def font_for(letter: str, bold: bool = False, previous: Font | None = None) -> Font | None:
    """Return a font that has a letter: Inter, or else one of the system's, or else None.

    A letter that is not ASCII stays in the `previous` letter's font if that has it.
    """
    if previous and not letter[0].isascii() and previous.has(letter):
        return previous
    if own_font(bold).has(letter):
        return own_font(bold)
    first = ord(letter[0])
    fonts = (
        _open_font(path, bold) for path in system_font_files() if first in _characters_in(path)
    )
    return next((font for font in fonts if font and font.has(letter)), None)


def font_folders() -> list[Path]:
    """Return the folders in which this system and its user may keep fonts. Some may not exist."""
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
def system_font_files() -> list[Path]:
    """Return the installed font files, the most suitable first."""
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
    """Return a sort key that puts plain styles first, and among them the interface fonts."""
    name = path.name.lower()
    places = (place for place, start in enumerate(_PREFERRED) if name.startswith(start))
    return bool(_NOT_PLAIN.search(name)), next(places, len(_PREFERRED)), len(name), path


@cache
def _characters_in(path: Path) -> hb.Set:
    """Return the code points in a font file, without keeping it open. A damaged file has none."""
    try:
        return hb.Face(hb.Blob.from_file_path(path)).unicodes
    except (hb.HarfBuzzError, UnicodeError):
        return hb.Set()


@cache
def _open_font(path: Path, bold: bool) -> Font | None:
    """Open a font file once and cache it. A file that HarfBuzz cannot read gives None."""
    try:
        return Font(path, bold)
    except hb.HarfBuzzError:  # The file has gone since it was listed.
        return None
