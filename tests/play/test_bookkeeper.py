"""Which games reach the record, how often, and with which marks."""

import shutil
from contextlib import closing
from datetime import date

import pytest
from support.results import duel, pass_to_the_end
from support.school import RED_WINS, played

from hyperburg.core.formats import SavedGame, read_saved_game, save_game, write_saved_game
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.play.achievements import Achievements
from hyperburg.play.daily_game import deal_of
from hyperburg.play.duels import daily_game
from hyperburg.play.session import Play, Reseat, SetLength
from hyperburg.play.starting import branched_saved_game, rematch
from hyperburg.play.table import Table
from hyperburg.storage import library
from hyperburg.storage.backlog import Backlog
from hyperburg.storage.folders import games_folder, results_folder
from hyperburg.storage.library import Library
from hyperburg.storage.results_store import Results
from hyperburg.storage.settings import Settings


class IdleBotProcess(BotProcess):
    def ask(self, *question):
        return


def table_for(start):
    """A table for a new game, a record or a file."""
    record = read_saved_game(start) if hasattr(start, "suffix") else start
    record = record if isinstance(record, SavedGame) else SavedGame(start, {})
    return closing(Table(record, IdleBotProcess(), results=Results(pytest.fail)))


def finished(start):
    with table_for(start) as table:
        pass_to_the_end(table)
    return table


def put_in_games_folder(game, name="old.hyperburg"):
    games_folder().mkdir(parents=True, exist_ok=True)
    save_game(game, games_folder() / name)
    return games_folder() / name


def all_results():
    """All results, once the games folder has been looked through."""
    Backlog(Results(pytest.fail), Library()).advance(60)
    return list(Results().by_id.values())


def test_a_game_is_entered_as_it_ends_and_outlives_its_file():
    with table_for(duel(19)) as table:
        assert not Results().by_id
        table.session.submit_now(Play(None))
        (result,) = Results().by_id.values()
    assert (result.rules, result.size, result.marks) == ("classic", 20, ())
    assert (result.scores, result.file) == (table.game.scores, table.autosave.path.name)
    assert all_results() == [result] and table.bookkeeper.ending == (result, True)
    table.autosave.path.unlink()
    assert all_results() == [result]


@pytest.mark.parametrize(
    ("change", "marks"),
    [
        (Table.ask_for_hint, ("hint",)),
        (lambda table: (table.history.undo(), table.history.redo()), ("take-back",)),
        (lambda table: table.session.submit_now(Reseat(1, Seat("Bo", "random"))), ("seats",)),
        (lambda table: table.session.submit_now(SetLength(22)), ("length",)),
        (lambda table: table.session.submit_now(Reseat(0, Seat("Anna"))), ()),
        (Table.start_review, ()),
    ],
)
def test_marks_survive_saving_and_continuing(change, marks):
    with table_for(duel(10)) as table:
        change(table)
    finished(table.autosave.path)
    assert [result.marks for result in all_results()] == [marks]
    shutil.rmtree(results_folder())
    assert [result.marks for result in all_results()] == [marks]


def test_setting_up_before_the_first_move_is_no_mark():
    with table_for(duel(0)) as table:
        table.session.submit_now(Reseat(1, Seat("Bo", "hard")))
        table.session.submit_now(SetLength(22))
        pass_to_the_end(table)
    (result,) = all_results()
    assert (result.marks, result.seats[1].bot, result.size) == ((), "hard", 22)


@pytest.mark.parametrize("old", [False, True])
def test_finishing_a_game_again_or_in_a_copy_leaves_its_first_result(old):
    path = put_in_games_folder(duel(20)) if old else finished(duel(18)).autosave.path
    copy = shutil.copy(path, path.with_stem("copy"))
    scores = read_saved_game(path).game.scores
    for each in (path, copy):
        with table_for(each) as table:
            for _ in range(9):
                table.history.undo()
            pass_to_the_end(table)
        assert table.game.scores != scores and table.bookkeeper.ending[1] is False
    assert [(result.scores, result.marks) for result in all_results()] == [(scores, ())]


def test_a_result_keeps_a_later_releases_level_and_beats_no_rung_with_it():
    path = put_in_games_folder(duel(18, levels=(None, "medium")))
    path.write_text(path.read_text().replace('"medium"', '"oracle"'))
    finished(path)
    (result,) = all_results()
    won = result._replace(winners=(0,))
    assert result.seats[1].bot == "oracle"
    assert Achievements("classic", [won]).next_opponent == "easy"


