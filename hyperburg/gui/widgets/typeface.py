"""The window's typeface, Inter, in the two weights that Dear ImGui draws."""

import re

import fontpkg_inter
import uharfbuzz as hb
from slimgui import imgui

from hyperburg.gui.widgets import theme

FONT_FILE = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
REGULAR_WEIGHT = 400
BOLD_WEIGHT = 650

# The first and last character of each range: Latin, Greek, Cyrillic, punctuation and arrows.
_SIMPLE_RANGES = (
    *(" ~", "\u00a0¬", "®ň", "Ŋž", "ΆΆ", "ΈΊ", "ΌΌ", "ΎΡ", "Σώ", "Ѐџ"),
    *("–—", "‘‚", "“„", "••", "……", "\u202f\u202f", "‹›", "€€", "№№", "←↓", "−−"),
)
_SIMPLE_TEXT = re.compile("[\n" + "".join("-".join(ends) for ends in _SIMPLE_RANGES) + "]*")
_SHAPING_TABLES = b"GDEF", b"GPOS", b"GSUB"

_imgui_fonts: dict[bool, imgui.Font] = {}


def is_simple(text: str) -> bool:
    """Return whether Dear ImGui can draw a text by itself: one glyph of Inter per character."""
    return _SIMPLE_TEXT.fullmatch(text) is not None


def load_fonts() -> None:
    """Add both weights to a new Dear ImGui context. The regular one becomes its default."""
    atlas = imgui.get_io().fonts
    regular = FONT_FILE.read_bytes()
    _imgui_fonts[False] = atlas.add_font_from_memory_ttf(regular, theme.BODY)
    _imgui_fonts[True] = atlas.add_font_from_memory_ttf(_bold_instance(regular), theme.BODY)


def imgui_font(bold: bool) -> imgui.Font:
    """Return the regular or the bold font that `load_fonts` has added."""
    return _imgui_fonts[bold]


def _bold_instance(variable_font: bytes) -> bytes:
    """Return the bytes of a bold font file that has only the characters that are simple.

    Dear ImGui needs one, since it cannot vary a font's weight.
    """
    face = hb.Face(variable_font)
    wanted = hb.SubsetInput()
    for ends in _SIMPLE_RANGES:
        wanted.unicode_set.add_range(ord(ends[0]), ord(ends[1]))
    for table in _SHAPING_TABLES:  # Dear ImGui would not use them.
        wanted.drop_table_tag_set.add(int.from_bytes(table))
    wanted.pin_all_axes_to_default(face)
    wanted.pin_axis_location(face, "wght", BOLD_WEIGHT)
    return bytes(hb.subset(face, wanted).blob.data)
