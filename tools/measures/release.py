"""The classic game's speed and moves against release 1.0, which is taken from the git history."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from measures import row

ROOT = Path(__file__).resolve().parents[2]
_RELEASE = "2e70d0c"
_WORKS = {
    "moves": ("Random classic moves", 20),
    "loading": ("Loading 3,000 classic moves", 10),
    "medium": ("A classic game of `medium`", 10),
    "hard": ("A classic move by `hard`", 30),
}
"""Each with its number of rounds."""


@contextmanager
def released_tree() -> Iterator[Path]:
    """A folder with the files of release 1.0."""
    command = ["git", "-C", str(ROOT), "archive", "--format=zip", _RELEASE]
    done = subprocess.run(command, capture_output=True)
    if done.returncode:
        raise SystemExit(f"this measure needs commit {_RELEASE}: {done.stderr.decode().strip()}")
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(folder)
        yield Path(folder)


class Script(subprocess.Popen[str]):
    """A script of this folder that runs against the code in some tree, and answers line by line."""

    def __init__(self, name: str, tree: Path) -> None:
        command = [sys.executable, "-P", str(Path(__file__).with_name(f"{name}.py"))]
        environment = os.environ | {"PYTHONPATH": f"{tree}{os.pathsep}{tree / 'tools'}"}
        pipe = subprocess.PIPE
        super().__init__(command, env=environment, stdin=pipe, stdout=pipe, text=True)

    def ask(self, word: str) -> str:
        assert self.stdin and self.stdout
        print(word, file=self.stdin, flush=True)
        return self.stdout.readline()


def _do(script: Script, work: str) -> tuple[float, str]:
    taken, digest = script.ask(work).split()
    return float(taken), digest


def rows() -> Iterator[str]:
    with (
        released_tree() as tree,
        Script("classic_work", ROOT) as ours,
        Script("classic_work", tree) as theirs,
    ):
        for work, (title, rounds) in _WORKS.items():
            # They take turns, so that a slow spell of the machine slows both.
            pairs = [(_do(ours, work), _do(theirs, work)) for _ in range(rounds)]
            ratio = median(now[0] / then[0] for now, then in pairs)
            same = all(now[1] == then[1] for now, then in pairs)
            measured = f"{ratio:.2f}× the time; {'the same' if same else 'other'} moves"
            yield row(f"{title}, against release 1.0", measured)
