from hyperburg.text.feature_card import Tone, card_lines, card_title
from support.games import staged_game

from hyperburg.play.advice.holdings import facts_of


def card_of(game, cell, zone):
    position = game.position
    facts = facts_of(position, position.features.at(cell, zone))
    return card_title(facts), card_lines(facts, [], ["Ann", "Bob"])


def test_a_held_feature_has_its_owner_its_worth_and_its_gaps():
    game = staged_game(("CPPCPP/P", (0, 1, 0), "+x"))
    _, (owner, worth, finish, gap) = card_of(game, (0, 1, 0), 0)
    assert (owner.text, owner.player) == ("Ann: 1 knight", 0)
    assert worth.text == "Worth 2 now, 6+ if completed"
    assert finish.text == "To finish it, fill 1 gap and end it there:"
    assert (gap.text, gap.tone) == ("• needs a city; 42% of tiles fit", Tone.ASIDE)


def test_a_completed_feature_says_who_was_paid():
    paid, unpaid = (staged_game(("PPPCPP/P", (0, 1, 0), chip)) for chip in ("-y", None))
    title, lines = card_of(paid, (0, 1, 0), 3)
    assert title == "City of 2 cells"
    assert [line.text for line in lines] == ["Completed, with 4 to Ann."]
    assert card_of(unpaid, (0, 1, 0), 3)[1][0].text == "Completed, with no chip on it."
