"""A puzzle on the game screen, and the list of them, with no window."""

from functools import partial
from random import Random

import pytest
from slimgui import imgui
from support.flat_view import flat_parts
from support.games import knotted_game

from hyperburg.core.formats import save_game
from hyperburg.gui.screens.puzzles.puzzle_list import PuzzleList
from hyperburg.gui.screens.puzzles.puzzle_mode import PuzzleMode
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.page import page_area
from hyperburg.play.puzzles.attempt import Attempt, PuzzleRemark
from hyperburg.play.puzzles.book import book
from hyperburg.play.puzzles.goals import Aim
from hyperburg.play.puzzles.outcome import Verdict
from hyperburg.play.table import Table
from hyperburg.storage.folders import games_folder
from hyperburg.text.puzzles import solved_text


class NoBotProcess:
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
        parts = flat_parts(
            host, Table(attempt.saved_game(["Ann", "Ben"]), NoBotProcess(), saved=False)
        )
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
    assert (game.turn, screen.hand.down, screen.mode.attempt.remark) == (
        turn,
        None,
        PuzzleRemark.FAULT,
    )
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
    assert (
        screen.mode.attempt.remark is PuzzleRemark.HINT and screen.mode.attempt.marked_cell is None
    )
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


def test_no_puzzle_marks_a_gap_or_says_where_the_tile_fits(show):
    for place in range(len(book())):
        screen = show(place)
        interaction = screen.interaction
        assert not (screen.layer.signs.gap_marks or screen.mode.marked_cell)
        for facts in (facts for held in interaction.holdings for facts in held):
            row = interaction.row_for(facts.feature)
            interaction.open_feature(facts.feature)
            assert not (row.fits or row.can_block or interaction.close_up.openings)


def test_after_the_last_unsolved_puzzle_comes_the_list(bench, host, show):
    for puzzle in book()[1:]:
        host.results.solve(puzzle.id)
    screen = show(0)
    make(screen, bench, screen.mode.attempt.answer.move)
    screen.act(Action.CONFIRM)
    assert host.went_to == ["list"] and screen.progress() == solved_text(len(book()), len(book()))


def open_list(bench, host, playing=None):
    host.show_puzzle = host.went_to.append
    page = PuzzleList(host, lambda puzzle, size: iter(()), playing)
    bench.show(lambda _: page.draw(page_area()))
    return page


def worlds_listed(page):
    return {book()[index].world for index in page.shown}


def test_the_list_starts_with_the_worlds_that_were_tried(bench, host):
    assert worlds_listed(open_list(bench, host)) == {"classic"}
    host.settings.lessons = {"canyons": True, "blocking": True}
    host.settings.lessons |= {"cube-5": False, "from-a-later-release": True}
    assert worlds_listed(open_list(bench, host)) == {"classic", "canyons", "cube-3", "cube-5"}


def test_a_world_with_only_an_unfinished_game_has_been_tried(bench, host):
    games_folder().mkdir(parents=True)
    save_game(knotted_game(3, players=2, rules="canyons"), games_folder() / "begun.hyperburg")
    (games_folder() / "damaged.hyperburg").write_text('{"rules": "from-a-later-release"')
    (games_folder() / "folder.hyperburg").mkdir()
    listed = worlds_listed(open_list(bench, host))
    assert {"classic", "canyons"} <= listed and "discovery" not in listed


def test_the_chosen_worlds_are_kept_and_next_stays_among_them(bench, host, show):
    page = open_list(bench, host)
    bench.click("worlds: all")
    assert len(page.shown) == len(book())
    bench.click("worlds: canyons")
    first, second, third, *_ = page.shown
    host.results.solve(book()[first].id)
    page = open_list(bench, host)
    assert worlds_listed(page) == {"canyons"} and host.saves
    bench.click(page.first_control)
    show(second).mode.go_on()
    assert host.went_to == [second, third]


@pytest.mark.usefixtures("pseudo_language")
def test_every_card_of_the_list_fits_in_longer_words(bench, host, drawn_text):
    bench.resize(1024, 640)
    host.settings.puzzle_worlds = "all"
    page = open_list(bench, host)
    for _ in range(14):
        bench.move_to((600, 400))
        imgui.get_io().add_mouse_wheel_event(0, -3)
        bench.settle()
    assert str(len(page.shown)) in drawn_text.strings
    assert not drawn_text.misfits()


def test_the_list_over_a_puzzle_opens_on_that_and_leads_to_the_main_menu(bench, host):
    assert open_list(bench, host, playing=2).first_control == "puzzle 3"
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
