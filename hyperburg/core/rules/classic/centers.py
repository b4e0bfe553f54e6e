"""Which centers a tile's faces allow."""

from hyperburg.core.engine.tables import memoized
from hyperburg.core.spaces.cubic import touch


def faces_into_center(faces: str, letter: str) -> int:
    """Count the road or river faces that run into the center: all, unless two make a bend."""
    count = faces.count(letter)
    return 0 if count == 2 and touch(faces.index(letter), faces.rindex(letter)) else count


@memoized
def possible_centers(faces: str) -> str:
    """Return the letters that the center may have with these faces. Draws depend on their order."""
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
