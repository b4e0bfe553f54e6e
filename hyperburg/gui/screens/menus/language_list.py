"""Choosing the window's language, from the setting or from the system's languages."""

import unicodedata
from functools import partial

from hyperburg.core.formats.values import describe
from hyperburg.core.messages import Message
from hyperburg.desktop.languages import system_languages
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.typeface import is_simple
from hyperburg.storage.settings import Settings
from hyperburg.text.translation import (
    ENGLISH,
    available_languages,
    current_language,
    language_name,
    language_name_for_others,
    matching_languages,
    set_language,
    tr,
)

FOLLOW_SYSTEM = ""
"""The setting's value until the player chooses a language."""


def apply_language_setting(settings: Settings) -> list[Message]:
    """Switch to the language in the settings, which a person may have typed into their file.

    The setting becomes that language's code. One that names no language of ours is reset. Returns a
    list with a warning about that, or else an empty list.
    """
    typed = settings.language.strip()
    language = _language_called(typed) if typed else None
    settings.language = language or FOLLOW_SYSTEM
    use_language(settings.language)
    if language or not typed:
        return []
    return [
        Message(
            'The setting "language" was reset, because Hyperburg has no language called {name}.',
            name=describe(typed),
        )
    ]


def _language_called(typed: str) -> str | None:
    """Return the code of the language that "ru-RU", "Russian" or "Русский" means, if we have it."""
    if matching := matching_languages([_plain_letters(typed)]):
        return matching[0]
    for language in available_languages():
        names = language_name(language), language_name_for_others(language)
        if _plain_letters(typed) in map(_plain_letters, names):
            return language
    return None


def _plain_letters(name: str) -> str:
    """Return a name in lower case, without accents or wide letters: "espanol" for "Español"."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def use_language(setting: str) -> None:
    """Translate the window into a language, or into the system's if the code is empty.

    A language that we lack, or for which this computer has no font, is passed over for the
    system's, and at last for English.
    """
    wanted = matching_languages([setting, *system_languages()])
    set_language(next(filter(has_font, wanted), ENGLISH))


def has_font(language: str) -> bool:
    """Return whether this computer can draw a language, judging by the letters of its name."""
    name = language_name(language)
    if is_simple(name):
        return True
    from hyperburg.gui.widgets.text.fonts import font_for  # Late: few languages need it.

    return all(map(font_for, name))


class LanguageList(Dialog):
    """The dialog with a button for each language. A click changes the language at once."""

    size = (440, 400)
    """The height is only a guess. `draw` fits it to the rows before the dialog is seen."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._names = {language: language_name(language) for language in available_languages()}
        self._lacking_fonts = {language for language in self._names if not has_font(language)}
        self.title = tr("Language")
        self.first_control = f"language {current_language()}"

    def draw(self, area: Rect) -> None:
        """Draw a button for each language, and the switch that follows the system's language.

        A language with no font is disabled. The dialog is then made as high as its rows need.
        """
        form = Form(area)
        for language, name in sorted(self._names.items(), key=lambda item: item[1]):
            control = f"language {language}"
            if language in self._lacking_fonts:
                # Its own name could not be drawn either.
                name = language_name_for_others(language)
                label = tr("{language}: this computer has no font for it", language=name)
                widgets.button(control, label, form.take(44, 8), None)
            else:
                choose = partial(self._choose, language)
                is_current = language == current_language()
                widgets.button(control, name, form.take(44, 8), choose, lit=is_current, size=20)
        form.take(0, theme.GAP)
        follows_system = self._host.settings.language == FOLLOW_SYSTEM
        label = tr("Same as this computer")
        widgets.switch("system language", label, form.take(), follows_system, self._follow_system)
        form.fit_height(self)

    def _choose(self, language: str) -> None:
        """Change to a language, save that in the settings, and close the list."""
        self._change_setting(language)
        self._host.close_dialog()

    def _follow_system(self, follows: bool) -> None:
        """Use the system's language from now on, or else keep the current one, and save that."""
        self._change_setting(FOLLOW_SYSTEM if follows else current_language())

    def _change_setting(self, setting: str) -> None:
        """Save a language code in the settings, and translate the window into that language."""
        self._host.settings.language = setting
        self._host.save_settings()
        use_language(setting)
        self.title = tr("Language")
