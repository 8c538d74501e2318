"""What speaks for and against one candidate, as numbers. `weights.py` says what each is worth."""

from math import log1p, sqrt
from typing import NamedTuple

from shuhra.index.entries import PART, WHOLE, Entry, Name
from shuhra.index.reading import Index
from shuhra.resolver.accounting import Account, account_for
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
    disorder_plain: float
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
    untyped: float
    untyped_missed: float
    untyped_doubt: float


class Assessment(NamedTuple):
    """A candidate, the name by which it fits, and the evidence."""

    entry: Entry
    name: Name
    evidence: Evidence
    account: Account


def assess(index: Index, query: Query, entry: Entry, exact: bool) -> Assessment | None:
    """The evidence for an entry, or None if it explains nothing but honorifics."""
    author = None if entry.author is None else index.entry(entry.author)
    cited = strengths_in(query, author.main) if author else {}
    for other in entry.ascribed:
        cited = strengths_in(query, index.entry(other).main) | cited
    aligned = align(query, entry, cited)
    if aligned is None:
        return None
    account = account_for(query, entry, aligned, author, cited)
    if not account.explained:
        return None
    return Assessment(
        entry, aligned.name, _evidence(index, query, entry, author, aligned, account, exact), account
    )


def _evidence(
    index: Index,
    query: Query,
    entry: Entry,
    author: Entry | None,
    aligned: Alignment,
    account: Account,
    exact: bool,
) -> Evidence:
    name, pairs, used, covered = aligned
    terms, missed, required = query.terms, account.missed, account.required
    first, first_term, _ = pairs[0]
    head_left = first > name.head
    run, gaps, disorder, clipped = _order(aligned, head_left)
    # "al-Radd ala X" is not "X fi al-Radd ala Y".
    wrapper_moved = disorder > 0 and terms[0].role == "wrapper" and not _opens_a_name(query, entry)
    left = max(name.total - covered, 0.0)
    covers = name.strength != PART and _covers(aligned)
    whole = covers and not (missed or account.by_others) and account.by_minor <= account.by_author / 2
    rarest_named = max(name.weights)
    beyond = used.bit_length()
    extended = covers and bool(missed) and not (account.missed_first or disorder) and beyond < len(terms)
    given = terms[query.given].strengths if query.given is not None and entry.given else None
    given_agrees = bool(given and any(given.get(token, 0) > 0.6 for token in entry.given))
    typed_ibn, named_ibn = terms[first_term].word.son_of, bool(name.sons >> first & 1)
    apart = distance(query.date, entry.died) if query.date and entry.died else None
    return Evidence(
        base=1.0,
        query_share=account.explained / account.total,
        information=sqrt(account.explained),
        rarest=account.rarest,
        complete=not missed and required > 1,
        missed=log1p(missed),
        missed_rarest=account.missed_rarest,
        missed_unknown=min(account.unknown, 2),
        missed_person=log1p(account.missed_person),
        missed_wrapper=account.missed_wrapper or wrapper_moved,
        missed_first=account.missed_first,
        missed_last=account.missed_last,
        missed_by_record=log1p(missed) if entry.prominence else 0.0,
        missed_in_long=log1p(missed) if required > 4 else 0.0,
        clash=min(missed, left, 1.0),
        lone_word=len(pairs) == 1 and missed > 0.25 and left > 0.25,
        doubt=min(account.doubt, 1.0),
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
        disorder_plain=disorder > 0 and not any(term.word.after_break for term in terms),
        ibn_added=typed_ibn and not named_ibn,
        ibn_dropped=named_ibn and not typed_ibn,
        given_agrees=given_agrees,
        given_conflicts=given is not None and not given_agrees,
        label_in_long=min(name.total, 1.5) if covers and required > 4 and not entry.prominence else 0.0,
        name_inside=rarest_named * (entry.prominence / 5) ** 2 if covers and not whole else 0.0,
        article_added=terms[first_term].word.definite and not name.articles >> first & 1,
        breaks_agree=any(name.breaks >> at & 1 and terms[term].word.after_break for at, term, _ in pairs[1:]),
        honorific=min(account.honorific, 1),
        other_names=log1p(account.by_others),
        author=log1p(account.by_author),
        author_minor=log1p(account.by_minor),
        author_and_whole=account.by_author - account.by_minor > 0.3 and not (head_left or missed),
        date_agrees=apart is not None and apart <= 2,
        date_conflicts=apart is not None and apart > 8 and bool(query.date and query.date.firm),
        record=entry.prominence > 0,
        prominence=entry.prominence / 5,
        prominence_alone=(entry.prominence / 5) ** 2 if required <= 2 and not missed else 0.0,
        author_prominence=author.prominence / 5 if author else 0.0,
        bulk=entry.bulk,
        undated=entry.died is None and not entry.prominence,
        untyped=not query.typed,
        untyped_missed=0.0 if query.typed else log1p(missed),
        untyped_doubt=0.0 if query.typed else min(account.doubt, 1.0),
    )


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
