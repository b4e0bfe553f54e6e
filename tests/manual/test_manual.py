"""The manual's examples run, its links lead somewhere, and nothing is offered beyond it."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from support.games import knotted_game

import hyperburg
import hyperburg.school
from hyperburg import Bot, Game, Tile, save
from hyperburg.school import SchoolBot, SchoolGame

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
    save(knotted_game(25), tmp_path / "evening.hyperburg")
    command = [sys.executable, "-m", *shlex.split(line)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout or (tmp_path / "early.png").exists()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_are_there(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    for target, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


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
