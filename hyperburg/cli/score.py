"""`hyperburg score`: check a saved game and print its standing."""

import argparse
import json
from typing import Any

from hyperburg.cli.arguments import Commands, add_command
from hyperburg.records import AnyGame, load, rules_of
from hyperburg.records.standing import winners
from hyperburg.rules.game import Game
from hyperburg.school.game import SchoolGame
from hyperburg.seats import Seat, printable, seats_of
from hyperburg.wording.phrases import counted, result_text


def add_parser(commands: Commands) -> None:
    parser = add_command(
        commands,
        "score",
        "check every move of a saved game and print the standing",
        ["hyperburg score evening.hyperburg", "hyperburg score evening.hyperburg --json"],
    )
    parser.add_argument("file", metavar="FILE", help="a saved game of either kind")
    parser.add_argument("--json", action="store_true", help="print JSON, for other programs")


def run(args: argparse.Namespace) -> int:
    game = load(args.file)
    if args.json:
        print(json.dumps(_facts(game)))
    else:
        print(_table(game) if isinstance(game, Game) else _school_heading(game))
        print(_outcome(game))
    return 0


def _facts(game: AnyGame) -> dict[str, Any]:
    facts = {"rules": rules_of(game), "names": game.names, "turns": game.turn, "over": game.over}
    if isinstance(game, SchoolGame):
        return facts | {"size": game.size, "winner": game.winner}
    return facts | {
        "moves": game.moves,
        "scores": game.scores,
        "projected": game.projected,
        "chips": game.chips,
    }


def _table(game: Game) -> str:
    # Names come last, where their width on the screen cannot shift the columns.
    rows = zip(game.scores, game.projected, game.chips, map(_label, seats_of(game)), strict=True)
    lines = [
        "{:>6}  {:>9}  {:>5}  {}".format(*row)
        for row in [("Points", "Projected", "Chips", "Player"), *rows]
    ]
    return "\n".join([f"Hyperburg, {game.turn} of {game.moves} moves made", *lines])


def _school_heading(game: SchoolGame) -> str:
    red, blue = map(_label, seats_of(game))
    moves = counted(game.turn, "move")
    return f"School game, {game.size}x{game.size}, {moves} made\n{red} against {blue}"


def _outcome(game: AnyGame) -> str:
    if not game.over:
        return f"{printable(game.names[game.current])} is to move."
    won, names = winners(game), list(map(printable, game.names))
    return f"{result_text(won, names)}." if won else "The game is a draw."


def _label(seat: Seat) -> str:
    return printable(seat.name) + (f" ({seat.bot} bot)" if seat.bot else "")
