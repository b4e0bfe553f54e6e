import errno
import os
import random
import threading
import time

import pytest
from support.games import knotted_game
from support.saved import classic_fields, write

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game, read_saved_game, save_game
from hyperburg.core.school.game import PaperGame
from hyperburg.core.seats import Seat
from hyperburg.storage import autosave as autosave_module
from hyperburg.storage import game_file
from hyperburg.storage.autosave import Autosave
from hyperburg.storage.stray_files import gather_stray_files
from tools.kill_test import run_kills


@pytest.fixture
def start():
    started = []

    def start(game, source=None):
        started.append(Autosave(game, source))
        return started[-1]

    yield start
    for autosave in started:
        autosave.close()


@pytest.fixture
def source(home):
    return write(home / "games", classic_fields())


def files(home):
    return sorted((home / "games").iterdir())


def pass_and_save(game, autosave):
    game.pass_turn()
    autosave.update({})
    assert autosave.flush()


def test_every_kind_of_change_is_saved(home, start):
    game = knotted_game(9)
    autosave = start(game)
    autosave.update({})
    game.undo()
    game.undo()
    game.pass_turn()
    game.reseat([Seat("../../%s"), Seat("B", "hard"), Seat("C")])
    game.set_length(21)
    window = {"camera": [1, 2]}
    autosave.update(window)
    window["camera"].clear()
    game.undo()  # As a search or a review would: not an update, so not saved.
    autosave.close()
    record = read_saved_game(autosave.path)
    assert record.game.history == (*game.history, None)
    assert (record.game.names, record.game.moves) == (game.names, 21)
    assert record.window == {"camera": [1, 2]}
    assert files(home) == [autosave.path]
    assert list((home / "locks").iterdir()) == []
    with pytest.raises(ValueError, match="closed"):
        autosave.update({})


def test_each_new_game_has_a_file_of_its_own(home, start):
    for game in (TileGame(seed=1), TileGame(seed=1), PaperGame()):
        autosave = start(game)
        autosave.update({})
        autosave.flush()
    assert [path.suffix for path in files(home)] == [".hyperburg"] * 3


def test_a_game_of_the_folder_continues_in_place(home, start, source, monkeypatch):
    monkeypatch.chdir(source.parent)
    game = load_game(source)
    autosave = start(game, source.relative_to(source.parent))
    pass_and_save(game, autosave)
    assert (files(home), autosave.path, autosave.note) == ([source], source, None)
    assert load_game(source).turn == 4


def test_a_game_from_elsewhere_is_copied_once_it_changes(home, tmp_path, start):
    outside = write(tmp_path, classic_fields())
    before = outside.read_bytes()
    game = load_game(outside)
    autosave = start(game, outside)
    autosave.update({"camera": 1})
    autosave.flush()
    assert autosave.path == outside
    assert not (home / "games").exists()
    pass_and_save(game, autosave)
    assert (files(home), load_game(autosave.path).turn) == ([autosave.path], 4)
    game.undo()
    autosave.update({})
    autosave.flush()
    assert (load_game(autosave.path).turn, outside.read_bytes()) == (3, before)


def test_a_second_window_continues_in_a_copy(home, start, source):
    first_game = load_game(source)
    second_game = load_game(source)
    first = start(first_game, source)
    second = start(second_game, source)
    pass_and_save(second_game, second)
    pass_and_save(second_game, second)
    pass_and_save(first_game, first)
    assert (first.note, second.note) == (None, game_file.OPEN_ELSEWHERE)
    assert (load_game(source).turn, load_game(second.path).turn) == (4, 5)


def test_a_new_game_is_locked_too(start):
    game = TileGame()
    first = start(game)
    pass_and_save(game, first)
    assert start(load_game(first.path), first.path).note == game_file.OPEN_ELSEWHERE
    first.close()
    assert start(load_game(first.path), first.path).note is None


@pytest.mark.parametrize("changed_first", [True, False])
def test_moves_that_someone_else_saved_are_never_overwritten(start, source, changed_first):
    game = load_game(source)
    theirs = knotted_game(7)
    if changed_first:
        save_game(theirs, source)
    autosave = start(game, source)
    save_game(theirs, source)
    pass_and_save(game, autosave)
    assert autosave.note == game_file.CHANGED_ELSEWHERE
    assert (load_game(source).turn, load_game(autosave.path).turn) == (7, 4)


def test_a_read_only_game_continues_in_a_copy(start, source, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, _: path.name != source.name)
    game = load_game(source)
    autosave = start(game, source)
    pass_and_save(game, autosave)
    assert autosave.note == game_file.READ_ONLY
    assert (load_game(source).turn, load_game(autosave.path).turn) == (3, 4)


def test_saving_works_where_locking_does_not(home, start, source):
    (home / "locks").write_text("a file in the folder's place")
    game = load_game(source)
    pass_and_save(game, start(game, source))
    assert load_game(source).turn == 4


def test_a_deleted_file_comes_back(start, source):
    game = load_game(source)
    autosave = start(game, source)
    pass_and_save(game, autosave)  # Windows keeps a folder while leftovers are sought in it.
    source.unlink()
    source.parent.rmdir()
    pass_and_save(game, autosave)
    assert load_game(source).turn == 5


