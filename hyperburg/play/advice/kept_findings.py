"""Keeping the coach's findings in a cache file, so that a game is analyzed only once."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any, get_args

import msgspec

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.tile import Tile
from hyperburg.core.formats.values import to_json
from hyperburg.play.advice.coach_tasks import Finding
from hyperburg.storage.folders import analyses_folder
from hyperburg.storage.line_cache import SUFFIX, append_values, read_values

EDITION = 4
"""Raise this whenever the coach's numbers, its remarks or the fields of a finding change."""

_CLASSES = {each.__name__: each for each in get_args(Finding)}


class KeptFindings:
    """The cache file of a game as it now stands, named by a hash of all that the coach sees."""

    def __init__(self, game: TileGame) -> None:
        self._tiles = game.position.rules.tiles
        # A loaded game knows a tile only as it was laid, so the tile counts only for a pass.
        turns = [move or tile for move, tile in zip(game.history, game.tiles_held(), strict=False)]
        facts = EDITION, game.rules, len(game.seats), game.moves, turns
        name = sha256(to_json(_plain(facts))).hexdigest()[:32]
        self._path = analyses_folder() / f"{name}{SUFFIX}"

    def read(self) -> list[Finding]:
        """Return the undamaged findings in the cache file, or an empty list if it is missing."""
        return [
            msgspec.convert(fields, _CLASSES[name], dec_hook=self._parse_tile)
            for name, fields in read_values(self._path)
        ]

    def add(self, findings: Iterable[Finding]) -> None:
        """Append findings to the file. If that fails, they are worked out again next time."""
        append_values(self._path, ([type(each).__name__, _plain(each)] for each in findings))

    def _parse_tile(self, _: type, text: str) -> Tile:
        """Return the tile with a stored text. It is the only value that msgspec cannot read."""
        return self._tiles.parse(text)


def _plain(value: object) -> Any:
    """Return a finding, or any part of one, as values that JSON can hold. A tile becomes text."""
    return msgspec.to_builtins(value, enc_hook=str)
