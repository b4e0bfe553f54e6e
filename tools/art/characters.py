"""The drawings of the seven computer opponents. The feet stand on y = 134.

Each function paints three sketches: the body, the head, and what the hands hold.
"""

from art.body_parts import eye, face, grin, legs, nose, white_flag
from art.sketch import (
    BLUE,
    CASTLE,
    CREAM,
    DARK,
    GOLD,
    GREEN,
    LEATHER,
    PURPLE,
    RED,
    STEEL,
    TEAL,
    WHITE,
    WINE,
    WOOD,
    Sketch,
    both,
    flip,
    fluff,
    mix,
    moved,
    oval,
    star,
    symmetric,
)


def jester(body: Sketch, head: Sketch, held: Sketch, beaten: bool) -> None:
    """Paint the Jester, who juggles two cubes."""
    skin = "#FFD3AE"
    body.limb("M-11 100 L-12 124", GOLD, 11)
    body.limb("M12 100 Q30 104 34 114", RED, 11)
    shoe = "M-7 -7 L7 -7 C14 -3 22 -4 25 -14 C31 0 20 7 8 7 L-7 7"
    body.part(moved(flip(shoe), -12, 127), RED, 2.5)
    body.part(moved(shoe, 37, 118, -30), GOLD, 2.5)
    body.ball(-38, 112, 4, GOLD)
    body.ball(52, 92, 4, RED)
    body.limb("M-22 54 Q-44 74 -58 62", GOLD, 12)
    body.limb("M22 54 Q46 68 60 50", RED, 12)
    diamonds = [
        (moved("M0 -15 L10 0 0 15 -10 0", x, y), GOLD) for x in (-20.2, 0, 20.2) for y in (66, 96.2)
    ]
    body.part(symmetric("M0 38 L22 40 C30 60 32 84 35 110 L23 102 12 113 0 104"), RED, 5, diamonds)
    body.part(symmetric("M0 34 L24 32 Q34 38 43 52 Q30 54 22 50 Q24 60 20 68 Q8 62 0 52"), TEAL, 3)
    for x, y in ((-44, 53), (-20, 69), (20, 69), (44, 53)):
        body.ball(x, y, 4.2, GOLD)
    for tuft in both("M30 -24 L50 -18 46 -12 55 -4 44 -2 34 2"):
        head.part(tuft, "#F08A3C", 2)
    band = symmetric("M0 -36 Q26 -38 43 -28 Q47 -21 44 -13 Q20 -26 0 -17")
    face(head, skin, under=band)
    head.part("M-22 -32 C-24 -70 -8 -104 26 -98 C10 -86 22 -60 22 -32", TEAL, 5)
    horn = "M0 -30 C8 -62 34 -80 58 -68 C72 -60 77 -44 75 -30 C66 -46 50 -46 42 -22"
    head.part(horn, RED, 5)
    head.part(flip(horn), PURPLE, 5)
    head.part(band, GOLD, 2.5)
    for x, y in ((-75, -25), (75, -25), (30, -97)):
        head.ball(x, y, 7, GOLD)
    eye(head, -17, 3, beaten, "#2E9E6B", 1)
    eye(head, 17, 4, True)
    grin(head, 20, 17, 16)
    head.ball(0, 13, 6.2, RED)
    if beaten:
        white_flag(held, -61, 60)
    else:
        held.cube(-72, 34, 12, "#FF9A4A", -14)
        held.cube(76, 18, 12, "#3F8CFF", 18)
    held.ball(-61, 60, 8, WHITE)
    held.ball(62, 47, 8, WHITE)


