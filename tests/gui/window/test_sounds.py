"""Sound, all the way to a device: OpenAL's driver that writes a WAV file, and PulseAudio."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from support.processes import until

from hyperburg.gui.widgets.sound import Sound
from hyperburg.gui.window.sounds import samples_of

RATE = 22_050
PROGRAM = """
import sys, time, pyglet
from hyperburg.gui.window.sounds import Sounds
from hyperburg.storage.log import start_log
from hyperburg.storage.settings import Settings
from hyperburg.gui.widgets.sound import Sound

start_log()
settings = Settings(sound=True, volume=1.0)
sounds = Sounds(settings)

def voices():
    return len(pyglet.media.get_audio_driver().worker.players)

def hear(sound):
    sounds.play(sound)
    while voices():
        time.sleep(0.01)
        pyglet.app.platform_event_loop.dispatch_posted_events()
    time.sleep(0.15)

exec(sys.argv[1])
"""


class Device:
    def __init__(self, folder, monkeypatch):
        self._file = folder / "heard.wav"
        self._settings = folder / "alsoft.conf"
        self.use_driver("wave")
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/none")  # Never a real loudspeaker.
        monkeypatch.setenv("ALSOFT_CONF", str(self._settings))

    def use_driver(self, name):
        general = f"drivers={name}\nchannels=mono\nsample-type=int16\nfrequency={RATE}\n"
        self._settings.write_text(f"[general]\n{general}dither=false\n[wave]\nfile={self._file}\n")

    def heard(self):
        """Return each stretch of sound between silences."""
        content = self._file.read_bytes().partition(b"data")[2][4:] if self._file.exists() else b""
        samples = np.frombuffer(content, "<i2", len(content) // 2).astype(float)
        loud = np.flatnonzero(samples)
        parts = np.split(loud, np.flatnonzero(np.diff(loud) > RATE // 20) + 1)
        return [samples[part[0] : part[-1] + 1] for part in parts if len(part)]


@pytest.fixture
def device(tmp_path, monkeypatch, display):
    return Device(tmp_path, monkeypatch)


def run(code):
    command = [sys.executable, "-c", PROGRAM, code]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def output_of(code):
    done = run(code)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def likeness(heard, sound):
    """Return 1 if what was heard is the sound, however loud and wherever it starts."""
    made = np.array(samples_of(sound), float)
    size = len(heard) + len(made)
    overlaps = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(made, size).conj(), size)
    return overlaps.max() / np.linalg.norm(heard) / np.linalg.norm(made)


def test_every_sound_arrives_as_it_was_made(device):
    output_of("for sound in Sound: hear(sound)")
    for sound, heard in zip(Sound, device.heard(), strict=True):
        assert likeness(heard, sound) > 0.95, sound
        assert 2000 < np.abs(heard).max() < 2**15 - 1, sound


def test_the_volume_counts_from_the_first_sample_and_off_is_silent(device):
    settings = [(True, 1.0), (False, 1.0), (True, 0.0), (True, 0.25)]
    output_of(f"for settings.sound, settings.volume in {settings}: hear(Sound.PLACE)")
    loud, quiet = (np.abs(heard).max() for heard in device.heard())
    assert quiet / loud == pytest.approx(0.25, abs=0.01)


def test_every_sound_is_long_enough_for_pulseaudio_to_start_it(device):
    code = """
import io, wave
from hyperburg.gui.window.sounds import wave_file
files = [wave.open(io.BytesIO(wave_file(sound))) for sound in Sound]
sounds.play(Sound.END)
(voice,) = pyglet.media.get_audio_driver().worker.players
print([voice.audio_buffer_length, min(f.getnframes() / f.getframerate() for f in files)])
"""
    buffer, shortest = json.loads(output_of(code))
    assert shortest > buffer / 2  # pyglet gives the server half of its buffer.


def test_with_sound_off_the_device_is_not_opened(device):
    code = "settings.sound = False; sounds.play(Sound.END); print('pyglet.media' in sys.modules)"
    assert output_of(code) == "False\n"


def test_a_flood_of_sounds_leaves_nothing_at_work(device):
    code = """
