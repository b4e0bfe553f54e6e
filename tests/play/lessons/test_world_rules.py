"""The illustrated rules, the score tables and the pages of tiles."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from support.wording import numbers_in

from hyperburg.core.engine.feature_kind import Rate
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.school.game import RED, PaperGame
from hyperburg.play.lessons.classic_rules import TOPICS
from hyperburg.play.lessons.tile_odds import TileGroup, sheets_of
from hyperburg.play.lessons.world_rules import SCHOOL_EXAMPLES, SCHOOL_SIZE, topics_of
from hyperburg.text.score_table import odds_caption, pay_text, sheet_remark

ROOT = Path(__file__).parents[3]


def what_counts(extent):
    """The numbers that a feature is paid for."""
    kind, size, extras = extent
    if kind.grows_by_neighbors:
        return [size - 1]
    counts = [size] if kind.pays_for_cells else []
    return [*counts, extras] if extras or not counts else counts


@pytest.mark.parametrize(
    ("world", "terrain", "numbers"),
    [
        ("squares", "meadow", [3]),
        ("cube-3", "city", [2, 2, 1, 1]),
        ("canyons", "road", [2, 2, 1]),
        ("discovery", "sea", [3, 2, 1, 1, 4]),
    ],
)
def test_points_are_worded_from_the_score_table(world, terrain, numbers):
    kind = RULE_SETS[world].kind_by_terrain[terrain]
    assert numbers_in(pay_text(kind)) == numbers
    assert 17 in numbers_in(pay_text(replace(kind, unfinished=Rate(cell=17))))


@pytest.mark.parametrize(
    ("world", "points"),
    [
        ("classic", [4, 4, 3, 5, 3, 8, 6, 0, 3, 7, 8, 10, 2]),
        ("hexagons", [3, 3, 3, 8, 3, 6]),
        ("canyons", [14]),
        ("discovery", [4, 12]),
    ],
)
def test_each_caption_gives_the_size_and_the_points_that_the_rules_do(world, points):
    examples = [example for topic in topics_of(RULE_SETS[world]) for example in topic.examples]
    scored = [example for example in examples if numbers_in(example.caption)]
    assert [numbers_in(example.caption)[-1] for example in scored] == points
    for example in scored:
        assert example.awards()
        for score, extent, _ in example.awards():
            assert numbers_in(example.caption) == [*what_counts(extent), score.points]


def test_the_school_examples_are_what_their_captions_say():
    games = []
    for moves in SCHOOL_EXAMPLES.values():
        games.append(PaperGame(SCHOOL_SIZE))
        for square in moves:
            games[-1].play(square)
    assert (games[0].current, games[0].over, games[1].winner) == (RED, False, RED)


def test_the_manual_has_every_picture_with_its_true_caption():
    text = " ".join((ROOT / "docs" / "rules.md").read_text(encoding="utf-8").split())
    pictures = re.findall(r"\]\(\.\./(assets/pictures/[^)]+)\)", text)
    assert pictures == [f"assets/pictures/rules-{topic.name}.png" for topic in TOPICS]
    assert all((ROOT / picture).is_file() for picture in pictures)
    for topic in TOPICS:
        for example in topic.examples:
            assert str(example.caption) in text


@pytest.mark.parametrize("world", ["canyons", "hyperbolic", "hexagons", "triangles"])
def test_a_deck_is_shown_whole(world):
    rules = RULE_SETS[world]
    shown = [(tile, odds) for sheet in sheets_of(rules) for tile, odds, _ in sheet.entries]
    assert shown == list(rules.tiles.odds.items())


def test_discoverys_groups_of_tiles_have_their_odds():
    sides, centers, _ = sheets_of(RULE_SETS["discovery"])
    odds = {entry.group: entry.odds for entry in (*sides.entries, *centers.entries)}
    assert odds[TileGroup("sea", 1)] == pytest.approx(6 * 0.25 * 0.75**5)
    assert (odds[TileGroup("town")], odds[TileGroup(None)]) == pytest.approx((1 / 3, 2 / 3))


def test_hyperburgs_tiles_are_grouped_by_their_sides_and_by_their_center():
    rules = RULE_SETS["classic"]
    sides, centers, common = sheets_of(rules)
    terrains = {None, "road", "river", "city", "town", "sea", "spring", "monastery"}
    assert {entry.group.terrain for entry in centers.entries} == terrains
    assert sum(entry.odds for entry in centers.entries) == pytest.approx(1)
    assert len({odds_caption(entry) for entry in sides.entries}) == 16
    assert numbers_in(sheet_remark(rules, common)) == [755]
