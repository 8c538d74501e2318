"""Finding the citations of works that we lack, by the shape of a citation alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shuhra.mentions.imprints import opens_an_imprint
from shuhra.mentions.locators import locator_at
from shuhra.mentions.passage import Passage
from shuhra.mentions.readings import Reading

#: The most tokens in a title that nothing marks out, in one that is marked, and in an author's name.
_PLAIN_TITLE, _MARKED_TITLE, _NAME = 12, 30, 7
#: Arabic has no capitals, so more words than this are taken for a sentence.
_ARABIC_TITLE = 7
_PAUSE = re.compile(r"""[,،;؛:()\[\]«»"“”|*\n]|\s[-–—]\s""")
_QUOTED = re.compile(
    r'«[^«»\n]{3,200}»|“[^“”\n]{3,200}”|"[^"\n]{3,200}"|\(\([^()\n]{3,200}\)\)|[(\[][ء-ي][ء-ْ ]{2,80}[)\]]'
)
_OF_AN_IMPRINT = frozenset(("editor", "publisher", "printing", "issue", "volume", "page"))
#: The cues that stand before a title, and are no part of it.
_OPENERS = ("see", "found-in", "within", "and", "narrated", "says")


class Title(NamedTuple):
    """The first token of a title that we lack and the position after its last, and its author's name."""

    start: int
    stop: int
    author: str | None


def shows_a_citation(passage: Passage, at: int) -> bool:
    """Whether a page or an imprint starts at a token."""
    if opens_an_imprint(passage, at):
        return True
    place = locator_at(passage, at)
    return place is not None and place.page is not None


def marked_titles(passage: Passage, readings: list[Reading]) -> Iterator[Title]:
    """The runs in italics or quotation marks that are cited as books, and hold no book that we know."""
    quoted = (passage.tokens_in(*found.span()) for found in _QUOTED.finditer(passage.text))
    authors = {one.span.stop: one for one in readings if one.type == "author"}
    books = [one.span for one in readings if one.type != "author"]
    for start, stop in sorted({*passage.emphasis, *quoted}):
        if not 0 < stop - start <= _MARKED_TITLE or not _may_be_a_title(passage, start, stop):
            continue
        if any(book.start < stop and start < book.stop for book in books):
            continue
        before = passage.cues.ending.get(start, {})
        author = authors.get(min([start, *before.values()]))
        is_cited = "book" in before or (stop < len(passage.tokens) and shows_a_citation(passage, stop))
        if (start, stop) in passage.emphasis and passage.tokens[start].key.isascii():
            is_cited = is_cited or _is_cited_in_italics(passage, start, stop, author)
        elif passage.tokens[start].key.isascii():
            is_cited = is_cited and ":" not in passage.gap(start)
        else:  # a saying is followed by its source's page, too
            is_cited = is_cited and stop - start <= _PLAIN_TITLE and ":" not in passage.gap(start)
        if is_cited:
            yield Title(start, stop, author.span.typed() if author else _name_before(passage, start))


def _is_cited_in_italics(passage: Passage, start: int, stop: int, author: Reading | None) -> bool:
    """Whether it is someone's, is called a book, or stands between a name and a number."""
    if (
        author
        or "his" in passage.cues.ending.get(start, {})
        or "book" in passage.cues.starting.get(start, {})
    ):
        return True
    is_numbered = stop < len(passage.tokens) and passage.tokens[stop].key.isdigit()
    return passage.endings.get(start - 1) == "possessive" or (is_numbered and "," in passage.gap(start))


def title_before(passage: Passage, at: int, first: int, readings: list[Reading]) -> Title | None:
    """The title that the page or the imprint at a token belongs to. It starts at `first` or later."""
    start, stop, author = _segment_start(passage, at, first), at, None
    if passage.ends_sentence(at) and not opens_an_imprint(passage, at):
        return None
    while _is_of_an_imprint(passage, start, stop):  # "Title, translated by X, Beirut, 1990"
        stop = passage.cues.ending.get(start, {}).get("editor", start)
        start = _segment_start(passage, stop, first)
    if _is_an_author(passage, start, stop, readings):  # "Title, by Author, 2/141"
        author, stop = passage.words_between(start, stop), start
        if not (passage.gap(stop).strip() in (",", "،") and author.startswith("ل")):
            return None
        start = _segment_start(passage, stop, first)
    start = _after_cues(passage, start, stop)
    if not 0 < stop - start <= _PLAIN_TITLE or not _may_be_a_title(passage, start, stop):
        return None
    if _is_an_author(passage, start, stop, readings) or _is_a_clause(passage, start, stop):
        return None
    if not _has_a_number(passage, at):
        return None
    author = author or _name_before(passage, start)
    # One word in Latin letters is as often a place or a surname.
    is_one_word = stop - start == 1 and passage.tokens[start].key.isascii()
    return None if is_one_word and not author else Title(start, stop, author)


