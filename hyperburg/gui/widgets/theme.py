"""The panels' colors and sizes."""

from hyperburg.graphics.color import rgb

PANEL = rgb("#0E1324")
CARD = rgb("#1A2240")
CONTROL = rgb("#27315A")
HOVER = rgb("#36437A")
BORDER = rgb("#3A4674")
TEXT = rgb("#EEF2FF")
MUTED = rgb("#A3AECF")
FAINT = rgb("#66729B")
INK = rgb("#10152A")
"""The color of text on a bright background."""
ACCENT = rgb("#FFB454")
GOOD = rgb("#7BE8A8")
BAD = rgb("#FF8F8F")
BALL = rgb("#2E8BFF")

SMALL = 14
BODY = 16
LARGE = 20
TITLE = 28
ROUNDING = 6
BUTTON_HEIGHT = 32
GAP = 6
