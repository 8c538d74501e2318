"""The manifest, suggestions, previews and data extension."""

from html import escape
from importlib.metadata import version
from urllib.parse import quote

from shuhra.api import Resolver
from shuhra.errors import QueryError, quoted
from shuhra.identifiers import URN
from shuhra.interfaces.completion import Completer
from shuhra.interfaces.operations.arguments import LARGEST_BATCH, MOST_CANDIDATES
from shuhra.interfaces.reconcile.properties import PROPERTIES, TYPES, Json, cells, summary
from shuhra.interfaces.reconcile.queries import by_id, description, read_type
from shuhra.library.records import Record

MOST_IDS = 1000
_SUGGESTIONS = 10
_OTHER_NAMES = 6

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>{title}</title>
<style>body {{ font: 14px/1.4 system-ui, sans-serif; margin: 8px; background: #fff; color: #222 }}
p {{ margin: 0 0 4px }} small {{ color: #555 }}</style>
{body}
</html>"""


def manifest(site: str) -> Json:
    """What the service offers. `site` is the address of the site's root, with no final slash."""
    service = f"{site}/reconcile"
    return {
        "versions": ["0.2"],
        "name": "Shuhra",
        "serviceVersion": version("shuhra"),
        # The same on every server, since an id means the same record on all of them.
        "identifierSpace": URN,
        "schemaSpace": f"{URN}property:",
        "defaultTypes": list(TYPES.values()),
        "batchSize": LARGEST_BATCH,
        "view": {"url": site + "/id/{{id}}"},
        "preview": {"url": service + "/preview?id={{id}}", "width": 420, "height": 150},
        "suggest": {
            kind: {"service_url": service, "service_path": f"/suggest/{kind}"}
            for kind in ("entity", "type", "property")
        },
        "extend": {"propose_properties": {"service_url": service, "service_path": "/properties"}},
    }


def suggest_entities(
    resolver: Resolver, completer: Completer, prefix: str, type: str | None, cursor: int
) -> Json:
    """Records for what a user has typed so far, which may be an id."""
    type = read_type(type)
    try:
        record = by_id(resolver, prefix, type)
    except QueryError:
        return {"result": []}  # half an id
    ids = [record.id] if record else completer.suggest(prefix, type, MOST_CANDIDATES)
    return {
        "result": [
            {
                "id": one.id,
                "name": str(one.name),
                "description": description(one),
                "notable": [TYPES[one.type]],
            }
            for one in map(resolver.get, ids[cursor : cursor + _SUGGESTIONS])
        ]
    }


def suggest_terms(kind: str, prefix: str, cursor: int) -> Json:
    """The types or properties that have the prefix in their id or name."""
    terms = list(TYPES.values()) if kind == "type" else [summary(id) for id in PROPERTIES]
    wanted = prefix.strip().casefold()
    return {"result": [t for t in terms if wanted in f"{t['id']} {t['name']}".casefold()][cursor:]}


def propose(type: str | None, limit: int) -> Json:
    """The properties that a type's records have. A limit of 0 is none."""
    type = read_type(type)
    ids = [id for id, property in PROPERTIES.items() if type is None or type in property.types]
    return {"properties": [summary(id) for id in ids[: limit or None]]} | ({"type": type} if type else {})


def extend(resolver: Resolver, request: object) -> Json:
    """Some properties of some records. A bad id gets empty cells, and is listed in `unknown`."""
    ids, wanted = (request.get(key) if isinstance(request, dict) else None for key in ("ids", "properties"))
    if not (isinstance(ids, list) and isinstance(wanted, list) and all(isinstance(id, str) for id in ids)):
        raise QueryError('`extend` must be like {"ids": ["author:…"], "properties": [{"id": "died_ah"}]}.')
    if len(ids) > MOST_IDS:
        raise QueryError(
            f"There are {len(ids)} ids, over the limit of {MOST_IDS}.",
            code="too_large",
            remedy="Send them in parts.",
        )
    pids = [_property_id(property) for property in wanted]
    rows: Json = {}
    unknown = []
    for id in dict.fromkeys(ids):
        try:
            record = resolver.get(id)
            rows[id] = {pid: cells(pid, record) for pid in dict.fromkeys(pids)}
        except QueryError:
            rows[id] = {pid: [] for pid in pids}
            unknown.append(id)
    meta = [
        {"id": pid, "name": PROPERTIES[pid].name}
        | ({"type": TYPES[to]} if (to := PROPERTIES[pid].links_to) else {})
        for pid in pids
    ]
    return {"meta": meta, "rows": rows, "unknown": unknown}


def _property_id(property: object) -> str:
    id = property.get("id") if isinstance(property, dict) else None
    if not isinstance(id, str) or id not in PROPERTIES:
        raise QueryError(
            f"Unknown property {quoted(id or property)}.", remedy=f"Use {', '.join(PROPERTIES)}."
        )
    return id


def preview(record: Record, site: str) -> str:
    """A small page that tells a record from its namesakes."""
    link = escape(f"{site}/id/{quote(record.id, safe=':')}")
    others = [name["text"] for name in record.names if name["text"] not in (record.name.ar, record.name.en)]
    review = record.review["status"] if record.review else "a catalogue row with no record"
    lines = [
        f'<a href="{link}" target="_blank" rel="noopener"><b>{_isolated([str(record.name)])}</b></a>',
        _isolated(description(record).split(" · ")),
        f"<small>{_isolated(others[:_OTHER_NAMES])}</small>",
        f"<small>{_isolated([record.id, str(review)])}</small>",
    ]
    return _PAGE.format(title=escape(str(record.name)), body="\n".join(f"<p>{line}</p>" for line in lines))


def failed_preview(error: QueryError) -> str:
    """The page for an id that can't be shown."""
    return _PAGE.format(title="Not found", body=f"<p>{escape(error.message)}</p>")


def _isolated(texts: list[str]) -> str:
    return " · ".join(f"<bdi>{escape(text)}</bdi>" for text in texts)
