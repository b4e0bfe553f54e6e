import json
import os
import random
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.processes import start_python
from support.results import result
from support.saved import CASES, EDITORS, FROZEN, write

from hyperburg.storage import results_store
from hyperburg.storage.folders import results_folder, spare_for, summaries_folder
from hyperburg.storage.locks import WriteLock
from hyperburg.storage.results import Result
from hyperburg.storage.results_cache import FEWEST_ENTRIES
from hyperburg.storage.results_file import ResultsFile
from hyperburg.storage.results_store import Results
from hyperburg.storage.retried_write import RETRY_SECONDS
from hyperburg.text.results import full_outcome_text
from tools.kill_test import run_kills

SAMPLE = (FROZEN / "ledger-v1.json").read_text("utf-8")


def add_and_save(results, *added):
    for each in added:
        results.add(each)
    return results.save()


def write_record(content, name="ledger.json"):
    return write(results_folder(), content, name)


def test_nothing_is_written_until_there_is_something(home):
    results = Results(pytest.fail)
    assert (results.by_id, results.solved, results.problems) == ({}, set(), [])
    assert results.save() and not home.exists()


def test_each_window_sees_what_the_other_adds_and_the_first_result_stands():
    here = Results()
    there = Results()
    first = result(marks=("hint",))
    other = result()
    here.add(first._replace(scores=(1, 0)))
    add_and_save(there, first)
    there.solve("one")
    add_and_save(here, other)
    here.solve("one")
    for results in (here, there, Results()):
        assert (results.by_id, results.solved) == ({first.id: first, other.id: other}, {"one"})
    stored = json.loads((results_folder() / "ledger.json").read_bytes())
    assert (len(stored["results"]), stored["puzzles"]) == (2, ["one"])


