"""`hyperburg open`: continue a saved game, review a finished one, or take in a friend's moves."""

import argparse
from pathlib import Path

from hyperburg.cli import friends, window
from hyperburg.cli.arguments import Commands, add_command
from hyperburg.cli.failure import CommandError
from hyperburg.core.formats import SavedGame
from hyperburg.net.received import read_any_file


def add_parser(commands: Commands) -> None:
    """Add the command `open` and its arguments to the parser."""
    parser = add_command(
        commands,
        "open",
        "continue a saved game, or review a finished one",
        ["hyperburg open evening.hyperburg"],
    )
    parser.add_argument("file", metavar="FILE", help="a saved game, or a message from a friend")
    friends.add_autoplay_option(parser)


def run(args: argparse.Namespace) -> int:
    """Open the window on a saved game, a shared game or a friend's letter; return the exit status.

    With `--autoplay` there is no window: add the file's moves to the shared game, and let that bot
    play it to the end. Any other kind of file then raises CommandError.
    """
    found = read_any_file(Path(args.file))
    if not args.autoplay:
        if isinstance(found, SavedGame):
            return window.show(found)
        return window.show(lambda app: app.friends.take_in(found))
    from hyperburg.net.inbox import ForGame
    from hyperburg.net.shared_game import run_all

    if not isinstance(found, ForGame):
        raise CommandError("--autoplay needs a game with friends in which you have a seat")
    game = run_all(found.open())
    found.merge_into(game)
    return friends.autoplay(game, args.autoplay, friends.settings_for_a_command())
