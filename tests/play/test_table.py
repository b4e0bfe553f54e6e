import random
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.games import everything_about, knotted_game, knotted_move

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import SavedGame, load_game, read_saved_game, write_saved_game
from hyperburg.core.school.game import PaperGame
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.core.workers.worker import WorkerError
from hyperburg.play.options import Assistance, Options, TakeBacks
from hyperburg.play.review import Review
from hyperburg.play.session import Play
from hyperburg.play.starting import rematch, with_equal_turns
from hyperburg.play.table import Table
from hyperburg.text.errors import error_text


@pytest.fixture(scope="module")
def bot_process():
    bot_process = BotProcess()
    yield bot_process
    bot_process.close()


def table_for(game, take_backs=None, bot_process=None, saved=False):
    return Table(
        SavedGame(game, {"table": {"take_backs": take_backs}}), bot_process or BotProcess(), saved
    )


def against_bots(*levels):
    game = TileGame(len(levels), 20, seed=2)
    game.reseat([Seat(f"Seat {number}", level) for number, level in enumerate(levels)])
    return game


def wait_for(table, condition, pace=0):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        table.advance(0.01, pace)
        time.sleep(0.002)


@settings(max_examples=25)
@given(st.integers(0, 999), st.booleans(), st.text("pppur", max_size=60))
def test_any_mix_of_play_undo_and_redo_equals_replaying_what_is_left(seed, school, deeds):
    def new_game():
        return PaperGame(5) if school else TileGame(3, 20, seed)

    table = table_for(new_game(), "any")
    rng = random.Random(seed)
    made = []
    undone = []
    game = table.game
    for deed in deeds:
        if deed == "p" and not game.over:
            move = rng.choice(game.legal_moves()) if school else knotted_move(game, rng)
            move = None if not school and rng.random() < 0.1 else move
            table.session.submit_now(Play(move))
            made, undone = [*made, move], []
        elif deed == "u":
            table.history.undo()
            made, undone = made[:-1], undone + made[-1:]
        elif deed == "r":
            table.history.redo()
            made, undone = made + undone[-1:], undone[:-1]
    fresh = new_game()
    for move in made:
        fresh.play(move) if move else fresh.pass_turn()
    assert list(game.history) == made and table.history.can_redo == bool(undone)
    if not school:
        assert everything_about(game)[1:] == everything_about(fresh)[1:]


@pytest.mark.parametrize(("take_backs", "left"), [("any", 0), ("last", 4), (None, 4), ("none", 5)])
def test_take_backs_are_the_tables_option(take_backs, left):
    table = table_for(knotted_game(5), take_backs)
    for _ in range(9):
        table.history.undo()
    assert table.game.turn == left


def test_against_bots_undo_returns_to_ones_own_move_and_never_rerolls_a_reply(bot_process):
    table = table_for(against_bots("easy", None, "random"), bot_process=bot_process)
    game = table.game
    assert table.options.take_backs is TakeBacks.ANY
    wait_for(table, lambda: table.person_to_move)
    assert not table.history.can_undo
    move = game.placements()[0]
    table.session.submit_now(Play(move))
    wait_for(table, lambda: table.person_to_move)
    played = game.history
    table.history.undo()
    assert game.turn == 1
    table.history.redo()
    assert game.history == played
    table.history.undo()
    table.session.submit_now(Play(move))
    table.advance(0.01, 0)
    table.history.undo()  # While the bot thinks.
    table.session.submit_now(Play(move))
    wait_for(table, lambda: table.person_to_move)
    assert game.history == played and len(played) == 4


def test_bots_keep_their_pace_and_can_be_paused(bot_process):
    table = table_for(against_bots("random", "random"), bot_process=bot_process)
    wait_for(table, lambda: table.game.turn == 2)
    for _ in range(50):
        table.advance(0.01, pace=1.0)
        time.sleep(0.002)
    table.bots.paused = True
    table.advance(9, pace=1.0)
    assert table.game.turn == 2
    table.bots.paused = False
    wait_for(table, lambda: table.game.over)


def test_a_bot_that_fails_pauses_the_table_and_resuming_tries_again(bot_process, monkeypatch):
    def fail():
        raise WorkerError("its process stopped")

    table = table_for(against_bots("random", None), bot_process=bot_process)
    with monkeypatch.context() as patch:
        patch.setattr(bot_process, "answer", fail)
        table.advance(1, pace=0)
    assert (table.bots.paused, str(table.bots.failure)) == (True, "its process stopped")
    table.bots.pause(False)
    wait_for(table, lambda: table.game.turn == 1)


def test_a_hint_is_the_strong_bots_move_and_plays_nothing(bot_process):
    table = table_for(knotted_game(6), bot_process=bot_process)
    table.ask_for_hint()
    wait_for(table, lambda: table.bots.hint)
    assert (table.bots.hint, table.game.turn) == (TileBot("hard", 0).choose(table.game), 6)


