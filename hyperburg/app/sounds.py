"""Quiet sounds, synthesized when first played. No sound device is no error."""

import logging
from array import array
from functools import cache
from math import exp, pi, sin
from typing import Any

from hyperburg.storage.settings import Settings
from hyperburg.ui.sound import Sound

_RATE = 22_050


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
def _source(sound: Sound) -> Any:
    from pyglet.media import StaticSource
    from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

    return StaticSource(StaticMemorySource(samples_of(sound).tobytes(), AudioFormat(1, 16, _RATE)))


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._working = True

    def play(self, sound: Sound) -> None:
        if not (self._working and self._settings.sound and self._settings.volume):
            return
        try:
            from pyglet import media

            self._working = type(media.get_audio_driver()).__name__ not in (
                "SilentDriver",
                "NoneType",
            )
            if self._working:
                _source(sound).play().volume = self._settings.volume
        except Exception as error:  # Each audio driver fails in a way of its own.
            logging.getLogger(__name__).info("playing without sound: %r", error)
            self._working = False
