"""French "de" and "que", and Spanish "y", change with the name that follows them."""

import pytest

from hyperburg.text.terrains import Whose, feature_phrase
from hyperburg.text.translation import format_list, set_language, tr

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


@pytest.mark.parametrize("name", ["Inés", "Íñigo", "iker", "Hilda", "Yvonne", "Isa y Ben"])
def test_spanish_and_becomes_e_before_an_i_sound(name):
    set_language("es")
    assert format_list(["Ana", name]) == f"Ana e {name}"
    assert format_list(["Ana y Iria", "Ben", name]) == f"Ana y Iria, Ben e {name}"


@pytest.mark.parametrize("name", ["Ben", "Hielo", "Yolanda", "Olga", "Eva y Inés", ""])
def test_spanish_and_stays_y_before_other_sounds(name):
    set_language("es")
    assert format_list(["Inés", name]) == f"Inés y {name}"
