"""Evidence from cues and punctuation, and from what the text has named already."""

from shuhra.mentions.evidence.registry import seen
from shuhra.mentions.evidence.words import common
from shuhra.mentions.readings import Reading
from shuhra.mentions.relations import relation_of
from shuhra.mentions.sequence import chapter_follows, is_in_chapter, is_next_in_list, is_source_note

#: The prominence of those whom every student knows.
_FAMOUS = 4


@seen(author=3.5)
def honorific(reading: Reading) -> float:
    """ "Imam Malik", الشيخ ابن باز."""
    return reading.span.lead < reading.span.first


@seen(author=2.5)
def speaks(reading: Reading) -> float:
    """ "According to Malik", قال الزجاج, "Tabari wrote"."""
    return "says" in reading.span.before or "said" in reading.span.after


@seen(author=4.5)
def transmits(reading: Reading) -> float:
    """حدثنا سفيان, "on the authority of Qatada"."""
    return "transmits" in reading.span.before


@seen(author=1.2)
def comes_from(reading: Reading) -> float:
    """عن الزهري."""
    return "from" in reading.span.before


@seen(author=1.0, book=1.0)
def company(reading: Reading) -> float:
    """The paragraph has named an author or a book already, so it is one that cites."""
    return (
        reading.previous is not None
        and reading.previous.outcome is not None
        and reading.previous.type != "genre"
    )


@seen(author=2.5)
def blessed_or_dated(reading: Reading) -> float:
    """A blessing or a year of death follows: "Malik (d. 179)"."""
    span = reading.span
    tokens = span.text.passage.tokens
    year = span.after.get("died", len(tokens))
    return "blessed" in span.after or (year < len(tokens) and tokens[year].key.isdigit())


@seen(author=3.5)
def known_by_it(reading: Reading) -> float:
    """A cue says that one common word is a person, and someone famous goes by it alone: قال مالك."""
    span = reading.span
    if len(span.words) > 1 or span.reaches[0].fame_alone < _FAMOUS or span.words[0].word.son_of:
        return 0.0
    cues = [
        honorific,
        speaks,
        transmits,
        blessed_or_dated,
        narrated,
        narrated_after,
        located,
        listed,
        related,
        after_a_title,
    ]
    if span.reaches[0].is_forename and not span.text.asker.is_listed(span.words[0].word, "prose", "everyday"):
        cues += [comes_from, short_form, has_ending]
    return any(cue(reading) for cue in cues)


@seen(author=5.0)
def before_his_book(reading: Reading) -> float:
    """Someone famous goes by it, and the title of a book of his follows: "Muslim, Sahih", "Ahmad in his Musnad"."""
    span = reading.span
    text, at = span.text, span.last + 1
    if len(span.words) > 1 or not span.reaches[0].fame_alone or text.touches(at):
        return 0.0
    books = span.reaches[0].by_author & text.asker.collections
    titles = (reach.heads & books for reach in text.reaches[at : at + 1 + ("within" in span.after) * 2])
    return any(titles) and not text.ends_sentence(span.stop)


@seen(author=1.0, book=1.0)
def has_ending(reading: Reading) -> float:
    """It has an ending after an apostrophe, as names do: "Nawawi's", "Buhârî'de"."""
    return reading.span.ending not in (None, "his", "plural")


@seen(author=3.0, collection=9.0)
def narrated(reading: Reading) -> float:
    """ "Narrated by Ahmad", رواه مسلم, "HR. Muslim"."""
    return "narrated" in reading.span.before


@seen(author=2.0, collection=4.0)
def narrated_after(reading: Reading) -> float:
    """ابن ماجه من حديث, "Ahmad with a sound chain"."""
    return "narrated-after" in reading.span.after


@seen(author=-9.0)
def prophet(reading: Reading) -> float:
    """The blessing on the Prophet follows."""
    return "prophet" in reading.span.after


@seen(author=3.0, collection=6.0, book=5.0)
def located(reading: Reading) -> float:
    """A volume and a page follow. A bare number says less: "al-Majmu (2/141)", "Muslim, 1711"."""
    span = reading.span
    if not span.locator:
        return 0.0
    is_bare = span.locator.number and span.text.passage.tokens[span.stop].key.isdigit()
    return {"collection": 0.9, "book": 0.5, "author": 0.0}[reading.type] if is_bare else 1.0


@seen(collection=5.0)
def chapter(reading: Reading) -> float:
    """A chapter follows: "Müslim, Cenâiz, 106"."""
    return chapter_follows(reading.span)


@seen(collection=4.0)
def source_note(reading: Reading) -> float:
    """It stands in brackets after a quotation: "… (Muslim)"."""
    return is_source_note(reading.span)


@seen(author=3.0, collection=6.0, book=2.5, genre=6.5)
def listed(reading: Reading) -> float:
    """It is the next in a list of its kind: the "Muslim" of "Bukhari and Muslim"."""
    previous = reading.previous
    types = {reading.type, previous.type} if previous else set()
    if previous is None or (
        len(types) > 1 and types not in ({"book", "collection"}, {"author", "collection"})
    ):
        return 0.0
    if reading.type == "collection" and not (previous.outcome and previous.entry.flagship):
        return 0.0
    return is_next_in_list(previous, reading.span)


