"""The three things that `run.py` does: play, test and bundle."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from bootstrap import system_packages
from bootstrap.environment import Environment
from bootstrap.problem import say

ROOT = Path(__file__).resolve().parents[2]
CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def run(arguments: Sequence[str]) -> int:
    """Set up for what the arguments ask, do it, and return its exit status."""
    match arguments:
        case ["test", *rest]:
            return check(prepare("test"), rest)
        case ["bundle", *rest]:
            script = ROOT / "tools" / "bundle.py"
            return subprocess.call([prepare("bundle").python, script, *rest])
        case _:
            return play(prepare("play"), arguments)


def prepare(purpose: str) -> Environment:
    environment = Environment(ROOT, purpose)
    ready = environment.is_ready()
    # A player who declined is not asked again at every start.
    if purpose != "play" or not ready:
        system_packages.provide_for(purpose)
    if not ready:
        environment.make()
    return environment


def play(environment: Environment, arguments: Sequence[str]) -> int:
    # -P: a file in the current folder must not stand in for a module.
    command = [str(environment.python), "-P", "-m", "hyperburg", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)  # Signals then reach the game itself.
    return subprocess.call(command)


def check(environment: Environment, arguments: Sequence[str]) -> int:
    """Run every check, also after one has failed, so that one run shows all that is wrong."""
    path = os.pathsep.join([str(environment.programs), os.environ.get("PATH", os.defpath)])
    failed = []
    for program, *options in (*CHECKS, ("pytest", "-n", "2", *arguments)):
        title = " ".join([program, *options])
        say(f"== {title}")
        command = [str(environment.programs / program), *options]
        if subprocess.call(command, cwd=ROOT, env={**os.environ, "PATH": path}):
            failed.append(title)
    if failed:
        say(f"Failed: {'; '.join(failed)}")
    return 1 if failed else 0
