"""What the storybook style costs, against release 1.0, which is taken from the git history."""

import json
from collections.abc import Iterator
from statistics import median

from measures import medians, row
from measures.release import ROOT, Script, released_tree

_ROUNDS = 40
_RESTS = 5


def _frames(script: Script, word: str) -> list[list[float]]:
    """For each frame, its time by the clock and in the processor."""
    return list(json.loads(script.ask(word)))


def _longest_at_rest(script: Script) -> list[float]:
    _frames(script, "turn")
    return [max(column) for column in zip(*_frames(script, "rest"), strict=True)]


def rows() -> Iterator[str]:
    with released_tree() as tree, Script("turning", ROOT) as now, Script("turning", tree) as then:
        # They take turns, so that a slow spell of the machine slows both.
        rounds = [
            medians(_frames(now, "turn")) + medians(_frames(then, "turn")) for _ in range(_ROUNDS)
        ]
        longest, longest_work = medians(_longest_at_rest(now) for _ in range(_RESTS))
    ours, _, theirs, _ = medians(rounds)
    clock, work = (median(each[column] / each[column + 2] for each in rounds) for column in (0, 1))
    yield row(
        "The whole window while 200 tiles turn, against release 1.0",
        f"{clock:.2f}× ({ours * 1e3:.0f} and {theirs * 1e3:.0f} ms); in processor time {work:.2f}×",
    )
    yield row(
        "The longest that input waits while their fine picture is made",
        f"{longest * 1e3:.0f} ms ({longest_work * 1e3:.0f} ms of processor time)",
    )
