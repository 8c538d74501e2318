"""Every rule that overrides the fitted score. Each comes from what the records or the caller state."""

from dataclasses import replace
from math import log

from shuhra.identifiers import OURS, read_identifier, scheme_of
from shuhra.index.entries import SharedRule
from shuhra.index.reading import Index
from shuhra.resolver.comparison import Comparison, compare
from shuhra.resolver.evidence import EVIDENCE
from shuhra.resolver.outcome import Outcome, Ranked
from shuhra.resolver.question import Limit, Question
from shuhra.resolver.ranking import exact_bearers
from shuhra.resolver.results import Evidence

_DEFAULT_SHARE, _OVERRULED = map(EVIDENCE.threshold, ("default_share", "overruled"))
_DESCRIPTIONS = {
    "shared_name_rule": "The records say which bearer of this shared name is meant, or in what order to ask.",
    "identifier": "The query gives an id of this record.",
    "disagreement": "The query's ids, or its wordings, name different records.",
    "limit": "The caller's limit shuts out a record that fits better.",
    "contradiction": "Something that the caller stated doesn't fit this record, or couldn't be checked.",
}


def _is_bare(outcome: Outcome) -> bool:
    """Whether nothing but the name tells the candidates apart: no author, field, date or context."""
    query = outcome.query
    return not query.author and not any(
        one.found.has_field or one.found.dates or query.question.expected >> one.number & 1
        for one in outcome.candidates
    )


def _is_as_written(outcome: Outcome) -> bool:
    """Whether a bare name is asked for just as the records have it, and under its type."""
    query, question = outcome.query, outcome.query.question
    if not question.type or question.trailing_words or query.fields or "pseudo" in query.roles:
        return False
    return any(one.found.exact and one.found.is_plainly_its_name for one in outcome.candidates)


def shared_name(index: Index, outcome: Outcome, allowed: int) -> Outcome:
    """A shared name's bearers pool their probability. Its default takes it, or they share it in order.

    The records speak only of the bare name. Asked for just as they have it, it means no one else.
    """
    query, candidates = outcome.query, outcome.candidates
    rule = _rule_for(index, outcome, allowed) if _is_bare(outcome) else None
    if rule is None:
        return outcome
    rest = {candidate.number: candidate for candidate in candidates}
    bearers = []
    for number in rule.members:
        if number in rest:
            bearers.append(rest.pop(number))
        elif allowed >> number & 1 and (found := compare(index, query, index.entry(number))):
            bearers.append(Ranked(found, 0.0))
    if len(bearers) < 2:
        return outcome
    has_default = rule.has_default and bearers[0].number == rule.members[0]
    shares = [1 / place for place in range(1, len(bearers) + 1)]
    if has_default:
        shares[0] = sum(shares[1:]) * _DEFAULT_SHARE / (1 - _DEFAULT_SHARE)
    pooled = sum(bearer.probability for bearer in bearers) / sum(shares)
    if _is_as_written(outcome):
        pooled = 1 / sum(shares)
        rest = {number: _ruled(one, 0.0, "shared_name_rule") for number, one in rest.items()}
    ruled = [
        _ruled(one, pooled * share, "shared_name_rule") for one, share in zip(bearers, shares, strict=True)
    ]
    ordered = sorted([*ruled, *rest.values()], key=lambda candidate: -candidate.probability)
    has_decided = ordered[0] is ruled[0]
    return Outcome(query, ordered, rule._replace(has_default=has_default) if has_decided else None)


def _rule_for(index: Index, outcome: Outcome, allowed: int) -> SharedRule | None:
    """The rule for the name that was asked for, in whatever spelling."""
    if exact := exact_bearers(index, outcome.query, allowed):
        numbers = [exact[one.number] for one in outcome.candidates if one.found.exact][:1]
    else:
        numbers = [one.found.name.shared for one in outcome.rivals if one.found.is_only_its_name]
    return next((index.rules[number] for number in numbers if number is not None), None)


