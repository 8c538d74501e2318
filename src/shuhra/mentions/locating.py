"""Finding the volume, page or number of each book that a passage cites."""

from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import chapter_end, chapter_follows
from shuhra.mentions.spans import Text, is_reference
from shuhra.resolver.locators import read_locator
from shuhra.resolver.question import Locator

#: The most tokens between a title and its locator, after a comma or a bracket and after neither.
_FAR, _NEAR = 28, 6
#: With more ordinary words than this between them, the page may be another book's.
_MOST_PROSE = 2


def locate(text: Text, readings: list[Reading]) -> None:
    """Set each reading's locator. An author gets one only if it follows at once and no book takes it."""
    taken = -1
    for at, reading in enumerate(readings):
        span = reading.span
        if reading.is_book:
            following = (one for one in readings[at + 1 : at + 1 + _FAR] if _ends_citation(one))
            limit = next((one.span.start for one in following), len(text.passage.tokens))
            reading.locator, taken = (span.locator, span.stop) if span.locator else _further(reading, limit)
        elif reading.type == "author" and span.locator and span.locator.page and span.stop > taken:
            reading.locator = span.locator


def _ends_citation(reading: Reading) -> bool:
    return reading.is_book or "and" in reading.span.before


def _further(reading: Reading, limit: int) -> tuple[Locator | None, int]:
    """The locator after a chapter, an author or an imprint, and its position."""
    span, text = reading.span, reading.span.text
    passage, tokens = text.passage, text.passage.tokens
    has_chapter = reading.entry.flagship and chapter_follows(span)
    if has_chapter and (at := chapter_end(text, span.last + 1)):
        return _read(text, at), at
    is_citation = has_chapter or passage.gap(span.stop).strip(' "”»*_)')[:1] in (",", "،", "(")
    depth = prose = 0
    for at in range(span.stop, min(span.stop + (_FAR if is_citation else _NEAR), limit)):
        gap = passage.gap(at)
        after_imprint = depth > 0 and ")" in gap and "," in gap
        depth = max(depth + gap.count("(") - gap.count(")"), 0)
        prose += not (depth or has_chapter) and tokens[at].text.islower() and len(tokens[at].key) > 3
        if prose > _MOST_PROSE or (not depth and text.ends_sentence(at)):
            break
        is_abbreviated = gap == "." and len(tokens[at - 1].key) == 1  # the "p." of "n.p., 2005"
        found = _read(text, at) if at > span.stop and not is_abbreviated else None
        if (
            found
            and (found.page or not tokens[at].key.isdigit())
            and (is_citation or found.page or found.number)
        ):
            return found, at
        if found and after_imprint:
            more = _read(text, at + 1) if at + 1 < len(tokens) and not tokens[at + 1].key.isdigit() else None
            return Locator(None, found.number, more.number if more else None), at
    return None, -1


def _read(text: Text, at: int) -> Locator | None:
    found = read_locator(text.passage.tokens, at)
    if not found or not is_reference(text.passage, at, *found):
        return None
    is_after_year = found[0].page and found[0].number == text.passage.tokens[at].key  # "2002, p. 288"
    return found[0]._replace(number=None) if is_after_year else found[0]
