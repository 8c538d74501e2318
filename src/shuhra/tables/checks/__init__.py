"""What a schema can't see: whether a record makes sense, and whether the records agree."""

from collections.abc import Iterator

from shuhra.tables.checks import (
    calendars,
    conventions,
    editions,
    facts,
    groups,
    identity,
    lives,
    names,
    references,
    relations,
    scripts,
    shared_names,
    sources,
)
from shuhra.tables.collection import Tables
from shuhra.tables.problems import Problem

_OF_ONE_RECORD = (facts, editions, sources, scripts, names, conventions)
_ACROSS_RECORDS = (identity, references, relations, groups, lives, calendars, shared_names)


def check_tables(tables: Tables) -> list[Problem]:
    """The problems of records that have been read."""
    unproven = Tables()
    for source in tables.sources():
        if source.sound is None:
            unproven.add(source)
    across = (problem for module in _ACROSS_RECORDS for problem in module.check(tables))
    return sorted(
        {*record_problems(unproven), *across, *sources.check_works(tables), *conventions.check_across(tables)}
    )


def record_problems(tables: Tables) -> Iterator[Problem]:
    """The problems that each record has by itself."""
    for module in _OF_ONE_RECORD:
        yield from module.check(tables)
