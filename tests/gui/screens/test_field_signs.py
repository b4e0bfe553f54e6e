"""What the field says by itself: tags, gaps, holes and the scoreboard, in any world."""

from itertools import combinations
from math import dist
from pathlib import Path

import numpy as np
import pytest
from hyperburg.gui.screens.tile_game.room import Room, Vacancy
from support.games import knotted_game, staged_game

from hyperburg import Tile
from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.holdings import holes
from hyperburg.play.lessons.classic_lessons import LESSONS
from hyperburg.text.players import player_names

FAULTS = Path(__file__).parents[2] / "cases" / "faults"


def lesson_game(title):
    return next(each for each in LESSONS if each.id == title).game()


def worth_of(tag):
    return int(tag.label.worth[1:])


@pytest.mark.parametrize(
    ("title", "said"),
    [
        ("cities", ("city", "3", "→8")),
        ("seas", ("sea", "2", "→4")),
        ("monasteries", ("monastery", "5/6", "→7")),
    ],
)
def test_a_tag_has_the_terrain_the_size_and_the_worth_and_the_gap_is_marked(
    flat_screen, title, said
):
    screen = flat_screen(lesson_game(title))
    (tag,), (mark,) = screen.overlay.signs.tags, screen.overlay.signs.marks
    assert tag.label[:3] == said and tag.label.yours
    assert [mark.cell] == [gap.cell for gap in tag.facts.gaps]
    assert screen.target_at(mark.point).cell == mark.cell
    assert screen.target_at(tag.rect.middle).feature is tag.facts.feature


def test_every_feature_of_five_players_has_a_tag_that_hides_no_other_sign(flat_screen):
    screen = flat_screen(knotted_game(120, players=5))
    screen.field.side = 75
    screen.update(Rect(0, 0, 1280, 800))
    signs, chips = screen.overlay.signs, screen.field.chip_points()
    assert len(signs.tags) == len(screen.interaction.position.held()) > 25
    full = [tag for tag in signs.tags if not (tag.label.small or tag.label.yours)]
    small = [tag for tag in signs.tags if tag.label.small]
    assert len(full) == 3 and not any(tag.label.yours for tag in small)
    assert min(map(worth_of, full)) >= max(map(worth_of, small))
    assert not any(a.rect.overlaps(b.rect) for a, b in combinations(signs.tags, 2))
    points = [*chips, *(each.point for each in (*signs.marks, *signs.diamonds))]
    assert not any(tag.rect.holds(point) for tag in signs.tags for point in points)
    screen.act(Action.TAGS)
    screen.update(Rect(0, 0, 1280, 800))
    assert signs.tags == signs.marks == []


def test_in_a_crowd_a_cell_that_only_helps_a_rival_has_its_mark_and_no_diamond(flat_screen):
    game, bot = TileGame(5, 200, seed=11), TileBot("steady", 1)
    while game.turn < 70:
        game.play(bot.choose(game))
    game.deal(Tile.parse("RRCVVP/R"))
    screen = flat_screen(game)
    screen.update(Rect(0, 0, 1280, 800))
    signs, marks = screen.overlay.signs, screen.hand.marks()
    left_out = screen.field.in_sight(list(marks)).keys() - {each.cell for each in signs.diamonds}
    assert len(left_out) > 5 and left_out <= {mark.cell for mark in signs.marks}
    assert all(marks[cell].lead <= 0 for cell in left_out)
    assert any(each.holder == screen.interaction.position.current for each in signs.diamonds)


def test_during_a_drag_the_signs_follow_the_field_with_no_search(bench, flat_screen, monkeypatch):
    screen = flat_screen(knotted_game(60))
    signs = screen.overlay.signs
    before = [np.subtract(tag.rect.start, tag.chip) for tag in signs.tags]
    monkeypatch.setattr(Room, "spread", None)
    monkeypatch.setattr(Vacancy, "is_free", None)
    screen.field.dragging, screen.field.side = True, 44
    bench.one_pass()
    after = [np.subtract(tag.rect.start, tag.chip) for tag in signs.tags]
    assert signs.marks and np.abs(np.subtract(before, after)).max() <= 1


