"""Writing a bibliographic file again with identifiers added. Every other byte stays as it was."""

import mmap
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from shuhra.bibliography import adding
from shuhra.bibliography.entries import Spot
from shuhra.bibliography.formats import BIBTEX, CSL_JSON, MARC, MARCXML, RIS, TEI, Format
from shuhra.bibliography.notes import AUTHOR, WORK
from shuhra.bibliography.verbatim import read_verbatim
from shuhra.files import replacing
from shuhra.identifiers import marc_subfield, uri

#: The identifiers to add at each spot.
Additions = Mapping[Spot, Sequence[str]]

#: In binary MARC: the leader's length, a directory entry's, and the most that their digits can count.
_LEADER, _ENTRY, _LONGEST_FIELD, LONGEST_RECORD = 24, 12, 9_999, 99_999


class _Edit(NamedTuple):
    """New bytes for those from `start` to `end`, which serve so many `spots`."""

    start: int
    end: int
    data: bytes
    spots: int = 1


def write_back(format: Format, source: Path, output: Path, additions: Additions) -> int:
    """Write `output`, and return how many spots gained identifiers. A full MARC record can't gain any."""
    done = written = 0
    with (
        source.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
        memoryview(data) as view,
        replacing(output) as draft,
        draft.open("wb") as copy,
    ):
        edits = (
            _EDITORS[format](data, additions)
            if format in _EDITORS
            else _text_edits(format, source, additions)
        )
        for edit in edits:
            copy.write(view[done : edit.start])
            copy.write(edit.data)
            done, written = edit.end, written + edit.spots
        copy.write(view[done:])
    return written


def _binary_edits(data: mmap.mmap, additions: Additions) -> Iterator[_Edit]:
    """pymarc would encode a record afresh, so the subfields are put in here and the lengths counted again."""
    for start, spots in groupby(sorted(additions), key=lambda spot: spot[0]):
        end = data.find(b"\x1d", start) + 1
        record, grown = bytearray(data[start:end]), 0
        for spot in spots:
            subfields = "".join(f"\x1f{code}{value}" for code, value in map(marc_subfield, additions[spot]))
            grown += _extend_field(record, spot[1], subfields.encode("ascii"))
        yield _Edit(start, end, bytes(record), grown)


def _extend_field(record: bytearray, position: int, added: bytes) -> bool:
    """Add to the end of a field, if there is room. A directory entry is a tag, a length and an offset."""
    base, entry = int(record[12:17]), _LEADER + _ENTRY * position
    length, offset = int(record[entry + 3 : entry + 7]), int(record[entry + 7 : entry + _ENTRY])
    end = base + offset + length - 1
    if record[end : end + 1] != b"\x1e":  # the directory is wrong, so the field's end is unknown
        return False
    # In MARC-8 a field may end in another character set, and the addition is ASCII.
    escapes = re.findall(rb"\x1b(?:[(,$]{1,2}.|[gbps])", record[base + offset : end])
    added = added if not escapes or escapes[-1] in (b"\x1b(B", b"\x1bs") else b"\x1b(B" + added
    if length + len(added) > _LONGEST_FIELD or len(record) + len(added) > LONGEST_RECORD:
        return False
    record[end:end] = added
    record[entry + 3 : entry + 7] = b"%04d" % (length + len(added))
    for other in range(_LEADER, base - 1, _ENTRY):
        if (later := int(record[other + 7 : other + _ENTRY])) > offset:
            record[other + 7 : other + _ENTRY] = b"%05d" % (later + len(added))
    record[:5] = b"%05d" % len(record)
    return True


def _marcxml_edits(data: mmap.mmap, additions: Additions) -> Iterator[_Edit]:
    """New subfields follow the last, with the field's own prefix and indentation."""
    codec = _codec(data)
    for (start, end), identifiers in sorted(additions.items()):
        field = data[start:end].decode(codec)
        tag = _tag(field).removesuffix("datafield") + "subfield"
        indent = "".join(re.findall(r">(\s*)<", field)[:1])
        subfields = (
            f'{indent}<{tag} code="{code}">{text}</{tag}>' for code, text in map(marc_subfield, identifiers)
        )
        at = start + len(field.rstrip(" \t\r\n").encode(codec))
        yield _Edit(at, at, "".join(subfields).encode(codec))


def _tei_edits(data: mmap.mmap, additions: Additions) -> Iterator[_Edit]:
    """`ref` follows the element's name."""
    codec = _codec(data)
    for (start, end), identifiers in sorted(additions.items()):
        at = start + len(f"<{_tag(data[start:end].decode(codec))}".encode(codec))
        yield _Edit(at, at, f' ref="{" ".join(map(uri, identifiers))}"'.encode(codec))


def _text_edits(format: Format, source: Path, additions: Additions) -> Iterator[_Edit]:
    """Additions to BibTeX, RIS or CSL-JSON, in the file's own encoding."""
    text, codec = read_verbatim(source, format.name)
    as_read = text.replace("\ufeff", " ")
    characters = size = 0
    for entry in sorted({entry for entry, _ in additions}):
        work, author = (additions.get((entry, whose), ()) for whose in (WORK, AUTHOR))
        if insertion := _INSERTIONS[format](as_read, entry, work, author):
            at, added = insertion
            characters, size = at, size + len(text[characters:at].encode(codec))
            yield _Edit(size, size, added.encode(codec), bool(work) + bool(author))


def _tag(element: str) -> str:
    return re.split(r"[ \t\r\n/>]", element, maxsplit=1)[0].removeprefix("<")


def _codec(data: mmap.mmap) -> str:
    """A codec for markup. Latin-1 serves for every encoding but UTF-16, since only ASCII is added."""
    return {b"\xff\xfe": "utf-16-le", b"<\0": "utf-16-le", b"\xfe\xff": "utf-16-be", b"\0<": "utf-16-be"}.get(
        data[:2], "latin-1"
    )


_EDITORS: dict[Format, Callable[[mmap.mmap, Additions], Iterator[_Edit]]] = {
    MARC: _binary_edits,
    MARCXML: _marcxml_edits,
    TEI: _tei_edits,
}
_INSERTIONS = {BIBTEX: adding.in_bibtex, RIS: adding.in_ris, CSL_JSON: adding.in_csl}
#: The endings of an output that asks for the input back, for each format that can be written.
WRITABLE = {
    MARC: MARC.suffixes,
    MARCXML: (".xml", *MARCXML.suffixes),
    TEI: (".xml", *TEI.suffixes),
    BIBTEX: BIBTEX.suffixes,
    RIS: RIS.suffixes,
    CSL_JSON: (".json", *CSL_JSON.suffixes),
}
