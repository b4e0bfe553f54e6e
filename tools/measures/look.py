"""What the storybook style costs, against release 1.0, which is taken from the git history."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from measures import medians, row
from measures.release import ROOT, released_tree

_ROUNDS = 3


def _turning(tree: Path, *words: str) -> list[float]:
    paths = os.pathsep.join([str(tree), str(tree / "tools")])
    command = [sys.executable, "-P", str(Path(__file__).with_name("turning.py")), *words]
    environment = os.environ | {"PYTHONPATH": paths}
    output = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
    return list(json.loads(output))


def rows() -> Iterator[str]:
    with released_tree() as released:
        rounds = [_turning(ROOT, "whole") + _turning(released) for _ in range(_ROUNDS)]
    ours, our_work, longest, longest_work, then, their_work, _, _ = medians(rounds)
    yield row(
        "The whole window while 200 tiles turn, against release 1.0",
        f"{ours / then:.2f}× ({ours * 1e3:.0f} and {then * 1e3:.0f} ms);"
        f" in processor time {our_work / their_work:.2f}×",
    )
    yield row(
        "The longest frame while their fine picture is made",
        f"{longest * 1e3:.0f} ms ({longest_work * 1e3:.0f} ms of processor time)",
    )
