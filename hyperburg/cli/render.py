"""`hyperburg render`: draw a saved game to a picture, with no window."""

import argparse
import re
from contextlib import closing, suppress
from pathlib import Path

from hyperburg.cli.arguments import Commands, add_command, number_in, one_of
from hyperburg.cli.failure import CommandError, UsageError
from hyperburg.core.engine.game import LENGTHS
from hyperburg.core.errors import cause_of
from hyperburg.core.formats import AnyGame, load_game, rules_of
from hyperburg.graphics.scene.cubes.views import VIEWS

SURFACE_VIEWS = "disk", "band", "globe", "unfolded"
"""The names of the charts in scene/land, which is not imported for them, since it brings numpy."""

_SIDES = range(1, 8193)
"""Drivers may promise more, but the largest of these already takes gigabytes to draw."""


def add_parser(commands: Commands) -> None:
    """Add the command `render` and its arguments to the parser."""
    parser = add_command(
        commands,
        "render",
        "draw a saved game to a picture, with no window",
        [
            "hyperburg render evening.hyperburg --out evening.png",
            "hyperburg render evening.hyperburg --out early.png --view shapes --turn 20",
        ],
    )
    parser.add_argument("file", metavar="FILE", help="a saved game of any kind")
    parser.add_argument("--out", required=True, metavar="PNG", help="the picture to write")
    parser.add_argument(
        "--view",
        type=one_of("view", [*VIEWS, *SURFACE_VIEWS]),
        default="focus",
        metavar="NAME",
        help=f"{', '.join(VIEWS)} (default: focus) for cubes, {', '.join(SURFACE_VIEWS)} for curved"
        " surfaces; a game that has no such view is drawn in its usual one",
    )
    parser.add_argument(
        "--size",
        type=_parse_size,
        default="1280x720",
        metavar="WxH",
        help="in pixels (default: 1280x720)",
    )
    parser.add_argument(
        "--turn",
        type=number_in(range(LENGTHS.stop)),
        metavar="N",
        help="draw the game after N moves (default: after all of them)",
    )


def run(args: argparse.Namespace) -> int:
    """Load the game, go back to the turn that was asked for, and write its picture."""
    game = load_game(args.file)
    out = Path(args.out)
    _check_output(out, Path(args.file))
    turn = game.turn if args.turn is None else args.turn
    if turn > game.turn:
        moves = "1 move" if game.turn == 1 else f"{game.turn} moves"
        raise UsageError(f"--turn {turn} is beyond the game's {moves}")
    while game.turn > turn:
        game.undo()
    _write_picture(game, args.size, args.view, out)
    return 0


def _parse_size(text: str) -> tuple[int, int]:
    """Parse an argument such as "1280x720" into a width and a height."""
    found = re.fullmatch(r"(\d{1,9}) ?[x×] ?(\d{1,9})", text.strip().lower())
    if found and int(found[1]) in _SIDES and int(found[2]) in _SIDES:
        return int(found[1]), int(found[2])
    raise argparse.ArgumentTypeError(
        f"must be a width and a height from {_SIDES[0]} to {_SIDES[-1]} pixels, such as 1280x720,"
        f" not {text[:40]!r}"
    )


def _check_output(out: Path, source: Path) -> None:
    """Raise UsageError if writing the picture could overwrite a saved game."""
    with suppress(OSError):  # A file that is not there yet is not the game.
        if out.samefile(source):
            raise UsageError(f"--out {out} is the saved game itself; name a PNG file")
    if out.suffix.lower() == ".hyperburg":
        raise UsageError(f"--out {out} is named like a saved game; name a PNG file")


def _write_picture(game: AnyGame, size: tuple[int, int], view: str, out: Path) -> None:
    """Draw the game in an OpenGL context with no window, and write the picture as a PNG file."""
    from hyperburg.gui.window.kinds import windows_of
    from hyperburg.gui.window.launch import WindowError
    from hyperburg.gui.window.offscreen import open_offscreen

    windows = windows_of(game)
    if not windows.shows(rules_of(game)):
        raise CommandError(f"there is no picture for a game of {rules_of(game)}")
    try:
        context = open_offscreen()
    except WindowError as error:
        raise CommandError(str(error)) from error
    with closing(context):
        from PIL import Image

        from hyperburg.graphics.render.still import longest_side, pixels_of

        wanted = "--size {}x{}".format(*size)
        limit = longest_side()
        if max(size) > limit:
            raise UsageError(f"{wanted} is beyond this graphics driver's {limit} pixels a side")
        try:
            pixels = pixels_of(lambda: windows.still(game, size, view))
            Image.fromarray(pixels).save(out, "PNG")
        except MemoryError:
            raise CommandError(f"there is not enough memory to draw at {wanted}") from None
        except OSError as error:
            raise CommandError(f"cannot write {out}: {cause_of(error)}") from error
