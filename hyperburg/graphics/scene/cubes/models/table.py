"""The table of models: how each terrain is built, and how its open faces are framed."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import NamedTuple

from hyperburg.core.engine.kinds import FeatureKind, Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.core.spaces.cubic import CENTER, FACES
from hyperburg.graphics.color import rgb
from hyperburg.graphics.scene.cubes.forms import PieceShape, sheet_axis
from hyperburg.graphics.scene.cubes.layers import Detail, Layer, Part
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import countries
from hyperburg.graphics.scene.cubes.models.builder import Builder, Model
from hyperburg.graphics.scene.cubes.models.canyon import canyon
from hyperburg.graphics.scene.cubes.models.city import city
from hyperburg.graphics.scene.cubes.models.islets import meadow, monastery
from hyperburg.graphics.scene.cubes.models.plans import UP, Commission
from hyperburg.graphics.scene.cubes.models.regions import RegionGround
from hyperburg.graphics.scene.cubes.models.river import river
from hyperburg.graphics.scene.cubes.models.road import road
from hyperburg.graphics.scene.cubes.models.sea import sea
from hyperburg.graphics.scene.cubes.models.signs import FaceFrame, frame_on
from hyperburg.graphics.scene.cubes.tile_sets import has_town, pieces_of
from hyperburg.graphics.scene.geometry import Floats


class TerrainModel(NamedTuple):
    build: Callable[[Builder, Commission], None]
    frame: FaceFrame
    """On its open faces. A piece with no faces gets it on all of its cell's, once it is held."""
    fills_zones: bool = False
    """If so it could hide a slender feature, and leaves no room for a meadow."""
    fits: Terrain | None = None
    """The terrain whose pieces on the same tile it must fit."""
    shows_extras: bool = False
    """Whether it is paid for lighthouses, towns or oases, which it can build alone: it may hide
    them."""
    variants: int = 1
    pole: float = 0.06
    """How high above its spot a pennant must fly to be clear of it."""
    form: PieceShape = PieceShape.ZONES

    @property
    def changes_at(self) -> Collection[int]:
        """The faces whose being open changes it. Fewer such faces mean far fewer models."""
        if self.form is PieceShape.ZONES:
            return FACES if self.fills_zones else ()
        return (UP,) if self.form is PieceShape.SHELL else ()


def _region(ground: RegionGround, outline: Finish, color: str, half: float) -> TerrainModel:
    frame = FaceFrame(outline, rgb(color), half)
    return TerrainModel(ground.build, frame, True, shows_extras=True, form=PieceShape.SHELL)


MODELS: dict[str, TerrainModel] = {
    Terrain.ROAD: TerrainModel(
        road, FaceFrame(Finish.DOORWAY_FRAME, rgb("#FFF1C8"), 0.15), pole=0.17
    ),
    Terrain.RIVER: TerrainModel(
        river, FaceFrame(Finish.RING_FRAME, rgb("#55F0E8"), 0.15), fits=Terrain.SEA, pole=0.12
    ),
    Terrain.CITY: TerrainModel(
        city, FaceFrame(Finish.BATTLEMENT_FRAME, rgb("#FFA648"), 0.47), fills_zones=True, variants=3
    ),
    Terrain.SEA: TerrainModel(
        sea,
        FaceFrame(Finish.WAVE_FRAME, rgb("#6FB4FF"), 0.47),
        fills_zones=True,
        shows_extras=True,
        variants=2,
        pole=0.32,
    ),
    Terrain.MONASTERY: TerrainModel(
        monastery,
        FaceFrame(Finish.DIAMOND_FRAME, rgb("#C9A8FF"), 0.36),
        fits=Terrain.ROAD,
        variants=3,
    ),
    "canyon": TerrainModel(
        canyon,
        FaceFrame(Finish.SLIT_FRAME, rgb("#8CF5E4"), 0.4),
        fills_zones=True,
        variants=3,
        form=PieceShape.SHEET,
    ),
    "grass": _region(countries.GRASS, Finish.SCALLOP_FRAME, "#A4F070", 0.39),
    "mountain": _region(countries.MOUNTAIN, Finish.TRIANGLE_FRAME, "#E4DEFF", 0.4),
    "desert": _region(countries.DESERT, Finish.OCTAGON_FRAME, "#FFC866", 0.36),
    "sea with a town": _region(countries.OPEN_SEA, Finish.WAVE_FRAME, "#6FB4FF", 0.35),
}
"""By terrain. Where two worlds differ in what one counts, the later also names its extra."""

_MOST_KEPT = 1500