@seen(book=5.0)
def called_a_book(reading: Reading) -> float:
    """ "The book X", كتاب الأم, "X adlı eser"."""
    return "book" in reading.span.before or "book-after" in reading.span.after


@seen(book=0.8)
def common_but_cited(reading: Reading) -> float:
    """A famous title is common words, but a cue says that a book is meant: كتاب الأم."""
    is_cited = reading.owner or called_a_book(reading) or located(reading) == 1
    return common(reading) if is_cited and reading.prominence >= _FAMOUS else 0.0


@seen(book=2.5, collection=2.5)
def source(reading: Reading) -> float:
    """ "See X", انظر, جاء في."""
    return "see" in reading.span.before or "found-in" in reading.span.before


@seen(book=1.0, collection=1.0)
def within(reading: Reading) -> float:
    """ "In X", "X'de", X میں."""
    span = reading.span
    return "within" in span.before or "within-after" in span.after or span.ending == "locative"


@seen(book=2.5)
def quoted(reading: Reading) -> float:
    """It fills a pair of quotation marks or double brackets: ((المحلى))."""
    return reading.span.is_quoted


@seen(book=7.0)
def its_author(reading: Reading) -> float:
    """The author beside it wrote such a book: "Nawawi dalam Al Khulashoh"."""
    return reading.owner is not None


@seen(author=-9.0, book=-9.0)
def inflected(reading: Reading) -> float:
    """It is a plural, or has "his" with no author to refer to: "the Shafi'is", في تاريخه."""
    return reading.span.ending == "plural" or (reading.span.ending == "his" and not reading.owner)


@seen(author=3.0)
def after_a_title(reading: Reading) -> float:
    """It follows a title: the "Malik" of "al-Muwatta by Malik"."""
    previous, span = reading.previous, reading.span
    return (
        previous is not None
        and previous.type == "book"
        and 0 <= span.lead - previous.span.last - 1 < 2
        and ("by" in span.before or span.text.words[span.lead].particles == "ل")
    )


@seen(author=2.5, book=2.0)
def short_form(reading: Reading) -> float:
    """The text gave the name in full earlier."""
    return reading.is_short_form


@seen(author=2.5, book=3.0, collection=3.0)
def related(reading: Reading) -> float:
    """ "The students of Malik", شروح الموطأ."""
    return relation_of(reading) not in (None, "exclude")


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
    if reading.type == "author" and "book" in cues:
        return 2.0
    if reading.type == "book" and reading.prominence >= _FAMOUS and not span.reaches[-1].fame_alone:
        return 0.0  # زاد is "he added", but زاد المعاد is a title
    return not span.words[0].capital and any(name in cues for name in ("says", "narrated", "see"))


@seen(author=-4.0, book=-3.0)
def indefinite(reading: Reading) -> float:
    """ "A Muslim", كل مسلم."""
    return "indefinite" in reading.span.before and reading.span.lead == reading.span.first


@seen(book=-1.5)
def subject(reading: Reading) -> float:
    """ "The ruling on X", فضل X."""
    return "subject" in reading.span.before


@seen(author=-8.0, book=-7.0, genre=-7.0)
def namesake(reading: Reading) -> float:
    """Something else is named after it: "Ibn Sina Hospital", سورة النور."""
    span = reading.span
    if "namesake" in span.before:
        return 1.0
    return "namesake" in span.after and not span.ending and span.words[0].capital is not None


@seen(author=-12.0, book=-16.0, genre=-9.0)
def in_a_chapter(reading: Reading) -> float:
    """It names a chapter of the collection just cited: the "al-Sunnah" of "Abu Dawud, al-Sunnah, 3991"."""
    span, previous = reading.span, reading.previous
    if not (previous and previous.outcome and previous.entry.flagship and is_in_chapter(previous.span, span)):
        return 0.0
    if "chapter" in previous.span.after and not (reading.owner and previous.type == "collection"):
        return 1.0
    return _are_chapters(reading) and not (
        reading.owner and span.reaches[0].heads >> previous.entry.number & 1
    )


@seen(book=-3.0)
def called_a_chapter(reading: Reading) -> float:
    """باب X, or كتاب الصلاة, which is a chapter of every book of law."""
    before = reading.span.before
    return "chapter" in before and (_are_chapters(reading) if "book" in before else 3.0)


def _are_chapters(reading: Reading) -> bool:
    asker = reading.span.text.asker
    return all(asker.is_listed(typed.word, "citations", "chapter") for typed in reading.span.words)


@seen(genre=7.0)
def shelf(reading: Reading) -> float:
    """ "Books of tafsir", "history books", كتب النحو."""
    span = reading.span
    return "shelf" in span.before or ("shelf" in span.after and span.words[0].capital is not None)


@seen(genre=8.0)
def school(reading: Reading) -> float:
    """ "Mazhab Syafi'i", "the Hanafi school", الحنابلة."""
    span = reading.span
    asker, word = span.text.asker, span.words[-1].word
    if reading.previous and reading.previous.type == "genre" and listed(reading):
        return asker.is_listed(word, "prose", "follower") or asker.is_listed(word, "prose", "followers")
    if asker.is_listed(word, "prose", "follower"):
        opening = span.text.passage.cues.starting.get(span.start, {})
        return (
            "school" in span.before or "school" in span.after or "school" in opening or span.words[-1].plural
        )
    return asker.is_listed(word, "prose", "followers")
