"""The manual's examples run, its links and tables are true, and nothing is offered beyond it."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from dataclasses import fields
from pathlib import Path

import pytest
from support.games import knotted_game

import hyperburg
import hyperburg.school
from hyperburg import Bot, Game, Tile
from hyperburg.core.formats import save_game
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.worlds import world_named
from hyperburg.school import SchoolBot, SchoolGame
from hyperburg.storage.settings import Settings

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "example", blocks("docs/api.md", "python"), ids=["game", "moves", "surface", "school"]
)
def test_the_python_examples_run(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize(
    "line",
    [
        pytest.param(line, marks=[pytest.mark.opengl] if " render " in line else [])
        for line in "".join(blocks("docs/commands.md", "sh")).splitlines()
    ],
)
def test_the_commands_run(line, tmp_path):
    save_game(knotted_game(25), tmp_path / "evening.hyperburg")
    command = [sys.executable, "-m", *shlex.split(line)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    written = re.search(r"--out (\S+)", line)
    assert (tmp_path / written[1]).exists() if written else done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_are_there(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    for target, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_the_pictures_stay_under_15_mb():
    assert 0 < sum(path.stat().st_size for path in (ROOT / "assets").rglob("*.*")) < 15_000_000


def test_every_picture_is_shown():
    manual = " ".join(page.read_text("utf-8") for page in PAGES)
    shown = set(re.findall(r"assets/pictures/([^)]+)\)", manual))
    assert shown == {path.name for path in (ROOT / "assets/pictures").glob("[!.]*")}


def test_the_changelog_begins_with_this_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    versions = re.findall(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)
    assert versions[0] == project["version"]


def test_each_world_in_the_gallery_has_its_command():
    readme = (ROOT / "README.md").read_text("utf-8")
    pictured = re.findall(r"pictures/world-(.*?)\.jpg", readme)
    assert pictured == re.findall(r"run\.py --rules ([\w-]+)", readme)
    assert pictured and set(pictured) <= set(RULE_SETS)


def test_the_table_of_worlds_has_their_chips_and_lengths():
    page = (ROOT / "docs/worlds.md").read_text("utf-8")
    rows = re.findall(r"^\| `([\w-]+)` \|.*?\|.*?\| (\d+) \| (\d+) \|", page, re.MULTILINE)
    assert rows == [
        (name, str(rules.chips), str(world_named(name).length)) for name, rules in RULE_SETS.items()
    ]


def test_the_table_of_settings_has_every_key():
    table = (ROOT / "docs/format.md").read_text("utf-8").partition("## Settings")[2]
    keys = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|(.*?)\|", table, re.MULTILINE)))
    assert sorted(keys) == sorted(["version", *(setting.name for setting in fields(Settings))])


def test_the_files_that_the_architecture_names_exist():
    for name in re.findall(r"`([\w/]+\.py)`", (ROOT / "docs/architecture.md").read_text("utf-8")):
        assert (ROOT / name).exists() or (ROOT / "hyperburg" / name).exists(), name


def test_nothing_is_offered_that_the_manual_does_not_name():
    words = set(
        re.findall(
            r"\w+", " ".join(re.findall(r"`(.*?)`", (ROOT / "docs/api.md").read_text("utf-8")))
        )
    )
    things = Game(), Tile.parse("RRCVVP/R"), Bot("easy"), SchoolGame(), SchoolBot("easy")
    offered = {name for thing in things for name in dir(thing) if not name.startswith("_")}
    game = Game(seed=1)
    move = game.claims(game.placements()[0])[0]
    game.play(move)
    scored = next(scores for _ in range(59) if (scores := game.pass_turn()))[0]
    offered |= {*move._fields, *scored._fields}
    assert offered | {*hyperburg.__all__, *hyperburg.school.__all__} <= words