def agreement(wordings: list[Outcome], identified: list[Ranked]) -> Outcome:
    """An id settles a question, and else its surest wording does. If they name different records, ask."""
    if len(wordings) == 1 and not identified:
        return wordings[0]
    best = max(wordings, key=lambda outcome: outcome.probability)
    by_id = {one.number: _ruled(one, 1.0, "identifier") for one in identified}
    named = {one.candidates[0].number: one.candidates[0] for one in (best, *wordings) if one.is_sure}
    if len(by_id) > 1 and named.keys() <= by_id.keys():
        by_id = {number: by_id[number] for number in named} or by_id  # the name chooses among an id's bearers
    sure = [*by_id.values(), *(one for number, one in named.items() if number not in by_id)]
    if sure[1:]:
        shared = [_ruled(one, 1 / len(sure), "disagreement") for one in sure]
        return Outcome(best.query, shared, doubt="the ids or names given are those of several records")
    return Outcome(best.query, sure) if by_id else best


def qualified(full: Outcome, bare: Outcome, qualifier: str) -> Outcome:
    """A name with its qualifier stands if a record explains the qualifier. If not, it is only a guess."""
    if full.candidates and _explains(full.candidates[0].found, len(bare.query.words)):
        return full
    guess = max(full, bare, key=lambda outcome: outcome.probability)
    return _overruled(guess, "contradiction", f"nothing in its record explains “{qualifier}”")


def _explains(found: Comparison, first: int) -> bool:
    """Whether each word from `first` on is in the record's names or fields, or is only an honorific."""
    left = [
        word for at, word in enumerate(found.query.words) if at >= first and not found.aligned.used >> at & 1
    ]
    return not found.missed_words >> first and not any(
        word.word.stem.isdigit()
        or word.role == "pseudo"
        or (word.role.startswith("field:") and not found.has_field)
        for word in left
    )


def within_limit(limited: Outcome, free: Outcome, limit: Limit) -> Outcome:
    """Report what a limit shuts out. What is left is then sure only if it is a namesake."""
    if free.probability <= _OVERRULED and free.status != "ambiguous":
        return limited
    if limit.entries >> free.candidates[0].number & 1:
        return limited
    first = limited.candidates[0] if limited.candidates else None
    if first and not free.is_sure and any(first.number == rival.number for rival in free.rivals):
        return limited  # to choose among the bearers of a name is what a limit is for
    if first and (first.found.head_left or first.found.missed or first.found.by_others):
        limited = _overruled(limited, "limit", "it is not what the query names")
    return replace(limited, excluded=free.candidates[0])


def nothing_dropped(index: Index, question: Question, outcome: Outcome) -> Outcome:
    """An answer isn't sure if the caller gave another id for it or its author, or something unreadable."""
    is_stated = question.identifiers or question.author_id or question.unread or question.derived
    if not outcome.is_sure or not is_stated:
        return outcome
    found = outcome.candidates[0].found
    keys = [key for key, _ in filter(None, map(read_identifier, question.identifiers))]
    agreeing = {scheme_of(key) for key in keys if found.entry.number in index.identified[key]}
    schemes = {OURS, *index.card(found.entry.number)["ids"]} - agreeing
    authors = [index.card(number)["id"] for number in found.entry.authors]
    if other := next((key for key in keys if scheme_of(key) in schemes), None):
        return _overruled(outcome, "contradiction", f"{other} is not this record's id")
    if question.author_id and authors and question.author_id not in authors:
        return _overruled(outcome, "contradiction", f"it is not known to be by {question.author_id}")
    if question.derived and not agreeing:
        return _overruled(outcome, "contradiction", f"this is {question.derived}")
    if question.unread and not agreeing:
        return _overruled(outcome, "contradiction", f"{question.unread} could not be compared with it")
    return outcome


def _overruled(outcome: Outcome, rule: str, doubt: str) -> Outcome:
    if not outcome.is_sure:
        return outcome
    candidates = [_ruled(one, one.probability * _OVERRULED, rule) for one in outcome.candidates]
    return replace(outcome, candidates=candidates, doubt=doubt)


def _ruled(candidate: Ranked, probability: float, rule: str) -> Ranked:
    """The candidate with another probability, and a note of the rule for `--explain`."""
    shift = round(_log_odds(probability) - _log_odds(candidate.probability), 2)
    return Ranked(
        candidate.found, probability, (*candidate.rules, Evidence(rule, _DESCRIPTIONS[rule], shift))
    )


def _log_odds(probability: float) -> float:
    """Kept finite for 0 and 1."""
    return log((probability + 1e-6) / (1 - probability + 1e-6))
