from dataclasses import replace

import pytest

from hyperburg.core.engine.kinds import Rate
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.lessons.tile_odds import sheets_of
from hyperburg.play.lessons.world_rules import topics_of
from hyperburg.text.score_table import pay_text


@pytest.mark.parametrize(
    ("world", "terrain", "text"),
    [
        ("squares", "meadow", "Paid at the end: 3 per complete city that it borders."),
        (
            "cube-3",
            "city",
            "Complete: 2 per cell and 2 per banner. Unfinished at the end: 1 per cell and 1 per"
            " banner.",
        ),
        ("canyons", "road", "2 per cell, complete or not. With 2 cells or fewer, only 1 per cell."),
        (
            "discovery",
            "sea",
            "Complete, with 3 cells or more: 2 per cell and 1 per town. Otherwise: 1 per town, at"
            " most 4.",
        ),
    ],
)
def test_points_are_worded_from_the_score_table(world, terrain, text):
    kind = RULE_SETS[world].kind_by_terrain[terrain]
    assert pay_text(kind) == text
    assert "17 per cell" in pay_text(replace(kind, unfinished=Rate(cell=17)))


@pytest.mark.parametrize(
    ("world", "points"),
    [("hexagons", [3, 3, 3, 8, 3, 6]), ("canyons", [14]), ("discovery", [4, 12])],
)
def test_the_pictures_score_what_the_rules_say(world, points):
    examples = [example for topic in topics_of(RULE_SETS[world]) for example in topic.examples]
    assert [award.score.points for each in examples for award in each.awards()] == points


@pytest.mark.parametrize("world", ["canyons", "hyperbolic", "hexagons", "triangles"])
def test_a_deck_is_shown_whole(world):
    rules = RULE_SETS[world]
    shown = [(tile, odds) for sheet in sheets_of(rules) for tile, odds, _ in sheet.entries]
    assert shown == list(rules.tiles.odds.items())


def test_tiles_that_are_too_many_are_shown_by_kind():
    faces, centers, _ = sheets_of(RULE_SETS["discovery"])
    odds = {entry.kind: entry.odds for entry in (*faces.entries, *centers.entries)}
    assert odds["1 sea face"] == pytest.approx(6 * 0.25 * 0.75**5)
    assert (odds["Town"], odds["No town"]) == pytest.approx((1 / 3, 2 / 3))
    faces, centers, likeliest = sheets_of(RULE_SETS["classic"])
    kinds = {"Plain", "Road", "River", "City", "Town", "Sea", "Spring", "Monastery"}
    assert {entry.kind for entry in centers.entries} == kinds
    assert sum(entry.odds for entry in centers.entries) == pytest.approx(1)
    assert len(faces.entries) == 16 and "755 tiles" in likeliest.remark
