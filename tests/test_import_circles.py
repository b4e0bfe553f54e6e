"""No module is in an import circle. Imports for type checking, and inside functions, count."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def import_order(package):
    graph = grimp.build_graph(package, exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    return list(TopologicalSorter(imports).static_order())


def test_the_package_has_no_circle():
    order = import_order("hyperburg")
    assert order.index("hyperburg.gui.screens.host") < order.index(
        "hyperburg.gui.window.application"
    )


@pytest.mark.parametrize("hiding", ["if TYPE_CHECKING:", "def late():"])
def test_a_hidden_circle_would_be_found(tmp_path, monkeypatch, hiding):
    (tmp_path / "circle").mkdir()
    (tmp_path / "circle" / "__init__.py").touch()
    (tmp_path / "circle" / "owner.py").write_text("import circle.part")
    (tmp_path / "circle" / "part.py").write_text(f"{hiding}\n    import circle.owner")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CycleError):
        import_order("circle")