@cache
def terrain_model(kind: FeatureKind) -> TerrainModel:
    return MODELS.get(f"{kind.terrain} with a {kind.extra}") or MODELS[kind.terrain]


def model_of(
    cell: Cell, tile: Tile, piece: Piece, open_faces: Collection[int], detail: Detail
) -> Model:
    """A piece's model. Its cell only chooses among the variants."""
    kind = terrain_model(piece.kind)
    cut = tuple(face for face in piece.faces if face in open_faces and face in kind.changes_at)
    others = tuple(each for each in pieces_of(tile) if each.terrain == kind.fits)
    return _built(Commission(piece, cut, others, _variant(cell, kind.variants)), detail)


def spot_of(cell: Cell, piece: Piece) -> Floats:
    """Where a chip would stand on a piece by itself, whatever else is on its tile."""
    kind = terrain_model(piece.kind)
    cut = tuple(face for face in piece.faces if face in kind.changes_at)
    commission = Commission(piece, cut, (), _variant(cell, kind.variants))
    return _built(commission, Detail.ROUGH_MODELS).spot


def _variant(cell: Cell, variants: int) -> int:
    return sum(cell) % variants  # Neighbors always differ.


@lru_cache(maxsize=_MOST_KEPT)
def _built(commission: Commission, detail: Detail) -> Model:
    if detail is Detail.DRAFT_MODELS:
        return _built(commission, Detail.ROUGH_MODELS).welded()
    piece = commission.piece
    fine = detail is Detail.FINE_MODELS
    builder = Builder(f"{piece.terrain} {piece.zones} {commission.variant}", fine)
    terrain_model(piece.kind).build(builder, commission)
    return builder.model()


def model_parts(
    cell: Cell, tile: Tile, piece: Piece, open_faces: Collection[int], detail: Detail
) -> list[Part]:
    """A piece's model, and the frames on its faces."""
    layers = model_of(cell, tile, piece, open_faces, detail).layers
    parts = [Part(layer, geometry, piece.zones[0]) for layer, geometry in layers.items()]
    return [*parts, *_frames(piece, piece.faces)]


def extra_parts(piece: Piece, open_faces: Collection[int], detail: Detail) -> list[Part]:
    """A piece's lighthouses, its town or its oasis by themselves. It must have some."""
    cut = (UP,) if UP in open_faces else ()
    layers = _built(Commission(piece, cut, (), 0, extras_only=True), detail).layers
    return [Part(layer, geometry, piece.zones[0]) for layer, geometry in layers.items()]


def gap_parts(piece: Piece) -> tuple[Part, ...]:
    """The frames that show which neighbors a held piece with no faces still waits for."""
    return _frames(piece, tuple(FACES)) if piece.takes_chip and not piece.faces else ()


def slit_parts(piece: Piece) -> tuple[Part, ...]:
    """The frames that show which way a sheet runs. The plain style has these too."""
    return _frames(piece, piece.faces) if terrain_model(piece.kind).form is PieceShape.SHEET else ()


@cache
def _frames(piece: Piece, faces: tuple[int, ...]) -> tuple[Part, ...]:
    kind = terrain_model(piece.kind)
    axis = sheet_axis(piece) if kind.form is PieceShape.SHEET else None
    return tuple(
        Part(Layer.FRAMES, frame_on(f, kind.frame, axis), piece.zones[0], f) for f in faces
    )


def center_parts(cell: Cell, tile: Tile, detail: Detail) -> tuple[Part, ...]:
    """What is in no piece: a town, or a tuft of turf if the tile has room for one."""
    if has_town(tile):
        return _town(detail)
    pieces = pieces_of(tile)
    faces = tuple(face for piece in pieces for face in piece.faces)
    crowded = any(
        CENTER in piece.zones or terrain_model(piece.kind).fills_zones for piece in pieces
    )
    return () if crowded or len(faces) > 2 else _meadow(faces, _variant(cell, 2), detail)


@cache
def _town(detail: Detail) -> tuple[Part, ...]:
    builder = Builder("town", detail is Detail.FINE_MODELS)
    countries.town(builder)
    return tuple(Part(layer, each, CENTER) for layer, each in builder.model().layers.items())


@cache
def _meadow(built_faces: tuple[int, ...], variant: int, detail: Detail) -> tuple[Part, ...]:
    builder = Builder(f"meadow {built_faces} {variant}", detail is Detail.FINE_MODELS)
    meadow(builder, built_faces)
    return tuple(Part(layer, each, CENTER) for layer, each in builder.model().layers.items())
