"""import-linter holds the layers. This holds what it can't: no circle among the files within one."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import danbo_tui

PACKAGE = Path(danbo_tui.__file__).parent
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imported_by(path):
    """Wherever the import stands: at the top, in a function, or under `TYPE_CHECKING`."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path}: imports are absolute"
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in MODULES else node.module


def test_no_files_import_each_other_in_a_circle():
    graph = {name: set(imported_by(path)) & MODULES.keys() for name, path in MODULES.items()}
    assert "danbo_tui.core.game" in graph["danbo_tui.games"]
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()
