"""`hyperburg` with no command: the menu, or a new game at once."""

import argparse

from hyperburg.cli import window
from hyperburg.cli.arguments import RULES_HELP, Parser, number_in, one_of, rules_name, span
from hyperburg.cli.failure import UsageError
from hyperburg.core.bots.bot import LEVELS
from hyperburg.core.engine.game import DEFAULT_LENGTH, LENGTHS, PLAYERS, SEEDS, TileGame
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats import SavedGame, kind_of
from hyperburg.core.seats import Seat


def _parse_levels(text: str) -> list[str]:
    """Return the bots' levels in a comma-separated argument, or raise ArgumentTypeError."""
    return [one_of("level", LEVELS)(level) for level in text.split(",")]


EXAMPLES = (
    "hyperburg",
    "hyperburg --bots medium",
    "hyperburg --players 3 --moves 200 --seed 7 --bots medium,hard",
    "hyperburg --rules hyperbolic --bots casual",
    "hyperburg score --help",
)
OPTIONS = {
    "--rules": (rules_name, "NAME", RULES_HELP),
    "--players": (number_in(PLAYERS), "N", f"seats, bots included: {span(PLAYERS)}"),
    "--moves": (
        number_in(LENGTHS),
        "N",
        f"moves by all players together: {span(LENGTHS)} (default: {DEFAULT_LENGTH})",
    ),
    "--seed": (number_in(SEEDS), "N", "the same seed deals the same tiles"),
    "--bots": (_parse_levels, "LEVEL,...", f"bots for the last seats: {', '.join(LEVELS)}"),
}
# The values are stored under this prefix, since some commands have options of the same names.
_PREFIX = "new_game_"


def add_options(parser: Parser) -> None:
    """Add the options that start a game at once, such as `--players`."""
    group = parser.add_argument_group("to start a game at once")
    for option, (kind, metavar, meaning) in OPTIONS.items():
        name = _PREFIX + option.removeprefix("--")
        group.add_argument(option, dest=name, type=kind, metavar=metavar, help=meaning)


def has_options(args: argparse.Namespace) -> bool:
    """Return whether any of the options that start a game at once was given."""
    return any(key.startswith(_PREFIX) and value is not None for key, value in vars(args).items())


def run(args: argparse.Namespace) -> int:
    """Open the window on the game that the options describe, or on the menu if there are none."""
    return window.show(SavedGame(_game_from_arguments(args), {}) if has_options(args) else None)


def _game_from_arguments(args: argparse.Namespace) -> TileGame:
    """Create the game that the options describe. The bots take the last seats.

    Raises UsageError if there are more bots than seats.
    """
    bots = args.new_game_bots or []
    players = args.new_game_players or max(PLAYERS[0], min(len(bots) + 1, PLAYERS[-1]))
    if len(bots) > players:
        raise UsageError(f"{len(bots)} bots are too many for {players} seats")
    moves = args.new_game_moves or DEFAULT_LENGTH
    rules = args.new_game_rules or DEFAULT_RULES
    game = TileGame(players, moves, args.new_game_seed, rules)
    levels = [None] * (players - len(bots)) + bots
    game.reseat(map(Seat, kind_of(game).colors, levels))
    return game
