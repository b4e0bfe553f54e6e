"""A saved game may name a bot's level from a later release."""

import json
from contextlib import closing

from support.processes import until
from support.saved import classic_fields, write

from hyperburg.core.formats import read_saved_game
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.play.session import Reseat
from hyperburg.play.starting import rematch
from hyperburg.play.table import Table


def saved_players(table):
    return json.loads(table.autosave.path.read_text("utf-8"))["players"]


def let_the_bot_move(table):
    turn = table.game.turn

    def has_moved():
        table.advance(0.01, 0)
        return table.game.turn > turn

    until(has_moved)


def test_a_stand_in_plays_and_the_level_survives_a_new_name_and_a_rematch(tmp_path):
    players = [{"name": "Ann"}, {"name": "Bo", "bot": "grandmaster"}]
    path = write(tmp_path, classic_fields(players=players))
    renamed = [{"name": "Ann"}, {"name": "Max", "bot": "grandmaster"}]
    with closing(BotProcess()) as bots:
        with closing(Table(read_saved_game(path), bots)) as table:
            let_the_bot_move(table)
            table.session.submit_now(Reseat(1, Seat("Max", "medium")))
        assert saved_players(table) == renamed

        with closing(Table(rematch(table.game, table.options), bots)) as again:
            let_the_bot_move(again)
        assert saved_players(again) == renamed[::-1]
