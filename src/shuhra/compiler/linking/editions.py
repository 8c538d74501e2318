"""Telling an edition of a book from a selection, a supplement or a sister volume.

The resolver offers the nearest book for all of these, which is right for a reader and wrong for a link.
"""

from shuhra.compiler.linking.asking import Fit
from shuhra.compiler.linking.records import listed

#: A title of this many words names one book, whoever is said to have written it and whatever follows it.
TELLING_WORDS = 3


def is_edition(fit: Fit) -> bool:
    """Whether a row's title is the record's, or only stops short of it, or goes on to a subtitle."""
    found = fit.found
    own = [at for _, at, _ in found.aligned.pairs if not found.query.author >> at & 1] or [0]
    if _opens_otherwise(fit, own):
        return False
    after = [at for at in fit.foreign if at > min(own)]
    if found.covers:
        return _is_subtitle(fit, own, after)
    if not (after or found.head_left) and _only_lacks_words(fit, len(own)):
        return True
    # The row may open with a short title of the record, and then word the rest in its own way.
    matched = [found.name.terms[at] for at, _, _ in found.aligned.pairs]
    short = max(len(name.terms) * (name.terms == matched[: len(name.terms)]) for name in found.entry.names)
    return short > 1 and _is_subtitle(fit, own[:short], after)


def _is_subtitle(fit: Fit, own: list[int], after: list[int]) -> bool:
    """Whether the words `after` a title, if any, stand apart from it and name no other work."""
    if not after:
        return True
    words = fit.found.query.words
    first, terms = words[after[0]].word, {words[at].word.term for at in after}
    is_announced = first.opens_segment or words[after[0] - 1].optional or first.term in listed("addition")
    is_apart = is_announced or len(own) >= TELLING_WORDS or (first.after_break and len(own) > 1)
    return after[0] > max(own) and is_apart and terms.isdisjoint(listed("other-work"))


def _opens_otherwise(fit: Fit, own: list[int]) -> bool:
    """Whether a number in the title or a word before it makes it another book: "The third part of X"."""
    words = fit.found.query.words
    if min(own) and words[min(own) - 1].word.term in listed("also-called"):
        return False
    before = {words[at].word.term for at in range(min(own)) if at in fit.foreign or words[at].optional}
    has_number = any(words[at].word.stem.isdigit() for at in range(max(own)) if at not in own)
    return has_number or not before <= listed("opener") | listed("lead")


def _only_lacks_words(fit: Fit, count: int) -> bool:
    """Whether `count` words are surely the record's title without its end, or but for one word or slip."""
    found = fit.found
    has_slip = found.missed_words.bit_count() == 1 and count > 1 and not found.disorder
    return (fit.is_sure or has_slip) and found.gaps <= (has_slip or count >= TELLING_WORDS)
