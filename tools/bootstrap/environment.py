"""A virtual environment for each purpose, made again whenever it cannot be trusted."""

import errno
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from bootstrap.problem import SetupError, say

# Building these from source takes a C++ compiler, and fails with pages of its output.
COMPILED = ("numpy", "slimgui")
OFFLINE = re.compile("Retrying|ConnectionError|ProxyError|SSLError|timed out|Could not fetch URL")


class Environment:
    """The project in `root`, installed for `play`, or with the extra `test` or `bundle`."""

    def __init__(self, root: Path, purpose: str) -> None:
        self.root = root
        self.purpose = purpose
        self.folder = root / ".venvs" / purpose
        self.programs = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.programs / ("python.exe" if os.name == "nt" else "python")
        self._stamp = self.folder / "ready"

    def is_ready(self) -> bool:
        """Return whether the environment is complete and up to date."""
        try:
            return self.python.exists() and self._stamp.read_bytes() == self._fingerprint()
        except OSError:
            return False

    def make(self) -> None:
        """Make the environment from nothing. The stamp comes last, to show that it is whole."""
        try:
            self.folder.parent.mkdir(exist_ok=True)
        except OSError as error:
            raise SetupError(
                f"Nothing can be written in {self.root} ({error.strerror}). "
                "Copy the folder to a place of your own."
            ) from error
        with locked(self.folder.with_suffix(".lock")):
            if self.is_ready():
                return
            say(f"Installing what Hyperburg needs into {self.folder}. This may take a minute.")
            self._stamp.unlink(missing_ok=True)
            shutil.rmtree(self.folder, ignore_errors=True)
            self._create()
            self._install()
            self._stamp.write_bytes(self._fingerprint())

    def _fingerprint(self) -> bytes:
        """Return the hash of `_made_from`, which the stamp file holds."""
        return hashlib.sha256(repr(self._made_from()).encode()).hexdigest().encode()

    def _made_from(self) -> object:
        """Return everything whose change means that the environment must be made again."""
        # Python's patch level is left out, since a security update must not need the network.
        python = sys.base_prefix, sys.version_info[:2], platform.machine(), EXTENSION_SUFFIXES
        return (self.root / "pyproject.toml").read_bytes(), self.root, python

    def _create(self) -> None:
        """Make an empty virtual environment."""
        if output := self._run_quietly([sys.executable, "-m", "venv", "--clear", str(self.folder)]):
            raise SetupError(f"Python could not make a virtual environment:\n{tail(output)}")

    def _install(self) -> None:
        """Install the project and its dependencies into the environment."""
        project = "." if self.purpose == "play" else f".[{self.purpose}]"
        pip = [str(self.python), "-m", "pip", "install", "--disable-pip-version-check"]
        options = ["--no-input", "--prefer-binary", f"--only-binary={','.join(COMPILED)}"]
        if output := self._run_quietly([*pip, *options, "--editable", project]):
            raise SetupError(explain_pip(output))
        # Python before 3.13 reads this file in the locale's encoding, and on Windows that may
        # lack the letters of the folder's name. A relative path has none of them.
        for pointer in self.folder.glob("[Ll]ib/**/site-packages/*hyperburg.pth"):
            pointer.write_text(os.path.relpath(self.root, pointer.parent) + "\n")

    def _run_quietly(self, command: list[str]) -> str:
        """Run a command quietly. Return its output if it fails, and an empty text otherwise."""
        step = subprocess.run(
            command,
            cwd=self.root,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        return f"{step.stdout.rstrip()}\n(exit status {step.returncode})" if step.returncode else ""


def explain_pip(output: str) -> str:
    """Explain pip's failure in words. Offline, pip also reports no match, so that test is later."""
    if "No space left on device" in output:
        return "The disk is full. Make some room and try again."
    if OFFLINE.search(output):
        return (
            "Its packages could not be downloaded. Check the connection to the internet, which "
            f"only the first start needs. pip said:\n{tail(output)}"
        )
    lacking = re.search(r"No matching distribution found for ([\w.-]+)", output)
    if lacking and lacking[1].lower() in COMPILED:
        return (
            f"It needs {lacking[1]}, which has no ready-made package (wheel) for Python "
            f"{platform.python_version()} on {platform.system()} {platform.machine()}. "
            "docs/installing.md lists the systems that Hyperburg runs on."
        )
    return f"pip could not install its packages:\n{tail(output)}"


def tail(output: str) -> str:
    """Return the last lines of a command's output."""
    return "\n".join(output.splitlines()[-12:])


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a lock file, so that a second double click waits for the first."""
    with path.open("wb") as file:
        if not try_lock(file.fileno()):
            say("Waiting for another start of Hyperburg to finish installing.")
            while not try_lock(file.fileno()):
                time.sleep(0.2)
        yield


def try_lock(descriptor: int) -> bool:
    """Lock an open file, and return False if another process has it."""
    # This runs before any package is installed, so it cannot use filelock.
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # A network drive with no locks is no reason not to play.
        return error.errno in (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS)
    return True
