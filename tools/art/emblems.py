"""The menus' colored emblems, their plain glyphs, and the island that figures stand on."""

from math import cos, pi, sin
from random import Random

from art.sketch import (
    BLUE,
    CASTLE,
    CREAM,
    DARK,
    GOLD,
    RED,
    STONE,
    TEAL,
    WHITE,
    Outline,
    Point,
    Sketch,
    both,
    moved,
    oval,
    points_of,
    star,
    symmetric,
)

EMBLEM_BOX = -34, -34, 34, 34
GLYPH_BOX = -12, -12, 12, 12
ISLAND_BOX = -80, -20, 80, 64
PLAYER_COLORS = "#FF5468", "#FFE14D", "#4FE8A2", "#B08CFF", "#FFB8E6", "#5FA2FF"
"""The five colors of chips, and then the school game's blue pen."""

_GEAR = [
    point
    for tooth in range(9)
    for point in moved("M7.2 -1.8 L9.9 -1.3 9.9 1.3 7.2 1.8", turn=45 * tooth)
]
GLYPHS: dict[str, list[Outline]] = {
    "back": ["M9 0 L-8 0", "M-1 -8 L-9 0 -1 8"],
    "down": ["M-6 -3 L0 3 6 -3"],
    "next": ["M-3 -7 L4 0 -3 7"],
    "plus": ["M-8 0 L8 0", "M0 -8 L0 8"],
    "close": ["M-6 -6 L6 6", "M6 -6 L-6 6"],
    "copy": ["M-3 -3 L9 -3 9 9 -3 9 -3 -3", "M-7 3 L-9 3 -9 -9 3 -9 3 -7"],
    "share": ["M0 3 L0 -9", "M-4.5 -5 L0 -9.5 4.5 -5", "M-8 1 L-8 9 8 9 8 1"],
    "home": ["M-10 -0.5 L0 -9.5 10 -0.5", "M-7 -2 L-7 9 -2 9 -2 3 2 3 2 9 7 9 7 -2"],
    "letter": ["M-10 -7 L10 -7 10 7 -10 7 -10 -7 0 1.5 10 -7"],
    "book": ["M0 -5 Q-4 -9 -10 -7 L-10 7 Q-4 5 0 8 Q4 5 10 7 L10 -7 Q4 -9 0 -5 L0 8"],
    "sliders": ["M-9 -5 L9 -5", "M-9 5 L9 5", "M-3.5 -8.5 L-3.5 -1.5", "M4 1.5 L4 8.5"],
    "power": ["M0 -9 L0 0", "M5 -6 C13 0 7 9 0 9 C-7 9 -13 0 -5 -6"],
    "coach": [oval(-2, -2, 7), "M3.5 3.5 L9 9"],
    "globe": [oval(0, 0, 10), oval(0, 0, 4.4, 10), "M-10 0 L10 0"],
    "gear": [_GEAR, oval(0, 0, 3.2)],
    "bin": ["M-8 -6 L8 -6", "M-3 -6 L-3 -9 3 -9 3 -6", "M-6 -6 L-5 9 5 9 6 -6"],
    "folder": ["M-10 8 L-10 -8 -3 -8 0 -4 10 -4 10 8 -10 8"],
}
"""The lines of each glyph."""


def glyph(name: str) -> Sketch:
    """Return a glyph in white, which the window tints."""
    sketch = Sketch()
    for line in GLYPHS[name]:
        sketch.line(line, WHITE, 2.1)
    return sketch


def cubes(count: int) -> Sketch:
    """Return a row of cubes, which stands for a game's length."""
    sketch = Sketch()
    for step in range(count):
        sketch.cube((step - (count - 1) / 2) * 21, 0, 12, "#FFB454")
    return sketch


def island() -> Sketch:
    """Return a floating island. A figure stands on (0, 0)."""
    sketch = Sketch()
    chance = Random(0)

    def rough(outline: str) -> list[Point]:
        """Return an outline with each point moved a little at random."""
        points = points_of(outline)
        return [(x + chance.uniform(-2, 2), y + chance.uniform(-1.5, 1.5)) for x, y in points]

    rock = "M-71 4 L-63 24 -55 27 -46 43 -35 34 -22 42 -4 59 12 44 22 40 33 48 45 30 60 24 71 4"
    strata = [
        (rough("M-90 22 L-40 27 0 31 40 27 90 20 90 90 -90 90"), "#B26C52"),
        (rough("M-90 36 L-30 39 0 44 30 39 90 34 90 90 -90 90"), "#8F5559"),
        (rough("M-38 10 L-28 10 -24 46 -35 38"), "#9A5B52"),
        (rough("M12 10 L26 10 23 44 -3 62"), "#9A5B52"),
    ]
    sketch.part(rough(rock), "#CF8A5E", 0, strata, 1.8)
    angles = [pi * i / 200 for i in range(201)]
    front = [(76 * cos(a), 15 * sin(a) + 3 + 6 * abs(sin(5.5 * pi * (1 - cos(a))))) for a in angles]
    back = [(-76 * cos(a), -16 * sin(a) - 1) for a in angles]
    sketch.part(front + back, "#55A845", 0, edge=1.8)
    sketch.part(oval(0, -1.5, 74, 14.5), "#92D35B", 0, [(oval(2, 0, 42, 7), "#76BC4E")], 0)
    for x, y, color in ((-54, 1, WHITE), (-40, 6, GOLD), (48, 4, "#FFB8E6"), (28, 8, WHITE)):
        sketch.flat(oval(x, y, 2), color)
    return sketch


