"""The two files that MARC 21 records come in: binary (ISO 2709) and MARCXML."""

import logging
import warnings
from collections.abc import Iterator
from pathlib import Path

import pymarc

from shuhra.bibliography.entries import BibEntry, Spot
from shuhra.bibliography.marc import entry_of
from shuhra.bibliography.markup import Node, read_elements
from shuhra.bibliography.writing_back import LONGEST_RECORD
from shuhra.errors import InputError
from shuhra.sheets import cell_text

_END_OF_RECORD = b"\x1d"
#: What some programs put between records.
_PADDING = b"\r\n\t \0\x1a\xef\xbb\xbf"
_ESCAPE = b"\x1b"
_RECORD_TAGS = ("record", "{http://www.loc.gov/MARC21/slim}record", "{info:lc/xmlns/marcxchange-v1}record")

# pymarc logs the indicators that it mends, which nothing here depends on.
logging.getLogger("pymarc").addHandler(logging.NullHandler())


def read_binary(path: Path) -> Iterator[BibEntry]:
    """Each record. A field's spot is the record's first byte and the field's position in it."""
    for number, (start, data) in enumerate(_raw_records(path), 1):
        try:
            with warnings.catch_warnings(action="ignore"):
                record = pymarc.Record(data, force_utf8=_is_utf8(data), hide_utf8_warnings=True)
        except (pymarc.PymarcException, ValueError, IndexError, TypeError) as error:
            raise InputError(f"{path}, record {number}: it is damaged ({cell_text(error)[:120]}).") from None
        yield _entry(path, number, record, [(start, at) for at in range(len(record.fields))])


def read_xml(path: Path) -> Iterator[BibEntry]:
    """Each record, in any wrapping. A field's spot is the bytes of its start and end tags."""
    for number, node in enumerate(read_elements(path, _RECORD_TAGS.__contains__), 1):
        fields = node.children("controlfield", "datafield")
        record = pymarc.Record(fields=[_field(field) for field in fields])
        leader = "".join(text for part in node.children("leader") for text in part.itertext())
        record.leader = pymarc.Leader(leader.ljust(pymarc.LEADER_LEN)[: pymarc.LEADER_LEN])
        yield _entry(path, number, record, [(field.start, field.end) for field in fields])


def _entry(path: Path, number: int, record: pymarc.Record, spots: list[Spot]) -> BibEntry:
    if record.get_fields("200") and not record.get_fields("245"):
        raise InputError(
            f"{path}, record {number}: it is UNIMARC, which can't be read. Convert it to MARC 21."
        )
    return entry_of(record, f"record {number}", spots)


def _field(node: Node) -> pymarc.Field:
    tag = node.get("tag", "")
    return pymarc.Field(
        tag if tag.isascii() else "",
        pymarc.Indicators(node.get("ind1", " "), node.get("ind2", " ")),
        [pymarc.Subfield(part.get("code", ""), part.text or "") for part in node.children("subfield")],
        node.text,
    )


def _raw_records(path: Path) -> Iterator[tuple[int, bytes]]:
    """Each record's first byte, and its bytes."""
    start, rest, count = 0, b"", 0
    with path.open("rb") as file:
        while len(rest) <= LONGEST_RECORD and (chunk := file.read(LONGEST_RECORD)):
            *whole, rest = (rest + chunk).split(_END_OF_RECORD)
            for piece in whole:
                data = piece.lstrip(_PADDING)
                yield start + len(piece) - len(data), data + _END_OF_RECORD
                start, count = start + len(piece) + 1, count + 1
    if rest.strip(_PADDING):
        raise InputError(f"{path}, record {count + 1}: it has no end, so the file may be cut short.")


def _is_utf8(data: bytes) -> bool:
    """Many records in UTF-8 say that they are in MARC-8, whose accents are never valid UTF-8."""
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return _ESCAPE not in data
