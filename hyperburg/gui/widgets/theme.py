"""The panels' colors and sizes."""

from hyperburg.graphics.color import rgb

PANEL = rgb("#12143A")
CARD = rgb("#1F2259")
CONTROL = rgb("#2C306E")
HOVER = rgb("#3E4494")
BORDER = rgb("#4C52A0")
TEXT = rgb("#F4F3FF")
MUTED = rgb("#B9BFE6")
FAINT = rgb("#7C82B4")
INK = rgb("#10152A")
"""The color of text on a bright background."""
NIGHT = rgb("#0D0F30")
"""The color of shadows, and of the ground in a text field."""
HEADING = rgb("#FFE3AC")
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
