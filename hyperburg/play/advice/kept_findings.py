"""Keeping the coach's findings in a cache file, so that a game is analyzed only once."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from hyperburg.core.bots.judge import WinShares
from hyperburg.core.engine.feature import Chip
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.tile import Tile
from hyperburg.core.formats.values import to_json
from hyperburg.play.advice.coach_tasks import DrawLuck, Finding, Glance, Judgement
from hyperburg.play.advice.reasons import Reason
from hyperburg.play.advice.remarks import Remark, RemarkKind
from hyperburg.storage.folders import analyses_folder
from hyperburg.storage.line_cache import SUFFIX, append_values, read_values

EDITION = 3
"""Raise this whenever the coach's numbers, its remarks or the fields of a finding change."""


class KeptFindings:
    """The cache file of a game as it now stands, named by a hash of all that the coach sees."""

    def __init__(self, game: TileGame) -> None:
        self._rules = game.position.rules
        # A loaded game knows a tile only as it was laid, so the tile counts only for a pass.
        turns = [move or tile for move, tile in zip(game.history, game.tiles_held(), strict=False)]
        facts = EDITION, game.rules, len(game.seats), game.moves, tuple(turns)
        name = sha256(to_json(_plain(facts))).hexdigest()[:32]
        self._path = analyses_folder() / f"{name}{SUFFIX}"

    def read(self) -> list[Finding]:
        """Return the undamaged findings in the cache file, or an empty list if it is missing."""
        return [self._finding_from(*stored) for stored in read_values(self._path)]

    def add(self, findings: Iterable[Finding]) -> None:
        """Append findings to the file. If that fails, they are worked out again next time."""
        append_values(self._path, ([type(each).__name__, *_plain(each)] for each in findings))

    def _finding_from(self, kind: str, *fields: Any) -> Finding:
        """Rebuild a finding from the name of its class and its stored fields."""
        if kind == Glance.__name__:
            turn, losses = fields
            return Glance(turn, tuple(map(tuple, losses)))
        if kind == DrawLuck.__name__:
            turn, luck, projected = fields
            return DrawLuck(turn, luck, tuple(projected))
        turn, player, played, best, loss, merit, win, searched, reasons = fields
        return Judgement(
            turn=turn,
            player=player,
            played=self._move_from(played),
            best=self._move_from(best),
            loss=loss,
            merit=merit,
            win=WinShares(*win) if win else None,
            searched=searched,
            reasons=tuple(
                Reason(self._move_from(move), self._remark_from(*remark), weight)
                for move, remark, weight in reasons
            ),
        )

    def _remark_from(self, *fields: Any) -> Remark:
        """Rebuild a remark from its stored fields."""
        kind, terrain, holders, points, count, player, hurts_holders, chip, reply = fields
        if chip:
            cell, zone, owner = chip
            chip = Chip(tuple(cell), zone, owner)
        return Remark(
            kind=RemarkKind[kind],
            terrain=terrain,
            holders=tuple(holders),
            points=points,
            count=count,
            player=player,
            hurts_holders=hurts_holders,
            chip=chip,
            reply=self._move_from(reply),
        )

    def _move_from(self, fields: list[Any] | None) -> Move | None:
        """Rebuild a move from its stored fields. None stays None."""
        if fields is None:
            return None
        tile, cell, chip, recall = fields
        recalled = None if recall is None else tuple(recall)
        return Move(self._rules.tiles.parse(tile), tuple(cell), chip, recalled)


def _plain(value: object) -> Any:
    """Return a finding, or any part of one, as lists, numbers and text that JSON can hold."""
    match value:
        case tuple():
            return [_plain(item) for item in value]
        case Remark():
            return _plain(tuple(vars(value).values()))
        case RemarkKind():
            return value.name
        case Tile():
            return str(value)
    return value
