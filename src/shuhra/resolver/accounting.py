"""Accounting for each word of a query: by a name, the other names, the author, an edition, or not at all."""

from dataclasses import dataclass

from shuhra.index.entries import Entry
from shuhra.resolver.alignment import Alignment, strengths_in
from shuhra.resolver.query import Query, Term


@dataclass(slots=True)
class Account:
    """Sums of the terms' weights, unless a field says otherwise."""

    #: The number of terms that have to be explained, and their weight.
    required: int = 0
    total: float = 0.0
    explained: float = 0.0
    rarest: float = 0.0
    doubt: float = 0.0
    honorific: float = 0.0
    by_others: float = 0.0
    by_author: float = 0.0
    by_minor: float = 0.0
    missed: float = 0.0
    missed_rarest: float = 0.0
    missed_person: float = 0.0
    #: The number of missed terms that no name has.
    unknown: int = 0
    missed_wrapper: bool = False
    missed_first: bool = False
    missed_last: bool = False
    #: The position of the edition that the query names.
    edition: int | None = None
    #: Whether the query names an edition that none of the candidate's is known to be.
    edition_missing: bool = False
    #: The bits of the terms that may name another author or subject. None do if its own author is named.
    loose: int = 0


def account_for(
    query: Query, entry: Entry, aligned: Alignment, author: Entry | None, cited: dict[int, float]
) -> Account:
    """`cited` has the strength of each term that is in a name by which the author is cited."""
    terms, used = query.terms, aligned.used
    in_name = {term: strength for _, term, strength in aligned.pairs}
    account = Account()
    in_others: dict[int, float] = {}
    in_author = in_edition = in_others
    if used + 1 != 1 << len(terms):
        in_others = strengths_in(query, entry.tokens)
        in_author = cited | strengths_in(query, author.tokens) if author else cited
        account.edition, in_edition = _named_edition(query, entry, used, in_author)

    opened = author_named = False
    for at, term in enumerate(terms):
        weight = term.weight
        if term.optional:
            account.honorific += weight * (used >> at & 1)
            continue
        if used >> at & 1:
            # The second of two words that are read as one has no pair of its own.
            strength = max(in_name.get(at) or in_name[at - 1], cited.get(at, 0.0))
            opened = True
        elif at in in_author and (term.role != "edition" or at not in in_edition):
            strength = in_author[at]
            account.by_author += weight * strength
            author_named |= weight > 0.4 and cited.get(at, 0.0) > 0.75
            if at not in cited:
                account.by_minor += weight
                account.loose |= 1 << at
        elif at in in_edition:
            continue
        elif at in in_others:
            strength = in_others[at]
            account.by_others += weight * strength
        else:
            _miss(account, term, at, opened, last=at + 1 == len(terms))
            continue
        account.required += 1
        account.total += weight
        account.explained += weight * strength
        account.rarest = max(account.rarest, weight * strength)
        account.doubt += 1 - strength
        account.missed_last = False
    if author_named:
        account.loose = 0
    return account


def _miss(account: Account, term: Term, at: int, opened: bool, last: bool) -> None:
    weight = term.weight
    if term.role == "edition":
        account.edition_missing = account.edition is None
        weight *= 0.3
    else:
        account.loose |= 1 << at
    account.required += 1
    account.total += weight
    account.missed += weight
    account.missed_rarest = max(account.missed_rarest, weight)
    account.missed_person += weight * term.personal
    account.unknown += not term.strengths
    account.missed_wrapper |= term.role == "wrapper" and (last or not opened)
    account.missed_first |= not opened and not term.word.compound
    account.missed_last = True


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
