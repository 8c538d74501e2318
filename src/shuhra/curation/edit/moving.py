"""Giving a record another id, and a book another author."""

from shuhra.curation.edit.editing import Edit
from shuhra.curation.finding import AUTHOR, author_id, check_free, find, id_of
from shuhra.curation.sources import restated
from shuhra.errors import InputError
from shuhra.tables.models import AUTHORLESS


def rename(edit: Edit, reference: str, new: str) -> str:
    """Change a record's id, and say what was done. The old id keeps working."""
    type, source = find(edit.tables, reference)
    old, new = source.record.id, new.removeprefix(f"{type}:")
    if new not in source.record.former_ids:
        check_free(edit.tables, type, new, "Choose another, or merge the records.")
    former = [id for id in (*source.record.former_ids, old) if id != new]
    edit.put(type, old, edit.get(type, old) | {"id": new, "former_ids": former})
    edit.redirect(type, old, new)
    return f"{type}:{old} is now {type}:{new}"


def move(edit: Edit, book: str, author: str, still_attributed: bool) -> str:
    """File a book under another author, and say what was done."""
    id, author = id_of(edit.tables, "book", book), author_id(edit.tables, author)
    refile(edit, id, author, still_attributed)
    return f"book:{id} is now under {author}"


def refile(edit: Edit, id: str, author: str, still_attributed: bool = False) -> None:
    """Give a book another author. A source for the former one now `says` that name."""
    before = edit.get("book", id)
    if before[AUTHOR] == author:
        raise InputError(f"{id} is already under {author}.")
    after = before | {AUTHOR: author}
    if still_attributed and before[AUTHOR] not in AUTHORLESS:
        after["attributed_to"] = [*before.get("attributed_to", []), before[AUTHOR]]
    after["sources"] = restated(edit.tables, before, after, [AUTHOR])
    if about_author := [key for key in ("attribution", "role") if key in before]:
        edit.notes.append(f"Is the `{'` and `'.join(about_author)}` of {id} true of {author} too?")
    edit.unreview(after)
    edit.put("book", id, after)
