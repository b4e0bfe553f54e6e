"""Only the window sets the fields of the global `frame`."""

import ast
from dataclasses import fields
from pathlib import Path

import pytest

import hyperburg.gui
from hyperburg.gui.widgets.frame import Frame

GUI = Path(hyperburg.gui.__file__).parent
FIELDS = {f"frame.{field.name}" for field in fields(Frame)}
READING_METHODS = {"get", "items", "keys", "values", "copy"}


def changes_frame(node):
    """Return whether a node of a syntax tree assigns to a field of `frame`, or alters one."""
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        return ast.unparse(node.value if isinstance(node, ast.Subscript) else node) in FIELDS
    if isinstance(node, ast.Attribute):
        containers = "frame.controls", "frame.covers", "frame.deferred"
        if ast.unparse(node.value) in containers:
            return node.attr not in READING_METHODS
        return ast.unparse(node) == "frame.restart"
    if isinstance(node, ast.Call):
        return ast.unparse(node).startswith(("setattr(frame,", "partial(setattr, frame,"))
    return False


def changes_in(source):
    lines = source.splitlines()
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.expr))
    return [n.lineno for n in nodes if "frame" in lines[n.lineno - 1] and changes_frame(n)]


@pytest.mark.parametrize(
    "source",
    [
        "frame.wants_redraw |= moving",
        "x, frame.focus = 1, 2",
        "frame.controls[name] = rect",
        "frame.covers.append(rect)",
        "later(partial(setattr, frame, 'tip', None))",
    ],
)
def test_each_way_of_changing_the_frame_is_noticed(source):
    assert changes_in(source) == [1]


def test_screens_and_widgets_only_read_the_frame_or_call_its_methods():
    found = [
        f"{path.relative_to(GUI)}:{line}"
        for folder in ("screens", "widgets")
        for path in (GUI / folder).rglob("*.py")
        for line in changes_in(path.read_text("utf-8"))
    ]
    assert found == []
