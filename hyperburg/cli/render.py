"""`hyperburg render`: draw a saved game as a picture or a time-lapse, with no window."""

import argparse
import re
from contextlib import closing, suppress
from pathlib import Path

from hyperburg.cli.arguments import Commands, add_command, number_in, one_of
from hyperburg.cli.failure import CommandError, UsageError
from hyperburg.cli.streams import progress_interval
from hyperburg.core.engine.game import LENGTHS
from hyperburg.core.errors import cause_of
from hyperburg.core.formats import AnyGame, load_game
from hyperburg.graphics.picture_style import (
    PICTURE_VIEW,
    TIME_LAPSE_SIZE,
    TIME_LAPSE_VIEW,
    Background,
    PictureStyle,
)
from hyperburg.graphics.scene.cubes.views import VIEWS

SURFACE_VIEWS = "disk", "band", "globe", "unfolded"
"""The names of the charts in scene/land, which is not imported for them, since it brings numpy."""

_SIDES = range(1, 8193)
"""Drivers may promise more, but the largest of these already takes gigabytes to draw."""
_PICTURE_SIZE = 1280, 720
_TIME_LAPSE_SUFFIXES = ".gif", ".webp"
_LONGEST_TIME_LAPSE_SIDE = 1920
"""All of a time-lapse's frames are in memory at once."""


def add_parser(commands: Commands) -> None:
    """Add the command `render` and its arguments to the parser."""
    parser = add_command(
        commands,
        "render",
        "draw a saved game as a picture or a time-lapse, with no window",
        [
            "hyperburg render evening.hyperburg --out evening.png",
            "hyperburg render evening.hyperburg --out early.png --view shapes --turn 20",
            "hyperburg render evening.hyperburg --out evening.gif",
            "hyperburg render evening.hyperburg --out big.png --size 4000x3000 --background none",
        ],
    )
    parser.add_argument("file", metavar="FILE", help="a saved game of any kind")
    parser.add_argument(
        "--out",
        required=True,
        metavar="FILE",
        help="a time-lapse to write, if it ends in .gif or .webp; otherwise a PNG picture",
    )
    parser.add_argument(
        "--view",
        type=one_of("view", [*VIEWS, *SURFACE_VIEWS]),
        metavar="NAME",
        help=f"{', '.join(VIEWS)} (default: focus) for cubes, {', '.join(SURFACE_VIEWS)} for curved"
        " surfaces; a game that has no such view is drawn in its usual one",
    )
    parser.add_argument(
        "--size",
        type=_parse_size,
        metavar="WxH",
        help="in pixels (default: 1280x720, or {}x{} for a time-lapse)".format(*TIME_LAPSE_SIZE),
    )
    parser.add_argument(
        "--background",
        type=one_of("background", list(Background)),
        default=Background.SKY.value,
        metavar="NAME",
        help=f"{', '.join(Background)} (default: sky)",
    )
    parser.add_argument(
        "--turn",
        type=number_in(range(LENGTHS.stop)),
        metavar="N",
        help="draw the game after N moves (default: after all of them)",
    )


def run(args: argparse.Namespace) -> int:
    """Draw a saved game, up to `--turn` if given, into the file `--out`, and return 0.

    The file is a time-lapse if its name ends in .gif or .webp, and otherwise a PNG picture.
    """
    game = load_game(args.file)
    out = Path(args.out)
    _check_output(out, Path(args.file))
    turn = game.turn if args.turn is None else args.turn
    if turn > game.turn:
        moves = "1 move" if game.turn == 1 else f"{game.turn} moves"
        raise UsageError(f"--turn {turn} is beyond the game's {moves}")
    is_time_lapse = out.suffix.lower() in _TIME_LAPSE_SUFFIXES
    style = _style_of(args, is_time_lapse)
    while game.turn > turn:
        game.undo()
    _write(game, style, is_time_lapse, out)
    return 0


def _style_of(args: argparse.Namespace, is_time_lapse: bool) -> PictureStyle:
    """Return the `PictureStyle` that the arguments ask for: its size, view and background.

    Raises UsageError if a time-lapse would be too large.
    """
    background = Background(args.background)
    if not is_time_lapse:
        return PictureStyle(args.size or _PICTURE_SIZE, args.view or PICTURE_VIEW, background)
    size = args.size or TIME_LAPSE_SIZE
    if max(size) > _LONGEST_TIME_LAPSE_SIDE:
        raise UsageError(f"a time-lapse has at most {_LONGEST_TIME_LAPSE_SIDE} pixels a side")
    return PictureStyle(size, args.view or TIME_LAPSE_VIEW, background)


def _parse_size(text: str) -> tuple[int, int]:
    """Parse an argument such as "1280x720" into a width and a height, in pixels.

    Raises ArgumentTypeError if it is malformed, or if a side is outside `_SIDES`.
    """
    found = re.fullmatch(r"(\d{1,9}) ?[x×] ?(\d{1,9})", text.strip().lower())
    if found and int(found[1]) in _SIDES and int(found[2]) in _SIDES:
        return int(found[1]), int(found[2])
    raise argparse.ArgumentTypeError(
        f"must be a width and a height from {_SIDES[0]} to {_SIDES[-1]} pixels, such as 1280x720,"
        f" not {text[:40]!r}"
    )


def _check_output(out: Path, source: Path) -> None:
    """Raise UsageError if `out` is the saved game's own file, or its name ends in .hyperburg."""
    with suppress(OSError):  # A file that is not there yet is not the game.
        if out.samefile(source):
            raise UsageError(f"--out {out} is the saved game itself; name a picture file")
    if out.suffix.lower() == ".hyperburg":
        raise UsageError(f"--out {out} is named like a saved game; name a picture file")


def _write(game: AnyGame, style: PictureStyle, is_time_lapse: bool, out: Path) -> None:
    """Draw the game with no window, and write the picture or the time-lapse to `out`.

    A time-lapse shows a progress bar. Raises UsageError for a size beyond the graphics driver's,
    and CommandError if drawing or writing fails.
    """
    from hyperburg.gui.window.game_windows import windows_of
    from hyperburg.gui.window.launch import WindowError
    from hyperburg.gui.window.offscreen import open_offscreen

    try:
        context = open_offscreen()
    except WindowError as error:
        raise CommandError(str(error)) from error
    with closing(context):
        from tqdm import tqdm

        from hyperburg.graphics.export import export_steps, time_lapse_turns
        from hyperburg.graphics.render.painter import Painter
        from hyperburg.graphics.render.still import longest_side, paint_frames

        wanted = "--size {}x{}".format(*style.size)
        limit = longest_side()
        if max(style.size) > limit:
            raise UsageError(f"{wanted} is beyond this graphics driver's {limit} pixels a side")
        turns = time_lapse_turns(game.turn) if is_time_lapse else [game.turn]
        frames = paint_frames(windows_of(game).still_camera, Painter(), game, turns, style)
        try:
            with (
                closing(export_steps(frames, len(turns), out)) as steps,
                tqdm(
                    total=100,
                    bar_format="{l_bar}{bar}| {elapsed}",
                    mininterval=progress_interval(),
                    disable=not is_time_lapse,
                ) as bar,
            ):
                for share in steps:
                    bar.update(int(100 * share) - bar.n)
                bar.update(100 - bar.n)
        except MemoryError:
            raise CommandError(f"there is not enough memory to draw at {wanted}") from None
        except OSError as error:
            raise CommandError(f"cannot write {out}: {cause_of(error)}") from error
