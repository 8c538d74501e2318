"""Making a `Candidate` from what the index shows of an entry."""

from shuhra.identifiers import SCHEMES
from shuhra.index.reading import Index
from shuhra.resolver.results import Candidate, Edition, Matched, Member, Name, Person

#: No answer is certain.
_HIGHEST_SCORE = 0.999


def candidate(
    index: Index, number: int, probability: float, matched: tuple[str, str], edition: int | None = None
) -> Candidate:
    """`matched` is the text and kind of the name that fits. The edition at a position comes first."""
    card = index.card(number)
    found = Candidate(
        card["id"],
        card["id"].partition(":")[0],
        Name(*card["name"]),
        min(round(probability, 3), _HIGHEST_SCORE),
        card["catalog_ids"],
        Matched(*matched, card["review"]),
        card.get("note"),
        ids=dict.fromkeys(SCHEMES) | card["ids"],
        in_catalog=card["in_catalog"],
    )
    if found.type == "author":
        found.died_ah, found.died_qualifier, found.living = card["died"]
    elif found.type == "book":
        editions, author = card["editions"], card["author"]
        if edition:
            for listed in (editions, found.catalog_ids):
                listed.insert(0, listed.pop(edition))
        found.editions = tuple([Edition(*edition) for edition in editions])
        found.author = Person(author["id"], Name(*author["name"]), *author["died"]) if author else None
        found.primary_hadith = card["primary_hadith"]
    elif "nearest" in card:
        found.nearest = Name(*card["nearest"]["name"])
    elif "members" in card:
        found.members = tuple(Member(id, Name(*name), is_held) for id, name, is_held in card["members"])
    return found