import gc
for _ in range(400): sounds.play(Sound.SCORE)
during = voices()
hear(Sound.SCORE)
gc.collect()
players = sum(issubclass(type(each), pyglet.media.Player) for each in gc.get_objects())
print([during, voices(), players, int(pyglet.clock.get_sleep_time(True) is not None)])
sounds.play(Sound.END)  # Quitting in the middle of a sound is quiet too.
"""
    during, after, players, scheduled = json.loads(output_of(code))
    assert 0 < during <= 8 and players <= 8 and after == scheduled == 0


def test_no_device_is_no_error(device, home):
    device.use_driver("none")
    assert run("sounds.play(Sound.PLACE); sounds.play(Sound.END)").returncode == 0
    assert (home / "hyperburg.log").read_text().count("there is no sound device") == 1


def test_a_failing_device_is_tried_again_but_our_own_mistake_is_raised(device, home):
    code = """
from pyglet.media.drivers.openal.interface import OpenALException
hear(Sound.PEN)
driver = pyglet.media.get_audio_driver()
def fail(*_): raise error
for error in OpenALException("unplugged"), AttributeError("our own"):
    driver.create_audio_player = fail
    sounds.play(Sound.PLACE)
    del driver.create_audio_player
    hear(Sound.CHIP)
"""
    assert "\nAttributeError: our own\n" in run(code).stderr
    _, heard = device.heard()
    assert likeness(heard, Sound.CHIP) > 0.95
    assert "unplugged" in (home / "hyperburg.log").read_text()


@contextmanager
def pulseaudio(folder):
    """Run a PulseAudio server that has only a socket in `folder`, and no real device."""
    socket = Path(folder, "socket")
    socket.unlink(missing_ok=True)
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
    command += ["-L", "module-null-sink norewinds=1"]
    command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
    private = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
    private["DBUS_SESSION_BUS_ADDRESS"] = private["DBUS_SYSTEM_BUS_ADDRESS"] = "disabled:"
    with subprocess.Popen(command, env=private, stderr=subprocess.DEVNULL) as server:
        try:
            until(socket.exists)
            yield
        finally:
            server.kill()


@pytest.mark.skipif(
    bool(shutil.which("pipewire-pulse")) and not shutil.which("pulseaudio"),
    reason="PulseAudio cannot be installed beside this desktop's PipeWire",
)
@pytest.mark.parametrize("moment", ["hear(Sound.PLACE)", "sounds.play(Sound.END)"])
def test_play_goes_on_and_sound_returns_when_pulseaudio_restarts(device, monkeypatch, moment):
    code = """
while line := sys.stdin.readline():
    exec(line)
    print(voices(), flush=True)
    pyglet.app.platform_event_loop.dispatch_posted_events()
"""

    def voices_after(line):
        print(line, file=game.stdin, flush=True)
        return int(game.stdout.readline() or pytest.fail(game.stderr.read()))

    device.use_driver("none")  # With no OpenAL, pyglet talks to PulseAudio itself.
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
        with subprocess.Popen([sys.executable, "-c", PROGRAM, code], text=True, **pipes) as game:
            with pulseaudio(folder):
                voices_after(moment)
            voices_after("time.sleep(0.1)")
            assert voices_after("sounds.play(Sound.CHIP); sounds.play(Sound.CHIP)") == 0
            with pulseaudio(folder):
                assert voices_after("sounds.play(Sound.PLACE)") == 1
                assert voices_after("hear(Sound.PLACE)") == 0
                voices_after("sounds.play(Sound.END)")
            game.communicate(timeout=60)
    assert game.returncode == 0


def test_a_game_in_the_window_is_heard(device):
    command = [sys.executable, "-m", "hyperburg", "--players=2", "--bots=easy,easy", "--seed=1"]
    with subprocess.Popen(command) as game:
        try:
            until(lambda: len(device.heard()) > 1)
        finally:
            game.kill()
    assert max(likeness(device.heard()[0], sound) for sound in Sound) > 0.9
