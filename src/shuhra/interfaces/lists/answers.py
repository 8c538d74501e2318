"""The cells that are added to a row."""

from typing import NamedTuple

from shuhra.api import Resolver
from shuhra.errors import QueryError
from shuhra.interfaces.lists.questions import Question
from shuhra.resolver.messages import describe

#: The resolver's statuses, then those of a row with no name and of one that can't be asked.
STATUSES = ("match", "ambiguous", "uncertain", "not_in_catalog", "no_match", "empty", "error")


class Answer(NamedTuple):
    """Each field is a column, headed `shuhra_` and its name. A later release may only append to them."""

    status: str | None = None
    id: str | None = None
    name_ar: str | None = None
    name_en: str | None = None
    author: str | None = None
    died_ah: int | None = None
    score: float | None = None
    catalog_ids: tuple[str, ...] | None = None
    runner_up_id: str | None = None
    runner_up: str | None = None
    runner_up_score: float | None = None
    message: str | None = None


def answer_headers(taken: list[str]) -> list[str]:
    """The added columns' headers. They are numbered if the list has been matched before."""
    headers, run = [f"shuhra_{field}" for field in Answer._fields], 1
    while not set(headers).isdisjoint(taken):
        run += 1
        headers = [f"shuhra_{field}_{run}" for field in Answer._fields]
    return headers


def answer(resolver: Resolver, question: Question | None) -> Answer:
    """Resolve one row. A blank row has no question, and stays blank."""
    if question is None:
        return Answer()
    if not question.query:
        return Answer("empty", message="This row has no name to match.")
    try:
        result = resolver.resolve(question.query, question.type, limit=2)
    except QueryError as error:
        return Answer("error", message=str(error))
    message = f"{result.message} {question.note}".strip()
    if not result.candidates:
        return Answer(result.status, message=message)
    first, *others = result.candidates
    return Answer(
        result.status,
        first.id,
        first.name.ar,
        first.name.en,
        str(first.author.name) if first.author else None,
        (first.author or first).died_ah,
        first.score,
        tuple(first.catalog_ids),
        others[0].id if others else None,
        describe(others[0]) if others else None,
        others[0].score if others else None,
        message,
    )
