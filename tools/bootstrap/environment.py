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
        try:
            return self.python.exists() and self._stamp.read_bytes() == self._fingerprint()
        except OSError:
            return False

    def make(self) -> None:
        """Start from nothing, and write the stamp last, so that a half-made one has none."""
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
        return hashlib.sha256(repr(self._made_from()).encode()).hexdigest().encode()

    def _made_from(self) -> object:
        """All that the environment depends on, its place included: it cannot be moved."""
        return (self.root / "pyproject.toml").read_bytes(), self.root, sys.version_info[:2]

    def _create(self) -> None:
        if output := self._failure([sys.executable, "-m", "venv", "--clear", str(self.folder)]):
            raise SetupError(f"Python could not make a virtual environment:\n{tail(output)}")

    def _install(self) -> None:
        project = "." if self.purpose == "play" else f".[{self.purpose}]"
        pip = [str(self.python), "-m", "pip", "install", "--disable-pip-version-check"]
        options = ["--no-input", "--prefer-binary", f"--only-binary={','.join(COMPILED)}"]
        if output := self._failure([*pip, *options, "--editable", project]):
            raise SetupError(explain_pip(output))
        # Python before 3.13 reads this file in the locale's encoding, and on Windows that may
        # lack the letters of the folder's name. A relative path has none of them.
        for pointer in self.folder.glob("[Ll]ib/**/site-packages/*hyperburg.pth"):
            pointer.write_text(os.path.relpath(self.root, pointer.parent) + "\n")

    def _failure(self, command: list[str]) -> str:
        """Run a step quietly, and return its output only if it failed."""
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
    """Why pip failed, in words. Offline it also says that nothing matches, so that comes first."""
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
    return "\n".join(output.splitlines()[-12:])


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Make a second double click wait for the first. The system unlocks if a process dies."""
    with path.open("wb") as file:
        if not try_lock(file.fileno()):
            say("Waiting for another start of Hyperburg to finish installing.")
            while not try_lock(file.fileno()):
                time.sleep(0.2)
        yield


def try_lock(descriptor: int) -> bool:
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