def page(body: Sketch, head: Sketch, held: Sketch, beaten: bool) -> None:
    """Paint the Page, who holds a trumpet."""
    skin = "#B9784E"
    hair = "#3B2540"
    legs(body, CREAM, LEATHER, 11)
    body.limb("M-22 54 Q-36 76 -50 74", CREAM, 12)
    body.limb("M22 54 Q50 66 32 86", CREAM, 12)
    body.part(
        symmetric("M0 38 L22 40 Q30 70 32 106 Q16 111 0 111"),
        TEAL,
        5,
        [
            ("M0 30 L50 30 50 120 0 120", "#2A93D5"),
            ("M-50 101 Q0 110 50 101 L50 120 -50 120", GOLD),
        ],
    )
    body.part("M-29 84 Q0 90 29 84 L30 91 Q0 97 -30 91", LEATHER, 0, edge=1.6)
    body.part(star(0, 71, 9.5), GOLD, 0, edge=1.4)
    body.part(oval(30, 87, 7), skin, 2)
    for collar in both("M0 40 L24 36 C30 50 12 62 0 46"):
        body.part(collar, WHITE, 2)
    head.part(fluff(0, -8, 54, 44, 14), hair, 0)
    fringe = (
        "M-43 -8 C-48 -50 48 -50 43 -8 Q34 -8 32 -17"
        " Q22 -10 16 -19 Q6 -12 0 -20 Q-8 -12 -16 -19 Q-24 -10 -32 -17 Q-34 -8 -43 -8"
    )
    face(head, skin, under=fringe)
    head.part(fringe, hair, 0)
    head.part(
        (
            "M22 -46 C14 -78 40 -104 76 -98 C70 -92 70 -88 70 -85 L61 -83 66 -78"
            " Q62 -69 56 -65 L47 -66 51 -60 Q38 -48 22 -46"
        ),
        WHITE,
        4,
    )
    head.line("M24 -46 Q36 -80 64 -93", "#B9A8D0", 1.8)
    head.part("M-42 -28 C-70 -34 -56 -66 -10 -68 C24 -70 50 -56 40 -36", TEAL, 5)
    head.part("M-44 -33 Q-4 -50 41 -41 L42 -31 Q-4 -40 -42 -23", GOLD, 2)
    head.ball(26, -41, 6.5, RED)
    for x in (-17, 17):
        eye(head, x, 6, beaten, "#6A3A22", -0.6)
    nose(head, skin)
    grin(head, 24, 9, 11)
    if beaten:
        white_flag(held, -53, 73)
    else:
        horn = Sketch()
        horn.part("M-2 -44 L-36 -38 -27 -24 -36 -10 -2 -8", RED, 3)
        horn.flat(star(-15, -25, 7), GOLD)
        horn.part(symmetric("M0 -72 L15 -72 Q3 -60 3 -40 L2.5 22 6 27 0 27"), GOLD, 2)
        horn.part(oval(0, -72, 15, 4.5), "#D98A2B", 0)
        held.add(horn, -54, 73, -14)
    held.part(oval(-53, 73, 7.5), skin, 2)


