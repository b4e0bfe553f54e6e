"""The turns of a tile game in a file. The world's space decides how a cell is written."""

from collections.abc import Iterable
from typing import Any

from hyperburg.core.engine.move import Move
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Rotation
from hyperburg.core.engine.tables import new_tuple
from hyperburg.core.engine.tile import Tile
from hyperburg.core.errors import RecordError, message_of
from hyperburg.core.formats.game_kind import Notation
from hyperburg.core.formats.values import describe, required, whole_numbers, word
from hyperburg.core.messages import Message


class TileNotation(Notation[Move | None]):
    """Reads and writes one world's turns.

    On a surface, a file has each tile turned so that edge 0 touches the tile that its address
    names. The tile and its chip are therefore rotated on the way in and on the way out.
    """

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._space = rules.space
        self._addresses = rules.space.addresses()
        self._keys_of_a_placement = [self._addresses.key, "chip"]
        if rules.recalls:
            self._keys_of_a_placement.append("recall")
        self._zone_by_word = {zone.replace(" ", ""): zone for zone in self._space.zones}

    def read(self, turn: dict[str, Any]) -> Move | None:
        """Read the next turn as a move, or as None for a pass. Turns must be read in order.

        Raises RecordError if the turn is malformed. Whether the move is legal is not checked.
        """
        key = self._addresses.key
        length = self._addresses.length
        if "pass" in turn and self._is_a_pass(turn):
            return None
        try:
            tile = self._rules.tiles.parse(word(turn, "tile").upper())
            cell, rotation = self._addresses.read(whole_numbers(turn, key, length))
        except ValueError as error:
            raise RecordError(message_of(error)) from None
        chip = None if turn.get("chip") is None else self._read_zone(turn)
        if rotation:
            tile, chip = self._turned(tile, chip, rotation)
        # In a world without recalls, "recall" is ignored like any other unknown key.
        recalls = self._rules.recalls and turn.get("recall") is not None
        recall = whole_numbers(turn, "recall", length) if recalls else None
        return new_tuple(Move, (tile, cell, chip, recall))

    def write(self, move: Move | None) -> dict[str, Any]:
        """Return the next move, or a pass, as a turn's dict. Moves must be written in order."""
        if move is None:
            return {"pass": True}
        address, rotation = self._addresses.write(move.at)
        tile, _, chip, _ = move
        if rotation:
            tile, chip = self._turned(tile, chip, rotation)
        turn: dict[str, Any] = {"tile": str(tile), self._addresses.key: list(address)}
        if chip is not None:
            # A caller's own subclass of str might print as something other than the zone.
            turn["chip"] = self._space.zones[self._space.zone_numbers[chip]]
        if move.recall is not None:
            turn["recall"] = list(move.recall)
        return turn

    def skip(self, moves: Iterable[Move | None]) -> None:
        """Record the tiles of some moves without writing them, so later turns can name them."""
        for move in filter(None, moves):
            self._addresses.write(move.at)

    def forget(self, moves: Iterable[Move | None]) -> None:
        """Forget the tiles of the newest moves, as if those had never been written."""
        for _ in filter(None, moves):
            self._addresses.forget_last()

    def _is_a_pass(self, turn: dict[str, Any]) -> bool:
        """Return whether a turn's "pass" is true.

        Raises RecordError if that value is not true, false or null, or if a pass also has an
        address, a chip or a recall.
        """
        passed = required(turn, "pass")
        if passed is not None and not isinstance(passed, bool):
            found = describe(passed)
            raise RecordError(Message('"pass" must be true or false, not {found}', found=found))
        for key in self._keys_of_a_placement:
            if passed and turn.get(key) is not None:
                raise RecordError(Message('a pass cannot have "{key}"', key=key))
        return bool(passed)

    def _read_zone(self, turn: dict[str, Any]) -> str:
        """Return the zone in a turn's "chip", as a move spells it, or raise RecordError."""
        zone = self._zone_by_word.get(word(turn, "chip"))
        if zone is None:
            zones = ", ".join(self._space.zones)
            found = describe(turn["chip"])
            raise RecordError(
                Message('"chip" must be one of {zones}, not {found}', zones=zones, found=found)
            )
        return zone

    def _turned(self, tile: Tile, zone: str | None, rotation: Rotation) -> tuple[Tile, str | None]:
        """Rotate a tile and one of its zones, and return the tile and that zone's new name."""
        if zone is not None:
            zone = self._space.zones[rotation.index(self._space.zone_numbers[zone])]
        return self._rules.tiles.turned(tile, rotation), zone
