"""The one sentence that tells a person or a model what to do with a result."""

from shuhra.dates.wording import death_words
from shuhra.resolver.decision import Status, rivals
from shuhra.resolver.objections import Objection
from shuhra.resolver.query import Query
from shuhra.resolver.ranking import Ranking
from shuhra.resolver.results import Candidate, Person

_CURATED_ONLY = "; with no catalogue, this artifact knows only the curated records"
#: An ambiguous answer's message names this many rivals, however few candidates are asked for.
MOST_RIVALS = 4
_TOLD_APART_BY = {"author": "a fuller name or a death year", "book": "the author", "genre": "the subject"}
_OBJECTIONS = {
    "date": "that doesn't agree with the date “{date}”",
    "undated": "no death year is known to check “{date}” against",
    "edition": "no edition here is known to be the one named",
    "wrapper": "the query seems to ask for a commentary, an abridgement or another book based on it",
    "author": "the query seems to name another author",
    "person": "the query seems to name someone else of a like name",
    "subject": "the query names another subject too",
    "title": "the titles have only one word in common",
    "general": "the query is too general to name one record",
}


def died(person: Person | Candidate) -> str | None:
    """A death date in words, such as "d. about 728 AH"."""
    return death_words(person.died_ah, person.died_qualifier, person.living)


def describe(candidate: Candidate) -> str:
    """A candidate with what tells it from its namesakes: its author and a death year."""
    text = f"{candidate.name} by {candidate.author.name}" if candidate.author else str(candidate.name)
    if candidate.members:
        return f"{text} ({', '.join(str(member.name) for member in candidate.members)})"
    date = died(candidate.author or candidate)
    return f"{text} ({date})" if date else text


def message(
    status: Status,
    objection: Objection | None,
    query: Query,
    ranking: Ranking,
    shown: list[Candidate],
    has_catalog: bool,
) -> str:
    """The sentence for a status. `shown` are the first of the ranking's candidates."""
    lifespan = query.question.lifespan
    if not query.words:
        return "The query has no name in it; give an author, a title or a subject."
    if status == "no_match":
        text = "Nothing fits this query; say so rather than offer something else"
    elif status == "not_in_catalog":
        text = _not_held(shown[0], has_catalog)
    elif status == "match":
        text = _match(query, ranking, shown[0])
    elif objection and not (status == "ambiguous" and objection in ("general", "subject", "title")):
        reason = _OBJECTIONS[objection].format(date=lifespan.text if lifespan else "")
        text = f"The closest is {describe(shown[0])}, but {reason}; confirm it first"
    else:
        text = _doubt(status, ranking, shown)
    return f"{text}{'' if has_catalog else _CURATED_ONLY}."


def id_message(status: Status, shown: list[Candidate], has_catalog: bool) -> str:
    """The sentence for a question that gives an id."""
    if not shown:
        return "No record has this id; search by name."
    if status == "ambiguous":
        return (
            f"The id fits more than one, or the name fits another, so ask: {'; '.join(map(describe, shown))}."
        )
    return f"This is {describe(shown[0])}." if status == "match" else f"{_not_held(shown[0], has_catalog)}."


def _not_held(first: Candidate, has_catalog: bool) -> str:
    lacks = {
        "author": "has no books by this author",
        "book": "doesn't hold it",
        "genre": "has no such category",
    }
    library = "this library" if has_catalog else "Shamela"
    lack = "holds none of them" if first.members else lacks[first.type]
    return f"This is {describe(first)}, but {library} {lack}; say so rather than substitute"


def _match(query: Query, ranking: Ranking, first: Candidate) -> str:
    text = f"This is {describe(first)}"
    if absent := [str(member.name) for member in first.members if not member.in_catalog]:
        return f"{text}, of which this library lacks {', '.join(absent)}"
    if not first.catalog_ids and first.type == "author":
        return f"{text}, whose books the catalogue files under another name"
    if not first.catalog_ids and not first.members:
        return f"{text}, which has no category here, though some books are recorded under it"
    if first.nearest:
        nearest = f"{first.nearest} is the nearest category and not the same thing"
        return f"{text}, which has no category here; {nearest}"
    if first.matched.kind == "sub-topic":
        return f"This subject is shelved under {first.name}, which is wider"
    found = ranking.candidates[0].found
    if found.edition is not None:
        return f"{text}, with the edition that was named first"
    if any(edition.cited is False for edition in first.editions):
        return f"{text}, but the cited printing isn't known to be held, so its pages may differ"
    if found.lifespan and found.lifespan.died and found.dates in ("near", "recent"):
        return f"{text}, though “{found.lifespan.text}” is not the date recorded here"
    if ranking.rule:
        return f"{text}, the usual meaning of a name that others share"
    return text


def _doubt(status: Status, ranking: Ranking, shown: list[Candidate]) -> str:
    if status == "ambiguous":
        count = len(ranking.rule.members) if ranking.rule else len(rivals(ranking.candidates))
        listed = shown[: min(count, MOST_RIVALS)]
        names = "; ".join(describe(c) + ("" if c.in_catalog else ", not held") for c in listed)
        more = " and others" if count > len(listed) else ""
        hint = _TOLD_APART_BY[shown[0].type] if len({c.type for c in listed}) == 1 else "the type"
        return f"Several fit, and {hint} tells them apart, so ask or say which you chose: {names}{more}"
    held = "" if shown[0].in_catalog else ", which is not held"
    return f"The best guess is {describe(shown[0])}{held}; confirm it first"
