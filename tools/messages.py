"""Bring the catalogs up to date with the source, compile them, and report what they still need.

tools/messages.py        the template and every language
tools/messages.py ru     one language, whose catalog is created if it is new
"""

import argparse
import gettext
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from hyperburg.text.translation import CATALOGS, DOMAIN

PACKAGE = Path(__file__).resolve().parents[1] / "hyperburg"

_KEYWORDS = {
    "tr": None,
    "Message": None,
    "ngettext": (1, 2),
    "PluralMessage": (1, 2),
    "pgettext": ((1, "c"), 2),
    "ContextMessage": ((1, "c"), 2),
}
# A date that never changes, so that a catalog changes only when its messages do.
_DATE = datetime(2027, 1, 1, tzinfo=UTC)
_CONTEXT_NOTES = {
    "object": "Fills {feature} in other messages, always as a direct object (the accusative).",
    "mark": "An item of the list {marks}: a reason why a result does not count.",
    "opponent": "The name of a computer player.",
    "player": "A color, as the name of a player who has typed none.",
}
_PLACEHOLDER_NOTES = {
    "feature": 'is a phrase with the context "object", such as "your city". Keep it the object.',
    "features": 'is a list of phrases with the context "object". Keep it the object.',
    "name": "is a name as it was typed. It cannot be declined, and its gender is unknown.",
    "names": "is a list of one or more names, which cannot be declined.",
    "bot": 'is a computer player\'s name, such as "Knight". It cannot be declined.',
    "bots": "is a list of computer players' names, which cannot be declined.",
    "world": 'is a world\'s name, such as "Canyons". It cannot be declined.',
    "cause": "is another message: a clause with no capital and no full stop.",
    "reason": "is another message: a clause with no capital and no full stop.",
    "found": "is a value quoted from a damaged file.",
    "key": "is a key of a JSON file, which stays English, or in a shortcut the Ctrl or Cmd key.",
    "marks": 'is a list of messages with the context "mark".',
    "sides": 'is a list such as "2 road sides and 1 city side".',
    "verdict": "is the coach's opinion of a move, as a label.",
}


