"""The first record. Every later release must read it, and give the same ids and deals."""

import hashlib
import json
import shutil
from datetime import date, datetime, timedelta

from support.saved import FROZEN, write

from hyperburg.core.formats import read_saved_game
from hyperburg.core.formats.writing import Snapshot
from hyperburg.core.seats import Seat
from hyperburg.play.daily_game import DailyDeal, deal_of
from hyperburg.storage.backlog import Backlog
from hyperburg.storage.folders import games_folder, results_folder
from hyperburg.storage.library import Library
from hyperburg.storage.provenance import Provenance
from hyperburg.storage.results import Result
from hyperburg.storage.results_store import Results


def digest(content):
    return hashlib.sha256(content).hexdigest()[:16]


def test_the_files_are_unchanged():
    assert {path.name: digest(path.read_bytes()) for path in FROZEN.glob("ledger-v1*")} == {
        "ledger-v1-game.hyperburg": "928fd9383b97cc63",
        "ledger-v1.json": "1ee4b351625ce096",
    }


def test_a_record():
    write(results_folder(), (FROZEN / "ledger-v1.json").read_bytes(), "ledger.json")
    results = Results()
    assert (results.solved, results.problems) == ({"classic-3fa9c1", "squares-07b2e4"}, [])
    assert results.by_id["5d1c0a7e9b3f4a21"] == Result(
        "5d1c0a7e9b3f4a21",
        datetime(2026, 12, 20, 18, 30),
        "classic",
        60,
        (Seat("Zoë"), Seat("Yellow", "casual")),
        (84, 71),
        (0,),
        (),
        "game-2026-12-20-180211-0a1b2c3d.hyperburg",
    )
    stored = json.loads((FROZEN / "ledger-v1.json").read_bytes())["results"]
    assert [each.to_json() for each in results.by_id.values()] == stored


def test_the_finished_games_of_every_release_count():
    shutil.copytree(FROZEN, games_folder(), ignore=shutil.ignore_patterns("v1-world-*"))
    Backlog(Results(), Library()).advance(60)
    found = {key: (each.scores, each.winners, each.marks) for key, each in Results().by_id.items()}
    assert found == {
        "672b96f04ec687df": ((11, 8), (0,), ()),
        "d7302fbd791ed33b": ((), (1,), ()),
        "7b19e4c05a2d8f36": ((11, 8), (0,), ("hint",)),
        "023c1a37e3ec8f20": ((12, 2, 6, 15), (3,), ()),
    }


def test_a_game_on_a_surface_that_has_no_id_gets_the_same_one():
    game, window, _ = read_saved_game(FROZEN / "v1-world-hyperbolic.hyperburg")
    assert Provenance.of(Snapshot.of(game), window).id == "b1af6b9d2322c274"


def test_the_deals_of_ten_years():
    day = date(2026, 12, 26)
    assert deal_of(day) == DailyDeal(day, "hexagons", 72, 277893, "medium")
    assert deal_of(day).id == "daily-2026-12-26"
    deals = [deal_of(date(2026, 1, 1) + timedelta(days))[1:] for days in range(3653)]
    assert digest(repr(deals).encode()) == "2e8370a71f27e35f"
