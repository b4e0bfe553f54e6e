"""The paintings of one world's tiles. None is made before it is needed or there is time."""

from time import perf_counter

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.tables import tabulated
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.surface import Surface
from hyperburg.graphics.scene.land.art.painting import Painting, painting_of
from hyperburg.graphics.scene.land.polygon import polygon_of


class Gallery:
    """One world's paintings.

    Each kind of tile has a number, and one painting for all the ways that it can lie.
    """

    def __init__(self, rules: RuleSet) -> None:
        assert isinstance(rules.space, Surface)
        self._tiles = rules.tiles
        self._surface = rules.space
        self.polygon = polygon_of(len(rules.space.faces))
        self.kinds = list(
            dict.fromkeys(map(rules.tiles.upright, [rules.tiles.start, *rules.tiles.odds]))
        )
        self.lying = tabulated(self._find_lying)
        """A tile's kind, and by how many edges its painting is turned clockwise."""
        self._shown: dict[int, Painting] = {}
        self._unseen = list(reversed(self.kinds))

    def painting(self, kind: int) -> Painting:
        """A kind's painting, perhaps still a sketch. From now on it is among the first finished."""
        if kind not in self._shown:
            self._shown[kind] = painting_of(str(self.kinds[kind]))
        return self._shown[kind]

    @property
    def sketches(self) -> list[int]:
        """The kinds that have been asked for and are not finished."""
        return [kind for kind, painting in self._shown.items() if not painting.models]

    def paint_for(self, seconds: float) -> None:
        """Work on the sketches, or else on tiles yet to come."""
        deadline = perf_counter() + seconds
        while perf_counter() < deadline and (painting := self._next_to_paint()):
            painting.paint_on()

    def region_of(self, tile: Tile, zone: int) -> int:
        """The number of the region that shows a zone of a tile, as that lies."""
        kind, turn = self.lying(tile)
        return self.painting(kind).region_of[self._surface.turn_by(turn)[zone]]

    def spot_of(self, tile: Tile, zone: int) -> complex:
        """Where a chip on a zone stands, on the cell."""
        kind, turn = self.lying(tile)
        region = self.painting(kind).plan.regions[self.region_of(tile, zone)]
        return complex(region.spot * self.polygon.turns[turn])

    def zone_at(self, tile: Tile, point: complex) -> int:
        """A zone of the piece that is painted at a point of the cell."""
        kind, turn = self.lying(tile)
        plan = self.painting(kind).plan
        region = plan.regions[plan.labels[plan.texel(point / self.polygon.turns[turn])]]
        return self._surface.turn_by(turn).index(min(region.zones))

    def _next_to_paint(self) -> Painting | None:
        if sketches := self.sketches:
            return self._shown[sketches[-1]]
        while self._unseen and painting_of(str(self._unseen[-1])).models:
            self._unseen.pop()
        return painting_of(str(self._unseen[-1])) if self._unseen else None

    def _find_lying(self, tile: Tile) -> tuple[int, int]:
        upright = self._tiles.upright(tile)
        surface = self._surface
        turns = (
            n for n in surface.faces if self._tiles.turned(upright, surface.turn_by(n)) is tile
        )
        return self.kinds.index(upright), next(turns)
