"""How well a row's title fits one of a record's, given that the author is the same."""

from functools import lru_cache

from shuhra.compiler.linking.words import Words, same_word, words
from shuhra.text import split_name

NONE = 0
LOOSELY = 1  # one title begins the other, or they have the same words in another order
CLOSELY = 2  # they differ by a slip, the author's name, or the clause that follows "fi"
EXACTLY = 3

#: "The book of" and "the text of", which cataloguers put before a title or leave out.
_OPENERS = frozenset(words("كتاب متن kitab matn"))


@lru_cache(maxsize=1 << 18)
def core(title: str) -> Words:
    """A title's words without its opener."""
    found = words(title)
    return found[1:] if len(found) > 1 and found[0] in _OPENERS else found


def compare(label: str, title: Words, author: frozenset[str]) -> int:
    """The fit of a row's title to a record's. `author` holds every word of the author's names."""
    ours, theirs = _before_author(title, author), _before_author(core(label), author)
    if not ours or not theirs or (ours[0][-2:] != theirs[0][-2:] and ours[0] not in theirs):
        return NONE
    if not all(map(same_word, ours, theirs)):
        return LOOSELY if sorted(ours) == sorted(theirs) else NONE
    if len(ours) == len(theirs):
        return CLOSELY
    if min(len(ours), len(theirs)) < 2:
        return NONE
    if len(ours) < len(theirs) and " - " not in label:
        rest = split_name(label)[len(words(label)) - len(core(label)) + len(ours) :]
        if rest and rest[0].after_break and "(" not in label:
            return CLOSELY
    return LOOSELY


def _before_author(title: Words, author: frozenset[str]) -> Words:
    while len(title) > 1 and (title[-1] in author or title[-1].removeprefix("ل") in author):
        title = title[:-1]
    return title
