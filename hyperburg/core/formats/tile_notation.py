"""The turns of a tile game in a file. Its space says how a cell is written."""

from collections.abc import Iterable
from typing import Any

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Rotation
from hyperburg.core.engine.tables import new_tuple
from hyperburg.core.engine.tile import Tile
from hyperburg.core.errors import RecordError
from hyperburg.core.formats.game_kind import Notation
from hyperburg.core.formats.values import whole_numbers, word, wrong


class TileNotation(Notation):
    """One world's turns. A tile and its chip are written as their address has them turned."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._space = rules.space
        self._addresses = rules.space.addresses()
        self._keys_of_a_placement = [self._addresses.key, "chip"] + ["recall"] * rules.recalls
        self._zone_by_word = {zone.replace(" ", ""): n for n, zone in enumerate(self._space.zones)}

    def read(self, turn: dict[str, Any]) -> Move | None:
        key = self._addresses.key
        length = self._addresses.length
        if "pass" in turn and self._is_a_pass(turn):
            return None
        try:
            tile = self._rules.tiles.parse(word(turn, "tile").upper())
            cell, rotation = self._addresses.read(whole_numbers(turn, key, length))
        except ValueError as error:
            raise RecordError(str(error)) from None
        zone = None if turn.get("chip") is None else self._read_zone(turn)
        tile, chip = self._turned(tile, zone, rotation)
        # Where there are no recalls it is an unknown key, and those make no difference.
        recalls = self._rules.recalls and turn.get("recall") is not None
        recall = whole_numbers(turn, "recall", length) if recalls else None
        return new_tuple(Move, (tile, cell, chip, recall))

    def write(self, move: Move | None) -> dict[str, Any]:
        if move is None:
            return {"pass": True}
        address, rotation = self._addresses.write(move.at)
        zone = None if move.chip is None else self._space.zone_numbers[move.chip]
        tile, chip = self._turned(move.tile, zone, rotation)
        turn: dict[str, Any] = {"tile": str(tile), self._addresses.key: list(address)}
        if chip is not None:
            turn["chip"] = str(chip)
        if move.recall is not None:
            turn["recall"] = list(move.recall)
        return turn

    def skip(self, moves: Iterable[Move | None]) -> None:
        for move in filter(None, moves):
            self._addresses.write(move.at)

    def forget(self, moves: Iterable[Move | None]) -> None:
        for _ in filter(None, moves):
            self._addresses.forget_last()

    def _is_a_pass(self, turn: dict[str, Any]) -> bool:
        passed = turn.get("pass")
        if passed is not None and not isinstance(passed, bool):
            raise wrong('"pass"', "true or false", passed)
        for key in self._keys_of_a_placement if passed else ():
            if turn.get(key) is not None:
                raise RecordError(f'a pass cannot have "{key}"')
        return bool(passed)

    def _read_zone(self, turn: dict[str, Any]) -> int:
        zone = self._zone_by_word.get(word(turn, "chip"))
        if zone is None:
            raise wrong('"chip"', f"one of {', '.join(self._space.zones)}", turn["chip"])
        return zone

    def _turned(
        self, tile: Tile, zone: int | None, rotation: Rotation | None
    ) -> tuple[Tile, str | None]:
        """A tile and the name of one of its zones, after a rotation."""
        if rotation:
            tile = self._rules.tiles.turned(tile, rotation)
            zone = None if zone is None else rotation.index(zone)
        return tile, None if zone is None else self._space.zones[zone]
