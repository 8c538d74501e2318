"""How citations are strung together: lists, a compiler's chapter, and an author beside a title."""

import re

from shuhra.mentions.readings import Reading
from shuhra.mentions.spans import Span, Text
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
#: The highest prominence.
_BEST_KNOWN = 5


def are_compilers(text: Text, at: int) -> bool:
    """Whether a word and the one before it are each a famous compiler's name: "HR. Bukhari Muslim"."""
    pair = text.reaches[at - 1 : at + 1]
    return len(pair) == 2 and all(
        reach.fame_alone == _BEST_KNOWN and reach.heads & text.asker.collections for reach in pair
    )


def is_next_in_list(previous: Reading, span: Span) -> bool:
    """Whether only "and" or a comma, and perhaps a chapter and numbers, part a span from a mention."""
    text, passage = span.text, span.text.passage
    start = span.before.get("and", text.words[span.lead].start)
    at = previous.span.stop
    if start == at and are_compilers(text, span.first):
        return True
    if not 0 <= start - at <= _LIST_GAP or not (
        "and" in span.before or _LIST_MARK.search(passage.gap(start))
    ):
        return False
    if previous.type == "collection" and passage.tokens[start - 1].key.isdigit():
        return not any("." in passage.gap(n) and text.ends_sentence(n) for n in range(at, start + 1))
    while at < start and (found := read_locator(passage.tokens, at)):
        at = found[1]
    return at == start and not ("." in passage.gap(start) and text.ends_sentence(start))


def chapter_follows(span: Span) -> bool:
    """Whether a chapter's name follows: "Bukhari, Book of Faith", or "Buhârî, Libâs 117"."""
    text, at = span.text, span.last + 1
    if at == len(text.words) or text.words[at].start > span.stop + 1 or text.ends_sentence(span.stop):
        return False
    if "chapter" in span.after and text.passage.gap(span.stop).strip() in ("[", "("):
        return True
    if not _COMMA.search(text.passage.gap(span.stop)):
        within = span.after.get("within", span.stop)
        return text.words[at].word.is_arabic and "chapter" in text.passage.cues.starting.get(within, {})
    return "chapter" in span.after or chapter_end(text, at) is not None


def chapter_end(text: Text, first: int) -> int | None:
    """The position of the number that follows a short chapter's name, if one starts at a word."""
    tokens = text.passage.tokens
    for last in range(first, min(first + _SHORT_CHAPTER, len(text.words))):
        word = text.words[last]
        if word.capital is False or (last > first and not word.joined):
            break
        if word.stop < len(tokens) and not text.ends_sentence(word.stop) and read_locator(tokens, word.stop):
            return word.stop
    return None


def is_in_chapter(book: Span, span: Span) -> bool:
    """Whether a span lies between a book and the number that ends its citation."""
    text = span.text
    between = range(book.stop, span.start)
    if len(between) > _LIST_GAP or text.ends_sentence(span.start) or (between and not chapter_follows(book)):
        return False
    return not any(text.passage.tokens[at].key.isdigit() or text.ends_sentence(at) for at in between)


def is_source_note(span: Span) -> bool:
    """Whether it opens a bracket after a quotation or a sentence, and nothing but other names follows."""
    passage = span.text.passage
    start = span.text.words[span.lead].start
    gap = passage.gap(start)
    opens = _SOURCE_NOTE.search(gap if not start else "x" + gap) is not None
    is_closed = passage.gap(span.stop).strip()[:1] in (")", "]", ",", "،", ";", "&")
    return opens and (is_closed or "and" in span.after or span.text.is_conjoined(span.last + 1))


def is_called_his(author: Reading, span: Span) -> bool:
    """Whether the text says outright that a title is an author's: "Nawawi's X", "Nawawi in his X"."""
    between = span.start - author.span.stop
    return (not between and author.span.ending == "possessive") or (
        "his" in span.before and between <= _OWNER_GAP
    )


def owns(author: Reading, span: Span) -> bool:
    """Whether an author is put before a title as its own: "Nawawi's X", "Nawawi, X", "Nawawi said in X"."""
    text = span.text
    start = min([span.start, *(span.before[n] for n in ("article", "his", "book") if n in span.before)])
    if "his" in span.before or span.ending == "his":
        return start - author.span.stop <= _HIS_GAP
    if start == author.span.stop:
        gap = text.passage.gap(start)
        is_pointed = author.span.ending == "possessive" or _COMMA.search(gap) or span.is_quoted or ":" in gap
        if ":" in gap and not (span.locator or span.is_quoted):
            return False
        return bool(is_pointed or span.locator or span.ending) and not text.ends_sentence(start)
    if start - author.span.stop > _OWNER_GAP or any(map(text.ends_sentence, range(author.span.stop, start))):
        return False
    signs = "".join(text.passage.gap(at) for at in range(author.span.stop, start))
    if signs.count("(") > signs.count(")") and not span.locator:
        return False  # it is in an aside
    return "within" in span.before or span.is_quoted or "book" in span.before or span.ending == "locative"
