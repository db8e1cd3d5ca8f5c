"""A contract for import-linter, whose own kinds would need one entry for each module."""

from importlinter import Contract, ContractCheck, output

READERS = ("backend.services.insight.", "backend.services.models.")


class PrivateModels(Contract):
    """A service module's `models` are imported only by that module, by `insight`, and by the app's `models.py`."""

    def check(self, graph, verbose):
        trespasses = sorted(
            f"{importer} -> {models}"
            for models in graph.find_matching_modules("backend.services.*.*.models")
            for importer in graph.find_modules_that_directly_import(models)
            if not f"{importer}.".startswith((models.removesuffix("models"), *READERS))
        )
        return ContractCheck(kept=not trespasses, metadata={"trespasses": trespasses})

    def render_broken_contract(self, check):
        for trespass in check.metadata["trespasses"]:
            output.print_error(trespass, bold=False)
