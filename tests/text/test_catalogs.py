"""The committed catalogs are complete and current. `tools/messages.py` brings them up to date."""

import messages
import pytest
from babel.messages.mofile import read_mo

from hyperburg.text.translation import CATALOGS, DOMAIN, available_languages, language_name

every_language = pytest.mark.parametrize("language", messages.languages())


def ids_in(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def compiled_texts(path):
    with path.open("rb") as file:
        compiled = read_mo(file)
    texts = [(message.context, message.id, message.string) for message in compiled if message.id]
    return texts, compiled.plural_forms


def test_the_template_has_the_sources_messages():
    assert ids_in(messages.read_catalog(CATALOGS / f"{DOMAIN}.pot")) == ids_in(messages.extract())


def test_each_language_is_offered_under_a_name_of_its_own():
    languages = available_languages()
    assert set(languages) == {"en", *messages.languages()} >= {"ru", "de", "fr", "es", "zh_Hans"}
    assert len({*languages, *map(language_name, languages)}) == 2 * len(languages)


@every_language
def test_no_message_is_stale_missing_fuzzy_or_has_a_wrong_placeholder(language):
    catalog = messages.read_catalog(messages.catalog_path(language))
    assert ids_in(catalog) == ids_in(messages.extract())
    assert list(messages.faults(catalog)) == []


@every_language
def test_the_compiled_catalog_is_current(language, tmp_path):
    path = messages.catalog_path(language)
    messages.compile_catalog(messages.read_catalog(path), tmp_path / "fresh.mo")
    assert compiled_texts(path.with_suffix(".mo")) == compiled_texts(tmp_path / "fresh.mo")
