"""A Windows Python with the game's packages, under Wine, for testing on Linux."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bootstrap.environment import Environment, explain_pip, tail
from bootstrap.problem import SetupError

_PYTHON = "3.12"
# pip judges a package's conditions by the system that it runs on, so it would leave out colorama.
_ALSO_NEEDED = ("colorama", "pip")
_NO_TEST_IMPORTS = ("chess", "mypy", "ruff")
# Wine 8 ends a program that calls CopyFile2. Without it, shutil copies in its other way.
_AT_START = "import _winapi; del _winapi.CopyFile2\n"
# No offer to install .NET or a browser, no debugger that waits after a crash, and Microsoft's
# own C library, since numpy crashes on Wine's.
_LIBRARIES = "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b"
_ON_A_PRIVATE_DISPLAY = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24")
# Wine's services keep their display, so they must end before it does.
_RUN = 'wine "$@"; status=$?; wineserver --kill; wineserver --wait; exit $status'
# Wine's desktop holds the pipes of the program that starts it, so that must be no test's child.
_KEEP_DESKTOP = (
    ': | wine "$1" -c "import ctypes, time; ctypes.windll.user32.GetDesktopWindow();'
    ' time.sleep(1e6)" & '
)


class Wine(Environment):
    """A Windows Python and Wine's files, inside a virtual environment that supplies pip."""

    def __init__(self, root: Path) -> None:
        super().__init__(root, "wine")
        # One folder up, it would take the virtual environment for its own.
        self._windows = self.folder / "windows" / "python"

    def run(self, arguments: Sequence[str]) -> int:
        """Run the Windows Python on the source, and return its exit status."""
        python_exe = str(self._windows / "python.exe")
        command = self._under_wine(_KEEP_DESKTOP + _RUN, python_exe, *arguments)
        # Under Wine, Python cannot start with a file or a terminal as a standard stream.
        with subprocess.Popen(
            command,
            cwd=self.root,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as python:
            assert python.stdin and python.stdout
            python.stdin.close()
            while output := os.read(python.stdout.fileno(), 4096):
                sys.stdout.buffer.write(output)
                sys.stdout.buffer.flush()
        return python.returncode

    def _under_wine(self, script: str, *command: str) -> list[str]:
        """Return the command line that runs a shell script with Wine's settings and a display."""
        programs = (self._windows, self._windows / "Library" / "bin")
        settings = {
            "WINEPREFIX": self.folder / "prefix",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _LIBRARIES,
            "WINEPATH": ";".join(map(_windows_path, programs)),
            "PYTHONPATH": _windows_path(self.root),
            "PYTHONDONTWRITEBYTECODE": "",  # pip cannot compile for another Python.
            "LC_ALL": "C.UTF-8",  # Wine reads the names of files in this encoding.
        }
        assignments = (f"{name}={value}" for name, value in settings.items())
        return ["env", *assignments, *_ON_A_PRIVATE_DISPLAY, "sh", "-c", script, "sh", *command]

    def _made_from(self) -> object:
        """Return everything whose change means that the Windows Python must be made again."""
        project = self._project()
        return project["version"], project["dependencies"], self._tools(), _PYTHON, _AT_START

    def _project(self) -> Any:
        """Return the `project` table of pyproject.toml."""
        return tomllib.loads((self.root / "pyproject.toml").read_text("utf-8"))["project"]

    def _tools(self) -> list[str]:
        """Return the test packages to install into the Windows Python."""
        tools = self._project()["optional-dependencies"]["test"]
        return [*(name for name in tools if name not in _NO_TEST_IMPORTS), *_ALSO_NEEDED]

    def _create(self) -> None:
        """Make the virtual environment, the Windows Python inside it, and Wine's own files."""
        if not shutil.which("micromamba"):
            raise SetupError(
                "The Windows Python is installed by micromamba, which is not on the PATH. "
                "Install micromamba and try again."
            )
        super()._create()
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(self._windows)]
        python = ["--platform", "win-64", "--channel", "conda-forge", f"python={_PYTHON}"]
        if output := self._run_quietly([*create, *python]):
            raise SetupError(f"micromamba could not install a Windows Python:\n{tail(output)}")
        (self._windows / "DLLs" / "_wmi.pyd").unlink()  # Its queries hang under Wine.
        if output := self._run_quietly(self._under_wine(_RUN, "winecfg", "-v", "win10")):
            raise SetupError(f"Wine could not be set up:\n{tail(output)}")

    def _install(self) -> None:
        """Install the Windows wheels of the game's dependencies and of the test tools."""
        packages = self._windows / "Lib" / "site-packages"
        pip = [str(self.python), "-m", "pip", "install", "--disable-pip-version-check"]
        options = ["--no-input", "--no-compile", "--only-binary=:all:", "--target", str(packages)]
        system = ["--platform", "win_amd64", "--python-version", _PYTHON]
        if output := self._run_quietly([*pip, *options, *system, ".", *self._tools()]):
            raise SetupError(explain_pip(output))
        shutil.rmtree(packages / "hyperburg")  # The source takes its place. Its version stays.
        (packages / "wine.pth").write_text(_AT_START)


def _windows_path(path: Path) -> str:
    """Return a Linux path as programs under Wine see it."""
    return "Z:" + str(path).replace("/", "\\")
