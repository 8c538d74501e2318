"""What `Resolver.mentions` returns."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from shuhra.documents.model import Where
from shuhra.mentions.asking import Asker
from shuhra.mentions.citation import Answer, Citation
from shuhra.mentions.relations import ADVICE
from shuhra.replies import OnRequest, Reply, Shaped
from shuhra.resolver.outcome import SURE
from shuhra.resolver.presenting import present
from shuhra.resolver.question import Imprint, Locator
from shuhra.resolver.results import Candidate, Evidence, Result, Status
from shuhra.resolver.weighing import largest_first

_MOST_CANDIDATES = 5


@dataclass(slots=True)
class UnknownWork(Reply):
    """A cited work that has no record or row, as the text gives it."""

    title: str
    author: str | None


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
    where: Where = field(default_factory=Where)
    imprint: Annotated[Imprint | None, "The printing that is cited."] = None
    unknown: Annotated[UnknownWork | None, "With unknown: a work that we lack.", OnRequest] = None


def mention(asker: Asker, citation: Citation, text: str, start: int, where: Where) -> Mention:
    """A citation as the caller sees it. `text` and `start` are the document's own."""
    answer, unknown = citation.answer, None
    if answer:
        result = _result(asker, answer)
    else:
        result = Result(text, "no_match", "This cites a work that we don't know.", [])
        unknown = UnknownWork(citation.title or text, citation.author)
    sentences = [
        "This refers back to an earlier citation." * citation.refers_back,
        "These words may be no name at all." * (answer is not None and answer.chance < SURE),
        result.message,
        ADVICE.get(citation.relation or ""),
    ]
    return Mention(
        text,
        start,
        start + len(text),
        result.status,
        " ".join(filter(None, sentences)),
        result.candidates,
        citation.locator,
        citation.relation,
        where,
        citation.imprint,
        unknown,
    )


def _result(asker: Asker, answer: Answer) -> Result:
    """The resolver's answer, allowing for the chance that the words are no name."""
    outcome, explain = answer.outcome.scaled(answer.chance), answer.evidence is not None
    result = present(asker.search.lookup, outcome.query.question, outcome, _MOST_CANDIDATES, explain)
    # The prefix keeps these apart from the resolver's own evidence, which also has a `base` and a `fame`.
    own = [Evidence(f"mention_{one.name}", one.description, one.weight) for one in answer.evidence or ()]
    for candidate in result.candidates if own else ():
        candidate.evidence = largest_first([*own, *(candidate.evidence or ())])
    return result
