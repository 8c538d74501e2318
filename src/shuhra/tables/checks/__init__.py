"""What a schema can't see: whether a record makes sense, and whether the records agree."""

from pathlib import Path

from shuhra.errors import InputError
from shuhra.tables.checks import facts, identity, lives, names, relations, scripts, shared_names
from shuhra.tables.collection import Tables
from shuhra.tables.loading import load_tables
from shuhra.tables.problems import Problem, has_errors, report

_CHECKS = (identity, relations, facts, lives, scripts, names, shared_names)


def check_tables(tables: Tables) -> list[Problem]:
    """The problems of records that have been read."""
    return sorted({problem for module in _CHECKS for problem in module.check(tables)})


def checked_tables(root: Path, overlay: Path | None = None) -> Tables:
    """The tables, if they have no error. Otherwise an `InputError` that lists the errors."""
    tables, problems = load_tables(root, overlay)
    problems += check_tables(tables)
    if has_errors(problems):
        errors = report(problem for problem in problems if problem.severity == "error")
        raise InputError(f"The tables in {root} have errors.\n\n{errors}")
    return tables
