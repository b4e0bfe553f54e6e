"""The settings. Each applies at once, and is saved as soon as its control is let go."""

from functools import partial

from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, remark
from hyperburg.gui.screens.pace import pace_slider, pace_text
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, inputs, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.sound import Sound

_STYLES = {False: "Storybook", True: "Plain"}
_SCALES = {0.0: "Auto"} | {scale: f"{scale:.0%}" for scale in (0.75, 1.0, 1.25, 1.5, 2.0, 3.0)}


class SettingsDialog(Dialog):
    title = "Settings"
    size = (580, 380)
    first_control = "done"

    def __init__(self, host: Host) -> None:
        self._host = host

    def draw(self, area: Rect) -> None:
        form = Form(area, 130)
        host = self._host
        settings = self._host.settings
        restyle = partial(self._set, "plain_style")
        widgets.segments("style", form.line("Style"), _STYLES, settings.plain_style, restyle)
        animate = partial(self._set, "animations")
        widgets.switch(
            "animations", "Animations", form.line("Picture"), settings.animations, animate
        )
        toggle = self._toggle_full_screen
        widgets.switch("full screen", "Full screen", form.line(), host.full_screen, toggle)
        rescale = partial(self._set, "ui_scale")
        widgets.segments("scale", form.line("Interface scale"), _SCALES, settings.ui_scale, rescale)
        if frame.scale < settings.ui_scale:
            limit = f"This window has room for {frame.scale:.0%}. Enlarge it for more."
            remark(form.line(height=16, gap=0), limit, theme.ACCENT)
        else:
            remark(form.line(height=16, gap=0), "Auto follows the display.")
        form.rule()
        widgets.switch(
            "play sounds", "Play sounds", form.line("Sound"), settings.sound, self._switch_sound
        )
        percent = round(settings.volume * 100)
        track = _beside(form.line("Volume"), f"{percent}%" if settings.sound else "off")
        inputs.slider(
            "volume", track, percent, range(0, 101, 5), self._set_volume, on_done=self._sample
        )
        form.rule()
        pace_slider(host, _beside(form.line("Bots' pace"), pace_text(settings)))
        form.foot(("done", "Done", host.close_dialog))

    def _set(self, name: str, value: object) -> None:
        setattr(self._host.settings, name, value)
        self._host.save_settings()

    def _toggle_full_screen(self, _: bool) -> None:
        self._host.press(Action.FULL_SCREEN)

    def _switch_sound(self, on: bool) -> None:
        self._host.settings.sound = on
        self._sample()

    def _set_volume(self, percent: int) -> None:
        self._host.settings.volume = percent / 100
        self._host.settings.sound = True

    def _sample(self) -> None:
        self._host.save_settings()
        self._host.sounds.play(Sound.SCORE)


def _beside(line: Rect, value: str) -> Rect:
    """Writes a slider's value, and returns the room for the slider."""
    words, track = line.cut_right(96, 10)
    draw.text_in(words, value)
    return track