def test_a_shared_gap_names_both_players_and_a_hole_is_marked(flat_screen):
    (mark,) = flat_screen(lesson_game("sharing")).overlay.signs.marks
    assert (mark.cell, mark.rivals, len(mark.stems)) == ((1, 1, 0), (0, 1), 2)
    assert {stem.players for stem in mark.stems} == {(0,), (1,)}
    screen = flat_screen(load_game(FAULTS / "hole-that-no-tile-fits.hyperburg"))
    dead = [mark.cell for mark in screen.overlay.signs.marks if not mark.fillable]
    assert dead == holes(screen.interaction.position) != []


def test_a_diamond_on_a_shared_gap_leaves_each_line_in_its_holders_color(flat_screen):
    signs = flat_screen(lesson_game("sharing")).overlay.signs
    (diamond,) = (each for each in signs.diamonds if each.cell == signs.marks[0].cell)
    assert diamond.stems == [] and signs.marks[0].point == diamond.point


def test_a_last_tiles_note_hangs_on_a_point_inside_it(bench, flat_screen):
    screen = flat_screen(knotted_game(9))
    screen.field.side = 110  # On small cells the field counts as a crowd, with one note at most.
    bench.settle()
    cells = {
        player_names(screen.table.game.seats)[player]: cell
        for player, cell in screen.interaction.last_tiles
    }
    assert screen.overlay.signs.last_notes
    for words, point, rect in screen.overlay.signs.last_notes:
        middle = screen.field.point_of(cells[words.removeprefix("last: ")])
        square = Rect(*middle, 0, 0).centered(screen.field.side, screen.field.side)
        assert square.inset(5).holds(point) and not square.overlaps(rect)


def test_the_card_gives_each_players_change_and_says_when_a_gap_is_narrowed(bench, flat_screen):
    def cards(name):
        screen = flat_screen(load_game(FAULTS / f"{name}.hyperburg"))
        for number in range(len(screen.hand.choices.ranked)):
            screen.act(Action.NEXT)
            bench.settle()
            assert f"choice {number}" in bench.controls  # Its part of the list has unfolded.
            yield screen.overlay.rows

    changes = [rows[-1].change for rows in cards("top-row-loses-a-point")]
    assert changes[-2:] == [(2, 3), (0, 1)]
    said = [row.text for rows in cards("own-gap-narrowed-unsaid") for row in rows]
    assert "Narrows a gap of your 2-cell road from 55% of tiles to 26%" in said


def test_the_tile_in_hand_lies_as_the_one_put_down_and_counts_its_ways(bench, flat_screen):
    game = staged_game()
    game.deal(Tile.parse("RPPPCP/C"))
    screen = flat_screen(game)
    hand, point, ways = screen.hand, screen.field.point_of((1, 0, 0)), set()
    hand.select((1, 0, 0))
    screen.act(Action.CONFIRM)
    for _ in range(4):
        screen.steps.click(screen.target_at(point)._replace(claim=None, cell=(1, 0, 0)))
        ways.add(hand.way)
    assert ways == {(1, 4), (2, 4), (3, 4), (4, 4)}
    hand.turn_to(Tile.parse("RPPPCP/C"))  # Its road would not meet the start tile's.
    bench.settle()
    assert screen.field.tile_in_hand.tile is hand.down.tile is not Tile.parse("RPPPCP/C")


@pytest.mark.parametrize("rules", ["classic", "canyons", "discovery"])
def test_each_chip_that_is_out_has_a_slot_in_the_scoreboard(bench, flat_screen, rules):
    game = knotted_game(150, players=5, rules=rules)
    screen = flat_screen(game)
    board = screen.scoreboard.rect_in(screen.field.rect)
    slots = [rect for name, rect in bench.controls.items() if name.startswith("held ")]
    assert len(slots) == len(screen.interaction.position.placed()) > 10
    assert all(board.holds(rect.start) and board.holds(rect.end) for rect in slots)


def test_a_move_is_made_with_the_column_folded_away(bench, flat_screen):
    screen = flat_screen(knotted_game(10))
    bench.click("fold")
    assert screen.field.rect.width == 1280 and "choice 0" not in bench.controls
    screen.act(Action.NEXT)
    bench.settle()
    bench.click("put down")
    bench.click("end move")
    assert screen.table.game.turn == 11