def squire(body: Sketch, head: Sketch, held: Sketch, beaten: bool) -> None:
    """Paint the Squire, who has a wooden sword and a round shield."""
    skin = "#FFD9BC"
    hair = "#E8702E"
    legs(body, "#E9D3A4", LEATHER)
    body.limb("M-22 54 Q-38 78 -54 72", "#E9D3A4", 12)
    body.limb("M22 54 Q38 66 40 80", "#E9D3A4", 12)
    body.part(symmetric("M0 38 L23 40 Q31 70 34 108 L8 111 0 100"), GREEN, 5)
    body.part("M-30 82 Q0 88 30 82 L31 91 Q0 97 -31 91", LEATHER, 0, edge=1.6)
    body.part("M-6 84 L6 84 6 96 -6 96", GOLD, 0, edge=1.6)
    body.part(symmetric("M0 34 L24 34 Q32 42 31 50 Q16 54 0 66"), "#3E8A4A", 3)
    body.ball(0, 53, 3.6, GOLD)
    head.part(oval(0, -4, 47, 38), hair, 0)
    for side in (-1, 1):
        head.part(moved("M0 0 L8 15 2 12 0 17 -3 12 -8 14", side * 47, 52, -side * 14), hair, 0)
        for x, y, r in ((46, 46, 6.5), (44, 36, 7.6), (42, 24, 8.6)):
            head.part(oval(side * x, y, r), hair, 2.4)
        head.part(oval(side * 47, 53, 5.5, 2.8, -side * 14), GREEN, 0, edge=1.5)
    fringe = "M-43 4 C-50 -50 50 -50 43 4 Q36 -4 33 -15 Q18 -8 8 -19 Q-8 -6 -30 -13 Q-35 -2 -43 4"
    face(head, skin, ears=False, under=fringe)
    head.part(fringe, hair, 0)
    helmet = Sketch()
    helmet.ball(0, -74, 5, STEEL)
    helmet.part(
        symmetric("M0 -72 C26 -72 41 -54 42 -30 L0 -28"),
        STEEL,
        6,
        [("M-5 -80 L5 -80 5 -20 -5 -20", "#9FADD2")],
    )
    helmet.line("M-31 -45 Q-27 -59 -15 -63", WHITE, 3.4)
    helmet.part(symmetric("M0 -39 Q26 -39 43 -35 L63 -18 Q62 -14 57 -15 Q30 -25 0 -25"), STEEL, 2.5)
    for x in (-34, -17, 0, 17, 34):
        helmet.flat(oval(x, -32 + x * x / 380, 1.9), "#66729B")
    head.add(helmet, 0, 0, -8)
    for x in (-17, 17):
        eye(head, x, 6, beaten, "#3E9A4E")
        for dx, dy in ((5, 17), (10, 20), (13, 16)):
            head.flat(oval(x + dx * x / 17, dy + 1, 1.1), "#C2622E")
    nose(head, skin)
    if beaten:
        grin(head, 24, 11, 12)
        white_flag(held, -57, 71)
    else:
        head.line("M-10 26 Q1 35 12 24", "#6A1E3C", 2.6)
        sword = Sketch()
        sword.limb("M0 0 L0 14", LEATHER, 5)
        sword.part(symmetric("M0 -76 L7.5 -64 6.5 -10 0 -10"), "#E3AC68", 3)
        sword.line("M0 -62 L0 -18", "#B47A40", 1.6)
        sword.limb("M-12 -11 L12 -11", WOOD, 5)
        held.add(sword, -57, 71, -13)
    held.part(oval(-57, 71, 7.5), skin, 2)
    held.part(oval(42, 90, 25), STEEL, 2)
    held.part(
        oval(42, 90, 20),
        CREAM,
        3,
        [("M42 90 L42 60 72 60 72 90", GREEN), ("M42 90 L42 120 12 120 12 90", GREEN)],
        1.4,
    )
    held.ball(42, 90, 7, STEEL)


