"""The Record, the deal of the day and the seed, with no window."""

import re
from collections import Counter
from contextlib import closing
from datetime import date, timedelta

import pytest
from support.results import duel, pass_to_the_end, result
from support.saved import CASES, classic_fields, write

from hyperburg.core.formats import read_saved_game, save_game
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.gui.screens.menus.daily_dialog import DailyDialog
from hyperburg.gui.screens.menus.game_list import GameList
from hyperburg.gui.screens.menus.new_game import NewGame
from hyperburg.gui.screens.menus.record_book import RecordBook
from hyperburg.gui.screens.menus.saved_games import SavedGames
from hyperburg.gui.screens.record_line import RecordLine
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.window.game_windows import badge_in
from hyperburg.play.achievements import Outcome
from hyperburg.play.daily_game import deal_of
from hyperburg.play.duels import daily_game
from hyperburg.play.session import Play, SetLength
from hyperburg.play.table import Table
from hyperburg.storage.folders import games_folder, results_folder, summary_file
from hyperburg.storage.library import Library
from hyperburg.storage.results_store import Results
from hyperburg.storage.retried_write import RETRY_SECONDS
from hyperburg.text.results import (
    challenge_text,
    deal_text,
    first_result_text,
    marks_text,
    tally_text,
)
from hyperburg.text.saved_games import game_text
from hyperburg.text.worlds import world_title

TITLES = {"classic": "Hyperburg", "cube-3": "Cube planet", "school": "School game"}
PAST = date(2020, 2, 29)


@pytest.fixture
def shown(bench, host):
    host.show_tutorial = pytest.fail
    host.open_file = lambda path: host.play(read_saved_game(path))

    def show(dialog):
        bench.show(dialog.draw)
        return dialog

    yield show
    keyboard.copied = ""


def seated(host, record):
    return closing(Table(record, BotProcess(), results=host.results))


def old_game(name="old.hyperburg", seed=1):
    games_folder().mkdir(parents=True, exist_ok=True)
    save_game(duel(20, seed), games_folder() / name)
    return games_folder() / name


def test_the_record_leads_to_the_ladder_and_the_puzzles(bench, host, shown):
    host.results.add(result(None, "steady", rules="cube-3"))
    host.results.add(result(None, "oracle", rules="heath"))
    host.results.solve("one")
    host.results.solve("withdrawn")
    go_to = host.went_to.append
    book = shown(
        RecordBook(host, Library(), TITLES, ["one", "two"], lambda: go_to("puzzles"), go_to)
    )
    for control in ("opponents", "world: school", "opponents", "puzzles"):
        bench.click(control)
    assert (book.solved, host.went_to) == (1, ["cube-3", "school", "puzzles"])
    assert [problem.values for problem in book.problems] == [{"worlds": "heath"}]


def test_the_record_finds_old_games_opens_them_and_tells_of_a_damaged_file(bench, host, shown):
    path = old_game()
    write(results_folder(), "{", "ledger.json")
    dialog = shown(RecordBook(host, Library(), TITLES, ["one"], list, print))
    while not dialog.worlds["classic"].results:
        dialog.advance(1)
    bench.settle()
    bench.click("game 1")
    assert host.played[0].source == path and len(dialog.problems) == 1


def test_the_menu_leaves_old_games_alone_at_first_and_then_enters_them(host):
    old_game()
    saved = SavedGames(host, badge_in, pytest.fail)
    saved.advance(1)
    assert not host.results.by_id
    saved.advance(2)
    assert len(Results().by_id) == 1


def test_a_game_is_deleted_only_once_its_result_is_safe(bench, host, shown, home):
    path = old_game()
    obstacle = write(home, "", "ledger")
    saved = SavedGames(host, badge_in, pytest.fail)

    def delete():
        shown(GameList(host, saved))
        bench.click("delete 1")
        shown(host.dialogs[-1])
        bench.click("agree")

    delete()
    assert path.exists() and len(host.dialogs) == 1
    host.dialogs.clear()
    obstacle.unlink()
    delete()
    assert not path.exists() and len(Results().by_id) == 1


def test_the_deal_is_resumed_and_only_its_first_result_counts(bench, host, shown):
    deal = deal_of(PAST)

    def play():
        dialog = shown(DailyDialog(host, Library(), lambda: PAST + timedelta(1)))
        bench.click(f"day {PAST}")
        bench.click("play")
        if host.dialogs:
            shown(host.dialogs.pop())
            bench.click("just play")
        return dialog, seated(host, host.played.pop())

    with play()[1] as table:
        table.session.submit_now(Play(table.game.claims(table.game.placements()[0])[0]))
    dialog, again = play()
    with again as table:
        assert dialog.begun[deal].turn == table.game.turn == 1
        pass_to_the_end(table)
        first, is_new = table.bookkeeper.ending
        assert is_new and first.marks == ()
    dialog, again = play()
    with again as table:
        assert (dialog.results[deal], table.game.turn) == (first, 0)
        pass_to_the_end(table)
        line = RecordLine(host, table)
        bench.show(line.draw)
        bench.click("copy the deal")
    assert line.text == first_result_text(first)
    assert keyboard.copied == challenge_text(deal, first)
    assert list(Results().by_id) == ["daily-2020-02-29"]


