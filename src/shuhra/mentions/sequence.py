"""How citations are strung together: lists, a compiler's chapter, and an author beside a title."""

import re

from shuhra.index.entries import BEST_KNOWN
from shuhra.mentions.reaches import IndexedPassage
from shuhra.mentions.readings import Reading
from shuhra.mentions.spans import WordSpan
from shuhra.resolver.locators import read_locator

_COMMA = re.compile("[,،]")
_LIST_MARK = re.compile("[,،;؛&]")
_SOURCE_NOTE = re.compile(r"""(?:^|[.!?؟۔"”»])\s*[(\[]\s?$""")
#: The most words in a chapter's name, when no word says that it is one.
_SHORT_CHAPTER = 3
#: The most tokens between two names of a list, and between an author and "in" before his title.
_LIST_GAP, _OWNER_GAP = 24, 12
#: The most tokens over which "his" reaches back.
_HIS_GAP = 50
#: The most words from a title to its author's name, over "by" and honorifics.
_TO_AUTHOR = 4


def are_compilers(passage: IndexedPassage, at: int) -> bool:
    """Whether a word and the one before it are each a famous compiler's name: "HR. Bukhari Muslim"."""
    pair = passage.reaches[at - 1 : at + 1]
    return len(pair) == 2 and all(
        reach.fame_alone == BEST_KNOWN and reach.heads & passage.asker.collections for reach in pair
    )


def is_next_in_list(previous: Reading, span: WordSpan) -> bool:
    """Whether only "and" or a comma, and perhaps a chapter and numbers, part a span from a mention."""
    passage = span.passage
    start = span.before.get("and", passage.words[span.lead].start)
    at = previous.span.stop
    if start == at and are_compilers(passage, span.first):
        return True
    if not 0 <= start - at <= _LIST_GAP or not (
        "and" in span.before or _LIST_MARK.search(passage.gap(start))
    ):
        return False
    if previous.type == "collection" and passage.tokens[start - 1].key.isdigit():
        return not any("." in passage.gap(n) and passage.ends_sentence(n) for n in range(at, start + 1))
    while at < start and (found := read_locator(passage.tokens, at)):
        at = found[1]
    return at == start and not ("." in passage.gap(start) and passage.ends_sentence(start))


def chapter_follows(span: WordSpan) -> bool:
    """Whether a chapter's name follows: "Bukhari, Book of Faith", or "Buhârî, Libâs 117"."""
    passage, at = span.passage, span.last + 1
    if (
        at == len(passage.words)
        or passage.words[at].start > span.stop + 1
        or passage.ends_sentence(span.stop)
    ):
        return False
    if "chapter" in span.after and passage.gap(span.stop).strip() in ("[", "("):
        return True
    if not _COMMA.search(passage.gap(span.stop)):
        within = span.after.get("within", span.stop)
        return passage.words[at].word.is_arabic and "chapter" in passage.cues.starting.get(within, {})
    return "chapter" in span.after or chapter_end(passage, at) is not None


def chapter_end(passage: IndexedPassage, first: int) -> int | None:
    """The position of the number that follows a short chapter's name, if one starts at a word."""
    tokens = passage.tokens
    for last in range(first, min(first + _SHORT_CHAPTER, len(passage.words))):
        word = passage.words[last]
        if word.capital is False or (last > first and not word.joined):
            break
        if (
            word.stop < len(tokens)
            and not passage.ends_sentence(word.stop)
            and read_locator(tokens, word.stop)
        ):
            return word.stop
    return None


def is_in_chapter(book: WordSpan, span: WordSpan) -> bool:
    """Whether a span lies between a book and the number that ends its citation."""
    passage = span.passage
    between = range(book.stop, span.start)
    if (
        len(between) > _LIST_GAP
        or passage.ends_sentence(span.start)
        or (between and not chapter_follows(book))
    ):
        return False
    return not any(passage.tokens[at].key.isdigit() or passage.ends_sentence(at) for at in between)


