"""The menus' sky and their pictures of the worlds, drawn by the game's own renderer."""

import numpy as np
from PIL import Image

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.picture_style import Background, PictureStyle
from hyperburg.graphics.render.canvas import Canvas
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.still import paint_frames
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.gui.screens.land.portraits import cells_nearest_start
from hyperburg.gui.screens.world_pictures import picture_kind_of
from hyperburg.play.lessons.samples import sample_game

_CUBE_CARDS = {"classic": (11, 12), "canyons": (3, 8), "discovery": (146, 6)}
_CUBE_SCENES = {"classic": (7, 26), "canyons": (3, 17), "discovery": (146, 11)}
"""The seed and the number of moves of each cubic world's picture."""
_TILES_OF_A_CURVED_WORLD = 190
"""Enough to leave no hole in sight."""


def card(world: str) -> Image.Image:
    """Return the small picture of a world."""
    if world in _CUBE_CARDS:
        return _cut_out(_compact_game(world, *_CUBE_CARDS[world]), 560, glass=0.25)
    space = RULE_SETS[world].space
    if space.is_flat and not space.size:
        return _cut_out(_surface_game(world, list(space.around(space.origin))), 560)
    return _cut_out(_surface_game(world, cells_nearest_start(space, _TILES_OF_A_CURVED_WORLD)), 560)


def scene(world: str) -> Image.Image:
    """Return the main menu's large picture of a world."""
    if world in _CUBE_SCENES:
        return _cut_out(_compact_game(world, *_CUBE_SCENES[world]), 1500, glass=0.45)
    space = RULE_SETS[world].space
    count = 36 if space.is_flat and not space.size else _TILES_OF_A_CURVED_WORLD
    return _cut_out(_surface_game(world, cells_nearest_start(space, count)), 1300)


def _compact_game(world: str, seed: int, moves: int) -> TileGame:
    """Play a game of cubes with no chips, keeping every tile as near to the first as it can be."""

    def remoteness(move: Move) -> tuple[object, ...]:
        """Return a move's sort key: its distance from the start, with height counting more."""
        x, y, z = move.at
        return x * x + 2 * y * y + z * z, move.at, str(move.tile)

    game = TileGame(4, seed=seed, rules=world)
    while game.turn < moves:
        game.play(min(game.placements(), key=remoteness))
    return game


def _surface_game(world: str, cells: list[Cell]) -> TileGame:
    """Return a game on a surface with tiles in these cells, and no chips."""
    *_, sample = sample_game(world, cells)
    game = TileGame(3, sample.moves, sample.seed, world)
    for cell, tile in list(sample.position.field.tiles.items())[1:]:
        game.replay(Move(tile, cell))
    return game


def _cut_out(game: TileGame, side: int, glass: float = 0) -> Image.Image:
    """Return a picture of a game's board with no background or margin, at most `side` wide.

    `glass` is how strongly cubes show their glass, up to 1 as in a game.
    """
    picture = _painted(game, "shapes", side * 3 // 2)
    if glass:
        with_glass = _painted(game, "normal", picture.width)
        picture = Image.blend(picture.convert("RGBa"), with_glass.convert("RGBa"), glass)
        picture = picture.convert("RGBA")
    else:  # A curved world has a dark blue rim, which suits only the game's own ground.
        pixels = np.array(picture)
        pixels[(pixels[..., 2] > pixels[..., 1]) & (pixels[..., 2] < 150), 3] = 0
        picture = Image.fromarray(pixels)
    picture = picture.crop(picture.getbbox())
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    return picture


def _painted(game: TileGame, view: str, side: int) -> Image.Image:
    """Return a square picture of a board in one of its views, with no background."""
    style = PictureStyle((side, side), view, Background.NONE)
    camera = picture_kind_of(game.position.rules).still_camera
    (picture,) = filter(None, paint_frames(camera, Painter(), game, [game.turn], style))
    return picture


def sky() -> Image.Image:
    """Return the evening sky, with the moon in the middle and the clouds at the bottom."""
    lens = Lens(Pose(yaw=-1.2, pitch=0.45), (1920, 1200))
    canvas = Canvas(smooth=True)
    with canvas.drawing(lens.size, None):
        Painter().sky(lens)
    return Image.fromarray(canvas.pixels())
