"""`hyperburg join`: ask to join a friend's game."""

import argparse

from hyperburg.cli import friends, window
from hyperburg.cli.arguments import Commands, add_command
from hyperburg.cli.failure import UsageError
from hyperburg.core.errors import RecordError


def add_parser(commands: Commands) -> None:
    """Add the command `join` and its arguments to the parser."""
    parser = add_command(
        commands,
        "join",
        "ask to join a friend's game",
        ["hyperburg join 7K2M-9QXD-4TRW-B8FN --name Ben"],
    )
    parser.add_argument("code", metavar="CODE", nargs="+", help="the code that the host was given")
    friends.add_name_option(parser)
    friends.add_autoplay_option(parser)


def run(args: argparse.Namespace) -> int:
    """Open the window to join the game with the given code, and return the exit status.

    With `--autoplay` there is no window: join, wait for the start, and let that bot play the whole
    game. A malformed code raises UsageError.
    """
    from hyperburg.net.autoplay import wait_for_start
    from hyperburg.net.codes import read_code
    from hyperburg.net.joining import GuestRoom, RoomAddress
    from hyperburg.net.node import relays_to_use

    try:
        code = read_code(" ".join(args.code))
    except RecordError as error:
        raise UsageError(str(error)) from None
    settings = friends.settings_for_a_command()
    names = [args.name or settings.names[0]]
    address = RoomAddress.of_code(code)
    friends.announce_the_firewall()
    if not args.autoplay:
        return window.show(lambda app: app.friends.join_game(address, names))
    room = GuestRoom(names, relays_to_use(settings.relays))
    room.connect_to(address)
    return friends.autoplay(wait_for_start(room), args.autoplay, settings)
