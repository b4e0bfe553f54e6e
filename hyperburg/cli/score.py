"""`hyperburg score`: check a saved game and print its standing."""

import argparse
import json

from hyperburg.cli.arguments import Commands, add_command
from hyperburg.core.formats import AnyGame, kind_of, load_game, rules_of
from hyperburg.text.phrases import result_text, shown_names
from hyperburg.text.reports import REPORT_WORDS


def add_parser(commands: Commands) -> None:
    parser = add_command(
        commands,
        "score",
        "check every move of a saved game and print the standing",
        ["hyperburg score evening.hyperburg", "hyperburg score evening.hyperburg --json"],
    )
    parser.add_argument("file", metavar="FILE", help="a saved game of any kind")
    parser.add_argument("--json", action="store_true", help="print JSON, for other programs")


def run(args: argparse.Namespace) -> int:
    game = load_game(args.file)
    if args.json:
        facts = {"rules": rules_of(game), "names": game.names, "turns": game.turn}
        print(json.dumps(facts | {"over": game.over} | kind_of(game).standing(game)))
    else:
        print(REPORT_WORDS[kind_of(game)].standing(game, _labels(game)))
        print(_outcome(game))
    return 0


def _outcome(game: AnyGame) -> str:
    names = shown_names(game.names)
    if not game.over:
        return f"{names[game.current]} is to move."
    won = kind_of(game).winners(game)
    return f"{result_text(won, names)}." if won else "The game is a draw."


def _labels(game: AnyGame) -> list[str]:
    return [
        f"{name} ({seat.bot} bot)" if seat.bot else name
        for name, seat in zip(shown_names(game.names), game.seats, strict=True)
    ]
