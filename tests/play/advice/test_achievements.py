from datetime import date

import pytest
from support.results import result

from hyperburg.play.advice.achievements import Achievements
from hyperburg.play.advice.daily import deal_of, deal_with_id
from hyperburg.text.results import challenge_text, entry_text, outcome_text, tally_text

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
    assert {level: tally_text(tally) for level, tally in world.against.items() if tally} == {
        "casual": "1 won, 1 lost, 1 tied",
        "hard": "1 won, 0 lost",
    }
    assert list(map(outcome_text, world.results)) == [
        "Ann wins 3 to 2 against Bo and Cy",
        "Won 3 to 2 against hard and 1 more",
        "Tied 5 to 5 against casual",
        "Lost 5 to 9 against casual",
        "Won 9 to 5 against casual",
    ]


@pytest.mark.parametrize(
    ("rules", "results", "expected"),
    [
        ("classic", [], "casual"),
        ("classic", [result(None, "random")], "easy"),
        ("classic", [result(None, "casual"), result(None, "easy")], "steady"),
        ("classic", [result(None, "medium"), result(None, "hard", scores=LOST)], "hard"),
        ("classic", [result(None, "steady", marks=("take-back",))], "casual"),
        ("classic", [result(None, "steady", scores=(4, 4))], "casual"),
        ("classic", [result(None, "steady", rules="squares")], "casual"),
        ("classic", [result(None, "oracle")], "casual"),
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


def test_what_each_game_does_to_the_record():
    results, said = [], []
    for each in (
        result(scores=LOST),
        result(marks=("hint",)),
        result(),
        result(scores=(20, 5)),
        result(None, "hard"),
        result(None, "steady"),
        result(None, None),
    ):
        before = Achievements("classic", results)
        results.append(each)
        said.append(entry_text(each, before, Achievements("classic", results)))
    assert said == [
        "Against casual: 0 won, 1 lost.",
        "Against casual: 1 won, 1 lost. Played with hints.",
        "You have beaten casual!\nNext to beat: steady.",
        "Against casual: 3 won, 1 lost. Your best score yet.",
        "You have beaten hard!\nIt is the top of the ladder.",
        "You have beaten steady!\nAgainst steady: 1 won, 0 lost.",
        "This game is in your record.",
    ]


def test_the_line_for_a_friend_hides_nothing():
    deal = deal_of(date(2026, 12, 26))
    assert challenge_text(deal, result(None, "medium", size=20, marks=("hint", "length"))) == (
        "Hyperburg, the deal of 26 Dec 2026. Won 9 to 5 against medium, with hints and a changed"
        " length, in 20 moves. Your turn: Deal of the day, or New Game in the world Hexagons,"
        " 72 moves, seed 277893, you first against medium."
    )
    assert deal_with_id(deal.id) == deal and not deal_with_id("daily-soon")
