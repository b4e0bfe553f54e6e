"""The coach on the game screen, with the bots' real process."""

import multiprocessing
from contextlib import closing

import pytest
from support.flat_view import flat_parts
from support.games import knotted_game
from support.processes import until

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.formats import SavedGame, load_game
from hyperburg.core.seats import Seat
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.core.workers.worker import Worker
from hyperburg.gui.screens.staged.retry_mode import RetryMode
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Action
from hyperburg.play.advice.analysis import Analysis, work_through
from hyperburg.play.options import Assistance
from hyperburg.play.retry import Retry
from hyperburg.play.table import Table
from hyperburg.storage.results import Mark

ANN_AND_A_BOT = Seat("Ann"), Seat("Bo", "medium")


@pytest.fixture(scope="module")
def bot_process():
    with closing(BotProcess()) as bot_process:
        yield bot_process


@pytest.fixture
def coached(bench, host, bot_process):
    """Return two functions: one shows a short game after so many moves, and one lets time pass."""
    screens = []
    host.press = lambda action: screens[-1].act(action)

    def show(turns, source=None, seats=ANN_AND_A_BOT):
        game = knotted_game(turns, players=len(seats), moves=20, rules="triangles")
        game.reseat(seats)
        table = Table(SavedGame(game, {}, source), bot_process)
        screen = GameScreen(flat_parts(host, table), lambda: None)
        bench.show(screen.update, screen.draw)
        screens.append(screen)
        return screen, screen.coaching.coach

    def wait(condition):
        screen = screens[-1]

        def advance():
            screen.table.advance(0.2, 0)
            screen.advance(0.2)
            return condition()

        until(advance)
        bench.settle()

    yield show, wait
    screens[-1].close()


def kill_the_worker():
    (worker,) = multiprocessing.active_children()
    worker.kill()
    worker.join()


def test_the_coach_waits_to_be_asked_and_starts_with_the_best_move(bench, host, coached):
    show, wait = coached
    _, coach = show(20)
    wait(lambda: host.dialogs)
    assert not coach.begun
    bench.show(host.dialogs[-1].draw)
    bench.click("review")
    wait(lambda: coach.judgement_shown and coach.judgement_shown.searched)
    assert coach.judgement_shown == coach.highlights[0].best == coach.highlights[0].moves[0]
    assert not (host.dialogs or coach.judgement_shown.is_mistake)


def test_the_coach_leaves_a_player_alone_who_has_moved_on(coached):
    show, wait = coached
    screen, coach = show(20)
    screen.act(Action.COACH)
    screen.act(Action.PREVIOUS)
    wait(lambda: coach.analysis.all_judged)
    assert screen.table.shown.turn == 19 and coach.turn_shown is None


def test_the_review_offers_the_costliest_moves_with_a_ghost_and_a_new_try(bench, host, coached):
    show, wait = coached
    screen, coach = show(20)
    game = screen.table.game
    history = game.history
    coach.go_to(20)
    coach.start()
    wait(lambda: coach.analysis.all_judged)
    assert len(coach.highlights[0].costliest) == 3 and "stop analysis" in bench.controls
    kill_the_worker()
    wait(lambda: not coach.running)
    alone = Analysis(game)
    list(work_through(alone, game))
    assert coach.done and coach.parts[0] == alone.parts_of_lead(0) and list(coach.highlights) == [0]
    assert coach.highlights[0] == alone.highlights(0)
    assert not screen.advance(1), "a finished analysis leaves the window at rest"

    worst = coach.highlights[0].costliest[0]
    bench.click(f"coach move {worst.turn + 1}")
    ghost = screen.layer.highlight.tile
    assert screen.table.shown.turn == worst.turn and ghost[:2] == worst.best[:2]
    assert (worst.turn + 1, False) in screen.timeline_marks()
    assert [worst.best.at, worst.played.at] in screen.view.camera.trips
    bench.click("as played: True")
    assert screen.layer.highlight.tile[:2] == worst.played[:2]
    bench.click("forward")
    assert not screen.layer.highlight.tile
    bench.click("why")
    assert screen.layer.highlight.tile == ghost
    seen = set()
    for _ in range(len(coach.marked())):
        screen.act(Action.COACH)
        seen.add(screen.table.shown.turn)
    assert seen == {each.turn for each in coach.highlights[0].moves}

    bench.click(f"coach move {worst.turn + 1}")
    chances = []
    host.show_retry = lambda chance, view: chances.append(chance)
    bench.click("try again")
    assert chances[0].game.history == history[: worst.turn] and not host.played
    again = chances[0].played_on(worst.best)
    assert again.game.names == game.names and again.source is None
    assert Mark.TAKE_BACK in Table(again, None, saved=False).bookkeeper.provenance.marks
    assert (
        screen.save() and game.history == load_game(screen.table.autosave.path).history == history
    )


def test_the_chart_leads_to_a_move_and_the_buttons_stay_where_they_are(bench, coached):
    show, wait = coached
    screen, coach = show(20)
    coach.start()
    wait(lambda: coach.analysis.all_judged)
    coach.stop()
    coach.go_to(3)
    bench.settle()
    chart = bench.controls["lead chart"]
    places = set()
    bench.click((chart.right - 8, chart.middle[1]))
    assert screen.table.shown.turn == coach.move_in_review == 20
    bench.click((chart.x + 4, chart.middle[1]))
    assert screen.table.shown.turn == coach.move_in_review == 0
    for turn in range(20):
        for go in (coach.go_to, coach.show):
            go(turn)
            bench.settle()
            places.add((bench.controls["coach"], bench.controls["lead chart"]))
        assert coach.move_in_review == turn + 1
    assert len(places) == 1


