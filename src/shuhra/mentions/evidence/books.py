"""Cues that a book is named, and that only a chapter or a subject is."""

from shuhra.index.entries import FAMOUS, WELL_KNOWN
from shuhra.mentions.evidence.neighbours import after_a_stranger, name_before
from shuhra.mentions.evidence.registry import ALL, BOOKS, speaks_against, speaks_for
from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import are_compilers, is_in_chapter

#: A longer run in italics is a quotation.
_LONGEST_TITLE = 20
#: The most tokens in a publisher's name.
_PUBLISHER = 7


@speaks_for("book")
def its_author(reading: Reading) -> float:
    """The author who is named beside the words wrote such a book: "Nawawi dalam Al Khulashoh"."""
    return reading.owner is not None


@speaks_for("book")
def called_a_book(reading: Reading) -> float:
    """The text calls it a book: "the book al-Umm", كتاب الأم, "el-Ümm adlı eser"."""
    return "book" in reading.span.before or "book-after" in reading.span.after


@speaks_for("book")
def famous_and_cited(reading: Reading) -> float:
    """A famous book has this title, and the words stand by themselves with a page: "al-Majmu (2/141)"."""
    locator = reading.span.locator
    is_cited = (locator and locator.page) or imprint(reading)
    return (
        bool(is_cited)
        and reading.prominence >= FAMOUS
        and not (name_before(reading) or after_a_stranger(reading))
    )


@speaks_for(*BOOKS)
def source(reading: Reading) -> float:
    """The words before point to a source: "see", انظر, جاء في."""
    return "see" in reading.span.before or "found-in" in reading.span.before


def within(reading: Reading) -> bool:
    """Whether something is said to be in it: "in Bukhari", "Buhârî'de", بخاری و مسلم میں."""
    span, passage = reading.span, reading.span.passage
    if "within" in span.before or "within-after" in span.after or span.ending == "locative":
        return True
    is_pair = are_compilers(passage, span.last + 1)
    return is_pair and "within-after" in passage.cues.starting.get(passage.words[span.last + 1].stop, {})


def imprint(reading: Reading) -> bool:
    """Whether an editor or a place of printing follows: "al-Aghani, ed. Smith"."""
    span = reading.span
    cues = span.passage.cues.starting.get(span.stop, {})
    is_set_off = span.passage.gap(span.stop).strip(' "”»*_') in (",", "،", "(")
    return is_set_off and ("editor" in cues or "place" in cues)


@speaks_against(*ALL)
def in_a_chapter(reading: Reading) -> float:
    """The words name a chapter of the collection just cited: "Abu Dawud, al-Sunnah, 3991"."""
    span, previous = reading.span, reading.previous
    if not (previous and previous.entry.flagship and is_in_chapter(previous.span, span)):
        return 0.0
    if "chapter" in previous.span.after and not (reading.owner and previous.type == "collection"):
        return 1.0
    is_its_title = reading.owner and span.reaches[0].heads >> previous.entry.number & 1
    return not is_its_title and span.is_all_in("citations", "chapter")


@speaks_against(*ALL)
def called_a_chapter(reading: Reading) -> float:
    """The text calls it a chapter, or it is one that every book of law has: باب الأذان, كتاب الصلاة."""
    span = reading.span
    return "chapter" in span.before and ("book" not in span.before or span.is_all_in("citations", "chapter"))


@speaks_for("book")
def in_italics(reading: Reading) -> float:
    """The words are all of a run in italics or bold, as a title is."""
    return reading.span.is_emphasised and reading.span.words[0].capital is not False


@speaks_for("book")
def famous_and_marked(reading: Reading) -> float:
    """A famous book has this title, and the text sets it off as a source: كما في «اللسان»."""
    span = reading.span
    is_marked = source(reading) or span.is_quoted
    return reading.prominence >= FAMOUS and bool(is_marked) and not reading.runs_on and not span.lacks_capital


def famous_and_called(reading: Reading) -> bool:
    """Whether a famous book has this title, no chapter of law has, and the text calls it a book."""
    if reading.prominence < FAMOUS or not called_a_book(reading) or reading.span.lacks_capital:
        return False
    return not reading.span.is_all_in("citations", "chapter")


@speaks_for("book")
def famous_phrase(reading: Reading) -> float:
    """The better known a book that has all these words, the likelier they are its title: لسان الميزان."""
    return (
        reading.prominence >= WELL_KNOWN
        and len(reading.span.words) > 1
        and reading.prominence - WELL_KNOWN + 1
    )


@speaks_for("book")
def author_named(reading: Reading) -> float:
    """The text has lately named someone who wrote such a book."""
    return bool(reading.by_named) and not reading.owner


@speaks_against(*ALL)
def in_a_longer_title(reading: Reading) -> float:
    """The words are only part of a title in italics: "Ibn Asakir of Damascus", "Takmilat al-Kamil"."""
    span = reading.span
    run = span.passage.emphasis_at(span.start)
    if run is None or span.is_emphasised or run[1] - run[0] > _LONGEST_TITLE:
        return 0.0
    opens = run[0] >= min([span.start, *span.before.values()])
    return not (opens and reading.type == "book" and len(span.words) > 1)


@speaks_against(*BOOKS)
def in_an_imprint(reading: Reading) -> float:
    """The words belong to an imprint: the "al-Risala" of "Muassasat al-Risala", or تحقيق before an editor."""
    span, passage = reading.span, reading.span.passage
    if "editor" in span.opening and passage.gap(span.start).strip():
        return span.opening["editor"] >= span.stop
    for at in range(span.start - 1, max(span.start - _PUBLISHER, -1), -1):
        if passage.gap(at + 1) not in (" ", "-"):
            break
        if "publisher" in passage.cues.starting.get(at, ()) and (not at or passage.gap(at) != " "):
            return 1.0
    return 0.0
