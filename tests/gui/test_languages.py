"""In every language, each screen's texts fit the smallest window and come from the catalog."""

import pkgutil
import re
from contextlib import closing
from importlib import import_module

import pytest
from babel import Locale
from support.panels import Bench
from support.pseudo_language import LANGUAGE as PSEUDO_LANGUAGE
from support.wording import is_untranslated

from hyperburg.gui import screens
from hyperburg.gui.screens.menus.file_chooser import FileChooser
from hyperburg.gui.screens.screen import Dialog, Screen
from hyperburg.storage.settings import SMALLEST_WINDOW
from hyperburg.text.translation import available_languages, language_name, set_language


@pytest.fixture
def take_tour(display, drawn_text, monkeypatch, tmp_path):
    """Return a function that tours the application in the current language."""
    from support.whole_tour import WholeTour

    from hyperburg.gui.window.launch import hidden_window

    monkeypatch.setenv("HOME", str(tmp_path))  # The file chooser starts there.

    def take():
        # The hidden window lends its OpenGL context to the views, which are never painted.
        with closing(hidden_window()), closing(Bench()) as bench:
            bench.resize(*SMALLEST_WINDOW)
            tour = WholeTour(bench, drawn_text, monkeypatch, tmp_path)
            with closing(tour.app):
                FileChooser.last_folder = None  # Another test may have left its own there.
                tour.visit_everything()
        assert len(tour.strings) > 800
        return tour

    return take


def misfits_of(tour):
    """Return a line for each text that is shrunk or cut off, unless it holds a path."""
    misfits = {text: at for text, at in tour.misfits.items() if not re.search(r"/\w+/", text)}
    return [f"{at}: shrunk or cut off: {text!r}" for text, at in misfits.items()]


def english_in(tour):
    """Return a line for each text that is not wholly in the pseudo-language."""
    locale = Locale(PSEUDO_LANGUAGE)
    words = {*map(language_name, available_languages()), "home"}
    for names in (*locale.days["format"].values(), *locale.months["format"].values()):
        words.update(names.values())
    names = "|".join(sorted(words, key=len, reverse=True))
    not_messages = re.compile(rf"/\S+|.*\.hyperburg$|\b({names})\b")
    found = {
        text: at for text, at in tour.strings.items() if is_untranslated(not_messages.sub("", text))
    }
    return [f"{at}: not from the catalog: {text!r}" for text, at in found.items()]


def unvisited_by(tour):
    """Return a line for each kind of screen or dialog that the tour has not shown."""
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
    kinds = [Screen, Dialog]
    for kind in kinds:
        kinds += [each for each in kind.__subclasses__() if each.__module__.startswith("hyperburg")]
    unvisited = [kind for kind in kinds if not any(issubclass(each, kind) for each in tour.visited)]
    return [f"{kind.__name__}: not shown by tests/support/whole_tour.py" for kind in unvisited]


def fail_on(lines):
    if lines:
        pytest.fail("\n".join(sorted(lines)), pytrace=False)


@pytest.mark.parametrize("language", available_languages())
def test_fits(take_tour, language):
    set_language(language)
    fail_on(misfits_of(take_tour()))


@pytest.mark.usefixtures("pseudo_language")
def test_no_text_bypasses_the_catalog_and_longer_texts_fit(take_tour):
    tour = take_tour()
    fail_on(english_in(tour) + misfits_of(tour) + unvisited_by(tour))
