"""The dialog that saves a picture or a time-lapse of a game."""

from collections.abc import Generator
from datetime import datetime
from itertools import count
from pathlib import Path

from hyperburg.core.formats import AnyGame
from hyperburg.core.printable import printable
from hyperburg.desktop.file_manager import open_folder
from hyperburg.graphics.color import mixed
from hyperburg.graphics.export import export_steps, time_lapse_turns
from hyperburg.graphics.picture_style import (
    PICTURE_VIEW,
    TIME_LAPSE_SIZE,
    TIME_LAPSE_VIEW,
    Background,
    PictureStyle,
)
from hyperburg.gui.screens.game_frames import GameFrames, steps_for_one_frame
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.storage.folders import (
    make_folder,
    names_in,
    screenshots_folder,
    write_failure_cause,
)
from hyperburg.text.translation import pgettext, tr, translate

_PICTURE_SIZE = 2400, 1800
_PREVIEW_WIDTH = 532
_PREVIEW_HEIGHT = 399
_CHOICES_WIDTH = 340
_PREVIEW_STEPS = 8
_PREVIEW_STEP_SECONDS = 0.35
_PREVIEW_REST_STEPS = 5
_CHECKER = 19


class ShareDialog(Dialog):
    """Shows a preview, and saves the file in the pictures folder while the window goes on."""

    first_control = "save"

    def __init__(self, host: Host, game: AnyGame) -> None:
        self.title = tr("Share this game")
        self.size = _PREVIEW_WIDTH + _CHOICES_WIDTH + 20, _PREVIEW_HEIGHT + 84
        self._host = host
        self._game = game.copy()  # The bots play on under the dialog.
        self._is_time_lapse = False
        self._background = Background.SKY
        self.preview = self._start_preview()
        self._preview_seconds = 0.0
        self._export: Generator[float, None, None] | None = None
        self._was_saving = False
        """Saving ends after a frame is laid out, so one more frame is needed to say so."""
        self.progress = 0.0
        self.saved: Path | None = None
        self.failure = ""

    @property
    def is_saving(self) -> bool:
        """Whether a picture or a time-lapse is being written now."""
        return self._export is not None

    def advance(self, seconds: float) -> bool:
        """Move the time-lapse's preview on. Return whether the preview or saving needs a frame."""
        shown = self._preview_frame
        if self.preview.is_complete:
            self._preview_seconds += seconds
        was_saving = self._was_saving
        self._was_saving = self.is_saving
        is_moving = self.is_saving or was_saving or self._preview_frame != shown
        return self.preview.wants_a_frame() or is_moving

    def paint(self) -> None:
        """Use a part of this frame to paint the file that is being saved, or else the preview."""
        if self._export:
            self.progress = max(steps_for_one_frame(self._export), default=self.progress)
        else:
            self.preview.paint()

    def closed(self) -> None:
        """Cancel any file that is being saved, and free the preview."""
        self._cancel()
        self.preview.release()

    def draw(self, area: Rect) -> None:
        """Draw the preview, the choices, the Save or Cancel button, and the status line."""
        top, status = area.cut_top(_PREVIEW_HEIGHT, 12)
        preview, column = top.cut_left(_PREVIEW_WIDTH, 20)
        self._draw_preview(preview)
        self._draw_choices(column)
        button = column.cut_bottom(56)[0]
        # Save and Cancel are one control, so that the keyboard's focus stays on it.
        if self.is_saving:
            widgets.button("save", tr("Cancel"), button, self._cancel, size=20)
        else:
            widgets.button("save", tr("Save"), button, self._save, lit=True, size=22)
        self._draw_status(status)

    def _draw_preview(self, rect: Rect) -> None:
        """Draw the preview picture, over checkers if it is transparent, or "Drawing…" till then."""
        draw.box(rect, theme.INK)
        if self._background is Background.NONE:
            _draw_checkers(rect)
        if texture := self.preview.texture(self._preview_frame):
            draw.picture(rect, texture)
        else:
            draw.text_in(rect, tr("Drawing…"), theme.MUTED, 18, draw.MIDDLE)

    def _draw_choices(self, rest: Rect) -> None:
        """Draw the choice between a picture and a time-lapse, and the choice of background."""
        row, rest = rest.cut_top(44, 10)
        kinds = {False: pgettext("a still image to save", "Picture"), True: tr("Time-lapse")}
        widgets.segments("time-lapse", row, kinds, self._is_time_lapse, self._choose_kind)
        words, rest = rest.cut_top(76, 12)
        if self._is_time_lapse:
            about = tr("A short film of the board as it grows. It is a GIF, which plays anywhere.")
        else:
            about = tr("The whole board with no buttons, large enough to print.")
        draw.text(words.start, about, theme.MUTED, 17, words.width)
        title, rest = rest.cut_top(24, 4)
        draw.text_in(title, tr("Background"), size=17, bold=True)
        backgrounds = {
            Background.SKY: pgettext("background", "Sky"),
            Background.WHITE: pgettext("background", "White"),
            Background.NONE: pgettext("background", "None"),
        }
        row = rest.cut_top(40)[0]
        widgets.segments("background", row, backgrounds, self._background, self._choose_background)

    def _draw_status(self, rect: Rect) -> None:
        """Draw the saving's progress bar, or a line on where the file goes or why it failed."""
        if self.is_saving:
            bar = rect.centered(rect.width, 34)
            draw.box(bar, theme.CARD)
            draw.box(bar._replace(width=max(bar.width * self.progress, 12)), theme.HOVER)
            percent = tr("Saving: {percent}%", percent=int(self.progress * 100))
            draw.text_in(bar, percent, size=17, align=draw.MIDDLE)
        elif self.failure:
            draw.text_in(rect, self.failure, theme.BAD, 17)
        elif self.saved:
            button, words = rect.cut_right(_CHOICES_WIDTH, 20)
            saved = tr("Saved as {path}", path=printable(str(self.saved)))
            draw.text_in(words, saved, theme.GOOD, 17)
            button = button.centered(button.width, 44)
            widgets.button(
                "open the folder", tr("Open the folder"), button, self._open_folder, size=18
            )
        else:
            where = tr("It will be saved in {path}", path=printable(str(screenshots_folder())))
            draw.text_in(rect, where, theme.MUTED, 17)

    @property
    def _preview_frame(self) -> int:
        """The index of the preview picture to show: looping, or following the saving's progress.

        It is the last picture's index while the preview is still being painted, or animations are
        off.
        """
        last = self.preview.count - 1
        if self.is_saving:
            return round(self.progress * last)
        if not (self.preview.is_complete and self._host.settings.animations):
            return last
        step = int(self._preview_seconds / _PREVIEW_STEP_SECONDS)
        return min((last + step) % (last + _PREVIEW_REST_STEPS), last)

    def _choose_kind(self, is_time_lapse: bool) -> None:
        """Choose a picture or a time-lapse, cancel any saving, and begin a new preview."""
        self._is_time_lapse = is_time_lapse
        self._restart_preview()

    def _choose_background(self, background: Background) -> None:
        """Choose a background, cancel any saving, and begin a new preview."""
        self._background = background
        self._restart_preview()

    def _restart_preview(self) -> None:
        """Cancel any saving, free the preview, and begin a new one for the present choices."""
        self._cancel()
        self.preview.release()
        self.preview = self._start_preview()
        self._preview_seconds = 0.0

    def _start_preview(self) -> GameFrames:
        """Return a new preview for the present choices. Nothing of it is painted yet."""
        size = round(_PREVIEW_WIDTH * frame.scale), round(_PREVIEW_HEIGHT * frame.scale)
        turns = [self._game.turn]
        if self._is_time_lapse:
            size = min(size, TIME_LAPSE_SIZE)
            turns = time_lapse_turns(self._game.turn, _PREVIEW_STEPS)
        return GameFrames(self._host.paint_game(self._game, turns, self._style(size)), len(turns))

    def _style(self, size: tuple[int, int]) -> PictureStyle:
        """Return the style of picture that the present choices ask for, at a size in pixels."""
        view = TIME_LAPSE_VIEW if self._is_time_lapse else PICTURE_VIEW
        return PictureStyle(size, view, self._background, self._host.settings.plain_style)

    def _save(self) -> None:
        """Begin saving the picture or time-lapse. `paint` does the work, a little each frame."""
        self.progress = 0.0
        self.saved = None
        self.failure = ""
        self._export = self._saving_steps()
        self._was_saving = True

    def _saving_steps(self) -> Generator[float, None, None]:
        """Save the file in steps, yielding the share done, and then set `saved` or `failure`."""
        folder = screenshots_folder()
        moves = self._game.turn
        turns = time_lapse_turns(moves) if self._is_time_lapse else [moves]
        style = self._style(TIME_LAPSE_SIZE if self._is_time_lapse else _PICTURE_SIZE)
        path = _unused_path(folder, ".gif" if self._is_time_lapse else ".png")
        try:
            make_folder(folder)
            frames = self._host.paint_game(self._game, turns, style)
            yield from export_steps(frames, len(turns), path)
            self.saved = path
        except OSError as error:
            self.failure = tr(
                "Nothing was saved: {cause}.", cause=translate(write_failure_cause(folder, error))
            )
        except MemoryError:
            self.failure = tr("Nothing was saved: there is not enough memory.")
        self._export = None

    def _cancel(self) -> None:
        """Abandon the file that is being saved, if there is one."""
        if self._export:
            self._export.close()
            self._export = None

    def _open_folder(self) -> None:
        """Show the saved file's folder in the file manager, or say that there is none."""
        assert self.saved
        try:
            open_folder(self.saved.parent)
        except OSError:
            self._host.notes.add(tr("This computer has no program that opens folders."))


def _unused_path(folder: Path, suffix: str) -> Path:
    """Return a path in a folder that is named after the present time, and that no file has."""
    stem = f"hyperburg-{datetime.now():%Y-%m-%d-%H%M%S}"
    taken = set(names_in(folder))
    names = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return folder / next(name for name in names if name not in taken)


def _draw_checkers(rect: Rect) -> None:
    """Fill a rectangle with the pattern that stands for a transparent background."""
    color = mixed(theme.INK, theme.MUTED, 0.2)
    for row in range(int(rect.height // _CHECKER)):
        for column in range(row % 2, int(rect.width // _CHECKER), 2):
            square = Rect(rect.x + column * _CHECKER, rect.y + row * _CHECKER, _CHECKER, _CHECKER)
            draw.box(square, color, 0)
