"""Old names, for the code that has not moved to the engine yet."""

from hyperburg.engine.tile import Tile
from hyperburg.rules.classic import CLASSIC

fitting, fits, clashes = CLASSIC.matching.fitting, CLASSIC.matching.fits, CLASSIC.matching.clashes
fit_odds, needed, built_faces = (
    CLASSIC.matching.odds_of,
    CLASSIC.matching.needed,
    CLASSIC.built_faces,
)


def needs_beside(tile: Tile) -> list[int]:
    return [asked[face ^ 1] for face, asked in enumerate(CLASSIC.matching.asked_by(tile))]
