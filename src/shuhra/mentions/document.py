"""Reading a text of any length, a paragraph at a time."""

import re
from collections.abc import Iterable, Iterator

from shuhra.mentions.asking import Asker
from shuhra.mentions.locating import locate
from shuhra.mentions.memory import Memory
from shuhra.mentions.mention import Mention, mention
from shuhra.mentions.reaches import IndexedPassage
from shuhra.mentions.readings import Reading
from shuhra.mentions.references import BackReferences
from shuhra.mentions.scanning import Scanner
from shuhra.resolver.search import Search

#: A longer paragraph is cut, at the last break of the first of these kinds that its second half has.
_LONGEST_PARAGRAPH = 6000
_BREAKS = [re.compile(f"(?s).*{mark}") for mark in (r"[.?!؟۔]\r?\n", r"\n", r"\w{4}[.?!؟۔] ", r"\s")]
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


def read_document(search: Search, pieces: Iterable[str], explain: bool = False) -> Iterator[Mention]:
    """The mentions in the text that the pieces make up. How it is cut into pieces makes no difference."""
    asker, memory, offset = Asker(search), Memory(), 0
    references = BackReferences(memory)
    for paragraph in _paragraphs(pieces):
        passage = IndexedPassage(paragraph, asker)
        readings = Scanner(passage, memory, explain).scan()
        locate(passage, readings)
        found = [
            *(_mention(reading, offset) for reading in readings),
            *references.find(passage, readings, offset),
        ]
        # Unlikely words for an unlikely record leave no candidate.
        yield from sorted((one for one in found if one.candidates), key=lambda one: one.start)
        offset += len(paragraph)


def _mention(reading: Reading, offset: int) -> Mention:
    span = reading.span
    start, end = span.place(with_honorifics=reading.type in ("author", "collection"))
    if reading.type == "book":
        start = span.title_start()
    return mention(reading, span.passage.text[start:end], offset + start, reading.locator, reading.relation)


def _paragraphs(pieces: Iterable[str]) -> Iterator[str]:
    held = ""
    for piece in pieces:
        held, start = held + piece, 0
        while (end := _paragraph_end(held, start)) is not None:
            yield held[start:end]
            start = end
        held = held[start:]
    yield held


def _paragraph_end(text: str, start: int) -> int | None:
    """Where the paragraph at `start` ends, or None if more text is needed to tell."""
    limit = start + _LONGEST_PARAGRAPH
    if blank := _BLANK_LINE.search(text, start, limit):
        return blank.end()
    if len(text) < limit:
        return None
    cuts = (kind.match(text, start + _LONGEST_PARAGRAPH // 2, limit) for kind in _BREAKS)
    return next((cut.end() for cut in cuts if cut), limit)
