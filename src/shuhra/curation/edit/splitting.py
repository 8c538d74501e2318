"""Making two records of one that mixes up two people, or two books."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from shuhra.curation.draft import Data, cleaned
from shuhra.curation.edit.editing import Edit, with_bearer
from shuhra.curation.edit.moving import refile
from shuhra.curation.finding import AUTHOR, author_id, check_free, find, id_of
from shuhra.errors import InputError
from shuhra.tables.checks.names import key_of
from shuhra.tables.checks.shared_names import claims_of
from shuhra.tables.collection import Sourced, whole_names
from shuhra.tables.filing import shared_name_home
from shuhra.tables.models import SharedName
from shuhra.tables.problems import quoted

#: What every record needs. The new one starts with the old one's.
_COPIED = ("prominence", "genres", AUTHOR)
_NOT_MOVED = ("id", "name", "sources", "review", *_COPIED)


@dataclass(frozen=True)
class SplitOff:
    """What belongs to the new record. All else stays with the old one."""

    id: str
    ar: str | None
    en: str | None
    #: Of a new book.
    author: str | None
    #: Keys, such as "died" or "ids.viaf".
    facts: Sequence[str]
    aliases: Sequence[str]
    #: Shamela's rows.
    rows: Sequence[int]
    #: A new author's books.
    books: Sequence[str]
    #: The records that mean the new one where they refer to the old.
    referrers: Sequence[str]


def split(edit: Edit, reference: str, part: SplitOff) -> str:
    """Start a record with a part of another one, and say what was done."""
    type, source = find(edit.tables, reference)
    if type == "genre" or (part.books if type == "book" else part.author):
        raise InputError("Only an author (who takes --book) or a book (which takes --author) can be split.")
    check_free(edit.tables, type, part.id, "Choose another.")
    id = source.record.id
    old = edit.get(type, id)
    edit.unreview(old)
    new = {key: old[key] for key in ("name", "review", *_COPIED) if key in old} | {"id": part.id}
    if part.ar or part.en:
        new["name"] = {"ar": part.ar or old["name"]["ar"], "en": part.en or old["name"]["en"]}
    if part.author:
        new[AUTHOR] = author_id(edit.tables, part.author)
    _move_facts(old, new, part.facts)
    _move_aliases(old, new, part.aliases)
    _move_rows(type, old, new, part.rows)
    old = cleaned(old)
    _move_sources(old, new)
    edit.put(type, id, old)
    edit.put(type, part.id, new)
    _move_references(edit, type, id, part)
    _share_names(edit, type, id, part.id)
    return f"{type}:{part.id} is split from {type}:{id}"


def _move_facts(old: Data, new: Data, keys: Sequence[str]) -> None:
    for key in keys:
        outer, _, inner = key.partition(".")
        value = old.get(outer)
        if outer in _NOT_MOVED or not value or (inner and not (isinstance(value, dict) and inner in value)):
            raise InputError(f"{old['id']} has no fact {quoted(key)} that can be moved.")
        new[outer] = new.get(outer, {}) | {inner: value.pop(inner)} if inner else old.pop(outer)


def _move_aliases(old: Data, new: Data, names: Sequence[str]) -> None:
    for name in names:
        listed = ((kind, text) for kind, texts in old.get("aliases", {}).items() for text in texts)
        if not (found := [(kind, text) for kind, text in listed if key_of(text) == key_of(name)]):
            raise InputError(f"{old['id']} has no alias {quoted(name)}.")
        for kind, text in found:
            old["aliases"][kind].remove(text)
            if text not in new["name"].values():
                new.setdefault("aliases", {}).setdefault(kind, []).append(text)


def _move_rows(type: str, old: Data, new: Data, rows: Sequence[int]) -> None:
    """Move Shamela's rows, with the disagreements about them."""
    if not rows:
        return
    ids = old.get("ids", {}).get("shamela", [])
    held: list[Any] = [edition.get("shamela") for edition in old.get("editions", [])]
    held += ids if isinstance(ids, list) else [ids]
    if missing := [row for row in rows if row not in held]:
        raise InputError(f"{old['id']} doesn't have Shamela's row {missing[0]}.")
    for key in ("editions", "disagreements"):
        new[key] = new.get(key, []) + [item for item in old.get(key, []) if item.get("shamela") in rows]
        old[key] = [item for item in old.get(key, []) if item not in new[key]]
    if type == "author":
        for record, own in ((old, [row for row in held if row not in rows]), (new, list(rows))):
            record.setdefault("ids", {})["shamela"] = own[0] if len(own) == 1 else own


def _move_sources(old: Data, new: Data) -> None:
    """A source follows each key that has moved whole."""
    for source in old.get("sources", []):
        if moved := [key for key in source.get("for", []) if key not in old]:
            new.setdefault("sources", []).append(source | {"for": moved, "says": None})


def _move_references(edit: Edit, type: str, old: str, part: SplitOff) -> None:
    for id in (id_of(edit.tables, "book", book) for book in part.books):
        if edit.get("book", id)[AUTHOR] != old:
            raise InputError(f"{id} is not a book of {old}.")
        refile(edit, id, part.id)
    left = list(edit.referrers(type, old))
    for own_type, source in (find(edit.tables, reference) for reference in part.referrers):
        if (referrer := (own_type, source.record.id)) not in left:
            raise InputError(f"{source.record.id} doesn't refer to {old}.")
        edit.repoint([referrer], type, old, part.id)
        left.remove(referrer)
    if left:
        edit.notes.append(f"These still refer to {old}: {', '.join(id for _, id in left)}.")


def _share_names(edit: Edit, type: str, old: str, new: str) -> None:
    """Enter the new record under each of its names that is shared. One that becomes so is asked about."""
    tables = edit.draft.applied_to(edit.tables)
    before, claims = claims_of(edit.tables), claims_of(tables)
    undeclared = {key_of(name): name for name in whole_names(find(tables, f"{type}:{new}")[1].record)}
    own = set(undeclared)
    for source in tables.shared_names:
        keys = set(map(key_of, source.record.names))
        if source.record.type == type and keys & own:
            undeclared = {key: name for key, name in undeclared.items() if key not in keys}
            had, has = (any(old in known[type, key] for key in keys) for known in (before, claims))
            _enter(edit, source, old, new, has_left=had and not has)
    spellings: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for key, name in undeclared.items():
        if others := [id for id in claims[type, key] if id != new]:
            spellings[*others, new].append(name)
    for bearers, names in spellings.items():
        entry = {"names": names, "type": type, "ask": list(bearers)}
        file = str(shared_name_home(entry))
        edit.draft.rewrite(file, [*edit.draft.entries(file), entry])
        edit.notes.append(f"{' / '.join(names)} is now a shared name, which is answered with a question.")


def _enter(edit: Edit, shared: Sourced[SharedName], old: str, new: str, has_left: bool) -> None:
    """Add `new` to a shared name, in the place of `old` if the name has left that record."""
    entries = edit.draft.entries(shared.file)
    for at, entry in enumerate(entries):
        if (entry["type"], entry["names"]) == (shared.record.type, shared.record.names):
            key = "others" if shared.record.default else "ask"
            joined = entry | {key: [*(entry.get(key) or ()), new]}
            entries[at] = with_bearer(joined, old, new) if has_left else joined
    edit.draft.rewrite(shared.file, entries)
