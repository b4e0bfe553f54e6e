"""Looking at the board: the shelf, the close-up, the other players' moves and the log."""

import pytest
from support.games import WORLDS, knotted_game, staged_game

from hyperburg import Tile
from hyperburg.core.seats import Seat
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.useful_cells import Purpose


def road_game():
    """Return a game in which the player to move holds a road that the tile fits."""
    game = staged_game(("RRPPPP/R", (1, 0, 0), "+x"), None)
    game.deal(Tile.parse("RPCPPP/C"))
    return game


def test_a_chip_lights_its_feature_after_a_moment_and_a_row_at_once(bench, flat_screen):
    screen = flat_screen(road_game())
    (road,) = screen.interaction.position.held()
    screen.hover()
    bench.point_at(screen.view.point_of((1, 0, 0)))
    assert not screen.layer.highlight.features
    assert screen.advance(0.2)
    bench.settle()
    assert screen.layer.highlight.features == [road]
    bench.point_at("menu")
    assert not screen.layer.highlight.features
    bench.point_at("held 0")
    assert screen.layer.highlight.features == [road]


def test_a_warning_stays_when_a_feature_lights_up_and_a_tile_is_put_down(bench, host, flat_screen):
    screen = flat_screen(road_game())
    host.notes.warn("The disk is full.")
    screen.hover()
    bench.point_at("held 0")
    assert screen.layer.highlight.features
    for action in (Action.NEXT_HELD, Action.NEXT, Action.CONFIRM, Action.SKIP):
        screen.act(action)
        bench.settle()
    assert screen.table.game.turn == 3 and host.notes.warnings == ["The disk is full."]


def test_a_row_opens_the_close_up_and_a_white_space_takes_the_tile(bench, flat_screen):
    screen = flat_screen(road_game())
    start = screen.camera.state()
    bench.click("held 0")
    close_up = screen.interaction.close_up
    assert screen.view.excerpt == close_up.excerpt
    assert set(close_up.openings) == {(2, 0, 0), (-1, 0, 0)}
    screen.pointer_input.click(screen.view.point_of((2, 0, 0)))
    bench.settle()
    screen.act(Action.ESCAPE)
    assert screen.interaction.close_up and not screen.hand.down
    screen.act(Action.CONFIRM)
    screen.act(Action.SKIP)
    bench.settle()
    assert screen.table.game.history[-1].at == (2, 0, 0)
    assert screen.view.excerpt is None and screen.view.camera.moves == start["camera"]


def test_a_rivals_tab_lights_and_then_lists_what_they_hold(bench, flat_screen):
    screen = flat_screen(knotted_game(15))
    held = [facts.feature for facts in screen.interaction.holdings[1]]
    screen.hover()
    bench.point_at("tab 1")
    assert list(screen.layer.highlight.features) == held != []
    bench.click("tab 1")
    bench.click("held 0")
    assert screen.interaction.feature_in_close_up is held[0]
    bench.click("back to the board")
    assert (screen.interaction.close_up, screen.interaction.shelf_player) == (None, 0)


def test_the_last_row_steps_through_the_free_features(bench, flat_screen):
    screen = flat_screen(knotted_game(12))
    free = screen.hand.free.features
    assert len(free) > 1
    for feature in [*free, free[0]]:
        bench.click("free")
        assert screen.interaction.feature_in_close_up is feature
        assert screen.interaction.close_up.openings


def test_a_row_steps_through_the_features_that_the_tile_can_block(bench, flat_screen):
    screen = flat_screen(knotted_game(30))
    interaction = screen.interaction
    rivals = {facts.feature for held in interaction.holdings for facts in held}
    assert len(interaction.blockable) > 1
    assert set(interaction.blockable) == {f for f in rivals if interaction.row_for(f).can_block}
    for feature in interaction.blockable:
        bench.click("blockable")
        assert interaction.feature_in_close_up is feature
        assert Purpose.BLOCK in {each.purpose for each in interaction.close_up.openings.values()}
    bench.click("blockable back")
    assert interaction.feature_in_close_up is interaction.blockable[-2]


