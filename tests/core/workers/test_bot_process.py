import multiprocessing
import os
import signal
import sys
import threading

import pytest
from support.games import knotted_game, staged_game
from support.processes import let_workers_die_while_starting, start_python, until

from hyperburg import IllegalMoveError
from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.errors import message_of
from hyperburg.core.school.bot import PaperBot
from hyperburg.core.school.game import PaperGame
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.core.workers.bot_server import HistoryUpdate, Request
from hyperburg.core.workers.worker import Worker, WorkerError

# A window whose `hard` bot thinks for ever, and says when it starts. The worker imports this file.
WINDOW = """
import sys, time
from hyperburg.core.engine.game import TileGame
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.core.bots import bot

def endless(*_):
    print("thinking with", [*sys.modules.keys() & {"numpy", "pyglet"}], flush=True)
    while True:
        pass

def broken(*_):
    raise ZeroDivisionError("on purpose")

def answer(level):
    bots.ask(TileGame(seed=1), level, 1)
    while (move := bots.answer()) is None:
        time.sleep(0.005)
    return move

def choose_with(strategy, *more, really=bot.choose_with):
    return really({bot.hard_move: endless, bot.medium_move: broken}.get(strategy, strategy), *more)

bot.choose_with = choose_with
if __name__ == "__main__":
    bots = BotProcess()
    try:
        exec(sys.argv[1])
    except KeyboardInterrupt:
        print("interrupted")
"""


@pytest.fixture
def bots():
    bots = BotProcess()
    yield bots
    bots.close()
    assert multiprocessing.active_children() == []
    assert "bot process" not in [thread.name for thread in threading.enumerate()]


@pytest.fixture
def window(tmp_path):
    script = tmp_path / "window.py"
    script.write_text(WINDOW)
    started = []

    def start(code):
        started.append(start_python(script, code))
        return started[-1]

    yield start
    for process in started:
        process.kill()


def kill_the_worker():
    (worker,) = until(multiprocessing.active_children)
    worker.kill()
    until(lambda: not worker.is_alive())


def test_the_process_follows_moves_passes_undo_and_other_games(bots):
    def check(game, bot=TileBot):
        bots.ask(game, "medium", 3)
        assert bots.thinking
        assert until(bots.answer) == bot("medium", 3).choose(game)
        assert not bots.thinking and bots.answer() is None

    game = knotted_game(250, moves=300)
    check(game)
    game.pass_turn()
    check(game)
    game.undo()
    game.undo()
    check(game)
    game.play(game.placements()[-1])
    check(game)
    check(knotted_game(30, moves=300, seed=2))
    check(TileGame(5, 20, 1))
    school = PaperGame(5)
    check(school, PaperBot)
    school.play((1, 1))
    check(school, PaperBot)
    check(game)


def test_only_new_moves_are_sent_and_never_the_seed(bots, monkeypatch):
    sent = []
    pipe_class = type(multiprocessing.Pipe()[0])
    send = pipe_class.send
    monkeypatch.setattr(
        pipe_class, "send", lambda pipe, each: sent.append(each) or send(pipe, each)
    )
    game = knotted_game(20, seed=987654321)
    bots.ask(game, "easy", 1)
    until(bots.answer)
    assert sent and "987654321" not in repr(sent)
    sent.clear()
    game.undo()
    game.pass_turn()
    bots.ask(game, "easy", 1)
    until(bots.answer)
    assert [type(message) for message in sent] == [HistoryUpdate, Request]
    assert sent[0] == HistoryUpdate(19, (None,))


def test_an_answer_that_was_on_its_way_never_arrives(bots, monkeypatch):
    workers = []
    wait_until_ready = Worker.wait_until_ready

    def wait_and_remember(worker):
        wait_until_ready(worker)
        workers.append(worker)

    monkeypatch.setattr(Worker, "wait_until_ready", wait_and_remember)
    bots.ask(TileGame(seed=1), "easy", 1)
    until(lambda: workers and workers[0].pipe.poll())
    bots.cancel()
    assert bots.answer() is None
    other_game = knotted_game(5)
    bots.ask(other_game, "easy", 1)
    assert until(bots.answer) == TileBot("easy", 1).choose(other_game)


