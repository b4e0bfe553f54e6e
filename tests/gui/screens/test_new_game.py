from dataclasses import replace

import pytest
from support.results import result

from hyperburg.core.rules import RULE_SETS
from hyperburg.core.rules.surfaces import on_surface
from hyperburg.core.seats import Seat
from hyperburg.core.spaces.tiling import Tiling
from hyperburg.gui.screens.menus.lesson_offer import LessonOffer
from hyperburg.gui.screens.menus.new_game import NewGame
from hyperburg.gui.screens.world_pictures import picture_kind_of
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.page import draw_page
from hyperburg.play.lessons.samples import sample_game
from hyperburg.play.options import Options
from hyperburg.play.starting import rematch
from hyperburg.play.worlds import world_named
from hyperburg.storage.settings import load_settings, save_settings
from hyperburg.text.worlds import family_title, world_sentence


@pytest.fixture
def new_game(bench, host):
    """Return a function that opens New game. The bench then shows whichever dialog is on top."""

    host.show_tutorial = pytest.fail

    def show(world=""):
        host.dialogs[:] = [NewGame(host, list(RULE_SETS), world)]
        bench.show(lambda area: draw_page("", host.dialogs[-1].draw, host.close_dialog))
        return host.dialogs[0]

    return show


def started(bench, host, *controls):
    for control in (*controls, "start"):
        bench.click(control)
    if "just play" in bench.controls:
        bench.click("just play")
    record = host.played.pop()
    return record.game, Options.from_json(record.window["table"], record.game)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_at_most_twenty_controls_are_in_sight(bench, host, new_game, players):
    host.settings.players = players
    for world in RULE_SETS:
        new_game(world)
        assert {"close", "start", f"seat {players}"} <= bench.controls.keys()
        assert len(bench.controls) <= 20


def test_a_new_game_is_set_up_and_handed_to_the_host(bench, host, new_game):
    new_game()
    game, options = started(bench, host, "add a player", "level: hard", "length 3")
    assert (game.rules, game.moves, options.assistance[0]) == ("classic", 120, "marks")
    assert game.seats == (Seat("Red"), Seat("Yellow", "easy"), Seat("Green", "hard"))


def test_removing_a_player_moves_the_others_up(bench, host, new_game):
    host.settings.players = 3
    host.settings.names[:3] = "Ann", "", "Cy"
    new_game()
    game, _ = started(bench, host, "seat 1", "remove")
    assert game.seats == (Seat("Red", "easy"), Seat("Cy"))
    bench.click("seat 1")
    assert "remove" not in bench.controls


def test_a_bot_does_not_take_the_name_of_the_person_who_had_its_seat(bench, host, new_game):
    host.settings.names[1] = "Bo"
    new_game()
    assert started(bench, host)[0].seats[1] == Seat("Yellow", "easy")
    assert started(bench, host, "seat 2", "person", "done")[0].seats[1] == Seat("Bo")


@pytest.mark.parametrize(
    ("controls", "world", "moves", "assistance"),
    [
        (["family: canyons"], "canyons", 60, "marks"),
        (["family: hyperbolic", "world: hyperbolic-infinite"], "hyperbolic-infinite", 72, "marks"),
        (["family: cube-3", "close"], "cube-3", 54, "marks"),
        (["family: cube-3", "world: cube-5"], "cube-5", 150, "marks"),
        (["family: squares", "family: classic"], "classic", 60, "marks"),
        (
            ["more options", "assistance 1: none", "done", "family: hexagons"],
            "hexagons",
            72,
            "none",
        ),
    ],
)
def test_a_world_brings_its_length_and_keeps_the_assistance(
    bench, host, new_game, controls, world, moves, assistance
):
    new_game()
    game, options = started(bench, host, *controls)
    assert (game.rules, game.moves, options.assistance[0]) == (world, moves, assistance)
    assert rematch(game, options).game.rules == world


@pytest.mark.parametrize("world", RULE_SETS)
def test_the_three_lengths_differ_and_one_is_the_usual(bench, new_game, world):
    dialog = new_game(world)
    lengths = []
    for number in (1, 2, 3):
        bench.click(f"length {number}")
        lengths.append(dialog.moves)
    assert lengths == sorted(set(lengths)) and world_named(world).length in lengths


def test_the_last_world_and_each_worlds_length_are_remembered(bench, host, new_game):
    dialog = new_game()
    bench.click("family: triangles")
    bench.click("length 3")
    dialog.closed()
    save_settings(host.settings)
    host.settings, notes = load_settings()
    dialog = new_game()
    assert (dialog.world.name, dialog.moves, notes) == ("triangles", 144, [])
    assert new_game("classic").moves == 60


def test_another_world_keeps_an_exact_length(bench, host, new_game):
    dialog = new_game()
    bench.click("more options")
    bench.click("length")
    chosen = dialog.moves
    bench.click("done")
    bench.click("family: hexagons")
    assert (dialog.world.name, dialog.moves) == ("hexagons", chosen) and chosen > 72
    bench.click("length 2")
    bench.click("family: classic")
    bench.click("family: canyons")
    assert dialog.moves == 60


def test_a_remembered_world_that_this_release_lacks_gives_the_first(host, new_game):
    host.settings.world = "heath"
    assert new_game().world.name == "classic"


def test_the_chosen_world_leads_to_its_rules(bench, host, new_game):
    page = new_game()
    bench.click("family: squares")
    bench.click("rules")
    assert (host.pressed, page.help_world) == ([Action.HELP], "squares")


def test_only_the_first_game_in_another_world_offers_its_lesson(bench, host, new_game):
    def is_offered(world):
        new_game(world)
        bench.click("start")
        offered = isinstance(host.dialogs[-1], LessonOffer)
        assert bool(host.played) != offered
        if offered:
            bench.click("just play")
        assert host.played.pop().game.rules == world
        return offered

    host.results.add(result(rules="discovery"))
    worlds = "classic", "canyons", "canyons", "discovery", "cube-3", "cube-5"
    assert list(map(is_offered, worlds)) == [False, True, False, False, True, False]


@pytest.mark.parametrize("text", ["seven", "-1", "1.5", "²", ",", str(2**53), "9" * 5000], ids=len)
def test_a_bad_seed_is_refused_with_what_is_allowed(bench, host, new_game, text):
    extras = new_game().extras
    extras.typed_seed = text
    bench.click("start")
    assert not host.played and "seed" in bench.controls and str(2**53 - 1) in extras.problem
    extras.typed_seed = "0"
    assert started(bench, host, "done")[0].seed == 0


def sample_of(world):
    rules = RULE_SETS[world]
    return [*sample_game(world, picture_kind_of(rules).sample_cells(rules.space))][-1]


def test_a_world_that_is_added_is_offered_with_a_plain_sentence(bench, host, new_game, monkeypatch):
    added = on_surface("heath", "Heath", Tiling(6, 4), "hexagons")
    monkeypatch.setitem(RULE_SETS, "heath", replace(added, chips=5))
    new_game()
    assert started(bench, host, "family: heath")[0].rules == "heath"
    assert family_title("heath") == "Heath" and "5" in world_sentence("heath")
    assert sample_of("heath").turn > 20


@pytest.mark.parametrize("world", RULE_SETS)
def test_every_world_has_a_sample_with_a_chip_or_a_score(world):
    game = sample_of(world)
    assert game.turn >= 4 and (game.position.placed() or any(game.scores))
