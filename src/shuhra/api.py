"""The resolver that every interface uses. What plain resolving doesn't need is imported when it is used."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from shuhra import bundled
from shuhra.errors import ArtifactError, QueryError
from shuhra.library.snapshot import Snapshot
from shuhra.resolver.question import Question
from shuhra.resolver.reading import read_evidence, read_question
from shuhra.resolver.results import Result

if TYPE_CHECKING:
    from shuhra.dates.periods import Period
    from shuhra.interpreting import Interpretation
    from shuhra.library.availability import Availability, Source, Watcher
    from shuhra.library.narrowing import LimitReader
    from shuhra.library.records import Record
    from shuhra.library.scopes import Scope
    from shuhra.mentions import Mention

_DEFAULT_LIMIT = 5
_DEFAULT_REFRESH = 60.0


class Resolver:
    """Says which author, book or genre a name means. Safe across threads and forks, and can be pickled."""

    def __init__(self, path: Path, *, is_bundled: bool = False) -> None:
        """Use `Resolver.open`."""
        self._snapshot = Snapshot(path)
        self._search = self._snapshot.search
        self._is_bundled = is_bundled
        self._watcher: Watcher | None = None
        self._limits: LimitReader | None = None

    @classmethod
    def open(
        cls,
        path: str | os.PathLike[str] | None = None,
        *,
        indexed: Source | None = None,
        refresh: float | None = None,
    ) -> Self:
        """Open an artifact made by `shuhra build`, or the bundled one.

        `indexed` is a file of the catalogue ids that the caller has indexed, or a function that returns
        them. It is read again in the background every `refresh` seconds, by default 60.
        """
        resolver = cls(bundled.artifact_path() if path is None else Path(path), is_bundled=path is None)
        if indexed is not None:
            from shuhra.library.availability import Watcher

            seconds = _DEFAULT_REFRESH if refresh is None else refresh
            resolver._watcher = Watcher(indexed, seconds, resolver._snapshot.library.editions)
        return resolver

    def __reduce__(self) -> tuple[Any, ...]:
        path = None if self._is_bundled else self._snapshot.path
        watched = (self._watcher.source, self._watcher.refresh) if self._watcher else (None, None)
        return self._reopen, (path, self.content_hash, *watched)

    @classmethod
    def _reopen(cls, path: Path | None, content_hash: str, indexed: Source | None, refresh: float) -> Self:
        resolver = cls.open(path, indexed=indexed, refresh=refresh)
        if resolver.content_hash != content_hash:
            raise ArtifactError(
                f"{path or 'The bundled artifact'} is not the artifact that this resolver was pickled with.",
                code="artifact_changed",
                remedy="Put the same artifact there, or open the new one with `Resolver.open`.",
            )
        return resolver

    @property
    def content_hash(self) -> str:
        """Equal for artifacts built from the same inputs."""
        return self._snapshot.meta["content_hash"]

    def resolve(
        self,
        query: str,
        type: str | None = None,
        limit: int | None = _DEFAULT_LIMIT,
        *,
        author: str | Iterable[str] | None = None,
        genre: str | Iterable[str] | None = None,
        period: str | Period | None = None,
        evidence: Mapping[str, str | None] | None = None,
        explain: bool | None = False,
    ) -> Result:
        """The candidates for a name, and a status that says whether to trust the first.

        `author` and `genre` take ids, and `period` a phrase. If they exclude the obvious answer, the
        message says so. `evidence` has what else is known, as text: `author`, `died` and `born`.
        With `explain`, each candidate lists the evidence for its score.
        """
        if limit is None:
            limit = _DEFAULT_LIMIT
        writer, lifespan = (None, None) if evidence is None else read_evidence(evidence)
        question = read_question(query, type, author=writer, lifespan=lifespan)
        return self._answer(question, limit, author, genre, period, bool(explain))

    def _answer(
        self,
        question: Question,
        limit: int = _DEFAULT_LIMIT,
        author: object = None,
        genre: object = None,
        period: object = None,
        explain: bool = False,
    ) -> Result:
        """For the interfaces that have a question in parts already, such as a list's columns."""
        if not (author is None and genre is None and period is None):
            from shuhra.library.narrowing import LimitReader

            self._limits = self._limits or LimitReader(self._search.index, self._snapshot.library)
            question.limit = self._limits.read(author, genre, period)
        result = self._search.answer(question, limit, explain)
        if self._watcher:
            self._watcher.mark(result)
        return result

    def resolve_many(self, queries: Iterable[str | Mapping[str, Any]], **defaults: Any) -> list[Result]:
        """One result a query, in order. A query is a name, or a mapping of the arguments of `resolve`."""
        from shuhra.library.ids import check_keys

        if isinstance(queries, str | Mapping) or not isinstance(queries, Iterable):
            raise QueryError("`queries` must be a list.", remedy="For one query, call resolve.")
        keys = ("query", "type", "limit", "author", "genre", "period", "evidence", "explain")
        check_keys(defaults, keys[1:], "arguments")
        results = []
        for position, query in enumerate(queries):
            try:
                own = check_keys(query, keys, "query") if isinstance(query, Mapping) else {"query": query}
                arguments: dict[str, Any] = {"query": None} | defaults | own
                results.append(self.resolve(**arguments))
            except QueryError as error:
                message = f"queries[{position}]: {error.message}"
                raise error.__class__(message, code=error.code, remedy=error.remedy) from None
        return results

    def get(self, id: str) -> Record:
        """The record of an id, a former id or a catalogue row's id, in any letter case."""
        from shuhra.library import ids, records

        library = self._snapshot.library
        return records.record(library, ids.current(library, id), self._indexed())

    def cite(
        self,
        ids: str | Iterable[str],
        format: str | None = "text",
        *,
        edition: str | int | None = None,
        script: str | None = "latin",
        style: str | os.PathLike[str] | None = None,
    ) -> str:
        """A bibliography of one book or several, as "text", "bibtex", "ris" or "csl-json".

        `edition` is a catalogue id, "other-1" for the first of the record's `other_editions`, or "none"; by
        default it is the canonical one. `script` is "latin" or "arabic". `style` is a CSL file, for text.
        """
        from shuhra.library.citing import cite

        return cite(self._snapshot.library, ids, format or "text", edition, script or "latin", style)

    def mentions(
        self,
        text: str,
        *,
        explain: bool | None = False,
        written: str | int | None = None,
        unknown: bool | None = False,
    ) -> list[Mention]:
        """The authors, books and genres that a text names, in order, with their spans.

        With `explain`, each candidate lists the evidence for its score. `written` is the text's date or its
        author, and nobody later is then offered. With `unknown`, a cited work that we lack is a mention too,
        with the status `no_match` and no candidates.
        """
        from shuhra.mentions import find_mentions

        mentions = find_mentions(self._search, text, bool(explain), written, bool(unknown))
        if self._watcher:
            for mention in mentions:
                self._watcher.mark(mention)
        return mentions

    def interpret(self, question: str) -> Interpretation:
        """The `filters` for `scope` that a user's question calls for, and what it is only about.

        "What does Ibn Kathir say about patience?" selects his books, and "Who was Ibn Kathir?" every book.
        """
        from shuhra.interpreting import interpret

        interpretation = interpret(self._search, self._snapshot.library, question)
        if self._watcher:
            for mention in interpretation.unsettled:
                self._watcher.mark(mention)
        return interpretation

    def period(self, phrase: str) -> Period:
        """The death years that a phrase such as "before 1200 CE" or "القرن الثامن" means."""
        from shuhra.dates.periods import read_period

        return read_period(phrase, self._snapshot.meta["catalog"] or "shamela")

    def scope(
        self,
        filters: Mapping[str, Any] | None = None,
        *,
        editions: str | None = None,
        seen: Iterable[str] | None = None,
        standing: Mapping[str, Any] | None = None,
        limit: int | None = None,
        offset: int | None = None,
    ) -> Scope:
        """The catalogue ids to search.

        `filters` is a mapping such as `{"genres": ["genre:tafsir"], "period": "before 400 AH"}`; its keys
        are in docs/services.md. `editions` is "canonical" (with its supplements) or "all". With `seen`, any
        other id in `filters` is refused. `standing` is the user's own scope, in the shape of `filters`; a
        bad id in it is dropped with a notice. `limit` and `offset` give one page of the ids.
        """
        from shuhra.library.scopes import paged, scope

        whole = scope(self._snapshot.library, filters, editions, seen, standing, self._indexed())
        return paged(whole, limit, offset)

    def availability(self) -> Availability:
        """Whether the indexed ids could be read, and those that the catalogue doesn't know."""
        from shuhra.library.availability import Availability

        self._indexed()
        return self._watcher.status if self._watcher else Availability("not_configured")

    def _indexed(self) -> frozenset[str] | None:
        return self._watcher.current() if self._watcher else None
