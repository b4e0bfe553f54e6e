"""The players' colors in a saved game. They are written only where a rematch has moved them."""

from typing import Any

from hyperburg.core.formats.kind_lookup import AnyGame, as_tile_game

_KEY = "colors"


def colors_to_json(game: AnyGame) -> dict[str, Any]:
    """Return the entry for a file's `window` that holds each player's color number.

    The dict is empty for the usual colors, and for a school game.
    """
    tile_game = as_tile_game(game)
    colors = list(tile_game.position.colors) if tile_game else []
    return {} if colors == sorted(colors) else {_KEY: colors}


def restore_colors(game: AnyGame, window: dict[str, Any]) -> None:
    """Give a tile game's players the colors in a file's `window`, if it lists valid ones."""
    tile_game = as_tile_game(game)
    colors = window.get(_KEY)
    if not (tile_game and isinstance(colors, list) and all(type(each) is int for each in colors)):
        return
    if sorted(colors) == sorted(tile_game.position.colors):
        tile_game.position.colors = tuple(colors)