@pytest.mark.parametrize(
    ("error", "named"),
    [(OSError(errno.ENOSPC, "No space"), "games"), (TypeError("ours"), "TypeError")],
)
def test_a_full_disk_warns_and_saving_resumes_by_itself(start, source, monkeypatch, error, named):
    def fail(*_):
        raise error

    monkeypatch.setattr(autosave_module, "RETRY_SECONDS", 0.01)
    game = load_game(source)
    autosave = start(game, source)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game_file, "write_atomically", fail)
        for _ in range(3):
            game.pass_turn()
            autosave.update({})
        assert not autosave.flush()
        assert named in str(autosave.warning.values["cause"])
        assert load_game(source).turn == 3
    deadline = time.monotonic() + 20
    while autosave.warning and time.monotonic() < deadline:
        time.sleep(0.01)
    assert (autosave.warning, load_game(source).turn) == (None, 6)


@pytest.mark.parametrize("blocked", ["games", ""])
def test_a_file_in_the_place_of_a_folder_is_explained(home, start, blocked):
    file = home / blocked
    write(file.parent, "my notes", file.name)
    autosave = start(TileGame())
    autosave.update({})
    assert not autosave.flush()
    assert autosave.warning.values["cause"].values == {"path": str(file)}
    assert file.read_text() == "my notes"


def test_a_game_that_never_could_be_saved_comes_back_after_a_restart(home, start):
    obstacle = write(home, "", "games")
    autosave = start(knotted_game(7))
    autosave.update({})
    autosave.close()
    assert len(gather_stray_files()) == 1
    obstacle.unlink()
    assert gather_stray_files() == []
    assert [load_game(path).turn for path in files(home)] == [7]


def test_closing_tries_once_more(home, start):
    home.write_text("a file in the folder's place")
    autosave = start(TileGame(seed=5))
    autosave.update({})
    assert not autosave.flush()
    home.unlink()
    autosave.close()
    assert (autosave.warning, load_game(autosave.path).seed) == (None, 5)


def test_on_a_slow_disk_the_file_is_at_most_one_move_behind(start, source, monkeypatch):
    real = game_file.write_atomically
    monkeypatch.setattr(
        game_file, "write_atomically", lambda *args: time.sleep(0.03) or real(*args)
    )
    game = load_game(source)
    autosave = start(game, source)
    for _ in range(6):
        game.pass_turn()
        autosave.update({})
        autosave.update({"camera": game.turn})
        assert load_game(source).turn >= game.turn - 1


def test_a_disk_that_hangs_does_not_stop_play(start, source, monkeypatch):
    real = game_file.write_atomically
    answer = threading.Event()
    monkeypatch.setattr(game_file, "write_atomically", lambda *args: answer.wait() and real(*args))
    monkeypatch.setattr(autosave_module, "MOVE_TIMEOUT_SECONDS", 0.01)
    game = load_game(source)
    autosave = start(game, source)
    for _ in range(3):
        game.pass_turn()
        autosave.update({})
    warning = autosave.warning
    answer.set()
    assert warning.values["cause"] == autosave_module.DISK_HANGS
    assert autosave.flush()
    assert load_game(source).turn == 6


def test_leftovers_are_removed_and_nothing_else(home, start, source):
    own = write(home / "games", "", ".game.hyperburg.1234.hyperburg-tmp")
    in_use = write(home / "games", "", ".other.hyperburg.1234.hyperburg-tmp")
    abandoned = [
        write(home / "games", "", ".old.hyperburg.1234.hyperburg-tmp"),
        write(home, "", ".settings.json.1234.hyperburg-tmp"),
        write(home / "locks", "", "old.hyperburg.lock"),
        write(home / "summaries", "", "gone.hyperburg.json"),
    ]
    foreign = [write(home / folder, "", "notes.tmp") for folder in ("games", "locks", "summaries")]
    for path in abandoned + foreign:
        os.utime(path, (0, 0))
    game = load_game(source)
    pass_and_save(game, start(game, source))
    assert [path for path in [own, *abandoned] if path.exists()] == []
    assert all(path.exists() for path in [in_use, *foreign])


@pytest.mark.parametrize("rules", ["classic", "hyperbolic", "discovery"])
def test_a_kill_leaves_the_last_move_or_the_one_before(home, rules):
    assert max(kill.lost for kill in run_kills(rules, home, 2, random.Random(1))) <= 1


def test_looking_at_a_finished_game_leaves_its_file_alone(home, start):
    game = TileGame(2, 20, seed=1)
    autosave = start(game)
    while not game.over:
        pass_and_save(game, autosave)
    autosave.close()
    before = autosave.path.read_bytes()
    review = start(load_game(autosave.path), autosave.path)
    review.update({"view": "chips"})
    review.close()
    assert files(home) == [autosave.path] and autosave.path.read_bytes() == before


@pytest.mark.parametrize("folder", ["home/games", "mail"])
def test_an_option_changed_after_the_last_move_is_saved(tmp_path, start, folder):
    source = write(tmp_path / folder, classic_fields(moves=20, turns=[{"pass": True}] * 20))
    before = source.read_bytes()
    autosave = start(load_game(source), source)
    autosave.update({"table": "changed"}, edited=True)
    autosave.update({"table": "changed", "view": "chips"})
    autosave.close()
    assert read_saved_game(autosave.path).window == {"table": "changed"}
    assert (source.read_bytes() == before) == (autosave.path != source) == (folder == "mail")


def test_the_first_move_in_a_file_from_elsewhere_says_where_play_goes_on(tmp_path, start):
    source = write(tmp_path / "mail", classic_fields())
    game = load_game(source)
    autosave = start(game, source)
    autosave.update({})
    assert autosave.note is None
    pass_and_save(game, autosave)
    assert autosave.note == game_file.FROM_ELSEWHERE
