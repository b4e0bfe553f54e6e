from dataclasses import replace

import pytest

from hyperburg.core.rules import RULE_SETS
from hyperburg.core.rules.surfaces import on_surface
from hyperburg.core.spaces.tiling import Tiling
from hyperburg.gui.screens.menus.new_game import NewGame
from hyperburg.gui.screens.menus.world_picker import Worlds
from hyperburg.gui.screens.picture_table import picture_kind_of
from hyperburg.gui.widgets.actions import Action
from hyperburg.play.lessons.samples import sample_game
from hyperburg.play.options import Options
from hyperburg.play.starting import rematch
from hyperburg.storage.settings import load_settings, save_settings
from hyperburg.text.worlds import family_title, world_sentence


@pytest.fixture
def new_game(bench, host):
    def show(world="classic"):
        lessons = {"squares": lambda: host.went_to.append("a lesson")}
        worlds = Worlds(list(RULE_SETS), pytest.fail, lessons, host.went_to.append)
        dialog = NewGame(host, worlds, world)
        bench.show(dialog.draw)
        return dialog

    return show


def started(bench, host, *controls):
    for control in (*controls, "start"):
        bench.click(control)
    record = host.played.pop()
    return record.game, Options.from_json(record.window["table"], record.game)


def test_a_new_game_is_set_up_and_handed_to_the_host(bench, host, new_game):
    new_game()
    game, options = started(bench, host, "players: 3", "seat 3: hard", "length: 120")
    assert (game.rules, len(game.names), game.moves) == ("classic", 3, 120)
    assert (game.seats[2].bot, options.assistance[0]) == ("hard", "marks")


@pytest.mark.parametrize(
    ("controls", "world", "moves", "assistance"),
    [
        (["world: canyons"], "canyons", 60, "marks"),
        (["world: hyperbolic"], "hyperbolic", 72, "marks"),
        (["world: hyperbolic", "option: hyperbolic-infinite"], "hyperbolic-infinite", 72, "marks"),
        (["world: cube-3"], "cube-3", 54, "marks"),
        (["world: cube-3", "option: cube-5"], "cube-5", 150, "marks"),
        (["world: squares", "world: classic"], "classic", 60, "marks"),
        (["assistance 1: none", "world: hexagons"], "hexagons", 72, "none"),
    ],
)
def test_a_world_brings_its_length_and_keeps_the_assistance(
    bench, host, new_game, controls, world, moves, assistance
):
    new_game()
    game, options = started(bench, host, *controls)
    assert (game.rules, game.moves, options.assistance[0]) == (world, moves, assistance)
    assert rematch(game, options).game.rules == world


def test_each_world_keeps_its_own_length(bench, host, new_game):
    dialog = new_game("triangles")
    bench.click("length: 200")
    dialog.closed()
    save_settings(host.settings)
    host.settings, notes = load_settings()
    assert (new_game().moves, new_game("triangles").moves, notes) == (60, 200, [])


def test_the_chosen_world_leads_to_its_lesson_and_its_rules(bench, host, new_game):
    new_game()
    for control in ("lesson", "world: squares", "lesson", "rules"):
        bench.click(control)
    assert (host.went_to, host.pressed) == (["classic", "squares", "a lesson"], [Action.HELP])


def sample_of(world):
    rules = RULE_SETS[world]
    return [*sample_game(world, picture_kind_of(rules).sample_cells(rules.space))][-1]


def test_a_world_that_is_added_is_offered_with_a_plain_sentence(bench, host, new_game, monkeypatch):
    added = on_surface("heath", "Heath", Tiling(6, 4), "hexagons")
    monkeypatch.setitem(RULE_SETS, "heath", replace(added, chips=5))
    new_game()
    assert started(bench, host, "world: heath")[0].rules == "heath"
    assert family_title("heath") == "Heath" and "5" in world_sentence("heath")
    assert sample_of("heath").turn > 20


@pytest.mark.parametrize("world", RULE_SETS)
def test_every_world_has_a_sample_with_a_chip_or_a_score(world):
    game = sample_of(world)
    assert game.turn >= 4 and (game.position.placed() or any(game.scores))
