"""The sentences about results carry the right facts, and tell the cases apart."""

from datetime import date

import pytest
from support.results import result
from support.wording import numbers_in

from hyperburg.play.achievements import Achievements
from hyperburg.play.daily_game import deal_of
from hyperburg.storage.results import Mark
from hyperburg.text.opponents import opponent_name
from hyperburg.text.results import challenge_text, marks_text, outcome_text, record_change_text
from hyperburg.text.worlds import world_title

pytestmark = pytest.mark.usefixtures("pseudo_language")


@pytest.mark.parametrize(
    ("game", "numbers"),
    [
        (result(None, "casual", scores=(5, 9)), [5, 9]),
        (result("hard", "easy", None, scores=(2, 1, 3)), [3, 2]),
        (result(None, None, "hard", scores=(1, 3, 2)), [3, 2, 1]),
        (result(None, None, "hard", scores=(4, 4, 2)), [4, 4, 2]),
        (result(None, None, scores=(4, 4)), []),
    ],
)
def test_an_outcome_gives_the_persons_or_the_winners_score_first(game, numbers):
    assert numbers_in(outcome_text(game)) == numbers


def test_every_way_for_a_game_to_end_has_its_own_sentence():
    texts = {
        outcome_text(result(None, level)._replace(scores=scores, winners=winners))
        for level in (None, "easy")
        for scores, endings in (((5, 5), [(0,), (1,), (0, 1)]), ((), [(0,), (1,), ()]))
        for winners in endings
    }
    assert len(texts) == 12


def test_every_mark_has_its_own_label_and_so_has_an_unknown_one():
    labels = {marks_text([mark]) for mark in [*Mark, "oracle"]}
    assert len(labels - {""}) == len(Mark) + 1
    assert marks_text([]) == ""


def test_what_each_game_does_to_the_record():
    results = []

    def say(game):
        before = Achievements("classic", results)
        results.append(game)
        return record_change_text(game, before, Achievements("classic", results))

    assert numbers_in(say(result(scores=(5, 9)))) == [0, 1]
    assert marks_text(["hint"]) in say(result(marks=("hint",)))
    assert numbers_in(say(result())) == [2, 1]
    best = say(result(scores=(20, 5)))
    plain = say(result(scores=(6, 5)))
    assert best.startswith(plain.replace("4", "3")) and len(best) > len(plain)
    assert not numbers_in(say(result(None, "hard"))), "the top of the ladder is no mere tally"
    assert numbers_in(say(result(None, "hard"))) == [2, 0]


def test_the_line_for_a_friend_hides_nothing():
    deal = deal_of(date(2026, 12, 26))
    played = result(None, "medium", size=20, marks=("hint", "length"))
    line = challenge_text(deal, played)
    assert numbers_in(line)[-5:] == [9, 5, 20, 72, 277893]
    for fact in (marks_text(played.marks), world_title("hexagons"), opponent_name("medium")):
        assert fact in line
