"""Choosing the Advisor marks a game in the record."""

from dataclasses import replace

import pytest
from support.games import knotted_game
from support.saved import FROZEN

from hyperburg.core.formats import SavedGame, read_saved_game, write_saved_game
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.play.options import Assistance
from hyperburg.play.session import Play
from hyperburg.play.starting import rematch
from hyperburg.play.table import Table
from hyperburg.storage.results import Mark


def seated(saved_game):
    return Table(saved_game, BotProcess(), saved=False)


def new_table(*assistance, turns=0):
    game = knotted_game(turns, players=2, moves=20)
    game.reseat([Seat("Ann"), Seat("Bo", "easy")])
    return seated(SavedGame(game, {"table": {"assistance": list(assistance)}}))


def is_marked(table):
    return Mark.ADVISOR in table.bookkeeper.provenance.marks


def choose(table, assistance):
    table.set_options(replace(table.options, assistance=[assistance] * len(table.game.seats)))


def test_a_new_game_is_marked_only_if_a_person_has_the_advisor():
    assert is_marked(new_table("full", "marks"))
    assert not is_marked(new_table("marks", "full"))
    assert not is_marked(new_table())


def test_choosing_it_later_leaves_a_mark_that_lasts(tmp_path):
    table = new_table(turns=4)
    choose(table, Assistance.ADVISOR)
    choose(table, Assistance.NORMAL)
    path = tmp_path / "game.hyperburg"
    write_saved_game(table.game, path, table.window_state())
    assert is_marked(table)
    assert is_marked(seated(read_saved_game(path)))


def test_choosing_it_after_the_end_marks_nothing():
    table = new_table(turns=20)
    choose(table, Assistance.ADVISOR)
    assert not is_marked(table)


@pytest.fixture
def old_tables():
    """The unfinished games of release 1.1 in which the first player had the ranked list."""
    paths = sorted((FROZEN / "v1.1" / "home" / "games").iterdir())
    tables = [seated(read_saved_game(path)) for path in paths]
    tables = [table for table in tables if table.kind.has_length and not table.game.over]
    tables = [table for table in tables if table.options.assistance[0] is Assistance.ADVISOR]
    assert tables
    return tables


def test_a_game_of_release_1_1_keeps_the_advisor_with_no_mark_until_it_is_chosen_anew(old_tables):
    for table in old_tables:
        table.session.submit_now(Play(None))
        table.set_options(replace(table.options))
        assert not is_marked(table)
        choose(table, Assistance.NORMAL)
        choose(table, Assistance.ADVISOR)
        assert is_marked(table)


def test_a_rematch_of_such_a_game_is_marked(old_tables):
    for table in old_tables:
        assert is_marked(seated(rematch(table.game, table.options)))