def knight(body: Sketch, head: Sketch, held: Sketch, beaten: bool) -> None:
    """Paint the Knight, who has a lance and a shield."""
    skin = "#EDB88A"
    body.part(symmetric("M0 40 L32 42 Q52 84 58 124 Q30 130 0 124"), RED, 6)
    legs(body, "#9FADD2", STEEL, 15)
    body.limb("M-28 56 Q-44 80 -62 74", "#9FADD2", 13)
    body.part(
        symmetric("M0 38 L27 40 Q31 74 35 110 L0 113"),
        BLUE,
        5,
        [("M-50 103 L0 106 50 103 50 120 -50 120", GOLD)],
    )
    body.part("M-31 85 Q0 91 31 85 L32 93 Q0 99 -32 93", LEATHER, 0, edge=1.6)
    body.flat(moved(CASTLE, 0, 70, 0, 0.9), WHITE)
    for plate in both("M18 42 C32 32 50 42 49 62 Q32 66 22 56"):
        body.part(plate, STEEL, 3.5)
    head.part(
        (
            "M-5 -58 C-16 -100 24 -118 54 -98 C68 -88 72 -70 84 -62"
            " Q70 -57 61 -66 Q62 -52 68 -44 Q50 -46 43 -64 C36 -80 14 -80 6 -58"
        ),
        RED,
        5,
    )
    head.line("M2 -76 C8 -100 40 -102 54 -80", "#FF9AA0", 2.2)
    head.part("M-7 -66 L7 -66 9 -52 -9 -52", GOLD, 2)
    head.part(symmetric("M0 -57 C32 -57 50 -34 50 -2 C50 30 34 49 0 50"), STEEL, 5)
    visor = symmetric("M0 -54 Q24 -44 50 -32 L51 -12 Q26 -24 0 -18")
    face(head, skin, symmetric("M0 -28 L37 -24 C42 18 28 39 0 39"), False, visor)
    head.part(visor, "#A9B7DC", 3, [("M-60 -70 L0 -70 0 0 -60 0", "#E4EBFA")])
    for x in (8, 18, 28):
        for slit in both(f"M{x} {-41 + x * 0.28} L{x} -28"):
            head.line(slit, "#3A3F6E", 3.2)
    for x in (-49, 49):
        head.ball(x, -19, 6.5, GOLD)
    for x in (-16, 16):
        eye(head, x, 6, beaten, "#2F74DD")
    for brow in both("M8 -8 Q17 -13 26 -10" if beaten else "M7 -5 Q16 -10 27 -10"):
        head.line(brow, "#5A3424", 4)
    nose(head, skin)
    head.part("M-12 25 Q2 28 14 22 Q11 34 0 33 Q-8 32 -12 25", WHITE, 0, edge=2)
    if beaten:
        white_flag(held, -66, 73)
    else:
        held.part(
            "M-68 -68 C-80 -72 -90 -60 -104 -64 L-94 -52 -104 -40 C-90 -36 -80 -46 -68 -42", GOLD, 3
        )
        held.limb("M-66 132 L-66 -72", WOOD, 4.5)
        held.part(moved(symmetric("M0 -102 L8 -80 3.5 -72 0 -72"), -66), STEEL, 3)
    held.ball(-66, 73, 9, STEEL)
    shield = symmetric("M0 -30 Q13 -24 26 -26 C28 6 18 24 0 34")
    held.part(moved(shield, 44, 92, 7), GOLD, 2)
    held.part(
        moved(shield, 44, 92, 7, 0.8),
        BLUE,
        3,
        [(moved("M-30 22 L0 -10 30 22 30 36 0 4 -30 36", 44, 92, 7), WHITE)],
        1.4,
    )


