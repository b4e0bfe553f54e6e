import json
import os
from contextlib import suppress
from itertools import count

import pytest
from support.games import knotted_game
from support.processes import until
from support.saved import CASES, FROZEN, write

from hyperburg import RecordError
from hyperburg.core.formats import load_game, save_game
from hyperburg.core.school.game import PaperGame
from hyperburg.storage import latest, library
from hyperburg.storage.latest import LatestGame
from hyperburg.storage.library import Library
from hyperburg.storage.progress import share_played

FINISHED = (FROZEN / "v1-classic-finished.hyperburg").read_bytes()
ENDED_EARLY = (FROZEN / "v1-school.hyperburg").read_bytes()


@pytest.fixture
def add(home):
    """Adds a game, or a file's content, as the newest so far. Returns its name."""
    numbers = count(1_600_000_000)

    def add(game):
        number = next(numbers)
        path = write(home / "games", game if isinstance(game, bytes) else "", f"{number}.hyperburg")
        if not isinstance(game, bytes):
            save_game(game, path)
        os.utime(path, (number, number))
        return path.name

    return add


@pytest.fixture
def replays(monkeypatch):
    """The replays so far. The first look has time for any number, and each later one for a file."""
    seen = []
    parse = library.parse_saved_game
    monkeypatch.setattr(library, "parse_saved_game", lambda *args: seen.append(1) or parse(*args))
    monkeypatch.setattr(latest, "FIRST_SLICE_SECONDS", 600)
    monkeypatch.setattr(latest, "SLICE_SECONDS", -1)
    return seen


def offers(search, replays):
    """Each game that is offered, with the number of replays that it took."""
    found = []
    while search.searching:
        if search.advance():
            found.append((search.found[0].name, len(replays)))
    return found


def test_finished_games_are_passed_over_without_a_replay(add, replays):
    add(knotted_game(3))
    wanted = add(knotted_game(199))
    for content in [FINISHED, json.dumps(json.loads(FINISHED)).encode(), b"", b"[1"] * 50:
        add(content)
    search = LatestGame(Library())
    game, summary = search.found
    assert (game.name, summary.turn, len(replays), search.searching) == (wanted, 199, 1, False)


def test_the_replay_is_the_judge_of_games_that_look_unfinished(add, replays):
    add(ENDED_EARLY)
    add((CASES / "refused-cell-taken.hyperburg").read_bytes())
    add(b'{"turns": []}')
    search = LatestGame(Library())
    assert (search.found, search.searching, len(replays)) == (None, False, 3)


def test_behind_many_that_ended_early_a_likely_game_comes_first(add, replays, monkeypatch):
    monkeypatch.setattr(latest, "FIRST_SLICE_SECONDS", -1)
    for _ in range(20):
        add(ENDED_EARLY)
    likely = add(knotted_game(3))
    newest = add(knotted_game(199))
    for _ in range(40):
        add(ENDED_EARLY)
    assert offers(LatestGame(Library()), replays) == [(likely, 11), (newest, 42)]
    replays.clear()
    assert offers(LatestGame(Library()), replays)[-1] == (newest, 0)


def test_a_long_game_is_replayed_in_the_background(add):
    add(knotted_game(3))
    wanted = add(knotted_game(500, moves=600))
    search = LatestGame(Library())
    assert search.found is None
    until(search.advance)
    assert search.found[0].name == wanted


def test_no_unfinished_game_looks_finished_in_any_layout(tmp_path):
    school = PaperGame(3)
    for square in [(0, 0), (1, 0), (0, 1)]:
        school.play(square)
    save_game(school, tmp_path / "school.hyperburg")
    assert share_played(tmp_path / "school.hyperburg") == 3 / 8
    shouted = (tmp_path / "school.hyperburg").read_text().replace('"school"', '" School"')
    assert share_played(write(tmp_path, shouted)) == 3 / 8
    shares = set()
    for path in [*CASES.glob("*.hyperburg"), *FROZEN.glob("*.hyperburg")]:
        with suppress(RecordError):
            game = load_game(path)
            fields = json.loads(path.read_bytes())
            texts = [json.dumps(fields, indent=indent) for indent in (None, 1, 2)]
            texts += [path.read_bytes(), path.read_bytes().replace(b"\n", b"\r\n")]
            (share,) = {share_played(write(tmp_path, text)) for text in texts}
            assert share < 1 or game.over, path
            shares.add(share)
    assert 1 in shares and len(shares) > 5
