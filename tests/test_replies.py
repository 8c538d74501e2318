"""A field is stated once, and the JSON and the schemas follow."""

import subprocess
import sys
from dataclasses import dataclass, field
from typing import Annotated

from shuhra.interfaces.operations.replies import model
from shuhra.replies import Only, OnRequest, Reply
from shuhra.resolver.question import Locator


@dataclass(slots=True)
class Sample(Reply):
    type: str
    for_: Annotated[tuple[Locator, ...], "What it is for."]
    died: Annotated[int | None, Only("author")] = None
    why: Annotated[list[str] | None, OnRequest] = None
    private: int = field(default=0, repr=False)


def test_the_json_follows_the_fields():
    place = {"volume": "2", "page": None, "number": None}
    assert Sample("book", (Locator("2"),), died=1).to_dict() == {"type": "book", "for": [place]}
    assert Sample("author", (), why=[]).to_dict() == {"type": "author", "for": [], "died": None, "why": []}


def test_the_schema_follows_the_fields():
    schema = model(Sample).model_json_schema()
    assert (list(schema["properties"]), schema["required"]) == (
        ["type", "for", "died", "why"],
        ["type", "for"],
    )
    assert schema["properties"]["for"]["description"] == "What it is for."
    assert schema["$defs"]["Locator"]["required"] == ["volume", "page", "number"]


def test_a_reply_needs_no_pydantic(repo):
    code = (
        "import sys, shuhra; shuhra.Resolver.open(sys.argv[1]).resolve('Averroes').to_dict();"
        "sys.exit('pydantic' in sys.modules)"
    )
    artifact = repo / "tests" / "released" / "0.2.0" / "artifact.sqlite"
    assert subprocess.run([sys.executable, "-c", code, artifact]).returncode == 0
