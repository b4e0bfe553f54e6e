"""Quiet sounds, synthesized when first played. No sound device is no error."""

import logging
from array import array
from enum import Enum
from functools import cache
from math import exp, pi, sin
from typing import Any

from hyperburg.storage.settings import Settings

_RATE = 22_050


class Sound(Enum):
    """Each is its notes in hertz, the seconds between them, and how fast they die away."""

    PLACE = (196.0,), 0.0, 38.0
    CHIP = (659.3, 880.0), 0.05, 22.0
    PEN = (740.0, 620.0, 780.0, 660.0), 0.06, 110.0
    SCORE = (523.3, 659.3, 784.0), 0.08, 9.0
    END = (392.0, 523.3, 659.3, 784.0, 1046.5), 0.12, 5.0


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
