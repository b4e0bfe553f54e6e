"""The system's own packages: finding which are missing, and installing them with apt."""

import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from bootstrap.problem import SetupError, say

GRAPHICS = (
    "libgl1",
    "libglx-mesa0",
    "libgl1-mesa-dri",
    "libegl1",
    "libegl-mesa0",
    "libfontconfig1",
)
# Debian's name for each package that only the tests need, and a program that it brings.
TEST_PROGRAMS = {
    "desktop-file-utils": "desktop-file-validate",
    "iproute2": "ip",
    "libglib2.0-bin": "gio",
    "nftables": "nft",
    "openbox": "openbox",
    "shared-mime-info": "update-mime-database",
    "wmctrl": "wmctrl",
    "x11-utils": "xmessage",
    "x11-xkb-utils": "setxkbmap",
    "xauth": "xauth",
    "xclip": "xclip",
    "xdotool": "xdotool",
    "xvfb": "Xvfb",
}
# Hebrew, Arabic and emoji; Devanagari; Chinese and Korean.
TEST_FONTS = ("fonts-dejavu-core", "fonts-lohit-deva", "fonts-wqy-microhei")
WINE_PROGRAMS = {"wine": "wine", "wine64": "wineserver", "xauth": "xauth", "xvfb": "xvfb-run"}
SOUND = "libopenal1"


def uses_apt() -> bool:
    """Return whether this system installs its packages with apt."""
    return sys.platform == "linux" and all(map(shutil.which, ("apt-get", "dpkg-query")))


def provide_for(purpose: str) -> None:
    """Install the system packages that a purpose lacks, or tell the user how to."""
    if not uses_apt():
        programs = {"test": TEST_PROGRAMS, "wine": WINE_PROGRAMS}.get(purpose, {})
        absent = [program for program in programs.values() if not shutil.which(program)]
        if sys.platform == "linux" and absent:
            raise SetupError(f"The tests need these programs. Install them: {' '.join(absent)}")
        return
    needed, wanted = packages_for(purpose)
    absent = missing([*needed, *wanted])
    if not absent or install(absent):
        return
    advice = f"Some system packages are missing. Install them with:\n    {install_line(absent)}"
    if set(absent) & set(needed):
        raise SetupError(advice)
    say(advice)


def packages_for(purpose: str) -> tuple[list[str], list[str]]:
    """Return the packages that a purpose requires, and those that it can try to do without."""
    system_python = Path(sys.base_prefix) == Path("/usr")
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    needed = []
    if importlib.util.find_spec("ensurepip") is None:
        default = Path("/usr/bin/python3").resolve().name == f"python{version}"
        needed.append("python3-venv" if default else f"python{version}-venv")
    if purpose == "play":
        # Another maker's driver may serve, and most commands open no window.
        return needed, [*GRAPHICS]
    if purpose == "test":
        # On a desktop with PipeWire, apt would remove that to make room for PulseAudio.
        sound_server = [] if shutil.which("pipewire-pulse") else ["pulseaudio"]
        return [*needed, *GRAPHICS, *TEST_PROGRAMS, *TEST_FONTS, SOUND, *sound_server], []
    if purpose == "wine":
        return [*needed, *GRAPHICS, *WINE_PROGRAMS, *TEST_FONTS], []
    return [*needed, *GRAPHICS, "binutils", *([f"libpython{version}"] if system_python else [])], []


def missing(packages: Sequence[str]) -> list[str]:
    """Return those of the packages that are not installed."""
    # Ubuntu has renamed libraries, with the old name among those that the new one provides.
    listing = subprocess.run(
        ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\\n"],
        capture_output=True,
        text=True,
    ).stdout
    rows = [line.replace(",", " ").split() for line in listing.splitlines()]
    installed = {name for row in rows if row[:1] == ["installed"] for name in row[1:]}
    return [package for package in packages if package not in installed]


def is_root() -> bool:
    """Return whether this process runs as root, and so needs no sudo."""
    return sys.platform != "win32" and os.geteuid() == 0


def install_line(packages: Sequence[str]) -> str:
    """Return the shell command with which the user can install the packages."""
    sudo = "" if is_root() else "sudo "
    return f"{sudo}apt-get update && {sudo}apt-get install {' '.join(packages)}"


def install(packages: Sequence[str]) -> bool:
    """Install packages as root, or through sudo if the user agrees. Return whether it worked."""
    if not is_root() and not (shutil.which("sudo") and agrees(packages)):
        return False
    say(f"Installing system packages: {' '.join(packages)}")
    sudo = [] if is_root() else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt += ["-o", "DPkg::Lock::Timeout=120"]
    # One broken source fails the update, yet the others may have all that is needed.
    subprocess.run([*apt, "update"], stdout=subprocess.DEVNULL)
    command = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    return subprocess.run(command, stdout=subprocess.DEVNULL).returncode == 0


def agrees(packages: Sequence[str]) -> bool:
    """Ask on the terminal whether to install the packages. With no terminal, return False."""
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    say(f"Hyperburg needs these system packages: {' '.join(packages)}")
    say("Install them with sudo? [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes")
