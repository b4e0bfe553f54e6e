"""`hyperburg open`: continue a saved game, or review a finished one."""

import argparse

from hyperburg.cli import window
from hyperburg.cli.arguments import Commands, add_command
from hyperburg.core.formats import read_saved_game


def add_parser(commands: Commands) -> None:
    """Add the command `open` and its arguments to the parser."""
    parser = add_command(
        commands,
        "open",
        "continue a saved game, or review a finished one",
        ["hyperburg open evening.hyperburg"],
    )
    parser.add_argument("file", metavar="FILE", help="a saved game of any kind")


def run(args: argparse.Namespace) -> int:
    """Open the window on the saved game."""
    return window.show(read_saved_game(args.file))