def is_source_note(span: WordSpan) -> bool:
    """Whether it opens a bracket after a quotation or a sentence, and nothing but other names follows."""
    passage = span.passage
    start = span.passage.words[span.lead].start
    gap = passage.gap(start)
    opens = _SOURCE_NOTE.search(gap if not start else "x" + gap) is not None
    is_closed = passage.gap(span.stop).strip()[:1] in (")", "]", ",", "،", ";", "&")
    return opens and (is_closed or "and" in span.after or span.passage.is_conjoined(span.last + 1))


def is_called_his(author: Reading, span: WordSpan) -> bool:
    """Whether the text says outright that a title is an author's: "Nawawi's X", "Nawawi in his X"."""
    between = span.start - author.span.stop
    return (not between and author.span.ending == "possessive") or (
        "his" in span.before and between <= _OWNER_GAP
    )


def is_cited_as_his(author: Reading, span: WordSpan) -> bool:
    """Whether a name and a title open a note: "Ibn Hazm, al-Mughni, 2/14", and not "…as Ibn Hazm says"."""
    passage, first = span.passage, author.span.passage.words[author.span.lead].start
    if span.start != author.span.stop or passage.gap(span.start).strip() not in (",", "،", ":"):
        return False
    opens = (
        not first or passage.ends_sentence(first) or "see" in author.span.before or "(" in passage.gap(first)
    )
    is_cited = span.is_emphasised or (span.locator is not None and span.locator.page is not None)
    return opens and is_cited and author.is_sure and not (author.previous and "and" in author.span.before)


def owns(author: Reading, span: WordSpan) -> bool:
    """Whether an author is put before a title as its own: "Nawawi's X", "Nawawi, X", "Nawawi said in X"."""
    start = min([span.start, *(span.before[n] for n in ("article", "his", "book") if n in span.before)])
    between = range(author.span.stop, start)
    if "his" in span.before or span.ending == "his":
        return len(between) <= _HIS_GAP
    if "book" in span.before and not between:  # الرملي صاحب النهاية
        return not span.passage.gap(start).strip(" ,،")
    if span.is_emphasised and between and _is_a_date(span.passage, between):
        return author.span.ending == "possessive" or ")" not in span.passage.gap(start)
    if not between:
        return not span.passage.ends_sentence(start) and _points_at(author, span, span.passage.gap(start))
    if len(between) > _OWNER_GAP or any(map(span.passage.ends_sentence, between)):
        return False
    signs = "".join(map(span.passage.gap, between))
    if signs.count("(") > signs.count(")") and not span.locator:
        return False  # it is in an aside
    return "within" in span.before or span.is_quoted or "book" in span.before or span.ending == "locative"


def _is_a_date(passage: IndexedPassage, between: range) -> bool:
    """Whether some tokens are only the "(d. 581/1185)" that follows a name."""
    tokens = passage.tokens[between.start : between.stop]
    is_dated = "died" in passage.cues.starting.get(between.start, {}) and len(tokens) <= _TO_AUTHOR + 1
    return is_dated and tokens[-1].key.isdigit() and not passage.gap(between.stop).strip(" ),")


def _points_at(author: Reading, span: WordSpan, gap: str) -> bool:
    """Whether the words right after an author are cited as a title. A colon alone opens what he said."""
    if span.locator or span.is_quoted:
        return True
    return ":" not in gap and bool(author.span.ending == "possessive" or _COMMA.search(gap) or span.ending)


def says_by(span: WordSpan) -> bool:
    """Whether "by", or the Arabic ل, follows a title."""
    following = span.passage.words[span.last + 1 : span.last + 2]
    return "by" in span.after or any(word.particles == "ل" and word.start == span.stop for word in following)


def author_start(span: WordSpan) -> int | None:
    """The word at which the author's name would start in "X by Y", "X, Y" or X لابن Y."""
    passage = span.passage
    has_comma = passage.gap(span.stop).strip() in (",", "،") and not span.locator
    is_next = span.is_emphasised and passage.gap(span.stop) == " "  # "*Sahih* al-Bukhari"
    if has_comma or is_next or says_by(span):
        for at in range(span.last + 1, min(span.last + 1 + _TO_AUTHOR, len(passage.words))):
            if at not in passage.honorifics and passage.words[at].stop > span.after.get("by", 0):
                return at
    return None
