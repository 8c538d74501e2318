"""Making a `Result` of an outcome."""

from shuhra.identifiers import SCHEMES
from shuhra.index.reading import Index
from shuhra.resolver.editions import cited_edition
from shuhra.resolver.lookup import Lookup
from shuhra.resolver.messages import MOST_RIVALS, limit_message, message
from shuhra.resolver.outcome import Outcome, Ranked
from shuhra.resolver.question import Question
from shuhra.resolver.results import Candidate, Edition, Matched, Member, Name, NarrowedResult, Person, Result
from shuhra.resolver.understanding import parsed

#: No answer is certain.
_HIGHEST_SCORE = 0.999
#: Beside a match, a candidate below this probability would have a score of 0.
_NEGLIGIBLE = 0.0005


def present(
    lookup: Lookup, question: Question, outcome: Outcome, limit: int, explain: bool = False
) -> Result:
    """An outcome as the caller sees it, with up to `limit` candidates."""
    index, status = lookup.index, outcome.status
    ranked = outcome.candidates[: max(limit, MOST_RIVALS)] if status != "no_match" else []
    ranked = [one for one in ranked if status != "match" or one.probability >= _NEGLIGIBLE]
    cites_a_printing = bool(ranked) and _find_cited_edition(lookup, ranked[0])
    shown = [candidate(index, one, explain) for one in ranked]
    for position, edition in enumerate(shown[0].editions) if cites_a_printing else ():
        edition.cited = ranked[0].found.edition is not None and not position
    if status == "match" and not shown[0].in_catalog:
        status = "not_in_catalog"
    text = question.name if question.text is None else question.text
    said = message(index, status, outcome, shown)
    understood = parsed(outcome.query, ranked[0].found if ranked else None)
    if question.limit is None:
        return Result(text, status, said, shown[:limit], understood)
    excluded = candidate(index, outcome.excluded, explain) if outcome.excluded else None
    said = limit_message(said if shown or not excluded else None, question.limit, excluded)
    return NarrowedResult(text, status, said, shown[:limit], understood, excluded)


def _find_cited_edition(lookup: Lookup, first: Ranked) -> bool:
    """Note which edition has the cited editor or publisher, and say whether any printing is cited."""
    found = first.found
    imprint = found.query.question.imprint
    cited = imprint.editor or imprint.publisher
    if cited and found.edition is None and (editions := [*found.entry.editions, *found.entry.printings]):
        editor, publisher = (
            [word for word in lookup.query(Question(name, "author")).words if not word.optional]
            if name
            else []
            for name in (imprint.editor, imprint.publisher)
        )
        position = cited_edition(editions, editor, publisher)
        if position is not None and position >= len(found.entry.editions):
            found.printing = position - len(found.entry.editions)
        else:
            found.edition = position
    return bool(cited) or found.edition is not None


def candidate(index: Index, ranked: Ranked, explain: bool = False) -> Candidate:
    """What a result shows of an entry. The edition that was asked for comes first."""
    card, name = index.card(ranked.number), ranked.found.name
    found = Candidate(
        card["id"],
        ranked.found.entry.type,
        Name(*card["name"]),
        min(round(ranked.probability, 3), _HIGHEST_SCORE),
        card["catalog_ids"],
        Matched(name.text, name.kind, card["review"]),
        card.get("note"),
        ids=dict.fromkeys(SCHEMES) | card["ids"],
        in_catalog=card["in_catalog"],
        evidence=ranked.evidence() if explain else None,
    )
    if found.type == "author":
        found.died_ah, found.died_qualifier, found.living = card["died"]
    elif found.type == "book":
        editions, author = card["editions"], card["author"]
        if position := ranked.found.edition:
            for listed in (editions, found.catalog_ids):
                listed.insert(0, listed.pop(position))
        found.editions = tuple([Edition(*edition) for edition in editions])
        found.author = Person(author["id"], Name(*author["name"]), *author["died"]) if author else None
        found.primary_hadith, found.attribution = card["primary_hadith"], card["attribution"]
    elif "nearest" in card:
        found.nearest = Name(*card["nearest"]["name"])
    elif "members" in card:
        found.members = tuple(Member(id, Name(*name), is_held) for id, name, is_held in card["members"])
    return found
