"""What a document cites, as a page, a workbook or a bibliography.

with open_document(upload, "thesis.docx") as document:
    findings = find(resolver, document)
write_report(findings, ".html", path)
"""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from shuhra.bibliography.references import WRITERS
from shuhra.errors import InputError
from shuhra.extras import needing
from shuhra.interfaces.reports.bibliography import references
from shuhra.interfaces.reports.findings import Findings, find
from shuhra.mentions import Mention

__all__ = ["BIBLIOGRAPHIES", "ENDINGS", "Findings", "check_ending", "find", "json_lines", "write_report"]

BIBLIOGRAPHIES = {".bib": "bibtex", ".ris": "ris", ".json": "csl-json"}
ENDINGS = (".html", ".htm", ".xlsx", *BIBLIOGRAPHIES, ".jsonl")


def check_ending(ending: str) -> None:
    """Refuse a form that can't be written. Call this before the work, so that nobody waits to hear it."""
    _writer(ending)


def write_report(findings: Findings, ending: str, path: Path) -> None:
    """Write the form that one of `ENDINGS` stands for."""
    _writer(ending)(findings, path)


def json_lines(mentions: Iterable[Mention]) -> Iterator[str]:
    """A line for each mention, with its line end."""
    return (json.dumps(mention.to_dict(), ensure_ascii=False) + "\n" for mention in mentions)


def _writer(ending: str) -> Callable[[Findings, Path], None]:
    if ending not in ENDINGS:
        listed = ", ".join(one for one in ENDINGS if one != ".htm")
        raise InputError(f"The output's name must end in one of {listed}.")
    if ending == ".xlsx":
        from shuhra.interfaces.reports.workbook import write_workbook

        return write_workbook
    if ending in BIBLIOGRAPHIES:
        return partial(_write_text, lambda found: WRITERS[BIBLIOGRAPHIES[ending]](references(found)))
    if ending == ".jsonl":
        return partial(
            _write_text, lambda found: "".join(json_lines(one.mention for one in found.occurrences))
        )
    with needing("documents", "A report as a web page"):
        from shuhra.interfaces.reports.page import page
    return partial(_write_text, page)


def _write_text(render: Callable[[Findings], str], findings: Findings, path: Path) -> None:
    path.write_text(render(findings), encoding="utf-8", newline="")
