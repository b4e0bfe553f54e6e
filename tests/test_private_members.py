"""No test or tool uses a private member in the ways that ruff's rule SLF001 cannot see."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
TAKE_A_NAME = {"setattr", "getattr", "delattr", "object"}  # The last is `patch.object`.
PRIVATE_NAME = re.compile(r"_(?!_)")
# `os._exit` and a named tuple's members are public, in spite of their names.
PRIVATE_MEMBER = re.compile(r"(?<=\w)(?<!self)\._(?!_|exit\b|replace\b|asdict\b|fields\b)")


def texts_in(node):
    constants = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
    return [value for value in constants if isinstance(value, str)]


def is_private_use(node):
    """Return whether a node imports a private name, or names a private member in a string."""
    match node:
        case ast.ImportFrom(names=names):
            return any(PRIVATE_NAME.match(each.name) for each in names)
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[_, member, *_]):
            return name in TAKE_A_NAME and any(map(PRIVATE_NAME.match, texts_in(member)[:1]))
        case ast.Constant(value=str(text)):
            return bool(PRIVATE_MEMBER.search(text))
    return False


def lines_with_private_uses(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if is_private_use(node)]


def test_no_private_member_is_imported_patched_or_used_by_a_program_in_a_string():
    paths = {*ROOT.glob("tests/**/*.py"), *ROOT.glob("tools/**/*.py")} - {Path(__file__)}
    assert len(paths) > 100
    found = {path: lines_with_private_uses(path.read_text("utf-8")) for path in paths}
    assert {path: lines for path, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    "source",
    [
        "from game import _LIMIT",
        "monkeypatch.setattr(game, '_LIMIT', 1)",
        "monkeypatch.setattr(game, f'_{kind}_LIMIT', 1)",
        "monkeypatch.setattr('game._LIMIT', 1)",
        "run_python('print(game._LIMIT)')",
    ],
)
def test_each_way_would_be_found(source):
    assert lines_with_private_uses(source) == [1]
