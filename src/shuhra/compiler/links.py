"""What became of each catalogue row, and the reports of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from shuhra.errors import InputError
from shuhra.files import replacing
from shuhra.sheets.text_writers import write_delimited

#: Lines of each kind in the summary. The report file has them all.
SHOWN = 20

RecordType = Literal["author", "book", "genre"]


class Decision(NamedTuple):
    """What the evidence says of one row. Record ids have no prefix."""

    record: str | None = None
    #: "id", "name" or "override", for a link or an override.
    by: str = ""
    reason: str = ""
    #: The records that a doubtful row may be, likeliest first.
    candidates: tuple[str, ...] = ()
    #: The record that claims the row's id and that the row no longer agrees with.
    dropped: str | None = None


def doubtful(candidates: Sequence[str], reason: str) -> Decision:
    """No link, but the records that the row may be, if any. `reason` is the doubt about a single one."""
    reason = "several records fit" if candidates[1:] else reason
    return Decision(reason=reason, candidates=tuple(candidates)) if candidates else Decision()


class RowOutcome(NamedTuple):
    """A row and the decision about it."""

    type: RecordType
    id: str
    label: str
    decision: Decision

    @property
    def status(self) -> str:
        """One of "linked", "doubtful" and "unlinked"."""
        return "linked" if self.decision.record else "doubtful" if self.decision.candidates else "unlinked"


@dataclass
class Links:
    """Record ids, without their prefix, by row id. `genres` is by category row."""

    authors: dict[str, str] = field(default_factory=dict)
    books: dict[str, str] = field(default_factory=dict)
    genres: dict[str, str] = field(default_factory=dict)
    outcomes: list[RowOutcome] = field(default_factory=list, repr=False)

    def add(self, outcome: RowOutcome) -> None:
        """Record the decision about a row."""
        self.outcomes.append(outcome)
        if outcome.decision.record:
            linked = {"author": self.authors, "book": self.books, "genre": self.genres}[outcome.type]
            linked[outcome.id] = outcome.decision.record

    def rows(self) -> Iterator[dict[str, str]]:
        """Every row's outcome. The columns include those of an overrides file."""
        for outcome in self.outcomes:
            decision = outcome.decision
            yield {
                "type": outcome.type,
                "id": outcome.id,
                "label": outcome.label,
                "status": outcome.status,
                "record": decision.record or ("none" if decision.by == "override" else ""),
                "by": decision.by,
                "candidates": " ".join(decision.candidates),
                "dropped": decision.dropped or "",
                "reason": decision.reason,
            }

    def write_report(self, path: Path) -> None:
        """Write `rows` as CSV, or as TSV if the name says so, in a form that Excel opens as Arabic."""
        check_report_name(path)
        delimiter = "\t" if path.suffix.lower() == ".tsv" else ","
        with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
            rows = list(self.rows())
            write_delimited(file, [*map(list, rows[:1]), *(list(row.values()) for row in rows)], delimiter)

    def report(self) -> str:
        """The counts, the dropped links and the doubtful rows, short enough for a terminal."""
        counts: Counter[tuple[str, str]] = Counter(
            (outcome.type, outcome.status) for outcome in self.outcomes
        )
        lines = []
        for kind, heading in (("author", "Authors"), ("book", "Books"), ("genre", "Categories")):
            figures = {status: counts[kind, status] for status in ("linked", "doubtful", "unlinked")}
            if any(figures.values()):
                lines.append(f"{heading}: {', '.join(f'{n:,} {status}' for status, n in figures.items())}.")
        dropped = [
            f"{row.type} {row.id} is not {row.decision.dropped}: the row is {row.label}"
            for row in self.outcomes
            if row.decision.dropped
        ]
        doubtful = [
            f"{row.type} {row.id} may be {' or '.join(row.decision.candidates[:3])} "
            f"({row.decision.reason}): {row.label}"
            for row in self.outcomes
            if row.status == "doubtful"
        ]
        lines += _section("Dropped links, whose id now means something else", dropped, 3 * SHOWN)
        lines += _section("Doubtful rows, left unlinked until --overrides FILE settles them", doubtful, SHOWN)
        return "\n".join(lines)


def _section(heading: str, lines: list[str], shown: int) -> list[str]:
    if not lines:
        return []
    more = [f"and {len(lines) - shown:,} more, which --report FILE lists"] if len(lines) > shown else []
    return [f"{heading} ({len(lines):,}):", *(f"  {line}" for line in [*lines[:shown], *more])]


def check_report_name(path: Path) -> None:
    """Refuse a name that promises a format in which the report isn't written."""
    if path.suffix.lower() in (".xlsx", ".xls", ".json", ".jsonl"):
        raise InputError(f"The report is written as CSV or TSV; name it {path.with_suffix('.csv')}.")
