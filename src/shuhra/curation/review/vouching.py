"""Who stands behind a revised record: its `sources` and its `review`."""

from collections import defaultdict
from typing import get_args

from shuhra.curation.draft import Data, cleaned, distinct
from shuhra.curation.review.revising import Revision
from shuhra.curation.sources import cited, restated
from shuhra.tables import Tables
from shuhra.tables.models import SourcedField

#: These are checked at their addresses, so only a source on their own rows vouches for them.
_LOOKED_UP = ("ids", "editions")


def vouch(tables: Tables, revision: Revision, by: str, source: str) -> None:
    """Record the sources, and mark the record as reviewed if every fact of it is settled.

    `by` and `source` stand in where none of the record's rows has its own.
    """
    reviewers = distinct([answer.reviewer for answer in revision.answers]) or distinct([by])
    sources = distinct([answer.source for answer in revision.answers]) or distinct([source])
    data, open_facts = revision.data, revision.open_facts
    if not sources:
        return revision.refuse("No row of the record names a source. Write one, or give --source.")
    if not open_facts and not reviewers:
        return revision.refuse(
            "Every fact is answered, but by whom? Write the reviewer's name, or give --by."
        )
    if revision.subject.type != "genre":
        data["sources"] = _sources(tables, revision, sources)
    review = data["review"]
    if not open_facts:
        if review["status"] == "reviewed" and not revision.changes:
            reviewers = _joined(review["by"], reviewers)
            sources = _joined(review["source"], sources)
        data["review"] = {"status": "reviewed", "by": "; ".join(reviewers), "source": "; ".join(sources)}
    elif revision.changes and review["status"] == "reviewed":
        data["review"] = {"status": "unreviewed"}
        message = f"It is now unreviewed, since {review['by']} reviewed it without these changes."
        revision.remarks.append((revision.answers[0].number, message))
    revision.data = cleaned(data)
    return None


def _joined(earlier: str, later: list[str]) -> list[str]:
    return [earlier, *(text for text in later if f"; {text}; " not in f"; {earlier}; ")]


def _sources(tables: Tables, revision: Revision, named: list[str]) -> list[Data]:
    """The record's sources. An earlier one stops vouching for a value that was replaced."""
    facts = revision.subject.facts
    replaced = {
        str(facts[place].path[0])
        for place, new in revision.changes.items()
        if new and facts[place].value not in (None, *new)
    }
    entries = restated(tables, revision.subject.data, revision.data, replaced)
    for text, keys in _vouched(revision, named).items():
        new = cited(tables, text)
        same = next(
            (old for old in entries if (old["work"], old.get("at")) == (new["work"], new["at"])), None
        )
        if same:
            same["for"] = [*same["for"], *keys]
            same["says"] = {key: said for key, said in same.get("says", {}).items() if key not in keys}
        else:
            entries.append(new | {"for": keys})
    return entries


def _vouched(revision: Revision, named: list[str]) -> dict[str, list[str]]:
    """For each source that the reviewer names, the keys that were corrected or wholly confirmed from it."""
    facts = revision.subject.facts
    changed = {facts[place].path[0] for place in revision.changes}
    unsettled = {fact.path[0] for fact in revision.open_facts} - changed
    vouched: dict[str, list[str]] = defaultdict(list)
    for place, answer in revision.settled.items():
        key = facts[place].path[0]
        work = answer.source or (named[0] if len(named) == 1 and key not in _LOOKED_UP else None)
        if work and key in get_args(SourcedField) and key in revision.data and key not in unsettled:
            vouched[work].append(str(key))
    return vouched
