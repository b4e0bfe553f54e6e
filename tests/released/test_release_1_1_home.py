"""A home folder that the window of release 1.1 wrote. Every later release must open it whole.

`games.json` holds what release 1.1 itself read from each of the saved games.
"""

import hashlib
import json
import os
import shutil
from contextlib import closing
from datetime import date, datetime

import pytest
from support.saved import FROZEN

from hyperburg.core.formats import read_saved_game, rules_of
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.play.achievements import Achievements
from hyperburg.play.daily_game import deal_of
from hyperburg.play.duels import begun_daily_game
from hyperburg.play.puzzles.book import book
from hyperburg.play.table import Table
from hyperburg.storage.backlog import Backlog
from hyperburg.storage.library import Library
from hyperburg.storage.results_store import Results
from hyperburg.storage.settings import load_settings, save_settings

RELEASE = FROZEN / "v1.1"
GAMES = json.loads((RELEASE / "games.json").read_bytes())


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(RELEASE / "home", home)
    written = datetime(2027, 1, 2, 12).timestamp()  # A checkout does not keep the files' dates.
    for path in (home / "games").iterdir():
        os.utime(path, (written, written))


def test_the_files_are_unchanged():
    paths = sorted(RELEASE.rglob("*.*"), key=lambda path: path.name)
    content = b"".join(path.read_bytes() for path in paths)
    assert hashlib.sha256(content).hexdigest()[:16] == "8411096e94f31bfd"


@pytest.mark.parametrize("name", GAMES)
def test_a_game_opens_with_its_tile_options_marks_and_redo_list(home, name):
    path = home / "games" / name
    with closing(Table(read_saved_game(path), BotProcess(), results=Results())) as table:
        game = table.game
        found = {
            "rules": rules_of(game),
            "turn": game.turn,
            "over": game.over,
            "seats": [[seat.name, seat.bot] for seat in game.seats],
            "scores": list(getattr(game, "scores", ())),
            "tile": str(getattr(game, "tile", None)),
            "options": {key: table.options.to_json()[key] for key in GAMES[name]["options"]},
            "id": table.state.provenance.id,
        }
        while table.history.can_redo:
            table.history.redo()
        found["turn_after_redo"] = game.turn
        found["marks"] = list(table.state.provenance.marks)
    assert found == GAMES[name]
    assert table.autosave.path == path
    assert len(Results().by_id) == 5


def test_the_menu_lists_every_game_and_continues_the_deal_of_the_day():
    library = Library()
    summaries = {game.name: library.wait_for_summary(game) for game in library.games}
    assert {name: (each.turn, list(each.marks)) for name, each in summaries.items()} == {
        name: (game["turn"], game["marks"]) for name, game in GAMES.items()
    }
    begun = begun_daily_game(deal_of(date(2027, 1, 2)), library)
    assert GAMES[begun.path.name]["id"] == "daily-2027-01-02"


def test_deleting_the_begun_deal_keeps_its_marks():
    library = Library()
    (game,) = [game for game in library.games if GAMES[game.name]["id"] == "daily-2027-01-02"]
    assert Backlog(Results(), library).record_before_deleting(game)
    assert Results().carried_marks("daily-2027-01-02") == ["hint", "take-back"]


def test_the_results_and_the_solved_puzzle_count_once(home):
    before = (home / "ledger" / "ledger.json").read_bytes()
    results = Results()
    Backlog(results, Library()).advance(60)
    stored = json.loads(before)
    assert [result.to_json() for result in results.by_id.values()] == stored["results"]
    assert results.problems == []
    assert results.solved == {"classic-781fdd"}
    assert results.solved <= {puzzle.id for puzzle in book()}
    assert Achievements("classic", results.by_id.values()).beaten == {"easy", "casual"}
    assert Achievements("canyons", results.by_id.values()).beaten == set()
    assert (home / "ledger" / "ledger.json").read_bytes() == before


def test_the_settings_are_read_and_saved_again(home):
    stored = json.loads((home / "settings.json").read_bytes())
    settings, problems = load_settings()
    assert problems == []
    stored["lengths"]["classic"] = stored.pop("moves")
    assert stored.pop("tags") and not settings.board_tags  # Tags were on for everyone.
    for key in stored.keys() - {"version"}:
        assert json.loads(json.dumps(getattr(settings, key))) == stored[key]
    save_settings(settings)
    assert load_settings() == (settings, [])
