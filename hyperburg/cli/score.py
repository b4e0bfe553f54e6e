"""`hyperburg score`: check a saved game and print its standing."""

import argparse
import json
from typing import Any

from hyperburg.cli.arguments import Commands, add_command
from hyperburg.records import AnyGame, load, rules_of
from hyperburg.records.standing import winners
from hyperburg.rules.game import Game
from hyperburg.school.game import SchoolGame
from hyperburg.seats import seats_of
from hyperburg.wording.phrases import counted, result_text, shown_names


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
    rows = zip(game.scores, game.projected, game.chips, _labels(game), strict=True)
    lines = [
        "{:>6}  {:>9}  {:>5}  {}".format(*row)
        for row in [("Points", "Projected", "Chips", "Player"), *rows]
    ]
    return "\n".join([f"Hyperburg, {game.turn} of {game.moves} moves made", *lines])


def _school_heading(game: SchoolGame) -> str:
    red, blue = _labels(game)
    moves = counted(game.turn, "move")
    return f"School game, {game.size}x{game.size}, {moves} made\n{red} against {blue}"


def _outcome(game: AnyGame) -> str:
    names = shown_names(game.names)
    if not game.over:
        return f"{names[game.current]} is to move."
    won = winners(game)
    return f"{result_text(won, names)}." if won else "The game is a draw."


def _labels(game: AnyGame) -> list[str]:
    return [
        f"{name} ({seat.bot} bot)" if seat.bot else name
        for name, seat in zip(shown_names(game.names), seats_of(game), strict=True)
    ]