def deal():
    return daily_game(deal_of(date(2026, 12, 28)), Settings())


@pytest.mark.parametrize(
    ("command", "marks"),
    [
        (SetLength(20), ("length",)),
        (Reseat(1, Seat("Bo", "random")), ("seats",)),
        (Reseat(0, Seat("Anna")), ()),
    ],
)
def test_a_deal_that_is_changed_before_its_first_move_is_marked(command, marks):
    with table_for(deal()) as table:
        table.session.submit_now(command)
        pass_to_the_end(table)
    assert [result.marks for result in all_results()] == [marks]


@pytest.mark.parametrize(
    ("moves", "hint", "marks"),
    [
        (0, False, ()),
        (0, True, ("hint",)),
        (2, False, ("take-back",)),
        (2, True, ("hint", "take-back")),
    ],
)
def test_a_deal_that_is_deleted_and_started_again_keeps_its_marks(moves, hint, marks):
    with table_for(deal()) as table:
        table.session.submit_now(SetLength(20))  # The new try has the usual length again.
        for _ in range(moves):
            table.session.submit_now(Play(None))
        if hint:
            table.ask_for_hint()
    table.autosave.path.unlink(missing_ok=True)
    finished(deal())
    assert [result.marks for result in all_results()] == [marks]


def test_a_deal_that_is_only_continued_has_no_mark():
    with table_for(deal()) as table:
        table.session.submit_now(Play(None))
    finished(table.autosave.path)
    assert [result.marks for result in all_results()] == [()]


def test_playing_on_from_a_review_is_a_marked_game_and_a_rematch_a_plain_one():
    table = finished(duel(18))
    table.start_review()
    table.review.seek(0)
    finished(branched_saved_game(table.review.branch(), table.options))
    finished(rematch(table.game, table.options))
    assert [result.marks for result in all_results()] == [(), ("take-back",), ()]


def test_school_games_that_go_alike_count_each():
    for bot_seed in (1, 2):
        with table_for(played(5, RED_WINS[:-1])) as table:
            table.session.submit_now(Play(RED_WINS[-1]))
        old = games_folder() / f"{bot_seed}.hyperburg"
        write_saved_game(table.game, old, {"table": {"bot_seed": bot_seed}})
    assert [(each.rules, each.size, each.winners) for each in all_results()] == [
        ("school", 5, (0,))
    ] * 4


def test_a_game_of_bots_never_counts_even_if_a_person_then_takes_a_seat():
    put_in_games_folder(duel(20, 2, ("easy", "hard")))
    with table_for(duel(18, 1, ("easy", "hard"))) as table:
        pass_to_the_end(table)
        table.session.submit_now(Reseat(0, Seat("Ann")))
    assert all_results() == []


@pytest.mark.parametrize("turns", [19, 20])
def test_a_file_from_elsewhere_in_which_nobody_moves_here_never_counts(tmp_path, turns):
    save_game(duel(turns), tmp_path / "friend.hyperburg")
    with table_for(tmp_path / "friend.hyperburg") as table:
        pass_to_the_end(table)  # The last move is the bot's.
        table.session.submit_now(Reseat(0, Seat("Anna")))
    assert table.autosave.path.parent == games_folder() and all_results() == []


def test_a_file_from_elsewhere_that_is_played_to_its_end_counts(tmp_path):
    save_game(duel(18), tmp_path / "mine.hyperburg")
    finished(tmp_path / "mine.hyperburg")
    finished(tmp_path / "mine.hyperburg")
    assert len(all_results()) == 1


@pytest.mark.parametrize("stored", [7, {"id": 7, "marks": "hint"}, {"id": " ", "marks": [1]}])
def test_a_damaged_provenance_falls_back(stored):
    write_saved_game(duel(18), path := put_in_games_folder(duel(0)), {"ledger": stored})
    finished(path)
    assert [result.marks for result in all_results()] == [()]


def test_the_backlog_goes_in_slices_and_reads_no_entered_game_again(monkeypatch):
    for seed in range(3):
        put_in_games_folder(duel(20, seed), f"{seed}.hyperburg")
    put_in_games_folder(duel(5), "unfinished.hyperburg")
    results = Results()
    backlog = Backlog(results, Library())
    backlog.advance(0)
    assert (backlog.left, len(results.by_id)) == (3, 1)
    assert len(all_results()) == 3
    monkeypatch.setattr(library, "parse_saved_game", pytest.fail)
    for seed in range(3):
        (games_folder() / f"{seed}.hyperburg").write_text("{")
    assert len(all_results()) == 3
