"""`hyperburg match`: play bots against each other and print how they did."""

import argparse
import json
from contextlib import closing
from itertools import count
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING

from hyperburg.cli.arguments import Commands, add_command, add_rules_option, number_in, one_of, span
from hyperburg.cli.failure import CommandError, UsageError
from hyperburg.cli.streams import progress_interval
from hyperburg.core.bots.bot import LEVELS
from hyperburg.core.engine.game import DEFAULT_LENGTH, LENGTHS, PLAYERS, SEEDS
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.errors import cause_of
from hyperburg.core.formats import save_game
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.school.board import DEFAULT_SIZE, SIZES
from hyperburg.core.school.bot import LEVELS as SCHOOL_LEVELS

if TYPE_CHECKING:  # Imported late: multiprocessing would slow every command's start by a quarter.
    from hyperburg.core.workers.match import GameOutcome, Match

_GAMES = 100
_GAME_COUNTS = range(1, 10_000_001)
_JOB_COUNTS = range(1, 1025)
_PICKED_SEEDS = 10**6  # Short enough to type again.


def add_parser(commands: Commands) -> None:
    """Add the command `match` and its arguments to the parser."""
    parser = add_command(
        commands,
        "match",
        "play bots against each other",
        [
            "hyperburg match medium easy",
            "hyperburg match hard medium easy --games 30 --moves 90 --seed 1 --save games",
            "hyperburg match medium easy --rules hyperbolic --moves 72",
            "hyperburg match --school hard mirror --size 7 --json",
        ],
    )
    add = parser.add_argument
    add(
        "levels",
        nargs="+",
        metavar="LEVEL",
        help=f"{span(PLAYERS)} of {', '.join(LEVELS)};"
        f" with --school, two of {', '.join(SCHOOL_LEVELS)}",
    )
    add_rules_option(parser)
    add("--school", action="store_true", help="play the school game")
    for flag, kind, text in (
        ("--games", number_in(_GAME_COUNTS), f"games to play (default: {_GAMES})"),
        ("--moves", number_in(LENGTHS), f"moves in a game (default: {DEFAULT_LENGTH})"),
        ("--size", number_in(SIZES), f"the school board's side (default: {DEFAULT_SIZE})"),
        ("--seed", number_in(SEEDS), "the same seed gives the same match"),
        ("--jobs", number_in(_JOB_COUNTS), "games at once (default: one for each core)"),
    ):
        add(flag, type=kind, metavar="N", help=text)
    add("--save", type=Path, metavar="DIR", help="keep each game in this folder")
    add("--json", action="store_true", help="print JSON, for other programs")


def run(args: argparse.Namespace) -> int:
    """Play the match with a progress bar, and print its results.

    With `--save`, each game is also written to that folder. If the match is cut short, the results
    so far are still printed.
    """
    from tqdm import tqdm

    from hyperburg.core.workers.match import usable_cores
    from hyperburg.core.workers.worker import WorkerError

    match = _match_from_arguments(args)
    if args.save:
        _make_folder(args.save)
    finished: list[GameOutcome] = []
    try:
        with (
            closing(match.outcomes(args.jobs or usable_cores())) as outcomes,
            tqdm(total=match.games, unit="game", mininterval=progress_interval()) as bar,
        ):
            for outcome in outcomes:
                finished.append(outcome._replace(game=None))
                if outcome.game:
                    save_game(outcome.game, _unused_path(args.save, match, outcome.number))
                bar.update()
    except WorkerError as error:
        raise CommandError(str(error)) from error
    finally:
        # Whatever stopped the match, Ctrl+C included, the games played so far still count.
        write = _results_as_json if args.json else _results_as_table
        print(write(match, finished))
    return 0


def _match_from_arguments(args: argparse.Namespace) -> "Match":
    """Build the match that the arguments ask for, or raise UsageError."""
    from hyperburg.core.workers.match import Match

    try:
        levels = tuple(map(one_of("level", SCHOOL_LEVELS if args.school else LEVELS), args.levels))
    except argparse.ArgumentTypeError as error:
        raise UsageError(str(error)) from None
    if args.school:
        if args.moves:
            raise UsageError("--moves does not go with --school: that game ends by itself")
        if args.rules:
            raise UsageError("--rules does not go with --school: that game has no worlds")
        if len(levels) != 2:
            raise UsageError(f"a school match takes 2 levels, not {len(levels)}")
        setup = Setup(SCHOOL_RULES, len(levels), args.size or DEFAULT_SIZE)
    else:
        if args.size:
            raise UsageError("--size goes only with --school")
        if len(levels) not in PLAYERS:
            raise UsageError(f"a match takes {span(PLAYERS)} levels, not {len(levels)}")
        setup = Setup(args.rules or DEFAULT_RULES, len(levels), args.moves or DEFAULT_LENGTH)
    seed = SystemRandom().randrange(_PICKED_SEEDS) if args.seed is None else args.seed
    return Match(setup, levels, args.games or _GAMES, seed, keep_games=bool(args.save))


def _make_folder(folder: Path) -> None:
    """Create the folder for the match's games, or raise CommandError."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        why = "it is a file" if isinstance(error, FileExistsError) else cause_of(error)
        raise CommandError(f"cannot keep games in {folder}: {why}") from error


def _unused_path(folder: Path, match: "Match", number: int) -> Path:
    """Return a path for a game of the match that sorts in the order of play and is not taken."""
    stem = f"{'-'.join(match.levels)}-{match.seed}-{number + 1:0{len(str(match.games))}}"
    names = (f"{stem}-{copy}" if copy > 1 else stem for copy in count(1))
    paths = (folder / f"{name}.hyperburg" for name in names)
    return next(path for path in paths if not path.exists())


def _results_as_json(match: "Match", finished: "list[GameOutcome]") -> str:
    """Return the match's results as JSON text. The keys are a promise to other programs."""
    entrants = [
        {
            "level": result.level,
            "win_share": result.win_share,
            "interval": result.interval,
            "wins": result.wins,
            "ties": result.ties,
            "mean_score": result.mean_score,
        }
        for result in match.totals(finished)
    ]
    return json.dumps({"games": len(finished), "seed": match.seed, "entrants": entrants})


def _results_as_table(match: "Match", finished: "list[GameOutcome]") -> str:
    """Return the results as the text of a table, with a heading and a row for each entrant.

    If no game was finished, return a sentence that says so.
    """
    if not finished:
        return "No game was finished."
    row = "{:<6}  {:>9}  {:>14}  {:>5}  {:>5}  {:>12}".format
    is_school = match.setup.rules == SCHOOL_RULES
    last_columns = ("Draws", "Mean squares") if is_school else ("Ties", "Mean score")
    lines = [
        _heading(match, len(finished)),
        row("Level", "Win share", "95% interval", "Wins", *last_columns),
    ]
    for level, wins, ties, share, (low, high), mean in match.totals(finished):
        interval = f"{low * 100:.1f} to {high:.1%}"
        lines.append(row(level, f"{share:.1%}", interval, wins, ties, f"{mean:.1f}"))
    return "\n".join(lines)


def _heading(match: "Match", finished: int) -> str:
    """Return a line on what was played, as in "2 of 5 games of 60 moves in canyons, seed 3"."""
    rules, _, size = match.setup
    games = f"{match.games} {'game' if match.games == 1 else 'games'}"
    if finished < match.games:
        games = f"{finished} of {games}"
    if rules == SCHOOL_RULES:
        return f"{games} on {size}x{size} squares, seed {match.seed}"
    world = "" if rules == DEFAULT_RULES else f" in {rules}"
    return f"{games} of {size} moves{world}, seed {match.seed}"
