"""Scoring as an event, and the result that waits for it."""

import random

import pytest
from support.games import WORLDS, knotted_game, knotted_move

from hyperburg import Move, Tile
from hyperburg.gui.widgets import draw, icons
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.sound import Sound
from hyperburg.play.advice.choices import cells_fitted_by
from hyperburg.play.advice.counting import units_of
from hyperburg.play.lessons.classic_lessons import LESSONS


@pytest.fixture
def words(monkeypatch):
    """All the text that is drawn."""
    drawn, text = [], draw.text
    monkeypatch.setattr(
        draw, "text", lambda at, w, *a, **k: drawn.append(w) or text(at, w, *a, **k)
    )
    return drawn


@pytest.mark.parametrize("rules", [world for world in WORLDS if world != "discovery"])
def test_what_is_counted_is_what_a_feature_is_paid_for(rules):
    position = knotted_game(50, rules=rules).position
    assert position.held()
    for feature in position.held():
        paid_for = feature.size if feature.kind.pays_for_cells else feature.extras
        assert len(units_of(position, feature)) == paid_for


def test_a_sea_lights_up_its_ports_are_counted_and_then_the_score_changes(
    bench, host, flat_screen, words, monkeypatch
):
    host.settings.animations = True
    monkeypatch.setattr(icons, "numbered", lambda at, radius, number: words.append(number))
    lesson = next(each for each in LESSONS if each.id == "seas")
    screen = flat_screen(lesson.game())
    (sea,), story = screen.interaction.position.held(), []
    screen.steps.end_move(lesson.goal.answer(screen.table.game))
    while screen.advance(0.1):
        words.clear()
        bench.one_pass()
        counted = {1, 2, 3} <= set(words)
        lit = [each.terrain for each in screen.overlay.highlight.features] == [sea.terrain]
        paid = words.count("6") == 2  # The points if the game ended now are 6 all along.
        story.append((lit, counted, "+6" in words, paid, screen.holds_bots))
    assert list(dict.fromkeys(story)) == [
        (True, False, False, False, True),
        (True, True, False, False, True),
        (True, True, True, False, True),
        (False, False, True, False, True),
        (False, False, False, True, False),
    ]


def ending(flat_screen):
    screen = flat_screen(knotted_game(39, moves=40))
    screen.steps.end_move(knotted_move(screen.table.game, random.Random(1)))
    screen.follow()
    return screen


def test_the_result_follows_the_final_scoring_and_the_field_comes_to_rest(
    bench, host, flat_screen, words
):
    host.settings.animations = True
    screen, seconds = ending(flat_screen), 0
    while screen.headline().title == "Final scoring":
        words.clear()
        bench.one_pass()
        assert "rematch" not in bench.controls and Sound.END not in host.sounds
        assert "end" not in words and not any("win" in each for each in words)
        assert screen.advance(0.15) and not screen.field.drifted
        seconds += 0.15
    bench.settle()
    assert 5 < seconds < 25 and "rematch" in bench.controls and host.sounds[-1] is Sound.END
    assert [screen.advance(0.15) for _ in range(100)][::99] == [True, False]
    assert screen.field.drifted > 5


def test_a_field_that_is_blurred_in_motion_comes_to_rest_soon(host, flat_screen):
    host.settings.animations = True
    screen = ending(flat_screen)
    screen.field.blurs = True
    screen.act(Action.SKIP)
    assert [screen.advance(0.15) for _ in range(25)][::24] == [True, False]
    assert 1 < screen.field.drifted < 3


@pytest.mark.parametrize("animations", [True, False])
def test_the_final_scoring_can_be_skipped_or_turned_off(bench, host, flat_screen, animations):
    host.settings.animations = animations
    screen = ending(flat_screen)
    if animations:
        screen.act(Action.SKIP)
    bench.settle()
    assert "win" in screen.headline().title and "rematch" in bench.controls
    assert screen.advance(0.1) == animations == bool(screen.field.drifted)


def test_the_final_scoring_brings_each_feature_into_sight(host, flat_screen):
    host.settings.animations = True
    screen = ending(flat_screen)
    while screen.headline().title == "Final scoring":
        screen.advance(0.05)
    visited = {cell for (cell,) in screen.field.trips}
    assert visited == {each.chips[0].cell for each in screen.interaction.position.held()}


def test_a_farmer_and_a_monasterys_far_gaps_are_put_into_words(bench, flat_screen, words):
    screen = flat_screen(knotted_game(0, rules="cube-5"))
    screen.act(Action.NEXT)
    screen.act(Action.CONFIRM)
    bench.settle()
    assert "it stays to the end; worth 0 so far" in words
    assert not any("recall" in each for each in words)

    game, tile = knotted_game(0, rules="cube-5"), Tile.parse("PPPP/M", "cube-5")
    cell = cells_fitted_by(game.position, tile)[0]
    game.replay(Move(tile, cell, "center"))
    screen = flat_screen(game)
    screen.interaction.pin(*game.position.held())
    words.clear()
    bench.settle()
    assert not any("needs ;" in each or "99%" in each for each in words)
    assert any("needs a meadow" in each for each in words)
