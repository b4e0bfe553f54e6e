"""Scoring as an event, and the result that waits for it."""

import random

import pytest
from support.games import WORLDS, knotted_game, knotted_move

from hyperburg.gui.widgets import draw, icons
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.sound import Sound
from hyperburg.play.advice.counting import units_of
from hyperburg.play.lessons.classic_lessons import SEAS
from hyperburg.text.prompts import final_scoring_prompt


@pytest.fixture
def words(monkeypatch):
    """All the text that is drawn."""
    drawn = []
    text = draw.text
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
    lesson = next(each for each in SEAS if each.id == "seas")
    screen = flat_screen(lesson.game())
    (sea,) = screen.interaction.position.held()
    story = []
    screen.steps.end_move(lesson.goal.answer(screen.table.game))
    while screen.advance(0.1):
        words.clear()
        bench.one_pass()
        counted = {1, 2, 3} <= set(words)
        lit = [each.terrain for each in screen.layer.highlight.features] == [sea.terrain]
        paid = "6" in words
        story.append((lit, counted, "+6" in words, paid, screen.holds_bots))
    assert list(dict.fromkeys(story)) == [
        (True, False, False, False, True),
        (True, True, False, False, True),
        (True, True, True, False, True),
        (False, False, True, False, True),
        (False, False, False, True, False),
    ]


def is_counting(screen):
    return screen.headline() == final_scoring_prompt()


def ending(flat_screen):
    screen = flat_screen(knotted_game(39, moves=40))
    screen.steps.end_move(knotted_move(screen.table.game, random.Random(1)))
    screen.follow()
    return screen


def test_the_result_follows_the_final_scoring(host, flat_screen):
    host.settings.animations = True
    screen = ending(flat_screen)
    seconds = 0
    while is_counting(screen):
        assert not host.dialogs and Sound.END not in host.sounds
        assert screen.advance(0.15)
        seconds += 0.15
    assert 5 < seconds < 25 and host.sounds[-1] is Sound.END
    assert [screen.advance(0.15), screen.advance(0.15)] == [True, False]
    assert len(host.dialogs) == 1


@pytest.mark.parametrize("animations", [True, False])
def test_the_final_scoring_can_be_skipped_or_turned_off(host, flat_screen, animations):
    host.settings.animations = animations
    screen = ending(flat_screen)
    if animations:
        screen.act(Action.SKIP)
    screen.advance(0)
    assert not is_counting(screen) and len(host.dialogs) == 1


def test_the_final_scoring_brings_each_feature_into_sight(host, flat_screen):
    host.settings.animations = True
    screen = ending(flat_screen)
    screen.view.camera.out_of_sight = set(screen.table.game.field)
    while is_counting(screen):
        screen.advance(0.05)
    visited = {cell for (cell,) in screen.view.camera.trips}
    for feature in screen.interaction.position.held():
        assert visited & {cell for cell, _ in feature.pieces}
