"""OpenITI mARkdown, the markup of the OpenITI corpus."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from shuhra.documents.drafting import BlockDraft, heading_name
from shuhra.documents.model import Block, Where
from shuhra.documents.notes import with_typed_notes

MAGIC = "######OpenITI#"
#: It stands at the end of the page that it numbers.
_PAGE = re.compile(r"Page(?:End)?V(\d{1,4})P(\d{1,5})[ABab]?")
_HEADING = re.compile(r"### ?(?:\|+(?:[A-Z]+\|)?(?: (?:AUTO|CHECK)\b)?)")
#: What opens a paragraph or an entry of a dictionary, or carries a paragraph on.
_OPENING = re.compile(r"~~|#+(?: ?\$+(?:[A-Z_]+\$)?|~:\w+:| ?@)?")
#: Milestones, the break between half-verses, tags of names and dates, and pictures.
_TAG = re.compile(
    r"\bms[A-Z]?\d+\b|Milestone\d+|%~%|@[A-Z]+\d*@?|@[A-Z]+_\w+|!\[[^\]]{0,200}\]\([^)]{0,500}\)"
)


def page_ends(lines: Iterable[str]) -> list[Where]:
    """The pages, in order. A page's number comes after its text, so they are looked for first."""
    found = (page for line in lines if not line.startswith("#META#") for page in _PAGE.findall(line))
    return [Where(page=int(page) or None, volume=int(volume) or None) for volume, page in found]


def openiti_blocks(lines: Iterable[str], pages: list[Where]) -> Iterator[Block]:
    """The text without its header and tags. `pages` is what `page_ends` gives for the same lines."""
    return with_typed_notes(_blocks(lines, iter(pages)))


def _blocks(lines: Iterable[str], pages: Iterator[Where]) -> Iterator[Block]:
    where = next(pages, Where())
    draft = BlockDraft("paragraph", where)
    for line in lines:
        if line.lstrip().startswith((MAGIC, "#META#")):
            continue
        opening = _HEADING.match(line) or _OPENING.match(line)
        text = _TAG.sub(" ", line[opening.end() :] if opening else line)
        if line.startswith("#"):
            yield from draft.blocks()
            if is_heading := bool(opening and opening.re is _HEADING):
                where = replace(where, heading=heading_name(_PAGE.sub("", text)) or where.heading)
            draft = BlockDraft("heading" if is_heading else "paragraph", where)
        first, *rest = _PAGE.split(text)[::3]
        draft.add(f" {first}")
        for words in rest:
            where = replace(next(pages, Where()), heading=where.heading)
            draft.move_to(where)
            draft.add(f" {words}")
    yield from draft.blocks()
