"""What every reader gives: a document as a stream of blocks."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from shuhra.replies import Reply

Kind = Literal["paragraph", "heading", "note", "cell"]


@dataclass(frozen=True, slots=True)
class Where(Reply):
    """A place in a document, as its reader would look it up. Each part is None if it is unknown."""

    page: int | None = None
    #: The number of the footnote or endnote. Numbers may start again on each page.
    note: int | None = None
    #: The last heading before it.
    heading: str | None = None
    #: Given where the page is that of a printed edition in several volumes.
    volume: int | None = None


class NoteReference(NamedTuple):
    """The mark that sends the reader to a note. It is empty, with `start == end`, unless it was typed."""

    start: int
    end: int
    note: int


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, a heading, a note's paragraph or a table's cell. No name runs from one into the next.

    A document's text is its blocks' texts joined with nothing between, so each ends in its own white space.
    All offsets here count code points from the start of `text`.
    """

    text: str
    kind: Kind = "paragraph"
    #: Where it starts.
    where: Where = Where()
    #: The start and end of each run in italics, in order.
    italics: tuple[tuple[int, int], ...] = ()
    references: tuple[NoteReference, ...] = ()
    #: Each offset from which it is somewhere else, as when a paragraph runs on to the next page. In order.
    moves: tuple[tuple[int, Where], ...] = ()
    #: For a cell, its place in its row, from 0.
    column: int | None = None

    def where_at(self, offset: int) -> Where:
        """Where the character at `offset` is."""
        return next((where for start, where in reversed(self.moves) if start <= offset), self.where)
