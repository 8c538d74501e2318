"""`shuhra resolve`."""

import json
import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path

import click

from shuhra.api import Resolver
from shuhra.interfaces.cli import options
from shuhra.resolver.messages import died
from shuhra.resolver.results import Candidate, Name, Result

_COLOURS = {"match": "green", "ambiguous": "yellow", "uncertain": "yellow", "not_in_catalog": "cyan"}
#: Runners-up below this score are left to --json.
_WORTH_SHOWING = 0.005


@click.command("resolve")
@click.argument("query", nargs=-1, required=True)
@click.option(
    "--type", type=click.Choice(["author", "book", "genre"]), help="What is asked for. Default: any."
)
@click.option(
    "--limit", type=click.IntRange(min=1), default=5, show_default=True, help="The most candidates."
)
@click.option("--author", metavar="NAME", help="Evidence: the name of the book's author.")
@click.option(
    "--died", metavar="YEAR", help='Evidence: when the person or author died, as "505" or "1111 CE".'
)
@click.option("--born", metavar="YEAR", help="Evidence: when they were born.")
@click.option("--explain", is_flag=True, help="Show the evidence for and against each candidate.")
@options.db
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    query: tuple[str, ...],
    type: str | None,
    limit: int,
    explain: bool,
    db: Path | None,
    as_json: bool,
    **evidence: str | None,
) -> None:
    """Say which author, book or genre QUERY means. Exits 0 whatever the status."""
    result = Resolver.open(db).resolve(
        " ".join(query), type=type, limit=limit, evidence=evidence, explain=explain
    )
    click.echo(
        json.dumps(result.to_dict(), ensure_ascii=False, indent=2) if as_json else "\n".join(_lines(result))
    )


def _lines(result: Result) -> Iterator[str]:
    yield click.style(result.status, fg=_COLOURS.get(result.status, "red"), bold=True)
    yield textwrap.fill(result.message, min(shutil.get_terminal_size().columns, 100), break_on_hyphens=False)
    understood = result.parsed.to_dict()
    understood |= understood.pop("locator") or {}
    parts = {label: value for label, value in understood.items() if value}
    for label, value in parts.items() if len(parts) > 1 else ():
        text = " to ".join(map(str, dict.fromkeys(value))) if isinstance(value, list) else value
        yield f"   {click.style(f'{label:10}', dim=True)}{_printable(text)}"
    for place, candidate in enumerate(result.candidates, 1):
        if place > 1 and candidate.score < _WORTH_SHOWING:
            break
        yield f"\n{place}. {click.style(_both(candidate.name), bold=True)}"
        for label, text in _details(candidate):
            yield f"   {click.style(f'{label:9}', dim=True)}{text}"


def _both(name: Name) -> str:
    return _printable("  ".join(filter(None, (name.en, name.ar))))


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _details(candidate: Candidate) -> Iterator[tuple[str, str]]:
    yield "id", f"{candidate.id}  (score {candidate.score:.3f})"
    if author := candidate.author:
        yield "author", _both(author.name)
    if date := died(author or candidate):
        yield "date", date
    for position, edition in enumerate(candidate.editions):
        parts = (edition.catalog_id, "(canonical)" if edition.canonical else None, edition.variant)
        yield "" if position else "editions", _printable("  ".join(filter(None, parts)))
    for position, member in enumerate(candidate.members):
        yield "" if position else "members", member.id + ("" if member.in_catalog else "  (not held)")
    if not candidate.editions and not candidate.members:
        held = "held under other headings" if candidate.in_catalog else "not held"
        nearest = f"  (nearest category: {candidate.nearest})" if candidate.nearest else ""
        yield "catalog", _printable(", ".join(candidate.catalog_ids) or held) + nearest
    if candidate.note:
        yield "note", _printable(candidate.note)
    matched = candidate.matched
    yield "matched", _printable(f"{matched.kind} ({matched.review or 'no record'}): {matched.text}")
    for position, piece in enumerate(candidate.evidence or ()):
        yield "" if position else "why", f"{piece.weight:+6.2f}  {piece.description}"
