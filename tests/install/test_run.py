import ast
import subprocess
import sys

from bootstrap.commands import ROOT


def test_an_old_python_can_parse_it():
    tree = ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 4))
    for node in ast.walk(tree):
        assert not isinstance(node, ast.JoinedStr)
        assert not getattr(node, "annotation", None)
        assert not getattr(node, "returns", None)
    ast.parse((ROOT / "hyperburg/desktop/alert.py").read_bytes(), feature_version=(3, 7))


def test_an_old_python_is_told_so():
    pretend = (
        "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('run.py', None, '__main__')"
    )
    result = subprocess.run(
        [sys.executable, "-c", pretend], cwd=ROOT, input="", capture_output=True, text=True
    )
    assert result.returncode == 1
    assert result.stderr.startswith("Hyperburg needs Python 3.11 or later, and this is Python 3.9.")
