import os
import threading
import time
from datetime import datetime

import pytest
from support.games import knotted_game
from support.saved import CASES, FROZEN, classic_fields, write

from hyperburg.core.formats import load_game
from hyperburg.core.seats import Seat
from hyperburg.storage import library as library_module
from hyperburg.storage.autosave import Autosave
from hyperburg.storage.library import OPEN_IN_A_WINDOW, DamagedGame, Library
from hyperburg.storage.log import start_log
from hyperburg.storage.summary import Summary, cache_summary, stamp_of, summarize


def awaited(library, game):
    deadline = time.monotonic() + 20
    while library.summary(game) is None and time.monotonic() < deadline:
        time.sleep(0.002)
    return library.summary(game)


@pytest.fixture
def games(home):
    return home / "games"


def test_no_folder_means_no_games():
    assert Library().games == []


def test_the_folder_is_listed_again_only_after_it_has_changed(games):
    missing = Library()
    write(games, "", "a.hyperburg")
    os.utime(games, (1, 1))
    library = missing.refreshed()
    assert len(library.games) == 1 and library.refreshed() is library
    write(games, "", "b.hyperburg")
    assert len(library.refreshed().games) == 2


def test_games_are_listed_newest_first(games):
    for name, day in [("b.hyperburg", 3), ("a.HYPERBURG", 1), ("c.hyperburg", 2), ("d.txt", 4)]:
        seconds = datetime(2024, 5, day).timestamp()
        os.utime(write(games, "", name), (seconds, seconds))
    assert [(game.path, game.date.day) for game in Library().games] == [
        (games / "b.hyperburg", 3),
        (games / "c.hyperburg", 2),
        (games / "a.HYPERBURG", 1),
    ]


def test_our_own_files_are_not_replayed(monkeypatch):
    game = knotted_game(20, moves=20)
    autosave = Autosave(game)
    autosave.update({})
    autosave.close()
    monkeypatch.delattr(library_module, "parse_saved_game")
    library = Library()
    summary = library.summary(library.games[0])
    assert (summary.size, summary.names, summary.scores) == (None, game.names, game.scores)
    assert (summary.turn, summary.length, summary.over) == (20, 20, True)
    assert {game.scores[player] for player in summary.winners} == {max(game.scores)}


def test_other_files_are_checked_once_in_the_background(games):
    write(games, (FROZEN / "v1-school.hyperburg").read_bytes())
    library = Library()
    (game,) = library.games
    assert library.summary(game) is None
    seats = (Seat("Red"), Seat("Blue", "mirror"))
    expected = Summary(seats, (0, 1), (), (1,), 0, 22, 24, 5, True, "school")
    assert awaited(library, game) == expected
    assert Library().summary(game) == expected


def test_a_summary_has_the_colors_of_a_rematch_and_the_name_of_an_unknown_level(games):
    players = [{"name": "Ann"}, {"name": "Bo", "bot": "oracle"}]
    write(games, classic_fields(players=players, window={"colors": [1, 0]}))
    for _ in ("from the file", "from the cache"):
        library = Library()
        summary = awaited(library, library.games[0])
        assert (summary.colors, summary.seats[1].bot) == ((1, 0), "oracle")


def test_a_later_releases_summary_of_a_world_that_we_lack_is_not_believed(games):
    path = write(games, classic_fields(rules="moebius"))
    cache_summary(path, stamp_of(path), summarize(knotted_game(3))._replace(rules="moebius"))
    library = Library()
    assert isinstance(awaited(library, library.games[0]), DamagedGame)


def test_a_changed_file_or_a_torn_cache_is_checked_again(home, games):
    write(games, classic_fields())
    library = Library()
    assert awaited(library, library.games[0]).turn == 3
    write(games, classic_fields(turns=[]))
    library = Library()
    assert awaited(library, library.games[0]).turn == 0
    for torn in ('{"stamp": [1', "[]", "{}"):
        write(home / "summaries", torn, "game.hyperburg.json")
        assert awaited(Library(), library.games[0]).turn == 0


def test_damaged_files_are_listed_as_such_and_hide_no_other(games):
    write(games, classic_fields(), "good.hyperburg")
    write(games, "", "empty.hyperburg")
    write(games, (CASES / "refused-cell-taken.hyperburg").read_bytes(), "illegal.hyperburg")
    (games / "folder.hyperburg").mkdir()
    library = Library()
    rows = {game.path.stem: awaited(library, game) for game in library.games}
    assert rows["good"].scores == (3, 0)
    assert {name for name, row in rows.items() if isinstance(row, DamagedGame)} == {
        "empty",
        "illegal",
        "folder",
    }
    assert len({rows[name].reason for name in ("empty", "illegal", "folder")}) == 3


def test_our_own_mistake_is_not_blamed_on_the_file_or_cached(home, games, monkeypatch):
    write(games, classic_fields())
    log = start_log()
    library = Library()
    monkeypatch.setattr(library_module, "summarize", lambda game: game.no_such_thing)
    assert awaited(library, library.games[0]).reason.values == {"error": "AttributeError"}
    assert "no_such_thing" in log.read_text("utf-8") and not (home / "summaries").exists()


def test_a_game_is_deleted_unless_it_is_open(home, games):
    path = write(games, classic_fields())
    library = Library()
    (game,) = library.games
    awaited(library, game)
    autosave = Autosave(load_game(path), path)
    refusal = library.delete(game)
    autosave.close()
    assert refusal == OPEN_IN_A_WINDOW
    assert path.exists()
    assert library.delete(game) is None
    assert library.games == []
    assert [path for path in home.rglob("*") if path.is_file()] == []


@pytest.mark.windows
def test_deleting_waits_for_a_reader_to_finish(games):
    path = write(games, classic_fields())
    library = Library()
    (game,) = library.games
    threading.Timer(0.08, path.open("rb").close).start()
    assert library.delete(game) is None and not path.exists()


def test_a_failure_to_delete_is_a_message(games):
    (games / "folder.hyperburg").mkdir(parents=True)
    library = Library()
    assert "cause" in library.delete(library.games[0]).values
    assert len(library.games) == 1
