import errno
import io
import json
import os
import stat
import sys
from enum import Enum
from pathlib import Path

import pytest
from support.games import knotted_game
from support.saved import classic_fields, write

from hyperburg import Move, RecordError, save
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import (
    load_game,
    read_saved_game,
    save_game,
    write_saved_game,
    writing,
)
from hyperburg.core.formats.writing import Encoder, Snapshot


def test_one_turn_to_a_line(tmp_path):
    path = write(tmp_path, classic_fields())
    save_game(load_game(path), str(path))
    assert path.read_bytes().decode() == (
        '{"format": "hyperburg", "version": 1, "rules": "classic", "seed": 7, "moves": 200,\n'
        ' "players": [{"name": "Zoë"}, {"name": "Player 2", "bot": "medium"}],\n'
        ' "turns": [\n'
        '  {"tile": "PRPPPP/C", "at": [1, 0, 0], "chip": "-x"},\n'
        '  {"pass": true},\n'
        '  {"tile": "RPPPPP/C", "at": [-1, 0, 0]}\n'
        " ]}\n"
    )


def test_a_chip_named_by_the_callers_own_string_enum_is_saved_as_its_zone(tmp_path):
    game = TileGame(seed=1)
    claim = game.claims(game.placements()[0])[0]
    own_zones = Enum("OwnZones", {"CLAIMED": str(claim.chip)}, type=str)
    game.play(Move(claim.tile, claim.at, own_zones.CLAIMED))
    save_game(game, tmp_path / "game")
    assert load_game(tmp_path / "game").history == (claim,)


def test_a_window_value_that_json_cannot_hold_is_left_out(tmp_path):
    write_saved_game(
        TileGame(), tmp_path / "game", {"view": "chips", "zoom": float("nan"), "set": {1}}
    )
    assert read_saved_game(tmp_path / "game").window == {"view": "chips"}


def test_only_changed_turns_are_encoded_again(monkeypatch):
    game = knotted_game(50)
    encoder = Encoder()
    encoded = []
    encoder.encode(Snapshot.of(game))
    game.undo()
    game.pass_turn()
    to_json = writing.to_json
    monkeypatch.setattr(writing, "to_json", lambda value: encoded.append(value) or to_json(value))
    turns = json.loads(encoder.encode(Snapshot.of(game)))["turns"]
    assert (len(turns), turns[-1]) == (50, {"pass": True})
    assert [value for value in encoded if "tile" in value] == []


def fail(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def plain_fsync(monkeypatch):
    """Make macOS use `os.fsync` as other systems do, by refusing its own stronger call."""
    if sys.platform == "darwin":
        monkeypatch.setattr("fcntl.fcntl", fail)


class FailsMidway(io.FileIO):
    def write(self, content):
        super().write(content[:100])
        fail()


class FailsToFlush(io.BufferedWriter):
    flush = fail


class FailsToClose(io.FileIO):
    def close(self):
        if not self.closed:
            super().close()
            fail()


@pytest.mark.parametrize(
    ("owner", "name", "stand_in"),
    [
        (Path, "open", fail),
        (Path, "open", lambda path, mode: FailsMidway(path, mode)),
        (Path, "open", lambda path, mode: FailsToFlush(io.FileIO(path, mode))),
        (os, "fsync", fail),
        (Path, "open", lambda path, mode: FailsToClose(path, mode)),
        (Path, "replace", fail),
    ],
    ids=["create", "write", "flush", "sync", "close", "replace"],
)
@pytest.mark.usefixtures("plain_fsync")
def test_a_failure_at_any_step_leaves_the_old_file(tmp_path, owner, name, stand_in):
    path = write(tmp_path, classic_fields())
    before = path.read_bytes()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, name, stand_in)
        with pytest.raises(RecordError, match=r"cannot save .*game.hyperburg: no space left"):
            save_game(TileGame(), path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("owner", "name"), [(Path, "chmod"), (os, "open")])
def test_a_file_system_without_permissions_or_folder_sync_will_do(tmp_path, owner, name):
    path = write(tmp_path, classic_fields())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, name, fail)
        save_game(TileGame(seed=5), path)
    assert load_game(path).seed == 5


@pytest.mark.usefixtures("plain_fsync")
def test_the_content_is_on_the_disk_before_the_swap_and_the_swap_after(tmp_path, monkeypatch):
    path = tmp_path / "game"
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((os.fstat(file), path.exists())))
    save_game(TileGame(), path)
    (content, was_swapped), *later = synced
    assert content.st_size == path.stat().st_size and not was_swapped
    if sys.platform != "win32":  # Windows cannot open a folder.
        ((folder, was_swapped),) = later
        assert stat.S_ISDIR(folder.st_mode) and was_swapped


def test_bad_targets_are_refused(tmp_path, monkeypatch):
    for target, cause in [(tmp_path, "a folder"), (tmp_path / "a" / "b", "no such|cannot find")]:
        with pytest.raises(RecordError, match=cause):
            save_game(TileGame(), target)
    path = write(tmp_path, "precious")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Permissions do not bind root.
    with pytest.raises(RecordError, match="read-only"):
        save_game(TileGame(), path)
    with pytest.raises(TypeError, match="not str"):
        save("game", path)
    assert path.read_text() == "precious"


def test_permissions_and_links_survive(tmp_path):
    path = write(tmp_path, "old", name="я" * 60)
    path.chmod(0o600)
    permissions = stat.S_IMODE(path.stat().st_mode)
    if os.name == "posix":  # On Windows, making a link is a privilege.
        link = tmp_path / "link"
        link.symlink_to(path)
        save_game(TileGame(seed=4), link)
        assert link.is_symlink() and load_game(path).seed == 4
    save_game(TileGame(seed=5), path)
    assert (load_game(path).seed, stat.S_IMODE(path.stat().st_mode)) == (5, permissions)
