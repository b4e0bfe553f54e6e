import pytest
from hyperburg.text.features import discarded_text, faces_text, gaps_text
from hyperburg.text.phrases import one, owner_text, result_text, whose
from support.games import knotted_game

from hyperburg import Tile
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.advice.effects import Effects
from hyperburg.text.effects import effect_text


def test_a_player_named_you_gets_the_right_grammar():
    names = "You", "Rival"
    assert whose([0, 1], names, 1, "their") == "their and your"
    assert whose([0, 1], names, 0, "their") == "your and Rival's"
    assert [result_text([player], names) for player in (0, 1)] == ["You win", "Rival wins"]


@pytest.mark.parametrize(
    ("odds", "text"),
    [
        ([0.55], "1 gap; 55% of tiles fit"),
        ([0.55, 0.551], "2 gaps; 55% of tiles fit each"),
        ([0.2, 0.55], "2 gaps; 20% and 55% of tiles fit"),
        ([0.002, 0.2, 0.55], "3 gaps; <1% of tiles fit the worst one"),
        ([0, 0.55], "no tile can ever finish it"),
    ],
)
def test_gaps_are_worded_by_what_decides(odds, text):
    assert gaps_text(odds, most=2) == text


def test_discarded_tiles_are_told_in_words():
    rules, city = RULE_SETS["squares"], Tile.parse("CCCR/B", "squares")
    assert discarded_text(rules, [city]).startswith("A tile of city and road was drawn first")
    assert discarded_text(rules, [city, city]).startswith("2 tiles were")


def test_grass_is_not_counted():
    nouns = "grass", "free grass", "grass of 3 cells", "oasis", "free sea"
    assert list(map(one, nouns)) == [*nouns[:3], "an oasis", "a free sea"]
    assert faces_text(["grass", "sea", "grass"]) == "a sea and 2 faces of grass"


def test_what_one_holds_with_several_others_is_just_shared():
    names = "Ann", "Bo", "Cy", "Di"
    said = [owner_text(holders, names, 0) for holders in ((0, 1), (0, 1, 2), (1, 2, 3))]
    assert said == ["your and Bo's", "your shared", "Bo's, Cy's and Di's"]


def test_closing_a_free_region_is_not_called_continuing_it():
    said = {}
    for game in (knotted_game(turns, rules="discovery") for turns in range(6)):
        claims = Effects(game.position).claims
        for effect, join in (each for move in game.placements() for each in claims(move)):
            verb = effect_text(effect, game.names, game.current).split()[0]
            said.setdefault(join.complete, set()).add(verb)
    assert said[True] == {"completes"} and "completes" not in said[False]
