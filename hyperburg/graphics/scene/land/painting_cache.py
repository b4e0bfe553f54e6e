"""The paintings of one world's tiles, each made when it is first needed or when there is time."""

from collections.abc import Iterable, Iterator
from time import perf_counter

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.tables import memoized
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.surface import Surface
from hyperburg.graphics.scene.land.art.painting import TilePainting, painting_of
from hyperburg.graphics.scene.land.polygon import polygon_of


class PaintingCache:
    """One world's tile paintings.

    Tiles that differ only by rotation are one *kind*. Each kind has a number and one painting.
    """

    def __init__(self, rules: RuleSet) -> None:
        assert isinstance(rules.space, Surface)
        self._tiles = rules.tiles
        self._surface = rules.space
        self.polygon = polygon_of(len(rules.space.faces))
        all_tiles = [rules.tiles.start, *rules.tiles.odds]
        self.kinds = list(dict.fromkeys(map(rules.tiles.upright, all_tiles)))
        self.kind_and_turn = memoized(self._find_kind_and_turn)
        """Returns a tile's kind, and by how many edges the kind's painting is turned clockwise."""
        self._requested: dict[int, TilePainting] = {}
        self._to_paint_when_idle = list(reversed(self.kinds))

    def painting(self, kind: int) -> TilePainting:
        """Return the painting of a kind of tile, which may still be only a quick sketch.

        Asking for an unfinished one makes `paint_for` work on it before those not asked for.
        """
        if kind not in self._requested:
            self._requested[kind] = painting_of(str(self.kinds[kind]))
        return self._requested[kind]

    @property
    def sketches(self) -> list[int]:
        """The kinds of tile whose paintings have been requested, but are not finished."""
        return [kind for kind, painting in self._requested.items() if not painting.models]

    def paint_for(self, seconds: float) -> None:
        """Work on unfinished tile paintings for some seconds, the requested ones first."""
        deadline = perf_counter() + seconds
        while perf_counter() < deadline and (painting := self._next_to_paint()):
            painting.paint_one_step()

    def finish_in_steps(self, kinds: Iterable[int]) -> Iterator[None]:
        """Finish the paintings of some kinds, yielding after every few milliseconds of work."""
        for kind in kinds:
            painting = self.painting(kind)
            yield
            while not painting.models:
                painting.paint_one_step()
                yield

    def region_of(self, tile: Tile, zone: int) -> int:
        """Return the number of the painted region that shows a zone of a tile."""
        kind, turn = self.kind_and_turn(tile)
        return self.painting(kind).region_of[self._surface.turn_by(turn)[zone]]

    def zone_of(self, tile: Tile, region: int) -> int:
        """Return one of the tile's zones that a painted region shows."""
        kind, turn = self.kind_and_turn(tile)
        zones = self.painting(kind).tile_map.regions[region].zones
        return self._surface.turn_by(turn).index(min(zones))

    def spot_of(self, tile: Tile, zone: int) -> complex:
        """Return the point of the cell where a chip on a zone of the tile stands."""
        kind, turn = self.kind_and_turn(tile)
        region = self.painting(kind).tile_map.regions[self.region_of(tile, zone)]
        return complex(region.spot * self.polygon.turns[turn])

    def zone_at(self, tile: Tile, point: complex) -> int:
        """Return a zone of the piece whose ground is painted at a point of the cell."""
        kind, turn = self.kind_and_turn(tile)
        tile_map = self.painting(kind).tile_map
        region = tile_map.labels[tile_map.grid_index(point / self.polygon.turns[turn])]
        return self.zone_of(tile, int(region))

    def _next_to_paint(self) -> TilePainting | None:
        """Return the most urgent unfinished painting, or None if all are finished."""
        if sketches := self.sketches:
            return self._requested[sketches[-1]]
        while self._to_paint_when_idle:
            painting = painting_of(str(self._to_paint_when_idle[-1]))
            if not painting.models:
                return painting
            self._to_paint_when_idle.pop()
        return None

    def _find_kind_and_turn(self, tile: Tile) -> tuple[int, int]:
        """Return the number of a tile's painting, and by how many edges it is turned clockwise."""
        upright = self._tiles.upright(tile)
        turned = [
            self._tiles.turned(upright, self._surface.turn_by(n)) for n in self._surface.faces
        ]
        return self.kinds.index(upright), turned.index(tile)
