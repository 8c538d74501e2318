"""Taking a heading, a footnote or a bibliography entry apart.

The words up to the first marker of an imprint or a locator are the author and the title. Which is which
is known here only after a slash or a word such as تأليف; otherwise each candidate is tried both ways.
"""

import re
from bisect import bisect_right

from shuhra.dates import Lifespan, find_lifespans
from shuhra.dates.parsing import Found, combined
from shuhra.resolver.imprints import FIRST_PRINTING, CitationText, Tail
from shuhra.resolver.question import Question
from shuhra.text.tokens import tokenise
from shuhra.text.wordlists import phrases

#: "See" and the like count only this near the start.
_OPENING_TOKENS = 3
#: A shorter number is a volume or an edition, whatever letter stands before it.
_YEAR_DIGITS = 3
_SLASH = re.compile(r"\s/|/\s")
_EDGES = " ,،;؛:.-–—(/["


def take_apart(text: str, type: str | None) -> Question:
    """The question that a text asks. `text` has been mended."""
    found = list(find_lifespans(text))
    if type in ("author", "genre"):
        lives = [date for date in found if date.of_a_life or date.has_era or _digits(date) >= _YEAR_DIGITS]
        return Question(_without(text, 0, len(text), lives), type, lifespan=_one_life(lives))
    tokens = tokenise(text)
    dates = {bisect_right(tokens, date.start, key=lambda token: token.end): date for date in found}
    citation = CitationText(text, tokens, dates)
    if citation.is_plain():
        return Question(text.strip(), type)
    first, narrated = _after_opening(citation)
    return _read(citation, type, first, first + 1, narrated)


def _read(citation: CitationText, type: str | None, first: int, earliest: int, narrated: bool) -> Question:
    """The question whose head runs from the token `first` to the first marker from `earliest` on."""
    text, tokens = citation.text, citation.tokens
    cut, author_at, lives = _head(citation, first, earliest)
    tail = citation.read_tail(cut)
    end = _end_of_head(citation, first, cut, tail)
    title_end, author_start = (tokens[at].start for at in author_at) if author_at else (end, end)
    question = Question(
        name=_without(text, tokens[first].start if first else 0, title_end, lives),
        type=type,
        author=_without(text, author_start, end, lives) or None,
        lifespan=_one_life(lives),
        imprint=tail.imprint,
        locator=tail.locator,
        cites_hadith=narrated or tail.locator is not None,
        trailing_words=tail.other_words if end < len(text) else 0,
    )
    if not lives and not (type == "book" and tail.imprint.printed) and (year := _closing_year(citation, cut)):
        question.lifespan, question.lifespan_is_guess = year, True
    elif question.author or narrated or (end < len(text) and tail.names_a_printing):
        question.type = "book"
    if earliest == first + 1 and end < len(text) and not author_at:
        question.alternatives = _read_past_marker(citation, type, first, cut, narrated)
    return question


def _end_of_head(citation: CitationText, first: int, cut: int, tail: Tail) -> int:
    """Where the name ends. "Title ed. X", with no pause, is all name, and asks for that edition."""
    is_cut = tail.is_citation or any(
        map(citation.after_stop, range(first + 1, min(cut + 1, len(citation.tokens))))
    )
    return citation.tokens[cut - 1].end if first < cut and is_cut else len(citation.text)


def _closing_year(citation: CitationText, at: int) -> Lifespan | None:
    """The bare year that starts at a token and ends the text, as in "al-Razi 606"."""
    date = citation.dates.get(at)
    is_last = date and date.end >= citation.tokens[-1].end and _digits(date) >= _YEAR_DIGITS
    return date.lifespan if date and is_last else None


def _read_past_marker(
    citation: CitationText, type: str | None, first: int, cut: int, narrated: bool
) -> tuple[Question, ...]:
    """The marker may open the title itself, as "Dar'" does in "Ibn Taymiyya, Dar' ta'arud al-aql, I, 5"."""
    kind, length = citation.marker(cut) if cut < len(citation.tokens) else ("", 0)
    is_a_word = kind in ("editor", "publisher", "published-by")
    return (_read(citation, type, first, cut + length, narrated),) if is_a_word else ()


def _head(
    citation: CitationText, first: int, earliest: int
) -> tuple[int, tuple[int, int] | None, list[Found]]:
    """Where the head ends, where its title ends and its author begins, and the lifespans in it."""
    tokens, by = citation.tokens, phrases("citations", "by")
    author_at: tuple[int, int] | None = None
    lives: list[Found] = []
    at = first + 1
    while at < len(tokens):
        date = citation.dates.get(at)
        if date and _is_a_life(citation, at, date, in_heading=author_at is not None):
            lives.append(date)
            at = max(citation.after_date(at), at + 1)
            continue
        if at >= earliest and (
            citation.marker(at)[0] or (author_at and ";" in tokens[at].before.replace("؛", ";"))
        ):
            break
        length = by.at(tokens, at)[1]
        is_slash = tokens[at].before != " " and _SLASH.search(tokens[at].before)
        if (is_slash or length) and not author_at and at + length < len(tokens):
            author_at = (at, at + length)
        at += 1
    return min(at, len(tokens)), author_at if author_at and author_at[1] < at else None, lives


def _is_a_life(citation: CitationText, at: int, date: Found, in_heading: bool) -> bool:
    """Whether a date is the author's, and not the printing's or a range of pages."""
    token = citation.tokens[at]
    if not token.key.isdigit() and date.of_a_life:
        is_volume = (
            citation.marker(at)[0] == "locator" or citation.tokens[at - 1].key == "n"
        )  # "v. 2", "n.d. 5"
        return _digits(date) >= _YEAR_DIGITS or not is_volume
    if date.has_era and date.lifespan.died and date.lifespan.died.year < FIRST_PRINTING:
        return True
    if in_heading:
        return _digits(date) >= _YEAR_DIGITS or date.lifespan.active is not None
    return date.of_a_life or (date.lifespan.active is not None and citation.after_stop(at))


def _after_opening(citation: CitationText) -> tuple[int, bool]:
    """The position after "see" or "narrated by", and whether it was the latter."""
    tokens, openers = citation.tokens, phrases("citations", "see", "narrated")
    for at in range(min(_OPENING_TOKENS, len(tokens))):
        kind, length = openers.at(tokens, at)
        is_placed = not at or (kind == "see" and "." in tokens[at].before)
        if kind and is_placed and at + length < len(tokens):
            return at + length, kind == "narrated"
    return 0, False


def _digits(date: Found) -> int:
    """The length of a date's longest number."""
    return max(map(len, re.findall(r"\d+", date.lifespan.text)), default=0)


def _one_life(lives: list[Found]) -> Lifespan | None:
    if not lives:
        return None
    return combined(", ".join(date.lifespan.text for date in lives), [date.lifespan for date in lives])


def _without(text: str, start: int, end: int, dates: list[Found]) -> str:
    """A stretch of the text, with a comma for each date in it."""
    pieces = []
    for date in dates:
        if start <= date.start < end:
            pieces.append(text[start : date.start].rstrip(_EDGES))
            start = date.end
    last = text[start:end]
    return ", ".join(filter(None, [*pieces, last.lstrip(_EDGES + ")]") if pieces else last])).rstrip(_EDGES)
