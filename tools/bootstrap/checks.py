"""What `run.py test` runs: on this system, or on a Windows Python under Wine."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from bootstrap.environment import Environment
from bootstrap.problem import say
from bootstrap.wine import Wine

Check = Sequence[str]

PLATFORMS = ("linux", "win32", "darwin")
STATIC_CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    # With one cache, each platform would throw away the work of the one before it.
    *(("mypy", f"--platform={name}", f"--cache-dir=.mypy_cache/{name}") for name in PLATFORMS),
    ("lint-imports",),
)
# Off Linux these are left out, and so is each test that has the mark `linux`.
LINUX_FOLDERS = ("tests/gui/end_to_end", "tests/desktop/linux", "tests/install/linux")
_PROCESSES = "-n", "2", "--dist=worksteal"  # The slow tests come last, and must be shared out.
NO_OPENGL = "--no-opengl"
# They load libraries written in Rust, which Wine 8 cannot.
NOT_UNDER_WINE = ("tests/test_import_circles.py", "tests/net")


def pytest_check(platform: str, arguments: Sequence[str]) -> Check:
    """Return the pytest command for all the tests that can run on a platform."""
    folders, marks = ((), []) if platform == "linux" else (LINUX_FOLDERS, ["not linux"])
    if NO_OPENGL in arguments:
        marks.append("not opengl")
    selection = [f"--ignore={folder}" for folder in folders]
    if marks:
        selection += ["-m", " and ".join(marks)]
    return "pytest", *_PROCESSES, *selection, *(word for word in arguments if word != NO_OPENGL)


def check_here(environment: Environment, arguments: Sequence[str]) -> int:
    """Run the static checks and the tests on this system, and return the exit status."""
    path = os.pathsep.join([str(environment.programs), os.environ.get("PATH", os.defpath)])

    def run(check: Check) -> int:
        command = [str(environment.programs / check[0]), *check[1:]]
        return subprocess.call(command, cwd=environment.root, env={**os.environ, "PATH": path})

    return _run_all(STATIC_CHECKS, [pytest_check(sys.platform, arguments)], run)


def check_under_wine(wine: Wine, arguments: Sequence[str]) -> int:
    """Run the tests and play a game under Wine, and return the exit status."""
    ignored = [f"--ignore={path}" for path in NOT_UNDER_WINE]
    tests = "-m", *pytest_check("win32", [*ignored, *arguments])
    game = "tools/play_on_windows.py", str(wine.folder.relative_to(wine.root) / "game.png")
    return _run_all([], [tests, game], wine.run)


def _run_all(
    together: Sequence[Check], in_turn: Sequence[Check], run: Callable[[Check], int]
) -> int:
    """Run every check, also after one has failed, so that one run shows all that is wrong.

    The checks in `together` run side by side, since each uses one core and prints little.
    """

    def failure_of(check: Check) -> str | None:
        """Run one check, and return its command line if it fails."""
        title = " ".join(check)
        say(f"== {title}")
        return title if run(check) else None

    with ThreadPoolExecutor(len(PLATFORMS)) as pool:
        failures = list(pool.map(failure_of, together))
    failed = [title for title in (*failures, *map(failure_of, in_turn)) if title]
    if failed:
        say(f"Failed: {'; '.join(failed)}")
    return 1 if failed else 0
