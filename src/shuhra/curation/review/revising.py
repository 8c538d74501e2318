"""What a reviewer's answers make of one record."""

import copy
import re
from dataclasses import dataclass, field
from typing import Any

from shuhra.curation.draft import cleaned
from shuhra.curation.review.answers import VERDICTS, ReviewRow, meaning
from shuhra.curation.review.facts import Fact, Subject, digest
from shuhra.curation.review.values import Unusable, Values
from shuhra.curation.review.wording import LANGUAGES
from shuhra.sheets import cell_text
from shuhra.tables.problems import quoted

_BETWEEN_VALUES = re.compile(r" *[؛;\n] *")
#: Facts without which the thing around them is nothing: removing an edition's row removes the edition.
_ESSENTIAL = ("editions.shamela", "editions.recension.ar", "editions.recension.en", "translations.title")


@dataclass
class Revision:
    """A record with its answers. If any row is refused, none of them is applied."""

    subject: Subject
    answers: list[ReviewRow]
    #: The record as it will be.
    data: dict[str, Any] = field(default_factory=dict)
    #: By place: the values that replace a fact, which are none if it is removed.
    changes: dict[str, list[Any]] = field(default_factory=dict)
    #: By place: the row that confirmed, corrected or removed the fact.
    settled: dict[str, ReviewRow] = field(default_factory=dict)
    #: Each with the number of its row.
    refusals: list[tuple[int, str]] = field(default_factory=list)
    remarks: list[tuple[int, str]] = field(default_factory=list)

    @property
    def open_facts(self) -> list[Fact]:
        """The facts that the reviewer has not settled."""
        facts = self.subject.facts
        gone = tuple(
            f"{place.rpartition('.')[0]}."
            for place, new in self.changes.items()
            if not new and facts[place].kind in _ESSENTIAL
        )
        return [
            fact
            for place, fact in facts.items()
            if fact.value is not None and place not in self.settled and not place.startswith(gone)
        ]

    def refuse(self, reason: str) -> None:
        """Refuse the record as a whole, at its first answer."""
        self.refusals.append((next((a for a in self.answers if a.is_given), self.answers[0]).number, reason))


def revise(values: Values, subject: Subject, answers: list[ReviewRow]) -> Revision:
    """Weigh one record's rows."""
    revision = Revision(subject, answers)
    current = [answer for answer in answers if _is_current(values, subject, answer)]
    if any(answer.is_given and answer not in current for answer in answers):
        revision.refuse(
            "The record has changed since the sheet was made, perhaps by an earlier import of it. "
            "Export it again."
        )
        return revision
    for answer in current:
        try:
            _weigh(values, revision, answer)
        except Unusable as reason:
            revision.refusals.append((answer.number, str(reason)))
    if revision.settled and not revision.refusals:
        revision.data = _changed(subject, revision.changes)
    return revision


def _is_current(values: Values, subject: Subject, answer: ReviewRow) -> bool:
    """Whether the row's fact is as it was exported. The record's other facts may have changed."""
    if not answer.key or answer.key.version == subject.version:
        return True
    fact = subject.facts.get(answer.key.place)
    shown = [cell_text(values.show(subject, fact, language)) for language in LANGUAGES] if fact else []
    return answer.key.shown in map(digest, shown)


def _weigh(values: Values, revision: Revision, answer: ReviewRow) -> None:
    subject = revision.subject
    if not (fact := subject.facts.get(answer.key.place if answer.key else "")):
        raise Unusable("The row's key has been edited.")
    _check_cells(values, subject, fact, answer)
    if not answer.is_given:
        return
    verdict = meaning(answer.verdict)
    if answer.verdict and verdict not in VERDICTS:
        raise Unusable(
            f"{quoted(answer.verdict)} is no verdict. Choose صحيح (right), خطأ (wrong) or يحذف (remove)."
        )
    if answer.correction:
        _settle(revision, fact, answer, _corrected(values, subject, fact, answer))
    elif fact.value is not None:
        if verdict == "wrong":
            remark = f"{fact.kind} {quoted(fact.value)} is called wrong, and not corrected."
            revision.remarks.append((answer.number, remark))
        _settle(revision, fact, answer, {"right": [fact.value], "remove": []}.get(verdict or ""))


