"""Running code in a new Python process, and reading a process's memory use on Linux."""

import os
import subprocess
import sys
from pathlib import Path


def output_of(code: str, *words: str) -> str:
    """Run some code in a new process with these arguments, and return what it prints."""
    paths = os.pathsep.join([str(Path(__file__).parents[1]), *sys.path])
    command = [sys.executable, "-c", code, *words]
    done = subprocess.run(
        command,
        env=os.environ | {"PYTHONPATH": paths, "LANGUAGE": "en"},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout


def peak_megabytes() -> float:
    """Return the largest resident size that this process has had, in megabytes."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
