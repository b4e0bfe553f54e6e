"""The raised look of buttons and panels. These functions only draw: `widgets` adds the controls.

Gold is the way forward, once on a screen. Paper is what is chosen, or what waits for the player.
"""

from typing import NamedTuple

from hyperburg.graphics.color import WHITE, Color, mixed, rgb
from hyperburg.gui.widgets import art, draw, icons, theme
from hyperburg.gui.widgets.pictures import pictures
from hyperburg.gui.widgets.rect import Point, Rect

LIP = 3
"""The height of the edge that a button stands on."""


class SlabStyle(NamedTuple):
    """The colors of a raised button."""

    top: Color
    bottom: Color
    lip: Color
    rim: Color
    text: Color
    small_text: Color


def _style(codes: str) -> SlabStyle:
    """Make a style from six hexadecimal colors, in the order of its fields."""
    return SlabStyle(*map(rgb, codes.split()))


GOLD = _style("FFD780 FFA53C B3601C FFEDBD 2B1A33 5E3512")
BLUE = _style("474DA6 333883 1B1D52 7A80D6 F4F3FF C9CDF2")
QUIET = _style("2F3376 262962 12143A 4C52A0 F4F3FF B9BFE6")
PAPER = _style("FFF8E6 F6E1B8 B08A5A FFFFFF 2B1A33 6B4A33")
GREEN = _style("96F2BC 4FD292 1F7F58 D5FFE6 0F3324 0F3324")
DISABLED = _style("1F2252 1F2252 171A45 2C306E 7C82B4 7C82B4")


def gradient(rect: Rect, top: Color, bottom: Color, rounding: float = 0) -> None:
    """Fill a rounded rectangle with a color that changes from top to bottom."""
    key = top, bottom
    texture = pictures.get(key)
    if texture is None:
        rgba = bytes(round(255 * channel) for channel in (*top, 1, *bottom, 1))
        texture = pictures.add(key, (1, 2), rgba)
    ends = (0.5, 0.25), (0.5, 0.75)  # The middles of the texture's two pixels.
    draw.draw_list().add_image_rounded(
        texture, rect.start, rect.end, *ends, draw.packed_color(WHITE), rounding
    )


def slab(rect: Rect, style: SlabStyle, pointed: bool = False, held: bool = False) -> Rect:
    """Draw a raised button, lit if pointed at and sunk if held. Return its face's rectangle."""
    rounding = min(rect.height / 4, 12)
    face = rect._replace(y=rect.y + 2 * held, height=rect.height - LIP)
    draw.box(rect.cut_bottom(min(face.height, 30))[0], style.lip, rounding)
    light = 0.45 * pointed
    top = mixed(style.top, style.rim, light)
    gradient(face, top, mixed(style.bottom, style.rim, light), rounding)
    draw.border(face, mixed(style.rim, WHITE, light), 1 + pointed, rounding, 1 if pointed else 0.6)
    return face


def panel(rect: Rect, rounding: float = 16) -> None:
    """Draw a dark panel with a soft shadow."""
    for spread in (2, 5):
        shadow = rect._replace(y=rect.y + 2).inset(-spread / 2)
        draw.border(shadow, theme.NIGHT, spread + 3, rounding + spread / 2, 0.14)
    gradient(rect, theme.CARD, theme.PANEL, rounding)
    draw.border(rect, theme.BORDER, 1.2, rounding)


def halo(rect: Rect) -> None:
    """Draw a warm glow around the card that is chosen."""
    for spread in range(1, 8):
        draw.border(rect.inset(1 - spread), theme.ACCENT, 2, 11 + spread, 0.3 / spread)


def title(rect: Rect, words: str, size: int = theme.TITLE, align: float = draw.LEFT) -> None:
    """Draw a title in pale gold, with a shadow."""
    draw.text_in(rect._replace(y=rect.y + 2), words, theme.NIGHT, size, align, bold=True)
    draw.text_in(rect, words, theme.HEADING, size, align, bold=True)


def heading(rect: Rect, words: str) -> None:
    """Draw a section's heading, and a thin line from it to the right edge."""
    draw.text_in(rect, words, theme.HEADING, 18, bold=True)
    start = rect.x + draw.measure(words, 18, bold=True)[0] + 12
    y = rect.middle[1] + 1
    if start < rect.right - 12:
        draw.path([(start, y), (rect.right - 6, y)], theme.HEADING, 1, 0.28)
        draw.fill(icons.diamond((rect.right - 4, y + 0.5), 3.5), theme.HEADING, 0.7)


def pill(at: Point, words: str, color: Color, text: Color = theme.INK, align: float = 0.5) -> None:
    """Draw a short label on a rounded ground that grows with it.

    `at` is half way up the ground: at its left end, middle or right end for an `align` of 0, 0.5 or
    1.
    """
    width = draw.measure(words, theme.SMALL, bold=True)[0] + 20
    ground = Rect(at[0] - width * align, at[1] - 11, width, 22)
    draw.box(ground, color, 11)
    draw.text_in(ground, words, text, theme.SMALL, draw.MIDDLE, bold=True)


def tick(center: Point, radius: float = 9, color: Color = theme.ACCENT) -> None:
    """Draw a check mark on a disc with a dark rim, for the corner of a card."""
    draw.disc(center, radius + 2, theme.PANEL)
    icons.tick(center, radius, color)


def glyph(name: str, center: Point, color: Color = theme.TEXT, side: float = 20) -> None:
    """Draw one of the glyphs in `tools/art/emblems.py`, such as "back" or "gear"."""
    art.show_at(f"glyph-{name}", center, side, color)


def sky(area: Rect) -> None:
    """Fill the window with the menus' sky once it is loaded. Its bottom or sides are cut to fit."""
    if texture := art.loader.texture_for("sky", area):
        width, height = pictures.sizes[texture]
        scale = max(area.width / width, area.height / height) * 1.004  # Keeps off the very edge.
        across = area.width / (width * scale)
        down = area.height / (height * scale)
        top = 1 - (1 - down) / 4
        corners = (0.5 - across / 2, top), (0.5 + across / 2, top - down)
        draw.draw_list().add_image(
            texture, area.start, area.end, *corners, draw.packed_color(WHITE)
        )
