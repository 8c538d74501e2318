"""Reading a title together with an author whom the sentence names."""

from dataclasses import replace

from shuhra.mentions import cues
from shuhra.mentions.agreement import Agreement, agreement, stems
from shuhra.mentions.context import IDENTIFIED, capitalised, is_ordinary
from shuhra.mentions.sentence import Phrase, Sentence
from shuhra.resolver.messages import describe
from shuhra.resolver.question import Question
from shuhra.resolver.results import Result

#: Only this many of the nearest authors are tried with a title.
_NEAREST = 2
#: The highest score of a book that the sentence gives to someone else.
_DISPUTED = 0.5


def pair(sentence: Sentence, found: list[Phrase], doubtful: list[Phrase]) -> list[Phrase]:
    """The mentions, with titles settled by their authors and authors by their titles.

    `doubtful` are titles that count only if their author is named.
    """
    authors = [phrase for phrase in found if phrase.best.type == "author"]
    if not authors:
        return found
    for book in found:
        if book.best.type == "book":
            _settle(sentence, book, authors)
    taken = {at for phrase in found for at in range(phrase.first, phrase.stop)}
    added = []
    for at in range(len(sentence.words)):
        if at in taken:
            continue
        titles = (p for p in doubtful if p.first == at and taken.isdisjoint(range(at, p.stop)))
        his = next((p for p in titles if _is_his_title(sentence, p, authors)), None)
        if his := his or _owned_kind(sentence, at, authors):
            added.append(his)
            taken.update(range(his.first, his.stop))
    return sorted(found + added, key=lambda phrase: phrase.first)


def _nearest(authors: list[Phrase], at: int) -> list[Phrase]:
    return sorted(authors, key=lambda a: at - a.stop if a.stop <= at else a.first - at)[:_NEAREST]


def _together(sentence: Sentence, title: str, author: Phrase) -> Result | None:
    """The answer for a title with its author, if it is a book of his. That also says which namesake he is."""
    name = sentence.typed(author.first, author.stop)
    result = sentence.ask(f"{title}, {name}", "book")
    writer = result.candidates[0].author if result.candidates else None
    meant = author.result.candidates if author.result.status not in IDENTIFIED else [author.best]
    return result if writer and any(writer.id == candidate.id for candidate in meant) else None


def _adopt(sentence: Sentence, author: Phrase, book: Result) -> None:
    writer = book.candidates[0].author
    if writer and book.status in IDENTIFIED and author.result.status not in IDENTIFIED:
        only = 1 << sentence.search.index.numbers[writer.id]
        result = sentence.search.answer(Question(str(writer.name), "author", allowed=only))
        if result.candidates:
            author.result = result


def _is_attributed(sentence: Sentence, book: Phrase, author: Phrase) -> bool:
    """Whether the sentence says outright that the book is his: "X's Y", "Y by X", "Y لX"."""
    words = sentence.words
    if author.stop == book.first:
        return words[author.stop - 1].possessive
    between = [word.key for word in words[book.stop : author.first]]
    if author.first == book.stop:
        return words[author.first].key[0] == "ل" and len(words[author.first].forms) > 1
    return between in (["by"], ["تاليف"])


def _settle(sentence: Sentence, book: Phrase, authors: list[Phrase]) -> None:
    words = sentence.words[book.first : book.stop]
    for author in _nearest(authors, book.first):
        attributed = _is_attributed(sentence, book, author)
        result = _together(sentence, sentence.typed(book.first, book.stop), author)
        if result and result.status in IDENTIFIED and agreement(words, result.candidates[0]):
            same = result.candidates[0].id == book.best.id
            if (
                same
                or attributed
                or book.result.status not in IDENTIFIED
                or _is_cited(sentence, book, author)
            ):
                book.result = result
                _adopt(sentence, author, result)
                return
        writer = book.best.author
        if attributed and writer and all(writer.id != other.id for other in author.result.candidates):
            name = author.best.name
            message = f"The closest is {describe(book.best)}, which is not by {name}; confirm it first."
            capped = [replace(c, score=min(c.score, _DISPUTED)) for c in book.result.candidates]
            book.result = Result(book.result.query, "uncertain", message, capped)
            return


def _is_cited(sentence: Sentence, book: Phrase, author: Phrase) -> bool:
    """Whether it is "X … in Y" or "X … his Y"."""
    return author.stop < book.first and sentence.follows(book.first, cues.IN_HIS, cues.BEFORE_TITLE)


def _is_his_title(sentence: Sentence, book: Phrase, authors: list[Phrase]) -> bool:
    words = sentence.words[book.first : book.stop]
    for author in _nearest(authors, book.first):
        attributed = _is_attributed(sentence, book, author)
        if words[0].arabic:
            opinion = sentence.follows(author.first, cues.OPINION) and len(words) == 1 and words[0].everyday
            placed = attributed or (_is_cited(sentence, book, author) and not opinion)
        else:
            placed = (
                capitalised(words) or words[0].definite or (attributed and not is_ordinary(words, book.best))
            )
        result = _together(sentence, sentence.typed(book.first, book.stop), author) if placed else None
        if result and result.status in IDENTIFIED:
            best = result.candidates[0]
            needed = Agreement.SPELT if len(stems(words)) == 1 else Agreement.CLIPPED
            if agreement(words, best) >= needed and (attributed or best.matched.review is not None):
                book.result = result
                _adopt(sentence, author, result)
                return True
    return False


def _owned_kind(sentence: Sentence, at: int, authors: list[Phrase]) -> Phrase | None:
    """A kind of book that stands for one author's: "his Tafsir", "في تفسيره"."""
    word = sentence.words[at]
    kind = word.key
    if word.arabic:
        bare = [form[:-1] for form in word.forms if form.endswith("ه")]
        bare += [form[:-1] + "ه" for form in bare if form.endswith("ت")]
        kind = next((form for form in bare if form in cues.KINDS_OF_BOOK), "")
        following = sentence.after(at + 1)
        owned = not (following and following.key.startswith("لل"))  # his explanation of something
    else:
        owned = sentence.follows(at, cues.IN_HIS - {"in"}) or (at > 0 and sentence.words[at - 1].possessive)
        owned = owned and (word.capital or kind not in cues.ENGLISH_KINDS)
    earlier = [author for author in authors if author.stop <= at]
    if not (owned and earlier and kind in cues.KINDS_OF_BOOK):
        return None
    result = _together(sentence, kind, earlier[-1])
    if result is None:
        return None
    _adopt(sentence, earlier[-1], result)
    return Phrase(at, at + 1, result)
