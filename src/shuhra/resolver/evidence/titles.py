"""Evidence about a book: the shape of its title, and who is named as its author."""

from math import log1p

from shuhra.resolver.comparison import COMPILER, Comparison
from shuhra.resolver.evidence.registry import speaks_against, speaks_for

#: An author's name must weigh this much to tell one person from another.
_TELLING = 0.3
#: A word with a greater share of people among its bearers is not a subtitle's.
_PERSONAL = 0.5


def _is_confirmed(found: Comparison) -> bool:
    has_title = found.aligned.used & found.query.required & ~found.in_author
    is_forename = found.author_words and not found.person.family
    return bool(has_title) and found.by_author > _TELLING and not (found.person.conflicts or is_forename)


def _after(found: Comparison) -> int:
    """The missed words that follow the last one of its title."""
    end = (found.aligned.used & ~found.author_words).bit_length()
    return found.missed_words >> end << end


@speaks_against(book=-3.61, genre=-1.19)
def missed_wrapper(found: Comparison) -> float:
    """ "Sharh X" is asked for, and this is X. So too "al-Radd ala X", for "X fi al-Radd ala Y"."""
    words, used = found.query.words, found.aligned.used & ~found.author_words
    asked = found.query.required & ~found.author_words
    first, last = (asked & -asked).bit_length() - 1, asked.bit_length() - 1
    if found.disorder and words[first].role == "wrapper":
        return all(name.terms[name.head] not in words[first].strengths for name in found.entry.names)
    outside = found.missed_words & ((used & -used) - 1 | 1 << last) if asked else 0
    return (
        any(outside >> at & 1 and word.role == "wrapper" for at, word in enumerate(words)) if outside else 0
    )


@speaks_against(book=-4.91)
def wrapper_left(found: Comparison) -> float:
    """X is asked for, and this is "Sharh X"."""
    return found.wrapper_left


@speaks_against(book=-0.44)
def lone_word(found: Comparison) -> float:
    """The two titles have only one word in common."""
    return len(found.aligned.pairs) == 1 and found.missed > 0 and found.left > 0.25


@speaks_against(book=-1.79)
def missed_last(found: Comparison) -> float:
    """The title asked for goes on where this one has ended."""
    return bool(_after(found))


@speaks_against(book=-2.93, genre=-2.16)
def missed_person(found: Comparison) -> float:
    """Missed words that look like a person: "Talbis Iblis Ibn Taymiyya"."""
    return log1p(found.missed_person)


@speaks_against(book=-0.94)
def aside(found: Comparison) -> float:
    """Missed words in a subtitle, or after a comma."""
    return log1p(found.aside)


@speaks_for(book=1.4)
def opening(found: Comparison) -> float:
    """The query and its title open with the same words."""
    pairs = found.aligned.pairs
    asked = found.query.required & ~found.author_words
    if found.head_left or found.missed_words & asked & -asked:
        return 0.0
    count = next(
        (n for n in range(1, len(pairs)) if pairs[n][:2] != (pairs[0][0] + n, pairs[0][1] + n)), len(pairs)
    )
    return min(sum(found.name.weights[at] for at, _, _ in pairs[:count]), 1.6)


@speaks_for(book=0.7)
def clipped(found: Comparison) -> float:
    """The query is the opening of a long title: "Siyar A'lam"."""
    last = found.aligned.pairs[-1][0]
    stops_well = found.run or found.name.breaks >> last + 1 & 1
    return bool(
        stops_well
        and last + 1 < len(found.name.terms)
        and not (found.head_left or found.gaps or found.missed)
    )


@speaks_for(book=0.57)
def extended(found: Comparison) -> float:
    """Its whole title, of several words, opens a longer one."""
    return found.covers and found.run > 0 and not found.disorder and 0 < found.missed_words == _after(found)


@speaks_for(book=1.15)
def extended_at_break(found: Comparison) -> float:
    """Its whole title is followed by a subtitle: "X fi …"."""
    after = _after(found)
    if not (found.covers and after and after == found.missed_words):
        return 0.0
    word = found.query.words[(after & -after).bit_length() - 1]
    return word.word.after_break and word.personal < _PERSONAL


@speaks_for(book=1.13)
def breaks_agree(found: Comparison) -> float:
    """Both have "fi" or a pause before the same word."""
    words, breaks = found.query.words, found.name.breaks
    return bool(breaks) and any(
        breaks >> at & 1 and words[n].word.after_break for at, n, _ in found.aligned.pairs[1:]
    )


@speaks_against(book=-2.03)
def author_minor(found: Comparison) -> float:
    """Words in the title that are only a nisba or a father of its author: "al-Risala li-l-Shafi'i"."""
    return log1p(found.by_author_minor) if found.by_author < _TELLING and not found.author_words else 0.0


@speaks_against(book=-4.68)
def author_stated(found: Comparison) -> float:
    """An author is named apart from the title, so the title alone is not enough."""
    return bool(found.author_words)


@speaks_for(book=6.21)
def author_share(found: Comparison) -> float:
    """The share of that name which is its author's."""
    return found.person.explained / found.person.total if found.person.total else 0.0


@speaks_against(book=-1.68)
def other_author(found: Comparison) -> float:
    """Nothing telling in that name is its author's: "al-Masākīn / Dostoyevsky"."""
    person = found.person
    is_person = found.author_words & (found.query.author | found.query.personal)
    return bool(is_person) and person.explained < min(_TELLING, person.total / 2)


@speaks_for(book=0.96)
def compiler(found: Comparison) -> float:
    """A compiler is cited with a number, and this is his collection: "Buhârî, Cenâiz, 87"."""
    return found.name.kind == COMPILER and not found.aside


@speaks_against(book=-4.58)
def only_its_author(found: Comparison) -> float:
    """With no type given, only its author is named: "al-Bukhari" is the man."""
    if found.query.question.type or not found.entry.authors or found.honorific:
        return 0.0
    return not found.query.required & ~found.in_author


@speaks_for(book=0.42)
def author_prominence(found: Comparison) -> float:
    """Its author's prominence."""
    return found.entry.author_prominence / 5


@speaks_against(book=-0.51)
def author_for_title(found: Comparison) -> float:
    """It fits only by its author's name, and another title is given: "Nasa'i, Amal al-Yawm"."""
    return (
        log1p(found.aside + found.missed)
        if not found.aligned.used & found.query.required & ~found.in_author
        else 0.0
    )


@speaks_for(book=1.59)
def author_confirmed(found: Comparison) -> float:
    """A name that its author is cited by stands beside the title or in it, and nothing in it differs."""
    return _is_confirmed(found)


@speaks_for(book=2.12)
def short_title(found: Comparison) -> float:
    """Its author, with its opening word or words and no others, as footnotes have it: "Ibn Rushd, Bidaya"."""
    is_opening = not (found.missed or found.aside or found.head_left or found.gaps or found.covers)
    is_apart = not any(
        segment & found.author_words and segment & found.aligned.used for segment in found.query.segments
    )
    return is_opening and is_apart and _is_confirmed(found) and not found.is_generic


@speaks_against(book=-4.35)
def author_is_a_nisba(found: Comparison) -> float:
    """The one word for the author is only his nisba: "al-Shafi'i's Risala" is not al-Qushayri's."""
    return found.author_words.bit_count() == 1 and found.by_author_minor > 0
