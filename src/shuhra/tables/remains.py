"""Checking what remains of a faulty record, so that one error doesn't hide the others.

A record with a bad value is left out of the tables, where the checks can't see it. Here its bad values are
taken out, the rest is checked, and findings that only follow from what was taken out are dropped.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

from shuhra.tables import layout
from shuhra.tables.checks import (
    calendars,
    check_tables,
    editions,
    facts,
    identity,
    lives,
    names,
    relations,
    shared_names,
    sources,
)
from shuhra.tables.checks.references import REFERS_TO, suggestion
from shuhra.tables.collection import KeyPath, Sourced, Tables
from shuhra.tables.entries import WrittenRecord, record_of
from shuhra.tables.problems import Problem, closest
from shuhra.tables.validation import BAD_VALUE, MISSING, UNKNOWN_KEY, findings

#: The line of a stand-in, whose problems are not the writer's.
_NOWHERE = 0
_ANY_KEY = "*"
#: Stand-ins for the values that a record can't do without.
_STAND_INS: dict[KeyPath, Any] = {
    ("id",): "this-record",
    ("name",): {},
    ("name", "ar"): "-",
    ("name", "en"): "-",
    ("prominence",): 1,
    ("review",): {},
    ("review", "status"): "unreviewed",
}
_STAND_INS_OF: dict[layout.Table, dict[KeyPath, Any]] = {
    layout.AUTHORS: _STAND_INS,
    layout.BOOKS: _STAND_INS | {("genres",): ["none"]},
    layout.GENRES: _STAND_INS | {("name", "translit"): "-"},
}
#: Findings that something is lacking, and the keys in which it may have been.
_LACKING = {
    editions.CANONICAL: {"editions"},
    editions.UNLISTED: {"editions"},
    editions.SUPPLEMENT: {"editions"},
    facts.REVIEWED: {"review"},
    facts.ATTRIBUTION: {"attribution", "attribution_note", "note"},
    sources.UNSOURCED: {_ANY_KEY},
    MISSING: {_ANY_KEY},
    names.NOT_A_TRANSLITERATION: {"name", "aliases", "disagreements"},
    names.NOT_ALA_LC: {"name", "disagreements"},
    identity.REPEATED_ID: {"id"},
    shared_names.NOT_A_MEMBER: {"id"},
    lives.NEVER_MET: {"disagreements"},
    calendars.TOO_RECENT: {"born", "ids", "teachers", "disagreements"},
    calendars.OTHER_CALENDAR: {"disagreements"},
    relations.TOO_EARLY: {"disagreements"},
}


class Faulty(NamedTuple):
    """An entry that was left out of the tables."""

    entry: WrittenRecord
    #: Whether some of its lines couldn't be parsed, so that any key may be missing.
    has_lost_lines: bool = False


def hidden_problems(tables: Tables, faulty: list[Faulty]) -> Iterator[Problem]:
    """What the checks find only once the faulty entries join `tables`."""
    lists = {name: list(value) for name, value in vars(tables).items() if isinstance(value, list)}
    fuller = replace(tables, **lists)  # type: ignore[arg-type]
    lost: dict[tuple[str, int], set[str]] = {}
    for entry, has_lost_lines in faulty:
        if entry.table in _STAND_INS_OF and isinstance(entry.data, dict):
            keys = {_ANY_KEY} if has_lost_lines else set()
            if not (source := _remains(entry, keys)):
                continue
            fuller.add(source)
            places = {*((entry.file, line) for line in entry.lines.values()), *source.overlaid.values()}
            lost |= dict.fromkeys(places, keys)
    for problem in set(check_tables(fuller)) - set(check_tables(tables)) if lost else ():
        keys, needed = lost.get((problem.file, problem.line), set()), _LACKING.get(problem.fix)
        follows = keys and needed and (keys & needed or _ANY_KEY in keys | needed)
        if problem.line != _NOWHERE and not follows:
            yield problem


def with_suggestions(problems: list[Problem], tables: Tables, faulty: list[Faulty]) -> list[Problem]:
    """The problems, with an id offered wherever a name stands in place of one, as in `genres: [الفلك]`."""
    names: dict[tuple[str, int], tuple[str, str]] = {}
    for entry, _ in faulty:
        for path, line in entry.lines.items():
            if path[1:] and isinstance(path[-1], int) and (type := REFERS_TO.get(str(path[0]))):
                with suppress(LookupError, TypeError):
                    names[entry.file, line] = type, str(reduce(getitem, path, entry.data))
    hinted = []
    for problem in problems:
        if problem.fix == BAD_VALUE and (found := names.get((problem.file, problem.line))):
            hint = suggestion(found[1], tables.by_type()[found[0]])
            problem = replace(problem, message=problem.message + hint)
        hinted.append(problem)
    return hinted


def _remains(entry: WrittenRecord, lost: set[str]) -> Sourced[Any] | None:
    """The record without its bad values. The keys that lose something are added to `lost`."""
    data, lines, overlaid, bad = entry.data, dict(entry.lines), entry.overlaid, set(entry.doubtful)
    known = entry.table.model.model_fields
    while True:
        lost |= {closest(str(path[0]), known) or _ANY_KEY for path in bad if path}
        moved: dict[KeyPath, KeyPath] = {}
        data = _pruned(data, bad, (), (), moved)
        lines = {new: lines[old] for old, new in moved.items() if old in lines}
        overlaid = {new: overlaid[old] for old, new in moved.items() if old in overlaid}
        for path, stand_in in _STAND_INS_OF[entry.table].items():
            owner = data.get(path[0]) if path[1:] else data
            if isinstance(owner, dict) and path[-1] not in owner:
                owner[path[-1]] = stand_in.copy() if isinstance(stand_in, dict) else stand_in
                lines[path] = _NOWHERE
                lost.add(str(path[0]))
        found = list(findings(entry.table, data))
        # A record's lack of a key follows from a misspelt one, which goes first.
        bad = {path for path, _, fix in found if fix == UNKNOWN_KEY} or {path for path, _, _ in found}
        if not bad:
            return record_of(
                WrittenRecord(entry.table, entry.file, data, lines, set(), overlaid, entry.author), []
            )


def _pruned(value: Any, bad: set[KeyPath], old: KeyPath, new: KeyPath, moved: dict[KeyPath, KeyPath]) -> Any:
    """A copy of `value` without the paths in `bad`. `moved` gets the new path of each value that stays."""
    moved[old] = new
    if isinstance(value, dict):
        keys = [key for key in value if (*old, key) not in bad]
        return {key: _pruned(value[key], bad, (*old, key), (*new, key), moved) for key in keys}
    if isinstance(value, list):
        kept = [index for index in range(len(value)) if (*old, index) not in bad]
        return [_pruned(value[was], bad, (*old, was), (*new, now), moved) for now, was in enumerate(kept)]
    return value
