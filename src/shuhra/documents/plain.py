"""Plain text and Markdown. Nothing is added or taken out, so offsets are the file's own."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from shuhra.documents.drafting import heading_name
from shuhra.documents.model import Block, Kind, Where
from shuhra.documents.notes import with_typed_notes
from shuhra.documents.paragraphs import paragraphs

#: A Markdown heading, or the start of a Markdown note.
_LANDMARK = re.compile(r"^#{1,6}[ \t\xa0]+(?P<heading>[^\r\n]*)|^\[\^(?P<note>\d{1,4})\]:", re.MULTILINE)


def plain_blocks(pieces: Iterable[str]) -> Iterator[Block]:
    """A block for each paragraph of the text that the pieces make up."""
    return with_typed_notes(_blocks(pieces))


def _blocks(pieces: Iterable[str]) -> Iterator[Block]:
    where = Where()
    for text in filter(None, paragraphs(pieces)):
        # Only an indented paragraph carries a note on.
        first = where = where if text.startswith(("    ", "\t")) else replace(where, note=None)
        kind: Kind = "paragraph"
        moves = []
        for found in _LANDMARK.finditer(text):
            if found["note"]:
                where = replace(where, note=int(found["note"]))
            else:
                where = replace(
                    where, note=None, heading=heading_name(found["heading"].replace("*", "").strip("#_ \t\r"))
                )
                kind = "heading" if found[0].strip() == text.strip() else kind
            if found.start():
                moves.append((found.start(), where))
            else:
                first = where
        yield Block(text, kind if first.note is None else "note", first, moves=tuple(moves))
