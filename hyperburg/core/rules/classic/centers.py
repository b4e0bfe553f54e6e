"""Which centers a tile's faces allow."""

from hyperburg.core.engine.tables import tabulated
from hyperburg.core.spaces.cubic import touch


def entering(faces: str, letter: str) -> int:
    """How many road or river faces enter the center: all of them, unless they make a bend."""
    count = faces.count(letter)
    return 0 if count == 2 and touch(faces.index(letter), faces.rindex(letter)) else count


@tabulated
def possible_centers(faces: str) -> str:
    """The letters that may stand at the center of these faces. Draws depend on their order."""
    roads = entering(faces, "R")
    rivers = entering(faces, "V")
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
