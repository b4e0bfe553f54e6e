"""What `host`, `join` and `open` share: the player's name, and playing with no window."""

import argparse
import sys
from typing import TYPE_CHECKING

from hyperburg.cli.arguments import Parser, one_of
from hyperburg.cli.failure import CommandError, UsageError
from hyperburg.core.formats.kind_lookup import SCHOOL_GAMES, TILE_GAMES, kind_for
from hyperburg.core.printable import printable
from hyperburg.core.seats import MAX_NAME_LENGTH
from hyperburg.core.workers.worker import WorkerError

if TYPE_CHECKING:
    from hyperburg.net.shared_game import SharedGame
    from hyperburg.storage.settings import Settings

parse_level = one_of("level", list(dict.fromkeys([*TILE_GAMES.levels, *SCHOOL_GAMES.levels])))


def add_name_option(parser: Parser) -> None:
    """Add the option `--name` to a command's parser."""
    parser.add_argument("--name", type=_parse_name, help="your name, as your friends see it")


def add_autoplay_option(parser: Parser) -> None:
    """Add the option `--autoplay` to a command's parser."""
    parser.add_argument(
        "--autoplay",
        type=parse_level,
        metavar="LEVEL",
        help="open no window, and let this bot play your seat in a game with friends",
    )


def check_level(level: str, rules: str) -> None:
    """Raise UsageError unless a game of these rules has a bot of this level."""
    levels = kind_for(rules).levels
    if level not in levels:
        raise UsageError(f"{rules} has no level {level!r}; choose from {', '.join(levels)}")


def settings_for_a_command() -> "Settings":
    """Load and return the settings, and print any problem with them on standard error."""
    from hyperburg.storage.settings import load_settings

    settings, problems = load_settings()
    for problem in problems:
        _warn(problem)
    return settings


def announce_the_firewall() -> None:
    """Say on standard error that the system may ask about its firewall. Call before connecting."""
    _warn("your computer may ask whether Hyperburg can use the network; say yes")


def autoplay(game: "SharedGame", level: str, settings: "Settings") -> int:
    """Let a bot of this level play our seats in a shared game, with no window, and return 0.

    This waits until everyone has the last move, and then prints where the game is saved. Raises
    UsageError if the game has no such level, and CommandError if the bots' process fails.
    """
    from hyperburg.net.autoplay import play_to_the_end
    from hyperburg.net.node import relays_to_use

    check_level(level, game.log.start.offer.setup.rules)
    try:
        play_to_the_end(game, level, settings.bot_pace, relays_to_use(settings.relays), _warn)
    except WorkerError as error:
        raise CommandError(str(error)) from error
    print(f"The game is over, and everyone has the last move: {printable(str(game.path))}")
    return 0


def _parse_name(text: str) -> str:
    """Return the printable form of a `--name`, or refuse one that is empty or too long."""
    name = printable(text).strip()
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise argparse.ArgumentTypeError(f"must have 1 to {MAX_NAME_LENGTH} characters")
    return name


def _warn(message: object) -> None:
    """Print a message on standard error."""
    print(f"hyperburg: {message}", file=sys.stderr, flush=True)
