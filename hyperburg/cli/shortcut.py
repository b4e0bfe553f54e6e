"""`hyperburg shortcut`: add or remove the desktop and menu launcher."""

import argparse

from hyperburg.cli.arguments import Commands, add_command
from hyperburg.cli.failure import CommandError


def add_parser(commands: Commands) -> None:
    """Add the command `shortcut` and its arguments to the parser."""
    parser = add_command(
        commands,
        "shortcut",
        "put a launcher on the desktop and in the menu",
        ["hyperburg shortcut", "hyperburg shortcut --remove"],
    )
    parser.add_argument("--remove", action="store_true", help="take the launcher away")


def run(args: argparse.Namespace) -> int:
    """Add or remove the launcher, and print the files that changed."""
    from hyperburg.desktop.launcher import system_launcher
    from hyperburg.desktop.program import this_program

    try:
        launcher = system_launcher()
        paths = launcher.remove() if args.remove else launcher.add(this_program())
    except OSError as error:
        action = "remove" if args.remove else "add"
        cause = f"{error.filename}: {error.strerror}" if error.filename else error
        raise CommandError(f"could not {action} the launcher: {cause}") from error
    for path in paths:
        print("Removed" if args.remove else "Added", path)
    if not paths:
        print("There is no launcher to remove." if args.remove else "Nothing needed adding.")
    return 0