def play() -> Sketch:
    """Return the emblem of Play: a tower on a green cube."""
    sketch = Sketch()
    sketch.cube(0, 10, 20, "#8FD058")
    sketch.part("M-8 2 L-7 -15 7 -15 8 2 Q0 6 -8 2", STONE, 3, edge=1.8)
    sketch.part("M0 -32 L11 -14 Q0 -11 -11 -14", "#E2502E", 3, edge=1.8)
    sketch.flat(symmetric("M0 -6 Q3 -6 3 -2 L3 3 0 3"), DARK)
    return sketch


def friends() -> Sketch:
    """Return the emblem of playing with friends: two shields."""
    sketch = Sketch()
    shield = symmetric("M0 -20 Q8 -16 16 -17 C17 4 11 15 0 21")
    for x, y, turn, color, tips, star_color in (
        (12, -2, 12, PLAYER_COLORS[1], 4, "#B3601C"),
        (-11, 2, -10, PLAYER_COLORS[0], 5, WHITE),
    ):
        sketch.part(moved(shield, x, y, turn), color, 3, edge=1.8)
        sketch.flat(moved(star(0, -1, 10, tips, 0.45), x, y, turn), star_color)
    return sketch


def person(color: str) -> Sketch:
    """Return the emblem of a player at this computer: someone in a hood of their color."""
    sketch = Sketch()
    sketch.part(symmetric("M0 3 C12 3 18 11 19 19 Q10 26 0 26"), color, 3, edge=1.6)
    sketch.part(
        "M6 -26 Q7 -21 11 -17 C22 -4 14 10 0 10 C-14 10 -21 -4 -12 -16 Q-6 -24 6 -26",
        color,
        3,
        edge=1.6,
    )
    sketch.part(oval(0, -4, 10.8, 10), CREAM, 0, edge=1.4)
    for x in (-1, 1):
        sketch.flat(oval(x * 4.2, -5.5, 1.5, 2), DARK)
        sketch.flat(oval(x * 7, -1.4, 2.1, 1.5), "#FFB0A8")
    sketch.line("M-3.2 -0.5 Q0 2.8 3.2 -0.5", DARK, 1.4)
    sketch.ball(0, 13, 2.6, GOLD)
    return sketch


def learn() -> Sketch:
    """Return the emblem of the lessons: an open book."""
    sketch = Sketch()
    sketch.part("M-27 -12 L27 -12 27 20 5 20 Q0 24 -5 20 L-27 20", TEAL, 0, edge=1.8)
    for leaf in both("M0 -12 Q10 -22 23 -17 L23 14 Q10 10 0 17"):
        sketch.part(leaf, CREAM, 2.5, edge=1.8)
    for y in (-8, -1, 6):
        sketch.line(f"M-18 {y - 2} Q-11 {y - 4} -5 {y}", "#B08A5A", 1.8)
    sketch.flat(moved(CASTLE, 11.5, -2, 0, 0.58), "#E2502E")
    return sketch


def daily() -> Sketch:
    """Return the emblem of the daily game: a smiling sun."""
    sketch = Sketch()
    sketch.part(star(0, 0, 26, 10, 0.68), "#FF9A4A", 0, edge=1.8)
    sketch.part(oval(0, 0, 15), GOLD, 3, edge=1.6)
    for x in (-5, 5):
        sketch.flat(oval(x, -2, 1.8, 2.4), DARK)
    sketch.line("M-5 4 Q0 9 5 4", DARK, 1.8)
    return sketch


def puzzle() -> Sketch:
    """Return the emblem of the puzzles: a jigsaw piece."""
    sketch = Sketch()
    outline = (
        "M-18 -12 L-7 -12 C-14 -28 10 -28 3 -12 L14 -12 14 -1"
        " C30 -8 30 16 14 9 L14 20 3 20 C8 6 -12 6 -7 20 L-18 20"
    )
    sketch.part(moved(outline, -2, 1, -8), "#5FD39A", 3, edge=1.8)
    return sketch


def school() -> Sketch:
    """Return the emblem of the school game: squared paper and a pencil."""
    sketch = Sketch()
    lines = [moved("M0 -30 L1 -30 1 30 0 30", x) for x in (-7, 6)]
    grid = [(moved(line, turn=turn), "#A9BEEA") for line in lines for turn in (0, 90)]
    sheet = Sketch()
    sheet.part("M-20 -20 L20 -20 20 20 -20 20", WHITE, 0, grid, 1.8)
    for x, y, color in ((-13, -13, RED), (0, 0, BLUE), (-13, 0, RED), (0, 13, BLUE)):
        sheet.flat(moved("M-5 -5 L5 -5 5 5 -5 5", x, y), color)
    sheet.part("M9 12 L10 3 23 -20 29 -16 16 7", GOLD, 0, edge=1.8)
    sketch.add(sheet, -3, 0, -7)
    return sketch


def cup() -> Sketch:
    """Return the emblem of the records: a gold cup."""
    sketch = Sketch()
    for handle in both("M14 -15 C30 -18 26 4 10 4"):
        sketch.limb(handle, GOLD, 2.4)
    sketch.part(
        symmetric("M0 -21 L16 -21 C16 0 11 7 3.5 9 L3.5 15 11 17 11 22 0 22"), GOLD, 3.5, edge=1.8
    )
    sketch.flat(star(0, -8, 7), "#B3601C")
    return sketch


def crown() -> Sketch:
    """Return the winner's crown."""
    sketch = Sketch()
    sketch.part(symmetric("M0 -20 L11 -3 26 -14 20 16 Q10 13 0 13"), GOLD, 3.5)
    for x, y in ((-26, -15), (0, -21), (26, -15)):
        sketch.ball(x, y, 4.2, WHITE)
    sketch.ball(0, 3, 4, RED)
    return sketch