WRITER = """
import sys, time
from support.results import result
from hyperburg.storage import results_store as module
module.LOCK_TIMEOUT_SECONDS = 60
results = module.Results(sys.exit)
results.solve(f"{sys.argv[1]}-ready")
while len(results.solved) < 2:
    time.sleep(0.001)
for number in range(40):
    results.add(result(id=f"{sys.argv[1]}{number}"))
    results.add(result(id=f"both{number}"))
    results.solve(f"{sys.argv[1]}{number}")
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
    holder = WriteLock(path)
    assert holder.acquire()
    with monkeypatch.context() as patch:
        patch.setattr("hyperburg.core.formats.atomic.sys", SimpleNamespace(platform="win32"))
        patch.setattr(os, "open", refusing_once(os.open))
        patch.setattr(Path, "open", refusing_once(Path.open))
        assert not WriteLock(path).acquire()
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
    "content",
    ["", b"\x89PNG", "[]", SAMPLE.replace('"version": 1', '"version": 2')],
    ids=["empty", "a picture", "a list", "a newer version"],
)
def test_a_file_that_cannot_be_read_is_left_alone_and_counts_again_once_mended(content):
    path = write_record(content)
    before = path.read_bytes()
    results = Results(pytest.fail)
    (problem,) = results.problems
    assert problem.values["path"] == str(path)
    new = result()
    assert add_and_save(results, new)
    assert (Results().by_id, Results().solved) == ({new.id: new}, set())
    assert path.read_bytes() == before
    write_record(SAMPLE)
    assert (len(results.by_id), len(results.solved), results.problems) == (5, 2, [])


def test_a_nan_in_one_result_loses_no_other():
    write_record((CASES / "faults" / "ledger-one-nan.json").read_bytes())
    results = Results()
    assert (list(results.by_id), results.solved) == (["daily-2026-12-21"], {"classic-3fa9c1"})


BAD_SIZES = {
    "NaN": b"NaN",
    "infinity": b"1e999",
    "thousands of digits": b"9" * 5000,
    "a key twice": b'9, "size": 7',
    "nested too deeply": b"[" * 200_000 + b"]" * 200_000,
    "no value": b"",
    "an open quote": b'"9',
    "an extra brace": b"9}",
    "a comment": b"9 // mine",
    "not UTF-8": b"\xe9",
}


@pytest.mark.parametrize("position", range(4))
@pytest.mark.parametrize("damage", BAD_SIZES)
def test_one_bad_entry_of_any_kind_loses_no_other_and_is_kept(damage, position):
    content = SAMPLE.encode()
    size = list(re.finditer(rb'"size": (\d+)', content))[position]
    damaged = content[: size.start(1)] + BAD_SIZES[damage] + content[size.end(1) :]
    path = write_record(damaged)
    others = [entry["id"] for entry in json.loads(SAMPLE)["results"]]
    bad = others.pop(position)
    new = result()
    assert add_and_save(Results(pytest.fail), new)
    results = Results()
    assert set(results.by_id) - {bad} == {*others, new.id}
    assert (len(results.solved), len(results.problems)) == (2, 1)
    assert path.read_bytes() == damaged


def test_a_file_that_is_cut_short_gives_every_whole_entry():
    ends = [match.end() for match in re.finditer(r'"file": "[^"]*"\s*}', SAMPLE)]
    assert len(ends) == 4
    for length in range(200, len(SAMPLE) - 3, 37):
        write_record(SAMPLE[:length])
        assert len(Results().by_id) == sum(end <= length for end in ends)


@pytest.mark.parametrize("damage", ['"classic-3fa9c1",, ', "NaN, ", "7, ", '"open, '])
def test_a_bad_puzzle_loses_no_other(damage):
    write_record(SAMPLE.replace('"classic-3fa9c1"', damage + '"classic-3fa9c1"'))
    results = Results()
    assert (results.solved, len(results.by_id)) == ({"classic-3fa9c1", "squares-07b2e4"}, 4)


def test_a_damaged_entry_and_unknown_keys_cost_nothing_else_and_are_kept():
    stored = json.loads(SAMPLE) | {"later": [1]}
    stored["results"][0] |= {"later": True, "rules": "heath", "marks": ["oracle"]}
    stored["results"][1]["winners"] = [2]
    path = write_record(stored)
    results = Results()
    assert len(results.by_id) == 3
    assert results.problems[0].values["cause"].values["number"] == 2
    add_and_save(results, result())
    after = json.loads(path.read_bytes())
    assert after["results"].pop() and after == stored


def test_no_wrong_value_anywhere_stops_the_reading():
    for key in json.loads(SAMPLE)["results"][0]:
        for value in (None, True, -1, 1.5, "", "x", [], [None], [[1], {}], [{}, {}], {}):
            stored = json.loads(SAMPLE)
            stored["results"][0][key] = value
            write_record(stored)
            results = Results()
            assert len(results.by_id) + len(results.problems) == 4
            assert all(map(full_outcome_text, results.by_id.values()))


@pytest.mark.parametrize("editor", EDITORS)
def test_an_editor_changes_nothing(editor):
    write_record(SAMPLE)
    expected = Results().by_id
    write_record(EDITORS[editor](SAMPLE))
    assert Results().by_id == expected and len(expected) == 4


@pytest.fixture
def long_record():
    """Save a record that is long enough to be cached, with every kind of entry and of field."""
    results = Results(pytest.fail)
    results.solve("one")
    results.carry_marks("daily-2026-01-01", ["hint"])
    unusual = [
        result(None, None, friends=("", "abc"), file="ä.hyperburg"),
        result("oracle", None, "easy", scores=(1, 7, 7), marks=("hint", "later")),
        result(rules="school", size=9)._replace(scores=(), winners=()),
    ]
    add_and_save(results, *unusual, *(result() for _ in range(FEWEST_ENTRIES)))
    return results_folder() / "ledger.json"


def test_a_long_record_is_read_from_its_cache_with_the_same_entries(long_record, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Result, "from_json", pytest.fail)
        cached = ResultsFile.read(long_record).entries
    shutil.rmtree(summaries_folder())
    checked = ResultsFile.read(long_record).entries
    assert sorted(map(repr, cached)) == sorted(map(repr, checked)) and len(cached) > FEWEST_ENTRIES


def test_adding_to_a_cached_record_keeps_all_that_it_held(long_record):
    stored = json.loads(long_record.read_bytes()) | {"later": [1]}
    write_record(stored)
    assert not Results().problems
    new = result()
    assert add_and_save(Results(pytest.fail), new)
    after = json.loads(long_record.read_bytes())
    assert after["results"].pop() == new.to_json() and after == stored
    assert Results().by_id[new.id] == new


def test_the_cache_hides_no_edit_and_no_damage(long_record):
    status = long_record.stat()
    content = long_record.read_bytes()
    long_record.write_bytes(content.replace(b"[1, 7, 7]", b"[2, 7, 7]"))
    os.utime(long_record, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert (2, 7, 7) in {each.scores for each in Results().by_id.values()}
    long_record.write_bytes(content.replace(b"[1, 7, 7]", b"[1]"))
    assert len(Results().problems) == len(Results().problems) == 1


def test_a_damaged_cache_is_not_believed(long_record):
    expected = Results().by_id
    (cache,) = summaries_folder().iterdir()
    content = cache.read_bytes()
    for damaged in (content.replace(b"[1,7,7]", b"[2,7,7]"), content[:-50], b"\0" * 99):
        assert damaged != content
        cache.write_bytes(damaged)
        assert Results().by_id == expected


def test_the_record_of_another_computer_is_merged_in():
    early = result(id="same")
    late = result(id="same", scores=(1, 2))
    add_and_save(Results(), late)
    write_record(json.loads(SAMPLE) | {"results": [early.to_json()]}, "laptop.json")
    assert (Results().by_id, len(Results().solved)) == ({"same": early}, 2)


def test_what_cannot_be_saved_is_reported_and_saved_by_itself_later(home):
    obstacle = write(home, "", "ledger")
    warnings = []
    results = Results(warnings.append)
    results.solve("one")
    new = result()
    assert not add_and_save(results, new)
    assert [warning.values["cause"].values["path"] for warning in warnings] == [str(obstacle)] * 2
    assert (results.by_id, results.solved) == ({new.id: new}, {"one"})
    assert not results.is_saved(new) and results.problems == warnings[-1:]
    assert not results.saving.advance(RETRY_SECONDS) and len(warnings) == 2
    obstacle.unlink()
    assert results.saving.advance(RETRY_SECONDS)
    assert results.is_saved(new) and results.problems == []
    assert ResultsFile.read(results_folder() / "ledger.json").entries == [("one",), new]
    assert list(spare_for(results_folder()).iterdir()) == []


def test_what_cannot_be_saved_survives_a_restart(home):
    obstacle = write(home, "", "ledger")
    before = Results()
    before.solve("one")
    new = result()
    add_and_save(before, new)
    assert before.only_in_memory == []
    after = Results()
    assert (after.by_id, after.solved, after.save()) == ({new.id: new}, {"one"}, False)
    obstacle.unlink()
    assert Results(pytest.fail).save()
    assert ResultsFile.read(results_folder() / "ledger.json").entries == [("one",), new]
    assert list(spare_for(results_folder()).iterdir()) == []


def test_with_no_spare_folder_either_the_entries_wait_in_memory(home):
    home.write_text("a file in the folder's place")
    results = Results()
    results.solve("one")
    assert results.only_in_memory == [("one",)]
    home.unlink()
    assert results.saving.advance(RETRY_SECONDS)
    assert (results.only_in_memory, Results().solved) == ([], {"one"})


@pytest.mark.linux
def test_the_lock_and_that_of_release_1_1_exclude_each_other(home):
    import fcntl

    lock = WriteLock(results_folder() / "ledger.json")
    path = write(home / "locks", "", "ledger.json.lock")
    with path.open("rb+") as theirs:
        fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        assert not lock.acquire()
    assert lock.acquire()
    with path.open("rb+") as theirs, pytest.raises(BlockingIOError):
        fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
    lock.release()
    assert not path.exists()


def test_a_window_that_hangs_with_the_lock_holds_up_no_other_for_long(monkeypatch):
    monkeypatch.setattr(results_store, "LOCK_TIMEOUT_SECONDS", 0.01)
    lock = WriteLock(results_folder() / "ledger.json")
    warnings = []
    results = Results(warnings.append)
    lock.acquire()
    results.solve("one")
    lock.release()
    assert len(warnings) == 1 and not results_folder().exists()
    assert results.save() and (results_folder() / "ledger.json").exists()


def test_a_kill_loses_no_entry_that_was_confirmed(home):
    assert [kill.lost for kill in run_kills("results", home, 3, random.Random(1))] == [0, 0, 0]
