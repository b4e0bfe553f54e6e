"""Python in a process of its own, and what /proc says of this one. So it is for Linux only."""

import os
import subprocess
import sys
from pathlib import Path


def output_of(code: str, *words: str) -> str:
    """What some code prints in a new process, given these arguments."""
    paths = os.pathsep.join([str(Path(__file__).parents[1]), *sys.path])
    command = [sys.executable, "-c", code, *words]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True
    )
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout


def megabytes(field: str = "VmRSS") -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024
