"""`hyperburg school`: start the school game."""

import argparse

from hyperburg.cli import window
from hyperburg.cli.arguments import Commands, add_command, number_in, one_of, span
from hyperburg.core.school.board import DEFAULT_SIZE, SIZES
from hyperburg.core.school.bot import LEVELS
from hyperburg.core.school.game import PaperGame
from hyperburg.core.seats import Seat


def add_parser(commands: Commands) -> None:
    """Add the command `school` and its arguments to the parser."""
    parser = add_command(
        commands,
        "school",
        "start the school game",
        ["hyperburg school", "hyperburg school --size 13 --bot hard"],
    )
    parser.add_argument(
        "--size",
        type=number_in(SIZES),
        default=DEFAULT_SIZE,
        metavar="N",
        help=f"squares along a side: odd, {span(SIZES)} (default: {DEFAULT_SIZE})",
    )
    parser.add_argument(
        "--bot",
        type=one_of("level", LEVELS),
        metavar="LEVEL",
        help=f"a bot to play Blue: {', '.join(LEVELS)}",
    )


def run(args: argparse.Namespace) -> int:
    """Open the window on a new school game."""
    from hyperburg.play.options import Options
    from hyperburg.play.starting import fresh_bot_seed, new_saved_game

    game = PaperGame(args.size)
    game.reseat(map(Seat, game.names, (None, args.bot)))
    options = Options.from_json(None, game)
    options.bot_seed = fresh_bot_seed()  # With no tiles to draw, only this makes games differ.
    return window.show(new_saved_game(game, options))
