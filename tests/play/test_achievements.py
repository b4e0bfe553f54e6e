from datetime import date

import pytest
from support.results import result

from hyperburg.play.achievements import Achievements, Outcome, outcome_of
from hyperburg.play.daily_game import deal_of, deal_with_id

LOST = 5, 9


def test_wins_and_losses_go_to_the_strongest_opponent_of_one_person():
    world = Achievements(
        "classic",
        [
            result(None, "casual"),
            result("casual", None),
            result(None, "casual", scores=(5, 5)),
            result("hard", "easy", None, scores=(1, 2, 3), marks=("hint",)),
            result(None, None, "hard", scores=(3, 2, 1)),
            result(None, "hard", rules="canyons"),
        ],
    )
    assert {level: tally for level, tally in world.against.items() if tally} == {
        "casual": {Outcome.WON: 1, Outcome.LOST: 1, Outcome.TIED: 1},
        "hard": {Outcome.WON: 1},
    }
    outcomes = [None, Outcome.WON, Outcome.TIED, Outcome.LOST, Outcome.WON]
    assert list(map(outcome_of, world.results)) == outcomes


@pytest.mark.parametrize(
    ("rules", "results", "expected"),
    [
        ("classic", [], "easy"),
        ("classic", [result(None, "random")], "easy"),
        ("classic", [result(None, "casual"), result(None, "easy")], "steady"),
        ("classic", [result(None, "medium"), result(None, "hard", scores=LOST)], "hard"),
        ("classic", [result(None, "steady", marks=("take-back",))], "easy"),
        ("classic", [result(None, "steady", scores=(4, 4))], "easy"),
        ("classic", [result(None, "steady", rules="squares")], "easy"),
        ("classic", [result(None, "oracle")], "easy"),
        ("classic", [result(None, "hard")], None),
        ("school", [], "easy"),
        ("school", [result(None, "easy", rules="school")], "medium"),
        ("school", [result(None, "hard", rules="school")], None),
    ],
)
def test_the_next_opponent(rules, results, expected):
    assert Achievements(rules, results).next_opponent == expected


def test_best_scores_are_peoples_and_compare_within_a_length():
    results = [result(scores=(points, 99)) for points in (10, 40, 20, 30)]
    results.append(result(None, None, scores=(200, 300), size=120))
    bests = Achievements("classic", results).best_scores()
    assert [(best.result.size, best.place, best.points) for best in bests] == [
        *[(60, 1, 40), (60, 2, 30), (60, 3, 20)],
        *[(120, 1, 300), (120, 2, 200)],
    ]


def test_a_deals_id_names_it():
    deal = deal_of(date(2026, 12, 26))
    assert deal_with_id(deal.id) == deal
    assert deal_with_id("daily-soon") is None


@pytest.mark.parametrize(
    ("scores", "outcome"),
    [
        ((1, 3, 2), Outcome.WON),
        ((3, 3, 2), Outcome.WON),
        ((3, 1, 3), Outcome.TIED),
        ((1, 2, 3), Outcome.LOST),
    ],
)
def test_a_game_with_a_friend_counts_once_for_the_people_here(scores, outcome):
    game = result(None, None, None, scores=scores, friends=("", "", "cy"))
    assert Achievements("classic", [game]).total == {outcome: 1}
