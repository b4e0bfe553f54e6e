"""One world's tiles, and all that is known of each, in tables that fill as they are used."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import count
from operator import attrgetter

from hyperburg.core.engine.design import TileDesign
from hyperburg.core.engine.kinds import FeatureKind, Piece
from hyperburg.core.engine.space import Rotation, Space
from hyperburg.core.engine.supply import Supply, roll
from hyperburg.core.engine.tables import tabulated
from hyperburg.core.engine.tile import Tile, new_tile

_SHOWN_CHARACTERS = 20


class TileSet:
    """The tiles of the rules called `name`."""

    def __init__(
        self,
        name: str,
        space: Space,
        design: TileDesign,
        supply: Supply,
        kinds: Mapping[str, FeatureKind],
    ) -> None:
        self._name = name
        self._space = space
        self._design = design
        self._supply = supply
        self._kinds = kinds
        self._tiles: dict[str, Tile] = {}
        self._orientations: dict[Tile, tuple[Tile, ...]] = {}
        self.orientations = tabulated(self._find_orientations)
        """Each different way that a tile can lie: the very same tuple, however it lies now."""
        self.pieces = tabulated(self._find_pieces)
        """A tile's pieces, in the order of their first zones."""
        self.pieces_by_zone = tabulated(self._find_pieces_by_zone)
        """The piece that holds each zone of a tile, if any does."""
        self.link_ends = tabulated(self._find_link_ends)
        """For each face of a tile: the stretch of each of its links there, and a zone behind it."""
        self.can_close = tabulated(self._find_can_close)
        """Whether some piece of a kind ends a feature or leads it on, and does not branch."""
        self.can_be_drawn = tabulated(lambda tile: supply.gives(self._texts_of(str(tile))))

    def parse(self, text: str) -> Tile:
        """The tile with this text. Raises ValueError, with the reason, if there is none."""
        if not isinstance(text, str):
            raise ValueError(
                f"a tile is text such as {self._supply.start}, not {type(text).__name__}"
            )
        return self._tiles.get(text) or self._create("".join(text.split()).upper())

    @cached_property
    def start(self) -> Tile:
        return self.parse(self._supply.start)

    def draw(self, seed: int, turn: int, attempt: int) -> Tile | None:
        """One attempt in the stream of a turn; None if it gives no tile."""
        text = self._supply.draw(roll(seed, turn, attempt))
        return None if text is None else self._tiles.get(text) or self._create(text)

    def stream(self, seed: int, turn: int) -> Iterator[Tile]:
        """The endless draws of one turn."""
        return filter(None, (self.draw(seed, turn, attempt) for attempt in count()))

    @cached_property
    def odds(self) -> Mapping[Tile, float]:
        """Each tile, as its supply writes it, with the odds of drawing it; the likeliest first."""
        weights = self._supply.weights()
        total = sum(weights.values())
        likeliest = sorted(weights, key=lambda text: -weights[text])
        return {self.parse(text): weights[text] / total for text in likeliest}

    def turned(self, tile: Tile, rotation: Rotation) -> Tile:
        return self._known(self._design.turned(str(tile), rotation))

    def nearest_first(self, tile: Tile) -> list[Tile]:
        """A tile's orientations, by how far it must turn to lie that way."""
        return list(dict.fromkeys(map(self._known, self._texts_of(str(tile)))))

    def upright(self, tile: Tile) -> Tile:
        """The one orientation that stands for all of a tile's orientations."""
        return self.orientations(tile)[0]

    def _texts_of(self, text: str) -> Iterator[str]:
        return (self._design.turned(text, rotation) for rotation in self._space.rotations)

    def _known(self, text: str) -> Tile:
        return self._tiles.get(text) or self._tiles.setdefault(text, new_tile(text, self._name))

    def _create(self, text: str) -> Tile:
        faces, _, center = text.partition("/")
        letters = "".join(self._design.face_terrains)
        count = len(self._space.faces)
        if (
            len(faces) != count
            or faces.strip(letters)
            or center not in tuple(self._design.center_letters)
        ):
            shown = text[:_SHOWN_CHARACTERS] + "..." * (len(text) > _SHOWN_CHARACTERS)
            start = self._supply.start
            raise ValueError(
                f"{shown!r} is not a tile: write {count} of the letters {', '.join(letters)}, a"
                " slash and a center" + f", as in {start}" * (text != start)
            )
        if fault := self._design.fault(text) or self._supply.fault(text, self._texts_of(text)):
            raise ValueError(f"there is no tile {text}: {fault}")
        return self._known(text)

    def _find_orientations(self, tile: Tile) -> tuple[Tile, ...]:
        if tile not in self._orientations:
            found = tuple(map(self._known, sorted(set(self._texts_of(str(tile))))))
            found = self._orientations.setdefault(found[0], found)  # A thread may have been first.
            self._orientations.update(dict.fromkeys(found, found))
        return self._orientations[tile]

    def _find_pieces(self, tile: Tile) -> tuple[Piece, ...]:
        pieces = self._design.pieces(str(tile), self._kinds)
        return tuple(sorted(pieces, key=attrgetter("zones")))

    def _find_can_close(self, kind: FeatureKind) -> bool:
        pieces = (piece for tile in self.odds for piece in self.pieces(tile))
        return any(piece.kind is kind and len(piece.links) <= 2 for piece in pieces)

    def _find_link_ends(self, tile: Tile) -> tuple[tuple[tuple[int, int], ...], ...]:
        ends: list[tuple[tuple[int, int], ...]] = [()] * len(self._space.faces)
        for piece in self.pieces(tile):
            for link in piece.links:
                ends[link.face] += ((link.stretch, piece.zones[0]),)
        return tuple(ends)

    def _find_pieces_by_zone(self, tile: Tile) -> tuple[Piece | None, ...]:
        holding: list[Piece | None] = [None] * len(self._space.zones)
        for piece in self.pieces(tile):
            for zone in piece.zones:
                holding[zone] = piece
        return tuple(holding)
