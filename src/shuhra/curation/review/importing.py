"""Applying a sheet to the tables, and saying what became of each answer."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from shuhra.counting import counted
from shuhra.curation.review.answers import ReviewRow, read_answers
from shuhra.curation.review.choosing import is_in_order
from shuhra.curation.review.repeats import write_out
from shuhra.curation.review.revising import Revision, revise
from shuhra.curation.review.saving import drafted, vet
from shuhra.curation.review.values import Values
from shuhra.curation.review.vouching import vouch
from shuhra.errors import InputError
from shuhra.tables import checked_tables
from shuhra.tables.problems import quoted

#: How many of a record's open facts are named.
_NAMED = 4


@dataclass
class ImportOutcome:
    """What an import did. Refusals and remarks come with the number of their row."""

    applied: list[Revision] = field(default_factory=list)
    refusals: list[tuple[int, str]] = field(default_factory=list)
    remarks: list[tuple[int, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def import_sheet(path: Path, root: Path, by: str, source: str, dry_run: bool) -> ImportOutcome:
    """Apply the answers in `path`. `by` and `source` stand in for what the sheet leaves out."""
    answers, notices = read_answers(path)
    values, outcome = Values(checked_tables(root)), ImportOutcome(warnings=notices)
    write_out(answers, is_in_order(values.subjects, [answer.key for answer in answers if answer.key]))
    records = _by_record(answers, outcome)
    names = {answer.reviewer for answer in answers if answer.reviewer and not answer.spoilt}
    by = by or (names.pop() if len(names) == 1 else "")
    _judge(records, values, by, source, outcome)
    if not (outcome.applied or outcome.refusals or outcome.remarks):
        raise InputError(f"{path} has no verdict or correction. Was it saved after it was filled in?")
    draft = drafted(root, outcome.applied)
    if not dry_run:
        draft.save()
    return outcome


def _by_record(answers: list[ReviewRow], outcome: ImportOutcome) -> dict[str, list[ReviewRow]]:
    """The rows of each record that the reviewer touched. Comments, and rows of no record, go to `outcome`."""
    records: dict[str, list[ReviewRow]] = defaultdict(list)
    for answer in answers:
        if answer.key:
            records[answer.key.record].append(answer)
        elif answer.is_given or answer.value:
            said = quoted(answer.correction or answer.value or answer.verdict)
            outcome.refusals.append((answer.number, f"The row with {said} has no key that names its fact."))
        if answer.comment:
            about = f"{answer.key.record}: " if answer.key else ""
            outcome.remarks.append((answer.number, about + answer.comment))
    return {id: rows for id, rows in records.items() if any(r.is_given or not r.is_as_exported for r in rows)}


def _judge(
    records: dict[str, list[ReviewRow]], values: Values, by: str, source: str, outcome: ImportOutcome
) -> None:
    """Decide which records' answers can be applied, and put that in `outcome`."""
    revisions = []
    for id, rows in records.items():
        if id in values.subjects:
            revisions.append(revise(values, values.subjects[id], rows))
        else:
            outcome.refusals.append((rows[0].number, f"{id}: The record has been renamed or removed."))
    for revision in _standing(revisions):
        vouch(values.tables, revision, by, source)
    outcome.warnings += vet(values.tables, _standing(revisions))
    for revision in revisions:
        outcome.refusals += [(row, f"{revision.subject.id}: {text}") for row, text in revision.refusals]
        outcome.remarks += [(row, f"{revision.subject.id}: {text}") for row, text in revision.remarks]
    outcome.applied = _standing(revisions)


def _standing(revisions: list[Revision]) -> list[Revision]:
    """Those that have something to apply, and have not been refused so far."""
    return [revision for revision in revisions if revision.settled and not revision.refusals]


def report(outcome: ImportOutcome) -> str:
    """Each record's changes, then what needs a person, and a count."""
    sections = [[line for revision in outcome.applied for line in _lines(revision)]]
    for heading, rows in (
        ("For you to read:", outcome.remarks),
        ("Refused. Nothing in these records was changed:", outcome.refusals),
    ):
        sections.append([heading, *(f"row {row}: {text}" for row, text in sorted(rows))] if rows else [])
    sections.append([f"Warning: {warning}" for warning in outcome.warnings])
    whole = sum(not revision.open_facts for revision in outcome.applied)
    changes = sum(len(revision.changes) for revision in outcome.applied)
    counts = (
        f"{counted(whole, 'record')} reviewed",
        f"{len(outcome.applied) - whole:,} checked in part",
        counted(changes, "correction"),
        counted(len(outcome.refusals), "refusal"),
    )
    return "\n\n".join("\n".join(lines) for lines in [*sections, [", ".join(counts) + "."]] if lines)


def _lines(revision: Revision) -> Iterator[str]:
    if left := revision.open_facts:
        kinds = list(dict.fromkeys(fact.kind for fact in left))
        named = ", ".join(kinds[:_NAMED] + ["…"] * (len(kinds) > _NAMED))
        yield f"{revision.subject.id}: checked in part, with {counted(len(left), 'fact')} open ({named})"
    else:
        yield f"{revision.subject.id}: reviewed by {revision.data['review']['by']}"
    for place, fact in revision.subject.facts.items():
        if (new := revision.changes.get(place)) is not None:
            now = ", ".join(map(quoted, new))
            if fact.value is None:
                yield f"  {fact.kind}: added {now}"
            else:
                yield f"  {fact.kind}: {quoted(fact.value)} {f'is now {now}' if new else 'was removed'}"
