"""Which meadows and open cities border each other.

In the bots, *meadow* stands for any kind that counts borders, and *city* for what it counts.
"""

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position

_PIECES_WALKED = 150  # Of a larger feature, the newest, so that no field makes a bot slow.


class Farms:
    """The borders in one position. Valid while that is unchanged."""

    def __init__(self, position: Position) -> None:
        self._features = position.features
        self._at = position.features.at
        self._cities: dict[Feature, dict[Feature, None]] = {}
        self._meadows: dict[Feature, dict[Feature, None]] = {}

    def open_cities(self, meadow: Feature) -> dict[Feature, None]:
        """The unfinished cities that a meadow borders, as an ordered set."""
        if meadow not in self._cities:
            cities = self._features.beside(meadow.pieces[-_PIECES_WALKED:])
            self._cities[meadow] = {city: None for city in cities if city.open}
        return self._cities[meadow]

    def held_meadows(self, city: Feature) -> dict[Feature, None]:
        """The meadows with chips that border a city, as an ordered set."""
        if city not in self._meadows:
            pieces = city.pieces[-_PIECES_WALKED:]
            beside = (self._at(cell, zone) for cell, piece in pieces for zone in piece.borders)
            self._meadows[city] = {meadow: None for meadow in beside if meadow and meadow.chips}
        return self._meadows[city]