def test_the_last_tiles_label_keeps_clear_of_the_scores(bench, flat_screen, monkeypatch):
    game = knotted_game(11, players=5)
    game.reseat([Seat("Ann", "easy"), Seat("Ben"), *[Seat(name, "easy") for name in "CDE"]])
    screen = flat_screen(game)
    scores = next(cover for cover in frame.covers if cover.contains((30, 100)))
    square = Rect(scores.right - 20, 150, 40, 40)
    monkeypatch.setattr(screen.view, "point_of", lambda cell: square.middle)
    corners = [square.start, (square.right, square.y), square.end, (square.x, square.bottom)]
    monkeypatch.setattr(screen.view, "corners_of", lambda cell: corners)
    labels = []
    monkeypatch.setattr(outlines, "draw_label", lambda at, text, _: labels.append((at, text)))
    bench.one_pass()
    (label,) = labels
    assert not outlines.label_rect(*label).overlaps(scores)


def test_the_inset_moves_to_another_corner_rather_than_hide_a_chip(bench, flat_screen, monkeypatch):
    game = knotted_game(8, players=2)
    game.reseat([Seat("Ann"), Seat("Ben", "easy")])
    screen = flat_screen(game)
    screen.view.hidden.add(screen.last_move.cell)
    monkeypatch.setattr(screen.view, "chip_point", lambda chip: (500, 300))
    bench.settle()
    usual = bench.controls["inset"]
    monkeypatch.setattr(screen.view, "chip_point", lambda chip: usual.middle)
    bench.settle()
    assert not bench.controls["inset"].overlaps(usual)


def test_undo_stays_where_it_is_when_redo_appears(bench, flat_screen):
    flat_screen(knotted_game(6))
    undo = bench.controls["undo"]
    bench.click("undo")
    assert "redo" in bench.controls
    assert bench.controls["undo"] == pytest.approx(undo)


def test_a_meadow_lights_the_cities_beside_it(bench, flat_screen):
    screen = flat_screen(knotted_game(40, rules="cube-5"))
    held = (facts for each in screen.interaction.holdings for facts in each)
    meadow = max(held, key=lambda facts: len(facts.bordering))
    screen.hover()
    bench.point_at(screen.view.chip_point(meadow.feature.chips[0]))
    screen.advance(0.2)
    bench.settle()
    assert meadow.bordering
    assert screen.layer.highlight.features == [meadow.feature, *meadow.bordering]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_move_since_ones_last_can_be_stepped_through(bench, flat_screen, players):
    game = knotted_game(2 * players, players)
    game.reseat([Seat("Ann"), *(Seat(f"Bot {number}", "easy") for number in range(1, players))])
    missed = [move.at for move in game.history[:players:-1]]
    screen = flat_screen(game)
    assert ("earlier move" in bench.controls) == (players > 2)
    for cell in missed * 2:
        assert screen.last_move.cell == cell
        if players > 2:
            bench.click("earlier move")
    for _ in missed:
        screen.act(Action.LAST_MOVE)
    assert screen.view.camera.trips == [[cell] for cell in missed]


@pytest.mark.parametrize("rules", WORLDS)
def test_only_a_hidden_move_gets_an_inset_which_leads_there(bench, flat_screen, rules):
    game = knotted_game(9, rules=rules)
    screen = flat_screen(game)
    older, newest = (move.at for move in game.history[-2:])
    screen.view.hidden = {older}
    bench.settle()
    assert screen.last_move.cell == newest and "inset" not in bench.controls
    bench.click("earlier move")
    bench.click("inset")
    assert screen.view.camera.trips == [[older]]


def test_the_sentence_opens_the_log_which_grows_as_its_end_comes_into_sight(bench, flat_screen):
    game = knotted_game(90)
    screen = flat_screen(game)
    bench.resize(1280, 2400)
    bench.settle()
    bench.click("log")
    bench.settle()
    assert "log 34" in bench.controls and "log 89" not in bench.controls
    bench.click("log 0")
    assert screen.view.camera.trips == [[game.history[-1].at]]
    bench.click("close log")
    assert "log 0" not in bench.controls


def test_a_hidden_panel_and_tags_are_kept_for_the_next_game(host, flat_screen):
    first = flat_screen(knotted_game(2))
    first.act(Action.FOLD)
    first.act(Action.TAGS)
    looking = flat_screen(knotted_game(2)).looking
    assert (looking.is_folded, looking.shows_tags, host.saves) == (True, True, 2)


def test_keys_that_show_nothing_on_the_result_do_not_change_the_next_game(host, flat_screen):
    screen = flat_screen(knotted_game(20, moves=20))
    screen.act(Action.FOLD)
    screen.act(Action.TAGS)
    assert not (host.settings.fold or host.settings.board_tags)
