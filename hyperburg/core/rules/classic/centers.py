"""Which centers a tile's faces allow."""

from hyperburg.core.engine.tables import memoized
from hyperburg.core.spaces.cubic import touch


def faces_into_center(faces: str, letter: str) -> int:
    """Return how many faces with this letter, a road's or a river's, run into the center.

    That is all of them, unless there are exactly two and they touch: those make a bend, and count
    as 0.
    """
    count = faces.count(letter)
    return 0 if count == 2 and touch(faces.index(letter), faces.rindex(letter)) else count


@memoized
def possible_centers(faces: str) -> str:
    """Return the letters that the center may have with these faces; empty if there is none.

    Draws depend on the order of the letters.
    """
    roads = faces_into_center(faces, "R")
    rivers = faces_into_center(faces, "V")
    monastery = "" if "C" in faces else "M"
    if roads and rivers:
        return ""
    if roads:
        return {1: "C" + monastery, 2: "R"}.get(roads, "C")
    if rivers:
        return "S" if rivers == 1 else "VS"
    bridges = [
        letter
        for letter in "CS"
        if faces.count(letter) == 2 and not touch(faces.index(letter), faces.rindex(letter))
    ]
    return "P" + "".join(bridges) + monastery
