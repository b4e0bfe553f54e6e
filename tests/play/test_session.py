import random
import time

import pytest
from support.games import everything_about, knotted_game, knotted_move

from hyperburg import IllegalMoveError
from hyperburg.core.engine.dealer import TurnByTurnDealer
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import SavedGame
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.play.interaction import Interaction
from hyperburg.play.session import (
    Controller,
    Deal,
    Play,
    Replay,
    Reseat,
    Session,
    SetLength,
    TakeBack,
)
from hyperburg.play.table import Table

PERSON, BOT, FRIEND = range(3)


@pytest.fixture
def shared():
    """A table with a person, a bot and a friend elsewhere, whose tiles are dealt turn by turn."""
    game = TileGame(3, 21, seed=0)
    game.reseat([Seat("Ann"), Seat("Bot", "easy"), Seat("Cleo")])
    game.dealer = dealer = TurnByTurnDealer()
    bot_process = BotProcess()
    yield Table(SavedGame(game, {}), bot_process, False, session=Session(game, {FRIEND}, dealer))
    bot_process.close()


def play_one_turn(table, rng):
    game = table.game
    session = table.session
    turn = game.turn
    assert game.tile is None and session.waiting_for is None and not game.placements()
    with pytest.raises(IllegalMoveError):
        session.submit(game.current, turn, Play(None))
    session.submit(game.current, turn, Deal(1000 + turn))
    assert session.waiting_for is list(Controller)[game.current]
    assert table.person_to_move == (game.current == PERSON)
    if game.current != BOT:
        session.submit(game.current, turn, Play(knotted_move(game, rng)))
    deadline = time.monotonic() + 60
    while game.turn == turn:
        assert time.monotonic() < deadline
        table.advance(0.01, 0)
        time.sleep(0.002)


def test_a_whole_game_with_a_seat_driven_from_outside_and_tiles_dealt_as_each_turn_begins(shared):
    rng = random.Random(1)
    interaction = Interaction(shared)
    told = []
    shared.session.observe(told.append)
    while not shared.game.over:
        play_one_turn(shared, rng)
        interaction.follow()
        assert interaction.hand is None and interaction.viewer == PERSON
    assert [type(command) for command in told] == [Deal, Play] * 21
    assert len(shared.game.field) == 22 and not shared.history.can_undo


def test_a_dealt_tile_is_the_draw_that_its_seed_gives_in_an_ordinary_game(shared):
    shared.session.submit(PERSON, 0, Deal(77))
    assert shared.game.tile == TileGame(seed=77).tile != TileGame(seed=0).tile
    with pytest.raises(IllegalMoveError):
        shared.session.submit(PERSON, 0, Deal(78))


def test_a_review_stays_open_and_in_place_when_a_move_arrives(shared):
    rng = random.Random(2)
    for _ in range(4):
        play_one_turn(shared, rng)
    shared.start_review()
    shared.review.seek(1)
    for _ in range(2):
        play_one_turn(shared, rng)
    assert (shared.shown.turn, shared.review.length) == (1, 6)
    shared.review.seek(6)
    assert shared.shown.field == shared.game.field


@pytest.mark.parametrize("command", [TakeBack(0), SetLength(30), Reseat(0, Seat("X")), Replay([])])
def test_nobody_can_change_a_shared_game_alone(shared, command):
    with pytest.raises(IllegalMoveError):
        shared.session.submit_now(command)


def test_a_late_repeated_or_misplaced_command_changes_nothing_and_tells_nobody():
    session = Session(knotted_game(4))
    told = []
    game = session.game
    session.observe(told.append)
    before = everything_about(game)
    move = game.placements()[0]
    for player, turn, command in [
        (game.current, 3, Play(None)),
        (game.current, 5, Play(None)),
        (game.current + 1, 4, Play(move)),
        (game.current, 4, TakeBack(5)),
        (game.current, 4, Replay([move, move])),
    ]:
        with pytest.raises(IllegalMoveError):
            session.submit(player, turn, command)
    assert everything_about(game) == before and not told
