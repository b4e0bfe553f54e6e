"""The table of models: how each terrain is built, and how its open faces are framed."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache
from math import lcm
from typing import NamedTuple

from hyperburg.core.engine.feature_kind import FeatureKind, Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.core.spaces.cubic import CENTER, FACES
from hyperburg.graphics.color import rgb
from hyperburg.graphics.scene.cubes.forms import PieceShape, sheet_axis
from hyperburg.graphics.scene.cubes.layers import Detail, Layer, Part
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import region_terrains
from hyperburg.graphics.scene.cubes.models.builder import Builder, Model
from hyperburg.graphics.scene.cubes.models.canyon import build_canyon
from hyperburg.graphics.scene.cubes.models.city import build_city
from hyperburg.graphics.scene.cubes.models.islets import build_monastery, meadow
from hyperburg.graphics.scene.cubes.models.plans import UP, ModelSpec
from hyperburg.graphics.scene.cubes.models.regions import RegionGround
from hyperburg.graphics.scene.cubes.models.river import build_river
from hyperburg.graphics.scene.cubes.models.road import build_road
from hyperburg.graphics.scene.cubes.models.sea import build_sea
from hyperburg.graphics.scene.cubes.models.signs import NO_FRAME, FaceFrame, frame_on
from hyperburg.graphics.scene.cubes.tile_sets import has_town, pieces_of


class TerrainModel(NamedTuple):
    """How one terrain is built and framed in the storybook style."""

    build: Callable[[Builder, ModelSpec], None]
    frame: FaceFrame
    """What is drawn on each of its open faces."""
    fills_zones: bool = False
    """Whether it fills its zones, as a city does, and so leaves no room for a meadow."""
    fits: Terrain | None = None
    """The terrain whose pieces on the same tile it must fit."""
    variants: int = 1
    pole: float = 0.06
    """How high above its spot a pennant must fly to be clear of it."""
    form: PieceShape = PieceShape.ZONES

    @property
    def changes_at(self) -> Collection[int]:
        """The faces at which the model depends on whether there is a neighbor."""
        if self.form is PieceShape.ZONES:
            return FACES if self.fills_zones else ()
        return (UP,) if self.form is PieceShape.SHELL else ()


def _region(ground: RegionGround, outline: Finish, color: str, half: float) -> TerrainModel:
    """Return the table's entry for one of Discovery's terrains: its ground and its frame."""
    frame = FaceFrame(outline, rgb(color), half)
    return TerrainModel(ground.build, frame, True, form=PieceShape.SHELL)


MODELS: dict[str, TerrainModel] = {
    Terrain.ROAD: TerrainModel(
        build_road, FaceFrame(Finish.DOORWAY_FRAME, rgb("#FFF1C8"), 0.15), pole=0.17
    ),
    Terrain.RIVER: TerrainModel(
        build_river, FaceFrame(Finish.RING_FRAME, rgb("#55F0E8"), 0.15), fits=Terrain.SEA, pole=0.12
    ),
    Terrain.CITY: TerrainModel(
        build_city,
        FaceFrame(Finish.BATTLEMENT_FRAME, rgb("#FFA648"), 0.47),
        fills_zones=True,
        variants=3,
    ),
    Terrain.SEA: TerrainModel(
        build_sea,
        FaceFrame(Finish.WAVE_FRAME, rgb("#6FB4FF"), 0.47),
        fills_zones=True,
        variants=2,
        pole=0.32,
    ),
    Terrain.MONASTERY: TerrainModel(
        build_monastery,
        NO_FRAME,
        fits=Terrain.ROAD,
        variants=3,
    ),
    "canyon": TerrainModel(
        build_canyon,
        FaceFrame(Finish.SLIT_FRAME, rgb("#8CF5E4"), 0.4),
        fills_zones=True,
        variants=3,
        form=PieceShape.SHEET,
    ),
    "grass": _region(region_terrains.GRASS, Finish.SCALLOP_FRAME, "#A4F070", 0.39),
    "mountain": _region(region_terrains.MOUNTAIN, Finish.TRIANGLE_FRAME, "#E4DEFF", 0.4),
    "desert": _region(region_terrains.DESERT, Finish.OCTAGON_FRAME, "#FFC866", 0.36),
    "sea with a town": _region(region_terrains.OPEN_SEA, Finish.WAVE_FRAME, "#6FB4FF", 0.35),
}
"""By terrain. Discovery's sea counts towns where Classic's counts ports, so it has its own key."""

_MOST_KEPT = 1500


@cache
def terrain_model(kind: FeatureKind) -> TerrainModel:
    """Return the table's entry for a kind of feature: how to build and frame its pieces."""
    return MODELS.get(f"{kind.terrain} with a {kind.extra}") or MODELS[kind.terrain]


