"""A puzzle on the game screen, and the list of them, with no window."""

from functools import partial
from random import Random

import pytest
from support.flat_view import flat_parts

from hyperburg.gui.screens.puzzles.puzzle_list import PuzzleList
from hyperburg.gui.screens.puzzles.puzzle_mode import PuzzleMode
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Action
from hyperburg.play.puzzles.attempt import Attempt, Remark
from hyperburg.play.puzzles.book import book
from hyperburg.play.puzzles.goals import Aim
from hyperburg.play.puzzles.outcome import Verdict
from hyperburg.play.puzzles.puzzle import Level
from hyperburg.play.table import Table
from hyperburg.text.puzzles import solved_text


class NoThinker:
    """A puzzle must never ask a bot."""

    thinking = False

    def cancel(self):
        pass


def first(aim):
    return next(place for place, puzzle in enumerate(book()) if puzzle.aim is aim)


@pytest.fixture
def show(bench, host):
    host.show_puzzle = host.went_to.append

    def show(place):
        attempt = Attempt(book()[place])
        parts = flat_parts(host, Table(attempt.record(["Ann", "Ben"]), NoThinker(), saved=False))
        show_list = partial(host.went_to.append, "list")
        screen = GameScreen(parts, show_list, PuzzleMode(parts, attempt, show_list))
        host.press = screen.act
        bench.show(screen.update, screen.draw)
        return screen

    return show


def make(screen, bench, move):
    screen.hand.show(move)
    screen.act(Action.CONFIRM)
    bench.settle()
    screen.steps.end_move(move)
    bench.settle()


def wrong_move(screen):
    return next(
        m for m in screen.table.game.placements() if m.at != screen.mode.attempt.answer.move.at
    )


def test_a_wrong_try_is_taken_back_and_the_right_one_is_stored(bench, host, show):
    screen = show(0)
    game = screen.table.game
    turn = game.turn
    make(screen, bench, wrong_move(screen))
    assert (game.turn, screen.hand.down, screen.mode.attempt.remark) == (turn, None, Remark.FAULT)
    screen.steps.end_move(None)
    assert (
        game.turn == turn and screen.mode.attempt.verdict is Verdict.DISCARDED and not host.dialogs
    )
    assert not host.results.solved and "next puzzle" not in bench.controls

    host.results.solve(book()[1].id)
    make(screen, bench, screen.mode.attempt.answer.move)
    assert game.turn == turn + 1 and screen.hand is None
    assert host.results.solved == {book()[0].id, book()[1].id}
    assert screen.progress() == solved_text(2, len(book()))
    bench.click("next puzzle")
    bench.click("again")
    screen.act(Action.ESCAPE)
    assert host.went_to == [2, 0, "list"]


@pytest.mark.parametrize("aim", Aim)
def test_an_answer_that_is_shown_is_played_but_not_counted(bench, host, show, aim):
    screen = show(first(aim))
    bench.click("answer")
    screen.act(Action.CONFIRM)
    assert screen.table.game.history[-1] == screen.mode.attempt.answer.move
    assert screen.mode.attempt.done and not host.results.solved


def test_hint_nudges_twice_and_the_puzzle_still_counts(bench, host, show):
    screen = show(first(Aim.STEAL))
    bench.click("hint")
    assert screen.mode.attempt.remark is Remark.HINT and screen.mode.attempt.marked_cell is None
    bench.click("nudge")
    bench.click("nudge")
    screen.act(Action.NEXT)
    assert screen.hand.selected.cell == screen.mode.attempt.answer.move.at
    make(screen, bench, screen.mode.attempt.answer.move)
    assert host.results.solved == {screen.mode.attempt.puzzle.id}


def test_no_puzzle_shows_the_advisor_or_what_a_move_would_do(bench, show):
    for place in range(len(book())):
        screen = show(place)
        assert not (screen.hand.choices or screen.layer.signs.diamonds)
        assert not any(name.startswith("choice") for name in bench.controls)
        screen.hand.show(screen.mode.attempt.answer.move)
        screen.act(Action.CONFIRM)
        bench.settle()
        assert screen.hand.down and not screen.layer.card


def test_no_mark_is_on_the_answer_alone(show):
    given_away = []
    for place, puzzle in enumerate(book()):
        screen = show(place)
        if [mark.cell for mark in screen.layer.signs.gap_marks] == [
            screen.mode.attempt.answer.move.at
        ]:
            given_away.append(puzzle.id)
    assert given_away == []


def test_after_the_last_unsolved_puzzle_comes_the_list(bench, host, show):
    for puzzle in book()[1:]:
        host.results.solve(puzzle.id)
    screen = show(0)
    make(screen, bench, screen.mode.attempt.answer.move)
    screen.act(Action.CONFIRM)
    assert host.went_to == ["list"] and screen.progress() == solved_text(len(book()), len(book()))


def test_the_list_opens_on_the_first_unsolved_puzzle_and_leads_to_each(bench, host):
    host.show_puzzle = host.went_to.append
    easy = [puzzle for puzzle in book() if puzzle.level is Level.EASY]
    for puzzle in easy:
        host.results.solve(puzzle.id)
    dialog = PuzzleList(host, lambda puzzle, size: iter(()))
    bench.show(dialog.draw)
    assert dialog.first_control == f"puzzle {len(easy) + 1}" in bench.controls
    for level in Level:
        bench.click(f"level: {level}")
        for name in [name for name in bench.controls if name.startswith("puzzle ")]:
            bench.click(name)
    assert host.went_to == list(range(len(book())))


def test_the_list_over_a_puzzle_opens_on_that_and_leads_to_the_main_menu(bench, host):
    host.show_puzzle = host.went_to.append
    dialog = PuzzleList(host, lambda puzzle, size: iter(()), playing=len(book()) - 1)
    bench.show(dialog.draw)
    assert dialog.level is Level.HARD
    bench.click("main menu")
    assert host.went_to == ["menu"]


@pytest.mark.parametrize("aim", [Aim.RECALL, Aim.BLOCK, Aim.WIN])
def test_no_keys_make_a_wrong_move_or_ask_a_bot(bench, host, show, aim):
    screen = show(first(aim))
    rng = Random(1)
    game = screen.table.game
    turn = game.turn
    for action in [*rng.choices(list(Action), k=120), None, Action.CONFIRM, *Action]:
        if action:
            screen.act(action)
        else:
            bench.click("answer")
        screen.advance(0.1)
        bench.one_pass()
        assert game.turn == turn + screen.mode.attempt.done
    assert screen.mode.attempt.done and not screen.table.review


def test_a_puzzle_neither_takes_nor_changes_the_saved_ways_of_looking(host, show):
    host.settings.fold = True
    screen = show(0)
    screen.act(Action.TAGS)
    assert not (screen.looking.is_folded or host.settings.board_tags or host.saves)
