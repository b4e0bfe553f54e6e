"""The command line: the table of commands, and the one place where failures become messages."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from hyperburg.cli import (
    analyze,
    host,
    join,
    match,
    new_game,
    open_game,
    render,
    school,
    score,
    shortcut,
    tiles,
)
from hyperburg.cli.arguments import Parser, list_examples, unknown_word_text
from hyperburg.cli.failure import CommandError, UsageError
from hyperburg.cli.streams import flush_or_drop_output, is_closed_pipe, prepare_streams
from hyperburg.core.errors import RecordError
from hyperburg.core.printable import printable

# Each module has `add_parser(commands)` and `run(args) -> int`.
COMMANDS = {
    "open": open_game,
    "school": school,
    "host": host,
    "join": join,
    "score": score,
    "analyze": analyze,
    "render": render,
    "match": match,
    "tiles": tiles,
    "shortcut": shortcut,
}
_WINDOW_COMMANDS = ("open", "school", "host", "join")
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv`, or on the command line, and return its exit status.

    With no command, open the window. A failure is reported and not raised: the status is then 2 for
    a mistake in the arguments, 130 for Ctrl+C, and otherwise 1.
    """
    words = list(sys.argv[1:] if argv is None else argv)
    prepare_streams()
    try:
        status = _run(words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        _print_error("interrupted")
        return _INTERRUPTED
    except Exception as error:
        if not is_closed_pipe(error):
            _report_failure(error, words)
        return 2 if isinstance(error, UsageError) else 1
    finally:
        flush_or_drop_output()
    return status


def _check_spelling(words: list[str]) -> None:
    """Raise UsageError, with a suggestion, for a mistyped command or top-level option.

    argparse would list every command, or blame the wrong word.
    """
    if words and not words[0].startswith("-") and words[0] not in COMMANDS:
        if words[0].lower().endswith(".hyperburg"):
            raise UsageError(f"to open a saved game, use 'hyperburg open {words[0]}'")
        raise UsageError(unknown_word_text("command", words[0], COMMANDS))
    options = [*new_game.OPTIONS, "--help", "--version"]
    for word in takewhile(lambda word: word not in COMMANDS, words):
        option = word.partition("=")[0]
        if option.startswith("--") and option not in options:
            raise UsageError(unknown_word_text("option", option, options))


def _run(words: list[str]) -> int:
    """Parse the arguments, run their command, and return its exit status."""
    _check_spelling(words)
    try:
        args = _build_parser().parse_args(words)
    except SystemExit as done:  # After --help or --version.
        return int(done.code or 0)
    if args.command is None:
        return new_game.run(args)
    if new_game.has_options(args):
        raise UsageError(f"the options of a new game cannot come before '{args.command}'")
    status: int = COMMANDS[args.command].run(args)
    return status


def _build_parser() -> Parser:
    """Build the parser of the whole command line, with every command."""
    parser = Parser(
        prog="hyperburg",
        description="Carcassonne in three dimensions. With no arguments, opens the menu.",
        epilog=list_examples(new_game.EXAMPLES),
    )
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help="show the version")
    new_game.add_options(parser)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for command in COMMANDS.values():
        command.add_parser(commands)
    return parser


class _PrintVersion(argparse.Action):
    """The action of `--version`. Looking the version up is slow, so it is done only here."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import PackageNotFoundError, version

        try:
            print(f"hyperburg {version('hyperburg')}")
        except PackageNotFoundError:
            print("hyperburg (not installed, so of no known version)")
        parser.exit()


def _report_failure(error: Exception, words: list[str]) -> None:
    """Print an error on stderr, and log it if it is unexpected.

    If the command in `words` opens the window, any error is logged, and with no console it is also
    shown in an alert that waits for OK. A UsageError gets no alert unless stderr is missing.
    """
    opens_window = not words or words[0] not in COMMANDS or words[0] in _WINDOW_COMMANDS
    opens_window = opens_window and not any(word.startswith("--autoplay") for word in words)
    expected = isinstance(error, UsageError | CommandError | RecordError | OSError)
    message = printable(str(error))
    if opens_window or not expected:
        from hyperburg.desktop.visual_cpp import advice_for
        from hyperburg.storage.log import log_failure

        log = log_failure(message, None if expected else error)
        if advice := advice_for(error):
            message = advice
        elif not expected:
            message = f"unexpected {type(error).__name__}: {message}"
            if log:
                message += f" (details are in {printable(str(log))})"
    _print_error(message)
    # A mistake in the arguments comes from a terminal or a script, which must not wait for OK.
    if opens_window and not (isinstance(error, UsageError) and sys.__stderr__):
        from hyperburg.desktop.alert import alert

        alert(message)


def _print_error(message: str) -> None:
    """Print a line on stderr after "hyperburg: ", ignoring any failure to write."""
    with suppress(OSError):
        print(f"hyperburg: {message}", file=sys.stderr)