def test_undo_and_redo_survive_saving_and_the_end_of_the_game():
    table = table_for(knotted_game(20, moves=20), "any", saved=True)
    final = table.game.scores
    for _ in range(3):
        table.history.undo()
    table.close()
    again = Table(read_saved_game(table.autosave.path), BotProcess())
    assert again.game.turn == 17
    for _ in range(3):
        again.history.redo()
    again.close()
    assert load_game(table.autosave.path).scores == final


def test_a_new_game_that_is_left_before_its_first_move_leaves_no_file():
    left = table_for(TileGame(), saved=True)
    undone = table_for(knotted_game(1), saved=True)
    undone.history.undo()
    for table in (left, undone):
        table.close()
    assert list(undone.autosave.path.parent.iterdir()) == [undone.autosave.path]


@pytest.mark.parametrize("undone", [[7], [{"tile": "PPPPPP/P", "at": [90, 0, 0]}], "x", [[]]])
def test_a_damaged_redo_list_is_dropped(undone):
    table = Table(SavedGame(knotted_game(3), {"undone": undone}), BotProcess(), saved=False)
    table.history.redo()
    assert (table.game.turn, table.history.can_redo) == (3, False)


@pytest.mark.parametrize(
    "stored", [None, 3, {"take_backs": [], "assistance": [1], "bot_seed": True}]
)
def test_damaged_options_fall_back(stored):
    assert Options.from_json(stored, TileGame(2)) == Options(
        TakeBacks.LAST, [Assistance.NORMAL] * 2, 0
    )


@pytest.mark.parametrize(("turns", "length"), [(2, 21), (21, 24), (22, 24), (23, 24)])
def test_finishing_after_this_round(turns, length):
    assert table_for(knotted_game(turns)).end_of_round() == length


def test_equal_turns_stay_within_the_limits():
    assert [with_equal_turns(moves, 3) for moves in (20, 60, 200, 10_000)] == [21, 60, 201, 9_999]


def test_a_review_leaves_the_game_alone_and_can_be_played_on_from():
    game = knotted_game(60)
    before = everything_about(game)
    review = Review(game)
    review.seek(0)
    review.seek_scoring(1)
    assert review.game.turn == review.scoring_moments[0][0] and any(review.game.scores)
    review.seek(30)
    branch = review.branch()
    assert everything_about(branch)[1:] == everything_about(knotted_game(30))[1:]
    branch.pass_turn()
    assert everything_about(game) == before and review.game.turn == 30


def test_a_bots_failure_is_told_in_its_own_letters():
    class Failing(BotProcess):
        def ask(self, *_):
            raise WorkerError("the process could not start: no file /Games/Python")

    table = table_for(against_bots("easy", None), bot_process=Failing())
    table.advance(0.01, 0)
    assert error_text(table.bots.failure) == "The process could not start: no file /Games/Python."


def test_a_review_that_plays_from_the_start_shows_the_start_first():
    review = Review(knotted_game(3))
    review.advance(5)
    review.toggle_playing()
    review.advance(0.1)
    assert review.game.turn == 0
    review.advance(1)
    assert review.game.turn == 1


def test_a_game_of_bots_that_is_taken_up_waits_and_a_new_one_does_not():
    for turns in (0, 4):
        game = knotted_game(turns)
        game.reseat([Seat("Bot", "easy")] * 3)
        assert Table(SavedGame(game, {}), BotProcess(), saved=False).bots.paused == bool(turns)


def test_in_a_rematch_people_keep_their_names_and_colors_and_only_the_order_changes():
    game = TileGame(3, 20, seed=1)
    game.reseat([Seat("Red"), Seat("Yellow", "easy"), Seat("Cleo")])
    table = table_for(game)
    for first in (1, 2, 0):
        table = Table(rematch(table.game, table.options), BotProcess())
        table.session.submit_now(Play(None))
        table.close()
        again = read_saved_game(table.autosave.path).game
        order = [(first + place) % 3 for place in range(3)]
        assert again.seats == tuple(game.seats[player] for player in order)
        assert again.position.colors == again.copy().position.colors == tuple(order)


@pytest.mark.parametrize(
    ("names", "then"), [(("Ann", "Ben"), ("Ben", "Ann")), (("Ann", "Blue"), ("Red", "Ann"))]
)
def test_in_a_school_rematch_people_swap_pens(names, then):
    game = PaperGame(5)
    game.reseat(map(Seat, names))
    assert rematch(game, table_for(game).options).game.names == then


@pytest.mark.parametrize("colors", [[0, 0], [1, 2], [1], "10", [True, False], [1.0, 0.0], None])
def test_damaged_colors_leave_the_usual_ones(colors, tmp_path):
    write_saved_game(TileGame(), tmp_path / "game.hyperburg", {"colors": colors})
    assert read_saved_game(tmp_path / "game.hyperburg").game.position.colors == (0, 1)
