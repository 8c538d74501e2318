"""What `Resolver.mentions` returns."""

from dataclasses import dataclass
from typing import Annotated, Literal

from shuhra.mentions.readings import Reading
from shuhra.mentions.relations import ADVICE
from shuhra.replies import Reply, Shaped
from shuhra.resolver.outcome import SURE
from shuhra.resolver.presenting import present
from shuhra.resolver.question import Locator
from shuhra.resolver.results import Candidate, Evidence, Status
from shuhra.resolver.weighing import largest_first

_MOST_CANDIDATES = 5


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
    reading: Reading, text: str, start: int, locator: Locator | None = None, relation: str | None = None
) -> Mention:
    """The resolver's answer for a reading, allowing for the chance that its words are no name."""
    assert reading.outcome is not None
    lookup, outcome = reading.span.passage.asker.search.lookup, reading.outcome.scaled(reading.chance)
    result = present(lookup, outcome.query.question, outcome, _MOST_CANDIDATES, reading.evidence is not None)
    # The prefix keeps these apart from the resolver's own evidence, which also has a `base` and a `fame`.
    own = [Evidence(f"mention_{one.name}", one.description, one.weight) for one in reading.evidence or ()]
    for candidate in result.candidates if own else ():
        candidate.evidence = largest_first([*own, *(candidate.evidence or ())])
    is_doubtful = reading.chance < SURE
    sentences = [
        "These words may be no name at all." * is_doubtful,
        result.message,
        ADVICE.get(relation or ""),
    ]
    message = " ".join(filter(None, sentences))
    return Mention(
        text, start, start + len(text), result.status, message, result.candidates, locator, relation
    )