def test_a_meadow_lights_its_cities_and_tells_those_that_pay(bench, flat_screen, monkeypatch):
    screen, said = flat_screen(knotted_game(40, rules="cube-5")), []
    held = (facts for each in screen.interaction.holdings for facts in each)
    meadow = max(held, key=lambda facts: len(facts.bordering))
    monkeypatch.setattr(outlines, "tag", lambda point, text, *colors: said.append(text))
    screen.interaction.pin(meadow.feature)
    bench.one_pass()
    assert screen.overlay.highlight.features == [meadow.feature, *meadow.bordering]
    assert said.count("+3") == meadow.now // 3 and said.count("+3?") > 0


def test_on_a_planet_the_banner_counts_the_cells_and_says_why_the_game_ended(flat_screen):
    assert flat_screen(knotted_game(10, rules="cube-3")).progress().text.endswith("43 cells left")
    assert "ended early" in flat_screen(knotted_game(200, rules="cube-3")).headline().instruction


def test_a_diamond_on_ones_own_gap_is_ones_own_whatever_meadow_lies_beside_it(flat_screen):
    beside_a_meadow = 0
    for turns in range(20, 50, 2):
        screen = flat_screen(knotted_game(turns, rules="cube-5"))
        position = screen.interaction.position
        for diamond in screen.overlay.signs.diamonds:
            held = position.gaps.held_on(diamond.cell)
            own = [f for f in held if position.current in position.holders(f.chips)]
            assert (diamond.holder == position.current) == any(f.kind.complete for f in own)
            beside_a_meadow += any(not each.kind.complete for each in held)
    assert beside_a_meadow


def test_no_arrow_to_a_last_tile_lies_under_the_scoreboard_or_another(bench, flat_screen):
    screen = flat_screen(knotted_game(30, players=5))
    screen.field.direction_to = lambda cell: (-1, -0.6)
    bench.settle()
    arrows = [rect for name, rect in bench.controls.items() if name.startswith("last tile")]
    assert len(arrows) == 5
    board = screen.scoreboard.rect_in(screen.field.rect)
    assert not any(a.overlaps(b) for a, b in combinations([board, *arrows], 2))


def test_a_monasterys_line_to_a_corner_stays_within_its_gap(flat_screen):
    game = TileGame(2, 200, seed=1, rules="cube-5")
    game.deal(Tile.parse("PPPP/M", rules="cube-5"))
    game.play(next(iter(game.placements()))._replace(chip="center"))
    screen = flat_screen(game)
    screen.field.side = 30
    screen.update(Rect(0, 0, 1280, 800))
    stems = [(mark.point, end) for mark in screen.overlay.signs.marks for _, end in mark.stems]
    assert len(stems) == 7 and 15 < max(dist(*stem) for stem in stems) < 20


def test_the_log_grows_when_its_end_comes_into_sight(bench, flat_screen):
    log = flat_screen(knotted_game(60))._move_panel.log
    bench.show(lambda area: None, lambda area: log.draw(Rect(0, 0, 400, 780), []))
    assert bench.controls["log 34"].bottom < 780 and "log 59" not in bench.controls


def test_a_tile_that_is_down_leaves_the_marks_of_the_gaps_beside_it_and_no_others(flat_screen):
    screen = flat_screen(lesson_game("blocking"))
    for cell, marked in [((1, 0, 2), [(1, 0, 1)]), ((-2, 0, 0), [])]:
        screen.hand.lift()
        screen.hand.select(cell)
        screen.hand.put_down()
        screen.update_body(Rect(0, 0, 1280, 700))
        assert screen.hand.down.at == cell
        assert [mark.cell for mark in screen.overlay.signs.marks] == marked


def test_of_a_few_tags_in_a_huddle_only_the_richest_are_full_size(bench, flat_screen):
    screen = flat_screen(knotted_game(10, players=2))
    screen.field.side = 55
    bench.settle()
    tags = screen.overlay.signs.tags
    richest, small = max(tags, key=worth_of), [tag for tag in tags if tag.label.small]
    assert 4 < len(tags) <= 10 and not richest.label.small
    assert len(small) > len(tags) / 2 and any(tag.label.yours for tag in small)