def model_of(
    cell: Cell, tile: Tile, piece: Piece, open_faces: Collection[int], detail: Detail
) -> Model:
    """Return the cached 3D model of a tile's piece, at the origin.

    It depends on which faces are open and on the tile's other pieces. The cell only chooses among
    its variants.
    """
    kind = terrain_model(piece.kind)
    cut = tuple(face for face in piece.faces if face in open_faces and face in kind.changes_at)
    others = tuple(each for each in pieces_of(tile) if each.terrain == kind.fits)
    return _build_model(ModelSpec(piece, cut, others, _variant(cell, kind.variants)), detail)


def cell_of_same_variant(cell: Cell) -> Cell:
    """Return a cell near the origin on which models look the same as on this cell.

    There are only six such cells, so they make good cache keys.
    """
    return _variant(cell, lcm(*(model.variants for model in MODELS.values()))), 0, 0


def _variant(cell: Cell, variants: int) -> int:
    """Return which of a model's variants stands on a cell. Neighboring cells always differ."""
    return sum(cell) % variants


@lru_cache(maxsize=_MOST_KEPT)
def _build_model(spec: ModelSpec, detail: Detail) -> Model:
    """Return a piece's `Model` in some detail, building it unless it is cached."""
    if detail is Detail.DRAFT_MODELS:
        return _build_model(spec, Detail.ROUGH_MODELS).welded()
    piece = spec.piece
    fine = detail is Detail.FINE_MODELS
    builder = Builder(f"{piece.terrain} {piece.zones} {spec.variant}", fine)
    terrain_model(piece.kind).build(builder, spec)
    return builder.model()


def model_parts(
    cell: Cell, tile: Tile, piece: Piece, open_faces: Collection[int], detail: Detail
) -> list[Part]:
    """Return the parts of a piece's model, and the frames on its faces."""
    model = model_of(cell, tile, piece, open_faces, detail)
    return [*_parts_of(model, piece.zones[0]), *_frames(piece)]


def _parts_of(model: Model, slot: int) -> tuple[Part, ...]:
    """Return a part for each layer of a model, all with one slot in the emphasis table."""
    return tuple([Part(layer, geometry, slot) for layer, geometry in model.layers.items()])


def slit_parts(piece: Piece) -> tuple[Part, ...]:
    """Return the slit-shaped frames on a canyon's faces, or nothing for any other piece."""
    return _frames(piece) if terrain_model(piece.kind).form is PieceShape.SHEET else ()


@cache
def _frames(piece: Piece) -> tuple[Part, ...]:
    """Return the frames on a piece's faces, each of which is drawn while its face is open."""
    kind = terrain_model(piece.kind)
    axis = sheet_axis(piece) if kind.form is PieceShape.SHEET else None
    return tuple(
        Part(Layer.FRAMES, frame_on(face, kind.frame, axis), piece.zones[0], face)
        for face in piece.faces
    )


def center_parts(cell: Cell, tile: Tile, detail: Detail) -> tuple[Part, ...]:
    """Return the parts at a tile's center that are in no piece: a town, some turf, or none."""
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
    """Return the parts of the town at a tile's center."""
    builder = Builder("town", detail is Detail.FINE_MODELS)
    region_terrains.town(builder)
    return _parts_of(builder.model(), CENTER)


@cache
def _meadow(built_faces: tuple[int, ...], variant: int, detail: Detail) -> tuple[Part, ...]:
    """Return the parts of a tuft of turf that keeps away from the faces that are built on."""
    builder = Builder(f"meadow {built_faces} {variant}", detail is Detail.FINE_MODELS)
    meadow(builder, built_faces)
    return _parts_of(builder.model(), CENTER)
