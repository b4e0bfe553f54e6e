"""Looking messages up in the player's language, and filling in their placeholders.

Write each message as one whole sentence or label, with named placeholders:

    tr("{name} finished a city.", name=name)
    ngettext("{n} chip left", "{n} chips left", chips)

The English text must be a literal, so that `tools/messages.py` can extract it. Call these functions
when the text is shown, never at import: a table of texts holds `Message`s instead.
Babel is imported only when it is needed, since loading a locale would slow the start.
"""

import gettext
import re
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from pathlib import Path

from hyperburg.core.messages import ContextMessage, Message

DOMAIN = "hyperburg"
CATALOGS = Path(__file__).with_name("locale")

# Between these two marks, a right-to-left name cannot reorder the sentence around it.
_START_ISOLATE = "\N{FIRST STRONG ISOLATE}"
_END_ISOLATE = "\N{POP DIRECTIONAL ISOLATE}"

# Translators: the name of your language in itself, such as "Deutsch", for the list of languages.
LANGUAGE_NAME = ContextMessage("the name of this language", "English")
_TRADITIONAL_CHINESE = {"hant", "tw", "hk", "mo"}

ENGLISH = "en"

_language = ENGLISH
_catalog = gettext.NullTranslations()


def set_language(language: str, catalogs: Path | None = None) -> None:
    """Make all later messages come in a language such as "ru"; in English if it has no catalog."""
    global _language, _catalog
    _catalog = gettext.translation(DOMAIN, catalogs or CATALOGS, [language], fallback=True)
    _language = language


def current_language() -> str:
    """Return the code of the language that messages are translated into."""
    return _language


def available_languages() -> list[str]:
    """Return the codes of English and of every language that has a compiled catalog."""
    compiled = CATALOGS.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return sorted({ENGLISH, *(path.parents[1].name for path in compiled)})


def language_name(language: str) -> str:
    """Return a language's name in that language, such as "Deutsch", or else its code."""
    catalog = gettext.translation(DOMAIN, CATALOGS, [language], fallback=True)
    name = catalog.pgettext(str(LANGUAGE_NAME.context), LANGUAGE_NAME.english)
    is_untranslated = name == LANGUAGE_NAME.english and language != ENGLISH
    return language if is_untranslated else name


def language_name_for_others(language: str) -> str:
    """Return a language's name in the current language, such as "German"."""
    from babel import Locale

    name = Locale.parse(language).get_language_name(_language) or language
    return name[:1].upper() + name[1:]


def matching_languages(wanted: Iterable[str]) -> list[str]:
    """Return the codes of the available languages that serve some locales, the best first.

    The locales, such as "de_AT.UTF-8", are given in the order in which they are wanted.
    """
    available = {language.lower(): language for language in available_languages()}
    codes = [code for locale in wanted for code in _codes_for(locale)]
    return [available[code] for code in codes if code in available]


def _codes_for(locale: str) -> list[str]:
    """Return the codes of the catalogs that would serve a locale, in small letters, best first."""
    language, *details = re.split("[-_.@]", locale.lower())
    if language == "zh":
        is_traditional = "hans" not in details and _TRADITIONAL_CHINESE.intersection(details)
        return ["zh_hant" if is_traditional else "zh_hans"]
    return [*(f"{language}_{detail}" for detail in details), language]