def baron(body: Sketch, head: Sketch, held: Sketch, beaten: bool) -> None:
    """Paint the Baron, who has a monocle and a cane."""
    skin = "#FFC7A2"
    hair = "#E9E4F2"
    fur = "#A9714B"
    legs(body, WHITE, "#4A3560", 18)
    body.limb("M-38 56 Q-56 80 -68 76", WINE, 15)
    body.limb("M38 56 Q72 70 52 92", WINE, 15)
    body.part(symmetric("M0 34 L34 38 C54 60 58 92 52 116 Q26 121 0 116"), WINE, 7)
    body.part(
        symmetric("M0 38 L18 40 C32 66 34 94 24 113 Q12 118 0 118"),
        "#3E3577",
        4,
        [("M-40 92 Q0 102 40 92 L40 102 Q0 112 -40 102", DARK)],
    )
    body.part("M-8 95 L8 95 8 109 -8 109", GOLD, 0, edge=1.6)
    body.part(oval(49, 93, 8), WHITE, 2)
    for side in (-1, 1):
        body.part(moved(fluff(0, 0, 27, 15, 11, 0.2), side * 33, 47, side * 22), fur, 4)
    for x in (-24, 24, -19, 19, -13, 13, -6.5, 6.5):
        body.ball(x, 73 - x * x / 34, 3.7, GOLD)
    body.ball(0, 80, 9.5, GOLD)
    body.ball(0, 80, 4.8, TEAL)
    for tuft in both(fluff(43, -8, 13, 17, 7, 0.25)):
        head.part(tuft, hair, 3)
    band = symmetric("M0 -40 Q26 -40 42 -35 L43 -23 Q24 -29 0 -29")
    face(head, skin, symmetric("M0 -42 C26 -42 40 -28 42 -4 C52 26 30 44 0 44"), False, band)
    head.part(
        symmetric("M0 -94 Q26 -94 41 -87 Q35 -62 36 -36 L0 -36"),
        WINE,
        7,
        [("M-50 -58 Q0 -66 50 -58 L50 -30 -50 -30", GOLD)],
    )
    head.line("M-30 -83 Q-27 -75 -27 -68", "#E2607F", 3)
    head.part(fluff(0, -37, 54, 13, 18, 0.16), fur, 3.5)
    head.part(fluff(0, -59, 12, 13, 9, 0.2), "#FFE291", 0, edge=1.8)
    head.ball(0, -59, 6.5, TEAL)
    for x in (-17, 17):
        eye(head, x, 2, beaten, "#6C5AA8", -1.4)
    if not beaten:
        head.flat("M-26 -8 L-8 -8 -8 -0.5 -26 -2", mix(skin, "#7A2E6E", 0.12))
        head.line("M-25.5 -2 L-8.5 -0.5", DARK, 2.6)
    head.part("M-6 -5 Q-14 -16 -31 -13 Q-24 -4 -6 -5", hair, 0, edge=1.6)
    head.part("M7 -15 Q16 -27 32 -17 Q20 -16 7 -15", hair, 0, edge=1.6)
    head.line("M29 7 Q46 24 38 44", "#D99A2B", 1.5)
    head.line(oval(17, 2, 12.5), "#7A4A20", 5)
    head.line(oval(17, 2, 12.5), GOLD, 2.8)
    head.part("M-8 39 Q0 36 8 39 Q7 50 0 56 Q-7 50 -8 39", hair, 2)
    head.line("M-7 32 Q1 36 9 31", "#6A1E3C", 2.4)
    for half in both(
        "M0 18 C12 12 22 24 34 22 C42 21 45 15 43 9 C56 16 50 34 30 34 C16 34 6 30 0 25"
    ):
        head.part(half, hair, 2.4)
    head.part(oval(0, 14, 8, 7), "#F59A86", 2, edge=1.8)
    if beaten:
        white_flag(held, -71, 75)
    else:
        held.limb("M-71 62 L-75 132", "#4A3560", 4.5)
        held.ball(-70.5, 58, 8.5, GOLD)
    held.part(oval(-71, 76, 8.5), WHITE, 2)


