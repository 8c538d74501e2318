"""Cues that a book is named, and that only a chapter or a subject is."""

from shuhra.mentions.evidence.context import FAMOUS
from shuhra.mentions.evidence.registry import seen
from shuhra.mentions.evidence.words import all_in, common
from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import are_compilers, is_in_chapter


@seen(book=7.0)
def its_author(reading: Reading) -> float:
    """The author beside it wrote such a book: "Nawawi dalam Al Khulashoh"."""
    return reading.owner is not None


@seen(book=5.0)
def called_a_book(reading: Reading) -> float:
    """ "The book X", كتاب الأم, "X adlı eser"."""
    return "book" in reading.span.before or "book-after" in reading.span.after


@seen(book=0.8)
def common_but_cited(reading: Reading) -> float:
    """A famous title is common words, but a cue says that a book is meant: كتاب الأم."""
    is_cited = reading.owner or called_a_book(reading) or (reading.span.locator and reading.span.locator.page)
    return common(reading) if is_cited and reading.prominence >= FAMOUS else 0.0


@seen(book=2.5, collection=2.5)
def source(reading: Reading) -> float:
    """ "See X", انظر, جاء في."""
    return "see" in reading.span.before or "found-in" in reading.span.before


@seen(book=1.0, collection=1.0)
def within(reading: Reading) -> float:
    """ "In X", "X'de", X میں."""
    span = reading.span
    text, at = span.text, span.last + 1
    if are_compilers(text, at) and "within-after" in text.passage.cues.starting.get(text.words[at].stop, {}):
        return 4.0  # بخاری و مسلم میں
    return "within" in span.before or "within-after" in span.after or span.ending == "locative"


@seen(book=3.0)
def imprint(reading: Reading) -> float:
    """An editor or a place of printing follows, as in a bibliography: "X, ed. Y", "X (Beirut, 1959)"."""
    span = reading.span
    cues = span.text.passage.cues.starting.get(span.stop, {})
    is_set_off = span.text.passage.gap(span.stop).strip(' "”»*_') in (",", "،", "(")
    return is_set_off and ("editor" in cues or "place" in cues)


@seen(book=2.5)
def quoted(reading: Reading) -> float:
    """It fills a pair of quotation marks or double brackets: ((المحلى))."""
    return reading.span.is_quoted


@seen(book=-1.5)
def subject(reading: Reading) -> float:
    """ "The ruling on X", فضل X."""
    return "subject" in reading.span.before


@seen(author=-12.0, book=-16.0, genre=-9.0)
def in_a_chapter(reading: Reading) -> float:
    """It names a chapter of the collection just cited: the "al-Sunnah" of "Abu Dawud, al-Sunnah, 3991"."""
    span, previous = reading.span, reading.previous
    if not (previous and previous.outcome and previous.entry.flagship and is_in_chapter(previous.span, span)):
        return 0.0
    if "chapter" in previous.span.after and not (reading.owner and previous.type == "collection"):
        return 1.0
    return all_in(reading, "citations", "chapter") and not (
        reading.owner and span.reaches[0].heads >> previous.entry.number & 1
    )


@seen(book=-4.0)
def called_a_chapter(reading: Reading) -> float:
    """باب X, or كتاب الصلاة, which is a chapter of every book of law."""
    before = reading.span.before
    return "chapter" in before and (all_in(reading, "citations", "chapter") if "book" in before else 3.0)
