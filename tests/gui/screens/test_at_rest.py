"""The screen at rest stays quiet, however long the game and however many play it."""

import pytest
from support.at_rest import MOST_BUTTONS, MOST_SIGNS, SignCounter, bot_game, buttons_among
from support.games import WORLDS

from hyperburg.gui.widgets.actions import Action


@pytest.mark.parametrize("rules", WORLDS)
def test_few_buttons_few_signs_and_no_ranking(bench, flat_screen, drawn_text, monkeypatch, rules):
    counter = SignCounter(monkeypatch)
    most_signs = 0
    for players in (2, 3, 4, 5):
        for game in bot_game(rules, players, stops=(5, 25, 60, 190, 299)):
            screen = flat_screen(game)
            if players % 2:  # The last tile is hidden, which brings the inset.
                screen.view.hidden = set(game.field)
            bench.settle()
            drawn_text.clear()
            signs = counter.signs_drawn_by(bench.one_pass)
            most_signs = max(most_signs, signs)
            assert signs <= MOST_SIGNS
            assert len(buttons_among(bench.controls)) <= MOST_BUTTONS
            assert not (screen.hand.choices or screen.layer.signs.diamonds or screen.layer.card)
            assert not (screen.layer.signs.tags or screen.layer.signs.balls)
            places = {place.split(":")[0] for place in drawn_text.strings.values()}
            assert not places & {"advisor_list.py", "board_signs.py"}
    assert most_signs > 2


def test_the_count_notices_the_signs_that_the_advisor_and_the_tags_add(
    bench, flat_screen, monkeypatch
):
    counter = SignCounter(monkeypatch)
    game = next(bot_game("classic", 5, stops=[100]))
    screen = flat_screen(game, "full")
    screen.act(Action.TAGS)
    assert counter.signs_drawn_by(bench.one_pass) > MOST_SIGNS
    assert len(buttons_among(bench.controls)) > MOST_BUTTONS
