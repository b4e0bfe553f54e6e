"""pyglet's sound output, made to outlive its device. Importing this module opens the device.

When the device goes away, as when PulseAudio is restarted, pyglet raises from wherever it next
touches a sound: on starting it, at its end inside the main loop, or on deleting it.
"""

import atexit
import io
import logging
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import pyglet

# The first import of `pyglet.media` opens the first of these that works. XAudio2 is left out: with
# no device it follows a null pointer, and with one it calls into Python for every 10 ms of silence.
pyglet.options.audio = ("directsound", "openal", "pulse", "silent")

from pyglet import media  # noqa: E402
from pyglet.media.codecs.wave import WaveDecoder  # noqa: E402
from pyglet.media.exceptions import MediaException  # noqa: E402

_MOST_AT_ONCE = 8


class Speaker:
    """The sound device."""

    def __init__(self) -> None:
        self._driver: Any = media.get_audio_driver()
        self._voices: deque[_Voice] = deque()
        atexit.register(self._silence)  # Registered after pyglet's, so the device is still open.

    def play(self, wave_file: bytes, volume: float) -> None:
        """Start playing the content of a WAV file. If the device fails, only log that."""
        driver_name = type(self._driver).__name__
        if driver_name == "SilentDriver":
            _log_once("there is no sound device")
            return
        voice = _Voice()
        voice.volume = volume
        with _logging_device_errors():
            if driver_name == "PulseAudioDriver":
                self._reconnect_if_lost()
            self._voices.append(voice)
            if len(self._voices) > _MOST_AT_ONCE:
                self._voices.popleft().delete()
            voice.queue(WaveDecoder().decode("sound.wav", io.BytesIO(wave_file), streaming=False))
            voice.play()

    def _reconnect_if_lost(self) -> None:
        """Connect to PulseAudio again if it has gone, or if an error has ended pyglet's thread."""
        driver = self._driver
        if not (driver.context.is_ready and driver.worker.is_alive()):
            self._silence()
            driver.delete()
            driver.__init__()  # pyglet has no way to replace its one driver.
            driver.connect()

    def _silence(self) -> None:
        """Stop and free every sound that is playing."""
        while self._voices:
            self._voices.pop().delete()


class _Voice(media.Player):
    """A player of one sound, which never raises an error of the device at the sound's end."""

    def on_eos(self) -> None:
        """Free the player, when pyglet reports that its sound has ended."""
        self.delete()

    def delete(self) -> None:
        """Free the player. An error of the device is only logged."""
        with _logging_device_errors():
            super().delete()
        self._audio_player = None  # Otherwise a failed deletion is tried again by `__del__`.


@contextmanager
def _logging_device_errors() -> Iterator[None]:
    """Log and swallow a driver's errors. PulseAudio's driver reports some by an assertion."""
    try:
        yield
    except (MediaException, OSError, AssertionError) as error:
        _log_once(f"the sound device failed: {error!r}")


@cache
def _log_once(message: str) -> None:
    """Log a message, unless the same text has been logged before in this run."""
    logging.getLogger(__name__).info("%s", message)
