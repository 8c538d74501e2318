"""Putting a block together from the runs of text that a reader meets."""

import re
from collections.abc import Iterator

from shuhra.documents.model import Block, Kind, NoteReference, Where
from shuhra.documents.paragraphs import paragraphs

#: In a longer heading, only the start is kept as the name of the place.
_LONGEST_HEADING = 200
_SPACE = re.compile(r"\s+")
#: Soft hyphens, control characters, and halves of surrogate pairs, which no file can hold.
_UNSEEN = re.compile("[\u00ad\ufeff\x00-\x08\x0e-\x1b\x7f\ud800-\udfff\ufffe\uffff]")


def heading_name(text: str) -> str | None:
    """A heading's text as `Where.heading` gives it."""
    name = " ".join(text.split())
    return (name if len(name) <= _LONGEST_HEADING else f"{name[: _LONGEST_HEADING - 1]}…") or None


class BlockDraft:
    """A block in the making. Each run of white space in it becomes one space."""

    def __init__(self, kind: Kind, where: Where, column: int | None = None) -> None:
        self.kind, self.where, self._column = kind, where, column
        self._runs: list[str] = []
        self._length = 0
        self._italics: list[tuple[int, int]] = []
        self._references: list[NoteReference] = []
        self._moves: list[tuple[int, Where]] = []

    def __len__(self) -> int:
        return self._length

    @property
    def text(self) -> str:
        return "".join(self._runs)

    def add(self, text: str, italic: bool = False) -> None:
        text = _SPACE.sub(" ", _UNSEEN.sub("", text))
        if not self._runs or self._runs[-1][-1].isspace():
            text = text.lstrip()
        if not text:
            return
        if italic and (words := text.strip()):
            start = self._length + text.index(words)
            end = start + len(words)
            # Word cuts a title into many runs, and may leave the spaces between them upright.
            if self._italics and self._is_blank_since(self._italics[-1][1]):
                start = self._italics.pop()[0]
            self._italics.append((start, end))
        self._runs.append(text)
        self._length += len(text)

    def break_line(self) -> None:
        if self._runs:
            self._runs.append("\n")
            self._length += 1

    def refer_to(self, note: int) -> None:
        """A note's mark stands here."""
        self._references.append(NoteReference(self._length, self._length, note))

    def move_to(self, where: Where) -> None:
        """What is added from now on is at `where`."""
        if not self._runs:
            self.where = where
        elif where != (self._moves[-1][1] if self._moves else self.where):
            self._moves.append((self._length, where))

    def blocks(self) -> Iterator[Block]:
        """None if it has no text and calls no note, and several if it is very long."""
        text = self.text.rstrip()
        if not text and not self._references:
            return
        marks = (NoteReference(at := min(one.start, len(text)), at, one.note) for one in self._references)
        spans = (tuple(self._italics), tuple(marks), tuple(self._moves))
        whole = Block(f"{text}\n\n", self.kind, self.where, *spans, self._column)
        pieces, start = list(filter(None, paragraphs([re.sub(r"\s", " ", text) + "\n\n"]))), 0
        for piece in pieces:
            yield _part(whole, start, start + len(piece)) if len(pieces) > 1 else whole
            start += len(piece)

    def _is_blank_since(self, offset: int) -> bool:
        return offset == self._length or (offset == self._length - 1 and self._runs[-1][-1] == " ")


def _part(whole: Block, start: int, end: int) -> Block:
    italics = (
        (max(a, start) - start, min(b, end) - start) for a, b in whole.italics if a < end and b > start
    )
    marks = (one for one in whole.references if start <= one.start < end)
    return Block(
        whole.text[start:end],
        whole.kind,
        whole.where_at(start),
        tuple(italics),
        tuple(NoteReference(one.start - start, one.end - start, one.note) for one in marks),
        tuple((at - start, where) for at, where in whole.moves if start < at < end),
        whole.column,
    )
