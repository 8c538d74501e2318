"""Telling the caller how the question was understood."""

from shuhra.dates import Date
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.query import Query
from shuhra.resolver.results import Parsed


def parsed(query: Query, best: Comparison | None) -> Parsed:
    """The question's parts. The best candidate shows which words are the author, and a year's calendar."""
    question = query.question
    name, author = question.name, question.author
    lifespan, locator, imprint = question.lifespan, question.locator, question.imprint
    if best and best.lifespan:
        lifespan = best.lifespan
    if question.lifespan_is_guess and best and best.lifespan:
        locator, imprint = None, imprint._replace(printed=None)
    elif question.lifespan_is_guess:
        lifespan = None
    if not query.author and query.words:
        writer = _author_words(query, best)
        edition = next((at - 1 for at, word in enumerate(query.words) if word.role == "edition"), None)
        title = (1 << (edition if edition and any(imprint) else len(query.words))) - 1 & ~writer
        if title and title + 1 != 1 << len(query.words):
            name, author = _text(query, title), _text(query, writer) if writer else None
    born, died = (lifespan.born, lifespan.died) if lifespan else (None, None)
    return Parsed(name.strip() or None, author, _years(died), _years(born), *imprint, locator)


def _author_words(query: Query, best: Comparison | None) -> int:
    """The words that name a book's author, if they all stand on one side of its title."""
    if best and best.entry.type == "book":
        words = sum(segment for segment in query.segments if segment & best.author_words)
        words = words or best.in_author & ~best.aligned.used & query.required
    else:
        words = query.personal if query.question.type == "book" else 0
    if not words:
        return 0
    first, end = (words & -words).bit_length() - 1, words.bit_length()
    span = (1 << end) - (1 << first)
    if span & query.required & ~words and best and span & best.aligned.used:
        return 0
    return (1 << end) - 1 if not query.required & (1 << first) - 1 else (1 << len(query.words)) - (1 << first)


def _text(query: Query, words: int) -> str:
    first, last = query.words[(words & -words).bit_length() - 1], query.words[words.bit_length() - 1]
    return query.question.name[first.word.start : last.word.end]


def _years(date: Date | None) -> list[int] | None:
    return list(date.years) if date else None