def test_the_panels_are_translated_and_fit_in_a_longer_language(
    bench, coached, pseudo_language, drawn_text
):
    show, wait = coached
    names = ["Ann", "Bo", "Cy", "Di", "Maximilian"]
    _, coach = show(20, seats=[Seat(name) for name in names])
    coach.start()
    wait(lambda: coach.analysis.all_judged)
    wait(lambda: len(coach.parts[0]) > 2)
    coach.stop()
    for turn in range(20):
        for go in (coach.go_to, coach.show):
            go(turn)
            bench.settle()

    def drawn_by_the_coach(texts):
        files = "coach_list.py", "review_panel.py", "lead_chart.py", "comparison_signs.py"
        return {text for text, place in texts.items() if any(file in place for file in files)}

    texts = drawn_by_the_coach(drawn_text.strings)
    assert len(texts) > 40 and drawn_by_the_coach(drawn_text.misfits()) == set()
    assert {text for text in texts if text.isascii() and text[0].isalpha()} <= set(names)


def test_a_review_is_analyzed_on_demand_once_the_bot_has_moved(bench, coached, bot_process):
    show, wait = coached
    screen, coach = show(11)
    table = screen.table
    game = table.game
    reply = TileBot("medium", table.options.bot_seed + 1).choose(game)
    table.start_review()
    wait(lambda: game.turn == 12)
    assert game.history[-1] == reply and table.shown.turn == 11
    assert not bot_process.studying and not table.bookkeeper.provenance.marks
    bench.click("coach")
    wait(lambda: bot_process.studying)
    assert Mark.HINT in table.bookkeeper.provenance.marks
    bench.click("stop analysis")
    assert not (bot_process.studying or screen.advance(1) or coach.done)
    bench.click("go on analyzing")
    wait(lambda: bot_process.studying)
    bench.click("end review")
    assert not bot_process.studying


def test_hint_home_and_end_work_in_a_review(bench, coached):
    show, wait = coached
    screen, coach = show(10)
    game = screen.table.game
    screen.table.start_review()
    for action, turn in ((Action.START, 0), (Action.END, 10)):
        screen.act(action)
        bench.settle()
        assert screen.table.shown.turn == turn
        bench.click("hint")
        wait(lambda: coach.comparison)
        trial = screen.table.review.branch()
        move = coach.comparison.move
        assert screen.layer.highlight.tile[:2] == move[:2]
        trial.play(move)
    assert game.turn == 10 and not coach.begun and "try again" not in bench.controls


def test_a_process_that_keeps_dying_stops_the_coach_until_it_is_asked_again(
    bench, coached, bot_process, monkeypatch
):
    show, wait = coached
    bot_process.close()
    with monkeypatch.context() as patch:
        start = Worker.start
        patch.setattr(Worker, "start", lambda worker: (start(worker), worker.kill()))
        screen, coach = show(20)
        screen.act(Action.COACH)
        wait(lambda: coach.failure)
    assert not coach.running
    bench.click("go on analyzing")
    wait(lambda: coach.analysis.all_judged)
    assert not coach.failure


def test_a_second_try_never_shows_the_advisor(bench, host, coached, bot_process):
    show, wait = coached
    screen, coach = show(20)
    screen.table.options.assistance[:] = [Assistance.ADVISOR] * 2
    coach.start()
    wait(lambda: coach.analysis.all_judged)
    coach.stop()
    chance = coach.second_chance(coach.highlights[0].costliest[0])
    parts = flat_parts(host, Table(chance.saved_game(chance.game.names), bot_process, saved=False))
    again = GameScreen(parts, lambda: None, RetryMode(parts, Retry(chance, bot_process)))
    bench.show(again.update, again.draw)
    assert again.hand.assistance is Assistance.NORMAL and not again.layer.signs.diamonds
    assert "tab 0" in bench.controls
    assert "choice 0" not in bench.controls


@pytest.mark.usefixtures("pseudo_language")
def test_the_card_of_a_second_try_fits_every_verdict(bench, host, coached, bot_process, drawn_text):
    show, wait = coached
    _, coach = show(20)
    coach.start()
    wait(lambda: coach.analysis.all_judged)
    coach.stop()
    judged = [each for found in coach.highlights.values() for each in found.costliest]
    chance = coach.second_chance(judged[0])
    parts = flat_parts(host, Table(chance.saved_game(chance.game.names), bot_process, saved=False))
    mode = RetryMode(parts, Retry(chance, bot_process))
    drawn_text.clear()
    for mode.retry.verdict in (None, *judged):
        bench.show(lambda area: mode.draw(area._replace(width=1024, height=mode.strip_height), []))
    assert len(drawn_text.strings) > 6 and drawn_text.misfits() == {}


def test_a_reopened_game_is_analyzed_as_soon_as_the_coach_is_asked(coached):
    show, wait = coached
    screen, first = show(6)
    first.review_from_best_move()
    wait(lambda: first.done)
    screen.close()
    screen, second = show(6)
    assert not second.analysis.judgements
    second.review_from_best_move()
    assert second.done and second.highlights == first.highlights and second.parts == first.parts
    assert Mark.HINT in screen.table.state.provenance.marks
