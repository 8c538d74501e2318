"""The one sentence that tells a person or a model what to do with a result."""

from shuhra.dates.wording import death_words
from shuhra.index.reading import Index
from shuhra.resolver.outcome import Outcome
from shuhra.resolver.question import Limit
from shuhra.resolver.results import Candidate, Person, Status

_CURATED_ONLY = "; with no catalogue, this artifact knows only the curated records"
#: An ambiguous answer's message names this many rivals, however few candidates are asked for.
MOST_RIVALS = 4
_ATTRIBUTIONS: dict[str | None, str] = {
    "disputed": "the attribution is disputed",
    "spurious": "the attribution is spurious",
}
_TOLD_APART_BY = {"author": "a fuller name or a death year", "book": "the author", "genre": "the subject"}


def died(person: Person | Candidate) -> str | None:
    """A death date in words, such as "d. about 728 AH"."""
    return death_words(person.died_ah, person.died_qualifier, person.living)


def describe(candidate: Candidate) -> str:
    """A candidate with what tells it from its namesakes: its author and a death year."""
    text = f"{candidate.name} by {candidate.author.name}" if candidate.author else str(candidate.name)
    if candidate.members:
        return f"{text} ({', '.join(str(member.name) for member in candidate.members)})"
    date = died(candidate.author or candidate)
    remarks = "; ".join(filter(None, (date, _ATTRIBUTIONS.get(candidate.attribution))))
    return f"{text} ({remarks})" if remarks else text


def message(index: Index, status: Status, outcome: Outcome, shown: list[Candidate]) -> str:
    """The sentence for a status. `shown` are the first of the outcome's candidates."""
    if not shown and not outcome.query.words:
        if outcome.query.question.identifiers:
            return "No record has this id; search by name."
        return "The query has no name in it; give an author, a title or a subject."
    if status == "no_match":
        text = "Nothing fits this query; say so rather than offer something else"
    elif status == "not_in_catalog":
        text = _not_held(shown[0], index.has_catalog)
    elif status == "match":
        text = _match(outcome, shown[0])
    elif status == "ambiguous":
        text = _several(outcome, shown)
    else:
        text = _guess(outcome, shown[0])
    sentences = [f"{text}{'' if index.has_catalog else _CURATED_ONLY}."]
    if shown and (printing := outcome.candidates[0].found.printing) is not None:
        sentences.append(
            f"The edition cited is: {index.card(outcome.candidates[0].number)['printings'][printing]}."
        )
    if shown and (question := outcome.query.question).damage:
        sentences.append(f"The query was taken for {question.damage}, and read as “{question.name}”.")
    return " ".join(sentences)


def limit_message(within: str | None, limit: Limit, excluded: Candidate | None) -> str:
    """The message for what is `within` a limit, if anything is, with what the limit did."""
    if excluded:
        undated = ", undated here" if limit.period and not died(excluded.author or excluded) else ""
        text = (
            f"The limit to {limit.words} excludes {describe(excluded)}{undated}, "
            "which fits this query best; tell the user, or drop the limit. "
        )
        text += f"Within the limit: {within}" if within else "Nothing within the limit fits."
    else:
        text = f"{within} The search was limited to {limit.words}." if limit.words else within or ""
    return f"{text} The period means: {limit.period}" if limit.period else text


def _not_held(first: Candidate, has_catalog: bool) -> str:
    lacks = {
        "author": "has no books by this author",
        "book": "doesn't hold it",
        "genre": "has no such category",
    }
    library = "this library" if has_catalog else "Shamela"
    lack = "holds none of them" if first.members else lacks[first.type]
    return f"This is {describe(first)}, but {library} {lack}; say so rather than substitute"


def _match(outcome: Outcome, first: Candidate) -> str:
    text = f"This is {'its namesake, ' if outcome.excluded else ''}{describe(first)}"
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
    found = outcome.candidates[0].found
    if found.edition is not None:
        return f"{text}, with the edition that was named first"
    if any(edition.cited is False for edition in first.editions):
        return f"{text}, but the cited printing isn't known to be held, so its pages may differ"
    if found.lifespan and found.lifespan.died and found.dates in ("near", "recent"):
        return f"{text}, though “{found.lifespan.text}” is not the date recorded here"
    if outcome.shared:
        return f"{text}, the usual meaning of a name that others share"
    return text


def _several(outcome: Outcome, shown: list[Candidate]) -> str:
    count = len(outcome.shared.members) if outcome.shared else len(outcome.rivals)
    listed = shown[: min(count, MOST_RIVALS)]
    names = "; ".join(describe(c) + ("" if c.in_catalog else ", not held") for c in listed)
    more = " and others" if count > len(listed) else ""
    hint = _TOLD_APART_BY[shown[0].type] if len({c.type for c in listed}) == 1 else "the type"
    why = outcome.doubt or f"{hint} tells them apart"
    return f"Several fit, and {why}, so ask or say which you chose: {names}{more}"


def _guess(outcome: Outcome, first: Candidate) -> str:
    """The cause of the doubt is a rule's, or else the weightiest objection among the evidence."""
    objections = [one.description for one in outcome.candidates[0].evidence(objections_only=True)]
    if cause := outcome.doubt or (objections and objections[0][0].lower() + objections[0][1:-1]):
        return f"The closest is {describe(first)}, but {cause}; confirm it first"
    held = "" if first.in_catalog else ", which is not held"
    return f"The best guess is {describe(first)}{held}; confirm it first"
