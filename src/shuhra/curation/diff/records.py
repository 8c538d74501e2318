"""Which records came, went or moved, and which of their facts changed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from shuhra.identifiers import type_of
from shuhra.tables import Sourced, Tables
from shuhra.tables.models import Author, Book, Genre, TwoScriptName

Facts = dict[str, list[str]]
Records = dict[str, Sourced[Author | Book | Genre]]

#: The lists whose order means something.
_ORDERED = ("genres", "ask", "others")


class Fact(NamedTuple):
    """The values that a field lost and gained."""

    owner: str
    field: str
    lost: list[str]
    gained: list[str]


@dataclass
class RecordChanges:
    """Ids here have their type prefix."""

    added: dict[str, TwoScriptName] = field(default_factory=dict)
    #: With no redirect, so that the id no longer resolves.
    removed: dict[str, TwoScriptName] = field(default_factory=dict)
    #: From the former id to the one that it now leads to.
    merged: dict[str, str] = field(default_factory=dict)
    renamed: dict[str, str] = field(default_factory=dict)
    #: On one side only, perhaps because its file on the other side has errors.
    unread: dict[str, TwoScriptName] = field(default_factory=dict)
    facts: list[Fact] = field(default_factory=list)


def record_changes(before: Tables, after: Tables) -> RecordChanges:
    """Compare two sets of tables, following former ids."""
    old, new = _records(before), _records(after)
    changes = RecordChanges()
    moves = _moves(old, new)
    heirs = list(moves.values())
    for id, heir in moves.items():
        is_merge = heir in old or heirs.count(heir) > 1
        (changes.merged if is_merge else changes.renamed)[id] = heir
    for id in sorted(old.keys() - new.keys() - moves.keys()):
        (changes.unread if _is_unread(after, id) else changes.removed)[id] = old[id].record.name
    for id in sorted(new.keys() - old.keys() - set(changes.renamed.values())):
        (changes.unread if _is_unread(before, id) else changes.added)[id] = new[id].record.name
    for id, source in old.items():
        if (current := changes.renamed.get(id, id)) in new:
            if not moves and (source.file, source.record) == (new[id].file, new[id].record):
                continue
            was, now = _facts(source, changes.renamed), _facts(new[current], {})
            # The former ids that a merge or a renaming brings are reported as such.
            moved = [former.partition(":")[2] for former, heir in moves.items() if heir == current]
            now["former_ids"] = [former for former in now.get("former_ids", []) if former not in moved]
            changes.facts += _differences(current, was, now)
    old_lists, new_lists = _word_lists(before, changes.renamed), _word_lists(after, {})
    for owner in dict.fromkeys([*old_lists, *new_lists]) if old else ():
        changes.facts += _differences(owner, old_lists[owner], new_lists[owner])
    return changes


def _records(tables: Tables) -> Records:
    by_type = tables.by_type().items()
    return {f"{type}:{source.record.id}": source for type, sources in by_type for source in sources}


def _is_unread(tables: Tables, id: str) -> bool:
    return tables.is_unread(*id.split(":"))


def _moves(old: Records, new: Records) -> dict[str, str]:
    redirects = {f"{type_of(id)}:{former}": id for id in new for former in new[id].record.former_ids}
    return {id: redirects[id] for id in sorted(old.keys() - new.keys()) if id in redirects}


def _current(type: str, ids: list[str], renamed: Mapping[str, str]) -> list[str]:
    return [renamed.get(f"{type}:{id}", id).rpartition(":")[2] for id in ids]


def _facts(source: Sourced[Author | Book | Genre], renamed: Mapping[str, str]) -> Facts:
    """A record's values by field. A reference to a record that was only renamed has its new id."""
    data = source.record.model_dump(by_alias=True, exclude_defaults=True, exclude={"id"})
    for key in data.keys() & {"teachers", "co_authors", "attributed_to"}:
        data[key] = _current("author", data[key], renamed)
    for compared in data.pop("sources", []):
        work = " ".join(filter(None, (compared["work"], compared.get("at"))))
        data.setdefault(f"source {work}", []).extend(compared.get("for", ()))
        data.setdefault(f"source {work} says", {}).update(compared.get("says", {}))
    for translation in data.pop("translations", []):
        data.setdefault(f"translations: {translation['language']}", []).append(translation["title"])
    if isinstance(source.record, Book):
        data["author"] = _current("author", [PurePosixPath(source.file).stem], renamed)
        data["genres"] = _current("genre", data["genres"], renamed)
        data["relations"] = {
            k: _current("book", ids, renamed) for k, ids in data.get("relations", {}).items()
        }
        listed = data.pop("editions", [])
        editions = [edition for edition in listed if edition.get("shamela")]
        data["other editions"] = [
            ", ".join(value for _, (value,) in _flattened(other)) for other in listed if other not in editions
        ]
        data["editions"] = [edition["shamela"] for edition in editions]
        data["canonical edition"] = [e["shamela"] for e in editions if e.pop("canonical", len(editions) == 1)]
        data |= {f"edition {edition.pop('shamela')}": edition for edition in editions}
    data["disagreements"] = [": ".join(map(str, found.values())) for found in data.get("disagreements", [])]
    return dict(_flattened(data))


def _flattened(data: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}: ")
        else:
            values = value if isinstance(value, list) else [value]
            yield prefix + key, ["true" if item is True else str(item) for item in values]


def _word_lists(tables: Tables, renamed: Mapping[str, str]) -> dict[str, Facts]:
    lists: dict[str, Facts] = defaultdict(dict)
    for shared in (source.record for source in tables.shared_names):
        data = shared.model_dump(exclude_defaults=True, exclude={"type"})
        facts = lists[f"shared {shared.type} name {shared.names[0]}"] = dict(_flattened(data))
        for key in facts.keys() & {"default", "others", "ask"}:
            facts[key] = _current(shared.type, facts[key], renamed)
    for work in (source.record for source in tables.works):
        data = work.model_dump(exclude_defaults=True, exclude={"id"})
        lists[f"reference work {work.id}"] = dict(_flattened(data))
    for honorific in (source.record for source in tables.honorifics):
        lists["honorifics"].setdefault(honorific.kind, []).extend([*honorific.ar, *honorific.latin])
    return lists


def _differences(owner: str, old: Facts, new: Facts) -> Iterator[Fact]:
    for key in dict.fromkeys([*old, *new]):
        was, now = old.get(key, []), new.get(key, [])
        lost, gained = [v for v in was if v not in now], [v for v in now if v not in was]
        if key in _ORDERED and was != now:
            yield Fact(owner, key, was, now)
        elif lost or gained:
            yield Fact(owner, key, lost, gained)
