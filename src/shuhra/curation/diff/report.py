"""The changes as Markdown, with what most needs a reviewer's eye first."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from shuhra.counting import counted
from shuhra.curation.diff.answers import Shift, TopAnswer
from shuhra.curation.diff.comparing import Changes
from shuhra.curation.diff.markdown import escaped, identifier, section
from shuhra.identifiers import type_of
from shuhra.tables.models import TwoScriptName

_MOST_VALUES = 8


def report(changes: Changes, whole: bool = False) -> str:
    """The report. Its length is bounded unless `whole`."""
    text, table = partial(escaped, whole=whole), partial(section, whole=whole)
    code, records = partial(identifier, whole=whole), changes.records

    def answer(found: TopAnswer) -> str:
        return f"{found.status}: {text(found.label)}, {code(found.id)}" if found.id else found.status

    def answers(title: str, shifts: list[Shift]) -> str:
        rows = [(text(s.name), ", ".join(s.types), answer(s.was), answer(s.now)) for s in shifts]
        return table(title, ("Name", "Asked as", "Was", "Is now"), rows)

    def named(title: str, names: Mapping[str, TwoScriptName]) -> str:
        rows = [(code(id), text(name.en), text(name.ar)) for id, name in names.items()]
        return table(title, ("Id", "Name", "In Arabic"), rows)

    def moved(title: str, moves: Mapping[str, str]) -> str:
        return table(title, ("Former id", "Now leads to"), [(code(a), code(b)) for a, b in moves.items()])

    def values(found: list[str]) -> str:
        shown = found if whole else found[:_MOST_VALUES]
        more = [f"and {len(found) - len(shown):,} more"] if len(shown) < len(found) else []
        return "; ".join([*map(text, shown), *more]) or "—"

    facts = [(code(f.owner), text(f.field), values(f.lost), values(f.gained)) for f in records.facts]
    lost = sorted((s for s in changes.shifts if s.was.is_sure), key=_harm)
    rest = [shift for shift in changes.shifts if not shift.was.is_sure]
    commit = changes.commit[:10]
    since = commit if changes.commit.startswith(changes.revision) else f"{text(changes.revision)} ({commit})"
    parts = [
        f"## Changes since {since}",
        _summary(changes),
        *_cautions(changes),
        answers("Sure answers that changed", lost),
        named("Removed with no redirect", records.removed),
        moved("Merged", records.merged),
        moved("Renamed", records.renamed),
        named("Added", records.added),
        named("Not compared, because one side has errors", records.unread),
        table("Changed facts", ("Record", "Field", "Was", "Is now"), facts),
        answers("Answers that became sure", [shift for shift in rest if shift.now.is_sure]),
        answers("Doubtful answers that changed", [shift for shift in rest if not shift.now.is_sure]),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _harm(shift: Shift) -> tuple[bool, bool]:
    """A name that now surely means another record comes first."""
    return shift.was.id == shift.now.id, not shift.now.is_sure


def _summary(changes: Changes) -> str:
    records = changes.records
    kinds: dict[str, Mapping[str, object]] = {
        "added": records.added,
        "removed": records.removed,
        "merged": records.merged,
        "renamed": records.renamed,
    }
    lines = []
    for verb, ids in kinds.items():
        if types := Counter(map(type_of, ids)):
            lines.append(f"{', '.join(counted(n, type) for type, n in sorted(types.items()))} {verb}")
    if records.facts:
        lines.append(f"{counted(len(records.facts), 'fact')} changed")
    if changes.names_asked:
        shifted = len({shift.name for shift in changes.shifts})
        source = "with the catalogue" if changes.has_catalog else "with no catalogue"
        lines.append(f"{shifted:,} of {counted(changes.names_asked, 'name')} answered differently, {source}")
    return "\n".join(f"- {line}" for line in lines) or "No record or answer changed."


def _cautions(changes: Changes) -> Iterator[str]:
    if changes.was_empty:
        yield "That revision has no records that can be read, so there are no answers to compare."
    if changes.errors_before:
        errors = counted(changes.errors_before, "error")
        yield f"Today's checks find {errors} in that revision. What could be read of it is compared."
    if changes.errors_after:
        errors = counted(changes.errors_after, "error")
        yield f"**The tables now have {errors}**, which `shuhra check` lists. What could be read is compared."
