"""Recognising a bibliographic file by what it holds, so that none is taken for a list of names."""

import importlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from shuhra.bibliography.entries import BibEntry
from shuhra.decoding import opening_text
from shuhra.errors import InputError
from shuhra.extras import needing
from shuhra.files import OLD_OFFICE_MARK, SQLITE_MARK, ZIP_MARK
from shuhra.sheets.limits import CELL_CHARACTERS
from shuhra.sheets.opening import first_bytes, reading


class Format(NamedTuple):
    """A format that can be read."""

    name: str
    #: What a file's opening text has in it.
    sign: str
    suffixes: tuple[str, ...]
    #: A module of this package and its function, imported when a file needs it.
    reader: tuple[str, str]
    #: What one entry is called.
    noun: str = "entry"

    def read(self, path: Path) -> Iterator[BibEntry]:
        """The file's entries, in order. A file with none is an error."""
        module, function = self.reader
        with needing("library", f"{path} is {self.name}, and reading it"):
            read = getattr(importlib.import_module(f"{__package__}.{module}"), function)
        entry: BibEntry | None = None
        with reading(path):
            for entry in read(path):
                names = (name for person in entry.people for name in person.full_names)
                if max(map(len, (entry.id, *entry.titles, *names))) > CELL_CHARACTERS:
                    raise InputError(
                        f"{path}, {entry.place}: a value is over the limit of {CELL_CHARACTERS:,} characters."
                    )
                yield entry
        if entry is None:
            raise InputError(f"{path} is taken for {self.name}, but has no {self.noun}.")


MARC = Format(
    "MARC 21",
    r"\A\d{5}[a-z ]{3}..[ 2]{2}\d{5}[^\x1e]*\x1e",
    (".mrc", ".marc"),
    ("marc_files", "read_binary"),
    "record",
)
MARCXML = Format(
    "MARCXML",
    r"\A(?=<)(?s:.*?)(?:loc\.gov/MARC21/slim|<(?:\w+:)?(?:data|control)field\b)",
    (".marcxml",),
    ("marc_files", "read_xml"),
    "record",
)
TEI = Format(
    "TEI",
    r"\A(?=<)(?s:.*?)<(?:\w+:)?(?:TEI|teiCorpus|msDesc|listPerson)\b",
    (".tei",),
    ("tei", "read_tei"),
    "manuscript description (msDesc) or person",
)
CSL_JSON = Format(
    "CSL-JSON",
    r'\A(?:\[\s*\{|\{\s*"items"\s*:\s*\[\s*\{(?=(?s:.*)"type"))',
    (".csl",),
    ("csl", "read_csl"),
    "item",
)
RIS = Format("RIS", r"^TY {1,3}- ", (".ris",), ("ris", "read_ris"), "reference")
BIBTEX = Format(
    "BibTeX",
    r"^[ \t]*@[A-Za-z]+[ \t]*[{(]\s*(?:[^\s,]*\s*,\s*)?[\w-]+\s*=",
    (".bib", ".bibtex", ".biblatex"),
    ("bibtex", "read_bibtex"),
)
_READABLE = (MARC, TEI, MARCXML, CSL_JSON, RIS, BIBTEX)
_AS_MARC, _AS_RIS = "binary MARC 21 or MARCXML", "RIS, BibTeX or CSL-JSON"
#: The formats that can't be read: what shows each, and what to save it as.
_UNREADABLE = {
    "MARC in mnemonic text": (r"^=(?:LDR|000)  ", _AS_MARC),
    "MARC in Aleph's sequential form": (r"^\d{9} (?:FMT|LDR|001) +L ", _AS_MARC),
    "MARC in JSON": (r'\A\[?\s*\{\s*"(?:leader"\s*:|fields"\s*:\s*\[\s*\{\s*"00\d")', _AS_MARC),
    "MODS": (r"\A(?=<)(?s:.*?)<(?:\w+:)?mods(?:Collection)?\b", _AS_MARC),
    "EAD": (r"\A(?=<)(?s:.*?)<(?:\w+:)?ead\b", _AS_MARC),
    "Dublin Core": (r"\A(?=<)(?s:.*?)<(?:oai|srw)_dc:dc\b", _AS_MARC),
    "RDF": (r"\A(?=<)(?s:.*?)<rdf:RDF\b|^(?:@prefix|PREFIX) \S*: +<|\A<\w+:\S+> <\w+:", _AS_RIS),
    "EndNote XML": (r"\A(?=<)(?s:.*?)<xml>\s*<records>", _AS_RIS),
    "EndNote's tagged format": (r"^%0 \w", _AS_RIS),
    "RefWorks' tagged format": (r"\ART \w.*\s+[A-Z][A-Z0-9] ", _AS_RIS),
    "MEDLINE": (r"^PMID- ", _AS_RIS),
    "a Web of Science export": (r"\AFN .*\s+VR ", _AS_RIS),
    "CSL-YAML": (r"^references:\s+- (?:id|type):", _AS_RIS),
    "LaTeX's typeset bibliography": (r"^ *\\(?:bibitem|entry)[\[{]", _AS_RIS),
}


#: A refused format that opens as a readable one does.
_LOOKALIKES = ("MARC in JSON",)
#: Workbooks and databases, whose cells may hold any text.
_CONTAINERS = (ZIP_MARK, OLD_OFFICE_MARK, SQLITE_MARK)


def find_format(path: Path) -> Format | None:
    """A file's bibliographic format, or None for a table or a list. One that can't be read is refused."""
    with reading(path):
        if first_bytes(path).startswith(_CONTAINERS):
            return None
        text = opening_text(path)
    refused = next(
        (name for name, (sign, _) in _UNREADABLE.items() if re.search(sign, text, re.MULTILINE)), None
    )
    found = next((format for format in _READABLE if re.search(format.sign, text, re.MULTILINE)), None)
    if found and refused not in _LOOKALIKES:
        return found
    if refused:
        raise InputError(f"{path} is {refused}, which can't be read. Export it as {_UNREADABLE[refused][1]}.")
    return next((format for format in _READABLE if path.suffix.lower() in format.suffixes), None)
