"""Quiet sounds, synthesized when first played. A missing or lost sound device never stops play."""

import io
import wave
from array import array
from functools import cache
from math import exp, pi, sin
from typing import TYPE_CHECKING

from hyperburg.gui.widgets.sound import Sound
from hyperburg.storage.settings import Settings

if TYPE_CHECKING:
    from hyperburg.gui.window.native.speaker import Speaker

_RATE = 22_050
# PulseAudio starts a sound only once it has filled a buffer, so a short one is padded with silence.
_FEWEST_SAMPLES = _RATE // 2
_ATTACK_SECONDS = 0.004
"""How long a note takes to swell. Without that, it would start with a click."""
_AMPLITUDE = 7000


def samples_of(sound: Sound) -> "array[int]":
    """Synthesize a sound's struck notes as 16-bit mono samples."""
    pitches, interval, decay = sound.value
    note_length = int(_RATE * 5 / decay)
    mix = [0.0] * (int(_RATE * interval * (len(pitches) - 1)) + note_length)
    for number, pitch in enumerate(pitches):
        start = int(_RATE * interval * number)
        for sample in range(note_length):
            time = sample / _RATE
            loudness = min(time / _ATTACK_SECONDS, 1) * exp(-decay * time)
            mix[start + sample] += loudness * sin(2 * pi * pitch * time)
    return array("h", (int(value * _AMPLITUDE) for value in mix))


@cache
def wave_file(sound: Sound) -> bytes:
    """Return a sound as the content of a WAV file."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        writer.writeframes(samples_of(sound).tobytes().ljust(2 * _FEWEST_SAMPLES, b"\0"))
    return file.getvalue()


class Sounds:
    """Plays sounds at the volume in the settings, without waiting for them to end."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._speaker: Speaker | None = None

    def play(self, sound: Sound) -> None:
        """Start a sound, unless sound is off. The first one opens the sound device."""
        if not (self._settings.sound and self._settings.volume):
            return
        if self._speaker is None:
            # Late: the import opens the sound device, which the first frame does not need.
            from hyperburg.gui.window.native.speaker import Speaker

            self._speaker = Speaker()
        self._speaker.play(wave_file(sound), self._settings.volume)
