from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other():
    """A cycle works or fails by which of its modules is imported first, so other tests can miss it."""
    graph = grimp.build_graph("desktop_board", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    TopologicalSorter(imports).prepare()  # Raises CycleError, which names the modules.
