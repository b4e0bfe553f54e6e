"""The opponents' names and figures, the ladder, and the main menu's changing picture."""

import time

import pytest
from support.results import duel, result

from hyperburg.core.formats.kind_lookup import SCHOOL_GAMES, TILE_GAMES
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.seats import Seat
from hyperburg.gui.screens.menus.ladder import Ladder
from hyperburg.gui.screens.menus.lesson_offer import LessonOffer
from hyperburg.gui.screens.menus.world_show import SHOWN_WORLDS, WorldShow
from hyperburg.gui.widgets import art
from hyperburg.gui.widgets.pictures import pictures
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.duels import next_ladder_game
from hyperburg.storage.settings import Settings
from hyperburg.text.opponents import challenge_label, opponent_line, opponent_name
from hyperburg.text.players import color_name, player_names

LEVELS = {*TILE_GAMES.levels, *SCHOOL_GAMES.levels}


def test_every_level_has_its_own_words_and_pictures():
    for words in (opponent_name, opponent_line, challenge_label):
        assert len(set(map(words, LEVELS)) - LEVELS - {""}) == len(LEVELS)
    kinds = "figure-{}", "figure-{}-beaten", "bust-{}", "bust-{}-beaten"
    assert all(art.exists(kind.format(level)) for kind in kinds for level in LEVELS)


def test_every_world_has_its_pictures():
    assert all(art.exists(f"world-{world}") for world in RULE_SETS)
    assert all(art.exists(f"scene-{world}") for world in SHOWN_WORLDS)


def test_unnamed_bots_are_called_after_their_characters_and_told_apart(pseudo_language):
    seats = Seat("Red"), Seat("Yellow", "hard"), Seat("Bo", "hard"), Seat("Violet", "easy")
    queen = opponent_name("hard")
    assert player_names(seats) == (color_name("Red"), queen, "Bo", opponent_name("easy"))
    names = player_names([Seat(queen), Seat("Yellow", "hard"), Seat("Green", "hard")])
    assert names[0] == queen and len(set(names)) == 3 and all(queen in name for name in names)


def test_a_picture_is_loaded_between_frames_at_about_the_size_that_it_is_drawn(bench):
    loader = art.ArtLoader()
    rect = Rect(0, 0, 90, 100)
    assert loader.texture_for("bust-easy", rect) is None
    while loader.advance():
        time.sleep(0.002)
    texture = loader.texture_for("bust-easy", rect)
    width, height = pictures.sizes[texture]
    rgba = pictures.to_upload[texture]
    assert 100 <= width == height < 120 and {0, 255} <= set(rgba[3::4])
    assert loader.texture_for("bust-easy", rect.inset(-100)), "the small one stands in"


def test_the_ladder_starts_a_game_against_the_next_or_a_chosen_opponent(bench, host):
    host.show_tutorial = pytest.fail
    host.settings.names[0] = "Ann"
    host.settings.school_size = 7
    host.results.add(result(None, "steady", rules="cube-3"))
    host.open(Ladder(host, ["classic", "cube-3", "canyons", "school"], "cube-3"))
    bench.show(lambda area: host.dialogs[-1].draw(area))
    for control in ("play", "world", "world: school", "opponent: mirror", "play"):
        bench.click(control)
    cube, school = (record.game for record in host.played)
    assert (cube.rules, cube.moves, host.settings.world) == ("cube-3", 54, "cube-3")
    assert cube.seats == (Seat("Ann"), Seat("Yellow", "medium"))
    assert (school.size, school.seats[1].bot) == (7, "mirror")
    for control in ("world", "world: canyons", "play"):
        bench.click(control)
    assert isinstance(host.dialogs[-1], LessonOffer)


def test_the_next_opponents_game_keeps_the_person_and_the_length():
    game = next_ladder_game(duel(20, levels=("easy", None)), "casual", Settings()).game
    assert (game.moves, game.turn) == (20, 0)
    assert game.seats == (Seat("Bo"), Seat("Yellow", "casual"))


@pytest.mark.parametrize(("animations", "worlds_seen"), [(True, 4), (False, 1)])
def test_the_menus_picture_changes_only_while_someone_watches(animations, worlds_seen):
    show = WorldShow(Settings(animations=animations, world="hexagons"))
    assert show.world == "hexagons"
    seen = set()
    for _ in range(400):
        show.advance(0.1)
        seen.add(show.world)
    assert len(seen) == worlds_seen
    assert not any(show.advance(0.1) for _ in range(200))
    show.notice_input()
    assert any(show.advance(0.1) for _ in range(200)) == animations
