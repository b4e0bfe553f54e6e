"""Quiet sounds, synthesized when first played. No sound device is no error."""

import atexit
import io
import logging
import wave
from array import array
from collections import deque
from functools import cache
from math import exp, pi, sin
from typing import TYPE_CHECKING

import pyglet

from hyperburg.gui.widgets.sound import Sound
from hyperburg.storage.settings import Settings

if TYPE_CHECKING:  # Imported late: it opens the sound device, which the first frame does not need.
    from pyglet.media import Player, StaticSource

_RATE = 22_050
# PulseAudio starts a sound only once it has filled a buffer, so a short one ends in silence.
_FEWEST_SAMPLES = _RATE // 2
_MOST_AT_ONCE = 8
# Not XAudio2, pyglet's first choice on Windows: with no device it follows a null pointer, and with
# one it calls into Python for every 10 ms of silence.
_DRIVERS = ("directsound", "openal", "pulse", "silent")

_logger = logging.getLogger(__name__)


def samples_of(sound: Sound) -> "array[int]":
    """Struck notes, as 16-bit mono."""
    notes, step, decay = sound.value
    ring = int(_RATE * 5 / decay)
    mix = [0.0] * (int(_RATE * step * (len(notes) - 1)) + ring)
    for number, pitch in enumerate(notes):
        start = int(_RATE * step * number)
        for sample in range(ring):
            time = sample / _RATE
            # A few milliseconds of attack, or each note would start with a click.
            mix[start + sample] += (
                min(time * 250, 1) * exp(-decay * time) * sin(2 * pi * pitch * time)
            )
    return array("h", (int(value * 7000) for value in mix))


@cache
def _source(sound: Sound) -> "StaticSource":
    from pyglet.media import StaticSource
    from pyglet.media.codecs.wave import WaveDecoder

    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        writer.writeframes(samples_of(sound).tobytes().ljust(2 * _FEWEST_SAMPLES, b"\0"))
    file.seek(0)
    return StaticSource(WaveDecoder().decode(f"{sound.name}.wav", file))


class Sounds:
    """The player of sounds, at the settings' volume. Playing never waits for a sound to end."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._players: deque[Player] = deque()
        self._logged: set[str] = set()

    def play(self, sound: Sound) -> None:
        if not (self._settings.sound and self._settings.volume):
            return
        pyglet.options.audio = _DRIVERS  # The first import of `media` opens the first that works.
        from pyglet import media
        from pyglet.media.drivers.silent.adaptation import SilentDriver
        from pyglet.media.exceptions import MediaException

        if isinstance(media.get_audio_driver(), SilentDriver):
            self._log_once("there is no sound device")
            return
        source = _source(sound)
        player = media.Player()
        player.volume = self._settings.volume
        try:
            self._keep(player)
            player.queue(source)
            player.play()
        except (MediaException, OSError) as error:  # The device's, which may yet come back.
            self._log_once(f"the sound device failed: {error!r}")

    def _keep(self, player: "Player") -> None:
        """A player frees its voice when its sound ends. Only the latest may keep one longer."""
        if not self._players:
            atexit.register(self._stop)  # Registered after pyglet's, so the device is still open.
        self._players.append(player)
        if len(self._players) > _MOST_AT_ONCE:
            self._players.popleft().delete()

    def _stop(self) -> None:
        while self._players:
            self._players.pop().delete()

    def _log_once(self, message: str) -> None:
        if message not in self._logged:
            self._logged.add(message)
            _logger.info("%s", message)
