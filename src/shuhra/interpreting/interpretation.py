"""What `Resolver.interpret` returns."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from shuhra.mentions import Mention
from shuhra.replies import Reply


@dataclass(slots=True)
class Interpretation(Reply):
    """Where a question's answer should be looked for."""

    status: Literal["scoped", "unrestricted", "ask"]
    message: str
    filters: Annotated[dict[str, Any], "As scope takes them. Empty is the whole library."]
    topics: Annotated[list[str], "The ids of what the question is only about."]
    unsettled: Annotated[list[Mention], "The names to ask about. filters has every likely bearer."]
    ask: Annotated[str | None, "The question to put to the user, if status is ask."] = None
