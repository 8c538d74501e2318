"""Evidence that bears on any kind of name: what the text has named, and cues that rule a name out."""

from shuhra.mentions.evidence.registry import seen
from shuhra.mentions.readings import Reading
from shuhra.mentions.relations import relation_of
from shuhra.mentions.sequence import is_next_in_list

#: The prominence of those whom every student knows.
FAMOUS = 4


@seen(author=1.0, book=1.0)
def company(reading: Reading) -> float:
    """The paragraph has named an author or a book already, or has an "Ibn" or a "narrated by" elsewhere."""
    previous, span = reading.previous, reading.span
    if previous is not None and previous.outcome is not None and previous.type != "genre":
        return 1.0
    signs = span.text.signs_of_citing
    return bool(signs) and (signs[0] < span.start or signs[-1] >= span.stop)


@seen(author=3.0, collection=6.0, book=2.5, genre=6.5)
def listed(reading: Reading) -> float:
    """It is the next in a list of its kind: the "Muslim" of "Bukhari and Muslim"."""
    previous = reading.previous
    if previous is None or previous.outcome is None:
        return 0.0
    if reading.type == "collection":
        is_alike = previous.entry.flagship
    else:
        is_alike = previous.type == reading.type or (
            previous.type == "collection" and reading.type != "genre"
        )
    return is_alike and is_next_in_list(previous, reading.span)


@seen(author=2.5, book=2.0)
def short_form(reading: Reading) -> float:
    """The text gave the name in full earlier."""
    return reading.is_short_form


@seen(author=2.5, book=3.0, collection=3.0)
def related(reading: Reading) -> float:
    """ "The students of Malik", شروح الموطأ."""
    return relation_of(reading) not in (None, "exclude")


@seen(author=3.0, collection=6.0, book=5.0)
def located(reading: Reading) -> float:
    """A volume and a page follow. A bare number says less: "al-Majmu (2/141)", "Muslim, 1711"."""
    span = reading.span
    if not span.locator:
        return 0.0
    is_bare = span.locator.number and span.text.passage.tokens[span.stop].key.isdigit()
    return {"collection": 0.9, "book": 0.5}.get(reading.type, 0.0) if is_bare else 1.0


@seen(author=1.0, book=1.0)
def has_ending(reading: Reading) -> float:
    """It has an ending after an apostrophe, as names do: "Nawawi's", "Buhârî'de"."""
    return reading.span.ending not in (None, "his", "plural")


@seen(author=-9.0, book=-9.0)
def inflected(reading: Reading) -> float:
    """It is a plural, or has "his" with no author to refer to: "the Shafi'is", في تاريخه."""
    return reading.span.ending == "plural" or (reading.span.ending == "his" and not reading.owner)


@seen(book=-8.0, genre=-8.0)
def is_a_relation(reading: Reading) -> float:
    """It opens with "commentaries on", which asks for a set of books unless an author is named."""
    span = reading.span
    stop = span.text.passage.cues.starting.get(span.start, {}).get("derived-from", span.stop)
    return stop < span.stop and not reading.owner and not (reading.type == "genre" and len(span.words) < 3)


@seen(author=-4.0, book=-4.0, genre=-12.0)
def opens_with_a_cue(reading: Reading) -> float:
    """Its first word introduces a name, and is no part of one: "poems of al-Mutanabbi"."""
    span = reading.span
    cues = span.text.passage.cues.starting.get(span.start, {})
    if "book" in cues and (
        reading.type == "author" or (len(span.words) == 1 and span.text.touches(span.last + 1))
    ):
        return 4.0
    if (
        reading.type == "book"
        and reading.prominence >= FAMOUS
        and span.words[0].word.is_arabic
        and not span.reaches[-1].fame_alone
    ):
        return 0.0  # زاد is "he added", but زاد المعاد is a title
    is_plain = not span.words[0].capital or span.text.passage.opens_sentence(span.start)
    return is_plain and any(name in cues for name in ("says", "narrated", "see"))


@seen(author=-4.0, book=-3.0)
def indefinite(reading: Reading) -> float:
    """ "A Muslim", كل مسلم."""
    return "indefinite" in reading.span.before and reading.span.lead == reading.span.first


@seen(author=-8.0, book=-7.0, genre=-7.0)
def namesake(reading: Reading) -> float:
    """Something else is named after it: "Ibn Sina Hospital", سورة النور."""
    span = reading.span
    if "namesake" in span.before:
        return 1.0
    return "namesake" in span.after and not span.ending and span.words[0].capital is not None