def _is_of_an_imprint(passage: Passage, start: int, stop: int) -> bool:
    """Whether some words give an editor, a publisher, a place, a printing or a journal's issue."""
    cues = passage.cues.starting.get(start, {})
    is_named = "editor" in passage.cues.ending.get(start, {}) or not _OF_AN_IMPRINT.isdisjoint(cues)
    return start < stop and (is_named or cues.get("place") == stop)


def _is_a_clause(passage: Passage, start: int, stop: int) -> bool:
    """Whether some words run as a sentence does, by their small initials, small words or verbs."""
    words = [word for word in passage.words if start < word.stop <= stop]
    if words[0].capital is not None:
        return sum(map(passage.is_prose, range(start, stop))) > 1
    has_verb = any("says" in passage.cues.starting.get(at, {}) for at in range(start + 1, stop))
    is_open = words[0].is_small or words[-1].is_small or words[-1].stop < stop
    return has_verb or is_open or len(words) > _ARABIC_TITLE or sum(word.is_small for word in words) > 1


def _has_a_number(passage: Passage, at: int) -> bool:
    """Whether a page or a year comes soon, since تحقيق and "tr." are ordinary words too."""
    return any(token.key.isdigit() for token in passage.tokens[at : at + _MARKED_TITLE])


def _segment_start(passage: Passage, stop: int, first: int) -> int:
    """Where the words before a token start, going back to punctuation or a number."""
    start = stop
    while start > first and stop - start <= _MARKED_TITLE and not passage.tokens[start - 1].key.isdigit():
        start -= 1
        if _PAUSE.search(passage.gap(start)) or (start and passage.ends_sentence(start)):
            break
    return start


def _after_cues(passage: Passage, start: int, stop: int) -> int:
    """The position after the last "see" among some words, and after any cue that opens them."""
    for at in range(start, stop):
        for name, end in passage.cues.starting.get(at, {}).items():
            is_see = name in ("see", "found-in") and "and" not in passage.cues.starting[at]
            if end <= stop and (is_see or (at == start and name in _OPENERS)):
                start = max(start, end)
    return start


def _is_an_author(passage: Passage, start: int, stop: int, readings: list[Reading]) -> bool:
    if start < stop and passage.tokens[start].key.startswith(("لل", "لابن", "لابي")):
        return True
    spans = (one.span for one in readings if one.type == "author")
    return any(passage.words[span.lead].start <= start and stop <= span.stop for span in spans)


def _may_be_a_title(passage: Passage, start: int, stop: int) -> bool:
    """Whether its first word has no small initial, and is no "ibid.", chapter, sura or part of an imprint."""
    word = next((word for word in passage.words if word.stop > start), None)
    if (
        word is None
        or word.start >= stop
        or (word.capital is False and not passage.tokens[start].text.istitle())
    ):
        return False
    cues = passage.cues.starting.get(start, {})
    if not cues.keys().isdisjoint(("ibid", "editor", "publisher", "namesake")) or cues.get("place") == stop:
        return False
    return not (
        word.stop >= stop and (word.is_small or len(word.word.stem) < 3 or word.is_in("prose", "sura"))
    )


def _name_before(passage: Passage, start: int) -> str | None:
    """The few words that a comma parts from a title, if they open the citation."""
    if not start or passage.gap(start).strip(' "“«') not in (",", "،"):
        return None
    first = _after_cues(passage, _segment_start(passage, start, 0), start)
    is_a_name = 0 < start - first <= _NAME and not any(map(passage.is_prose, range(first, start)))
    return (
        passage.words_between(first, start) if is_a_name and _may_be_a_title(passage, first, start) else None
    )
