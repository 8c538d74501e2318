"""What a reader sends to /read: pasted text or a file, with its options and its limits."""

import io
from dataclasses import dataclass
from pathlib import PurePosixPath
from statistics import median

from werkzeug.datastructures import MultiDict
from werkzeug.formparser import FormDataParser
from werkzeug.http import parse_options_header

from shuhra.documents.limits import Limits
from shuhra.errors import QueryError
from shuhra.files import MB
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.selection import chosen

#: docs/browsing.md states these, and so does the page.
LIMITS = Limits(
    file_bytes=10 * MB,
    markup_bytes=10 * MB,
    pdf_pages=300,
    pdf_bytes=50 * MB,
    seconds=60,
    memory_bytes=1024 * MB,
)
MOST_CHARACTERS = 500_000
MOST_ROWS = 5_000
#: A file, and the rest of the form.
LARGEST_FORM = LIMITS.file_bytes + MB

_KINDS = ("text", "list")
#: The endings of the files that `shuhra match` reads, and `shuhra mentions` doesn't.
_LIST_ENDINGS = {
    *(".csv", ".tsv", ".xlsx", ".xls", ".ods", ".jsonl", ".ndjson"),
    *(".bib", ".bibtex", ".biblatex", ".ris", ".json", ".csl", ".mrc", ".marc", ".marcxml", ".xml", ".tei"),
}
#: In words: the usual line of a list of names, and its longest.
_USUAL_LINE, _LONGEST_LINE = 6, 16


class Refusal(QueryError):
    """A submission can't be read. Unlike the readers' own errors, it is in the reader's language."""


@dataclass(frozen=True)
class Submission:
    """The form's fields. A file takes the place of the text."""

    text: str = ""
    file: bytes | None = None
    name: str = ""
    #: "text" or "list", if the reader chose.
    kind: str | None = None
    written: str = ""
    name_column: str = ""
    no_header: bool = False
    #: The ending of a file to send in place of the page, such as "bib".
    format: str = ""

    @property
    def ending(self) -> str:
        """That of the file's name, if it is a plain one."""
        ending = PurePosixPath(self.name).suffix.lower()
        return ending if ending[1:].isalnum() and ending.isascii() and len(ending) < 10 else ".txt"

    @property
    def is_list(self) -> bool:
        """Unless the reader says, a file is told by its ending, and pasted text by its short lines."""
        if self.kind or self.file is not None:
            return self.kind == "list" if self.kind else self.ending in _LIST_ENDINGS
        lines = [line for line in self.text.splitlines() if line.strip()]
        if len(lines) < 2:
            return False
        words = [len(line.split()) for line in lines]
        is_table = all("\t" in line.strip() for line in lines[:2])
        # A semicolon parts the citations of a footnote, and a line of a list gets only one answer.
        is_short = median(words) <= _USUAL_LINE and max(words) <= _LONGEST_LINE
        return is_table or (is_short and not {";", "؛"} & set(self.text))


def read_submission(arguments: list[tuple[str, str]], content_type: str, body: bytes) -> Submission:
    """From an address's arguments and a form's body. All of it stays in memory."""
    parser = FormDataParser(lambda *_args, **_named: io.BytesIO(), silent=False)
    mimetype, options = parse_options_header(content_type)
    try:
        _stream, form, files = parser.parse(io.BytesIO(body), mimetype, len(body), options)
    except ValueError:
        form, files = MultiDict(), MultiDict()
    if body and not form and not files:
        raise Refusal(_("The form can't be read. Send it again from this page."))
    fields = dict(arguments) | form.to_dict()
    upload = files.get("file")
    return Submission(
        fields.get("text", ""),
        upload.read() if upload else None,
        PurePosixPath((upload.filename or "").replace("\\", "/")).name if upload else "",
        chosen(fields, "kind", _KINDS),
        fields.get("written", "").strip(),
        fields.get("name_column", "").strip(),
        bool(fields.get("no_header")),
        fields.get("format", "").strip(),
    )


def too_large() -> Refusal:
    return Refusal(
        _("A file can be up to %(most)s MB.") % {"most": LIMITS.file_bytes // MB}, code="too_large"
    )
