"""Finding the volume, page or number of each book that a passage cites."""

from collections.abc import Iterator

from shuhra.mentions.locators import locator_at
from shuhra.mentions.passage import Passage
from shuhra.mentions.reaches import IndexedPassage
from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import chapter_end, chapter_follows
from shuhra.resolver.question import Locator

#: The most tokens between a title and its locator, after a comma or a bracket and after neither.
_FAR, _NEAR = 28, 6
#: With more ordinary words than this between them, the page may be another book's.
_MOST_PROSE = 2


def locate(passage: IndexedPassage, readings: list[Reading]) -> None:
    """Set each reading's locator. An author gets one only if it follows at once and no book takes it."""
    taken = -1
    for at, reading in enumerate(readings):
        span = reading.span
        if reading.is_book:
            following = (one for one in readings[at + 1 : at + 1 + _FAR] if _ends_citation(one))
            limit = next((one.span.start for one in following), len(passage.tokens))
            reading.locator, taken = (span.locator, span.stop) if span.locator else _further(reading, limit)
        elif reading.type == "author" and span.locator and span.locator.page and span.stop > taken:
            reading.locator = span.locator


def _ends_citation(reading: Reading) -> bool:
    return reading.is_book or "and" in reading.span.before


def _further(reading: Reading, limit: int) -> tuple[Locator | None, int]:
    """The locator after a chapter, an author or an imprint, and its position."""
    span, passage = reading.span, reading.span.passage
    has_chapter = reading.entry.flagship and chapter_follows(span)
    if has_chapter and (at := chapter_end(passage, span.last + 1)):
        return _read(passage, at), at
    return locator_after(passage, span.stop, limit, has_chapter)


def locator_after(
    passage: Passage, start: int, limit: int, has_chapter: bool = False
) -> tuple[Locator | None, int]:
    """The locator of a title that ends before a token, and its position, which is before `limit`."""
    tokens = passage.tokens
    is_citation = has_chapter or passage.gap(start).strip(' "”»*_)')[:1] in (",", "،", "(")
    stop = min(start + (_FAR if is_citation else _NEAR), limit)
    for at, is_after_imprint in _rest_of_citation(passage, start, stop, has_chapter):
        found = _read(passage, at)
        if found is None:
            continue
        if found.page or (not tokens[at].key.isdigit() and (is_citation or found.number)):
            return found, at
        if is_after_imprint:  # a bare number there is a page
            more = (
                _read(passage, at + 1) if at + 1 < len(tokens) and not tokens[at + 1].key.isdigit() else None
            )
            return Locator(None, found.number, more.number if more else None), at
    return None, -1


def _rest_of_citation(
    passage: Passage, start: int, stop: int, has_chapter: bool
) -> Iterator[tuple[int, bool]]:
    """Each token after a title where a locator may start, and whether it follows an imprint in brackets."""
    tokens = passage.tokens
    depth = prose = 0
    for at in range(start, stop):
        gap = passage.gap(at)
        is_after_imprint = depth > 0 and ")" in gap and "," in gap
        depth = max(depth + gap.count("(") - gap.count(")"), 0)
        prose += not (depth or has_chapter) and tokens[at].text.islower() and len(tokens[at].key) > 3
        if prose > _MOST_PROSE or (not depth and passage.ends_sentence(at)):
            return
        is_abbreviated = gap == "." and len(tokens[at - 1].key) == 1  # the "p." of "n.p., 2005"
        if not is_abbreviated:
            yield at, is_after_imprint


def _read(passage: Passage, at: int) -> Locator | None:
    """The locator at a token, without the year of "2002, p. 288"."""
    found = locator_at(passage, at)
    is_after_year = found and found.page and found.number == passage.tokens[at].key
    return found._replace(number=None) if found and is_after_year else found
