import os
import signal
import sys

import isolation
import pytest
from hypothesis import HealthCheck, settings

from hyperburg.text.translation import ENGLISH, set_language

pytest_plugins = ["support.drawn_text", "support.pseudo_language", "support.window"]

isolation.isolate(alone=True)
os.environ.pop("XMODIFIERS", None)  # An input method would change the name fields.
os.environ["LANGUAGE"] = "en"  # For the games that tests start as programs.

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

# Started by `nohup` or with `&`, we ignore these, and so would each game that a test signals.
for name, usual in (("SIGINT", signal.default_int_handler), ("SIGHUP", signal.SIG_DFL)):
    if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_IGN:
        signal.signal(getattr(signal, name), usual)


def pytest_itemcollected(item):
    if "display" in item.fixturenames:
        item.add_marker(pytest.mark.linux)


def pytest_collection_modifyitems(config, items):
    """Leave out the tests that this machine cannot run."""
    can_run = {"windows": sys.platform == "win32", "network": isolation.is_isolated()}
    for marker, is_possible in can_run.items():
        if not is_possible:
            others = [item for item in items if item.get_closest_marker(marker)]
            config.hook.pytest_deselected(items=others)
            items[:] = [item for item in items if item not in others]


def pytest_terminal_summary(terminalreporter):
    if not isolation.is_isolated():
        terminalreporter.write_line(isolation.NOTICE, yellow=True)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's games or settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HYPERBURG_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def back_to_english():
    """A language that one test switches on does not reach the next."""
    yield
    set_language(ENGLISH)
