"""What speaks for and against one candidate, as numbers. `weights.py` says what each is worth."""

from math import log1p, sqrt
from typing import NamedTuple

from shuhra.index.entries import PART, WHOLE, Entry, Name
from shuhra.index.reading import Index
from shuhra.resolver.alignment import Alignment, align, strengths_in
from shuhra.resolver.dates import distance
from shuhra.resolver.query import Query


class Evidence(NamedTuple):
    """Each field is explained, with an example, beside its weight."""

    base: float
    query_share: float
    information: float
    rarest: float
    complete: float
    missed: float
    missed_rarest: float
    missed_unknown: float
    missed_person: float
    missed_wrapper: float
    missed_first: float
    missed_last: float
    missed_by_record: float
    missed_in_long: float
    clash: float
    lone_word: float
    doubt: float
    name_share: float
    name_left: float
    whole: float
    whole_record: float
    exact: float
    part: float
    head_left: float
    wrapper_left: float
    clipped: float
    extended: float
    extended_at_break: float
    run: float
    gaps: float
    disorder: float
    ibn_added: float
    ibn_dropped: float
    given_agrees: float
    given_conflicts: float
    label_in_long: float
    name_inside: float
    article_added: float
    breaks_agree: float
    honorific: float
    other_names: float
    author: float
    author_minor: float
    author_and_whole: float
    date_agrees: float
    date_conflicts: float
    record: float
    prominence: float
    prominence_alone: float
    author_prominence: float
    bulk: float
    undated: float


class Assessment(NamedTuple):
    """A candidate, the name by which it fits, and the evidence."""

    entry: Entry
    name: Name
    evidence: Evidence
    #: The position of the edition that the query names.
    edition: int | None
    #: Whether the query names an edition that none of the candidate's is known to be.
    edition_missing: bool
    #: The bits of the terms that may name another author or subject. None do if its own author is named.
    loose: int


def assess(index: Index, query: Query, entry: Entry, exact: bool) -> Assessment | None:
    """Account for each word of the query by the entry's name, its other names, its author or its editions."""
    author = None if entry.author is None else index.entry(entry.author)
    cited = strengths_in(query, author.main) if author else {}
    aligned = align(query, entry, cited)
    if aligned is None:
        return None
    name, pairs, used, covered = aligned
    terms = query.terms
    in_name = {term: strength for _, term, strength in pairs}
    complete = used + 1 == 1 << len(terms)
    in_others = {} if complete else strengths_in(query, entry.tokens)
    in_author = {} if complete or not author else strengths_in(query, author.tokens)
    edition, in_edition = (None, {}) if complete else _named_edition(query, entry, used, in_author)

    total = explained = rarest = doubt = honorific = by_others = by_author = by_minor = 0.0
    missed = missed_rarest = unknown = missed_person = missed_wrapper = 0.0
    required = loose = 0
    missed_first = missed_last = edition_missing = opened = False
    for at, term in enumerate(terms):
        weight = term.weight
        if term.optional:
            honorific += weight * (used >> at & 1)
            continue
        if used >> at & 1:
            strength = max(in_name.get(at) or in_name[at - 1], cited.get(at, 0.0))
            opened = True
        elif at in in_author and (term.role != "edition" or at not in in_edition):
            strength = in_author[at]
            by_author += weight * strength
            if at not in cited:
                by_minor += weight
                loose |= 1 << at
        elif at in in_edition:
            continue
        elif at in in_others:
            strength = in_others[at]
            by_others += weight * strength
        else:
            strength = 0.0
            if term.role == "edition":
                edition_missing = edition is None
                weight *= 0.3
            else:
                loose |= 1 << at
            missed += weight
            missed_rarest = max(missed_rarest, weight)
            missed_person += weight * term.personal
            unknown += not term.strengths
            missed_wrapper += term.role == "wrapper" and (not opened or at + 1 == len(terms))
            missed_first |= not opened and not term.word.compound
        required += 1
        total += weight
        missed_last = not strength
        if strength:
            explained += weight * strength
            rarest = max(rarest, weight * strength)
            doubt += 1 - strength
    if not explained:
        return None

    first, first_term, _ = pairs[0]
    head_left = first > name.head
    run, gaps, disorder, clipped = _order(aligned, head_left)
    if disorder and terms[0].role == "wrapper" and not _opens_a_name(query, entry):
        missed_wrapper += 1  # "al-Radd ala X" is not "X fi al-Radd ala Y"
    left = max(name.total - covered, 0.0)
    covers = name.strength != PART and _covers(aligned)
    whole = covers and not (missed or by_others) and by_minor <= by_author / 2
    rarest_named = max(name.weights)
    beyond = used.bit_length()
    extended = covers and bool(missed) and not (missed_first or disorder) and beyond < len(terms)
    given = terms[query.given].strengths if query.given is not None and entry.given else None
    given_agrees = bool(given and any(given.get(token, 0) > 0.6 for token in entry.given))
    typed_ibn, named_ibn = terms[first_term].word.son_of, bool(name.sons >> first & 1)
    apart = distance(query.date, entry.died) if query.date and entry.died else None
    evidence = Evidence(
        base=1.0,
        query_share=explained / total,
        information=sqrt(explained),
        rarest=rarest,
        complete=not missed and required > 1,
        missed=log1p(missed),
        missed_rarest=missed_rarest,
        missed_unknown=min(unknown, 2),
        missed_person=log1p(missed_person),
        missed_wrapper=min(missed_wrapper, 1),
        missed_first=missed_first,
        missed_last=missed_last,
        missed_by_record=log1p(missed) if entry.prominence else 0.0,
        missed_in_long=log1p(missed) if required > 4 else 0.0,
        clash=min(missed, left, 1.0),
        lone_word=len(pairs) == 1 and missed > 0.25 and left > 0.25,
        doubt=min(doubt, 1.0),
        name_share=covered / name.total,
        name_left=log1p(left),
        whole=whole,
        whole_record=whole and name.strength == WHOLE,
        exact=exact,
        part=name.strength == PART,
        head_left=head_left,
        wrapper_left=head_left and name.tokens[name.head] in index.wrappers,
        clipped=clipped,
        extended=extended and run > 0,
        extended_at_break=extended and terms[beyond].word.after_break and terms[beyond].personal < 0.3,
        run=log1p(run),
        gaps=log1p(gaps),
        disorder=min(disorder, 2),
        ibn_added=typed_ibn and not named_ibn,
        ibn_dropped=named_ibn and not typed_ibn,
        given_agrees=given_agrees,
        given_conflicts=given is not None and not given_agrees,
        label_in_long=min(name.total, 1.5) if covers and required > 4 and not entry.prominence else 0.0,
        name_inside=rarest_named * (entry.prominence / 5) ** 2 if covers and not whole else 0.0,
        article_added=terms[first_term].word.definite and not name.articles >> first & 1,
        breaks_agree=any(name.breaks >> at & 1 and terms[term].word.after_break for at, term, _ in pairs[1:]),
        honorific=min(honorific, 1),
        other_names=log1p(by_others),
        author=log1p(by_author),
        author_minor=log1p(by_minor),
        author_and_whole=by_author - by_minor > 0.3 and not (head_left or missed),
        date_agrees=apart is not None and apart <= 2,
        date_conflicts=apart is not None and apart > 8 and bool(query.date and query.date.firm),
        record=entry.prominence > 0,
        prominence=entry.prominence / 5,
        prominence_alone=(entry.prominence / 5) ** 2 if required <= 2 and not missed else 0.0,
        author_prominence=author.prominence / 5 if author else 0.0,
        bulk=entry.bulk,
        undated=entry.died is None and not entry.prominence,
    )
    author_named = any(
        terms[at].weight > 0.4 and sure > 0.75 for at, sure in cited.items() if not used >> at & 1
    )
    return Assessment(entry, name, evidence, edition, edition_missing, 0 if author_named else loose)


