"""Whatever a move can do to any kind of feature can be put into words."""

from itertools import product

import pytest
from support.wording import NAMES, is_untranslated, numbers_in

from hyperburg.core.engine.feature import Extent
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.advice.effect_types import Effect, Verb
from hyperburg.text.effects import effect_text

KINDS = {kind.terrain: kind for rules in RULE_SETS.values() for kind in rules.kinds}
HOLDERS = [(0,), (1,), (0, 1), (1, 3, 4)]


@pytest.mark.parametrize("verb", Verb)
@pytest.mark.usefixtures("pseudo_language")
def test_every_effect_has_a_sentence_in_the_catalog_with_its_points(verb):
    for kind, holders in product(KINDS.values(), HOLDERS):
        effect = Effect(verb, Extent(kind, 3, 1), holders, others=(2,), points=7)
        text = effect_text(effect, NAMES, you=0)
        assert not is_untranslated(text)
        assert numbers_in(text) == ([7] if effect.pays or verb is Verb.LEAVES else [])


@pytest.mark.parametrize("verb", Verb)
def test_a_player_named_you_changes_nothing_but_the_name(verb):
    effect = Effect(verb, Extent(KINDS["city"], 3, 0), (1,), others=(1,), points=7)
    usual = effect_text(effect, ["Ann", "Bob"], you=0)
    assert effect_text(effect, ["Ann", "You"], you=0) == usual.replace("Bob", "You")
