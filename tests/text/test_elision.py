"""French shortens "de" and "que" before a name that starts with a vowel."""

import pytest

from hyperburg.text.terrains import Whose, feature_phrase
from hyperburg.text.translation import set_language, tr

APOSTROPHE = "\N{RIGHT SINGLE QUOTATION MARK}"


@pytest.mark.parametrize("name", ["Anne", "Écuyer", "inès", "Œdipe"])
def test_a_name_with_a_first_vowel_shortens_the_word_before_it(name):
    set_language("fr")
    assert feature_phrase("city", Whose.NAMED, name).endswith(f" d{APOSTROPHE}{name}")
    assert tr("plus que {names}", names=name) == f"plus qu{APOSTROPHE}{name}"


@pytest.mark.parametrize("name", ["Ben", "Yann", "Jean de Orléans", "de {name}", ""])
def test_other_names_stay_as_they_were_typed(name):
    set_language("fr")
    assert feature_phrase("city", Whose.NAMED, name).endswith(f" de {name}")


def test_a_longer_word_is_not_shortened():
    set_language("fr")
    assert tr("aide {name}", name="Anne") == "aide Anne"


def test_spanish_keeps_its_de():
    set_language("es")
    assert tr("de {name}", name="Ana") == "de Ana"