@pytest.mark.parametrize(("chosen", "after_midnight"), [(0, 1), (-2, -2), (-6, 1)])
def test_the_open_dialog_notices_midnight(bench, host, shown, chosen, after_midnight):
    today = PAST
    dialog = shown(DailyDialog(host, Library(), lambda: today))
    bench.click(f"day {PAST + timedelta(chosen)}")
    today = PAST + timedelta(1)
    assert dialog.advance(0)
    assert (dialog.deals[-1].day, dialog.deal.day) == (today, PAST + timedelta(after_midnight))


def test_a_deal_is_named_in_the_menus(host, shown):
    deal = deal_of(date(2022, 1, 20))
    with seated(host, daily_game(deal, host.settings)) as table:
        table.session.submit_now(Play(None))
        table.history.undo()
        table.session.submit_now(Play(None))
    dialog = shown(DailyDialog(host, Library(), lambda: deal.day + timedelta(1)))
    assert [each for each, begun in dialog.begun.items() if begun] == [deal]
    for _ in ("from the cache", "from the file"):
        library = Library()
        (saved,) = library.games
        text = game_text(library.wait_for_summary(saved))
        assert deal_text(deal) in text and marks_text(["take-back"]) in text
        summary_file(saved.path).unlink()


def test_a_result_is_not_called_recorded_until_it_is(host, home):
    obstacle = write(home, "", "ledger")
    with seated(host, read_saved_game(CASES / "faults" / "last-two-moves.hyperburg")) as table:
        pass_to_the_end(table)
    line = RecordLine(host, table)
    waiting = line.text
    assert line.is_waiting and len(host.notes.warnings) == 1
    assert RecordBook(host, Library(), TITLES, ["one"], list, print).problems == [
        host.results.saving.failure
    ]
    obstacle.unlink()
    assert host.results.saving.advance(RETRY_SECONDS)
    assert not line.is_waiting and line.text != waiting


def test_the_list_shows_each_player_of_a_rematch_in_their_own_color(host, shown):
    write(games_folder(), classic_fields(window={"colors": [1, 0]}))
    colors = []
    saved = SavedGames(
        host, lambda rules: lambda center, radius, color: colors.append(color), print
    )
    shown(GameList(host, saved))
    assert colors[:2] == [1, 0]


def test_new_game_with_the_deals_seed_is_the_same_game(bench, host, shown):
    deal = deal_of(date(2026, 12, 26))
    host.results.add(result(rules=deal.rules))
    host.settings.bots[1] = deal.opponent
    dialog = shown(NewGame(host, list(RULE_SETS), deal.rules))
    dialog.extras.typed_seed = f" {deal.seed:,} "
    bench.click("start")
    typed, daily = (
        (game.rules, game.moves, game.seed, game.tile, game.seats, window["table"])
        for game, window, _ in (host.played.pop(), daily_game(deal, host.settings))
    )
    assert typed == daily


def test_a_deal_that_was_made_longer_is_resumed_with_its_own_length(host):
    with seated(host, daily_game(deal_of(PAST), host.settings)) as table:
        table.session.submit_now(Play(None))
        table.session.submit_now(SetLength(500))
    begun = DailyDialog(host, Library(), lambda: PAST).begun[deal_of(PAST)]
    assert (begun.turn, begun.length) == (1, 500)


def test_the_dialogs_are_translated(pseudo_language, drawn_text, host, shown):
    host.results.add(result(None, "casual", marks=("hint",), id=deal_of(PAST).id))
    host.results.add(result(None, "easy", scores=(5, 5)))
    old_game()
    shown(RecordBook(host, Library(), {"classic": world_title("classic")}, ["one"], list, print))
    shown(GameList(host, SavedGames(host, badge_in, pytest.fail)))
    shown(DailyDialog(host, Library(), lambda: PAST))
    # Babel writes the dates, and the pseudo-language leaves them without accents.
    plain = {text for text in drawn_text.strings if re.fullmatch(r"[A-Za-z ,.:]{5,}", text)}
    assert len(drawn_text.strings) > 30 and plain == set()


@pytest.mark.parametrize(("rules", "scores"), [("classic", (9, 5)), ("school", ())])
def test_the_record_counts_the_games_against_each_friend(host, shown, drawn_text, rules, scores):
    for friend, winner in (("1" * 16, 0), ("1" * 16, 0), ("2" * 16, 1)):
        game = result(None, None, rules=rules, friends=("", friend), winners=(winner,))
        host.results.add(game._replace(scores=scores[::-1] if winner else scores))
    shown(RecordBook(host, Library(), TITLES, [], pytest.fail, pytest.fail))
    for tally in ({Outcome.WON: 2}, {Outcome.LOST: 1}):
        assert tally_text(Counter(tally)) in drawn_text.strings
