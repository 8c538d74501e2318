"""Where identifiers go in BibTeX, RIS and CSL-JSON. Each function gives the text to put in for one entry."""

import json
import re
from collections.abc import Sequence

from shuhra.bibliography.csl import members
from shuhra.bibliography.notes import identifier_lines, labelled

#: The position in the file's text, and what to put there. None if the entry has no room.
Insertion = tuple[int, str] | None

#: An entry's type and key, and the white space before its first field.
_BIBTEX_KEY = re.compile(r"[^,]*,(\s*)")
_BIBTEX_NEXT = re.compile(r"@[ \t]*\w+\s*[{(]|\Z")
_SPACE = re.compile(r"\s*")


def in_bibtex(text: str, start: int, work: Sequence[str], author: Sequence[str]) -> Insertion:
    """New fields after the key. A field that the entry has is left as it is, whatever it holds."""
    key, following = _BIBTEX_KEY.match(text, start), _BIBTEX_NEXT.search(text, start + 1)
    assert key and following
    entry = text[start : following.start()]
    fields = [
        (label.lower().replace(" ", ""), ids.replace("%", r"\%")) for label, ids in labelled(work, author)
    ]
    new = [(name, ids) for name, ids in fields if not re.search(rf"\b{name}\s*=", entry, re.IGNORECASE)]
    return (key.start(1), "".join(f"{key[1]}{name} = {{{ids}}}," for name, ids in new)) if new else None


def in_ris(text: str, end: int, work: Sequence[str], author: Sequence[str]) -> Insertion:
    """New notes before the "ER" line."""
    line_end = "\r\n" if text.endswith("\r\n", 0, end) else text[end - 1]
    return end, "".join(f"N1  - {line}{line_end}" for line in identifier_lines(work, author))


def in_csl(text: str, start: int, work: Sequence[str], author: Sequence[str]) -> Insertion:
    """New lines at the end of the item's note, or a new note at the start of the item."""
    lines = "\n".join(identifier_lines(work, author))
    notes = [(value, end) for key, value, _, end in members(text, start) if key == "note"]
    if not notes:
        indent = _SPACE.match(text, start + 1)
        return start + 1, f'{indent[0] if indent else ""}"note": {json.dumps(lines)},'
    note, end = notes[-1]
    return (end - 1, json.dumps("\n" * bool(note) + lines)[1:-1]) if isinstance(note, str) else None