@cache
def _found_messages() -> list[Message]:
    """Return each use of a message in the source, with its "Translators:" comment."""
    found = extract_from_dir(
        PACKAGE, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    # Line numbers are left out, since they would change the catalogs with every edit.
    return [
        Message(english, locations=[(Path(path).as_posix(), 0)], auto_comments=notes, context=where)
        for path, _, english, notes, where in found
    ]


def extract() -> Catalog:
    """Return a catalog of every message in the source, with notes and no translations."""
    catalog = _empty_catalog(None)
    for message in _found_messages():
        notes = [*message.auto_comments, *_standard_notes(message)]
        catalog.add(
            message.id, locations=message.locations, auto_comments=notes, context=message.context
        )
    return catalog


def _empty_catalog(language: str | None) -> Catalog:
    """Return a catalog that has only its header."""
    return Catalog(
        locale=language,
        project="Hyperburg",
        version="1",
        header_comment="# Hyperburg's messages. docs/translating.md says how to translate them.",
        msgid_bugs_address="none",
        last_translator="Hyperburg",
        language_team="Hyperburg",
        creation_date=_DATE,
        revision_date=_DATE,
        fuzzy=False,
    )


def _standard_notes(message: Message) -> list[str]:
    """Return the notes that explain a message's context and its usual placeholders."""
    names = sorted(placeholders(forms(message.id)[-1]) & _PLACEHOLDER_NOTES.keys())
    notes = [f"{{{name}}} {_PLACEHOLDER_NOTES[name]}" for name in names]
    if message.context in _CONTEXT_NOTES:
        notes.insert(0, _CONTEXT_NOTES[message.context])
    return notes


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return a message's id or translation as a list, with one text for each plural form."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def placeholders(text: str) -> set[str]:
    """Return the names between braces in a text. A stray brace counts as the name "{"."""
    try:
        fields = list(Formatter().parse(text))
    except ValueError:
        return {"{"}
    return {f"{name}{how or ''}{spec}" for _, name, spec, how in fields if name is not None}


def catalog_path(language: str, folder: Path = CATALOGS) -> Path:
    """Return the path of a language's .po file. The compiled .mo file lies beside it."""
    return folder / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def languages() -> list[str]:
    """Return the codes of the languages that have a .po file."""
    return sorted(path.parents[1].name for path in CATALOGS.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def read_catalog(path: Path) -> Catalog:
    """Read a .po or .pot file. Raises PoFileError at a line that cannot be read."""
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated_catalog(language: str, folder: Path = CATALOGS) -> Catalog:
    """Return a language's catalog with exactly the source's messages.

    A message whose English has changed a little keeps its translation, marked as fuzzy.
    """
    path = catalog_path(language, folder)
    catalog = read_catalog(path) if path.exists() else _empty_catalog(language)
    catalog.update(extract())
    return catalog


def save_catalog(catalog: Catalog, path: Path) -> None:
    """Write a .po or .pot file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, include_lineno=False, ignore_obsolete=True)


def compile_catalog(catalog: Catalog, path: Path) -> None:
    """Write a .mo file. A message that has a fault is left out, and so is shown in English."""
    compiled = _empty_catalog(None)
    compiled.mime_headers = catalog.mime_headers
    for message in catalog:
        if message.id and not fault_of(message, catalog):
            compiled.add(message.id, message.string, context=message.context)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_mo(file, compiled)


def fault_of(message: Message, catalog: Catalog) -> str | None:
    """Say what is wrong with a message's translation, or return None if it can be used."""
    translations = forms(message.string)
    if not all(translations) or (message.pluralizable and len(translations) != catalog.num_plurals):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    english = forms(message.id)
    allowed = placeholders(english[0]) | placeholders(english[-1])
    if message.pluralizable:
        allowed.add("n")
    for form, translation in enumerate(translations):
        # Russian's first form also serves 21, so it needs the number even if "a tile" does not.
        model = english[0] if form in _singular_forms(catalog.plural_expr) else english[-1]
        if not placeholders(model) <= placeholders(translation) <= allowed:
            return "wrong placeholders"
    return None


@cache
def _singular_forms(plural_rule: str) -> set[int]:
    """Return the numbers of the plural forms that a language uses for no count above one."""
    form_of = gettext.c2py(plural_rule)
    return {form_of(1)} - {form_of(count) for count in range(2, 200)}


def faults(catalog: Catalog) -> Iterator[str]:
    """Yield a line for each message whose translation is missing, fuzzy or wrong."""
    for message in catalog:
        if message.id and (fault := fault_of(message, catalog)):
            context = f"[{message.context}] " if message.context else ""
            yield f"{fault}: {context}{forms(message.id)[0]}"


def update(language: str, folder: Path = CATALOGS) -> list[str]:
    """Update and compile one language's catalog, and return its faults."""
    catalog = updated_catalog(language, folder)
    path = catalog_path(language, folder)
    save_catalog(catalog, path)
    compile_catalog(catalog, path.with_suffix(".mo"))
    return list(faults(catalog))


def _language_code(text: str) -> str:
    """Check a language code from the command line, and return its usual spelling."""
    try:
        return str(Locale.parse(text.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{text} is not a code such as ru or pt_BR") from None


def main() -> None:
    """Update and compile the chosen catalogs, print their faults, and fail if there are any."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("language", nargs="?", type=_language_code)
    chosen = parser.parse_args().language
    if not chosen:
        save_catalog(extract(), CATALOGS / f"{DOMAIN}.pot")
    found = {language: update(language) for language in ([chosen] if chosen else languages())}
    for language, lines in found.items():
        print(f"{language}: {len(lines)} to do", *sorted(lines), sep="\n  ")
    sys.exit(any(found.values()))


if __name__ == "__main__":
    main()
