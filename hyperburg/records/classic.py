"""Hyperburg in a file."""

from typing import Any

from hyperburg.bots.bot import LEVELS
from hyperburg.errors import RecordError
from hyperburg.records.game_format import GameFormat
from hyperburg.records.values import coordinates, required, span, whole_number, word, wrong
from hyperburg.rules.game import LENGTHS, PLAYERS, SEEDS, Game, replay
from hyperburg.rules.move import Move
from hyperburg.rules.space import ZONES, Zone
from hyperburg.rules.tile import Tile


def _read_setup(fields: dict[str, Any]) -> Game:
    players = required(fields, "players")
    if not isinstance(players, list) or len(players) not in PLAYERS:
        raise wrong('"players"', f"a list of {span(PLAYERS)}", players)
    moves = whole_number(fields, "moves", LENGTHS)
    return Game(len(players), moves, whole_number(fields, "seed", SEEDS))


def _read_move(turn: dict[str, Any]) -> Move | None:
    passed = turn.get("pass")
    if passed is True:
        if any(turn.get(key) is not None for key in ("at", "chip")):
            raise RecordError('a pass cannot have "at" or "chip"')
        return None
    if passed is not None and passed is not False:
        raise wrong('"pass"', "true or false", passed)
    tile = _read_tile(turn)
    x, y, z = coordinates(turn, 3)
    return Move(tile, (x, y, z), _read_chip(turn))


def _read_tile(turn: dict[str, Any]) -> Tile:
    text = word(turn, "tile").upper()
    try:
        return Tile.parse(text)
    except ValueError as error:
        raise RecordError(str(error)) from None


def _read_chip(turn: dict[str, Any]) -> str | None:
    if turn.get("chip") is None:
        return None
    zone = word(turn, "chip")
    if zone not in ZONES:
        raise wrong('"chip"', f"one of {' '.join(ZONES)}", turn["chip"])
    return zone


def _write_move(move: Move | None) -> dict[str, Any]:
    if move is None:
        return {"pass": True}
    turn = {"tile": str(move.tile), "at": list(move.at)}
    # Through Zone, since str() of a caller's own string enum gives its member's name.
    return turn if move.chip is None else turn | {"chip": Zone(move.chip).value}


FORMAT = GameFormat(
    game_type=Game,
    levels=LEVELS,
    read_setup=_read_setup,
    write_setup=lambda game: {"seed": game.seed, "moves": game.moves},
    read_move=_read_move,
    write_move=_write_move,
    replay=replay,
)
