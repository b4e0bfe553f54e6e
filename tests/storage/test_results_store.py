import json
import os
import random
from pathlib import Path

import pytest
from support.processes import start_python
from support.results import result
from support.saved import EDITORS, FROZEN, write

from hyperburg.storage import results_store
from hyperburg.storage.folders import results_folder
from hyperburg.storage.locks import FileLock
from hyperburg.storage.results_store import Results
from tools.kill_test import run_kills

SAMPLE = (FROZEN / "ledger-v1.json").read_text("utf-8")


def kept(ledger, *results):
    for each in results:
        ledger.add(each)
    return ledger.save()


def shelved(content, name="ledger.json"):
    return write(results_folder(), content, name)


def test_nothing_is_written_until_there_is_something(home):
    ledger = Results(pytest.fail)
    assert (ledger.by_id, ledger.solved, ledger.problems) == ({}, set(), [])
    assert ledger.save() and not home.exists()


def test_each_window_sees_what_the_other_adds_and_the_first_result_stands():
    here, there, first, other = Results(), Results(), result(marks=("hint",)), result()
    here.add(first._replace(scores=(1, 0)))
    kept(there, first)
    there.solve("one")
    kept(here, other)
    here.solve("one")
    for ledger in (here, there, Results()):
        assert (ledger.by_id, ledger.solved) == ({first.id: first, other.id: other}, {"one"})
    stored = json.loads((results_folder() / "ledger.json").read_bytes())
    assert (len(stored["results"]), stored["puzzles"]) == (2, ["one"])


WRITER = """
import sys, time
from support.results import result
from hyperburg.storage import results_store as module
module.PATIENCE_SECONDS = 60
ledger = module.Results(sys.exit)
ledger.solve(f"{sys.argv[1]}-ready")
while len(ledger.solved) < 2:
    time.sleep(0.001)
for number in range(40):
    ledger.add(result(id=f"{sys.argv[1]}{number}"))
    ledger.add(result(id=f"both{number}"))
    ledger.solve(f"{sys.argv[1]}{number}")
"""


def test_a_moments_refusal_as_on_windows_neither_breaks_the_lock_nor_hides_the_file(monkeypatch):
    def refusing_once(real):
        refusals = [PermissionError(13, "another process is replacing or removing it")]

        def opened(*arguments, **named):
            if refusals:
                raise refusals.pop()
            return real(*arguments, **named)

        return opened

    Results().solve("one")
    path = results_folder() / "ledger.json"
    holder = FileLock(path)
    assert holder.acquire()
    with monkeypatch.context() as patch:
        patch.setattr("hyperburg.core.formats.atomic._ATTEMPTS", 10)
        patch.setattr(os, "open", refusing_once(os.open))
        patch.setattr(Path, "open", refusing_once(Path.open))
        assert not FileLock(path).acquire()
        assert Results().solved == {"one"}
    holder.release()


def test_two_processes_that_write_at_once_lose_nothing_and_double_nothing():
    for process in [start_python("-c", WRITER, name) for name in "ab"]:
        assert process.communicate(timeout=90) == ("", "")
    (path,) = results_folder().iterdir()
    stored = json.loads(path.read_bytes())
    expected = [f"{name}{number}" for name in ("a", "b", "both") for number in range(40)]
    assert sorted(entry["id"] for entry in stored["results"]) == sorted(expected)
    assert len(set(stored["puzzles"])) == len(stored["puzzles"]) == 82


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE[:400], "cut short"),
        ("", "empty"),
        (b"\x89PNG", "a picture"),
        ("[]", '"format"'),
        (SAMPLE.replace('"version": 1', '"version": 2'), "newer format version (2)"),
        (SAMPLE.replace('"results"', '"result"'), '"results" is missing'),
        (SAMPLE.replace('"size": 9', '"size": 9, "size": 7'), "a key twice"),
        (SAMPLE.replace('"size": 9', '"size": NaN'), "a broken number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_read_is_left_alone_and_counts_again_once_mended(content, cause):
    path, new = shelved(content), result()
    before, ledger = path.read_bytes(), Results(pytest.fail)
    (problem,) = ledger.problems
    assert cause in problem and str(path) in problem
    assert kept(ledger, new) and Results().by_id == {new.id: new}
    assert path.read_bytes() == before
    shelved(SAMPLE)
    assert (len(ledger.by_id), len(ledger.solved), ledger.problems) == (5, 2, [])


def test_a_damaged_entry_and_unknown_keys_cost_nothing_else_and_are_kept():
    stored = json.loads(SAMPLE) | {"later": [1]}
    stored["results"][0] |= {"later": True, "rules": "heath", "marks": ["oracle"]}
    stored["results"][1]["winners"] = [2]
    path, ledger = shelved(stored), Results()
    assert len(ledger.by_id) == 3 and 'result 2: each of "winners"' in ledger.problems[0]
    kept(ledger, result())
    after = json.loads(path.read_bytes())
    assert after["results"].pop() and after == stored


def test_no_wrong_value_anywhere_stops_the_reading():
    for key in json.loads(SAMPLE)["results"][0]:
        for value in (None, True, -1, 1.5, "", "x", [], [None], [[1], {}], [{}, {}], {}):
            stored = json.loads(SAMPLE)
            stored["results"][0][key] = value
            shelved(stored)
            ledger = Results()
            assert len(ledger.by_id) + len(ledger.problems) == 4


@pytest.mark.parametrize("editor", EDITORS)
def test_an_editor_changes_nothing(editor):
    shelved(SAMPLE)
    expected = Results().by_id
    shelved(EDITORS[editor](SAMPLE))
    assert Results().by_id == expected and len(expected) == 4


def test_the_ledger_of_another_computer_is_merged_in():
    early, late = result(id="same"), result(id="same", scores=(1, 2))
    kept(Results(), late)
    shelved(json.loads(SAMPLE) | {"results": [early.to_json()]}, "laptop.json")
    assert (Results().by_id, len(Results().solved)) == ({"same": early}, 2)


def test_what_cannot_be_saved_is_told_of_and_saved_later(home):
    obstacle, warnings, new = write(home, "", "ledger"), [], result()
    ledger = Results(warnings.append)
    ledger.solve("one")
    assert not kept(ledger, new) and "a file is in the place of the folder" in warnings[0]
    assert (ledger.by_id, ledger.solved) == ({new.id: new}, {"one"})
    obstacle.unlink()
    assert ledger.save() and (Results().by_id, Results().solved) == ({new.id: new}, {"one"})


def test_a_window_that_hangs_with_the_lock_holds_up_no_other_for_long(monkeypatch):
    monkeypatch.setattr(results_store, "PATIENCE_SECONDS", 0.01)
    lock, warnings = FileLock(results_folder() / "ledger.json"), []
    ledger = Results(warnings.append)
    lock.acquire()
    ledger.solve("one")
    lock.release()
    assert "another window" in warnings[0] and not Results().solved
    assert ledger.save() and Results().solved == {"one"}


def test_a_kill_loses_no_entry_that_was_confirmed(home):
    assert [kill.lost for kill in run_kills("ledger", home, 3, random.Random(1))] == [0, 0, 0]
