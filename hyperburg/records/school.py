"""The school game in a file."""

from typing import Any

from hyperburg.errors import RecordError
from hyperburg.records.game_format import GameFormat
from hyperburg.records.values import coordinates, whole_number
from hyperburg.school.board import SIZES, Square
from hyperburg.school.bot import LEVELS
from hyperburg.school.game import SchoolGame


def _read_setup(fields: dict[str, Any]) -> SchoolGame:
    return SchoolGame(whole_number(fields, "size", SIZES))


def _read_move(turn: dict[str, Any]) -> Square:
    if turn.get("pass"):
        raise RecordError("there is no passing in the school game")
    column, row = coordinates(turn, 2)
    return column, row


FORMAT = GameFormat(
    game_type=SchoolGame,
    levels=LEVELS,
    read_setup=_read_setup,
    write_setup=lambda game: {"size": game.size},
    read_move=_read_move,
    write_move=lambda square: {"at": list(square)},
    replay=SchoolGame.play,
)