def _opens_a_name(query: Query, entry: Entry) -> bool:
    return any(name.tokens[name.head] in query.terms[0].strengths for name in entry.names)


def _covers(aligned: Alignment) -> bool:
    """Whether the query has every word of the name, from its head on."""
    name = aligned.name
    return (
        sum(at >= name.head and strength > 0.5 for at, _, strength in aligned.pairs)
        == len(name.tokens) - name.head
    )


def _order(aligned: Alignment, head_left: bool) -> tuple[int, int, int, bool]:
    """Neighbours kept together, words skipped, pairs reversed, and whether the name is cleanly clipped."""
    run = gaps = disorder = 0
    last, last_term, _ = aligned.pairs[0]
    for at, term, _ in aligned.pairs[1:]:
        run += at == last + 1 and term == last_term + 1
        gaps += at - last - 1
        disorder += term < last_term
        last, last_term = at, term
    name = aligned.name
    stops_well = run > 0 or name.breaks >> last + 1 & 1
    return run, gaps, disorder, bool(stops_well and last + 1 < len(name.tokens) and not (head_left or gaps))


def _named_edition(
    query: Query, entry: Entry, used: int, in_author: dict[int, float]
) -> tuple[int | None, dict[int, float]]:
    """The edition that best explains the words that the name leaves over, and those words."""
    best: tuple[int | None, dict[int, float]] = (None, {})
    best_weight = 0.3
    for position, tokens in enumerate(entry.editions):
        if not tokens or query.hits.keys().isdisjoint(tokens):
            continue
        found = {
            at: strength
            for at, strength in strengths_in(query, frozenset(tokens)).items()
            if strength > 0.7
            and not (used >> at & 1 or query.terms[at].optional)
            and (at not in in_author or query.terms[at].role == "edition")
        }
        weight = sum(query.terms[at].weight for at in found)
        if weight > best_weight:
            best, best_weight = (position, found), weight
    return best