def _check_cells(values: Values, subject: Subject, fact: Fact, answer: ReviewRow) -> None:
    """Refuse a row whose present value was edited, or whose answer the spreadsheet has spoilt."""
    shown = [cell_text(values.show(subject, fact, language)) for language in LANGUAGES]
    # A file in a Windows code page has a ? for each letter that the page lacks.
    as_saved = re.escape(answer.value).replace(r"\?", ".")
    if not answer.is_as_exported and not any(re.fullmatch(as_saved, text) for text in shown):
        was = f"is {quoted(fact.value)}" if fact.value is not None else "has none"
        raise Unusable(
            f"The present value reads {quoted(answer.value)}, and the record's {was}. "
            "Restore the cell, and write any correction in its own column."
        )
    if answer.spoilt:
        raise Unusable(
            f"{quoted(answer.spoilt[0])} has lost letters or digits, or became a date or a formula. "
            "Type it as text, and save as XLSX or as CSV in UTF-8."
        )
    if answer.fault:
        raise Unusable(answer.fault)


def _corrected(values: Values, subject: Subject, fact: Fact, answer: ReviewRow) -> list[Any]:
    """The values that a row's correction gives."""
    if meaning(answer.correction) in VERDICTS:
        raise Unusable(f"{quoted(answer.correction)} is a verdict, and stands in the column for corrections.")
    is_list = isinstance(fact.path[-1], int)
    texts = _BETWEEN_VALUES.split(answer.correction) if is_list else [answer.correction.replace("\n", " ")]
    new = [values.read(subject, fact, text) for text in texts if text]
    verdict, is_kept = meaning(answer.verdict), fact.value is None or fact.value in new
    if not new or verdict in ("remove", "unsure") or (verdict == "right" and not is_kept):
        raise Unusable(f"The verdict is {quoted(answer.verdict)}, and yet there is a correction.")
    return new


def _settle(revision: Revision, fact: Fact, answer: ReviewRow, new: list[Any] | None) -> None:
    """Note what a row makes of its fact. A row may have been copied, to add several values or by mistake."""
    if earlier := revision.settled.get(fact.place):
        before = revision.changes.get(fact.place, [fact.value])
        if new and fact.value is None and isinstance(fact.path[-1], int):
            new = before + new
        elif new != before:
            raise Unusable(f"Row {earlier.number} gives another answer about the same fact.")
    elif new is not None:
        for other in revision.answers:
            if other.key == answer.key and meaning(other.verdict) == "wrong" and not other.correction:
                raise Unusable(f"Row {other.number} gives another answer about the same fact.")
    if new is not None:
        revision.settled[fact.place] = answer
        if new != [fact.value]:
            revision.changes[fact.place] = new


def _changed(subject: Subject, changes: dict[str, list[Any]]) -> dict[str, Any]:
    data, gone = copy.deepcopy(subject.data), []
    # From the last to the first, so that each position is still the one in the sheet.
    for fact in reversed([fact for place, fact in subject.facts.items() if place in changes]):
        owner: Any = data
        for part, following in zip(fact.path, fact.path[1:], strict=False):
            empty: Any = [] if isinstance(following, int) else {}
            if part == len(owner):  # a new edition
                owner.append(empty)
            owner = owner[part] if isinstance(part, int) else owner.setdefault(part, empty)
        last, new = fact.path[-1], changes[fact.place]
        if isinstance(owner, list):
            owner[last : last + 1] = new
        else:
            owner[str(last)] = new[0] if new else None
            if not new and fact.kind in _ESSENTIAL:
                gone.append(owner)
    for owner in gone:
        owner.clear()
    return dict(cleaned(data))
