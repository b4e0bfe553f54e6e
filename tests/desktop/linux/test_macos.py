"""The macOS launcher is files, a link and a shell script, so Linux can run it."""

import plistlib
import subprocess

import pytest

from hyperburg.desktop.macos import MacLauncher
from hyperburg.desktop.program import Program


@pytest.fixture
def launcher(user):
    return MacLauncher(user / "Applications", user / "Desktop")


def test_the_application_starts_the_game_and_goes_away(user, launcher, stand_in):
    added = launcher.add(stand_in.program)
    assert launcher.add(stand_in.program) == added
    contents = user / "Desktop/Hyperburg.app/Contents"
    properties = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (contents / "Resources" / properties["CFBundleIconFile"]).read_bytes()[:4] == b"icns"
    subprocess.run([contents / "MacOS" / properties["CFBundleExecutable"]], check=True)
    assert stand_in.started_with() == stand_in.expected
    assert launcher.remove() == added
    assert not list(user.glob("*/*"))


def test_the_bundle_is_never_overwritten_or_removed(user, launcher):
    bundle = user / "Applications/Hyperburg.app/Contents/MacOS/Hyperburg"
    bundle.parent.mkdir(parents=True)
    bundle.write_text("the game")
    with pytest.raises(FileExistsError, match=r"Hyperburg\.app"):
        launcher.add(Program(("/another/python",), user))
    link = user / "Desktop/Hyperburg.app"
    assert launcher.add(Program((str(bundle),), user)) == [link]
    assert launcher.remove() == [link]
    assert bundle.read_text() == "the game"


def test_a_bundle_on_the_desktop_is_left_alone(user, launcher):
    bundle = user / "Desktop/Hyperburg.app"
    bundle.mkdir()
    assert launcher.add(Program((str(bundle / "game"),), user)) == launcher.remove()
    assert bundle.is_dir()