def tr(english: str, /, **values: object) -> str:
    """Translate a message, and fill in its placeholders."""
    return _fill(_catalog.gettext(english), values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate a message whose form depends on a count, which fills the placeholder `{n}`."""
    return _fill(_catalog.ngettext(singular, plural, n), {"n": n, **values})


def pgettext(context: str, english: str, /, **values: object) -> str:
    """Translate a message whose English text has several meanings."""
    return _fill(_catalog.pgettext(context, english), values)


def translate(message: Message) -> str:
    """Return the translation of a stored `Message`, with its placeholders filled in."""
    if message.plural:
        count = message.values["n"]
        assert isinstance(count, int)
        template = _catalog.ngettext(message.english, message.plural, count)
    elif message.context:
        template = _catalog.pgettext(message.context, message.english)
    else:
        template = _catalog.gettext(message.english)
    return _fill(template, message.values)


def format_number(number: float, decimals: int = 0) -> str:
    """Return a number as text with the language's separators, as in "10,000" or "3.5".

    It is rounded to `decimals` places, and so by default to a whole number.
    """
    if decimals == 0 and abs(number) < 1000:
        return str(round(number))
    from babel.numbers import format_decimal

    return str(format_decimal(number, f"#,##0.{'0' * decimals}".rstrip("."), _language))


def format_list(items: Iterable[str]) -> str:
    """Join names or labels as the language does, as in "Ann, Ben, and Cleo"."""
    isolated = [_isolate(item) for item in items]
    if len(isolated) < 2:
        return "".join(isolated)
    from babel.lists import format_list

    joined = format_list(isolated, locale=_language)
    return _adapt_conjunction(joined, isolated[-1]) if _language == "es" else joined


def format_parts(parts: Iterable[str]) -> str:
    """Join the parts of a label with no "and", as in "City, 3 tiles"."""
    return pgettext("between the parts of a label", ", ").join(map(_isolate, parts))


def format_sentences(sentences: Iterable[str]) -> str:
    """Join whole sentences into a paragraph. A Chinese full stop has its space built in."""
    paragraph = ""
    for sentence in sentences:
        needs_space = paragraph and unicodedata.east_asian_width(paragraph[-1]) not in ("W", "F")
        paragraph += f" {sentence}" if needs_space else sentence
    return paragraph


def format_date(when: date | datetime, skeleton: str = "yMMMd") -> str:
    """Write a date or a time as the language does. The CLDR skeleton says which parts to show."""
    from babel.dates import format_skeleton

    return format_skeleton(skeleton, when, locale=_language)


def _fill(template: str, values: Mapping[str, object]) -> str:
    """Fill a translated template's placeholders. With no values, it is returned untouched."""
    if not values:
        return template
    texts = {name: _as_text(value) for name, value in values.items()}
    if _language == "fr":
        template = _elide(template, texts)
    return template.format_map(texts)


def _elide(template: str, texts: Mapping[str, str]) -> str:
    """Return a French template with "de" and "que" shortened where a name needs that.

    A player's name needs it if it starts with a vowel.
    """
    for placeholder in ("name", "names"):
        accents_apart = unicodedata.normalize("NFD", texts.get(placeholder, ""))
        if re.match("[aeiouæœ]", accents_apart, re.IGNORECASE):
            word_before_name = rf"\b(d|qu)e (?=\{{{placeholder}\}})"
            template = re.sub(word_before_name, "\\1\N{RIGHT SINGLE QUOTATION MARK}", template)
    return template


def _adapt_conjunction(joined: str, last: str) -> str:
    """Return a Spanish list with its "y" changed to "e" before an i-sound."""
    start = joined.removesuffix(last)
    accents_apart = unicodedata.normalize("NFD", last).lower()
    # "Hielo" and "Yolanda" start with a consonant's sound, but "Hilda" and "Yvonne" do not.
    if re.match("i|hi(?![ae])|y(?![aeiou])", accents_apart):
        start = re.sub(" y $", " e ", start)
    return start + last


def _as_text(value: object) -> str:
    """Return a placeholder's value as text: a `Message` translated, an int with separators.

    Any other value is turned into a string, with isolate marks if it runs right to left.
    """
    if isinstance(value, Message):
        return translate(value)
    if type(value) is int:
        return format_number(value)
    return _isolate(str(value))


def _isolate(text: str) -> str:
    """Wrap right-to-left text in isolate marks, so that it keeps its place in a sentence."""
    if text.isascii() or not any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return text
    # A list has isolated each of its names already, and keeps the sentence's direction.
    return text if _START_ISOLATE in text else _START_ISOLATE + text + _END_ISOLATE
