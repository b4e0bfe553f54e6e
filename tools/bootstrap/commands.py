"""The three things that `run.py` does: play, test and bundle."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from bootstrap import system_packages
from bootstrap.checks import check_here, check_under_wine
from bootstrap.environment import Environment
from bootstrap.problem import SetupError
from bootstrap.wine import Wine

ROOT = Path(__file__).resolve().parents[2]
EnvironmentT = TypeVar("EnvironmentT", bound=Environment)


def run(arguments: Sequence[str]) -> int:
    """Set up for what the arguments ask, do it, and return its exit status."""
    match arguments:
        case ["test", *rest] if "--wine" in rest:
            if sys.platform != "linux":
                raise SetupError("--wine works only on Linux.")
            rest.remove("--wine")
            return check_under_wine(prepare(Wine(ROOT)), rest)
        case ["test", *rest]:
            return check_here(prepare(Environment(ROOT, "test")), rest)
        case ["bundle", *rest]:
            script = ROOT / "tools" / "bundle.py"
            return subprocess.call([prepare(Environment(ROOT, "bundle")).python, script, *rest])
        case _:
            return play(prepare(Environment(ROOT, "play")), arguments)


def prepare(environment: EnvironmentT) -> EnvironmentT:
    """Install the system packages and make the environment, where needed, and return it."""
    purpose = environment.purpose
    ready = environment.is_ready()
    # A player who declined is not asked again at every start.
    if purpose != "play" or not ready:
        system_packages.provide_for(purpose)
    if not ready:
        environment.make()
    return environment


def play(environment: Environment, arguments: Sequence[str]) -> int:
    """Start the game in the environment. On POSIX the game replaces this process."""
    # -P: a file in the current folder must not stand in for a module.
    command = [str(environment.python), "-P", "-m", "hyperburg", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)  # Signals then reach the game itself.
    return subprocess.call(command)
