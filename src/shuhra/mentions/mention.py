"""What `Resolver.mentions` returns."""

from dataclasses import dataclass
from typing import Annotated, Literal

from shuhra.mentions.relations import ADVICE
from shuhra.replies import Reply, Shaped
from shuhra.resolver.outcome import Outcome
from shuhra.resolver.presenting import present
from shuhra.resolver.question import Locator
from shuhra.resolver.results import Candidate, Status
from shuhra.resolver.search import Search

_MOST_CANDIDATES = 5
#: Below this chance of being a name, the message says that the words may be none.
_DOUBTFUL = 0.9


@dataclass(slots=True)
class Mention(Reply):
    """Words that name something. `start` and `end` count code points, as a Python slice does."""

    text: str
    start: Annotated[int, "In code points, not UTF-16 units."]
    end: int
    status: Status
    message: str
    #: Their scores include the chance that the words are no name at all.
    candidates: list[Candidate]
    locator: Annotated[Locator | None, "The volume, page or hadith number that is cited."] = None
    relation: Annotated[
        str | None,
        Shaped(Literal["students_of", "teachers_of", "derived_from", "exclude"] | None),
        "The filter of scope to put its id in, when the text doesn't mean its own books.",
    ] = None


def mention(
    search: Search,
    outcome: Outcome,
    chance: float,
    text: str,
    start: int,
    locator: Locator | None = None,
    relation: str | None = None,
) -> Mention:
    """The resolver's outcome for some words, given the `chance` that they are a name."""
    weighed = outcome.scaled(chance)
    weighed = outcome if weighed.status == "no_match" else weighed
    result = present(search.lookup, outcome.query.question, weighed, _MOST_CANDIDATES)
    sentences = [
        "These words may be no name at all." if chance < _DOUBTFUL and not weighed.is_sure else None,
        result.message,
        ADVICE.get(relation or ""),
    ]
    message = " ".join(filter(None, sentences))
    return Mention(
        text, start, start + len(text), result.status, message, result.candidates, locator, relation
    )
