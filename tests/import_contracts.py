"""A contract for import-linter, named in pyproject.toml."""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, fields, output


class NoCircles(Contract):
    """No modules of a package import one another in a circle.

    The built-in `acyclic_siblings` misses a circle through a package's own `__init__.py`.
    """

    package = fields.StringField()

    def check(self, graph, verbose):
        modules = {self.package, *graph.find_descendants(self.package)}
        importers = {each: graph.find_modules_that_directly_import(each) for each in modules}
        try:
            TopologicalSorter(importers).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" -> ".join(check.metadata["circle"]))
