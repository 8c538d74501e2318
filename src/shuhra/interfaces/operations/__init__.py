"""The calls that HTTP and MCP offer: each one's arguments, reply and description, stated once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, ValidationError, create_model

from shuhra.api import Resolver
from shuhra.dates.periods import Period
from shuhra.errors import QueryError, quoted
from shuhra.interfaces.operations import arguments, descriptions
from shuhra.interfaces.operations.replies import listed, model
from shuhra.interpreting import Interpretation
from shuhra.library.availability import Availability
from shuhra.library.ids import bare_number
from shuhra.library.records import Record
from shuhra.library.scopes import Scope
from shuhra.mentions import Mention
from shuhra.replies import plain
from shuhra.resolver.results import NarrowedResult

INTERNAL_ERROR = {
    "code": "internal_error",
    "message": "The server failed, through no fault of the request.",
    "remedy": "Don't guess an answer. Say that the lookup failed; the server's log has the cause.",
}


@dataclass(frozen=True)
class Operation:
    """One call, which is the method of `Resolver` that has its name."""

    name: str
    description: str
    arguments: type[BaseModel]
    reply: type[BaseModel]
    #: The key that the results stand under, if the resolver's method gives a list.
    key: str | None = None

    def call(
        self, resolver: Resolver, given: bytes | Mapping[str, Any], strict: bool = True
    ) -> dict[str, Any]:
        """Answer arguments given as JSON or as data. A query string's values are text, so not `strict`."""
        validate = (
            self.arguments.model_validate_json if isinstance(given, bytes) else self.arguments.model_validate
        )
        try:
            checked = validate(given, strict=strict)  # type: ignore[arg-type]
        except ValidationError as error:
            raise self._refusal(error) from None
        answer = getattr(resolver, self.name)(**checked.model_dump(exclude_none=True))
        reply: dict[str, Any] = plain({self.key: answer} if self.key else answer)
        return reply

    def _refusal(self, error: ValidationError) -> QueryError:
        problems = error.errors(include_url=False)
        if problems[0]["type"] == "json_invalid":
            return QueryError(
                f"{problems[0]['msg']}.", code="invalid_json", remedy="Send a JSON object, in UTF-8."
            )
        for problem in problems:
            if type(problem["input"]) in (int, float) and arguments.ID_FIELDS.intersection(problem["loc"]):
                return bare_number(problem["input"])
        # A value of several shapes fails once for each, and the deepest failure is the one meant.
        problems.sort(key=lambda problem: (-len(problem["loc"]), problem["type"] == "model_type"))
        places = {_place(problem["loc"][:2]): problem for problem in reversed(problems)}
        texts = [f"{_place(problem['loc'])}: {problem['msg']}." for problem in list(places.values())[:5]]
        if any(problem["type"] in ("too_long", "string_too_long") for problem in problems):
            return QueryError(" ".join(texts), code="too_large", remedy="Send less at a time.")
        names = ", ".join(self.arguments.model_fields) or "none"
        return QueryError(
            " ".join(texts), remedy=f"Correct this and call again. The arguments of {self.name}: {names}."
        )


def _place(steps: tuple[int | str, ...]) -> str:
    """Where a value stands, without pydantic's names for the shapes that it tried."""
    shapes = ("Resolve", "constrained-str", "str", "int")
    return quoted(".".join(str(step) for step in steps if step not in shapes) or "arguments")


_RESULTS = listed("Results", "results", NarrowedResult)
_MENTIONS = listed("Mentions", "mentions", Mention)
#: Its filters have the very schema that `scope` takes.
_INTERPRETATION = create_model(
    "Interpretation",
    __base__=model(Interpretation),
    filters=(arguments.Filters, Field(description=model(Interpretation).model_fields["filters"].description)),
)

OPERATIONS = {
    operation.name: operation
    for operation in (
        Operation("resolve", descriptions.RESOLVE, arguments.Resolve, model(NarrowedResult)),
        Operation("resolve_many", descriptions.RESOLVE_MANY, arguments.ResolveMany, _RESULTS, "results"),
        Operation("get", descriptions.GET, arguments.Get, model(Record)),
        Operation("mentions", descriptions.MENTIONS, arguments.FindMentions, _MENTIONS, "mentions"),
        Operation("interpret", descriptions.INTERPRET, arguments.Interpret, _INTERPRETATION),
        Operation("period", descriptions.PERIOD, arguments.ReadPeriod, model(Period)),
        Operation("scope", descriptions.SCOPE, arguments.MakeScope, model(Scope)),
        Operation("availability", descriptions.AVAILABILITY, arguments.Arguments, model(Availability)),
    )
}


def prepare(resolver: Resolver) -> None:
    """Read all of the artifact now, so that no request waits for it or touches the file."""
    _ = resolver._snapshot.library