def test_mistakes_are_refused_at_once_and_start_no_process(bots):
    with pytest.raises(ValueError, match="unknown level 'mirror'"):
        bots.ask(TileGame(), "mirror", 1)
    with pytest.raises(IllegalMoveError, match="over"):
        bots.ask(staged_game(*[None] * 20), "easy", 1)
    bots.cancel()
    assert bots.answer() is None
    assert multiprocessing.active_children() == []


def test_closing_while_the_process_starts_leaves_none(bots):
    bots.ask(knotted_game(5), "hard", 1)
    bots.close()
    assert multiprocessing.active_children() == []
    assert bots.answer() is None


def test_a_dead_worker_is_restarted(bots):
    game = knotted_game(5)
    bots.ask(game, "easy", 1)
    expected = until(bots.answer)
    kill_the_worker()
    bots.ask(game, "easy", 1)
    assert until(bots.answer) == expected


def test_a_worker_that_dies_again_is_an_error(bots, monkeypatch):
    starts = []
    wait = Worker.wait_until_ready
    monkeypatch.setattr(Worker, "wait_until_ready", lambda it: starts.append((wait(it), it.kill())))
    bots.ask(TileGame(), "easy", 1)
    with pytest.raises(WorkerError) as failure:
        until(bots.answer)
    assert len(starts) == 2 and message_of(failure.value).values == {}  # No start has failed.
    assert not bots.thinking


@pytest.mark.parametrize("turns", [0, 500], ids=["no moves", "more than Windows' pipe holds"])
def test_a_worker_that_dies_while_starting_is_an_error(bots, monkeypatch, turns):
    let_workers_die_while_starting(monkeypatch)
    bots.ask(knotted_game(turns, moves=600), "easy", 1)
    with pytest.raises(WorkerError) as failure:
        until(bots.answer)
    assert message_of(failure.value).values == {"status": "0"}
    assert not bots.thinking


def test_a_worker_that_cannot_start_is_an_error(bots, monkeypatch):
    def refuse(_):
        raise OSError("too many processes")

    monkeypatch.setattr(multiprocessing.context.SpawnProcess, "start", refuse)
    bots.ask(TileGame(), "easy", 1)
    with pytest.raises(WorkerError) as failure:
        until(bots.answer)
    assert message_of(failure.value).values == {"error": "too many processes"}


def test_a_failing_bot_is_an_error_and_the_next_one_plays(window):
    process = window(
        "try: answer('medium')\n"
        "except RuntimeError as error: print(error.args[0].values['error'])\n"
        "print(answer('easy'))"
    )
    assert process.communicate(timeout=60)[0].splitlines() == [
        "ZeroDivisionError: on purpose",
        str(TileBot("easy", 1).choose(TileGame(seed=1))),
    ]


def test_cancelling_stops_the_work(window, tmp_path):
    signal_file = tmp_path / "go"
    process = window(
        "import os; bots.ask(TileGame(), 'hard', 1)\n"
        f"while not os.path.exists({str(signal_file)!r}): time.sleep(0.005)\n"
        "bots.cancel(); print(answer('easy'))"
    )
    assert process.stdout.readline() == "thinking with []\n"
    signal_file.touch()
    assert process.communicate(timeout=60) == (
        f"{TileBot('easy', 1).choose(TileGame(seed=1))}\n",
        "",
    )


def test_the_process_works_with_no_console(window):
    code = "out = sys.stdout; sys.stdin = sys.stdout = sys.stderr = None\n"
    process = window(code + "print(answer('easy').tile, file=out, flush=True)")
    assert (
        process.communicate(timeout=60)[0]
        == f"{TileBot('easy', 1).choose(TileGame(seed=1)).tile}\n"
    )


def test_the_worker_ends_when_the_window_is_killed(window):
    process = window("answer('hard')")
    assert process.stdout.readline().startswith("thinking")
    process.kill()
    assert process.communicate(timeout=60) == ("", "")


if sys.platform != "win32":

    @pytest.mark.parametrize("start", ["", "bots.ask(TileGame(), 'hard', 1); print(flush=True); "])
    def test_ctrl_c_ends_both_quietly_even_while_the_worker_starts(window, start):
        process = window(start + "answer('hard')")
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
        assert (output.splitlines()[-1], errors) == ("interrupted", "")
