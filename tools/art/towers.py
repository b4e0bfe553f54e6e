"""The towers of the waiting room, one for each seat, and the seal on its invitation."""

from itertools import pairwise

from art import emblems
from art.sketch import CASTLE, DARK, STONE, WINE, Sketch, both, fluff, mix, moved, oval, symmetric

TOWER_BOX = -95, -205, 95, 75
SEAL_BOX = -32, -32, 32, 46
_ISLAND_SCALE = 1.15
_LAMP = "#FFD45E"
_EDGE = 1.8


def tower(color: str, is_lit: bool) -> Sketch:
    """Return a tower on its island. A lit one has a flag, an open door and lamps in its windows."""
    sketch = _island()
    window = _LAMP if is_lit else "#4A3F7A"
    for side, height in ((-1, 50), (1, 38)):
        x = side * 42
        wall = symmetric(f"M0 {-height} L14 {-height} 15 0 0 1")
        sketch.part(moved(wall, x, -2), STONE, 4, edge=_EDGE)
        roof = symmetric("M0 -32 Q7 -12 19 0 Q9 3 0 3")
        sketch.part(moved(roof, x, -height - 2), color, 4, edge=_EDGE)
        _add_window(sketch, x + side * 2, -height + 16, window)
    places = (-21, -20), (20, -40), (-19, -52), (22, -14), (-17, -80)
    bricks = [(moved("M-6 -3 L6 -3 6 3 -6 3", x, y), "#E6CBA0") for x, y in places]
    sketch.part(symmetric("M0 -96 L29 -96 33 2 Q16 6 0 6"), STONE, 8, bricks, _EDGE)
    sketch.part(symmetric("M0 -118 L35 -118 35 -99 29 -92 Q14 -89 0 -89"), STONE, 7, edge=_EDGE)
    for x in (-20, 0, 20):
        _add_window(sketch, x, -102, window)
    if is_lit:
        sketch.line("M0 -172 L0 -200", DARK, 2.4)
        flag = "M1 -199 Q14 -202 27 -196 L21 -191 27 -184 Q14 -189 1 -186"
        sketch.part(flag, color, 2, edge=_EDGE)
    shingles = [
        (f"M-50 {y} Q0 {y + 12} 50 {y} L50 {y + 2} Q0 {y + 14} -50 {y + 2}", mix(color, DARK, 0.2))
        for y in (-158, -146, -134)
    ]
    sketch.part(symmetric("M0 -178 Q14 -140 44 -118 Q22 -112 0 -112"), color, 9, shingles, _EDGE)
    door = symmetric("M0 -31 Q13 -31 13 -16 L13 5 0 6")
    sketch.part(door, _LAMP if is_lit else "#8A5236", 0, edge=_EDGE)
    sketch.part(symmetric("M0 -83 L19 -83 19 -48 0 -38"), "#2E2A72", 0, edge=1.6)
    return sketch


def empty_site() -> Sketch:
    """Return an island with the dashed outline of a tower that is still to come."""
    sketch = _island()
    half = "M0 -178 L17 -143 44 -118 35 -116 35 -99 29 -92 31 -56 42 -76 61 -45 56 -43 57 0 0 4"
    corners = symmetric(half)
    for (x, y), (next_x, next_y) in pairwise(corners):
        dashes = max(round((abs(next_x - x) + abs(next_y - y)) / 11), 1)
        for dash in range(dashes):
            shares = dash / dashes, (dash + 0.55) / dashes
            ends = [(x + (next_x - x) * share, y + (next_y - y) * share) for share in shares]
            sketch.line(ends, "#E4E7FF", 2.2)
    return sketch


def seal() -> Sketch:
    """Return a wax seal with two ribbons."""
    sketch = Sketch()
    for ribbon in both("M2 8 L16 4 24 38 14 33 8 42"):
        sketch.part(ribbon, WINE, 0, edge=1.6)
    sketch.part(fluff(0, 0, 27, 27, 11, 0.1), "#D92E4C", 3, edge=_EDGE)
    sketch.part(oval(0, 0, 18.5), WINE, 0, edge=0)
    sketch.flat(moved(CASTLE, 0, -0.5, 0, 0.95), "#FFD780")
    return sketch


def _island() -> Sketch:
    """Return the island that a tower stands on, which is larger than a figure's."""
    sketch = Sketch()
    sketch.add(emblems.island(), scale=_ISLAND_SCALE)
    return sketch


def _add_window(sketch: Sketch, x: float, y: float, color: str) -> None:
    """Paint a small arched window at a point."""
    sketch.part(moved(symmetric("M0 -6 Q4 -6 4 -2 L4 5 0 5"), x, y), color, 0, edge=1.4)
