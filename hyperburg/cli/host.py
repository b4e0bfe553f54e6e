"""`hyperburg host`: open a game for friends on other computers."""

import argparse
from typing import TYPE_CHECKING

from hyperburg.cli import friends, window
from hyperburg.cli.arguments import RULES_HELP, Commands, add_command, number_in, one_of, span
from hyperburg.cli.failure import UsageError
from hyperburg.core.engine.game import DEFAULT_LENGTH, LENGTHS, PLAYERS
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.rules import RULE_SETS

if TYPE_CHECKING:
    from hyperburg.net.plans import Plan
    from hyperburg.storage.settings import Settings


def add_parser(commands: Commands) -> None:
    """Add the command `host` and its arguments to the parser."""
    parser = add_command(
        commands,
        "host",
        "open a game for friends on other computers",
        ["hyperburg host --name Ann", "hyperburg host --players 3 --bots medium --autoplay easy"],
    )
    parser.add_argument(
        "--players", type=number_in(PLAYERS), metavar="N", help=f"all the seats: {span(PLAYERS)}"
    )
    parser.add_argument(
        "--moves",
        type=number_in(LENGTHS),
        metavar="N",
        help=f"moves by all players together: {span(LENGTHS)} (default: {DEFAULT_LENGTH})",
    )
    parser.add_argument(
        "--rules",
        type=one_of("rules", [*RULE_SETS, SCHOOL_RULES]),
        default=DEFAULT_RULES,
        metavar="NAME",
        help=f"{RULES_HELP}, or {SCHOOL_RULES}",
    )
    parser.add_argument(
        "--bots",
        type=lambda text: list(map(friends.parse_level, text.split(","))),
        default=[],
        metavar="LEVEL,...",
        help="bots for the last seats",
    )
    friends.add_name_option(parser)
    friends.add_autoplay_option(parser)


def run(args: argparse.Namespace) -> int:
    """Host a shared game: open the window on its waiting room, and return the exit status.

    With `--autoplay` there is no window: print the code, admit whoever has it until the seats are
    full, and let that bot play the whole game.
    """
    settings = friends.settings_for_a_command()
    plan = _plan_from_arguments(args, settings)
    if args.autoplay:
        friends.check_level(args.autoplay, args.rules)
    friends.announce_the_firewall()
    if not args.autoplay:
        return window.show(lambda app: app.friends.host_game(plan))
    from hyperburg.net.autoplay import wait_for_guests
    from hyperburg.net.hosting import HostRoom
    from hyperburg.net.node import relays_to_use
    from hyperburg.net.plans import sign_offer

    relays = relays_to_use(settings.relays)
    room = HostRoom(sign_offer(plan, relays), relays)
    try:
        room.listen(is_listed=False)
        print(room.code, flush=True)
        game = wait_for_guests(room)
    finally:
        room.close()
    return friends.autoplay(game, args.autoplay, settings)


def _plan_from_arguments(args: argparse.Namespace, settings: "Settings") -> "Plan":
    """Return the `Plan` of the shared game that the options describe, or raise UsageError."""
    from hyperburg.net.plans import plan_new_game

    players = args.players or min(len(args.bots) + 2, PLAYERS[-1])
    size = args.moves or DEFAULT_LENGTH
    if args.rules == SCHOOL_RULES:
        if players != PLAYERS[0] or args.moves:
            raise UsageError("the school game is for two people, and has no number of moves")
        size = settings.school_size
    if len(args.bots) + 2 > players:
        raise UsageError(f"{players} seats with {len(args.bots)} for bots leave none for a friend")
    for level in args.bots:
        friends.check_level(level, args.rules)
    return plan_new_game(
        Setup(args.rules, players, size), [args.name or settings.names[0]], args.bots
    )
