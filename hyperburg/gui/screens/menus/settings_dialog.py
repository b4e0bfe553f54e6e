"""The settings. Each applies at once, and is saved as soon as its control is let go."""

from functools import partial

from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, small_print
from hyperburg.gui.screens.pace import pace_slider, pace_text
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, inputs, slabs, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.sound import Sound
from hyperburg.text.translation import pgettext, tr

_AUTOMATIC_SCALE = 0.0
_SCALES = 0.75, 1.0, 1.25, 1.5, 2.0, 3.0


class SettingsDialog(Dialog):
    """The dialog for the picture, the sound and the bots' pace."""

    size = (700, 414)
    """The height is only a guess. `draw` fits it to the rows before the dialog is seen."""
    first_control = "done"

    def __init__(self, host: Host) -> None:
        self.title = tr("Settings")
        self._host = host

    def draw(self, area: Rect) -> None:
        """Draw the rows of settings, and make the dialog as high as they need."""
        form = Form(area, 200)
        self._draw_picture(form)
        self._draw_sound(form)
        host = self._host
        slabs.heading(form.take(24), tr("Opponents"))
        pace_slider(
            host, _draw_value(form.line(tr("Pause before a move")), pace_text(host.settings))
        )
        form.foot(("done", tr("Done"), host.close_dialog))
        form.fit_height(self)

    def _draw_picture(self, form: Form) -> None:
        """Draw the display settings: the style, animations, full screen and the size of text."""
        host = self._host
        settings = host.settings
        slabs.heading(form.take(24), pgettext("heading of the display settings", "Picture"))
        styles = {False: tr("Storybook"), True: pgettext("style", "Plain")}
        restyle = partial(self._set, "plain_style")
        widgets.segments("style", form.line(tr("Style"), 36), styles, settings.plain_style, restyle)
        left, right = form.line().columns(2)
        animate = partial(self._set, "animations")
        widgets.switch("animations", tr("Animations"), left, settings.animations, animate)
        toggle = self._toggle_full_screen
        widgets.switch("full screen", tr("Full screen"), right, host.full_screen, toggle)
        scales = {_AUTOMATIC_SCALE: tr("Auto")} | {scale: _percent(scale) for scale in _SCALES}
        rescale = partial(self._set, "ui_scale")
        room = form.line(tr("Size of text and buttons"), 36)
        widgets.segments("scale", room, scales, settings.ui_scale, rescale)
        note = form.line(height=18, gap=10)
        if frame.scale < settings.ui_scale:
            size = _percent(frame.scale)
            limit = tr("This window has room for {size}. Make it bigger for more.", size=size)
            small_print(note, limit, theme.ACCENT)
        else:
            small_print(note, tr("Auto picks a size that suits your screen."))

    def _draw_sound(self, form: Form) -> None:
        """Draw the switch for the sound, and its volume."""
        settings = self._host.settings
        slabs.heading(form.take(24), tr("Sound"))
        label = tr("Play sounds")
        widgets.switch("play sounds", label, form.line(), settings.sound, self._switch_sound)
        volume = _percent(settings.volume) if settings.sound else tr("Off")
        track = _draw_value(form.line(tr("Volume"), gap=14), volume)
        percent = round(settings.volume * 100)
        done = self._save_and_play_sound
        inputs.slider("volume", track, percent, range(0, 101, 5), self._set_volume, on_done=done)

    def _set(self, name: str, value: object) -> None:
        """Change one setting by its name, and save the settings."""
        setattr(self._host.settings, name, value)
        self._host.save_settings()

    def _toggle_full_screen(self, _: bool) -> None:
        """Enter or leave full screen."""
        self._host.press(Action.FULL_SCREEN)

    def _switch_sound(self, on: bool) -> None:
        """Switch the sound on or off, save the settings, and play a sample."""
        self._host.settings.sound = on
        self._save_and_play_sound()

    def _set_volume(self, percent: int) -> None:
        """Set the volume from a percentage, and switch the sound on. The settings are not saved."""
        self._host.settings.volume = percent / 100
        self._host.settings.sound = True

    def _save_and_play_sound(self) -> None:
        """Save the settings, and play a sample so that the player hears the new volume."""
        self._host.save_settings()
        self._host.sounds.play(Sound.SCORE)


def _percent(share: float) -> str:
    """Return a share as a whole percentage, such as "75%" for 0.75."""
    return tr("{percent}%", percent=round(100 * share))


def _draw_value(line: Rect, value: str) -> Rect:
    """Draw a slider's value at the right of its line, and return the room for the slider."""
    words, track = line.cut_right(140, 10)
    draw.text_in(words, value)
    return track
