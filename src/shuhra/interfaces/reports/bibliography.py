"""The works that a document cites, each in the edition that it cites."""

import re
from collections.abc import Iterator

from anyascii import anyascii

from shuhra.bibliography.references import Reference
from shuhra.interfaces.reports.findings import Entry, Findings
from shuhra.library.citing import NO_EDITION, editions, reference
from shuhra.mentions import Mention
from shuhra.resolver.question import NO_IMPRINT, Imprint, Question
from shuhra.resolver.results import Candidate

#: A year of printing up to this is taken as AH. Arabic was hardly printed before 1514 CE.
_LAST_HIJRI_YEAR = 1500


def references(findings: Findings) -> Iterator[Reference]:
    """The works that the resolver is sure of, and then the unknown ones. The doubtful are left out."""
    for entry in findings.index("works"):
        yield from _editions_cited(findings, entry)
    for entry in findings.index("unknown"):
        work = entry.mention.unknown
        assert work is not None
        title, authors = entry.label(False), (" ".join(work.author.split()),) if work.author else ()
        note = "Not identified: this is as the document gives it."
        unknown = Reference(anyascii(title)[:40], title, authors, notes=(note,))
        yield from (_as_cited(unknown, one.imprint or NO_IMPRINT) for one in _fullest(entry))


def _editions_cited(findings: Findings, entry: Entry) -> Iterator[Reference]:
    assert entry.record is not None
    library, book = findings.resolver._snapshot.library, entry.record.id
    script = "arabic" if findings.is_right_to_left else "latin"
    work = reference(library, book, NO_EDITION, script)
    for mention in _fullest(entry):
        if edition := _known_edition(findings, mention):
            yield reference(library, book, edition, script)
        elif mention.imprint:
            cited = _as_cited(work, mention.imprint)
            yield cited._replace(notes=(*cited.notes, "The edition is as the document gives it."))
        else:
            yield work


def _fullest(entry: Entry) -> list[Mention]:
    """A mention for each printing. One that says only part of what another says is the same printing."""
    said = {}
    for mention in (one.mention for one in entry.occurrences):
        named = _cited(mention.candidates[0]) if mention.candidates else None
        parts = enumerate((*(mention.imprint or NO_IMPRINT), named))
        said[frozenset(part for part in parts if part[1])] = mention
    return [mention for parts, mention in said.items() if not any(parts < other for other in said)]


def _cited(book: Candidate) -> str | None:
    return next((edition.catalog_id for edition in book.editions if edition.cited), None)


def _known_edition(findings: Findings, mention: Mention) -> str | None:
    """Our edition, if all that the citation says fits it. A publisher may have printed a book twice."""
    book, imprint = mention.candidates[0], mention.imprint or NO_IMPRINT
    if not (edition := _cited(book)):
        return None
    if imprint.editor and imprint.publisher:
        for part in (Imprint(editor=imprint.editor), Imprint(publisher=imprint.publisher)):
            question = Question(book.name.ar or str(book.name), "book", identifiers=(book.id,), imprint=part)
            if [_cited(one) for one in findings.resolver._search.answer(question, 1).candidates] != [edition]:
                return None
    row = editions(findings.resolver._snapshot.library, book.id).get(edition)
    years = set(_years(imprint.printed))
    return edition if row and (not years or years & set(_years(row["year"]))) else None


def _years(text: object) -> list[int]:
    return [int(year) for year in re.findall(r"\d{4}", str(text))]


def _as_cited(work: Reference, imprint: Imprint) -> Reference:
    years = tuple(year for year in _years(imprint.printed) if year > _LAST_HIJRI_YEAR)[:2]
    return work._replace(
        editors=(imprint.editor,) if imprint.editor else (),
        publisher=imprint.publisher,
        place=imprint.place,
        years=years,
        date_words=None if years else imprint.printed,
    )