def queen(body: Sketch, head: Sketch, held: Sketch, beaten: bool) -> None:
    """Paint the Queen, who holds a scepter and a cube."""
    skin = "#DDA070"
    hair = "#452650"
    body.part(
        symmetric("M0 40 L30 42 C52 70 68 104 76 132 Q40 137 0 132"),
        WINE,
        6,
        [("M-90 122 Q0 130 90 122 L90 150 -90 150", CREAM)],
    )
    collar = "M0 48 L28 48 C50 38 66 16 71 -14 Q62 -9 58 -17 Q50 -14 44 -26 L0 -20"
    body.part(symmetric(collar), CREAM, 0)
    for rib in both("M30 40 L57 -12") + both("M34 41 L63 6"):
        body.line(rib, "#E0B870", 1.6)
    for x, y in ((71, -15), (-71, -15)):
        body.ball(x, y, 3.8, GOLD)
    body.part(
        symmetric("M0 38 L22 42 L19 76 C40 88 52 110 54 132 Q28 138 0 137"),
        PURPLE,
        6,
        [
            (symmetric("M0 76 L5 78 Q20 104 23 140 L0 140"), GOLD),
            (symmetric("M0 84 Q14 106 16 140 L0 140"), CREAM),
        ],
    )
    body.part(symmetric("M0 76 L20 72 21 79 0 88"), GOLD, 0, edge=1.6)
    body.flat(star(0, 119, 7), PURPLE)
    body.limb("M-26 56 Q-40 82 -62 74", PURPLE, 11)
    body.limb("M26 56 Q38 84 56 82", PURPLE, 11)
    for puff in both(oval(29, 53, 13, 11, 25)):
        body.part(puff, "#B583F5", 3)
    body.part(symmetric("M0 36 L16 40 Q14 56 0 58"), skin, 0, edge=1.6)
    for x in (-13, 13, -7, 7):
        body.ball(x, 55 - x * x / 22, 3, WHITE)
    body.ball(0, 58, 5, TEAL)
    head.part(symmetric("M0 -50 C34 -50 52 -28 51 0 C55 24 44 38 28 38 L0 30"), hair, 0)
    fringe = symmetric("M0 -48 C30 -48 48 -28 43 6 C36 -12 14 -12 0 -29")
    face(head, skin, symmetric("M0 -42 C26 -42 40 -26 40 0 C40 24 20 42 0 42"), False, fringe)
    head.part(fringe, hair, 0)
    for shine in both("M12 -27 Q24 -20 35 -17"):
        head.line(shine, "#7C5294", 2.2)
    for x in (-41, 41):
        head.ball(x, 22, 4.6, GOLD)
    head.part(symmetric("M0 -82 C24 -82 38 -66 32 -42 L0 -42"), WINE, 5)
    head.part(
        symmetric(
            "M0 -98 Q5 -72 13 -63 Q22 -68 26 -86 Q28 -66 33 -59"
            " Q43 -63 50 -76 L37 -36 Q18 -42 0 -42"
        ),
        GOLD,
        3.5,
    )
    head.part(symmetric("M0 -48 Q20 -48 39 -43 L37 -32 Q18 -38 0 -38"), "#FFE291", 0)
    head.part("M0 -72 L6.5 -61 0 -51 -6.5 -61", RED, 2, edge=1.6)
    for side in (-1, 1):
        head.ball(side * 24, -54, 3.8, TEAL)
        head.ball(side * 26, -88, 4.5, WHITE)
        head.ball(side * 51, -78, 4.5, WHITE)
    head.part(star(0, -105, 11), "#FFE291", 0, edge=1.8)
    for eye_x in (-16.5, 16.5):
        eye(head, eye_x, 6, beaten, "#8A4FD0")
        if not beaten:
            head.flat(oval(eye_x, 6, 9.6, 10.6), "#B877A6", "M-40 -9 L40 -9 40 1.5 -40 1.5")
    for lash in both("M22 7 L28 3" if beaten else "M8.5 3 Q16 0 24 2 L29 -2"):
        head.line(lash, DARK, 2.8)
    for brow in both("M9 -8 Q17 -13 26 -8"):
        head.line(brow, hair, 2.2)
    nose(head, skin)
    head.part(symmetric("M0 26.5 Q3 24.5 5 26 L11 25 Q7 33.5 0 33.5"), "#D62F58", 0, edge=0)
    head.line("M-11 25 Q0 31.5 11 25", "#6A1E3C", 1.6)
    if beaten:
        white_flag(held, -65, 73)
    else:
        held.limb("M-62 98 L-76 26", GOLD, 4)
        held.part(moved(star(0, 0, 16), -78, 16, -11), GOLD, 2.5)
        held.ball(-78, 16, 4, RED)
        held.cube(62, 57, 17, "#6FD8F5")
    held.part(oval(-66, 73, 7), skin, 2)
    held.part(oval(60, 81, 8.5, 6), skin, 2)


def mirror(body: Sketch, head: Sketch, held: Sketch, beaten: bool) -> None:
    """Paint the school game's Mirror, a looking glass with a face."""
    body.part(symmetric("M0 50 L9 50 Q5 90 12 116 Q40 120 42 134 L0 134"), GOLD, 4)
    body.ball(0, 88, 12, TEAL)
    head.part(star(0, -76, 17), GOLD, 2.5)
    head.part(fluff(0, 0, 58, 68, 16, 0.09), GOLD, 4)
    gleams = [("M-60 0 L10 -70 32 -70 -60 22", "#E9F8FF"), ("M10 70 L70 10 70 20 20 70", "#E9F8FF")]
    head.part(oval(0, 0, 44, 54), "#B5E2F7", 4, gleams)
    for x in (-17, 17):
        eye(head, x, -2, beaten, "#2F74DD")
    head.line("M-13 22 Q0 33 13 22", "#2F4A8A", 2.8)
    if beaten:
        white_flag(held, -50, 100)
