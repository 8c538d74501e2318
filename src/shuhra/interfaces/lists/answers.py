"""The cells that are added to a row. Each field is a column, headed `shuhra_` and its name."""

from collections.abc import Sequence
from typing import NamedTuple

from shuhra.interfaces.export.headings import common_year_words, death, heading, romanised
from shuhra.library.records import Record
from shuhra.resolver.messages import describe
from shuhra.resolver.results import SURE_STATUSES, Result

#: The resolver's statuses, then those of a row with no name and of one that can't be asked.
STATUSES = ("match", "ambiguous", "uncertain", "not_in_catalog", "no_match", "empty", "error")


class AnswerCells(NamedTuple):
    """What every row gains. A later release may only append to these."""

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

    @property
    def sure_id(self) -> str | None:
        """The first candidate, if the answer is sure."""
        return self.id if self.status in SURE_STATUSES else None


class AuthorCells(NamedTuple):
    """What an entry of a bibliographic file gains besides: the answer for its author's name alone."""

    author_status: str | None = None
    author_id: str | None = None
    author_name_ar: str | None = None
    author_name_en: str | None = None
    author_score: float | None = None
    author_message: str | None = None
    #: The sure answers for its other authors, editors and translators.
    added_ids: tuple[str, ...] | None = None


class Citable(NamedTuple):
    """What `--identifiers` adds for a sure answer: of the person or the book's author, then of the book."""

    heading: str | None = None
    died_ce: str | None = None
    viaf: str | None = None
    lc: str | None = None
    wikidata: str | None = None
    openiti: str | None = None
    work_title: str | None = None
    work_wikidata: str | None = None
    work_openiti: str | None = None


def answer_headers(taken: list[str], fields: Sequence[str] = AnswerCells._fields) -> list[str]:
    """The added columns' headers. They are numbered if the list has been matched before."""
    headers, run = [f"shuhra_{field}" for field in fields], 1
    while not set(headers).isdisjoint(taken):
        run += 1
        headers = [f"shuhra_{field}_{run}" for field in fields]
    return headers


def answer_of(result: Result) -> AnswerCells:
    """A result as cells."""
    if not result.candidates:
        return AnswerCells(result.status, message=result.message)
    first, *others = result.candidates
    return AnswerCells(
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
        result.message,
    )


def citable(person: Record | None, work: Record | None) -> Citable:
    """The cells for a person, a work, both or neither."""
    cells = Citable()
    if person:
        died, ids = death(person), person.ids
        died_ce = common_year_words(died) if died else None
        cells = Citable(heading(person), died_ce, ids["viaf"], ids["lc"], ids["wikidata"], ids["openiti"])
    if work:
        ids = work.ids
        cells = cells._replace(
            work_title=romanised(work), work_wikidata=ids["wikidata"], work_openiti=ids["openiti"]
        )
    return cells
