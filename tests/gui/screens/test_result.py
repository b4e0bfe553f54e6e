"""The result page and the opponents' remarks, with no window."""

from contextlib import closing

import pytest
from support.flat_view import flat_parts
from support.saved import write
from support.screen_tour import LONG_NAMES

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.kind_lookup import TILE_GAMES
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.page import draw_page
from hyperburg.play.game_end import Mood
from hyperburg.play.session import Play, TakeBack
from hyperburg.play.table import Table
from hyperburg.storage.results import Mark
from hyperburg.storage.settings import SMALLEST_WINDOW
from hyperburg.text.reactions import closing_remark

ANN = Seat("Ann")
SQUIRE = Seat("Yellow", "casual")


@pytest.fixture
def result_of(bench, host):
    """Return a function that ends a game in which some players play well, and shows its result."""

    def end(seats, good_players, mark=None, moves=20):
        game = TileGame(len(seats), moves, 9)
        game.reseat(seats)
        table = Table(SavedGame(game, {}), bot_process, saved=False, results=host.results)
        screen = GameScreen(flat_parts(host, table), lambda: None)
        if mark:
            table.mark(mark)
        while not game.over:
            is_good = game.current in good_players
            table.session.submit_now(Play(TileBot("easy", 1).choose(game) if is_good else None))
        screen.advance(0)
        page = host.dialogs[-1]
        bench.resize(*SMALLEST_WINDOW)
        bench.show(lambda area: draw_page(page.title, page.draw, host.close_dialog))
        return page, screen

    with closing(BotProcess()) as bot_process:
        yield end


@pytest.mark.parametrize("mark", [None, Mark.HINT])
def test_a_win_leads_to_the_next_opponent_in_one_click(bench, host, result_of, mark):
    page, _ = result_of([ANN, SQUIRE], [0], mark)
    assert page.end.mood is Mood.WON
    bench.click("next opponent")
    game = host.played[0].game
    assert (game.seats[0], game.seats[1].bot, game.moves, game.turn) == (ANN, "steady", 20, 0)
    bench.click("rematch")
    assert [seat.bot for seat in host.played[1].game.seats] == ["casual", None]
    bench.click("main menu")
    assert host.went_to == ["menu"]


@pytest.mark.parametrize(
    ("seats", "good_players", "mark", "mood", "is_recorded"),
    [
        ([ANN, SQUIRE], [1], None, Mood.LOST, True),
        ([ANN, SQUIRE], [], None, Mood.TIED, True),
        ([ANN, Seat("Yellow", "hard")], [0], Mark.HINT, Mood.WON, True),
        ([ANN, Seat("Yellow", "hard")], [0], None, Mood.WON, True),
        ([ANN, Seat("Ben")], [1], None, Mood.WON, True),
        ([ANN, Seat("Ben"), SQUIRE, Seat("Dan"), Seat("Eva")], [2], None, Mood.LOST, True),
        ([Seat("Red", "easy"), SQUIRE], [1], None, Mood.WATCHED, False),
    ],
)
@pytest.mark.usefixtures("pseudo_language")
def test_any_other_ending_offers_to_play_again_and_fits(
    bench, host, drawn_text, result_of, seats, good_players, mark, mood, is_recorded
):
    page, _ = result_of(seats, good_players, mark)
    assert page.end.mood is mood
    assert "rematch" in bench.controls and "next opponent" not in bench.controls
    assert bool(page.record_line.text) == bool(host.results.by_id) == is_recorded
    assert not drawn_text.misfits()


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.usefixtures("pseudo_language")
def test_long_names_and_an_unsaved_win_fit(home, drawn_text, result_of, players):
    write(home, "", "ledger")
    seats = [Seat(LONG_NAMES[0]), *(Seat(name, "casual") for name in LONG_NAMES[1:players])]
    page, _ = result_of(seats, [0])
    assert page.record_line.is_waiting and page.record_line.text in drawn_text.strings
    assert not drawn_text.misfits(excusing=LONG_NAMES)


def test_the_result_waits_for_an_open_dialog_and_goes_if_the_game_goes_on(host, result_of):
    page, screen = result_of([ANN, SQUIRE], [0])
    session = screen.table.session
    session.submit_now(TakeBack(1))
    page.advance(0)
    assert not host.dialogs
    host.open("the menu")
    session.submit_now(Play(None))
    screen.advance(0)
    assert host.dialogs.pop() == "the menu"
    screen.advance(0)
    assert host.dialogs.pop().end.mood is Mood.WON
    screen.advance(0)
    assert not host.dialogs


def test_a_bot_claims_no_win_or_tie_that_it_has_no_part_in():
    for level in TILE_GAMES.ladder:
        neutral = closing_remark("a later level", Mood.LOST, True)
        assert (
            closing_remark(level, Mood.LOST, False)
            == closing_remark(level, Mood.TIED, False)
            == neutral
        )
        assert (
            len({closing_remark(level, mood, mood is not Mood.WON) for mood in Mood} - {neutral})
            == 3
        )


def test_the_result_offers_a_lesson_that_would_have_helped(bench, host, result_of):
    _, screen = result_of([ANN, SQUIRE], [0], moves=100)
    host.close_dialog()
    screen.show_result()  # The offer outlasts a look at the board.
    bench.show(lambda area: draw_page("", host.dialogs[-1].draw, host.close_dialog))
    bench.click("take lesson")
    assert host.went_to == ["views"] and host.settings.lessons == {"views": False}
