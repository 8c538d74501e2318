"""Evidence that bears on any kind of name: what the text has named, and cues that rule a name out."""

from shuhra.index.entries import FAMOUS
from shuhra.mentions.evidence.registry import ALL, NAMES, speaks_against, speaks_for
from shuhra.mentions.readings import Reading
from shuhra.mentions.relations import relation_of
from shuhra.mentions.sequence import is_next_in_list


@speaks_for(*NAMES)
def company(reading: Reading) -> float:
    """The paragraph has named an author or a book already, or has an "Ibn" or a "narrated by" elsewhere."""
    previous, span = reading.previous, reading.span
    signs = span.passage.signs_of_citing
    is_elsewhere = bool(signs) and (signs[0] < span.start or signs[-1] >= span.stop)
    return is_elsewhere or (previous is not None and previous.type != "genre")


@speaks_for(*ALL)
def listed(reading: Reading) -> float:
    """The words come next in a list of names of their kind: the "Muslim" of "Bukhari and Muslim"."""
    previous = reading.previous
    if previous is None:
        return 0.0
    if reading.type == "collection":
        is_a_set = previous.span.passage.asker.member_type(previous.entry.number) == "book"
        is_alike = previous.entry.flagship or is_a_set
    else:
        is_alike = previous.type == reading.type or (
            previous.type == "collection" and reading.type != "genre"
        )
    return is_alike and is_next_in_list(previous, reading.span)


@speaks_for("author", "book")
def short_form(reading: Reading) -> float:
    """The text gave this name earlier."""
    return reading.earlier is not None


@speaks_for(*NAMES)
def related(reading: Reading) -> float:
    """The text speaks of students, teachers or commentaries: "the students of Malik", شروح الموطأ."""
    return relation_of(reading) not in (None, "exclude")


@speaks_for(*NAMES)
def located(reading: Reading) -> float:
    """A volume, a page or a numbered hadith follows: "al-Majmu (2/141)", "Muslim, no. 684"."""
    return reading.span.locator is not None and not numbered(reading)


@speaks_for(*NAMES)
def numbered(reading: Reading) -> float:
    """A bare number follows: "Muslim, 1711"."""
    span = reading.span
    return bool(span.locator and span.locator.number) and span.passage.tokens[span.stop].key.isdigit()


@speaks_for(*NAMES)
def has_ending(reading: Reading) -> float:
    """An ending follows an apostrophe, as it does after a name: "Nawawi's", "Buhârî'de"."""
    return reading.span.ending not in (None, "his", "plural")


@speaks_against(*NAMES)
def inflected(reading: Reading) -> float:
    """The word is a plural, or has "his" with no author to refer to: "the Shafi'is", في تاريخه."""
    return reading.span.ending == "plural" or (reading.span.ending == "his" and not reading.owner)


@speaks_against("book", "genre")
def is_a_relation(reading: Reading) -> float:
    """The words ask for a set of books, since they name no author: "commentaries on Sahih Muslim"."""
    span = reading.span
    is_set = span.opening.get("derived-from", span.stop) < span.stop and not reading.owner
    return is_set and not (reading.type == "genre" and len(span.words) < 3)


@speaks_against(*ALL)
def opens_with_book(reading: Reading) -> float:
    """The first word only says that a title follows: the "Kitab" of "Kitab al-Umm"."""
    span = reading.span
    is_before_title = len(span.words) == 1 and span.passage.touches(span.last + 1)
    return "book" in span.opening and (reading.type == "author" or is_before_title)


@speaks_against(*ALL)
def opens_with_a_cue(reading: Reading) -> float:
    """The first word introduces a name, and is no part of it: "poems of al-Mutanabbi"."""
    span, first = reading.span, reading.span.words[0]
    if span.opening.keys().isdisjoint(("says", "narrated", "see")):
        return 0.0
    if reading.type == "genre" and ("and" in span.before or "narrated" in span.before):
        return 0.0  # رواه أصحاب السنن
    is_famous_title = reading.type == "book" and reading.prominence >= FAMOUS
    if is_famous_title and first.word.is_arabic and not span.reaches[-1].fame_alone:
        return 0.0  # زاد is "he added", but زاد المعاد is a title
    return not first.capital or span.passage.opens_sentence(span.start)


@speaks_against(*NAMES)
def indefinite(reading: Reading) -> float:
    """The word before shows that a common noun follows: "a Muslim", كل مسلم."""
    return "indefinite" in reading.span.before and not reading.span.has_honorific


@speaks_against(*ALL)
def namesake(reading: Reading) -> float:
    """The words belong to something else that has the same name: "Ibn Sina Hospital", سورة النور."""
    span = reading.span
    is_after = "namesake" in span.after and not span.ending and span.words[0].capital is not None
    return "namesake" in span.before or is_after
