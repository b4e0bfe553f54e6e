"""The parts that the characters share. The middle of a face is at (0, 0)."""

from art.sketch import (
    DARK,
    GOLD,
    WHITE,
    WOOD,
    Outline,
    Sketch,
    both,
    mix,
    moved,
    oval,
    symmetric,
)

FACE = symmetric("M0 -42 C26 -42 42 -26 42 0 C42 27 24 41 0 41")


def face(
    sketch: Sketch, skin: str, form: Outline = FACE, ears: bool = True, under: Outline = ()
) -> None:
    """Paint a blank face. `under` is the hair or hat that casts a shadow on the forehead."""
    for ear in both(oval(42, 7, 7.5, 9)) if ears else ():
        sketch.part(ear, skin, 2)
    sketch.part(form, skin, 3.5, [(moved(under, 0, 4), mix(skin, "#7A2E6E", 0.2))] if under else [])
    for cheek in both(oval(26, 19, 7.5, 5)):
        sketch.flat(cheek, mix(skin, "#FF4F6E", 0.4))


def eye(sketch: Sketch, x: float, y: float, shut: bool, iris: str = DARK, look: float = 0) -> None:
    """Paint an eye. `look` shifts the pupil sideways."""
    if shut:
        sketch.line(moved("M-7 2.5 Q0 -6.5 7 2.5", x, y), DARK, 3)
        return
    sketch.flat(oval(x, y, 7.6, 8.6), WHITE)
    sketch.flat(oval(x + look, y + 0.4, 5.8, 7.2), iris)
    sketch.flat(oval(x + look, y - 0.2, 4.1, 5.2), DARK)
    sketch.flat(oval(x + look - 2, y - 3, 2.1), WHITE)
    sketch.line(moved("M-8 -1 C-7 -11 7 -11 8 -1", x, y), DARK, 2.4)


def nose(sketch: Sketch, skin: str) -> None:
    """Paint a small nose for a face of this skin color."""
    sketch.line("M-3.5 16.5 Q0 20 3.5 16.5", mix(skin, "#6A2440", 0.55), 2)


def grin(sketch: Sketch, y: float, half: float, depth: float) -> None:
    """Paint an open smile, given half of its width."""
    mouth = symmetric(
        f"M0 {y + 2} Q{half * 0.6} {y + 2} {half} {y}"
        f" C{half} {y + depth * 0.7} {half * 0.5} {y + depth} 0 {y + depth}"
    )
    sketch.part(
        mouth,
        "#6A1E3C",
        0,
        [(oval(0, y + depth + 1, half * 0.65, 5.5), "#FF7C8C"), (oval(0, y, half, 5.4), WHITE)],
        1.8,
    )


def legs(sketch: Sketch, hose: str, boots: str, apart: float = 13) -> None:
    """Paint two standing legs in hose and boots of these colors."""
    for side in (-1, 1):
        sketch.limb(f"M{side * (apart - 1)} 100 L{side * apart} 122", hose, 12)
    for boot in both(moved("M-8 117 L8 117 L8 123 C18 123 21 129 20 134 L-8 134", apart)):
        sketch.part(boot, boots, 2.5)


def white_flag(sketch: Sketch, x: float, y: float) -> None:
    """Paint a flag of surrender, held by a hand at a point."""
    sketch.limb(f"M{x + 2} {y + 16} L{x - 12} {y - 100}", WOOD, 3.6)
    sketch.part(
        moved("M0 0 C-14 -9 -26 9 -46 1 C-41 13 -45 24 -41 35 C-23 42 -12 24 4 33", x - 14, y - 96),
        WHITE,
        4,
    )
    sketch.ball(x - 12.4, y - 103, 4.5, GOLD)
