"""Records as MARC 21 authority records, in MARCXML."""

from collections.abc import Iterable, Iterator
from datetime import date
from xml.etree.ElementTree import tostring

import pymarc
from pymarc.marcxml import MARC_XML_NS, record_to_xml_node

from shuhra import vocabulary
from shuhra.files import NOT_XML
from shuhra.identifiers import marc_subfield
from shuhra.interfaces.export import authority as facts
from shuhra.interfaces.export.authority import Authority
from shuhra.interfaces.export.headings import birth, death, edtf, heading_dates, romanised
from shuhra.interfaces.export.sources import source_notes
from shuhra.library.records import Record
from shuhra.text import is_arabic

#: A new, incomplete authority record in Unicode.
_LEADER = "00000nz  a2200000o  4500"
_AGENCY = "Shuhra"

#: Each subfield's code and value. One with no value is left out.
Subfields = list[tuple[str, str | None]]


def marcxml(authority: Authority, records: Iterable[Record]) -> Iterator[str]:
    """The pieces of one MARCXML collection, with a record on each line."""
    yield f'<?xml version="1.0" encoding="UTF-8"?>\n<collection xmlns="{MARC_XML_NS}">\n'
    for record in records:
        marc = pymarc.Record(fields=sorted(_fields(authority, record), key=lambda field: field.tag))
        marc.leader = pymarc.Leader(_LEADER)
        node = record_to_xml_node(marc)  # type: ignore[no-untyped-call]
        yield NOT_XML.sub("", tostring(node, encoding="unicode")) + "\n"
    yield "</collection>\n"


def _fields(authority: Authority, record: Record) -> Iterator[pymarc.Field]:
    for tag, data in (("001", record.id), ("003", _AGENCY), ("008", _fixed_data(record))):
        yield pymarc.Field(tag, data=data)
    for address in (authority.uri(record.id), *facts.outside_uris(record)):
        yield _field("024", "7 ", [("a", address), ("2", "uri")])
    yield from (_field("035", "  ", [("a", number)]) for number in _control_numbers(authority, record))
    yield from (_field("035", "  ", [("z", marc_subfield(id)[1])]) for id in authority.former_ids(record))
    yield _field("040", "  ", [("a", _AGENCY), ("b", "eng"), ("c", _AGENCY)])
    dates: Subfields = [
        (code, edtf(one)) for code, one in (("f", birth(record)), ("g", death(record))) if one
    ]
    if dates:
        yield _field("046", "  ", [*dates, ("2", "edtf")])
    yield _heading(authority, "1", record)
    for text, _ in facts.variants(record):
        if text != romanised(record):
            yield _heading(authority, "4", record, text)
    yield from _related(authority, record)
    yield from _notes(authority, record)


def _control_numbers(authority: Authority, record: Record) -> Iterator[str]:
    """Shamela numbers its authors, books and categories apart, and a part has only its whole's number."""
    if record.ids["openiti"]:
        yield f"(OpenITI){record.ids['openiti']}"
    if record.ids["shamela"] and record.id not in authority.library.held_within:
        yield f"(Shamela){'category' if record.type == 'genre' else record.type}:{record.ids['shamela']}"


def _related(authority: Authority, record: Record) -> Iterator[pymarc.Field]:
    related = [
        *(("Teacher", one) for one in record.teachers),
        *(("Author", one) for one in record.co_authors),
        *(("Attributed name", one) for one in record.attributed_to),
        *(("Member", one) for one in record.members),
        *((one["kind"].replace("-", " ").capitalize(), one) for one in record.based_on),
        *([("Broader term", record.within)] if record.within else []),
    ]
    for relation, other in related:
        field = _heading(authority, "5", authority.resolver.get(other["id"]))
        lead = [("w", "g")] if other is record.within else [("w", "r"), ("i", f"{relation}:")]
        field.subfields[:0] = [pymarc.Subfield(*part) for part in lead]
        field.add_subfield(*marc_subfield(other["id"]))
        yield field


def _notes(authority: Authority, record: Record) -> Iterator[pymarc.Field]:
    if record.fields:  # the field is repeated only for different periods of a life
        yield _field("374", "  ", [("a", authority.library.fields[id]["name_en"]) for id in record.fields])
    yield _field("667", "  ", [("a", facts.review_note(record))])
    for source in source_notes(authority.library, record):
        yield _field("670", "  ", [("a", source.citation + ":" * bool(source.place)), ("b", source.finding)])
    notes = (
        record.note,
        record.role and f"The person named is its {record.role}.",
        record.attribution and f"The attribution is {record.attribution}. {record.attribution_note or ''}",
    )
    yield from (_field("680", "  ", [("i", note.strip())]) for note in notes if note)


def _heading(authority: Authority, level: str, record: Record, text: str | None = None) -> pymarc.Field:
    """A field of the 100s, 400s or 500s: a name, a name and a title, a title alone or a topic."""
    text = text or romanised(record)
    if record.type == "genre":
        return _field(f"{level}50", "  ", [("a", text)])
    if record.type == "author":
        return _field(f"{level}00", "0 ", _name(text, record))
    if record.author is None:
        return _field(f"{level}30", f" {_nonfiling(text)}", [("a", text)])
    author = authority.resolver.get(record.author.id)
    *parts, (code, last) = _name(romanised(author), author)
    ending = "" if last and last.endswith(("-", ".")) else "."
    return _field(f"{level}00", "0 ", [*parts, (code, f"{last}{ending}"), ("t", text)])


def _nonfiling(title: str) -> int:
    """How many characters a catalogue skips when it files a title: 3 of "al-Umm"."""
    articles = (
        one if one.endswith("-") or is_arabic(one) else f"{one} "
        for one in vocabulary.words("relators", "article")
    )
    return next((len(one) for one in articles if title.lower().startswith(one)), 0)


def _name(text: str, person: Record) -> Subfields:
    dates = heading_dates(person)
    return [("a", f"{text},"), ("d", dates)] if dates else [("a", text)]


def _fixed_data(record: Record) -> str:
    """Field 008: an established heading, which is provisional until it has been reviewed."""
    rules, as_main_entry = ("n", "b") if record.type == "genre" else ("z", "a")
    personal = "a" if record.type == "author" or record.author else "n"
    level = "a" if facts.review_status(record) == "reviewed" else "c"
    return f"{date.today():%y%m%d}n| a{rules}znn{as_main_entry}abn{' ' * 10}|| a{personal}{level}     d"


def _field(tag: str, indicators: str, subfields: Subfields) -> pymarc.Field:
    parts = [pymarc.Subfield(code, value) for code, value in subfields if value]
    return pymarc.Field(tag, pymarc.Indicators(*indicators), parts)
