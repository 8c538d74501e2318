"""How well a row's title fits a record's, given that the author is the same."""

import re
from collections.abc import Collection
from functools import cache, lru_cache

from shuhra.catalogs.edition_marks import any_of
from shuhra.compiler.linking.words import Words, listed, same_word, words
from shuhra.text.arabic import bare_forms

NONE = 0
LOOSELY = 1  # one title begins the other, or they have the same words in another order
PROBABLY = 2  # the record's title and more: a volume, a second title, what is printed with it
CLOSELY = 3  # they differ by a slip, the author's name, or the clause that follows "fi"
EXACTLY = 4

#: A title of this many words is the same book whatever follows it.
_LONG = 3


@lru_cache(maxsize=1 << 18)
def core(title: str) -> Words:
    """A title's words without its opener."""
    found = words(title)
    return found[1:] if len(found) > 1 and found[0] in listed("opener") else found


def compare(label: str, titles: Collection[Words], author: frozenset[str]) -> int:
    """The fit of a row's title to a record's `titles`. `author` holds every word of the author's names."""
    theirs = _before_author(core(label), author)
    ours = {_before_author(title, author) for title in titles}
    if not theirs or not any(title[0] in theirs or same_word(title[0], theirs[0]) for title in ours):
        return NONE

    def is_ours(text: str, shortest: int = 1) -> bool:
        found = _before_author(core(text), author)
        return len(core(text)) >= shortest and any(_same(title, found) for title in ours)

    head, *rest = _end().split(label, maxsplit=1)
    if is_ours(label) or (not rest and is_ours(_subject().split(label)[0], shortest=2)):
        return CLOSELY
    if rest and is_ours(head):
        return LOOSELY if listed("other-work").intersection(words(rest[0])[:1]) else PROBABLY
    if any(map(is_ours, _second_title().split(head))) or _is_wrapped(core(head), {*titles, *ours}, author):
        return PROBABLY
    begins = (min(len(t), len(theirs)) > 1 and all(map(same_word, t, theirs)) for t in ours)
    return LOOSELY if any(begins) or sorted(theirs) in map(sorted, ours) else NONE


@cache
def _second_title() -> re.Pattern[str]:
    """What begins a second title, which may be the record's as well as the first may."""
    return re.compile(rf" {any_of('linking', 'also-called')} | ?= ?")


@cache
def _end() -> re.Pattern[str]:
    """What ends a title: punctuation, a number, or a word that introduces something printed with it."""
    return re.compile(rf" - |[:(\[«،,]| (?={any_of('linking', 'printed-with')}\b|\d)")


@cache
def _subject() -> re.Pattern[str]:
    return re.compile(f" {any_of('linking', 'subject')} ")


def _same(one: Words, other: Words) -> bool:
    return len(one) == len(other) and all(map(same_word, one, other))


def _is_wrapped(label: Words, titles: Collection[Words], author: frozenset[str]) -> bool:
    """Whether a label is one of the titles, with words around it that change nothing."""
    known = author.union(*titles)
    for title in titles:
        for at in range(len(label) - len(title) + 1) if len(title) > 1 else ():
            if not _same(label[at : at + len(title)], title):
                continue
            before, after = label[:at], label[at + len(title) :]
            opens = all(w in listed("lead") or w in author for w in before) or before in titles
            if (
                opens
                and not listed("other-work").intersection(after)
                and (len(title) >= _LONG or known.issuperset(after))
            ):
                return True
    return False


def _before_author(title: Words, author: frozenset[str]) -> Words:
    while len(title) > 1 and not author.isdisjoint([title[-1], *bare_forms(title[-1])]):
        title = title[:-1]
    return title
