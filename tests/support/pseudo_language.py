"""A made-up language, with accents and 40% longer, that goes through a real gettext catalog.

Text that is still plain English in it has bypassed the catalog.
"""

import re
from math import ceil

import pytest
from babel.messages.mofile import write_mo
from messages import extract

from hyperburg.text.translation import DOMAIN, set_language

# Babel must know the code, and Esperanto is not among the languages planned.
LANGUAGE = "eo"
_ACCENTS = str.maketrans("aeiouyAEIOU", "áéíöüýÁÉÍÖÜ")
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")


def pseudo(english):
    """Accent the vowels and lengthen the words, leaving the placeholders alone."""
    parts = _PLACEHOLDER.split(english)
    letters_seen = letters_added = 0

    def lengthen(word):
        nonlocal letters_seen, letters_added
        letters_seen += len(word[0])
        extra = ceil(letters_seen * 0.4) - letters_added
        letters_added += extra
        text = word[0].rstrip()
        return text.translate(_ACCENTS) + "ñ" * extra + word[0][len(text) :]

    parts[::2] = [re.sub(r"[A-Za-z][a-z'’]* ?", lengthen, part) for part in parts[::2]]
    return "".join(parts)


@pytest.fixture(scope="session")
def pseudo_catalogs(tmp_path_factory):
    catalog = extract()
    for message in catalog:
        if message.pluralizable:
            message.string = tuple(map(pseudo, message.id))
        elif message.id:
            message.string = pseudo(message.id)
    folder = tmp_path_factory.mktemp("catalogs")
    path = folder / LANGUAGE / "LC_MESSAGES" / f"{DOMAIN}.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalog)
    return folder


@pytest.fixture
def pseudo_language(pseudo_catalogs):
    """Switch the pseudo-language on for one test."""
    set_language(LANGUAGE, pseudo_catalogs)
    yield
    set_language("en")
