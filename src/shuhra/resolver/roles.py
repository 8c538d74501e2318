"""Marking the words of a query that have a fixed job: honorifics, "Sharh", "riwayat", a chapter's name."""

from collections.abc import Iterator

from shuhra.index.reading import Index
from shuhra.resolver.query import QueryWord
from shuhra.resolver.question import Question
from shuhra.text import latin
from shuhra.text.wordlists import spelled_list

#: A term this strong is what the word means, and a phrase's later words may be this weak.
_SURE, _LIKELY = 0.8, 0.6
#: A term this far behind the word's best is not what it means.
_BEHIND = 0.03
#: The most words in a name that needs another word to tell its bearers apart.
_SHORT_NAME = 2
_OPTIONAL_BY_TYPE = {"genre": ("genre-filler",), None: ("title", "genre-filler")}


def mark_roles(index: Index, question: Question, words: list[QueryWord], named: int) -> None:
    """Set each word's `optional` and `role`. The words from `named` on are a stated author's."""
    type = question.type
    _mark_phrases(index, words[:named], type)
    _mark_phrases(index, words[named:], "author")
    _mark_listed(words, type)
    if named > 1:
        _keep_heading(index, words[:named], type)
    if type != "author":
        _mark_opening(words[:named])
    if question.cites_hadith:
        _mark_chapters(words[:named])


def _mark_listed(words: list[QueryWord], type: str | None) -> None:
    relatives, pseudo, several = (
        spelled_list("citations", name) for name in ("relative", "pseudo", "several")
    )
    for word in words:
        may_be_spelt = word is words[-1] and word.word.definite and len(words) > 2  # "… al-Saghir"
        if word.word.stem in relatives.stems or (may_be_spelt and type != "book" and word.word in relatives):
            word.role = word.role or "relative"
        elif word.word.stem in pseudo.stems and len(words) > 1:
            word.role, word.optional = "pseudo", True
        elif word.word.stem in several.stems and word is words[0]:
            word.role = "several"


def _keep_heading(index: Index, words: list[QueryWord], type: str | None) -> None:
    """A word that stands alone on one side of a heading's comma is a name, though it spells an honorific."""
    first, last = words[0], words[-1]
    if type in ("author", None) and words[1].word.opens_segment:
        first.optional = False  # "Qadi, Wadad"
    if last.optional and last.word.opens_segment and not last.word.definite:  # "Ghazālah, Ḥabīb"
        last.optional = not any(index.given[term] for term, fit in last.strengths.items() if fit >= _SURE)


def _mark_phrases(index: Index, words: list[QueryWord], type: str | None) -> None:
    optional = ("blessing", "filler", *_OPTIONAL_BY_TYPE.get(type, ("title",)))
    for at, word in enumerate(words):
        if at and word.word.stem.isdigit():
            word.optional = True
        firsts = word.strengths.keys() & index.phrases.keys()
        if not firsts:
            continue
        if word.word.son_of or word.word.family:
            # After "Ibn" or "Al", a title is part of the name.
            word.role = "title" if any(index.phrases[term][0] == ("title", [term]) for term in firsts) else ""
            continue
        for kind, span in _phrases_at(index, words[at:], firsts):
            if kind in optional and (at or kind != "blessing"):  # a blessing follows a name
                for other in span:
                    other.optional, other.role = True, other.role or ("honorific" if kind == "title" else "")
            elif kind in ("wrapper", "generic"):
                word.role = word.role or kind
            elif kind == "edition" and at and type != "author":
                _mark_edition(words[at:])
            elif kind.startswith("field:") and type in ("author", None):
                _mark_field(words, span, kind)


def _phrases_at(
    index: Index, words: list[QueryWord], firsts: set[int]
) -> Iterator[tuple[str, list[QueryWord]]]:
    """The kind and the words of each honorific phrase that opens `words` with one of the terms `firsts`."""
    word = words[0]
    # "Commentary" is a word of English titles, and no less a wrapper for that.
    is_translated = word.word.spelling and latin.loose(word.word.stem) in index.translations
    sure = _SURE if is_translated else max(_SURE, max(word.strengths.values()) - _BEHIND)
    for first in firsts:
        for kind, terms in index.phrases[first] if word.strengths[first] >= sure else ():
            fits = [
                one for one, term in zip(words, terms, strict=False) if one.strengths.get(term, 0) >= _LIKELY
            ]
            if len(fits) == len(terms):
                yield kind, fits


def _mark_field(words: list[QueryWord], span: list[QueryWord], kind: str) -> None:
    """After a short name, "physician" says who is meant. With the article, as in الصوفي, it is a name."""
    if span[-1] is words[-1] and not span[0].word.definite and 0 < len(words) - len(span) <= _SHORT_NAME:
        for word in span:
            word.optional, word.role = True, kind


def _mark_edition(words: list[QueryWord]) -> None:
    """What follows "riwayat" or ط names an edition. With the article, the first word is part of a title."""
    if not words[0].word.definite:
        words[0].optional = True
        for word in words[1:]:
            word.role = "edition"


def _mark_opening(words: list[QueryWord]) -> None:
    """In "The first part of the book X", only X has to be explained."""
    opening, joint = (spelled_list("citations", name).stems for name in ("opening", "of"))
    count = next((at for at, word in enumerate(words) if word.word.stem not in opening), 0)
    if count and count + 1 < len(words) and words[count].word.stem in joint:
        count += 1
    elif not (count > 1 or (count and words[count].optional)):
        return
    for word in words[:count]:
        word.optional = True


def _mark_chapters(words: list[QueryWord]) -> None:
    """In "Müslim, Cenâiz, 106" and "Bukhari, Kitab al-Iman, no. 8", the last words name a chapter."""
    chapters = spelled_list("citations", "chapter")
    for at in range(1, len(words)):
        if words[at].word.opens_segment and all(word.word in chapters for word in words[at : at + 2]):
            for word in words[at:]:
                word.role = "chapter"
            return
