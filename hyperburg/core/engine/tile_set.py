"""One world's tiles, and all that is known of each, in tables that fill as they are used."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import count
from operator import attrgetter

from hyperburg.core.engine.design import TileDesign
from hyperburg.core.engine.feature_kind import FeatureKind, Piece
from hyperburg.core.engine.space import Rotation, Space
from hyperburg.core.engine.supply import Supply, roll
from hyperburg.core.engine.tables import memoized
from hyperburg.core.engine.tile import Tile, new_tile
from hyperburg.core.messages import Message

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
        self._face_letters = "".join(design.face_terrains)
        self._center_letters = frozenset(design.center_letters)
        self._tiles: dict[str, Tile] = {}
        self._orientations: dict[Tile, tuple[Tile, ...]] = {}
        self.orientations = memoized(self._find_orientations)
        """Each different way that a tile can lie: the same tuple object for all its rotations."""
        self.pieces = memoized(self._find_pieces)
        """A tile's pieces, in the order of their first zones."""
        self.pieces_by_zone = memoized(self._find_pieces_by_zone)
        """The piece that holds each zone of a tile, if any does."""
        self.link_ends = memoized(self._find_link_ends)
        """For each face of a tile: the stretch of each of its links there, and a zone behind it."""
        self.can_close = memoized(self._find_can_close)
        """Whether some piece of a kind ends a feature or leads it on, and does not branch."""
        self.can_be_drawn = memoized(lambda tile: supply.can_draw(self._rotated_texts(str(tile))))

    def parse(self, text: str) -> Tile:
        """Return the tile with this text. Raises ValueError, with the reason, if there is none.

        Spaces and letter case are ignored.
        """
        if not isinstance(text, str):
            raise ValueError(
                f"a tile is text such as {self._supply.start}, not {type(text).__name__}"
            )
        return self._tiles.get(text) or self._validate_and_intern("".join(text.split()).upper())

    @cached_property
    def start(self) -> Tile:
        """The tile with which every game begins."""
        return self.parse(self._supply.start)

    def draw(self, seed: int, turn: int, attempt: int) -> Tile | None:
        """Return the tile of one attempt at a turn's draw, or None if that attempt gives no tile.

        The same seed, turn and attempt always give the same result. The tile may fit nowhere.
        """
        text = self._supply.draw(roll(seed, turn, attempt))
        return None if text is None else self._tiles.get(text) or self._validate_and_intern(text)

    def stream(self, seed: int, turn: int) -> Iterator[Tile]:
        """Yield a turn's drawn tiles without end. The first that fits is the tile in hand."""
        return filter(None, (self.draw(seed, turn, attempt) for attempt in count()))

    @cached_property
    def odds(self) -> Mapping[Tile, float]:
        """The odds of drawing each tile, keyed by one of its orientations, the likeliest first."""
        weights = self._supply.weights()
        total = sum(weights.values())
        likeliest = sorted(weights, key=lambda text: -weights[text])
        return {self.parse(text): weights[text] / total for text in likeliest}

    def turned(self, tile: Tile, rotation: Rotation) -> Tile:
        """Return a tile after a rotation."""
        return self._intern(self._design.turned(str(tile), rotation))

    def nearest_first(self, tile: Tile) -> list[Tile]:
        """Return a tile's orientations, sorted by how far it must turn to lie that way."""
        return list(dict.fromkeys(map(self._intern, self._rotated_texts(str(tile)))))

    def upright(self, tile: Tile) -> Tile:
        """Return the one orientation that stands for all of a tile's orientations."""
        return self.orientations(tile)[0]

    def _rotated_texts(self, text: str) -> Iterator[str]:
        """Yield a tile's text after each rotation of the space. A text may repeat."""
        return (self._design.turned(text, rotation) for rotation in self._space.rotations)

    def _intern(self, text: str) -> Tile:
        """Return the one `Tile` object with this text, creating it on first use."""
        return self._tiles.get(text) or self._tiles.setdefault(text, new_tile(text, self._name))

    def _validate_and_intern(self, text: str) -> Tile:
        """Return the tile with a text that is new to this set, or raise ValueError."""
        faces, _, center = text.partition("/")
        count = len(self._space.faces)
        if (
            len(faces) != count
            or faces.strip(self._face_letters)
            or center not in self._center_letters
        ):
            cut = "..." if len(text) > _SHOWN_CHARACTERS else ""
            raise ValueError(
                Message(
                    "{text} is not a tile: write {count} of the letters {letters}, a slash and a"
                    " center ({centers})",
                    centers=", ".join(self._design.center_letters),
                    text=repr(text[:_SHOWN_CHARACTERS] + cut),
                    count=count,
                    letters=", ".join(self._face_letters),
                )
            )
        rotations = self._rotated_texts(text)
        if reason := self._design.why_invalid(text) or self._supply.why_invalid(text, rotations):
            raise ValueError(Message("there is no tile {text}: {reason}", text=text, reason=reason))
        return self._intern(text)

    def _find_orientations(self, tile: Tile) -> tuple[Tile, ...]:
        """List each different way in which a tile can lie, for `orientations`."""
        if tile not in self._orientations:
            found = tuple(map(self._intern, sorted(set(self._rotated_texts(str(tile))))))
            found = self._orientations.setdefault(found[0], found)  # Another thread may be first.
            self._orientations.update(dict.fromkeys(found, found))
        return self._orientations[tile]

    def _find_pieces(self, tile: Tile) -> tuple[Piece, ...]:
        """Return a tile's pieces, such as roads and cities, in the order of their first zones."""
        pieces = self._design.pieces(str(tile), self._kinds)
        return tuple(sorted(pieces, key=attrgetter("zones")))

    def _find_can_close(self, kind: FeatureKind) -> bool:
        """Return whether a drawn tile can have a piece of this kind with at most two links.

        Such a piece ends a feature or leads it on. Without one, every tile makes the feature
        branch.
        """
        pieces = (piece for tile in self.odds for piece in self.pieces(tile))
        return any(piece.kind is kind and len(piece.links) <= 2 for piece in pieces)

    def _find_link_ends(self, tile: Tile) -> tuple[tuple[tuple[int, int], ...], ...]:
        """Return where a tile's pieces reach its faces: a tuple of (stretch, zone) pairs per face.

        Each pair is one link. The stretch is the part of the face, which is 0 for its middle, and
        on a surface may be either side of a road. The zone is the first of the link's piece. A bare
        face has no pairs.
        """
        ends: list[tuple[tuple[int, int], ...]] = [()] * len(self._space.faces)
        for piece in self.pieces(tile):
            for link in piece.links:
                ends[link.face] += ((link.stretch, piece.zones[0]),)
        return tuple(ends)

    def _find_pieces_by_zone(self, tile: Tile) -> tuple[Piece | None, ...]:
        """Return the piece that lies on each face, corner and center of a tile; None if bare."""
        holding: list[Piece | None] = [None] * len(self._space.zones)
        for piece in self.pieces(tile):
            for zone in piece.zones:
                holding[zone] = piece
        return tuple(holding)
